package dist

import "github.com/oddsmith/oddsmith/rules/dice"

// roller finds the distributions of dice. It cuts endless tails where they weigh less than tail.
type roller struct {
	Mixer
	tail   float64
	wasCut bool
}

// faces is the distribution of a die as it falls, before any modifier.
func faces(die dice.Die) Dist {
	d := copiesOf(die)
	return Dist{d.Values, normalized(d.Weights)}
}

// copiesOf weighs each face of a die by how many of its sides show it.
func copiesOf(die dice.Die) Dist {
	d := Dist{make([]int, 0, die.Sides), make([]float64, 0, die.Sides)}
	for i := range die.Sides {
		d.push(die.Face(i), 1)
	}
	return d
}

// split parts the values that lie in a span from the others.
func (d Dist) split(span dice.Span) (inside, outside Dist) {
	for i, value := range d.Values {
		if span.Holds(value) {
			inside.push(value, d.Weights[i])
		} else {
			outside.push(value, d.Weights[i])
		}
	}
	return inside, outside
}

// rerolled is the face that a die shows once its rerolls are done.
func (r *roller) rerolled(die dice.Die) Dist {
	plain := faces(die)
	if die.Reroll == dice.NoReroll {
		return plain
	}
	unwanted, wanted := plain.split(die.RerollOn)
	if die.Reroll == dice.RerollUntilGone || unwanted.Len() == 0 {
		return Dist{wanted.Values, normalized(wanted.Weights)}
	}
	return r.Mix([]Part{{wanted, 0, 1}, {plain, 0, unwanted.Mass()}})
}

// die is the distribution of one die whose explosions, if any, add to itself.
func (r *roller) die(die dice.Die) Dist {
	switch {
	case die.Explode != dice.NoExplosion:
		return r.exploded(r.fuseOf(die))
	case die.Clamped:
		return r.rerolled(die).mapped(func(face int) int { return min(max(face, die.Clamp.Low), die.Clamp.High) })
	}
	return r.rerolled(die)
}

// fuse is the faces of an exploding die, parted by whether they explode. The first die differs from
// those that it sets off, because only it is rerolled.
type fuse struct{ firstBursts, firstStops, bursts, stops Dist }

func (r *roller) fuseOf(die dice.Die) (f fuse) {
	f.firstBursts, f.firstStops = r.rerolled(die).split(die.ExplodeOn)
	if f.stops = faces(die); !die.ExplodeOnce {
		f.bursts, f.stops = f.stops.split(die.ExplodeOn)
	}
	return f
}

func (f fuse) mapped(worth func(int) int) fuse {
	return fuse{f.firstBursts.mapped(worth), f.firstStops.mapped(worth), f.bursts.mapped(worth), f.stops.mapped(worth)}
}

// exploded is the sum of a die and of all that it sets off.
func (r *roller) exploded(f fuse) Dist {
	var burning []Part
	for lit := f.firstBursts; lit.Len() > 0; lit = r.convolve(lit, f.bursts) {
		burning = append(burning, Part{lit, 0, 1})
		if lit.Mass() < r.tail {
			r.wasCut = true
			break
		}
	}
	return r.Mix([]Part{{f.firstStops, 0, 1}, {r.convolve(r.Mix(burning), f.stops), 0, 1}})
}

// add is the sum of two independent values.
func (r *roller) add(a, b Dist) Dist { return r.trimmed(r.convolve(a, b)) }

// trimmed cuts the tail of a sum once any tail has been cut, or the sum of many exploding dice would be
// nearly all tail.
func (r *roller) trimmed(total Dist) Dist {
	if r.wasCut {
		return total.cropped(r.tail)
	}
	return total
}

// repeated is the sum of n independent copies of d.
func (r *roller) repeated(d Dist, n int) Dist {
	switch {
	case n == 0:
		return Zero()
	case n == 1:
		return d
	case n%2 == 1:
		return r.add(r.repeated(d, n-1), d)
	}
	return r.trimmed(r.doubled(r.repeated(d, n/2)))
}
