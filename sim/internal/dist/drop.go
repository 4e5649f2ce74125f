package dist

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Where many like dice are kept, placing them face by face is too slow. They are solved for each face that
// the last dropped die can show, at either end. The dice between those faces are then a plain sum, and
// all other kept dice show one of the two.

// keepsMany reports whether a roll of one kind of die, which has so many faces, is better solved by dropped.
func keepsMany(roll dice.Roll, size int, faces float64) bool {
	lowest, highest := roll.Pool.Keep.Dropped(size)
	if lowest > 0 && highest > 0 {
		faces *= faces / 4
	}
	return lowest+highest > 0 && float64(size-lowest-highest) > 2*faces &&
		!joinsPool(roll.Pool) && !slices.ContainsFunc(roll.Reads, picksOne)
}

// cutoff is the face that the last dropped die shows, at one end of a pool.
type cutoff struct {
	index, worth int
	dropped      int
	mass         float64 // of that face, and of those further out
	// fits is the chance that the last dropped die shows the face, given that the dropped dice and so many
	// more show it or one further out.
	fits []float64
}

// cutoffs lists one for each face of a die. outer is the weight further out than each.
func (r *roller) cutoffs(die Dist, outer []float64, dropped, kept int, worth func(int) int) (all []cutoff) {
	for i := 0; i < die.Len() && r.Spend(CellWork*dropped*(dropped+kept)); i++ {
		c := cutoff{index: i, worth: worth(die.Values[i]), dropped: dropped, mass: die.Weights[i] + outer[i]}
		further := binomial(nil, dropped, outer[i], die.Weights[i])[:dropped] // by how many dice are further out
		stays, leaves := die.Weights[i]/c.mass, outer[i]/c.mass
		for range kept + 1 {
			c.fits = append(c.fits, Sum(further))
			for n := dropped - 1; n > 0; n-- {
				further[n] = times(further[n], stays) + times(further[n-1], leaves)
			}
			further[0] = times(further[0], stays)
		}
		all = append(all, c)
	}
	return all
}

// dropped is the sum of what the kept dice are worth, in a pool of like dice.
func (r *roller) dropped(die Dist, size int, keep dice.Keep, worth func(int) int) Dist {
	lowest, highest := keep.Dropped(size)
	kept := size - lowest - highest
	below, from := RunningSums(die.Weights)
	above := from[1:]
	// An end at which nothing is dropped has one cutoff, beyond all the faces.
	floors, ceilings := []cutoff{{index: -1, fits: []float64{1}}}, []cutoff{{index: die.Len(), fits: []float64{1}}}
	if lowest > 0 {
		floors = r.cutoffs(die, below, lowest, kept, worth)
	}
	if highest > 0 {
		ceilings = r.cutoffs(die, above, highest, kept, worth)
	}
	var total Dist
	for _, floor := range floors {
		for _, ceiling := range ceilings {
			if i := floor.index; i == ceiling.index {
				chance := r.bothOn(size, floor, ceiling, below[i], die.Weights[i], above[i])
				total = r.Mix([]Part{{total, 0, 1}, {Zero(), kept * floor.worth, chance}})
			} else if i < ceiling.index {
				inner := Dist{die.Values[i+1 : ceiling.index], die.Weights[i+1 : ceiling.index]}
				total = r.Mix([]Part{{total, 0, 1}, {r.between(inner.mapped(worth), size, floor, ceiling), 0, 1}})
			}
		}
	}
	return total
}

// bothOn is the chance that the last dropped dice of both ends show one face, and so all the kept dice too.
func (r *roller) bothOn(size int, floor, ceiling cutoff, below, on, above float64) (chance float64) {
	var higher []float64
	for lower, weight := range binomial(nil, size, below, on+above)[:floor.dropped] {
		if r.Spend(placingWork * size) {
			higher = binomial(higher, size-lower, above, on)
			chance += times(weight, Sum(higher[:ceiling.dropped]))
		}
	}
	return max(chance, Faint)
}

// between is the sum of the kept dice where the cutoffs are as given, weighted by the chance of that. It goes
// by Horner's rule, from the most dice between the cutoffs to none, so that each step adds one die to a sum.
func (r *roller) between(inner Dist, size int, floor, ceiling cutoff) (total Dist) {
	kept := size - floor.dropped - ceiling.dropped
	chances := []float64{1} // by how many dice are between
	if inner.Len() > 0 {
		chances = binomial(nil, size, inner.Mass(), floor.mass+ceiling.mass)[:kept+1]
		inner.Weights = normalized(inner.Weights)
	}
	var parts []Part
	var shares []float64
	nothing := Zero()
	for n, chance := range slices.Backward(chances) {
		parts = parts[:0]
		for i, value := range inner.Values {
			parts = append(parts, Part{total, value, inner.Weights[i]})
		}
		rest := kept - n // kept dice that show a cutoff
		least, most := max(0, rest+1-len(ceiling.fits)), min(rest, len(floor.fits)-1)
		split := floor.dropped > 0 && ceiling.dropped > 0
		if split && r.Spend(placingWork*size) {
			shares = binomial(shares, size-n, floor.mass, ceiling.mass)
		}
		if r.Err != nil {
			return Dist{}
		}
		for low := least; low <= most; low++ {
			weight := times(chance, times(floor.fits[low], ceiling.fits[rest-low]))
			if split {
				weight = times(weight, shares[floor.dropped+low])
			}
			parts = append(parts, Part{nothing, low*floor.worth + (rest-low)*ceiling.worth, weight})
		}
		total = r.Mix(parts)
		r.Hold(total.Len())
	}
	return total
}
