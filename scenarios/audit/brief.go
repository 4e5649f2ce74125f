package audit

import (
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// The tasks that are not judged, such as those of many rolls, are most of the work of a rulebook's audit.
// A summary only counts them, so a brief audit makes their first checks, and works out none of their odds.

// manyTasks is more than a summary lists one by one, unless they are of one skill or were asked for.
const manyTasks = 50

// summedUp returns the rulesets whose tasks are too many to list. A party has too few checks to gain by that.
func summedUp(checks grid.Spec, targets []grid.Target) map[*ruleset.Ruleset]bool {
	if isChosen(checks) || checks.Party != nil {
		return nil
	}
	long := map[*ruleset.Ruleset]bool{}
	for _, own := range ordered.Groups(targets, func(t grid.Target) *ruleset.Ruleset { return t.Ruleset }) {
		if len(own) >= manyTasks && own[0].Skill != own[len(own)-1].Skill {
			long[own[0].Ruleset] = true
		}
	}
	return long
}

// lists reports whether a task is to be among those of the result. A summary draws only on the judged ones that have a DC.
func (a *auditor) lists(t *taskRows) bool {
	return !a.chosen.summedUp[t.Ruleset] || t.result.Varies == "" && t.result.DC.Known
}

// lacksOdds reports whether the draft may have left out the odds of a task.
func (a *auditor) lacksOdds(t *taskRows) bool {
	return a.chosen.summedUp[t.Ruleset] && t.result.Varies != ""
}

// careerOf returns an actor's career at a task. It works out one that lacks its odds, for a finding about its table.
func (a *auditor) careerOf(t *taskRows, who int) Career {
	career, r := t.result.Careers[who], t.rows[who]
	if a.lacksOdds(t) && r.HasChecks() {
		p := r.Plan()
		for step := range career.Levels {
			if asked := p.Question(r.InputsAt(step)...); asked != nil {
				career.Answers[step] = a.odds.Answer(asked)
			}
			career.Reliabilities[step] = reliabilityOf(career.Answers[step])
		}
	}
	return career
}

// completeBases gives the rows of a task that lacks its odds what all their checks rest on, and not only the first.
func (a *auditor) completeBases(t *taskRows) {
	if !a.lacksOdds(t) {
		return
	}
	for _, r := range ordered.Filter(t.rows, (*grid.Row).HasChecks) {
		p := r.Plan()
		for inputs := range r.EachInputs() {
			check, _ := p.WithoutNumbers(inputs...) // one that fails still has its basis
			r.Basis = r.Basis.Union(check.Basis)
		}
	}
}
