package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// When neither the method nor the trials are chosen, the exact engine takes over questions in which any
// ending has under rareHits hits or misses, and the costliest of a study that would draw over studyDice dice.
const (
	rareHits  = 100
	studyDice = 1e10
)

// A question is too long to simulate if its trials together would draw over jobDice dice. But a trial of
// up to shortTrial dice may be run any number of times, and one of over longTrial dice not at all.
const (
	jobDice    = 1e12
	shortTrial = 1e3
	longTrial  = 1e7
)

// Trials that nobody has asked for may take defaultEffort for one question, which is some ten seconds of a core.
const defaultEffort = 1e11

// engines are the two ways to answer cells.
type engines struct {
	solve   func(ctx context.Context, c *cell) error
	jobsFor func(ctx context.Context, cells []*cell) ([]*job, error)
	// confirm adds the exact answers to those of jobs that have been rolled, wherever that is cheap.
	confirm func(ctx context.Context, jobs []*job) error
}

// settle answers each cell by the engine that suits it, and returns how many trials were rolled.
// It decides from counted work alone, so the choice is the same on every machine.
func (s *study) settle(ctx context.Context, cells []*cell, e engines) (rolled int64, err error) {
	if s.opts.Method == odds.Exact {
		if err := s.solve(ctx, cells, e, s.opts.Progress); err != nil {
			return 0, err
		}
	}
	jobs, err := e.jobsFor(ctx, unsolved(cells))
	if err != nil {
		return 0, err
	}
	if s.opts.Method == odds.Auto {
		if err := s.solve(ctx, s.costliest(jobs), e, nil); err != nil {
			return 0, err
		}
	}

	var left []*job
	for _, j := range jobs {
		if j.cells = unsolved(j.cells); len(j.cells) == 0 {
			continue
		}
		if j.tooLong() || j.tooSlow() && !s.opts.asksForTrials() {
			return 0, j.blame(j.refusal(s.opts.Method))
		}
		left = append(left, j)
	}
	if rolled, err = runJobs(ctx, left, s.opts); err != nil || !s.opts.automatic() {
		return rolled, err
	}
	if err := e.confirm(ctx, left); err != nil {
		return rolled, err
	}
	return rolled, s.solve(ctx, only(cells, (*cell).needsExact), e, nil)
}

func only(cells []*cell, keep func(*cell) bool) []*cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c *cell) bool { return !keep(c) })
}

func unsolved(cells []*cell) []*cell { return only(cells, func(c *cell) bool { return !c.solved }) }

// solve answers cells by the exact engine, and leaves as they are those that cost it too much.
func (s *study) solve(ctx context.Context, cells []*cell, e engines, report func(share float64)) error {
	progress := meter{report: report, total: float64(len(cells))}
	return Each(ctx, s.opts.Threads, len(cells), func(i int) error {
		defer progress.advance(1)
		err := e.solve(ctx, cells[i])
		if cells[i].solved = err == nil; errors.Is(err, exact.ErrTooCostly) {
			return nil
		}
		return cells[i].blame(err)
	})
}

// isRare reports whether a simulated chance rests on too few hits or misses.
func isRare(chance odds.Estimate, hits, trials int64) bool {
	return !chance.Certain && min(hits, trials-hits) < rareHits
}

// isRareMean reports whether a simulated mean is as unsure as a chance that rests on too few hits.
func isRareMean(mean odds.Estimate) bool {
	standardError := (mean.High - mean.Low) / errorsAcross
	return standardError*math.Sqrt(rareHits) >= math.Abs(mean.Value)
}

// needsExact reports whether the trials of a cell say too little about one of its chances or means.
func (c *cell) needsExact() bool {
	if c.rare || c.answer == nil || c.answer.Method == odds.Exact {
		return c.rare
	}
	return slices.ContainsFunc(c.answer.Tallies, func(t odds.Tally) bool { return isRareMean(t.Mean) })
}

// costliest returns the cells that should not be simulated if the exact engine can answer them.
func (s *study) costliest(jobs []*job) (cells []*cell) {
	total := 0.0
	for _, j := range slices.SortedStableFunc(slices.Values(jobs), func(a, b *job) int { return cmp.Compare(a.cost(), b.cost()) }) {
		if total += j.cost(); j.tooLong() || s.opts.automatic() && (total > studyDice || j.tooSlow()) {
			cells = append(cells, j.cells...)
		}
	}
	return cells
}

func (j *job) tooLong() bool { return j.dice > longTrial || j.dice > shortTrial && j.cost() > jobDice }

func (j *job) tooSlow() bool { return j.effort*float64(j.trials) > defaultEffort }

// roughly keeps two digits of a number.
func roughly(n float64) float64 {
	unit := math.Pow10(int(math.Log10(n)) - 1)
	return math.Round(n/unit) * unit
}

// refusal says why a job is too long to simulate, and what to do about it.
func (j *job) refusal(method odds.Method) error {
	cause, remedy := "a trial takes too many rolls to count", words.Plain("lower the DC, the goal or the number of dice")
	if !math.IsInf(j.dice, 1) {
		cause = fmt.Sprintf("a trial draws about %.6g dice", roughly(j.dice))
	}
	trials, methodExact := words.Key("trials"), words.Key("method").With(string(odds.Exact))
	if quick := math.Pow10(int(math.Log10(defaultEffort / j.effort))); j.dice <= longTrial && quick >= 1 {
		fewer := words.Say("lower %s to %.0f", trials, quick)
		if method == odds.Exact {
			fewer = words.Say("give %s in place of %s", trials.With(fmt.Sprintf("%.0f", quick)), methodExact)
		}
		remedy = words.Say("%s, or %s", fewer, remedy)
	}
	if method == odds.Sim {
		return words.Errorf("too long to simulate, as %s: use %s, or %s", cause, methodExact, remedy)
	}
	return words.Errorf("too much work for the exact engine, and too long to simulate, as %s: %s", cause, remedy)
}
