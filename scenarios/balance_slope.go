package scenarios

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

const (
	// forbidden stands for the chance of a check that may not be made.
	forbidden = -1.0
	// searchBound bounds a search: no larger number can be typed.
	searchBound = yamldoc.MaxInt
	// A search strides out by firstStride, and each time by strideGrowth times as much.
	firstStride, strideGrowth = 8, 4
	foreseenHalvings          = 8
)

// slope is a chance that never rises in one direction, over one unbroken run of allowed values.
type slope struct {
	chance  func(value int) float64
	foresee func(values func() []int) // is told which values may be asked about next
	start   int                       // an allowed value
	harder  int                       // the direction: +1 or -1
}

// survey looks ever farther from the start for two chances that differ, to tell which way is harder. A
// level slope keeps the direction that it has. It reports whether it met any allowed value.
func (s *slope) survey() (allowed bool) {
	up, down := strides(s.start, 1), strides(s.start, -1)
	around := append(make([]int, 0, 1+len(up)+len(down)), s.start)
	for i := range up {
		around = append(around, up[i], down[i])
	}
	var first float64
	for i, value := range around {
		if i == 1 {
			s.foresee(func() []int { return around })
		}
		switch chance := s.chance(value); {
		case chance == forbidden:
		case !allowed:
			s.start, first, allowed = value, chance, true
		case math.Abs(chance-first) > tolerance:
			s.harder = 1
			if falls, above := chance < first, value > s.start; falls != above {
				s.harder = -1
			}
			return true
		}
	}
	return allowed
}

func bounded(value int) int { return min(max(value, -searchBound), searchBound) }

// strides lists values ever farther one way, up to the bound.
func strides(from, way int) []int {
	values := make([]int, 0, 16)
	for stride := firstStride; stride/strideGrowth <= 2*searchBound; stride *= strideGrowth {
		values = append(values, bounded(from+way*stride))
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

// last goes one way from a value at which holds is true, and returns the last one at which it is.
// It reports whether there is a last.
func (s slope) last(from, way int, holds func(int) bool) (value int, ends bool) {
	farther := strides(from, way)
	s.foresee(func() []int { return farther })
	end := slices.IndexFunc(farther, func(value int) bool { return !holds(value) })
	if end < 0 {
		return way * searchBound, false
	} else if end > 0 {
		from = farther[end-1]
	}
	for i, beyond := 0, farther[end]; (beyond-from)*way > 1; i++ {
		if i%foreseenHalvings == 0 {
			s.foresee(func() []int { return middles(from, beyond, foreseenHalvings) })
		}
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
		return s.last(s.start, s.harder, func(value int) bool { return s.chance(value) >= least })
	}
	short, ends := s.last(s.start, -s.harder, func(value int) bool {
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
	best, _ = s.last(best, way, func(value int) bool { return (kept-value)*way > 0 && gap(value) <= least })
	return best
}
