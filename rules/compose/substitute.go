package compose

import (
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Substitute returns e with a number in place of one variable. The parts that lack it are shared, and not copied.
func Substitute(e dice.Expr, variable, n int) (_ dice.Expr, changed bool) {
	if e.Op == dice.OpVar && e.N == variable {
		return dice.Const(n), true
	}
	if test, ok := marginTest(&e, variable, n); ok {
		return test, true
	}
	var args [3]dice.Expr
	for i, arg := range e.Args {
		var here bool
		args[i], here = Substitute(arg, variable, n)
		changed = changed || here
	}
	switch {
	case !changed:
		return e, false
	case e.Op == dice.OpIf:
		return dice.If(args[0], args[1], args[2]), true
	}
	return dice.Binary(e.Op, args[0], args[1]), true
}

// The comparisons that questions share are those of the first few variables with the numbers around 0.
const sharedVariables, sharedReach = 8, 64

// sharedArgs has the two sides of each.
var sharedArgs = sync.OnceValue(func() *[sharedVariables][2*sharedReach + 1][2]dice.Expr {
	all := new([sharedVariables][2*sharedReach + 1][2]dice.Expr)
	for variable := range all {
		for i := range all[variable] {
			all[variable][i] = [2]dice.Expr{dice.Var(variable), dice.Const(i - sharedReach)}
		}
	}
	return all
})

// marginTest is Substitute for the commonest part of a question, which holds a roll plus the variable
// against a number. It allocates nothing, and reports false for any other expression.
func marginTest(e *dice.Expr, variable, n int) (_ dice.Expr, ok bool) {
	if e.Op != dice.OpAtLeast && e.Op != dice.OpEqual || e.Args[1].Op != dice.OpConst {
		return dice.Expr{}, false
	}
	sum, offset := e.Args[0].SplitConstant()
	if sum.Op != dice.OpAdd || sum.Args[0].Op != dice.OpVar || sum.Args[1].Op != dice.OpVar || sum.Args[1].N != variable {
		return dice.Expr{}, false
	}
	offset, err := dice.OpAdd.Apply(offset, n)
	roll, least := sum.Args[0].N, e.Args[1].N-offset
	if err != nil || roll == variable || roll >= sharedVariables || least < -sharedReach || least > sharedReach {
		return dice.Expr{}, false
	}
	return dice.Expr{Op: e.Op, Args: sharedArgs()[roll][least+sharedReach][:]}, true
}
