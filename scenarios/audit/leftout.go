package audit

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// reasonToLeaveOut says why a task's odds do not stand for the whole of it, if they do not.
func (a *auditor) reasonToLeaveOut(t *taskRows) Reason {
	if reason := reasonInRules(a.checks, t.rows...); reason != "" || isMeant(a.checks, t.Target) {
		return reason
	}
	uses := func(name string) bool {
		return slices.ContainsFunc(t.rows, func(r *grid.Row) bool { return r.Basis.Uses(name) })
	}
	switch {
	case !slices.ContainsFunc(t.result.Careers, func(c Career) bool { return c.reaches(Hopeless) >= 0 }):
		return NeverOpens
	case !uses("bonus") && !uses("ranks") && !uses("ability") || !uses("build") && a.checks.Party == nil:
		return IgnoresSkill
	}
	return ""
}

// reasonInRules is reasonToLeaveOut as far as it needs no odds. If some rows of a task have one, so have all together.
func reasonInRules(checks grid.Spec, rows ...*grid.Row) Reason {
	r, named := rows[0], len(checks.Tasks) > 0
	if isMeant(checks, *r.Target) {
		return ""
	}
	switch form := describe.FormOf(r.Ruleset, r.Skill, r.Task); {
	case !r.HasChecks():
		return NoCheck
	case form == describe.Tiered:
		return LowestTier
	case r.Task.Procedure != "" && !named:
		return ManyRolls
	case r.StockOpponent && hasOwnBonus(*r.Target):
		return NoEqual
	case form == describe.ByFormula && !named && slices.ContainsFunc(rows, restsOnDefaults):
		return DefaultDC
	}
	return ""
}

// hasOwnBonus reports whether a task works its bonus out in another way than its skill, by which a stock opponent goes.
func hasOwnBonus(t grid.Target) bool {
	bonus := func(r *ruleset.Rules) *ruleset.Formula { return r.Bonus }
	return ruleset.Innermost(layersOf(t), bonus) != ruleset.Innermost(t.Ruleset.Layers(ruleset.Selection{Skill: t.Skill}), bonus)
}

// restsOnDefaults reports whether a DC reads a setting of its own that the study does not give.
func restsOnDefaults(r *grid.Row) bool {
	return slices.ContainsFunc(r.Basis.Settings(), func(id string) bool { return r.Ruleset.Settings.Get(id) == nil && r.Place(id) < 0 })
}

// leftOut groups the tasks of a ruleset whose odds are not judged.
func (a *auditor) leftOut(tasks []*taskRows) (groups []LeftOut) {
	add := func(task *Task, why words.Text) {
		i := slices.IndexFunc(groups, func(g LeftOut) bool { return g.Reason == task.Varies && g.Why.String() == why.String() })
		if i < 0 {
			i, groups = len(groups), append(groups, LeftOut{Reason: task.Varies, Why: why, Remedy: remedies[task.Varies]})
		}
		groups[i].Tasks = append(groups[i].Tasks, task)
	}
	for _, t := range tasks {
		switch reason := t.result.Varies; reason {
		case "":
		case NoCheck:
			add(t.result, t.rows[0].WhyNone)
		default:
			add(t.result, reasons[reason])
		}
	}
	for _, t := range a.chosen.skipped {
		if t.Ruleset == tasks[0].Ruleset {
			task := &Task{Varies: NoDC}
			if len(a.checks.Vs) > 0 {
				task.Varies = NoContest
			}
			task.Skill, task.Task = namesOf(t)
			add(task, reasons[task.Varies])
		}
	}
	slices.SortStableFunc(groups, func(x, y LeftOut) int { return len(y.Tasks) - len(x.Tasks) })
	return groups
}

var reasons = map[Reason]words.Text{
	NoDC:         words.Plain("the referee names the DC"),
	NoContest:    words.Say("there is no opponent for %s to stand for", words.Key("vs")),
	NoEqual:      words.Plain("a contest is not one of skill against skill"),
	NeverOpens:   words.Plain("none of these characters may try"),
	LowestTier:   words.Plain("the roll says how well, in tiers"),
	ManyRolls:    words.Plain("there are many rolls"),
	DefaultDC:    words.Plain("the DC rests on a setting"),
	IgnoresSkill: words.Plain("the roll ignores the character"),
}

var remedies = map[Reason]words.Text{
	NoEqual:   words.Say("give the opponent with %s", words.Key("vs")),
	ManyRolls: words.Say("name one with %s", words.Key("task")),
	DefaultDC: words.Say("give it with %s", words.Key("set")),
}

// In says why the tasks are left out, and how to have them judged where there is a way.
func (l LeftOut) In(d words.Door) string {
	if l.Remedy.IsZero() {
		return l.Why.In(d)
	}
	return l.Why.In(d) + " (" + l.Remedy.In(d) + ")"
}
