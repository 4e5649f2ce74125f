// Package balance goes from a chance to the DC, opponent, bonus, ranks, level or setting that gives it.
package balance

import (
	"context"
	"fmt"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Spec is what to solve for, and for which checks.
type Spec struct {
	Checks  grid.Spec
	Targets []grid.Target
	Solve   Unknown
	Among   study.Numbers // the levels or ranks to try, if not the usual ones

	// The chances to reach are those given, or else those under the ruleset of Match, or else the tasks' own.
	Chances study.Percents
	Match   *grid.Spec

	Fit *ruleset.Levels // instead of solving each check, fit all DCs to these levels

	Simulate bool // the checks at the solutions are rolled; the exact engine still finds them

	ladder yamldoc.Map[int] // the named DCs, where a match converts those
}

// Size is about how large the grid is.
func (s Spec) Size() study.Size {
	size := s.Checks.SizeOf(len(s.Targets))
	if s.Fit != nil {
		size.Cells *= float64(len(s.Checks.AllLevels()))
	}
	return size
}

// Run solves every check.
func Run(ctx context.Context, spec Spec) (*Result, error) { return study.Run(ctx, spec, Prepare) }

// Prepare lays out the checks, and gives each row its unknown.
func Prepare(ctx context.Context, spec Spec) (job study.Job[*Result], err error) {
	if spec.Fit != nil {
		return spec.prepareFit(ctx)
	}
	if job.Unused = spec.Checks.Misfits(spec.Targets); job.Unused != nil {
		return job, nil
	}
	if spec, err = spec.withLadder(ctx); err != nil {
		return job, err
	}
	layout, rows, err := spec.layOut(ctx)
	if err != nil {
		return job, err
	}
	// Tasks that were not asked for by name, and have nothing to solve, are left out.
	if unfit := ordered.Filter(rows, func(r *row) bool { return r.Optional && !r.HasChecks() }); unfit != nil {
		spec = spec.without(unfit)
		if layout, rows, err = spec.layOut(ctx); err != nil {
			return job, err
		}
	}
	job.Size = layout.Size()
	job.Size.Cells *= float64(max(1, len(spec.Chances)))
	if limit := spec.Checks.Limit(); job.Size.Cells > float64(limit) {
		return job, fmt.Errorf("this grid would have %.0f cells, over the limit of %d; give fewer targets, or narrow a range", job.Size.Cells, limit)
	}
	outline := grid.Outline{Layout: layout, Of: grid.OfSolutions, Cells: int(job.Size.Cells)}
	outline.Grid = new(*layout.Grid)
	spec.addChanceAxis(outline.Grid)
	if err := spec.Checks.Vet(outline); err != nil {
		return job, err
	}
	job.Unused = spec.Checks.Review(checkedRows(rows), &layout.Grid.Caveats)
	job.Run = func(ctx context.Context) (*Result, error) {
		result, err := spec.solve(ctx, layout, rows)
		if err == nil {
			result.ladder, err = spec.matchedLadder(ctx, result)
		}
		return result, err
	}
	return job, nil
}

func (s Spec) layOut(ctx context.Context) (layout grid.Layout, rows []*row, err error) {
	if layout, err = s.Checks.Layout(ctx, s.Targets); err != nil {
		return layout, nil, err
	}
	rows = make([]*row, len(layout.Rows))
	err = s.Checks.Engine.Each(ctx, len(rows), func(i int) (err error) {
		if rows[i], err = s.newRow(layout.Rows[i]); err == nil {
			layout.Rows[i] = rows[i].Row
		}
		return err
	})
	if err != nil {
		return layout, nil, err
	}
	return layout, rows, grid.NoChecks(layout.Rows)
}

// without leaves out the tasks of some rows, and says so.
func (s Spec) without(unfit []*row) Spec {
	isUnfit := map[*ruleset.Task]bool{}
	var ids ordered.Set[string]
	for _, r := range unfit {
		isUnfit[r.Task] = true
		ids.Add(r.Task.ID)
	}
	s.Targets = ordered.Filter(s.Targets, func(t grid.Target) bool { return !isUnfit[t.Task] })
	lacking := "a DC, an opponent, a target or a match"
	if s.Solve.IsSetting() {
		lacking = "a DC, or the setting " + string(s.Solve)
	}
	s.Checks = s.Checks.Warning(words.Say("Left out, as they lack %s: %s. Name one with %s to see why.",
		lacking, words.List(words.FirstFew(ids.List), "and"), words.Key("task")))
	return s
}

// checkedRows lists every row whose checks bear on the result.
func checkedRows(rows []*row) (all []*grid.Row) {
	for _, r := range rows {
		all = append(all, r.Row)
	}
	for _, r := range rows {
		all = append(all, ordered.Filter([]*grid.Row{r.now, r.matched}, func(other *grid.Row) bool { return other != nil })...)
	}
	return all
}
