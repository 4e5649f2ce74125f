package rewrite

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Narrowed returns a throw of the same values, in which the wide gaps between listed faces are closed.
// 3d{1,1000,1000000000} is then rolled, sorted and counted in bytes, and the gaps are added back to its reads.
// Where it changes no read, !! also becomes !.
func Narrowed(t dice.Throw) dice.Throw {
	t.Rolls = mapped(t.Rolls, uncompounded)
	all := mapped(t.Rolls, gapsOf)
	if !slices.ContainsFunc(all, func(g gaps) bool { return g != nil }) {
		return t
	}
	var narrow dice.Throw
	var reads []dice.Expr // those of t, in terms of the new ones
	made := 0
	for i, r := range t.Rolls {
		pools := mapped(r.Pools(), all[i].closePool)
		closed := dice.Roll{Pool: pools[0], Others: append([]dice.Pool(nil), pools[1:]...)}
		add := func(read dice.Fold) dice.Expr {
			closed.Reads, made = append(closed.Reads, read), made+1
			return dice.Var(made - 1)
		}
		for _, read := range r.Reads {
			reads = append(reads, all[i].reopen(read, add))
		}
		narrow.Rolls = append(narrow.Rolls, closed)
	}
	for _, value := range t.Values {
		narrow.Values = append(narrow.Values, value.Substitute(func(read int) dice.Expr { return reads[read] }))
	}
	return narrow
}

// gaps are numbers that no die of a roll can show, in ascending order. Closing one moves all above it down.
type gaps []dice.Span

// gapsOf returns a few gaps, if closing them puts the dice of a roll in narrower lanes.
func gapsOf(r dice.Roll) (found gaps) {
	const mostGaps, fewDice = 8, 3
	if d := r.Pool.Die; OnlyAddsExplosions(r) && (r.Pool.Count <= fewDice || kernel.WidthFor(d.Face(d.Sides-1)-d.Face(0)) <= kernel.Bits16) {
		return nil // as adding them to the dice before is faster still
	}
	low, high := 1, 32 // small faces stay as they are, so that like pools stay alike
	var faces []int
	for _, p := range r.Pools() {
		if d := p.Die; p.Members != nil || d.Clamped || d.Explode == dice.ExplodeIntoDie {
			return nil
		} else if d.Faces == nil {
			high = max(high, d.Sides)
		}
		faces = append(faces, p.Die.Faces...)
	}
	slices.Sort(faces)
	for _, face := range faces {
		if face > high+2 { // one number stays between them, so that they make no run
			found = append(found, dice.Span{Low: high + 2, High: face - 1})
		}
		low, high = min(low, face), max(high, face)
	}
	if len(found) > mostGaps || kernel.WidthFor(found.close(high)-low) == kernel.WidthFor(high-low) {
		return nil
	}
	return found
}

// close moves a number down. One within a gap goes between the faces on either side.
func (g gaps) close(n int) int {
	closed := n
	for _, gap := range g {
		if n >= gap.Low && n != dice.NoHigh {
			closed -= min(n, gap.High) - gap.Low + 1
		}
	}
	return closed
}

func (g gaps) closeSpan(s dice.Span) dice.Span {
	return dice.Span{Low: g.close(s.Low), High: g.close(s.High)}
}

func (g gaps) closePool(p dice.Pool) dice.Pool {
	d := &p.Die
	d.Faces, d.RerollOn, d.ExplodeOn = mapped(d.Faces, g.close), g.closeSpan(d.RerollOn), g.closeSpan(d.ExplodeOn)
	return p
}

// reopen returns a read as a formula of the reads of closed pools, which it adds.
func (g gaps) reopen(read dice.Fold, add func(dice.Fold) dice.Expr) dice.Expr {
	read.Scores = mapped(read.Scores, func(s dice.Score) dice.Score { return dice.Score{On: g.closeSpan(s.On), Points: s.Points} })
	closed := add(read)
	open := closed
	for _, gap := range g {
		above := dice.Span{Low: g.close(gap.High + 1), High: dice.NoHigh}
		var moved dice.Expr // how many of the dice in the read were moved
		switch read.Kind {
		case dice.Total:
			moved = add(dice.Fold{Kind: dice.Count, Of: read.Of, Scores: []dice.Score{{On: above, Points: 1}}})
		case dice.Highest, dice.Lowest, dice.Nth:
			moved = dice.AtLeast(closed, dice.Const(above.Low))
		}
		open = dice.Add(open, dice.Mul(moved, dice.Const(gap.Len())))
	}
	return open
}

// uncompounded keeps apart, where that changes no read, the dice that explosions add together. Their faces
// can then be narrowed, and their sides rolled.
func uncompounded(r dice.Roll) dice.Roll {
	if OnlyAddsExplosions(r) {
		r.Pool.Die.Explode = dice.ExplodeIntoPool
	}
	return r
}

// OnlyAddsExplosions reports whether it is all one if the dice of explosions join the pool, or add to those before them.
func OnlyAddsExplosions(r dice.Roll) bool {
	p, notTotal := r.Pool, func(read dice.Fold) bool { return read.Kind != dice.Total }
	return len(r.Others) == 0 && p.Die.Explode != dice.NoExplosion && p.RerollLimit == 0 && p.ExplodeLimit == 0 &&
		p.Keep.Kind == dice.KeepAll && !slices.ContainsFunc(r.Reads, notTotal)
}
