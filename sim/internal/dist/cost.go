package dist

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Cost estimates the work of finding a throw's distribution, in the units of a Meter, without doing any
// of it. It is the same on every machine, and +Inf where the distribution would not fit in memory.
func Cost(t dice.Throw, tail float64) float64 {
	e := estimator{tail: tail}
	e.throw(t)
	return e.work
}

// shape is the outline of a distribution: how many values it has, and how far apart the outermost lie.
type shape struct{ size, span float64 }

func shapeOf(size, span float64) shape { return shape{min(size, span+1), span} }

// estimator follows the steps of a roller, with shapes in place of distributions. It takes the parts of
// a formula as independent; what sharing rolls adds is left to the meter.
type estimator struct{ tail, work float64 }

// spend counts the work of making a distribution of the given size.
func (e *estimator) spend(work, size float64) {
	if e.work += work; !(size <= maxRows && work >= 0) {
		e.work = math.Inf(1)
	}
}

// throw returns the shape of the last value.
func (e *estimator) throw(t dice.Throw) (last shape) {
	var reads []shape
	ways := 1.0
	for _, roll := range t.Rolls {
		shapes, rows := e.anyRoll(roll)
		reads, ways = append(reads, shapes...), ways*rows
	}
	for _, value := range t.Values {
		last = e.formula(value, reads, ways)
	}
	return last
}

// formula is given the shape of each read, and the number of ways in which all the reads can come up.
func (e *estimator) formula(f dice.Expr, reads []shape, ways float64) shape {
	switch f.Op {
	case dice.OpConst:
		return shape{1, 0}
	case dice.OpVar:
		return reads[f.N]
	}
	a, b := e.formula(f.Args[0], reads, ways), e.formula(f.Args[1], reads, ways)
	pairs := min(a.size*b.size, ways)
	switch f.Op {
	case dice.OpIf:
		c := e.formula(f.Args[2], reads, ways)
		return shapeOf(b.size+c.size, b.span+c.span+1)
	case dice.OpAtLeast, dice.OpEqual:
		return shape{2, 1}
	case dice.OpMin, dice.OpMax:
		return shapeOf(a.size+b.size, max(a.span, b.span))
	case dice.OpAdd, dice.OpSub:
		total := shapeOf(pairs, a.span+b.span)
		e.spend(pairs, total.size)
		return total
	case dice.OpDiv:
		e.spend(pairwiseWork(pairs, a.span+1), 0)
		return shapeOf(pairs, a.span+1)
	}
	factor := max(b.span+1, math.Abs(float64(f.Args[1].N)))
	product := shapeOf(pairs, float64((a.span+1)*factor))
	e.spend(pairwiseWork(pairs, product.span+1), product.size/4) // about a quarter of a times table is distinct
	return product
}

// pairwiseWork is that of roller.pairwise, where the results lie within so many cells.
func pairwiseWork(pairs, cells float64) float64 {
	if cells <= min(lookupWork*pairs, 2*maxRows) {
		return float64(pairWork*pairs) + float64(CellWork*cells)
	}
	return float64(lookupWork*pairs) + float64(storeWork*min(pairs, cells)/4)
}

// anyRoll returns the shape of each read, and the rows of their joint distribution. Which reads of a roll
// that is solved in parts go together is left to the meter: this counts the dearest alone.
func (e *estimator) anyRoll(roll dice.Roll) (shapes []shape, rows float64) {
	if !solvedInParts(roll) {
		return e.roll(roll)
	}
	rows, before, most := 1, e.work, e.work
	for _, read := range roll.Reads {
		part := roll
		part.Reads, e.work = []dice.Fold{read}, before
		one, size := e.roll(part)
		shapes, rows, most = append(shapes, one[0]), min(float64(rows*size), maxRows), max(most, e.work)
	}
	e.work = most
	return shapes, rows
}

