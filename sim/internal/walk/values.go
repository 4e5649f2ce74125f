package walk

import "slices"

// group is trials that have the same value.
type group struct {
	value  float64
	trials int64
}

// values is those of one tally, for the trials at a place. They are listed as they come, and counted
// once they lie close enough together.
type values struct {
	low    float64
	counts []int32 // of the values from low on
	groups []group // the others
	// The groups are gathered once they are this many. Their capacity will not do for that:
	// it depends on earlier blocks, and gathering changes the order of the trials.
	limit int
}

// countsPerGroup is how many counts are worth clearing and looking through, to be rid of a group.
const countsPerGroup = 16

// count adds some trials, if their value has a count.
func (v *values) count(value float64, trials int64) bool {
	at := value - v.low
	counted := at >= 0 && at < float64(len(v.counts))
	if counted {
		v.counts[int(at)] += int32(trials)
	}
	return counted
}

// gather counts the groups, or else joins some of them. It takes what memory it needs from spare.
func (v *values) gather(spare *spares[int32]) {
	low, high := boundsOf(v.groups)
	had := len(v.counts)
	if had > 0 {
		low, high = min(low, v.low), max(high, v.low+float64(had-1))
	}
	if !(high-low < float64(had+countsPerGroup*len(v.groups))) { // as with infinities
		v.groups = mergedIfFew(v.groups)
		return
	}
	size, under := int(high-low)+1, 0
	if had == 0 {
		v.counts = spare.take()
	} else {
		under = int(v.low - low)
	}
	counts := withRoom(v.counts, size)[:size]
	if under > 0 {
		copy(counts[under:], counts[:had])
	}
	clear(counts[:under])
	clear(counts[under+had:])
	for _, g := range v.groups {
		counts[int(g.value-low)] += int32(g.trials)
	}
	v.low, v.counts, v.groups = low, counts, v.groups[:0]
}

// list returns all the trials, in the memory of the groups.
func (v *values) list() []group {
	more := 0
	for _, trials := range v.counts {
		more += int(min(1, trials))
	}
	groups := withRoom(v.groups, len(v.groups)+more)
	for i, trials := range v.counts {
		if trials > 0 {
			groups = append(groups, group{v.low + float64(i), int64(trials)})
		}
	}
	return groups
}

func boundsOf(groups []group) (low, high float64) {
	low, high = groups[0].value, groups[0].value
	for _, g := range groups {
		if g.value < low {
			low = g.value
		} else if g.value > high {
			high = g.value
		}
	}
	return low, high
}

// mergedIfFew joins the groups of equal value in place, unless it finds more than a few values.
func mergedIfFew(groups []group) []group {
	const few = 16
	kept := groups[:0]
	for at, g := range groups {
		switch i := slices.IndexFunc(kept, func(k group) bool { return k.value == g.value }); {
		case i >= 0:
			kept[i].trials += g.trials
		case len(kept) == few:
			return append(kept, groups[at:]...)
		default:
			kept = append(kept, g)
		}
	}
	return kept
}

// spares is memory that places have given up.
type spares[T any] [][]T

func (s *spares[T]) put(memory []T) {
	if memory != nil {
		*s = append(*s, memory[:0])
	}
}

// take returns an empty slice, with room if there is any.
func (s *spares[T]) take() (memory []T) {
	if last := len(*s) - 1; last >= 0 {
		memory, *s = (*s)[last], (*s)[:last]
	}
	return memory
}

// withRoom returns a slice that can grow to a length. It doubles, as append soon stops doing.
func withRoom[T any](s []T, length int) []T {
	if length <= cap(s) {
		return s
	}
	return append(make([]T, 0, max(length, 2*cap(s))), s...)
}
