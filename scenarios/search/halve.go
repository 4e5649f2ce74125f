package search

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// bound ends a search: no larger number can be typed.
const bound = yamldoc.MaxInt

func bounded(value int) int { return min(max(value, -bound), bound) }

// halve finds the hardest value that meets a target, on a stretch where the chance moves only one way.
func (c *Curve) halve(from int, harder Way, target float64) Threshold {
	t := Threshold{Harder: harder}
	meets := func(value int) bool { return odds.Meets(c.Chance(value), target) }
	if meets(from) {
		var ends bool
		if t.Value, ends = c.last(from, harder, meets); !ends {
			t.Outcome = AllMeet
		}
		t.Chance = c.Chance(t.Value)
		return t
	}
	// Far out, the numbers may grow too large for the rules, as a pool does past the limit on dice.
	allowedSoFar := c.Chance(from) != odds.Forbidden
	short, ends := c.last(from, -harder, func(value int) bool {
		chance := c.Chance(value)
		return !odds.Meets(chance, target) && (chance != odds.Forbidden || !allowedSoFar)
	})
	switch next := harder.From(short, -1); {
	case ends && meets(next):
		t.Value = next
	case c.Chance(short) == odds.Forbidden:
		t.Outcome, t.Value = NoneAllowed, from
	default:
		t.Outcome, t.Value = NoneMeets, short
	}
	t.Chance = c.Chance(t.Value)
	return t
}

// last goes one way from a value at which holds is true, and returns the last one at which it is.
// It reports whether there is a last.
func (c *Curve) last(from int, way Way, holds func(value int) bool) (value int, ends bool) {
	farther := appendStrides(make([]int, 0, 16), from, way)
	end := c.index(farther, func(value int) bool { return !holds(value) })
	if end < 0 {
		return way.From(0, bound), false
	}
	if end > 0 {
		from = farther[end-1]
	}
	return c.lastBefore(from, farther[end], holds), true
}

// lastBefore halves the range from a value at which holds is true to one at which it is not, and
// returns the last value at which it is.
func (c *Curve) lastBefore(from, beyond int, holds func(value int) bool) int {
	const halvingsAhead = 8
	for i := 0; max(beyond-from, from-beyond) > 1; i++ {
		if i%halvingsAhead == 0 && c.source.LooksAhead() {
			c.expect(middles(from, beyond, halvingsAhead))
		}
		if middle := from + (beyond-from)/2; holds(middle) {
			from = middle
		} else {
			beyond = middle
		}
	}
	return from
}

// appendStrides adds values ever farther one way, up to the bound.
func appendStrides(values []int, from int, way Way) []int {
	const first, growth = 8, 4
	for stride := first; stride/growth <= 2*bound; stride *= growth {
		values = append(values, bounded(way.From(from, stride)))
	}
	return values
}

// middles lists the values that some halvings of a range may ask about.
func middles(from, to, halvings int) []int {
	middle := from + (to-from)/2
	if halvings == 0 || middle == from {
		return nil
	}
	return slices.Concat([]int{middle}, middles(from, middle, halvings-1), middles(middle, to, halvings-1))
}
