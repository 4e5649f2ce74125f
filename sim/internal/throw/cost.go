package throw

import (
	"math"
	"math/bits"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// Dice returns how many dice one trial draws, on average. A die that is rerolled until some faces are
// gone counts once, as it is drawn from the faces that remain. Where a limit holds or one pool is made of
// others, the dice that rerolls and explosions add are an estimate. So are those of a pool that a roll picks.
func Dice(t dice.Throw) float64 { return weighed(t, func(rewrite.Roll, dice.Pool) int { return 1 }) }

// Effort is roughly how many small dice could be added up in the time of one trial. Large dice take wider
// lanes, and keeping many of many takes a pass over the pool for each bit of a face. A die that is held
// is sorted, and a card is compared with those drawn before it.
func Effort(t dice.Throw) float64 {
	w := wayOf(t, true)
	if w.dealt != nil {
		return w.weighed(effortOf) + float64(dealEffort*len(t.Values))
	}
	return w.weighed(effortOf)
}

// poolWeight is what each die of a pool counts as.
type poolWeight func(rewrite.Roll, dice.Pool) int

// withKeeping is effortOf, with the few passes that it takes to keep a few dice, to explode them, or to roll their count or sides.
func withKeeping(r rewrite.Roll, p dice.Pool) int {
	if p.Keep.Kind == dice.KeepAll && p.Die.Explode == dice.NoExplosion && !r.OfPools[0].Rolled(rewrite.CountAt, rewrite.SidesAt) {
		return effortOf(r, p)
	}
	return effortOf(r, p) + 3
}

func effortOf(r rewrite.Roll, p dice.Pool) int {
	bytes, passes := 1, 1
	if p.Die.Sides > 0 {
		bytes = kernel.NewDie(p.Die.Sides).Width().Words(8)
	}
	size := p.Count * max(1, len(p.Members))
	switch {
	case p.Source == dice.Drawn:
		passes += heldPasses(size) + size/4
	case holds(r):
		passes += heldPasses(size) * len(r.OfPools)
	default:
		passes += searchPasses(p)
	}
	return bytes * passes
}

// searchPasses is the work, for each die, of keeping many of many without sorting. It is 0 where a sieve will do.
func searchPasses(p dice.Pool) int {
	size := p.Count * max(1, len(p.Members))
	if low, high := p.Keep.Dropped(size); min(low+high, size-max(low, high)) <= deepestSieve {
		return 0
	}
	return max(4, bits.Len(uint(p.Die.Sides)))
}

// heldPasses is the work of sorting and reading one die among so many.
func heldPasses(size int) int {
	digits := bits.Len(uint(size))
	return 3 + digits*digits/4
}

// weighed counts the dice of a trial, each times the weights of the pools that it is in.
func weighed(t dice.Throw, weight poolWeight) float64 { return wayOf(t, true).weighed(weight) }

func (w way) weighed(weight poolWeight) float64 {
	if w.dealt != nil {
		return w.dealt.weighed(weight, weighed)
	}
	return weighRolls(w.Rolls, weight, weighed)
}

// weighedWhole is weighed, as if every roll were made for every trial. It serves for the members of groups
// while a way is chosen, as choosing theirs too would take time that multiplies with each nested group.
func weighedWhole(t dice.Throw, weight poolWeight) float64 {
	return weighRolls(rewrite.Fixed(t).Rolls, weight, weighedWhole)
}

// weigher is weighed or weighedWhole.
type weigher func(dice.Throw, poolWeight) float64

func weighRolls(rolls []rewrite.Roll, weight poolWeight, weigh weigher) (total float64) {
	for _, roll := range rolls {
		var kept []float64 // by each pool, leaving explosions aside
		for _, p := range roll.Pools() {
			size, drawn := float64(p.Count*max(1, len(p.Members))), 0.0
			for _, member := range p.Members {
				drawn += float64(float64(p.Count) * weigh(member, weight))
			}
			for _, from := range p.From {
				size += kept[from]
			}
			if p.Die.Sides > 0 && len(p.Members) == 0 && size > 0 {
				drawn = float64(p.Count) + added(p, size)
			}
			low, high := p.Keep.Dropped(int(size))
			kept = append(kept, size-float64(low+high))
			total += float64(float64(weight(roll, p)) * drawn)
		}
	}
	return total
}

// added is the mean number of draws for the rerolls and explosions of so many dice. Conversions keep
// products from fusing with sums, so that every processor decides alike.
func added(p dice.Pool, size float64) float64 {
	d := p.Die
	share := func(on dice.Span) float64 {
		from, to := numbersOn(d, on)
		return float64(to-from) / float64(d.Sides)
	}
	var rerolls, explodes, both float64
	if d.Reroll != dice.NoReroll {
		rerolls = share(d.RerollOn)
	}
	if d.Explode != dice.NoExplosion {
		explodes = share(d.ExplodeOn)
	}
	if rerolls > 0 && explodes > 0 {
		both = share(dice.Span{Low: max(d.RerollOn.Low, d.ExplodeOn.Low), High: min(d.RerollOn.High, d.ExplodeOn.High)})
	}
	extras := explodes - both + float64(rerolls*explodes)
	if d.Reroll == dice.RerollUntilGone {
		rerolls, extras = 0, (explodes-both)/(1-rerolls)
	}
	if !d.ExplodeOnce && extras > 0 {
		extras /= 1 - explodes
	}
	atMost := func(limit int, n float64) float64 {
		if limit == 0 {
			return n
		}
		return math.Min(n, float64(limit))
	}
	return atMost(p.RerollLimit, float64(size*rerolls)) + atMost(p.ExplodeLimit, float64(size*extras))
}