// byFace counts the work that a faceWalk cannot avoid. The rest shows within its first faces, where it looks ahead.
func (e *estimator) byFace(roll dice.Roll) (shapes []shape, rows float64) {
	pools := roll.Pools()
	moves, faces, stopsEarly := 1.0, math.Inf(1), slices.ContainsFunc(roll.Reads, picksOne)
	for i, needed := range neededPools(roll) {
		pool := pools[i]
		if !needed {
			continue
		}
		for _, member := range pool.Members {
			e.throw(member)
		}
		e.spend(float64(lookupWork*pool.Die.Sides), 0)
		stopsEarly = stopsEarly || pool.Keep.Kind != dice.KeepAll
		if pool.Source == dice.Rolled && pool.Die.Faces == nil && pool.Members == nil && !pool.Die.Clamped && pool.RerollLimit == 0 {
			moves, faces = float64(moves*multisets(3, float64(pool.Count))), min(faces, float64(pool.Die.Sides))
		}
	}
	if !stopsEarly && moves > 1 {
		e.spend(float64(max(0, faces-3)*moves*moveWork), 0)
	}
	rows = 1
	for _, read := range roll.Reads {
		bounds := roll.Bounds(read)
		size := min(float64(bounds.High)-float64(bounds.Low)+1, fewValues)
		shapes, rows = append(shapes, shape{size, size - 1}), float64(rows*size)
	}
	return shapes, rows
}

// fewValues caps the guess at how many values a read has, where only its bounds are known.
const fewValues = 100

// roll returns the shape of each read, and the rows of their joint distribution.
func (e *estimator) roll(roll dice.Roll) ([]shape, float64) {
	if size := roll.Pool.Count; onlyLargestSet(roll) {
		e.spend(float64(roll.Pool.Die.Sides)*float64(largestSetWork(size)), 0)
		return []shape{{float64(size + 1), float64(size)}}, float64(size + 1)
	}
	if roll = asGroup(roll); !fallsApart(roll) {
		return e.byFace(roll)
	}
	spec := roll.Pool
	size, kinds, faces := float64(spec.Count), 1.0, 0.0
	var die shape
	var depth, usual float64 // how many dice one die may set off, and how many it makes on average
	if len(spec.Members) == 0 {
		die, depth, usual = e.die(spec.Die)
		faces = die.size
	} else {
		usual, kinds = 1, 0
		size = float64(size * float64(len(spec.Members)))
		seen := map[string]bool{}
		for _, member := range spec.Members {
			m := e.throw(member)
			die = shape{max(die.size, m.size), max(die.span, m.span)}
			if key := string(member.AppendKey(nil)); !seen[key] {
				seen[key], kinds, faces = true, kinds+1, faces+m.size
			}
		}
	}
	if math.IsInf(e.work, 1) || size == 0 {
		return readShapes(roll.Reads, die, 0, 0), 1
	}

	// Tails are cut, so a sum of n exploding dice is about as wide as its mean and two long explosions.
	skip, kept, _ := window(keepOf(roll), int(size))
	width := func(n float64) float64 { return float64(n*usual) + float64(2*depth) }
	joint := func(n float64) float64 {
		rows := 1.0
		for _, read := range readShapes(roll.Reads, die, width(n), faces) {
			rows *= read.size
		}
		return min(rows, multisets(float64(faces*(depth+1)), n))
	}
	rows := joint(float64(kept))
	if summed(roll) {
		half := joint(math.Floor(size / 2))
		e.spend(float64(0.7*half*half)+float64(rows*min(die.size, size-1)), rows)
		return readShapes(roll.Reads, die, width(size), faces), rows
	}

	if all := float64(faces * (depth + 1)); kinds == 1 && keepsMany(roll, int(size), all) {
		e.dropped(all, size, float64(kept), joint(1), rows, skip > 0 && skip+kept < int(size))
		return readShapes(roll.Reads, die, width(float64(kept)), faces), rows
	}

	ranks := float64(skip + kept)
	hands := min(multisets(kinds+1, ranks-1), power(size/kinds+1, kinds))
	moves := float64(min(ranks, size/kinds)/2) + 1
	if joinsPool(spec) {
		hands = float64(hands * (width(size) - size + 1))
	} else if depth > 0 {
		faces, moves = float64(faces*(depth+1)), 2*moves // long tails make each move dearer
	}
	held := float64(joint(math.Floor(float64(kept+1)/3)) / 2)
	eachHand := float64(moves*(held+4*lookupWork)) + float64(placingWork*size/kinds)
	e.spend(float64(faces*hands*eachHand), max(rows, hands))
	return readShapes(roll.Reads, die, width(float64(kept)), faces), rows
}

