package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// picks reports whether a throw may pick among pools, so that which dice it draws depends on its values.
func picks(t dice.Throw) bool {
	const fewestReads = 4
	reads := 0
	for _, r := range t.Rolls {
		reads += len(r.Reads)
	}
	return reads >= fewestReads && slices.ContainsFunc(t.Values, hasIf)
}

func hasIf(e dice.Expr) bool { return e.Op == dice.OpIf || slices.ContainsFunc(e.Args, hasIf) }

// wayOf returns the way to roll a throw with the least effort: a throw to roll whole, or else a choice to deal.
func wayOf(t dice.Throw, mayDeal bool) (rewrite.Throw, *choice) {
	narrow := rewrite.Narrowed(t)
	best := rewrite.Fixed(narrow)
	if !picks(t) {
		return best, nil
	}
	if merged, ok := rewrite.Merged(narrow); ok && wholeEffort(merged) < wholeEffort(best) {
		best = merged
	}
	if mayDeal {
		if c := (&choice{rewrite.ChoiceOf(t)}); c.Choice != nil && c.effort() < wholeEffort(best) {
			return rewrite.Throw{}, c
		}
	}
	return best, nil
}

// wholeEffort also counts the passes that it takes to choose among the reads, and to work out rolled numbers.
func wholeEffort(t rewrite.Throw) float64 {
	const passesToChoose, passesForNumber = 2, 6
	passes := 0
	for _, r := range t.Rolls {
		passes += passesToChoose*len(r.Reads) + passesForNumber*len(r.RolledNumbers())
	}
	return weighRolls(t.Rolls, withKeeping, weighedWhole) + float64(passes)
}
