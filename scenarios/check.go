package scenarios

import (
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/sim"
)

// check prepares one check, which explains itself. Given lists, it is a grid of just those.
func (q *request) check(ctx context.Context) (Job, error) {
	s, err := q.setUp(nil)
	if err != nil {
		return nil, err
	}
	targets, err := q.targets(s.rulesets, false)
	if err != nil {
		return nil, err
	}
	d, err := s.draft(ctx, targets)
	if err != nil {
		return nil, err
	}
	single := len(d.grid.Cells) == 1
	if bool(q.Trace) && !single {
		return nil, idle("trace", "it follows one trial of one check, and this is %d checks", len(d.grid.Cells))
	}
	return func(ctx context.Context) (Result, error) {
		if err := d.answer(ctx); err != nil || !single {
			return d.grid, err
		}
		return d.grid, d.explain(ctx)
	}, nil
}

func (d *draft) explain(ctx context.Context) error {
	r, cell := d.rows[0], &d.grid.Cells[0]
	plan, inputs := r.plan, append(d.firstInputs(), r.own...)
	if cell.Took != r.situation.Take {
		plan = r.take10
	}
	explained := &Explained{Explanation: plan.Explain()}
	d.grid.Explained, r.subject.Outcomes = explained, plan.Outcomes()
	if len(cell.Members) > 0 {
		explained.Notes = slices.Insert(explained.Notes, 0, r.tellMembers(cell.Bonus.N))
	}
	if cell.Answer == nil {
		return nil
	}
	var questions []*rules.Question
	for _, take := range []rules.Take{rules.Take10, rules.Take20} {
		if taking := r.taking(take); taking != nil && d.take() == rules.Rolled && plan.Uses("bonus") {
			if check, err := taking.Check(inputs...); err == nil { // rules that read single dice cannot take
				explained.Takes, questions = append(explained.Takes, Taken{Take: take, WhyNot: check.WhyNot}), append(questions, check.Question)
			}
		}
	}
	answers, err := engine{opts: d.opts}.decide(ctx, questions)
	for i, answer := range answers {
		explained.Takes[i].Answer = answer
	}
	if err == nil && bool(d.Trace) {
		explained.Trace, err = trace(plan, d.opts.Seed)
	}
	return err
}

// tellMembers lists the members' bonuses, with the modifiers that all share.
func (r *row) tellMembers(shared int) string {
	told := make([]string, len(r.subject.Members))
	for i, bonus := range r.subject.Members {
		if told[i] = fmt.Sprintf("%+d", bonus+shared); r.group != nil {
			told[i] = r.group.members[i].name + " " + told[i]
		}
	}
	return "The members' bonuses: " + spelling.List(told, "and") + "."
}

func trace(plan *rules.Plan, seed uint64) (told []Turn, err error) {
	story, err := plan.Story()
	if err != nil {
		return nil, err
	}
	turns, err := sim.Trace(story.Question, seed)
	for _, turn := range turns {
		told = append(told, story.Tell(turn.Step, turn.Before, turn.Values, turn.After, turn.Added, turn.Next))
	}
	if len(turns) > 0 && !turns[len(turns)-1].Next.Ends {
		told = append(told, Turn{Changes: "and so on: the trial has not ended here"})
	}
	return told, err
}
