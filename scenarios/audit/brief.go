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

// omissible returns the tasks that a brief audit omits if they are not judged. That leaves out those of
// named tables, as a table's findings may rest on the odds of any of its tasks.
func omissible(checks grid.Spec, targets []grid.Target) map[*ruleset.Task]bool {
	tasks := map[*ruleset.Task]bool{}
	for _, ofRuleset := range ordered.Groups(targets, func(t grid.Target) *ruleset.Ruleset { return t.Ruleset }) {
		skills := ordered.Groups(ofRuleset, func(t grid.Target) *ruleset.Skill { return t.Skill })
		if isChosen(checks) || len(ofRuleset) < manyTasks || len(skills) == 1 {
			continue
		}
		for _, own := range skills {
			for _, t := range own {
				tasks[t.Task] = true
			}
			for _, table := range own[0].Skill.Tables {
				for _, task := range own[0].Skill.TasksIn(table.Value) {
					delete(tasks, task)
				}
			}
		}
	}
	return tasks
}

// omits reports whether the result is to go without a task's odds.
func (a *auditor) omits(t *taskRows) bool { return a.chosen.omissible[t.Task] && t.result.Varies != "" }
