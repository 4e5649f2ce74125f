package balance

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Fit is a ruleset squeezed or stretched to other levels.
type Fit struct {
	From, To ruleset.Levels
	Reach    float64  // the chance at which a task is within reach
	Tasks    []Fitted // one for each cell of the result
	Chosen   bool     // the study named them

	changes []taskChange
}

// Fitted is a task, or a rung of the ladder, before and after a fit. Its cell is the new check at the
// level from which it is within reach or, failing that, at the last.
type Fitted struct {
	Skill, Name string // the skill is empty for a rung
	Rung        string // its id, if it is one
	Was, Now    Demand
}

// Demand is what a task asks of a character.
type Demand struct {
	DC     string      // as a rulebook has it: "25", "10 + damage", "10/15/20"
	Fixed  plan.Number // the same, where it is one number
	Rolled bool        // it has a DC to roll against
	Ranks  plan.Number // needed to try
	Level  plan.Number // the first at which it is within reach; absent if it never is
}

// Changed reports whether the fit gives the task another DC or another gate.
func (f Fitted) Changed() bool { return f.Was.DC != f.Now.DC || f.Was.Ranks != f.Now.Ranks }

const fitKey words.Key = "fit"

// evenChance is when a task is within reach, unless the study gives a target.
const evenChance = 50

// fitter fits one ruleset. Its rules have the rungs of the ladder as the tasks of one more skill.
type fitter struct {
	Fit
	checks  grid.Spec // with no levels
	chance  study.Percents
	rules   *ruleset.Ruleset
	ladder  *ruleset.Skill // that skill, if there is one
	targets []grid.Target
	index   grid.TaskIndex // of the rules and their variants
	held    []string       // the ids of the tasks whose DCs give way to the order of a table
}

// prepareFit drafts every task at every level of the ruleset as it is.
func (s Spec) prepareFit(ctx context.Context) (job study.Job[*Result], err error) {
	if len(s.Checks.Rulesets) > 1 || len(s.Chances) > 1 || s.Checks.SizeOf(1).Cells > 1 {
		return job, words.Errorf("%s gives each task one DC; give one ruleset, one build, one target and one of every number", fitKey)
	}
	f := newFitter(s)
	if job.Unused = f.checks.Misfits(ordered.Or(f.targets, grid.Bare(f.rules))); job.Unused != nil {
		return job, nil
	}
	size := f.checks.SizeOf(len(f.targets))
	size.Cells *= float64(1 + max(f.From.Last-f.From.First, f.To.Last-f.To.First)) // of the grid before, or that after
	if err := size.Within(f.checks.Limit(), study.ThisGrid); err != nil {
		return job, err
	}
	if err := f.check(ctx); err != nil {
		return job, err
	}
	before, err := f.draft(ctx, f.rules, f.From)
	if err != nil {
		return job, err
	}
	job.Size, job.Unused = before.Size(), before.Review()
	job.Run = func(ctx context.Context) (*Result, error) { return f.run(ctx, before) }
	return job, nil
}

func newFitter(s Spec) *fitter {
	r := s.Checks.Rulesets[0]
	f := &fitter{checks: s.Checks, chance: ordered.Or(s.Chances, study.Percents{evenChance}), rules: r, index: grid.TaskIndex{}}
	f.Fit = Fit{From: r.LevelRange(), To: *s.Fit, Reach: float64(f.chance[0]) / 100, Chosen: s.Checks.NamesAny()}
	f.checks.Engine.Method, f.checks.Engine.Progress = odds.Exact, nil
	if typical := rules.Builtin().Builds.Typical; len(f.checks.Builds) == 0 && r.Builds.Get(typical) != nil {
		f.checks.Builds = study.Names{typical}
	}
	if f.Chosen {
		f.targets = ordered.Filter(s.Checks.EveryTask(), func(t grid.Target) bool { return t.Task != nil })
		return f
	}
	if len(r.Ladder) > 0 {
		f.rules, f.ladder = withLadderAsSkill(r)
		f.checks.Rulesets = []*ruleset.Ruleset{f.rules}
	}
	f.targets = grid.TasksOf(f.rules)
	return f
}

// withLadderAsSkill adds a skill with no rules of its own, whose one table is the ladder.
func withLadderAsSkill(r *ruleset.Ruleset) (*ruleset.Ruleset, *ruleset.Skill) {
	id := "ladder"
	for r.Skills.Get(id) != nil {
		id += "-dcs"
	}
	tasks := inlineMapping()
	for _, rung := range r.Ladder {
		tasks.Append(yamldoc.Text(rung.Key), inlineMapping().With("dc", numberNode(rung.Value)))
	}
	skill := inlineMapping().With("tasks", tasks)
	r = r.With(inlineMapping().With("skills", inlineMapping().With(id, skill)), new(yamldoc.Faults))
	return r, r.Skills.Get(id)
}

// check refuses what cannot be fitted.
func (f *fitter) check(ctx context.Context) error {
	probes, err := f.checks.Probe(ctx, append(grid.Bare(f.rules), f.targets...))
	switch {
	case err != nil:
		return err
	case !slices.ContainsFunc(probes, func(p grid.Probe) bool { return p.Basis.Uses("level") }):
		return words.Errorf("no check of %s depends on the level, so there is nothing to fit; leave %s out", f.rules.Name, fitKey)
	case !slices.ContainsFunc(probes[1:], func(p grid.Probe) bool { return p.Needs == "" && p.Basis.Uses("dc") }):
		return words.Errorf("there is no DC to fit here; %s moves those of tasks and of the ladder", fitKey)
	}
	return nil
}

