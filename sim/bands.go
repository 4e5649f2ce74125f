package sim

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

const maxBands = 10 // past this, a histogram is as fast

// bandsOf splits the one value of a throw into a few bands that no question can see into, and returns
// their low ends. Counting those is faster than a histogram and gives the same answers. It returns nil
// if the questions need more.
func bandsOf(t dice.Throw, cells []*cell) []int {
	if len(t.Values) != 1 {
		return nil
	}
	whole := t.Bounds()[0]
	most := maxBands
	if whole.Low != dice.NoLow && whole.High != dice.NoHigh && whole.High-whole.Low >= throw.MaxRows {
		most = chain.MaxSpans // a histogram might not hold them
	}
	whole = dice.Span{Low: max(whole.Low, -dice.MaxNumber), High: min(whole.High, dice.MaxNumber)}
	var floors []int
	for _, c := range cells {
		own := chain.Floors(c.question.Steps[0].Cases, c.question.Start, whole, chain.MaxSpans)
		floors = append(floors, own...)
		slices.Sort(floors)
		if floors = slices.Compact(floors); own == nil || len(floors) > most {
			return nil
		}
	}
	// A band is read at its floor, but that of an endless one would overflow. No count needs the first.
	if len(floors) > 1 {
		whole.High = floors[1] - 1
	}
	floors[0] = min(max(0, whole.Low), whole.High)
	return floors
}
