package rewrite

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ordered"
)

// indexed is a throw whose parts can be looked up.
type indexed struct {
	dice.Throw
	rollOf    []int // by read
	firstRead []int // of each roll
}

func index(t dice.Throw) indexed {
	x := indexed{Throw: t}
	for i, roll := range t.Rolls {
		x.firstRead = append(x.firstRead, len(x.rollOf))
		x.rollOf = append(x.rollOf, slices.Repeat([]int{i}, len(roll.Reads))...)
	}
	return x
}

// of returns the throw of some values, with just the rolls, pools and reads that they need.
func (x indexed) of(values []dice.Expr) (t dice.Throw) {
	var reads []int
	for _, value := range values {
		value.EachVar(func(read int) { reads = append(reads, read) })
	}
	slices.Sort(reads)
	reads = slices.Compact(reads)
	for _, own := range ordered.Groups(reads, func(read int) int { return x.rollOf[read] }) {
		at := x.rollOf[own[0]]
		var folds []dice.Fold
		for _, read := range own {
			folds = append(folds, x.Rolls[at].Reads[read-x.firstRead[at]])
		}
		t.Rolls = append(t.Rolls, x.Rolls[at].Reading(folds))
	}
	for _, value := range values {
		t.Values = append(t.Values, value.Substitute(func(read int) dice.Expr {
			at, _ := slices.BinarySearch(reads, read)
			return dice.Var(at)
		}))
	}
	return t
}
