package walk

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/oddsmith/oddsmith/sim/column"
	"github.com/oddsmith/oddsmith/sim/throw"
)

// Walker runs trials of a plan, and adds up how they end. It serves one goroutine.
type Walker struct {
	plan    *Plan
	seed    uint64
	shoes   []shoe   // one for each step
	cohorts []Cohort // one for each place
	waiting []uint64 // a bit for each place that has trials
	rosters *rosters // nil unless single trials are followed

	rolls, maxRolls int64

	// The cohort that is rolling: its tallies, its moves, and how many trials make each.
	tallies []Moments
	moves   []move
	counts  []int64

	codes []int
	bins  []int64
	adds  []float64
}

// shoe deals out the rolls of one step, each to one trial.
type shoe struct {
	roller  *throw.Roller
	columns []column.Column
	left    int
	rolls   int64
}

// hand is some rows of a shoe's columns. The first column holds the codes.
type hand struct {
	columns  []column.Column
	from, to int
}

func (s *shoe) deal(ctx context.Context, most int64) (h hand, err error) {
	if s.left == 0 {
		if s.columns, err = s.roller.Next(ctx); err != nil {
			return h, err
		}
		s.left = throw.Rows
	}
	from, rows := throw.Rows-s.left, int(min(most, int64(s.left)))
	s.left -= rows
	return hand{s.columns, from, from + rows}, nil
}

// NewWalker returns a walker that has run no trials.
func (p *Plan) NewWalker(seed uint64) *Walker {
	places, tallies := p.endless()+1, len(p.drift)
	w := &Walker{
		plan: p, seed: seed, maxRolls: math.MaxInt64,
		cohorts: make([]Cohort, places), waiting: make([]uint64, places/64+1), tallies: make([]Moments, tallies),
	}
	moments := make([]Moments, places*tallies)
	for i := range w.cohorts {
		w.cohorts[i].Tallies = moments[i*tallies:][:tallies]
	}
	for _, s := range p.steps {
		w.shoes = append(w.shoes, shoe{roller: throw.NewRoller(s.throw)})
	}
	return w
}

// Stopped returns the trials that came to each ending, and last those that can never end.
func (w *Walker) Stopped() []Cohort {
	stopped := slices.Clone(w.cohorts[len(w.plan.sites):])
	for i := range stopped {
		stopped[i].Tallies = slices.Clone(stopped[i].Tallies)
	}
	return stopped
}

// Walk runs a block of trials, each to its end. If sample is not nil, it also follows them one by one and
// adds them to it, which is slower but changes no roll. After an error the walker is of no further use.
func (w *Walker) Walk(ctx context.Context, block int64, trials int, sample *Sample) error {
	for i := range w.shoes {
		w.shoes[i].roller.Start(w.seed, block, i)
		w.shoes[i].left = 0
	}
	if w.rosters = nil; sample != nil {
		w.rosters = newRosters(w.plan, trials)
	}
	clear(w.tallies)
	w.make(w.plan.entries[0], int64(trials))
	for at := w.firstWaiting(0, len(w.plan.sites)); at >= 0; at = w.nextAfter(at) {
		if err := w.roll(ctx, at); err != nil {
			return err
		}
	}
	if sample != nil {
		sample.Trials += int64(trials)
		w.rosters.report(w.plan, sample)
	}
	return nil
}

// nextAfter picks the site to roll next, or -1. It goes round a loop until that is empty, so that the
// trials which leave it go on in one cohort.
func (w *Walker) nextAfter(at int) int {
	site, all := &w.plan.sites[at], len(w.plan.sites)
	next := w.firstWaiting(at+1, min(site.end, all))
	if next < 0 {
		next = w.firstWaiting(site.first, all)
	}
	if next < 0 {
		next = w.firstWaiting(0, all)
	}
	return next
}

func (w *Walker) firstWaiting(from, end int) int {
	for at := from; at < end; at = at | 63 + 1 {
		if rest := w.waiting[at/64] >> (at % 64); rest != 0 {
			if at += bits.TrailingZeros64(rest); at < end {
				return at
			}
			break
		}
	}
	return -1
}

// make moves some trials of the rolling cohort.
func (w *Walker) make(m move, trials int64) {
	w.cohorts[m.to].Join(trials, w.tallies, m.add)
	w.waiting[m.to/64] |= 1 << (m.to % 64)
}

