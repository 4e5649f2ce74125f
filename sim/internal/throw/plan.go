package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// plan is a dice.Throw whose rolls may have numbers that the reads of earlier ones decide.
type plan struct {
	rolls  []roll
	values []dice.Expr
}

func fixedPlan(t dice.Throw) plan {
	p := plan{values: t.Values}
	for _, r := range t.Rolls {
		p.rolls = append(p.rolls, fixedRoll(r))
	}
	return p
}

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

// wayOf returns the way to roll a throw with the least effort: a plan, or else a choice to deal.
func wayOf(t dice.Throw, mayDeal bool) (plan, *choice) {
	narrow := narrowed(t)
	best := fixedPlan(narrow)
	if !picks(t) {
		return best, nil
	}
	if merged, ok := merge(narrow); ok && merged.effort() < best.effort() {
		best = merged
	}
	if mayDeal {
		if c := choiceOf(t); c != nil && c.effort() < best.effort() {
			return plan{}, c
		}
	}
	return best, nil
}

// effort also counts the passes that it takes to choose among the reads, and to work out rolled numbers.
func (pl plan) effort() float64 {
	const passesToChoose, passesForNumber = 2, 6
	passes := 0
	for _, r := range pl.rolls {
		passes += passesToChoose*len(r.Reads) + passesForNumber*len(r.rolledNumbers())
	}
	return pl.weighed(withKeeping, weighedWhole) + float64(passes)
}
