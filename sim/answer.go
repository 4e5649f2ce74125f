// Package sim answers questions by rolling dice, on every core.
//
// The same seed gives the same figures on any machine and any number of threads. What simulation answers
// badly, such as a very rare event or a task of a billion rolls, goes to package exact, and each answer
// says which engine gave it. [Verify] holds the two engines against each other.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// When neither the method nor the trials are chosen, the exact engine takes over questions with under
// rareHits hits or misses, and the costliest of a study that would draw over studyDice dice.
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

// Answer returns one answer for each question, and how many trials were rolled in all. Equal questions
// share one answer, and single checks with equal throws share their trials. An error about one question
// is a [*QuestionError].
func Answer(ctx context.Context, questions []*rules.Question, opts Options) (answers []*odds.Answer, rolled int64, err error) {
	s, err := newStudy(opts)
	if err != nil {
		return nil, 0, err
	}
	cells, cellOf, err := s.cellsOf(ctx, questions)
	if err != nil {
		return nil, 0, err
	}
	if rolled, err = s.answer(ctx, cells); err != nil {
		return nil, 0, err
	}
	answers = make([]*odds.Answer, len(questions))
	for i, c := range cellOf {
		answers[i] = c.answer
	}
	return answers, rolled, nil
}

func (s *study) answer(ctx context.Context, cells []*cell) (rolled int64, err error) {
	if s.opts.Method == odds.Exact {
		if err := s.solve(ctx, cells, s.opts.Progress); err != nil {
			return 0, err
		}
	}
	cells = slices.DeleteFunc(cells, (*cell).answered)
	jobs, err := s.jobsFor(ctx, cells)
	if err != nil {
		return 0, err
	}

	if s.opts.Method == odds.Auto {
		if err := s.solve(ctx, s.costliest(jobs), nil); err != nil {
			return 0, err
		}
	}
	for _, j := range jobs {
		if j.cells = slices.DeleteFunc(j.cells, (*cell).answered); len(j.cells) > 0 && j.tooLong() {
			return 0, j.blame(j.refusal(s.opts.Method))
		}
	}
	jobs = slices.DeleteFunc(jobs, func(j *job) bool { return len(j.cells) == 0 })
	if rolled, err = runJobs(ctx, jobs, s.opts); err != nil || !s.opts.automatic() {
		return rolled, err
	}
	return rolled, s.solve(ctx, slices.DeleteFunc(cells, func(c *cell) bool { return !c.rare() }), nil)
}

func (c *cell) answered() bool { return c.answer != nil }

// rare reports whether a simulated chance rests on too few hits or misses.
func (c *cell) rare() bool {
	if c.answer.Method != odds.Sim || c.answer.Success.Certain {
		return false
	}
	won := winsOf(c.question, c.stopped)
	return min(won, c.answer.Trials-won) < rareHits
}

// costliest returns the cells that should not be simulated if the exact engine can answer them.
func (s *study) costliest(jobs []*job) (cells []*cell) {
	total := 0.0
	for _, j := range slices.SortedStableFunc(slices.Values(jobs), func(a, b *job) int { return cmp.Compare(a.cost(), b.cost()) }) {
		if total += j.cost(); j.tooLong() || s.opts.automatic() && total > studyDice {
			cells = append(cells, j.cells...)
		}
	}
	return cells
}

func (j *job) tooLong() bool { return j.dice > longTrial || j.dice > shortTrial && j.cost() > jobDice }

// refusal says why a job is too long to simulate, and what to do about it.
func (j *job) refusal(method odds.Method) error {
	cause, remedy := "a trial takes too many rolls to count", "lower the DC, the goal or the number of dice"
	if !math.IsInf(j.dice, 1) {
		cause = fmt.Sprintf("a trial draws about %.2g dice", j.dice)
	}
	if j.dice <= longTrial {
		remedy = fmt.Sprintf("lower --trials to %.0f, or %s", math.Pow10(int(math.Log10(jobDice/j.dice))), remedy)
	}
	if method == odds.Sim {
		return fmt.Errorf("too long to simulate, as %s: use --method exact, or %s", cause, remedy)
	}
	return fmt.Errorf("too much work for the exact engine, and too long to simulate, as %s: %s", cause, remedy)
}
