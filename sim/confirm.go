package sim

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// The exact engine also answers the single checks of a job if that takes at most confirmWork for all
// of them together, which is about a fifth of a second. Reading one row of a throw for one check takes rowWork.
const (
	confirmWork = 4 * quickWork
	rowWork     = 40
)

// ErrDisagree is wrapped by the error for a question to which the two engines give different answers.
var ErrDisagree = errors.New("the simulator and the exact engine disagree")

// disagreement is the error for evidence that fails as one of so many tests, or nil.
func (e *evidence) disagreement(tests int) error {
	test := e.test(tests)
	if test.Agrees {
		return nil
	}
	return fmt.Errorf("%w, by %.1f standard errors; that is a fault in Oddsmith, so please report it", ErrDisagree, test.Sigmas)
}

// confirm gives simulated cells their exact answers wherever those are cheap, and holds the trials against them.
func (s *study) confirm(ctx context.Context, jobs []*job) error {
	var cells []*cell
	var jobOf []*job
	for _, j := range jobs {
		if !s.isCheap(ctx, j) {
			continue
		}
		for _, c := range only(j.cells, func(c *cell) bool { return !c.rare }) {
			cells, jobOf = append(cells, c), append(jobOf, j)
		}
	}
	return Each(ctx, s.opts.Threads, len(cells), func(i int) error {
		return cells[i].blame(s.confirmCell(ctx, cells[i], jobOf[i], len(cells)))
	})
}

// isCheap reports whether to try the exact engine on a job. The quick solver's own limit then bounds each question.
func (s *study) isCheap(ctx context.Context, j *job) bool {
	if len(j.cells) == 1 {
		return true
	}
	work := float64(quickWork) // where the throw is too large to list, each check needs a table of its own
	if table, err := s.quick.Table(ctx, j.cells[0].question.Steps[0].Throw); err == nil {
		work = float64(rowWork * table.Len())
	}
	return work*float64(len(j.cells)) <= confirmWork
}

func (s *study) confirmCell(ctx context.Context, c *cell, j *job, tests int) error {
	want := c.quick
	if want == nil {
		answer, err := s.quick.Answer(ctx, c.question, s.extras())
		if errors.Is(err, exact.ErrTooCostly) {
			return nil
		} else if err != nil {
			return err
		}
		want = &answer
	}
	var e evidence
	e.answers.weighEndings(c, want, j.trials)
	if meansDiffer(c.answer, want) {
		if err := s.weighMeans(ctx, &e.answers, c, want, j); err != nil {
			return err
		}
		c.rare = true // unless the engines disagree, the gap comes from trials too rare to have come up
	}
	if err := e.disagreement(tests); err != nil || c.rare {
		return err
	}
	c.answer, c.quick = confirmed(*want, c.answer), nil
	return nil
}

// meansDiffer reports whether a simulated mean is far from the exact one, by its own interval or in proportion.
func meansDiffer(got, want *odds.Answer) bool {
	const intervals = 1.5 // about six standard errors
	for i, tally := range want.Tallies {
		mean := got.Tallies[i].Mean
		if mean.Value == tally.Mean.Value {
			continue
		}
		gap, rounding := math.Abs(mean.Value-tally.Mean.Value), 1e-11*math.Abs(mean.Value)
		if !(gap <= intervals*(mean.High-mean.Low)+rounding) || tally.Mean.Value != 0 && isRareMean(mean) {
			return true
		}
	}
	return false
}

// confirmed is an exact answer that carries the simulated one, and takes from it what was too much work to calculate.
func confirmed(answer odds.Answer, simulated *odds.Answer) *odds.Answer {
	answer.Simulated = simulated
	for i := range answer.Tallies {
		if tally := &answer.Tallies[i]; tally.Quantiles == nil {
			tally.Quantiles, tally.Omitted = simulated.Tallies[i].Quantiles, ""
		}
	}
	if answer.DoneBy == nil {
		answer.DoneBy = simulated.DoneBy
	}
	return &answer
}
