package search

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/sim/odds"
)

// Curve is the chance of a check against one of its inputs.
type Curve struct {
	// Sampled says that the chance may rise and fall over more than MaxTried values, so that a search
	// tries only some of them, and may pass over a better one.
	Sampled bool

	in     *Input
	source Odds
	given  []int // the inputs
	number int   // from 1; the same for the curves that share their work

	start  int
	harder Way
	tried  []int // the values to try in turn, the hardest first; nil where the chance moves only one way
}

// Outcome is how a search came out.
type Outcome uint8

// The outcomes.
const (
	Found       Outcome = iota
	AllMeet             // every value that is allowed meets the target
	NoneMeets           // some values are allowed, but none meets it
	NoneAllowed         // the rules forbid the check at every value
)

// Threshold is the hardest value that meets a target.
type Threshold struct {
	Outcome Outcome
	// Value is the one found. Failing that, it is one whose chance comes nearest to the target.
	Value  int
	Chance float64 // at Value
	Harder Way
}

// Hardest finds the hardest value that has at least the target chance. Where the chance dips below the
// target and comes back for good, it is the value just on the easy side of the dip.
func (c *Curve) Hardest(target float64) Threshold {
	if c.tried == nil {
		return c.halve(c.start, c.harder, target)
	}
	values, harder := c.tried, c.harder
	if c.isReversed(target) {
		values, harder = slices.Clone(values), -harder
		slices.Reverse(values)
	}
	meets := func(value int) bool { return odds.Meets(c.Chance(value), target) }
	first := 0
	if meets(values[0]) {
		beyond := c.halve(values[0], harder, target)
		if beyond.Outcome == Found {
			return beyond
		}
		if first = c.index(values, c.missing(target)); first < 0 {
			return c.nearestOf(beyond, target)
		}
	}
	i := c.index(values[first:], meets)
	if i < 0 {
		beyond := c.halve(values[len(values)-1], harder, target)
		if beyond.Outcome == Found {
			return beyond
		}
		return c.nearestOf(beyond, target)
	}
	value := c.lastBefore(values[first+i], values[first+i-1], meets)
	return Threshold{Found, value, c.Chance(value), harder}
}

// missing returns a test for the values that are allowed, but fall short of a target.
func (c *Curve) missing(target float64) func(value int) bool {
	return func(value int) bool {
		chance := c.Chance(value)
		return chance != odds.Forbidden && !odds.Meets(chance, target)
	}
}

// isReversed reports whether the end that is usually the hard one meets the target, and is better than the
// other: as a high DC is, where the dice must roll under it.
func (c *Curve) isReversed(target float64) bool {
	allowed := func(value int) bool { return c.Chance(value) != odds.Forbidden }
	i := slices.IndexFunc(c.tried, allowed)
	if i < 0 || !odds.Meets(c.Chance(c.tried[i]), target) {
		return false
	}
	for _, value := range slices.Backward(c.tried) {
		if allowed(value) {
			other := c.Chance(value)
			return !odds.Meets(other, target) || other < c.Chance(c.tried[i])-odds.Rounding
		}
	}
	return false
}

// index is slices.IndexFunc for a test that asks about chances.
func (c *Curve) index(values []int, holds func(value int) bool) int {
	const ahead = 64
	for i, value := range values {
		if i%ahead == 0 && c.source.LooksAhead() {
			c.expect(values[i:min(i+ahead, len(values))])
		}
		if holds(value) {
			return i
		}
	}
	return -1
}

// nearestOf moves a search that found nothing to a value that was tried, if that comes nearer to the target.
func (c *Curve) nearestOf(t Threshold, target float64) Threshold {
	for _, value := range c.tried {
		if chance := c.Chance(value); gap(chance, target) < gap(t.Chance, target) {
			t.Value, t.Chance = value, chance
		}
	}
	if t.Chance != odds.Forbidden && !odds.Meets(t.Chance, target) {
		t.Outcome = NoneMeets
	}
	return t
}

func gap(chance, target float64) float64 {
	if chance == odds.Forbidden {
		return math.Inf(1)
	}
	return math.Abs(chance - target)
}

// Lapse returns the first value, on the easy side of one that was found, at which the target is missed again.
// It looks only where the easiest values miss it too.
func (c *Curve) Lapse(found Threshold, target float64) (value int, lapses bool) {
	easier := slices.DeleteFunc(slices.Clone(c.tried), func(value int) bool { return (value-found.Value)*int(found.Harder) >= 0 })
	if found.Harder != c.harder {
		slices.Reverse(easier)
	}
	misses := c.missing(target)
	if c.Sampled || len(easier) == 0 || !misses(easier[len(easier)-1]) {
		return 0, false
	}
	i := c.index(easier, misses)
	return easier[max(i, 0)], i >= 0
}

// Nearest returns the value whose chance is nearest to target. Of several, it is the one nearest to kept.
// It reports false where the rules allow no value.
func (c *Curve) Nearest(target float64, kept int) (value int, allowed bool) {
	gapAt := func(value int) float64 { return gap(c.Chance(value), target) }
	slack := odds.Rounding
	if target == 0 || target == 1 {
		slack = 0
	}
	if gapAt(kept) <= slack {
		return kept, true
	}
	hardest := c.Hardest(target)
	if hardest.Outcome == NoneAllowed {
		return hardest.Value, false
	}
	candidates := append([]int{hardest.Value, bounded(hardest.Harder.From(hardest.Value, 1)), kept}, c.tried...)
	if c.source.LooksAhead() {
		c.expect(candidates)
	}
	least := math.Inf(1)
	for _, value := range candidates {
		least = min(least, gapAt(value))
	}
	// A certainty is matched by a certainty if there is one, and otherwise by whatever rounds to it.
	if least > 0 || slack > 0 {
		least += odds.Rounding
	}
	candidates = slices.DeleteFunc(candidates, func(value int) bool { return gapAt(value) > least })
	if len(candidates) == 0 { // the search was called off
		return kept, false
	}
	best := slices.MinFunc(candidates, func(a, b int) int { return max(a-kept, kept-a) - max(b-kept, kept-b) })
	way := Up
	if kept < best {
		way = Down
	}
	best, _ = c.last(best, way, func(value int) bool { return (kept-value)*int(way) > 0 && gapAt(value) <= least })
	return best, true
}

// Between returns where the chance would be just the target, if it went in a straight line from each
// value to the next. There is no such point where the chance stays at the target, or never crosses it.
func (c *Curve) Between(target float64) (value float64, ok bool) {
	found := c.Hardest(target)
	if found.Outcome != Found {
		return 0, false
	}
	short, ample := c.Chance(found.Harder.From(found.Value, 1)), c.Chance(found.Harder.From(found.Value, -1))
	switch {
	case short == odds.Forbidden || odds.Meets(target, ample):
		return 0, false
	case odds.Meets(target, found.Chance):
		return float64(found.Value), true
	}
	return float64(found.Value) + float64(found.Harder)*(found.Chance-target)/(found.Chance-short), true
}

// Around lists values on both sides of one, in steps that suit the spread of the dice.
func (c *Curve) Around(centre, each int) (values []int) {
	// Where the chance falls in fine steps, one of these is worth about as much as a face of a d20.
	const stepWorth, steepEnough = 0.05, 0.05
	chance, step := c.Chance(centre), 1
	if fall := math.Abs(chance - c.Chance(c.harder.From(centre, 1))); fall > odds.Rounding && min(chance, 1-chance) >= steepEnough {
		step = max(1, int(stepWorth/fall))
	}
	for i := -each; i <= each; i++ {
		values = append(values, bounded(centre+i*step))
	}
	return values
}
