package exact

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// unlistedTail is how much of an endless list of totals is left out.
const unlistedTail = 1e-12

// Distribution returns the odds of every total of a throw of one value.
func (s *Solver) Distribution(ctx context.Context, t dice.Throw) (odds.Distribution, error) {
	table, err := s.Table(ctx, t)
	if err != nil {
		return odds.Distribution{}, err
	}
	d := dist.Column(table)
	before, from := dist.RunningSums(d.Weights)
	listed, reach := Listed(table)
	first, _ := slices.BinarySearch(d.Values, listed[0])

	mean, deviation := moments(d)
	result := odds.Distribution{Method: odds.Exact, Mean: odds.Exactly(mean), Deviation: deviation}
	result.Totals = make([]odds.Total, 0, len(listed))
	for i := first; i < first+len(listed); i++ {
		total := d.Values[i]
		result.Totals = append(result.Totals, odds.Total{
			Total:   total,
			Chance:  odds.CertainIf(reach.Low == reach.High).Computed(d.Weights[i]),
			AtLeast: odds.CertainIf(total == reach.Low).Computed(from[i]),
			AtMost:  odds.CertainIf(total == reach.High).Computed(before[i+1]),
		})
	}
	return result, nil
}

// Listed returns the totals of a table of one value that are worth listing, and a span that holds all the others.
func Listed(table *chain.Table) (totals []int, reach dice.Span) {
	d := dist.Column(table)
	if table.Beyond == nil {
		return d.Values, dice.Span{Low: d.Low(), High: d.High()}
	}
	reach = table.Beyond[0]
	before, from := dist.RunningSums(d.Weights)
	first, last := 0, d.Len()-1
	for reach.Low < d.Low() && before[first+1] < unlistedTail {
		first++
	}
	for reach.High > d.High() && from[last] < unlistedTail {
		last--
	}
	return d.Values[first : last+1], reach
}

// Totals returns how many totals Distribution lists for a throw, where that is known with no work: it adds
// or subtracts pools of numbered dice, which leave no gaps, and it is not too costly.
func (s *Solver) Totals(t dice.Throw) (n int, known bool) {
	hasGaps := func(roll dice.Roll) bool {
		die := roll.Pool.Die
		return !roll.Plain() || len(roll.Reads) != 1 || roll.Reads[0].Kind != dice.Total || roll.Pool.Members != nil ||
			die.Faces != nil || die.Reroll != dice.NoReroll || die.Explode != dice.NoExplosion
	}
	if slices.ContainsFunc(t.Rolls, hasGaps) || termsOf(t.Values[0]) != len(t.Rolls) || dist.Cost(t, tails[0]) > cmp.Or(s.Limit, MaxWork) {
		return 0, false
	}
	bounds := t.Bounds()[0]
	return bounds.High - bounds.Low + 1, true
}

// termsOf counts the variables of a formula that only adds and subtracts. It is negative for any other.
func termsOf(e dice.Expr) int {
	switch e.Op {
	case dice.OpConst:
		return 0
	case dice.OpVar:
		return 1
	case dice.OpAdd, dice.OpSub:
		return termsOf(e.Args[0]) + termsOf(e.Args[1])
	}
	return -dice.MaxParts
}

func moments(d dist.Dist) (mean, deviation float64) {
	var gains balance
	for i, value := range d.Values {
		gains.add(value, d.Weights[i])
	}
	mean, variance := gains.net(), 0.0
	for i, value := range d.Values {
		off := float64(value) - mean
		variance += float64(off * off * d.Weights[i])
	}
	return mean, math.Sqrt(variance)
}

// balance sums gains and losses apart, so that a mean of 0 comes out as 0 and not as rounding error.
type balance struct{ gains, losses odds.Sum }

func (b *balance) add(amount int, weight float64) {
	if amount > 0 {
		b.gains.Add(float64(float64(amount) * weight))
	} else {
		b.losses.Add(float64(float64(-amount) * weight))
	}
}

func (b *balance) net() float64 {
	if net := b.gains.Total() - b.losses.Total(); math.Abs(net) > 1e-14*b.gains.Total() {
		return net
	}
	return 0
}
