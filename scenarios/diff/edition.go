package diff

import (
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// edition is one of the two rulesets, with its targets by the ids of their skill and their task.
type edition struct {
	*ruleset.Ruleset
	targets map[[2]string]grid.Target
}

func editionOf(r *ruleset.Ruleset) edition {
	e := edition{r, map[[2]string]grid.Target{{}: {Ruleset: r}}}
	for _, skill := range r.Skills {
		e.targets[[2]string{skill.Key}] = grid.Target{Ruleset: r, Skill: skill.Value}
	}
	for _, t := range grid.TasksOf(r) {
		e.targets[[2]string{t.Skill.ID, t.Task.ID}] = t
	}
	return e
}

// find returns a task, a skill or the plain check, by ids that may be empty.
func (e edition) find(skill, task string) (t grid.Target, found bool) {
	t, found = e.targets[[2]string{skill, task}]
	return t, found
}
