package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// fused adds up plain small dice while it draws them. They are the dice that a pool would draw.
type fused struct {
	*table
	parts    []*kernel.Sum // each as long as fits its lanes
	constant int

	rooms [2]kernel.Room
	sum   column.Sum
}

// fuseThrow returns the one value of a throw as a fused sum, or nil if it is not a sum that uses each roll once.
func fuseThrow(t *table, throw dice.Throw) *fused {
	if len(throw.Values) != 1 || len(throw.Rolls) == 0 || slices.ContainsFunc(throw.Rolls, func(r dice.Roll) bool { return !isBare(r) }) {
		return nil
	}
	l := &linear{program: &program{table: t, slots: make([]column.Column, len(throw.Rolls)), slotOf: map[string]int{}}}
	l.add(throw.Values[0], 1)
	if len(l.steps) > 0 || len(l.terms) != len(throw.Rolls) || l.overflow || max(l.constant, -l.constant) > dice.MaxNumber/2 {
		return nil
	}
	slices.SortFunc(l.terms, func(a, b term) int { return a.slot - b.slot })
	for i, use := range l.terms {
		if use.slot != i {
			return nil
		}
	}
	return fuse(t, throw.Rolls, l.terms, l.constant)
}

// fusePool returns the read of a roll as a fused sum, or nil. One die has nothing to be added to.
func fusePool(t *table, roll dice.Roll) *fused {
	if !isBare(roll) || roll.Pool.Count == 1 {
		return nil
	}
	return fuse(t, []dice.Roll{roll}, []term{{times: 1}}, 0)
}

// isBare reports whether a roll has one read, of numbered dice that nothing changes.
func isBare(roll dice.Roll) bool {
	p, d := roll.Pool, roll.Pool.Die
	return streams(roll) && len(roll.Reads) == 1 && len(p.Members) == 0 && p.Count > 0 &&
		d.Sides > 1 && d.Faces == nil && d.Reroll == dice.NoReroll && d.Explode == dice.NoExplosion && !d.Clamped
}

// fuse returns a constant plus one use of each bare roll, or nil if the kernels have no terms for those.
func fuse(t *table, rolls []dice.Roll, uses []term, constant int) *fused {
	f := &fused{table: t, constant: constant}
	var part []kernel.Term
	for i, roll := range rolls {
		terms, copies, plus := termsOf(roll, uses[i])
		if terms == nil || !kernel.Fits(terms) {
			return nil
		}
		f.constant += copies * plus
		for range copies {
			if part = append(part, terms...); !kernel.Fits(part) {
				f.addPart(part[:len(part)-len(terms)])
				part = slices.Clone(terms)
			}
		}
	}
	f.addPart(part)
	t.rooms = append(t.rooms, &f.rooms[0], &f.rooms[1])
	return f
}

func (f *fused) addPart(terms []kernel.Term) {
	f.parts = append(f.parts, kernel.NewSum(terms, kernel.Bits8.Words(f.rows)))
}

// termsOf returns a use of a bare roll as copies of some terms plus a constant. The terms are nil if there are none for it.
func termsOf(roll dice.Roll, use term) (terms []kernel.Term, copies, plus int) {
	p, read, die := roll.Pool, roll.Reads[0], kernel.NewDie(roll.Pool.Die.Sides)
	small := func(n int) bool { return kernel.WidthFor(max(n, -n)) == kernel.Bits8 } // so that no product overflows
	low, high := p.Keep.Dropped(p.Count)
	switch {
	case !small(use.times) || use.test && (p.Count > 1 || read.Kind != dice.Total):
		return nil, 0, 0
	case low+high == 1 && p.Count > 1 && read.Kind == dice.Total && use.times == 1:
		return kernel.AllButOne(die, p.Count, low == 1), 1, p.Count - 1
	case low+high > 0:
		return nil, 0, 0
	case use.test:
		return scoreTerms(die, use.on, use.times), 1, 0
	case read.Kind == dice.Total:
		return []kernel.Term{kernel.Times(die, use.times)}, p.Count, use.times
	case read.Kind == dice.Count && len(read.Scores) == 1 && small(read.Scores[0].Points):
		return scoreTerms(die, read.Scores[0].On, read.Scores[0].Points*use.times), p.Count, 0
	}
	return nil, 0, 0
}

// scoreTerms gives points to the faces in a span. The kernel's faces count from 0.
func scoreTerms(die kernel.Die, on dice.Span, points int) []kernel.Term {
	low, high := max(on.Low, 1), min(on.High, die.Sides())
	if low > high {
		return []kernel.Term{kernel.Times(die, 0)}
	}
	return []kernel.Term{kernel.Points(die, low-1, high-1, points)}
}

// roll appends the sum.
func (f *fused) roll(reads []column.Column) []column.Column {
	if len(f.parts) == 1 {
		return append(reads, column.DrawSum(&f.rooms[0], &f.generator, f.parts[0], f.rows).Plus(f.constant))
	}
	f.sum.Reset(column.Const(f.constant))
	for i := 0; i < len(f.parts) && !f.stopped(); i++ {
		f.sum.Add(&f.Machine, column.DrawSum(&f.rooms[0], &f.generator, f.parts[i], f.rows), 1)
	}
	return append(reads, f.sum.Total(&f.Machine))
}
