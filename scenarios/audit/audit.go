// Package audit judges the DCs of rulesets by level and build, and says what a designer may want to change.
package audit

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/search"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Spec is the checks to audit. Without builds or a party it takes every build, and without levels every level.
type Spec struct {
	Checks grid.Spec
	// Brief lets the audit of a whole rulebook omit the odds of tasks that are not judged by them.
	Brief bool
}

// Read makes the spec of a study.
func Read(src grid.Source, s study.Study) (Spec, []study.Unused, error) {
	src.SheetSize = func(checks grid.Spec, targets int) study.Size { return Spec{Checks: checks}.checks().SizeOf(targets) }
	checks, unused, err := src.Read(s)
	return Spec{checks, src.Brief}, unused, err
}

// Size is how many checks there are.
func (s Spec) Size() study.Size { return s.checks().SizeOf(len(choose(s.Checks).targets)) }

func (s Spec) checks() grid.Spec {
	checks := s.Checks
	checks.NoTake10, checks.FewNumbers = true, true
	checks.Level = slices.Compact(slices.Sorted(slices.Values(checks.Level)))
	if checks.Party == nil {
		checks.Builds = ordered.Or(checks.Builds, checks.CommonBuilds())
		checks.Level = ordered.Or(checks.Level, checks.AllLevels())
	}
	return checks
}

// Run makes an audit.
func Run(ctx context.Context, spec Spec) (*Result, error) { return study.Run(ctx, spec, Prepare) }

// Prepare drafts every check of every task.
func Prepare(ctx context.Context, spec Spec) (study.Job[*Result], error) {
	return prepare(ctx, spec, false)
}

// prepare is Prepare. No finding rests on a tally, so those are wanted only to tell whether a key has any effect.
func prepare(ctx context.Context, spec Spec, withTallies bool) (job study.Job[*Result], err error) {
	checks := spec.checks()
	if err := refuseAxes(checks); err != nil {
		return job, err
	}
	c := choose(checks)
	switch {
	case len(c.targets) > 0:
		job.Unused = checks.Misfits(c.targets)
	case len(checks.Vs) > 0:
		job.Unused = []study.Unused{study.NoEffect("vs", "%s", c.without[0])}
	default:
		return job, words.Error(c.without[0])
	}
	if job.Unused != nil {
		return job, nil
	}
	if err := checks.SizeOf(len(c.targets)).Within(checks.Limit(), study.ThisGrid); err != nil {
		return job, err
	}
	for _, why := range c.without {
		checks = checks.Warning(words.Say("%s.", why))
	}
	checks.Cache, checks.NoTallies = &plan.Cache{}, !withTallies
	if spec.Brief {
		c.summedUp = summedUp(checks, c.targets)
		checks.Enough = func(r *grid.Row) bool {
			return c.summedUp[r.Ruleset] && r.HasChecks() && reasonInRules(checks, r) != ""
		}
	}
	drafted := checks
	if isChosen(checks) {
		drafted = checks.WithOutline(grid.OfChosenAudit)
	}
	d, err := drafted.Draft(ctx, c.targets)
	if err != nil {
		return job, err
	}
	job.Size, job.Unused = d.Size(), d.Review()
	switch { // a key may have its effect in what was omitted
	case len(c.summedUp) > 0 && (job.Unused != nil || len(d.Grid.Warnings) > len(checks.Warnings)):
		return prepare(ctx, Spec{Checks: spec.Checks}, withTallies)
	case job.Unused != nil && !withTallies:
		return prepare(ctx, spec, true)
	}
	*checks.Cache = plan.Cache{} // few of these checks are made again, and their programs outweigh their questions
	job.Run = func(ctx context.Context) (*Result, error) { return judge(ctx, d, c) }
	return job, nil
}

// refuseAxes refuses axes other than the levels and the characters.
func refuseAxes(checks grid.Spec) error {
	several := func(what words.Text) error {
		return words.Errorf("audit takes one value of %s at a time; to see several side by side, use compare or table", what)
	}
	for _, in := range checks.Inputs() {
		if len(in.Values) > 1 && in.Name != "level" {
			return several(words.Plain(cmp.Or(in.Name, in.Condition)))
		}
	}
	switch {
	case len(checks.Dice) > 1:
		return several(words.Say("%s", words.Key("dice")))
	case slices.ContainsFunc(checks.Helpers, func(bonuses study.Numbers) bool { return len(bonuses) > 1 }):
		return several(words.Say("each %s", words.Key("helper")))
	}
	return nil
}

// auditor looks for findings, in one ruleset and one skill after another.
type auditor struct {
	checks  grid.Spec
	chosen  chosen
	who     []Named
	typical int // the place of the one who stands for all
	roles   rules.Roles

	standIn   StandIn
	levelless bool
	places    map[string]place // of the skill's tasks, by id

	odds      *search.OneByOne // for all but the cells of a draft
	sampled   bool             // a search could not try every DC
	simulated bool             // a check was too large to calculate
}

