// Package sim answers questions by rolling dice, on every core.
//
// The same seed gives the same figures on any machine and any number of threads. By default package exact
// answers too, wherever that is cheap, and the trials confirm its figures. It alone answers what simulation
// answers badly, such as a very rare event or a task of a billion rolls. Each answer says which engine
// gave it. [Verify] is a harder test of the two engines against each other.
package sim

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Answer returns one answer for each question, and how many trials were rolled in all. Equal questions
// share one answer, and single checks with equal throws share their trials. An error about one question
// is a [*QuestionError].
func Answer(ctx context.Context, questions []*question.Question, opts Options) (answers []*odds.Answer, rolled int64, err error) {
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

func (s *study) extras() exact.Extras {
	return exact.Extras{Quantiles: s.opts.Quantiles, DoneBy: s.opts.DoneBy}
}

func (s *study) engines() engines {
	return engines{
		jobsFor: s.jobsFor,
		confirm: s.confirm,
		solve: func(ctx context.Context, c *cell) error {
			if c.quick != nil && s.hasExtras(c.quick) {
				c.answer = c.quick
				return nil
			}
			answer, err := s.solver.Answer(ctx, c.question, s.extras())
			if err == nil {
				c.answer = &answer
			}
			return err
		},
	}
}

// hasExtras reports whether the answer to a procedure leaves out nothing that was asked for.
func (s *study) hasExtras(answer *odds.Answer) bool {
	return (answer.DoneBy != nil || !s.opts.DoneBy) && !slices.ContainsFunc(answer.Tallies, func(t odds.Tally) bool { return t.Omitted != "" })
}
