// Package dist finds the exact distribution of a throw of dice, and meters the work that it takes.
package dist

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

// Solve returns the chances of a throw's joint values. It cuts endless tails where they weigh less than tail.
func Solve(m Meter, t dice.Throw, tail float64) (*chain.Table, error) {
	r := roller{Mixer: Mixer{Meter: m}, tail: tail}
	if Cost(t, tail) > r.Left {
		return nil, r.Overrun
	}
	solved := r.throw(t)
	if r.Err != nil {
		return nil, r.Err
	}
	table := &chain.Table{Width: solved.Width, Values: solved.Values, Weights: normalized(solved.Weights)}
	if r.wasCut && table.Width > 0 {
		table.Beyond = t.Bounds()
	}
	return table, nil
}
