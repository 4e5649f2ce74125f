package chain

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// ReduceToConditions returns a step that does the same, but whose throw gives only what the cases ask of it: whether
// a check passes, say, in place of the total. Its table is often far smaller, though no other bonus or DC
// can share it.
func ReduceToConditions(step question.Step, counters int) question.Step {
	d := reduced(step.Cases, counters)
	throw := dice.Throw{Rolls: step.Throw.Rolls}
	for _, fact := range d.facts {
		throw.Values = append(throw.Values, fact.Substitute(func(v int) dice.Expr { return step.Throw.Values[v-counters] }))
	}
	step.Throw, step.Cases = throw, d.cases
	return step
}

// Lift rewrites cases over the state and their facts, and returns those as formulas of the throw's values.
// Unlike ReduceToConditions, it makes one fact of a formula that several cases read, so there are fewer of them.
func Lift(cases []question.Case, counters int) (lifted []question.Case, facts []dice.Expr) {
	d := &reducer{counters: counters, index: map[string]int{}, needed: dice.Const(1)}
	for _, c := range cases {
		c.When, c.Set, c.Add = d.rewrite(c.When), mapped(c.Set, d.rewrite), mapped(c.Add, d.rewrite)
		lifted = append(lifted, c)
	}
	return lifted, mapped(d.facts, func(fact dice.Expr) dice.Expr {
		return fact.Substitute(func(v int) dice.Expr { return dice.Var(v - counters) })
	})
}

// reducer draws out of cases their facts: the largest parts that read the throw, and need not stay.
type reducer struct {
	counters int
	facts    []dice.Expr
	index    map[string]int
	cases    []question.Case // with facts in place of the throw's values
	needed   dice.Expr       // holds wherever the formula in hand may be read
}

func reduced(cases []question.Case, counters int) *reducer {
	d := &reducer{counters: counters, index: map[string]int{}}
	untaken := dice.Const(1)
	for i, c := range cases {
		when := c.When
		d.needed = dice.Const(1)
		c.When, d.needed = d.rewrite(when), untaken
		if !d.stays(when) && i < len(cases)-1 {
			d.needed, untaken = dice.And(untaken, when), dice.And(untaken, dice.Not(when))
		}
		c.Set, c.Add = mapped(c.Set, d.rewrite), mapped(c.Add, d.rewrite)
		d.cases = append(d.cases, c)
	}
	return d
}

// stays reports whether e reads the state, or might divide by zero and so must stay behind any test that guards it.
func (d *reducer) stays(e dice.Expr) bool {
	divides := e.Op == dice.OpDiv && (e.Args[1].Op != dice.OpConst || e.Args[1].N == 0)
	return divides || e.Op == dice.OpVar && e.N < d.counters || slices.ContainsFunc(e.Args, d.stays)
}

func (d *reducer) rewrite(e dice.Expr) dice.Expr {
	switch {
	case !readsThrow([]dice.Expr{e}, d.counters):
		return e
	case !d.stays(e):
		return d.fact(e)
	case e.Op == dice.OpAdd || e.Op == dice.OpSub:
		return d.rewriteSum(e)
	case e.Op == dice.OpAtLeast || e.Op == dice.OpEqual:
		return dice.Binary(e.Op, d.rewriteSum(dice.Expr{Op: dice.OpSub, Args: e.Args}), dice.Const(0))
	}
	return dice.Expr{Op: e.Op, Args: mapped(e.Args, d.rewrite)}
}

// rewriteSum makes one fact of all the terms of a sum that need not stay.
func (d *reducer) rewriteSum(sum dice.Expr) dice.Expr {
	var thrown, rest dice.Expr
	var gather func(e dice.Expr, op, opposite dice.Op)
	gather = func(e dice.Expr, op, opposite dice.Op) {
		switch {
		case e.Op == dice.OpAdd:
			gather(e.Args[0], op, opposite)
			gather(e.Args[1], op, opposite)
		case e.Op == dice.OpSub:
			gather(e.Args[0], op, opposite)
			gather(e.Args[1], opposite, op)
		case e.Op == dice.OpConst || d.stays(e):
			rest = dice.Binary(op, rest, d.rewrite(e))
		default:
			thrown = dice.Binary(op, thrown, e)
		}
	}
	gather(sum, dice.OpAdd, dice.OpSub)
	return dice.Add(d.rewrite(thrown), rest)
}

// fact returns the variable for e, which is 0 where it is not needed, so that rows differ no more than they must.
func (d *reducer) fact(e dice.Expr) dice.Expr {
	e = dice.If(d.needed, e, dice.Const(0))
	key := string(e.AppendKey(nil))
	i, known := d.index[key]
	if !known {
		i = len(d.facts)
		d.index[key], d.facts = i, append(d.facts, e)
	}
	return dice.Var(d.counters + i)
}

// Facts is all that the cases of a step can ask of a roll. It serves one goroutine.
type Facts struct {
	exprs         []dice.Expr
	counters      int
	vars, results []int
	key           []byte
}

// NewFacts draws the facts out of some cases.
func NewFacts(cases []question.Case, counters int) *Facts {
	return &Facts{exprs: reduced(cases, counters).facts, counters: counters, vars: make([]int, counters)}
}

// Key is equal for rolls that no state can tell apart, and good until the next call. A roll with a fact
// that cannot be computed has none: that is for the cases to judge.
func (f *Facts) Key(values []int) (key []byte, ok bool) {
	ok = f.compute(values)
	f.key = dice.AppendInts(f.key[:0], f.results...)
	return f.key, ok
}

// compute finds the results of a roll, and reports whether it has them all.
func (f *Facts) compute(values []int) bool {
	var err error
	f.vars = append(f.vars[:f.counters], values...)
	f.results, err = EvalAll(f.results[:0], f.exprs, f.vars)
	return err == nil
}

// classScratch is the memory in which classes are found.
type classScratch struct {
	results index // of the facts
	classOf []int // by their number
	values  []int
	weights []odds.Sum
}

// of returns a step's table with one row for all those that no state can tell apart.
func (s *classScratch) of(table *Table, cases []question.Case, counters int) *Table {
	facts := NewFacts(cases, counters)
	s.results.reset()
	s.classOf, s.values, s.weights = s.classOf[:0], s.values[:0], s.weights[:0]
	for row, weight := range table.Weights {
		class := len(s.weights)
		if facts.compute(table.Row(row)) {
			number, isNew := s.results.add(facts.results)
			if isNew {
				s.classOf = append(s.classOf, class)
			}
			class = s.classOf[number]
		}
		if class == len(s.weights) {
			s.values, s.weights = append(s.values, table.Row(row)...), append(s.weights, odds.Sum{})
		}
		s.weights[class].Add(weight)
	}
	joined := &Table{Width: table.Width, Values: slices.Clone(s.values), Weights: make([]float64, len(s.weights))}
	for class, weight := range s.weights {
		joined.Weights[class] = weight.Total()
	}
	return joined
}

// workOf is that of reading one row.
func workOf(cases []question.Case) int {
	work := rowWork
	for i := range cases {
		work += mostReads(cases[i].When)
	}
	return work
}

// mostReads is the most variables that computing e can read, given that it takes one branch of each choice.
func mostReads(e dice.Expr) int {
	switch e.Op {
	case dice.OpConst:
		return 0
	case dice.OpVar:
		return 1
	case dice.OpIf:
		return mostReads(e.Args[0]) + max(mostReads(e.Args[1]), mostReads(e.Args[2]))
	}
	return mostReads(e.Args[0]) + mostReads(e.Args[1])
}
