package scenarios

import (
	"math"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

const (
	// forbidden stands for the chance of a check that may not be made.
	forbidden = -1.0
	// searchBound bounds a search: no larger number can be typed.
	searchBound = yamldoc.MaxInt
	// A search strides out by firstStride, and each time by strideGrowth times as much.
	firstStride, strideGrowth = 8, 4
)

// slope is a chance that never rises in one direction, over one unbroken run of allowed values.
type slope struct {
	chance func(value int) float64
	start  int // an allowed value
	harder int // the direction: +1 or -1
}

// survey looks ever farther from start for two chances that differ, to tell which way is harder. On a
// level slope that is the usual way. It reports whether it met any allowed value.
func survey(chance func(int) float64, start, usual int) (found slope, allowed bool) {
	found = slope{chance: chance, harder: usual}
	var first float64
	for stride := 0; stride <= strideGrowth*searchBound; stride = max(firstStride, stride*strideGrowth) {
		for _, value := range []int{bounded(start + stride), bounded(start - stride)} {
			switch c := chance(value); {
			case c == forbidden:
			case !allowed:
				found.start, first, allowed = value, c, true
			case math.Abs(c-first) > tolerance:
				if found.harder = 1; c < first != (value > found.start) {
					found.harder = -1
				}
				return found, true
			}
		}
	}
	return found, allowed
}

func bounded(value int) int { return min(max(value, -searchBound), searchBound) }

// last goes one way from a value at which holds is true, and returns the last one at which it is.
// It reports whether there is a last.
func last(from, way int, holds func(int) bool) (value int, ends bool) {
	beyond := from
	for stride := firstStride; beyond == from; stride *= strideGrowth {
		if from == way*searchBound {
			return from, false
		}
		if beyond = bounded(from + way*stride); holds(beyond) {
			from = beyond
		}
	}
	for (beyond-from)*way > 1 {
		if middle := from + (beyond-from)/2; holds(middle) {
			from = middle
		} else {
			beyond = middle
		}
	}
	return from, true
}

// hardest returns the hardest value that has at least a chance. Where all values have it, or none
// does, it reports false, and returns the value whose chance comes nearest.
func (s slope) hardest(least float64) (value int, found bool) {
	if s.chance(s.start) >= least {
		return last(s.start, s.harder, func(value int) bool { return s.chance(value) >= least })
	}
	short, ends := last(s.start, -s.harder, func(value int) bool {
		chance := s.chance(value)
		return chance != forbidden && chance < least
	})
	if !ends || s.chance(short-s.harder) == forbidden {
		return short, false
	}
	return short - s.harder, true
}

// nearest returns the value whose chance is nearest to target. Of several, it is the one nearest to kept.
func (s slope) nearest(target float64, kept int) int {
	gap := func(value int) float64 {
		if chance := s.chance(value); chance != forbidden {
			return math.Abs(chance - target)
		}
		return math.Inf(1)
	}
	if gap(kept) <= tolerance {
		return kept
	}
	best, found := s.hardest(target - tolerance)
	if found && gap(best+s.harder) < gap(best) {
		best += s.harder
	}
	least := gap(best) + tolerance
	if gap(kept) <= least {
		return kept
	}
	way := 1
	if kept < best {
		way = -1
	}
	best, _ = last(best, way, func(value int) bool { return (kept-value)*way > 0 && gap(value) <= least })
	return best
}
