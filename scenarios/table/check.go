package table

import (
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/exact"
)

// Check is the spec of one check. Given lists, it is a grid of just those, with no axes added.
type Check Spec

// ReadCheck makes the spec of a study.
func ReadCheck(src grid.Source, s study.Study) (Check, []study.Unused, error) {
	spec, unused, err := Read(src, s)
	return Check(spec), unused, err
}

// Size is how large the grid is.
func (c Check) Size() study.Size { return c.Checks.SizeOf(len(c.Checks.Targets)) }

// PrepareCheck drafts a check.
func PrepareCheck(ctx context.Context, spec Check) (job study.Job[*grid.Grid], err error) {
	if job.Unused = spec.Checks.Misfits(spec.Checks.Targets); job.Unused != nil {
		return job, nil
	}
	d, err := spec.Checks.Draft(ctx, spec.Checks.Targets)
	if err != nil {
		return job, err
	}
	job.Size, job.Unused = d.Size(), d.Review()
	cells := len(d.Grid.Cells)
	if spec.Trace && cells > 1 {
		job.Unused = append(job.Unused, study.NoEffect("trace", "it follows one trial of one check, and this is %d checks", cells))
	}
	job.Run = func(ctx context.Context) (*grid.Grid, error) {
		d.Spec.Engine.Solver = new(exact.Solver) // so that explaining a play need not find it again
		plays, err := d.Answer(ctx)
		if err == nil && cells == 1 {
			d.Grid.Explained, err = explain(ctx, d, plays[0], spec.Trace)
		} else if err == nil {
			d.Grid.Together, err = together(ctx, d)
		}
		return d.Grid, err
	}
	return job, nil
}

// explain tells how the one cell of a draft adds up. mixed is where it takes 10, if only at some steps.
func explain(ctx context.Context, d *grid.Draft, mixed *grid.BestPlay, traced bool) (*grid.Explained, error) {
	r, cell := d.Rows[0], &d.Grid.Cells[0]
	p, inputs := r.Plan(), r.FirstInputs()
	if d.Spec.TakeBest && cell.Took == plan.Take10 {
		p = p.Taking(plan.Take10)
	}
	explained := &grid.Explained{Explanation: describe.Explain(p, inputs...)}
	cell.Outcomes = describe.OutcomesAt(p, inputs...)
	if r.Situation.Party != nil && !r.Basis.Uses("bonus") {
		explained.Notes = slices.Insert(explained.Notes, 0, "The members: "+words.List(r.MemberNames(), "and")+".")
	} else if len(cell.Members) > 0 {
		explained.Notes = slices.Insert(explained.Notes, 0, tellMembers(cell, r.MemberNames()))
	}
	if mixed != nil {
		explained.Notes = append(explained.Notes, "Whether to roll or to take 10 is chosen anew at each step, for the best chance of the whole.")
	}
	if cell.Answer == nil {
		return explained, nil
	}
	var err error
	if d.Spec.Take == plan.Rolled && r.Basis.Uses("bonus") {
		explained.Takes, err = takes(ctx, d.Spec.Engine, r)
	}
	if err != nil || !traced && !p.Situation().Procedure.HasChoices() {
		return explained, err
	}
	played, err := play(ctx, d, p, mixed)
	if err == nil {
		explained.Play, err = played.explain(ctx, d.Spec.Engine)
	}
	if err == nil && traced {
		explained.Trace, err = played.trace(d.Spec.Engine.Seed)
	}
	return explained, err
}

// takes finds what taking 10 and taking 20 would give.
func takes(ctx context.Context, engine grid.Engine, r *grid.Row) (all []grid.Taken, err error) {
	var questions []*question.Question
	for _, take := range []plan.Take{plan.Take10, plan.Take20} {
		taking := grid.Taking(r.Plan(), take)
		if taking == nil {
			continue
		}
		if check, err := taking.Check(r.FirstInputs()...); err == nil { // rules that read single dice cannot take
			all, questions = append(all, grid.Taken{Take: take, WhyNot: check.WhyNot, NoTake: check.NoTake}), append(questions, check.Question)
		}
	}
	answers, err := engine.Decide(ctx, questions)
	for i, answer := range answers {
		all[i].Answer = answer
	}
	return all, err
}

// tellMembers lists the members' bonuses, with the modifiers that all share, and their names if they have any.
func tellMembers(cell *grid.Cell, names []string) string {
	told := make([]string, len(cell.Members))
	for i, bonus := range cell.Members {
		told[i] = fmt.Sprintf("%+d", bonus+cell.Bonus.N)
		if names != nil {
			told[i] = names[i] + " " + told[i]
		}
	}
	return "The members' bonuses: " + words.List(told, "and") + "."
}
