package walk

import "slices"

// tallyFollower follows the values of one tally through a block, where a cohort knows only their moments.
// It watches the rolls that the cohorts are dealt, and changes none.
type tallyFollower struct {
	tally   int
	places  [][]group // the trials at each place
	rolling []group   // those of the rolling cohort
	leaving []group   // the end of rolling, which has yet to be dealt a roll
	waiting []int64   // by move, the trials of the first of those that have been dealt theirs
	spare   [][]group // memory for places that have none

	counts []int64
}

// group is trials that have the same value.
type group struct {
	value  float64
	trials int64
}

func newTallyFollowers(p *Plan, trials int64) []tallyFollower {
	tallyFollowers, start := make([]tallyFollower, len(p.drift)), p.entries[0]
	for tally := range tallyFollowers {
		tallyFollowers[tally] = tallyFollower{tally: tally, places: make([][]group, p.endless()+1)}
		tallyFollowers[tally].places[start.to] = []group{{start.add[tally], trials}}
	}
	return tallyFollowers
}

// leave lines up the trials at a site for their rolls.
func (r *tallyFollower) leave(at int) {
	r.spare = append(r.spare, r.rolling[:0])
	r.rolling, r.places[at] = r.merged(r.places[at]), nil
	r.leaving = r.rolling
}

// send moves some trials that have a value.
func (r *tallyFollower) send(m *move, value float64, trials int64) {
	groups := &r.places[m.to]
	if len(*groups) == cap(*groups) {
		*groups = r.withRoom(*groups)
	}
	*groups = append(*groups, group{value + m.add[r.tally], trials})
}

// withRoom makes room for more groups. Merging them first keeps a place's memory near the number of its values.
func (r *tallyFollower) withRoom(groups []group) []group {
	if last := len(r.spare) - 1; groups == nil && last >= 0 {
		groups, r.spare = r.spare[last], r.spare[:last]
	}
	groups = r.merged(groups)
	return slices.Grow(groups, 3*len(groups))
}

// fragmented reports whether the groups of the rolling cohort are too small to be worth counting.
func (r *tallyFollower) fragmented(f *fork, trials int64) bool {
	return int64(len(r.leaving)*(8+len(f.moves)/2)) > trials
}

// follow takes the next trials in line, which are of one group, given how many of them make each move.
// They wait for the rest of the group, so that the order in which they go on does not depend on how they were counted.
func (r *tallyFollower) follow(moves []move, counts []int64) {
	if len(r.waiting) == 0 {
		r.waiting = zeroed(r.waiting, len(counts))
	}
	next := &r.leaving[0]
	for route, trials := range counts {
		r.waiting[route] += trials
		next.trials -= trials
	}
	if next.trials == 0 {
		r.sendWaiting(moves)
		r.leaving = r.leaving[1:]
	}
}

func (r *tallyFollower) sendWaiting(moves []move) {
	for route, trials := range r.waiting {
		if trials > 0 {
			r.send(&moves[route], r.leaving[0].value, trials)
		}
	}
	r.waiting = r.waiting[:0]
}

// followEach gives each of the next trials in line a move, and an amount besides unless there are none.
func (r *tallyFollower) followEach(moves []move, routes, amounts []int) {
	r.sendWaiting(moves)
	for from, to := 0, 0; from < len(routes); from = to {
		next := &r.leaving[0]
		to = min(from+int(next.trials), len(routes))
		switch {
		case len(amounts) > 0:
			for i := from; i < to; i++ {
				r.send(&moves[routes[i]], next.value+float64(amounts[i]), 1)
			}
		case to-from > len(moves):
			r.waiting = zeroed(r.waiting, len(moves))
			for _, route := range routes[from:to] {
				r.waiting[route]++
			}
			r.sendWaiting(moves)
		default:
			for _, route := range routes[from:to] {
				r.send(&moves[route], next.value, 1)
			}
		}
		if next.trials -= int64(to - from); next.trials == 0 {
			r.leaving = r.leaving[1:]
		}
	}
}

// merged joins, in place, the groups of equal value. Where they lie too far apart to sort by counting, it may leave some.
func (r *tallyFollower) merged(groups []group) []group {
	if len(groups) < 2 {
		return groups
	}
	low, high := groups[0].value, groups[0].value
	for _, g := range groups {
		if g.value < low {
			low = g.value
		} else if g.value > high {
			high = g.value
		}
	}
	if !(high-low < float64(16*len(groups))) {
		return mergedIfFew(groups)
	}
	r.counts = zeroed(r.counts, int(high-low)+1)
	for _, g := range groups {
		r.counts[int(g.value-low)] += g.trials
	}
	groups = groups[:0]
	for i, trials := range r.counts {
		if trials > 0 {
			groups = append(groups, group{low + float64(i), trials})
		}
	}
	return groups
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
