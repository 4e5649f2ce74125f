package rewrite

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

const (
	fewestPools  = 6 // that a choice picks among
	mostBranches = 4096
)

// Choice is a throw, taken apart at the rolls that pick among its pools. Each way that those can fall leaves
// a small throw, its branch.
type Choice struct {
	indexed
	reads    []int       // of the rolls that pick
	spans    []dice.Span // of those reads, which are the digits of a branch's number
	Branches int
}

// ChoiceOf returns nil if no rolls pick among many pools.
func ChoiceOf(t dice.Throw) *Choice {
	c := &Choice{indexed: index(t), Branches: 1}
	var search func(e dice.Expr)
	search = func(e dice.Expr) {
		var tested []int
		pools := eachTest(e, func(test dice.Expr) {
			test.EachVar(func(read int) { tested = append(tested, c.rollOf[read]) })
		})
		if pools < fewestPools || !c.pickBy(tested) {
			for _, arg := range e.Args {
				search(arg)
			}
		}
	}
	for _, value := range t.Values {
		search(value)
	}
	if c.reads == nil {
		return nil
	}
	return c
}

// eachTest visits the tests by which e picks one of some formulas, and returns how many of those there are.
func eachTest(e dice.Expr, visit func(test dice.Expr)) int {
	if e.Op != dice.OpIf {
		return 1
	}
	visit(e.Args[0])
	return eachTest(e.Args[1], visit) + eachTest(e.Args[2], visit)
}

// pickBy adds some rolls to those that pick, and reports false if that would make too many branches.
func (c *Choice) pickBy(rolls []int) bool {
	more := *c
	for _, roll := range rolls {
		if slices.Contains(more.reads, c.firstRead[roll]) {
			continue
		}
		for i, read := range c.Rolls[roll].Reads {
			span := c.Rolls[roll].Bounds(read)
			if float64(more.Branches)*(float64(span.High)-float64(span.Low)+1) > mostBranches {
				return false
			}
			more.reads, more.spans, more.Branches = append(more.reads, c.firstRead[roll]+i), append(more.spans, span), more.Branches*span.Len()
		}
	}
	*c = more
	return true
}

// Picker is the throw of the number of a trial's branch.
func (c *Choice) Picker() dice.Throw {
	var number dice.Expr
	for i, span := range c.spans {
		number = dice.Add(dice.Mul(number, dice.Const(span.Len())), dice.Sub(dice.Var(c.reads[i]), dice.Const(span.Low)))
	}
	return c.of([]dice.Expr{number})
}

// Branch is what is left of the throw once the rolls that pick have fallen in some way.
func (c *Choice) Branch(number int) dice.Throw {
	fallen := map[int]int{}
	for i, span := range slices.Backward(c.spans) {
		fallen[c.reads[i]], number = span.Low+number%span.Len(), number/span.Len()
	}
	var values []dice.Expr
	for _, value := range c.Values {
		values = append(values, knowing(value, fallen))
	}
	return c.of(values)
}

// knowing is e with some reads known. Unlike Substitute, it never looks into what a test rules out.
func knowing(e dice.Expr, known map[int]int) dice.Expr {
	switch e.Op {
	case dice.OpConst:
		return e
	case dice.OpVar:
		if n, ok := known[e.N]; ok {
			return dice.Const(n)
		}
		return e
	case dice.OpIf:
		test := knowing(e.Args[0], known)
		if test.Op == dice.OpConst {
			return knowing(e.Args[1+dice.Bool(test.N == 0).N], known)
		}
		return dice.If(test, knowing(e.Args[1], known), knowing(e.Args[2], known))
	}
	return dice.Binary(e.Op, knowing(e.Args[0], known), knowing(e.Args[1], known))
}
