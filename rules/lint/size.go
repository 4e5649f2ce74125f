package lint

import (
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Trying a check takes the square of its outcomes, and tasks that differ only in their DCs are tried as one.
const (
	maxOutcomePairs = 20_000_000 // some ten seconds
	fewTasks        = 2_000      // which stay within that, however many outcomes they have
)

// checkSize refuses a ruleset whose checks would take too long to try.
func (l *linter) checkSize() (sound bool) {
	tasks := 0
	for _, skill := range l.Skills {
		tasks += len(skill.Value.Tasks)
	}
	if tasks <= fewTasks {
		return true
	}
	pairs, seen := 0, map[[2]ruleset.Form]bool{}
	for _, entry := range l.Skills {
		skill, skillForm := entry.Value, entry.Value.Form()
		for _, task := range skill.Tasks {
			taskForm, _ := task.Value.Form()
			forms := [2]ruleset.Form{skillForm, taskForm}
			if seen[forms] {
				continue
			}
			seen[forms] = true
			outcomes := len(l.Layers(ruleset.Selection{Skill: skill, Task: task.Value}).Grading(task.Value).List)
			if pairs += outcomes * outcomes; pairs > maxOutcomePairs {
				l.faults.Add(task.Place, "by here, the tasks that differ in more than their DCs are over the limit, which is %s for checks of %d outcomes; "+
					"use fewer outcomes, or split the ruleset", words.Grouped(maxOutcomePairs/(outcomes*outcomes)), outcomes)
				return false
			}
		}
	}
	return true
}