// judge answers every cell exactly, and looks for what a designer should hear of.
func judge(ctx context.Context, d *grid.Draft, c chosen) (*Result, error) {
	a := &auditor{checks: d.Spec, chosen: c, roles: rules.Builtin().Builds, odds: search.NewOneByOne(ctx, d.Spec.Engine)}
	for _, who := range d.Spec.Actors() {
		name := cmp.Or(d.Spec.NameOf(who), "The party")
		a.who = append(a.who, Named{cmp.Or(who.Build, name), name})
	}
	if a.typical = a.placeOf(a.roles.Typical); a.typical < 0 {
		a.typical = len(a.who) / 2
	}
	tasks, err := a.survey(ctx, d)
	if err == nil {
		err = a.findTakes(ctx, tasks)
	}
	if err != nil {
		return nil, err
	}
	result := a.newResult(d.Grid)
	for _, own := range ordered.Groups(tasks, func(t *taskRows) *ruleset.Ruleset { return t.Ruleset }) {
		audited, err := a.audit(ctx, own)
		if err != nil {
			return nil, err
		}
		result.Rulesets = append(result.Rulesets, audited)
	}
	if a.simulated {
		result.Warn(words.Plain("Some of these checks are too large to calculate exactly, and were simulated."))
	}
	if a.sampled {
		result.Warn(search.SampledWarning)
	}
	return result, a.odds.Err
}

func (a *auditor) newResult(g *grid.Grid) *Result {
	result := &Result{
		Caveats: g.Caveats, Title: cmp.Or(a.checks.Title, "Audit"), RulesetName: g.Ruleset, About: g.About,
		Who: a.who, Typical: a.typical, Chosen: isChosen(a.checks), checks: a.checks,
	}
	result.Method = odds.Exact
	if a.checks.Title == "" && result.Chosen && !g.Untitled {
		result.Title = "Audit: " + g.Title
	}
	needed := []string{a.roles.Weakest, a.roles.Occasional, a.roles.Typical, a.roles.Strongest}
	if a.checks.Party == nil && slices.ContainsFunc(needed, func(build string) bool { return a.placeOf(build) < 0 }) {
		result.Warn(words.Say("Some findings were not looked for, as they rest on the builds %s.", words.List(needed, "and")))
	}
	return result
}

// isChosen reports whether the study names its skills or tasks.
func isChosen(checks grid.Spec) bool {
	return checks.NamesTasks() || checks.NamesAny() && !checks.Skills.IsAll()
}

// placeOf returns the place of a build among the actors, or -1.
func (a *auditor) placeOf(build string) int {
	if a.checks.Party != nil {
		return -1
	}
	return slices.IndexFunc(a.who, func(who Named) bool { return who.ID == build })
}

// audit judges the tasks of one ruleset.
func (a *auditor) audit(ctx context.Context, tasks []*taskRows) (*Audited, error) {
	r := tasks[0].Ruleset
	a.standIn, a.levelless = a.chosen.standIns[r], dropLevels(tasks)
	audited := &Audited{ID: r.ID, Name: r.Name, StandIn: a.standIn, Levelless: a.levelless, LeftOut: a.leftOut(tasks), ruleset: r}
	var drafts []*draftFinding
	for _, own := range ordered.Groups(tasks, func(t *taskRows) *ruleset.Skill { return t.Skill }) { // no table spans two
		v, err := a.judgeSkill(ctx, own)
		if err != nil {
			return nil, err
		}
		drafts, audited.Suggestions = append(drafts, v.drafts...), append(audited.Suggestions, v.suggestions...)
		audited.Intended += v.intended
	}
	readings, intended := a.readings(r)
	audited.Findings, audited.Intended = append(joinLike(drafts), readings...), audited.Intended+intended
	switch apart, isIntended, err := a.spread(tasks); {
	case err != nil:
		return nil, err
	case apart != nil && isIntended:
		audited.Intended++
	case apart != nil:
		audited.Findings = append(audited.Findings, *apart)
	}
	rank(audited.Findings)
	for _, t := range tasks {
		switch {
		case !t.rows[0].HasChecks():
		case !a.lists(t):
			t.result.Careers = nil
			audited.Omitted++
		default:
			audited.Tasks = append(audited.Tasks, t.result)
		}
	}
	audited.Assumptions = a.assumptionsOf(tasks, drafts)
	return audited, nil
}

// assumptionsOf lists what the tasks that were judged rest on. Of an assumed DC it speaks only if it has a finding.
func (a *auditor) assumptionsOf(tasks []*taskRows, drafts []*draftFinding) []plan.Assumption {
	var judged []*grid.Row
	for _, f := range drafts {
		a.completeBases(f.task)
		judged = append(judged, f.task.rows...)
	}
	for _, t := range tasks {
		if t.result.Varies == "" && t.Task.Standing != ruleset.Assumed {
			judged = append(judged, t.rows...)
		}
	}
	return grid.BriefAssumptions(judged)
}
