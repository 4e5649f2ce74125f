package rewrite

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
)

// form is a piece taken apart into the constants that may differ, and a key for all else.
type form struct {
	*merger
	piece
	own       map[int]int // has the pools that nothing else mentions
	constants []int
	key       []byte

	replace func(constant int) dice.Expr
	places  map[int]int // of its own pools, in the order of their first mention
}

// rewrite replaces the constants, in an order that depends only on the key. It changes the piece's own pools.
func (f *form) rewrite(replace func(constant int) dice.Expr) dice.Expr {
	f.key, f.replace, f.places = nil, replace, map[int]int{}
	return f.formula(f.Expr)
}

func (f *form) formula(e dice.Expr) dice.Expr {
	f.key = append(f.key, byte(e.Op))
	switch {
	case e.Op == dice.OpVar:
		return dice.Var(f.read(e.N))
	case e.Op == dice.OpConst && -dice.MaxFace <= e.N && e.N <= dice.MaxFace:
		f.key = dice.AppendInts(f.key, 0)
		return f.replace(e.N)
	case e.Op == dice.OpConst: // such as the open end of a span
		f.key = dice.AppendInts(f.key, e.N)
	}
	e.Args = mapped(e.Args, f.formula)
	return e
}

// read returns the read to use in place of one. It leaves that one alone, as others may use it.
func (f *form) read(old int) int {
	read := f.reads[old]
	form := reading(read.of, f.pool)
	f.key = dice.AppendInts(f.key, int(form.Kind), form.Of, form.Against, len(form.Scores))
	for _, score := range form.Scores {
		f.key = dice.AppendInts(f.key, score.Points)
	}
	read.formulas = mapped(read.formulas, f.formula)
	f.reads = append(f.reads, read)
	return len(f.reads) - 1
}

// pool returns what stands for a pool in the key.
func (f *form) pool(number int) int {
	if f.own[number] == 0 {
		return number
	}
	if _, known := f.places[number]; !known {
		f.places[number] = -1 - len(f.places)
		p := &f.pools[number]
		form, formulas := p.of, slices.Clone(p.formulas)
		form.From = mapped(form.From, f.pool)
		for at, field := range poolFields(&form) {
			if mayBeRolled(p.of, at) {
				*field, formulas[at] = dice.NoLow, f.formula(formulas[at])
			}
		}
		f.key, p.formulas = form.AppendKey(f.key), formulas
	}
	return f.places[number]
}

// mayBeRolled reports whether a pool can be rolled with the number at some place differing between trials.
func mayBeRolled(p dice.Pool, at int) bool {
	compounds := p.Die.Explode == dice.ExplodeIntoDie // whose later dice are not drawn in the rows of their trials
	anySides := p.Die.Faces == nil && p.Die.Sides <= column.MostSides
	switch at {
	case CountAt:
		return p.Count > 0
	case SidesAt:
		return anySides && !compounds
	case RerollAt, RerollAt + 1:
		return anySides || p.Die.Reroll != dice.RerollUntilGone
	case ExplodeAt, ExplodeAt + 1:
		return !compounds
	}
	return at < FacesAt || p.Source == dice.Rolled && p.Die.Reroll == dice.NoReroll && p.Die.Explode == dice.NoExplosion
}
