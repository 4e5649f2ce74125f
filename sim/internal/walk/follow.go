package walk

// tallyFollower follows the values of one tally through a block, where a cohort knows only their moments.
// It watches the rolls that the cohorts are dealt, and changes none.
type tallyFollower struct {
	tally   int
	places  []values
	rolling []group // the trials of the rolling cohort
	leaving []group // the end of rolling, which has yet to be dealt a roll
	waiting []int64 // by move, the trials of the first of those that have been dealt theirs

	spareGroups spares[group]
	spareCounts spares[int32]
}

func newTallyFollowers(p *Plan) []tallyFollower {
	tallyFollowers := make([]tallyFollower, len(p.drift))
	for tally := range tallyFollowers {
		tallyFollowers[tally] = tallyFollower{tally: tally, places: make([]values, p.endless()+1)}
	}
	return tallyFollowers
}

// leave lines up the trials at a place, and empties it. They are good until the next call.
func (r *tallyFollower) leave(at int) {
	v := &r.places[at]
	if len(v.groups) > 1 || len(v.groups) == 1 && v.counts != nil {
		v.gather(&r.spareCounts)
	}
	r.spareGroups.put(r.rolling)
	r.rolling = v.list()
	r.spareCounts.put(v.counts)
	r.leaving, *v = r.rolling, values{}
}

// send moves some trials that have a value.
func (r *tallyFollower) send(m *move, value float64, trials int64) {
	if v, value := &r.places[m.to], value+m.add[r.tally]; !v.count(value, trials) {
		r.enlist(v, group{value, trials})
	}
}

// enlist adds a group whose value has no count.
func (r *tallyFollower) enlist(v *values, g group) {
	const fewest = 8
	if v.groups == nil {
		v.groups, v.limit = r.spareGroups.take(), fewest
	}
	if v.groups = append(v.groups, g); len(v.groups) == v.limit {
		v.gather(&r.spareCounts)
		v.limit = max(fewest, 4*len(v.groups), len(v.counts)/countsPerGroup)
		v.groups = withRoom(v.groups, v.limit)
	}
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
		if amounts == nil && to-from > len(moves) {
			r.waiting = zeroed(r.waiting, len(moves))
			for _, route := range routes[from:to] {
				r.waiting[route]++
			}
			r.sendWaiting(moves)
		} else {
			for i := from; i < to; i++ {
				m := &moves[routes[i]]
				v, value := &r.places[m.to], next.value+m.add[r.tally]
				if amounts != nil {
					value += float64(amounts[i])
				}
				if !v.count(value, 1) { // as in send, which is too long to be inlined
					r.enlist(v, group{value, 1})
				}
			}
		}
		if next.trials -= int64(to - from); next.trials == 0 {
			r.leaving = r.leaving[1:]
		}
	}
}
