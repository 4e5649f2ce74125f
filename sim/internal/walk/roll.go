package walk

import (
	"context"

	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// roll has each trial at a site roll once, and move on.
func (w *Walker) roll(ctx context.Context, at int) error {
	cohort, f := &w.cohorts[at], w.plan.forkAt(at)
	trials, rollBuffer := cohort.Trials, &w.buffers[f.step]
	copy(w.tallies, cohort.Tallies)
	cohort.Trials = 0
	w.waiting[at/64] &^= 1 << (at % 64)
	rollBuffer.rolls += trials
	if w.rolls += trials; w.rolls > w.maxRolls {
		return ErrTooLong
	}

	fragmented := false
	for i := range w.tallyFollowers {
		w.tallyFollowers[i].leave(at)
		fragmented = fragmented || w.tallyFollowers[i].fragmented(f, trials)
	}

	w.counts = zeroed(w.counts, len(f.moves))
	for trials > 0 {
		rolled, err := w.rollSome(ctx, at, f, trials, fragmented)
		if err != nil {
			return err
		}
		trials -= rolled
	}
	for route, count := range w.counts {
		if count > 0 {
			w.send(f.moves[route], count)
		}
	}
	return nil
}

// rollSome rolls for the next trials of the rolling cohort, at most so many, and returns how many that was.
// Those whose rolls the fork routes are only counted, so that they can be sent on together.
func (w *Walker) rollSome(ctx context.Context, at int, f *fork, most int64, fragmented bool) (rolled int64, err error) {
	rollBuffer := &w.buffers[f.step]
	grouped := rollBuffer.grouper != nil && f.routesNone()
	oneByOne := fragmented || grouped || int64(len(f.moves)) > min(most, throw.Rows)
	if !oneByOne {
		for i := range w.tallyFollowers {
			most = min(most, w.tallyFollowers[i].leaving[0].trials)
		}
		if rolled, err = rollBuffer.countWhole(ctx, &w.counter, f, most, w.shared); err != nil {
			return 0, err
		}
	}
	if rolled == 0 {
		h, err := rollBuffer.deal(ctx, most)
		if rolled = int64(h.rows()); err != nil {
			return 0, err
		}
		if grouped {
			if sent, err := w.sendWide(at, rollBuffer.grouper, h); sent || err != nil {
				return rolled, err
			}
		}
		if !oneByOne {
			w.counter.count(f, h)
		}
		if oneByOne || w.counter.counts[unrouted] > 0 {
			return rolled, w.routeEach(at, f, h)
		}
	}
	for route, count := range w.counter.counts {
		w.counts[route] += count
	}
	for i := range w.tallyFollowers {
		w.tallyFollowers[i].follow(f.moves, w.counter.counts)
	}
	return rolled, nil
}

// routeEach takes the rolls of a batch one by one. It reads the cases for those that are unrouted, and sends
// each of them on by a move of its own.
func (w *Walker) routeEach(at int, f *fork, h batch) error {
	var r *reader
	moves, routes := f.moves, w.counter.codesOf(h)
	for i, code := range routes {
		if routes[i] = f.routeOf(code); routes[i] != unrouted {
			w.counts[routes[i]]++
			continue
		}
		if r == nil {
			r, w.moves, w.adds = w.plan.readerAt(at), append(w.moves[:0], f.moves...), w.adds[:0]
		}
		if !r.step.open {
			r.step.decode(code, r.features)
		}
		for feature, values := range h.columns[1:] {
			values.Ints(r.features[feature:feature+1], h.from+i)
		}
		if err := r.read(); err != nil {
			return err
		}
		routes[i], w.adds = len(w.moves), append(w.adds, r.move.add...)
		w.moves = append(w.moves, move{r.move.to, w.adds[len(w.adds)-len(r.move.add):]})
		moves = w.moves
		w.send(r.move, 1)
	}
	for i := range w.tallyFollowers {
		w.tallyFollowers[i].followEach(moves, routes, nil)
	}
	return nil
}