// roll has each trial at a site roll once, and move on.
func (w *Walker) roll(ctx context.Context, at int) error {
	cohort, f := &w.cohorts[at], w.plan.forkAt(at)
	trials, shoe := cohort.Trials, &w.shoes[f.step]
	copy(w.tallies, cohort.Tallies)
	cohort.Trials = 0
	w.waiting[at/64] &^= 1 << (at % 64)
	shoe.rolls += trials
	if w.rolls += trials; w.rolls > w.maxRolls {
		return errTooLong
	}

	w.moves, w.adds = slices.Clip(f.moves), w.adds[:0]
	w.counts = append(w.counts[:0], make([]int64, len(f.moves))...)
	for trials > 0 {
		h, err := shoe.deal(ctx, trials)
		if err != nil {
			return err
		}
		if w.count(f, h); w.counts[unrouted] > 0 || w.rosters != nil {
			if err := w.route(at, f, h); err != nil {
				return err
			}
		}
		trials -= int64(h.to - h.from)
	}
	for route, count := range w.counts {
		if count > 0 {
			w.make(w.moves[route], count)
		}
	}
	if w.rosters != nil {
		w.rosters.follow(at, w.moves, w.counts)
	}
	return nil
}

// count adds a hand to the counts of the moves, in whichever way is the fastest for its size.
func (w *Walker) count(f *fork, h hand) {
	const (
		passStart   = 16 // what it costs to start a pass of the counting kernel, in rows looked up
		passSpeedup = 12 // how much faster it then is
	)
	codes, rows := h.columns[0], h.to-h.from
	low, high := codes.Bounds()
	switch {
	case len(f.cuts)*(passStart+rows/passSpeedup) <= passStart+rows:
		route := f.routes[0]
		for _, cut := range f.cuts {
			above := codes.CountAtLeast(cut, h.from, h.to)
			w.counts[route] += int64(rows - above)
			route, rows = f.routes[cut], above
		}
		w.counts[route] += int64(rows)
	case high-low < rows:
		w.bins = append(w.bins[:0], make([]int64, high-low+1)...)
		codes.Tally(w.bins, h.from, h.to)
		for i, count := range w.bins {
			if count > 0 {
				w.counts[f.routes[low+i]] += count
			}
		}
	default:
		for _, code := range w.codesOf(h) {
			w.counts[f.routes[code]]++
		}
	}
}

func (w *Walker) codesOf(h hand) []int {
	w.codes = slices.Grow(w.codes[:0], h.to-h.from)[:h.to-h.from]
	h.columns[0].Ints(w.codes, h.from)
	return w.codes
}

// route goes through a hand roll by roll. It gives each unrouted roll a move of its own, and tells the
// rosters which trial goes where.
func (w *Walker) route(at int, f *fork, h hand) error {
	var r *reader
	if w.counts[unrouted] > 0 {
		r, w.counts[unrouted] = w.plan.readerAt(at), 0
	}
	for i, code := range w.codesOf(h) {
		route := int32(f.routes[code])
		if route == unrouted {
			r.step.decode(code, r.features)
			for feature, values := range h.columns[1:] {
				values.Ints(r.features[feature:feature+1], h.from+i)
			}
			if err := r.read(); err != nil {
				return err
			}
			route, w.adds = int32(len(w.moves)), append(w.adds, r.move.add...)
			w.moves = append(w.moves, move{r.move.to, w.adds[len(w.adds)-len(r.move.add):]})
			w.counts = append(w.counts, 1)
		}
		if w.rosters != nil {
			w.rosters.routes = append(w.rosters.routes, route)
		}
	}
	return nil
}

var errTooLong = errors.New("the trials run too long")

// Visits estimates how often a trial takes each step, from a few trials of a fixed seed.
// The visits are infinite if those run for too long to wait.
func (p *Plan) Visits(ctx context.Context) ([]float64, error) {
	const trials, maxRolls = 64, 5_000_000
	w := p.NewWalker(0)
	w.maxRolls = maxRolls
	err := w.Walk(ctx, -1, trials, nil)
	if errors.Is(err, errTooLong) {
		return slices.Repeat([]float64{math.Inf(1)}, len(w.shoes)), nil
	}
	visits := make([]float64, len(w.shoes))
	for i, s := range w.shoes {
		visits[i] = float64(s.rolls) / trials
	}
	return visits, err
}
