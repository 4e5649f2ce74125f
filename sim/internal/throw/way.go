package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// spreadEffort is that of handing the values of a side to the trials that take it: see Effort.
const spreadEffort = 8

// costly reports whether a side is better rolled for its own trials alone, if those are half of all.
func costly(side dice.Throw) bool { return weighedWhole(side, withKeeping)/2 > spreadEffort }

// picks reports whether a throw may pick among pools, so that which dice it draws depends on its values.
func picks(t dice.Throw) bool {
	const fewestReads = 4
	reads := 0
	for _, r := range t.Rolls {
		reads += len(r.Reads)
	}
	return slices.ContainsFunc(t.Values, hasIf) && (reads >= fewestReads || reads > 1 && costly(t))
}

func hasIf(e dice.Expr) bool { return e.Op == dice.OpIf || slices.ContainsFunc(e.Args, hasIf) }

// way is how a throw is rolled: as another throw, or else as a choice to deal.
type way struct {
	rewrite.Throw
	dealt  *choice
	effort float64
}

// wayOf returns the way with the least effort.
func wayOf(t dice.Throw, mayDeal bool) way {
	narrow := rewrite.Narrowed(t)
	best := undealt(rewrite.Fixed(narrow))
	if !picks(t) {
		return best
	}
	try := func(w way) {
		if w.effort < best.effort {
			best = w
		}
	}
	if merged, ok := rewrite.Merged(narrow, costly); ok {
		try(undealt(merged))
	}
	if mayDeal && best.effort > dealEffort {
		if c := (&choice{rewrite.ChoiceOf(t)}); c.Choice != nil {
			try(way{dealt: c, effort: c.effort()})
		}
	}
	return best
}

// undealt also counts the passes that it takes to choose among the reads, and to work out rolled numbers.
// Where those decide what explodes, every trial rolls on for as long as the luckiest one.
func undealt(t rewrite.Throw) way {
	const passesToChoose, passesForNumber, passesForTail = 2, 6, 50
	w := way{Throw: t}
	for i, r := range t.Rolls {
		if r.IsSide() { // which finds its own way later, as finding it now would take time that multiplies with each nested one
			const hopedFor = 30
			w.effort += min(float64(weighedWhole(r.Pool.Members[0], withKeeping)/2), hopedFor) + spreadEffort
			continue
		}
		w.effort += weighRolls(t.Rolls[i:i+1], withKeeping, weighedWhole)
		w.effort += float64(passesToChoose*len(r.Reads) + passesForNumber*len(r.RolledNumbers()))
		if rewrite.OnlyAddsExplosions(r.Roll) && !r.Pool.Die.ExplodeOnce && rollsWhatExplodes(r.OfPools[0]) {
			w.effort += passesForTail
		}
	}
	return w
}
