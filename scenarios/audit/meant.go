package audit

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// isMeant reports whether a task is judged only for the level and the build that it states.
func isMeant(checks grid.Spec, t grid.Target) bool { return t.Task.StatesAim() && checks.Party == nil }

// meant is that check.
type meant struct {
	check
	whyNot string
	open   bool // the task has no DC yet
}

// asMeant makes that check. It has no row if the ruleset lacks the build.
func (a *auditor) asMeant(t grid.Target) (m meant, err error) {
	level := t.Ruleset.LevelRange().First
	if t.Task.Level > 0 {
		level = t.Task.Level
	}
	r, err := a.rowFor(t, t.Task.Build, level)
	if err != nil || !r.HasChecks() {
		return m, err
	}
	m.check = check{row: r, name: "the default character", level: level, inputs: r.FirstInputs()}
	if build := r.Situation.Build; build != nil {
		m.who, m.name = build.ID, called(build.Name)
	}
	rolled, err := r.Plan().Check(m.inputs...)
	if _, m.open = errors.AsType[*plan.MissingError](err); err != nil && !m.open {
		return m, err
	}
	m.whyNot = rolled.WhyNot
	if rolled.Question != nil {
		m.rolled = a.odds.Answer(rolled.Question)
	}
	return m, a.odds.Err
}

// judgeAsMeant holds a task against the chance that it states. One that states none need only be in doubt.
func (a *auditor) judgeAsMeant(t *taskRows) (*draftFinding, error) {
	m, err := a.asMeant(t.Target)
	if err != nil || m.row == nil {
		return nil, err
	}
	goal := cmp.Or(float64(t.Task.Target)/100, fairChance)
	best := a.hardest(asRolled(m.check), goal)
	isHard, isEasy := !odds.Meets(m.chance(), goal), best != nil && !odds.Meets(best.chance, m.chance())
	facts := a.atLevel(m.level, fmt.Sprintf("it is meant to give %.12g%%, but", 100*goal))
	if t.Task.Target == 0 {
		isHard, isEasy = isLongOdds(m.chance()) && isLongOdds(a.asPlayed(t, m.check).odds), m.rolled.Sure()
		facts = fmt.Sprintf("It is meant for level %d, where", m.level)
	}
	f := t.draft(m.check, ruleset.OffTarget, "", math.Abs(m.chance()-goal))
	f.Facts, f.Advice = facts+" "+m.tell()+".", noDC
	switch {
	case m.open:
		f.Headline, f.Facts, f.gravity, f.wish = "No DC yet", a.atLevel(m.level, "it is meant for "+m.name+"."), 0, best
	case m.rolled == nil:
		f.Headline, f.Advice = "Barred to those that it is meant for", "Lift the gate, or state another level or build."
		f.Facts = a.atLevel(m.level, fmt.Sprintf("%s may not try: %s.", m.name, m.whyNot))
	case isHard:
		f.Headline, f.wish = "Harder than it is meant to be", best
	case isEasy:
		f.Headline, f.wish = "Easier than it is meant to be", a.tighter(m.check, goal)
	default:
		return a.moot(t, m.check), nil
	}
	return f, nil
}

// moot finds a task that meets its target by rolling, but need not be rolled. A harder DC would miss the target.
func (a *auditor) moot(t *taskRows, c check) *draftFinding {
	p := a.play(c, way{}, way{take: plan.Take10}, way{take: plan.Take20})
	if t.Task.Target == 0 || p.best.take == plan.Rolled || p.odds < 1 {
		return nil
	}
	f := t.draft(c, ruleset.Moot, fmt.Sprintf("On target, but taking %s cannot fail", string(p.best.take)), 0)
	f.Facts, f.Doubt = a.atLevel(c.level, c.tell()+" by rolling."), Harmless
	f.Advice = fmt.Sprintf("If it should be a gamble even at leisure, give it take%s: no.", string(p.best.take))
	return f
}
