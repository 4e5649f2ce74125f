package grid

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// TookBoth is the Took of a procedure that is best played by taking 10 at some steps and rolling at others.
const TookBoth plan.Take = study.TakeBest

// BestPlay is where to take 10 in a procedure, and what comes of it.
type BestPlay struct {
	exact.Best
	Open, Question *question.Question // with the choices still to make, and with the play written in
}

// Beats reports whether the play, which may be nil, does better than an answer.
func (b *BestPlay) Beats(answer *odds.Answer) bool {
	const nearlySure = 1 - odds.Rounding // arithmetic cannot tell a higher chance from 1
	// Where the aim is a tally, the chance of success does not tell.
	return b != nil && (b.Open.Aim.Sign != 0 || !odds.Meets(answer.Chance(), min(b.Chance, nearlySure)))
}

// PlayFinder finds the best play of each procedure once. It is safe for parallel use.
type PlayFinder struct {
	solve func(*question.Question) (exact.Best, error)

	mu       sync.Mutex
	known    map[question.Ways]*BestPlay
	tooLarge bool  // some procedure was
	err      error // the first
}

// NewPlayFinder returns a finder that works until ctx is done.
func NewPlayFinder(ctx context.Context) *PlayFinder {
	solver := new(exact.Solver)
	return &PlayFinder{known: map[question.Ways]*BestPlay{}, solve: func(q *question.Question) (exact.Best, error) {
		return solver.BestPlay(ctx, q)
	}}
}

// Find returns the best play of a check, or nil where there is only one choice to make, or none.
func (f *PlayFinder) Find(rolled, taken *question.Question) *BestPlay {
	if rolled == nil || taken == nil || rolled.Single() && taken.Single() || !slices.Equal(rolled.Start, taken.Start) {
		return nil
	}
	ways := question.Ways{rolled, taken}
	f.mu.Lock()
	best, known := f.known[ways]
	f.mu.Unlock()
	if known {
		return best
	}
	open := ways.Question()
	found, err := f.solve(open)
	if err == nil {
		best = &BestPlay{found, open, open.Played(found.Play)}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if errors.Is(err, exact.ErrTooCostly) {
		f.tooLarge = true
	} else if f.err == nil {
		f.err = err
	}
	f.known[ways] = best
	return best
}

// Finish warns of the procedures that were too large, and returns the first error.
func (f *PlayFinder) Finish(caveats *Caveats) error {
	if f.tooLarge {
		caveats.Warn(words.Plain("This procedure has too many states to choose between rolling and taking 10 at each step. " +
			"The better of always rolling and always taking 10 is shown, and the best play may do better."))
	}
	return f.err
}

// take has a cell made in another way, which asks another question.
func (d *Draft) take(cell int, way plan.Take, q *question.Question) {
	terms := *d.Grid.Cells[cell].Terms
	terms.Took = way
	d.Grid.Cells[cell].Terms, d.Questions[cell] = d.terms.Share(&terms), q
}

// takeWhereBetter gives each cell the question of its best play: rolling, taking 10, or each at some steps.
func (d *Draft) takeWhereBetter(ctx context.Context, taken []*odds.Answer) (map[int]*BestPlay, error) {
	rolled, err := d.Spec.Engine.Decide(ctx, d.Questions)
	if err != nil {
		return nil, err
	}
	finder, plays := NewPlayFinder(ctx), map[int]*BestPlay{}
	var mu sync.Mutex
	err = d.Spec.Engine.Each(ctx, len(rolled), func(i int) error {
		if taken[i] == nil {
			return nil
		}
		alwaysRolled, better := d.Questions[i], rolled[i]
		if !odds.Meets(rolled[i].Chance(), taken[i].Chance()) {
			d.take(i, plan.Take10, d.Take10[i])
			better = taken[i]
		}
		if better.Sure() && d.Take10[i].Aim.Sign == 0 {
			return nil
		}
		if best := finder.Find(alwaysRolled, d.Take10[i]); best.Beats(better) {
			d.take(i, TookBoth, best.Question)
			mu.Lock()
			defer mu.Unlock()
			plays[i] = best
		}
		return nil
	})
	return plays, cmp.Or(err, finder.Finish(&d.Grid.Caveats))
}
