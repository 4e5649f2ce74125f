package walk

import (
	"bytes"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/dice"
)

// lifter takes out of a step's cases the largest parts that read only the throw.
type lifter struct {
	counters int
	features []dice.Expr // over the values of the throw
	keys     [][]byte
}

// cases rewrites cases over the state and the features.
func (l *lifter) cases(cases []rules.Case) []rules.Case {
	lifted := slices.Clone(cases)
	for i := range lifted {
		c := &lifted[i]
		c.When, c.Set, c.Add = l.lift(c.When), l.liftAll(c.Set), l.liftAll(c.Add)
	}
	return lifted
}

func (l *lifter) liftAll(exprs []dice.Expr) []dice.Expr {
	lifted := make([]dice.Expr, len(exprs))
	for i, e := range exprs {
		lifted[i] = l.lift(e)
	}
	return lifted
}

func (l *lifter) lift(e dice.Expr) dice.Expr {
	switch state, throw := l.reads(e); {
	case !throw:
		return e
	case !state && !divides(e):
		rest, offset := e.SplitConstant()
		return dice.Add(l.feature(rest), dice.Const(offset))
	}
	return dice.Expr{Op: e.Op, Args: l.liftAll(e.Args)}
}

// feature returns the variable that stands for e.
func (l *lifter) feature(e dice.Expr) dice.Expr {
	key := e.AppendKey(nil)
	i := slices.IndexFunc(l.keys, func(known []byte) bool { return bytes.Equal(known, key) })
	if i < 0 {
		i = len(l.keys)
		l.keys = append(l.keys, key)
		l.features = append(l.features, e.Substitute(func(v int) dice.Expr { return dice.Var(v - l.counters) }))
	}
	return dice.Var(l.counters + i)
}

func (l *lifter) reads(e dice.Expr) (state, throw bool) {
	e.EachVar(func(v int) {
		state, throw = state || v < l.counters, throw || v >= l.counters
	})
	return state, throw
}

// divides reports whether e might divide by zero. If so it stays where it is, behind any test that guards it.
func divides(e dice.Expr) bool {
	if e.Op == dice.OpDiv && (e.Args[1].Op != dice.OpConst || e.Args[1].N == 0) {
		return true
	}
	return slices.ContainsFunc(e.Args, divides)
}
