// Package chart works out the numbers of charts for print: a referee's screen, a booklet, cards and a party's sheet.
package chart

import (
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Spec is what a chart is to show. What its checks leave open, each layout fills in.
type Spec struct {
	Checks     grid.Spec
	Layout     Layout
	Chances    study.Percents // for which a screen gives the DCs
	SmallPaper bool
}

// maxCells bounds a chart. So many cells fill some hundred pages.
const maxCells = 250_000

// Size is the least that the chart holds.
func (s Spec) Size() study.Size {
	if s.Layout == BookletLayout {
		return s.Checks.SizeOf(len(s.targets()))
	}
	return s.Checks.SizeOf(1)
}

// targets finds what the chart is to show. A screen need show no skill or task.
func (s Spec) targets() []grid.Target {
	if s.Layout == ScreenLayout && !s.Checks.NamesAny() {
		return nil
	}
	checks := s.Checks.OrPartySkills()
	if checks.Party == nil {
		checks = checks.OrAllSkills()
	}
	if s.Layout == CardLayout || s.Layout == PartyLayout && len(checks.DC)+len(checks.Vs) > 0 {
		return checks.Targets
	}
	if checks.Party != nil && !slices.ContainsFunc(checks.Targets, func(t grid.Target) bool { return t.Skill != nil && len(t.Skill.Tasks) > 0 }) {
		return checks.Targets // "all" would leave out every one of these, for having no tasks
	}
	return checks.EveryTask()
}

// Run works a chart out.
func Run(ctx context.Context, spec Spec) (*Result, error) { return study.Run(ctx, spec, Prepare) }

// Prepare drafts the grids that a chart is made of.
func Prepare(ctx context.Context, spec Spec) (job study.Job[*Result], err error) {
	spec.Checks.MaxCells = min(maxCells, spec.Checks.Limit())
	checks, targets := spec.Checks, spec.targets()
	if checks.PartyIsGroup() {
		job.Unused = append(job.Unused, study.NoEffect("procedure", "a chart shows each of the party alone, and %s adds whether anyone and everyone passes",
			words.Key("layout").With(string(PartyLayout))))
	} else if spec.Layout != ScreenLayout && len(targets) > 0 {
		job.Unused = checks.Misfits(targets)
	}
	if job.Unused != nil {
		return job, nil
	}
	if err := spec.measureBooklet(ctx, targets); err != nil {
		return job, err
	}
	result, work := &Result{Grid: &grid.Grid{Caveats: checks.Engine.Caveats()}, Layout: spec.Layout}, &work{limit: checks.MaxCells}
	var assumptions []plan.Assumption
	for _, r := range checks.Rulesets {
		part, err := chartRuleset(ctx, spec, work, r, targets)
		if err != nil {
			return job, err
		}
		result.Rulesets, assumptions = append(result.Rulesets, part), append(assumptions, part.Assumptions...)
		for _, panel := range part.Panels {
			assumptions = append(assumptions, panel.Assumptions...)
		}
	}
	// A key has an effect if it has one on any of the grids.
	job.Size, job.Unused = work.size, slices.Concat(work.unused, checks.Review(rowsOf(work.drafts), &result.Caveats))
	result.Assumptions = ordered.Distinct(assumptions)
	job.Run = func(ctx context.Context) (*Result, error) {
		return result, work.answer(ctx, checks.Engine, result.Grid)
	}
	return job, nil
}

// measureBooklet refuses a booklet that is too long before its first ruleset is drafted. A plainly short one is spared that.
func (s Spec) measureBooklet(ctx context.Context, targets []grid.Target) error {
	const mostPerTask = 10 // DCs or opponents
	if s.Layout != BookletLayout || s.Size().Cells*mostPerTask <= float64(s.Checks.MaxCells) {
		return nil
	}
	counted := &work{limit: s.Checks.MaxCells, onlyCounts: true}
	for _, r := range s.Checks.Rulesets {
		if _, err := chartRuleset(ctx, s, counted, r, targets); err != nil {
			return err
		}
	}
	return nil
}

func chartRuleset(ctx context.Context, spec Spec, work *work, r *ruleset.Ruleset, targets []grid.Target) (*Charted, error) {
	d := &drafter{spec: spec, work: work, ruleset: r, part: &Charted{Reference: describe.Refer(played(r, spec.Checks))}}
	d.checks = spec.Checks
	d.checks.Rulesets, d.checks.Title, d.checks.Given = []*ruleset.Ruleset{r}, "", nil
	var err error
	if d.builds, err = buildsIn(spec.Checks, r); err != nil {
		return nil, err
	}
	lay := map[Layout]func(context.Context, []grid.Target) error{ScreenLayout: d.screen, BookletLayout: d.booklet, CardLayout: d.cards, PartyLayout: d.sheet}
	earlier := len(work.drafts)
	targets = ordered.Filter(targets, func(t grid.Target) bool { return t.Ruleset == r })
	if err := lay[spec.Layout](ctx, targets); err != nil {
		return nil, err
	}
	rows := rowsOf(work.drafts[earlier:])
	if spec.Layout == ScreenLayout {
		rows = ordered.Filter(rows, func(r *grid.Row) bool { return r.Skill == nil })
	}
	d.part.Assumptions = ordered.Distinct(append(grid.BriefAssumptions(rows), d.part.Assumptions...))
	return d.part, nil
}

// played is a ruleset with the study's dice, to be described.
func played(r *ruleset.Ruleset, checks grid.Spec) *ruleset.Ruleset {
	if len(checks.Dice) == 0 {
		return r
	}
	changed := *r
	changed.Dice = checks.Dice[0]
	return &changed
}

// buildsIn returns the spec's builds, or else the typical one, or what a ruleset has in its place.
func buildsIn(checks grid.Spec, r *ruleset.Ruleset) (study.Names, error) {
	for _, name := range checks.Builds {
		if _, found := ruleset.Find(r.Builds, name); !found && !checks.Builds.IsAll() {
			return nil, grid.UnknownBuild(r, name)
		}
	}
	switch known, typical := r.Builds.Keys(), rules.Builtin().Builds.Typical; {
	case len(known) == 0 && checks.Party != nil:
		return nil, nil
	case len(known) == 0:
		return nil, fmt.Errorf("%s has no builds, and a chart is drawn for one; give it some under builds", r.Name)
	case slices.Contains(known, typical):
		return ordered.Or(checks.Builds, study.Names{typical}), nil
	default:
		return ordered.Or(checks.Builds, known[:1]), nil
	}
}

// work is all that is to be answered for a chart.
type work struct {
	drafts []*grid.Draft
	then   []func(context.Context) error // each fills in a table or a guide, once those are answered
	unused []study.Unused

	tasks      []entry // those in tables of tasks, which are marked where taking 10 or 20 succeeds
	take20Wins map[*grid.Cell]bool

	size  study.Size
	limit int

	onlyCounts bool // a booklet is measured, and no grid is drafted
}

func (w *work) keep(d *grid.Draft) error {
	w.drafts = append(w.drafts, d)
	return w.count(d.Size())
}

func (w *work) count(size study.Size) error {
	err := w.room(size)
	w.size = w.size.Plus(size)
	return err
}

// room refuses so many more cells if the chart cannot hold them.
func (w *work) room(size study.Size) error {
	if w.size.Cells+size.Cells > float64(w.limit) {
		return fmt.Errorf("this chart would have over %d numbers; ask for fewer levels, builds or rulesets", w.limit)
	}
	return nil
}

// answer answers all the grids at once, so that a question that several ask is answered once.
func (w *work) answer(ctx context.Context, engine grid.Engine, all *grid.Grid) error {
	var questions, take10 []*question.Question
	for _, d := range w.drafts {
		questions, take10 = append(questions, d.Questions...), append(take10, d.Take10...)
	}
	taken, err := engine.Decide(ctx, take10)
	if err != nil {
		return err
	}
	answers, err := engine.Answer(ctx, questions, &all.Caveats)
	if err != nil {
		return err
	}
	for _, d := range w.drafts {
		grid.SetAnswers(d.Grid.Cells, answers, taken)
		answers, taken = answers[len(d.Grid.Cells):], taken[len(d.Grid.Cells):]
	}
	if err := w.markTakes(ctx, engine); err != nil {
		return err
	}
	for _, d := range w.drafts {
		all.Cells = append(all.Cells, d.Grid.Cells...)
	}
	for _, fill := range w.then {
		if err := fill(ctx); err != nil {
			return err
		}
	}
	return nil
}

func rowsOf(drafts []*grid.Draft) (rows []*grid.Row) {
	for _, d := range drafts {
		rows = append(rows, d.Rows...)
	}
	return rows
}
