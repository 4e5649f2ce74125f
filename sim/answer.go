// Package sim answers questions by rolling dice, on every core.
//
// The same seed gives the same figures on any machine and any number of threads. What simulation answers
// badly, such as a very rare event or a task of a billion rolls, goes to package exact, and each answer
// says which engine gave it. [Verify] holds the two engines against each other.
package sim

import (
	"context"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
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
	if rolled, err = s.settle(ctx, cells, s.engines()); err != nil {
		return nil, 0, err
	}
	answers = make([]*odds.Answer, len(questions))
	for i, c := range cellOf {
		answers[i] = c.answer
	}
	return answers, rolled, nil
}

func (s *study) engines() engines {
	extras := exact.Extras{Quantiles: s.opts.Quantiles, DoneBy: s.opts.DoneBy}
	return engines{
		jobsFor: s.jobsFor,
		solve: func(ctx context.Context, c *cell) error {
			answer, err := s.solver.Answer(ctx, c.question, extras)
			if err == nil {
				c.answer = &answer
			}
			return err
		},
	}
}
