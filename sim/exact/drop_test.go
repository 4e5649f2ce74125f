package exact

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Counted with whole numbers in Python: 1000d6dl1 by inclusion and exclusion over its lowest die, and
// the largest set by dealing the dice to the faces with at most so many on each.
func TestHugePools(t *testing.T) {
	for text, chances := range map[string]map[int]float64{
		"1000d6dl1":           {2500: 5.00255089564284e-80, 3300: 8.27399702816474e-06, 3499: 0.00738580420888072, 5000: 2.88150701388219e-187},
		"largest_set(300d10)": {30: 1.77501609145209e-10, 38: 0.144855398791804, 100: 2.9336793026971e-27},
	} {
		totals := distributionOf(t, throwOf(t, text)).Totals
		for total, want := range chances {
			near(t, fmt.Sprint(text, " = ", total), totals[total-totals[0].Total].Chance.Value, want, 1e-12)
		}
	}
}

// The two ways to keep dice share nothing but their arithmetic, and ranked is held to the oracle.
func TestDroppingAgreesWithPlacing(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(rt *rapid.T) {
		roll := drawRoll(rt, false, false)
		size := between(rt, 2, 14)
		roll.Pool.Count, roll.Pool.Keep = size, dice.Keep{Kind: dice.KeepKind(between(rt, 1, 5)), N: between(rt, 1, size-1)}
		roll.Reads = append(slices.DeleteFunc(roll.Reads, picksOne), dice.Fold{Kind: dice.FoldKind(between(rt, 0, 1)) * dice.Count})
		r := roller{mixer: mixer{meter: new(Solver).meter(t.Context(), ErrTooCostly)}}
		p := r.pool(roll.Pool)
		c := r.codeFor(roll.Reads, p, roll.Pool.Keep)
		got := r.dropped(p.kinds[0], size, roll.Pool.Keep, func(face int) int { return c.of(face, 1, false, false) })
		want := r.ranked(p, roll.Pool.Keep, c)
		if r.err != nil || !slices.Equal(got.values, want.values) {
			rt.Fatalf("the totals are %v, want %v; the error is %v", got.values, want.values, r.err)
		}
		for i, weight := range got.weights {
			near(t, fmt.Sprintf("%+v = %d", roll, got.values[i]), weight, want.weights[i], 1e-12)
		}
	})
}
