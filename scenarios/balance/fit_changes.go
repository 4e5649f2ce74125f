package balance

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/scenarios/tables"
)

// limits is, by level, the most that a character can meet: the hardest DC within reach, or the ranks held.
// It may leave out the levels that do not bear on a fit.
type limits map[int]int

// fit returns what a demand becomes. One that is first met at some level is as well met at the level that
// stands for that one, and if possible no sooner. One that is never met misses the last level by as much as before.
func (l limits) fit(demand int, from, to ruleset.Levels) int {
	level := from.Last
	for known, limit := range l {
		if from.Has(known) && limit >= demand {
			level = min(level, known)
		}
	}
	scaled := from.Scale(level, to)
	fitted := l[scaled] + demand - l[level]
	if sooner := scaled - 1; to.Has(sooner) && demand <= l[level] {
		fitted = max(fitted, min(l[sooner]+1, l[scaled]))
	}
	return fitted
}

// dcLimits are the limits of one task's DC. Where a lower DC is the harder one, they are negated.
type dcLimits struct {
	limits
	sign int
}

// findChanges fits the DC, the gate and the level of each task.
func (f *fitter) findChanges(ctx context.Context, before *grid.Draft) (changes []taskChange, err error) {
	hardest, err := f.hardestDCs(ctx, before)
	if err != nil {
		return nil, err
	}
	wanted, tiers := tables.Shifts{}, map[*ruleset.Task]yamldoc.Map[int]{}
	for task, dcs := range hardest {
		shift := func(above int) int { // of a DC that lies so far above the task's own
			return dcs.sign*dcs.fit(dcs.sign*above, f.From, f.To) - above
		}
		wanted[task] = shift(0)
		if own := task.Tiers; len(own) > 0 {
			tiers[task] = movedRungs(own, func(i int) plan.Number {
				return plan.Number{N: own[i].Value + shift(own[i].Value-own[0].Value), Known: true}
			})
			wanted[task] = tiers[task][0].Value - own[0].Value
		}
	}
	shifts := tables.Keep(tables.Of(f.rules), wanted)
	for _, t := range f.targets {
		keys, shift := inlineMapping(), shifts[t.Task]
		if shift != wanted[t.Task] {
			f.held = append(f.held, t.Task.ID)
		}
		moved := tiers[t.Task]
		for i := range moved {
			moved[i].Value += shift - wanted[t.Task]
		}
		if moved != nil && !slices.Equal(moved, t.Task.Tiers) {
			keys = keys.With("tiers", rungsNode(moved))
		} else if shift != 0 {
			keys = tables.Moved(f.rules, t.Skill, t.Task, shift)
		}
		if ranks, changed := f.fitGate(t); changed {
			keys = keys.With("min_ranks", numberNode(ranks))
		}
		if level := max(1, f.From.Scale(t.Task.Level, f.To)); t.Task.Level > 0 && level != t.Task.Level {
			keys = keys.With("level", numberNode(level))
		}
		changes = append(changes, taskChange{t, keys})
	}
	return changes, nil
}

