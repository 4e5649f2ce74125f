package walk

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// Walker runs trials of a plan, and adds up how they end. It serves one goroutine.
type Walker struct {
	plan           *Plan
	shared         *Shared
	buffers        []rollBuffer    // one for each step
	cohorts        []Cohort        // one for each place
	waiting        []uint64        // a bit for each place that has trials
	tallyFollowers []tallyFollower // one for each tally, while a sample is taken

	// MaxTurns, if not 0, bounds how often cohorts roll in one block, which is about the length of its longest trials together.
	MaxTurns        int64
	rolls, maxRolls int64

	// The cohort that is rolling: its tallies, its moves, and how many trials make each.
	tallies []Moments
	moves   []move
	counts  []int64
	adds    []float64 // behind the moves of unrouted rolls
	counter counter
}

// NewWalker returns a walker that has run no trials. shared may be nil, and changes no roll.
func (p *Plan) NewWalker(seed uint64, shared *Shared) *Walker {
	places, tallies := p.endless()+1, len(p.drift)
	w := &Walker{
		plan: p, shared: shared, maxRolls: math.MaxInt64,
		cohorts: make([]Cohort, places), waiting: make([]uint64, places/64+1), tallies: make([]Moments, tallies),
	}
	moments := make([]Moments, places*tallies)
	for i := range w.cohorts {
		w.cohorts[i].Tallies = moments[i*tallies:][:tallies]
	}
	for i, s := range p.steps {
		if w.buffers = append(w.buffers, rollBuffer{roller: throw.NewRoller(s.throw), stream: stream{throw: s.key, codes: s.codes, step: i, seed: seed}}); s.wide {
			w.buffers[i].grouper = newGrouper(&s, len(p.graph.Question.Start), tallies)
		}
	}
	return w
}

// Release hands the memory of the walker's dice on to later walkers.
func (w *Walker) Release() {
	for i := range w.buffers {
		w.buffers[i].roller.Release()
	}
}

// Stopped returns the trials that came to each ending, and last those that can never end, since it was last called.
func (w *Walker) Stopped() []Cohort {
	var stopped []Cohort
	for at := len(w.plan.sites); at < len(w.cohorts); at++ {
		c := &w.cohorts[at]
		stopped = append(stopped, Cohort{c.Trials, slices.Clone(c.Tallies)})
		c.Trials = 0
	}
	return stopped
}

// Walk runs a block of trials, each to its end. If sample is not nil, it also adds the values of their
// tallies to it, which is slower but changes no roll. After an error the walker is of no further use.
func (w *Walker) Walk(ctx context.Context, block int64, trials int, sample *Sample) error {
	for i := range w.buffers {
		w.buffers[i].start(block)
	}
	if sample == nil {
		w.tallyFollowers = nil
	} else if w.tallyFollowers == nil {
		w.tallyFollowers = newTallyFollowers(w.plan)
	}
	for i := range w.tallyFollowers {
		w.tallyFollowers[i].send(&w.plan.entries[0], 0, int64(trials))
	}
	clear(w.tallies)
	w.send(w.plan.entries[0], int64(trials))
	turns := int64(0)
	for at := w.firstWaiting(0, len(w.plan.sites)); at >= 0; at = w.nextAfter(at) {
		if turns++; turns == w.MaxTurns {
			return ErrTooLong
		}
		if err := w.roll(ctx, at); err != nil {
			return err
		}
	}
	for i := range w.buffers {
		if b := &w.buffers[i]; b.record != nil {
			b.record.noteUse(b.next)
		}
	}
	if sample != nil {
		sample.note(w.plan, w.tallyFollowers, trials)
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

// send moves some trials of the rolling cohort.
func (w *Walker) send(m move, trials int64) { w.sendFrom(w.tallies, m, trials) }

func (w *Walker) sendFrom(tallies []Moments, m move, trials int64) {
	w.cohorts[m.to].Join(trials, tallies, m.add)
	w.waiting[m.to/64] |= 1 << (m.to % 64)
}

// ErrTooLong says that some trials are past the limit that a walker was given.
var ErrTooLong = errors.New("the trials run too long")

// Visits estimates how often a trial takes each step, from a few trials of a fixed seed.
// The visits are infinite if those run for too long to wait.
func (p *Plan) Visits(ctx context.Context) ([]float64, error) {
	const trials, maxRolls = 64, 5_000_000
	w := p.NewWalker(0, nil)
	defer w.Release()
	w.maxRolls = maxRolls
	err := w.Walk(ctx, -1, trials, nil)
	if errors.Is(err, ErrTooLong) {
		return slices.Repeat([]float64{math.Inf(1)}, len(w.buffers)), nil
	}
	visits := make([]float64, len(w.buffers))
	for i, s := range w.buffers {
		visits[i] = float64(s.rolls) / trials
	}
	return visits, err
}