// over returns the checks of some tasks at some levels, under a variant of the fitter's rules.
func (f *fitter) over(r *ruleset.Ruleset, tasks []grid.Target, levels study.Numbers) (grid.Spec, []grid.Target) {
	checks := f.checks
	checks.Rulesets, checks.Sheet, checks.Level = []*ruleset.Ruleset{r}, nil, levels
	targets := make([]grid.Target, len(tasks))
	for i, t := range tasks {
		skill := r.Skills.Get(t.Skill.ID)
		targets[i] = grid.Target{Ruleset: r, Skill: skill, Task: f.index.Task(skill, t.Task.ID)}
	}
	return checks, targets
}

func (f *fitter) draft(ctx context.Context, r *ruleset.Ruleset, levels ruleset.Levels) (*grid.Draft, error) {
	checks, targets := f.over(r, f.targets, study.Range(levels.First, levels.Last))
	if f.Chosen {
		checks = checks.WithOutline(grid.OfChosenFit)
	}
	return checks.Draft(ctx, targets)
}

// run finds the changes, and then tries the ruleset that they make.
func (f *fitter) run(ctx context.Context, before *grid.Draft) (*Result, error) {
	_, err := before.Answer(ctx)
	if err != nil {
		return nil, err
	}
	if f.changes, err = f.findChanges(ctx, before); err != nil {
		return nil, err
	}
	var all *yamldoc.Node
	for _, c := range f.changes {
		all = c.addTo(all)
	}
	fitted := f.rules
	if all != nil {
		fitted = f.rules.With(all, new(yamldoc.Faults))
	}
	after, err := f.draft(ctx, fitted, f.To)
	if err != nil {
		return nil, err
	}
	if _, err := after.Answer(ctx); err != nil {
		return nil, err
	}
	result := f.result(before, after)
	if f.ladder != nil {
		result.ladder = slices.Clone(f.rules.Ladder)
		for i, task := range fitted.Skills.Get(f.ladder.ID).Tasks {
			result.ladder[i].Value, _ = task.Value.DC.Constant()
		}
		f.changes = ordered.Filter(f.changes, func(c taskChange) bool { return c.Skill != f.ladder })
	}
	return result, nil
}

// result sets each task before the fit beside the same after it. Both drafts have the same rows.
func (f *fitter) result(before, after *grid.Draft) *Result {
	g := &grid.Grid{Caveats: before.Grid.Caveats, Title: f.checks.Title, Ruleset: f.rules.Name}
	if who := f.checks.NameOf(f.checks.Actors()[0]); who != "" {
		g.About = []string{who}
	}
	result := &Result{Grid: g, Solve: ForDC, Fit: &f.Fit, checks: f.checks}
	var noDC, lost []string
	for i, r := range before.Rows {
		was, wasCell := f.demandOf(before, i)
		now, cell := f.demandOf(after, i)
		task := Fitted{Skill: r.Skill.Name, Name: r.Task.Name, Was: was, Now: now}
		if !r.HasChecks() {
			noDC = append(noDC, r.Task.ID)
			if !task.Changed() {
				continue
			}
		}
		if was.Level.Known && !now.Level.Known {
			lost = append(lost, r.Task.ID)
		}
		if r.Skill == f.ladder {
			task.Skill, task.Rung = "", r.Task.ID
			cell.Subject = new(*cell.Subject)
			cell.Skill, cell.Task, cell.Standing = "", "", ""
		}
		solution := Solution{cell.DC, &Details{Target: new(odds.Exactly(f.Reach)), For: ForDC, Was: wasCell.DC, WasChance: wasCell.Answer}}
		g.Cells, result.Solutions, f.Tasks = append(g.Cells, cell), append(result.Solutions, solution), append(f.Tasks, task)
	}
	if noDC != nil {
		g.Warn(words.Say("Contests, and tasks whose DC is left open, have no DC to fit: %s.", words.List(words.FirstFew(noDC), "and")))
	}
	if f.held != nil {
		g.Warn(words.Say("So that no table changes its order, these are not fitted exactly: %s.", words.List(words.FirstFew(f.held), "and")))
	}
	if lost != nil {
		g.Warn(words.Say("No longer within reach by level %d; look at the gates, procedures and tables of %s.", f.To.Last, words.List(words.FirstFew(lost), "and")))
	}
	return result
}

func (f *fitter) isInReach(c grid.Cell) bool { return odds.Meets(c.Answer.Chance(), f.Reach) }

// demandOf reads a row of an answered draft. It also returns the first cell that is within reach, or else the last.
func (f *fitter) demandOf(d *grid.Draft, row int) (Demand, grid.Cell) {
	r, cells := d.Rows[row], d.Grid.Cells[row*d.RowCells:][:d.RowCells]
	demand := Demand{Rolled: r.HasChecks(), Ranks: ranksNeeded(*r.Target)}
	_, demand.DC, demand.Fixed = describe.Against(r.Ruleset, r.Skill, r.Task)
	demand.Fixed.Known = demand.Fixed.Known && len(r.Task.Tiers) == 0
	i := slices.IndexFunc(cells, f.isInReach)
	if i < 0 {
		return demand, cells[len(cells)-1]
	}
	demand.Level = plan.Number{N: d.Spec.Level[i], Known: true}
	return demand, cells[i]
}
