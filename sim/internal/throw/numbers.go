package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// numbers are those within one pool or read, with a column for each. All that roll or read it share them.
type numbers struct {
	rewrite.Numbers
	columns []column.Column
}

func (n numbers) span(at int) column.Span {
	return column.Span{Low: n.columns[at], High: n.columns[at+1]}
}

// roll is a rewrite.Roll with columns for its numbers.
type roll struct {
	dice.Roll
	ofPools, ofReads []numbers
	rolled           []*column.Column // of its RolledNumbers, to be filled in before it is rolled
}

func newRoll(of rewrite.Roll) roll {
	r := roll{Roll: of.Roll}
	var all []numbers
	for _, formulas := range slices.Concat(of.OfPools, of.OfReads) {
		n := numbers{formulas, make([]column.Column, len(formulas))}
		for at, formula := range formulas {
			if n.Rolled(at) {
				r.rolled = append(r.rolled, &n.columns[at])
			} else {
				n.columns[at] = column.Const(formula.N)
			}
		}
		all = append(all, n)
	}
	r.ofPools, r.ofReads = all[:len(of.OfPools)], all[len(of.OfPools):]
	return r
}
