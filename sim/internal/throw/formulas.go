package throw

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
)

// Formulas computes some formulas over columns that are given to it. It serves one goroutine.
type Formulas struct {
	table   table
	program *program
}

// NewFormulas compiles formulas of so many variables.
func NewFormulas(exprs []dice.Expr, variables int) *Formulas {
	f := new(Formulas)
	f.program = newFormulas(&f.table, exprs, variables)
	return f
}

// Eval returns a column for each formula, which is good until the next call. It reports false if some row
// divides by zero, or might overflow if only in a branch that it does not take.
func (f *Formulas) Eval(variables []column.Column) ([]column.Column, bool) {
	f.table.Failed = false
	f.program.runSteps(copy(f.program.slots, variables))
	return f.program.values, !f.table.Failed
}