// hardestDCs finds how far above its own DC each task would still be within reach, at the levels that its
// fit rests on. A task is absent if it needs no search, or if one of its searches has no answer.
func (f *fitter) hardestDCs(ctx context.Context, before *grid.Draft) (map[*ruleset.Task]dcLimits, error) {
	var tasks []grid.Target
	levels := map[*ruleset.Task]study.Numbers{}
	for i, r := range before.Rows {
		if levels[r.Task] = f.levelsToSearch(r, before.Grid.Cells[i*before.RowCells:][:before.RowCells]); levels[r.Task] != nil {
			tasks = append(tasks, *r.Target)
		}
	}
	all, open := map[*ruleset.Task]dcLimits{}, f.ungated(tasks)
	for _, alike := range ordered.Groups(tasks, func(t grid.Target) string { return levels[t.Task].String() }) {
		s := Spec{Solve: ForDC, Chances: f.chance}
		s.Checks, s.Targets = f.over(open, alike, levels[alike[0].Task])
		if err := f.search(ctx, s, all); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// levelsToSearch lists the levels that the fit of a task rests on, given its checks at the old levels.
func (f *fitter) levelsToSearch(r *grid.Row, cells []grid.Cell) study.Numbers {
	if !r.HasChecks() || len(r.Task.Tiers) == 0 && f.rules.DCOf(r.Skill, r.Task) == nil {
		return nil
	}
	// A gate hides when the DC itself comes within reach, and the checks tell that only of the first tier.
	if len(r.Task.Tiers) > 0 || slices.ContainsFunc(cells, func(c grid.Cell) bool { return c.Answer == nil }) {
		return ordered.Distinct(slices.Concat(study.Range(f.From.First, f.From.Last), study.Range(f.To.First, f.To.Last)))
	}
	level := f.From.Last
	if i := slices.IndexFunc(cells, f.isInReach); i >= 0 {
		level = f.From.First + i
	}
	scaled := f.From.Scale(level, f.To)
	if scaled == level && level == f.From.First {
		return nil
	}
	return ordered.Distinct([]int{level, scaled, max(f.To.First, scaled-1)})
}

// search solves some tasks, and adds their limits to the others.
func (f *fitter) search(ctx context.Context, s Spec, all map[*ruleset.Task]dcLimits) error {
	layout, rows, err := s.layOut(ctx)
	if len(rows) > 0 && !slices.ContainsFunc(rows, func(r *row) bool { return r.HasChecks() }) {
		return nil // none has a DC to solve for, as where it is rolled
	}
	if err != nil {
		return err
	}
	solved, err := s.solve(ctx, layout, rows)
	if err != nil {
		return err
	}
	for i, r := range rows {
		solutions := solved.Solutions[i*layout.RowCells:][:layout.RowCells]
		// Where an easier DC misses the target again, as one that the player chooses may, there is no one limit.
		if slices.ContainsFunc(solutions, func(s Solution) bool { return s.For != ForDC || !s.Value.Known || !s.Was.Known || s.Lapses.Known }) {
			continue
		}
		dcs := dcLimits{limits{}, int(solutions[0].Harder)}
		for at, level := range s.Checks.Level {
			dcs.limits[level] = dcs.sign * solutions[at].shift()
		}
		all[f.index.Task(f.rules.Skills.Get(r.Skill.ID), r.Task.ID)] = dcs
	}
	return nil
}

// ungated returns the rules with some tasks open to all, so that a DC can be judged apart from its gate.
func (f *fitter) ungated(tasks []grid.Target) *ruleset.Ruleset {
	var file *yamldoc.Node
	for _, t := range tasks {
		gates, keys := gatesOf(t), inlineMapping()
		if gates.MinRanks != nil {
			keys = keys.With("min_ranks", numberNode(0))
		}
		if gates.TrainedOnly != nil {
			keys = keys.With("trained_only", yamldoc.Text("no"))
		}
		for _, reason := range gates.Requires.Keys() {
			keys = keys.With("requires", keys.Get("requires").With(reason, yamldoc.Text("yes")))
		}
		file = taskChange{t, keys}.addTo(file)
	}
	if file == nil {
		return f.rules
	}
	return f.rules.With(file, new(yamldoc.Faults))
}

func gatesOf(t grid.Target) ruleset.Gates {
	return t.Ruleset.Layers(ruleset.Selection{Skill: t.Skill, Task: t.Task}).Gates()[0]
}

// ranksNeeded is a task's min_ranks, if that is one number.
func ranksNeeded(t grid.Target) (ranks plan.Number) {
	if least := gatesOf(t).MinRanks; least != nil {
		ranks.N, ranks.Known = least.Constant()
	}
	return ranks
}

// fitGate fits the ranks that a task needs, unless the character has those from the start.
func (f *fitter) fitGate(t grid.Target) (ranks int, changed bool) {
	needed := ranksNeeded(t)
	if !needed.Known {
		return 0, false
	}
	build, _ := ruleset.Find(f.rules.Builds, f.checks.Actors()[0].Build)
	p, inputs, _ := plan.Sample(f.rules, plan.Situation{Skill: t.Skill, Task: t.Task, Build: build, Inputs: []string{"level"}}, f.From.First)
	held := limits{}
	for level := min(f.From.First, f.To.First); level <= max(f.From.Last, f.To.Last); level++ {
		inputs[0] = level
		check, _ := p.Check(inputs...) // one that fails has no ranks
		if !check.Ranks.Known {
			return 0, false
		}
		held[level] = check.Ranks.N
	}
	if needed.N <= held[f.From.First] {
		return 0, false
	}
	ranks = max(1, held.fit(needed.N, f.From, f.To))
	return ranks, ranks != needed.N
}
