// Package rewrite turns a [dice.Throw] into others that have the same odds and may be faster to roll.
// It rolls nothing, and leaves it to its caller to weigh them.
package rewrite

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Throw is a dice.Throw whose rolls may have numbers that the reads of earlier ones decide.
type Throw struct {
	Rolls  []Roll
	Values []dice.Expr
}

// Roll is a dice.Roll with its numbers. Where one is rolled, the dice.Roll has the most that it can be.
type Roll struct {
	dice.Roll
	OfPools, OfReads []Numbers
}

// Numbers are the numbers within one pool or read, such as the count of its dice, as formulas of earlier reads.
type Numbers []dice.Expr

// The places of a pool's numbers. A span takes two.
const (
	CountAt = iota
	SidesAt
	KeepAt
	RerollAt
	ExplodeAt = RerollAt + 2
	ClampAt   = ExplodeAt + 2
	FacesAt   = ClampAt + 2 // and on, for a die that lists a few
)

// The places of a read's numbers. The span of each score follows that of the one before.
const (
	NAt = iota
	ScoresAt
)

func poolFields(p *dice.Pool) []*int {
	d := &p.Die
	fields := []*int{&p.Count, &d.Sides, &p.Keep.N, &d.RerollOn.Low, &d.RerollOn.High, &d.ExplodeOn.Low, &d.ExplodeOn.High, &d.Clamp.Low, &d.Clamp.High}
	const fewFaces = 8 // as a rolled one takes a pass of its own
	if len(d.Faces) <= fewFaces {
		d.Faces = slices.Clone(d.Faces) // as the fields may be written to
		for i := range d.Faces {
			fields = append(fields, &d.Faces[i])
		}
	}
	return fields
}

func readFields(f *dice.Fold) []*int {
	fields := []*int{&f.N}
	f.Scores = slices.Clone(f.Scores) // as the fields may be written to
	for i := range f.Scores {
		fields = append(fields, &f.Scores[i].On.Low, &f.Scores[i].On.High)
	}
	return fields
}

func constants(fields []*int) Numbers {
	n := make(Numbers, len(fields))
	for i, field := range fields {
		n[i] = dice.Const(*field)
	}
	return n
}

// Rolled reports whether a roll decides any of the numbers at some places.
func (n Numbers) Rolled(places ...int) bool {
	return slices.ContainsFunc(places, func(at int) bool { return n[at].Op != dice.OpConst })
}

// RolledFaces reports whether a roll decides any listed face of a pool.
func (n Numbers) RolledFaces() bool {
	return slices.ContainsFunc(n[FacesAt:], func(face dice.Expr) bool { return face.Op != dice.OpConst })
}

// Fixed returns a throw as it is, with constants for all its numbers.
func Fixed(t dice.Throw) Throw { return Throw{mapped(t.Rolls, FixedRoll), t.Values} }

// FixedRoll is Fixed for one roll.
func FixedRoll(r dice.Roll) Roll {
	return Roll{
		Roll:    r,
		OfPools: mapped(r.Pools(), func(p dice.Pool) Numbers { return constants(poolFields(&p)) }),
		OfReads: mapped(r.Reads, func(read dice.Fold) Numbers { return constants(readFields(&read)) }),
	}
}

// RolledNumbers lists the numbers of r that are not constants: those of its pools, then those of its reads.
func (r Roll) RolledNumbers() (rolled []dice.Expr) {
	for _, n := range slices.Concat(r.OfPools, r.OfReads) {
		for at, formula := range n {
			if n.Rolled(at) {
				rolled = append(rolled, formula)
			}
		}
	}
	return rolled
}

func mapped[T, U any](all []T, f func(T) U) (results []U) {
	for _, each := range all {
		results = append(results, f(each))
	}
	return results
}