// dropped counts the work of roller.dropped, for a die of so many faces and different worths.
func (e *estimator) dropped(faces, size, kept, worths, rows float64, bothEnds bool) {
	// On average a sum is half done, and has only some of the faces between its cutoffs.
	each := float64(float64(kept*rows/4) * (float64(worths/2) + CellWork))
	if bothEnds {
		each = float64(float64(faces/2) * (float64(each/2) + float64(kept*size*lookupWork/2)))
	}
	e.spend(float64(faces*(each+float64(CellWork*size*(size-kept)))), rows)
}

// readShapes is the shape of each read of n dice, which have so many faces between them.
func readShapes(reads []dice.Fold, die shape, n, faces float64) []shape {
	shapes := make([]shape, len(reads))
	for i, read := range reads {
		switch read.Kind {
		case dice.Total:
			shapes[i] = shapeOf(multisets(faces, math.Ceil(n)), float64(n*die.span))
		case dice.Count:
			points := 0.0
			for _, score := range read.Scores {
				points += math.Abs(float64(score.Points))
			}
			shapes[i] = shapeOf(multisets(float64(2*len(read.Scores)+1), math.Ceil(n)), float64(n*points))
		default:
			shapes[i] = die
		}
	}
	return shapes
}

// die returns the shape of a die's faces, how deep its explosions are followed, and how many dice it
// rolls on average.
func (e *estimator) die(die dice.Die) (faces shape, depth, usual float64) {
	sides := float64(die.Sides)
	e.spend(float64(lookupWork*sides), sides)
	if die.Sides == 0 || die.Sides > maxRows {
		return shape{1, 0}, 0, 1
	}
	low, high := float64(die.Face(0)), float64(die.Face(die.Sides-1))
	if die.Explode == dice.NoExplosion {
		return shapeOf(sides, high-low), 0, 1
	}
	bursts := 0.0
	for i := range die.Sides {
		if die.ExplodeOn.Holds(die.Face(i)) {
			bursts++
		}
	}
	if die.ExplodeOnce {
		return shapeOf(sides, high-low), 1, 1 + bursts/sides
	}
	for left := 1.0; left >= e.tail && depth <= maxRows; left *= bursts / sides {
		depth++
	}
	span := max(high, 0) - min(low, 0)
	lit := min(float64(depth*span), multisets(bursts, depth))
	e.spend(float64(lit*(float64(depth*bursts/2)+sides)), max(lit, depth))
	return shapeOf(sides, span), depth, sides / (sides - bursts)
}

// multisets is how many ways n dice of so many faces can fall, in no order. Past any limit it stops counting.
func multisets(faces, n float64) float64 {
	ways, small, large := 1.0, min(n, faces-1), max(n, faces-1)
	for i := 1.0; i <= small && ways < 1e30; i++ {
		ways = ways * (large + i) / i
	}
	return ways
}

// power stands in for math.Pow, whose last bit may depend on the CPU.
func power(base, exponent float64) float64 {
	result := 1.0
	for ; exponent > 0 && result < 1e30; exponent-- {
		result *= base
	}
	return result
}
