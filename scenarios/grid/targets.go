package grid

import (
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Target is what is rolled: a task, a skill with no task, or a ruleset's bare check.
type Target struct {
	Ruleset *ruleset.Ruleset
	Skill   *ruleset.Skill
	Task    *ruleset.Task
	// Activity is the shared id by which the task was found, if it was.
	Activity string

	// Missing marks a skill or a task that the ruleset does not have. It is then that of another
	// ruleset, and serves only to name the cell.
	Missing Missing
	// Optional marks a task that was not asked for by name, and is left out if it has no DC.
	Optional bool
	// Line, if set, is the same for the targets that share a point of the grid.
	Line string
	// StockOpponent marks a contest whose opponent is a stock character, as the study names none.
	StockOpponent bool
	// Rung is the DC of a target that has none of its own, where the study names none either.
	Rung Rung
	// Opponent is the opponent's bonus in a contest that stands among tasks with DCs.
	Opponent plan.Number
}

// Missing is what a ruleset lacks of a target, if anything.
type Missing string

// What can be missing.
const (
	NoSkill Missing = "skill"
	NoTask  Missing = "task"
)

// WhyMissing says what the ruleset lacks. It is no text if it has the target.
func (t Target) WhyMissing() words.Text {
	if t.Missing == "" {
		return words.Text{}
	}
	return words.Say("%s has no such %s", t.Ruleset.Name, t.Missing)
}

// Bare returns the plain check of each ruleset.
func Bare(rulesets ...*ruleset.Ruleset) (targets []Target) {
	for _, r := range rulesets {
		targets = append(targets, Target{Ruleset: r})
	}
	return targets
}

// TasksOf lists all the tasks of a ruleset.
func TasksOf(r *ruleset.Ruleset) (tasks []Target) {
	for _, skill := range r.Skills {
		for _, task := range skill.Value.Tasks {
			tasks = append(tasks, Target{Ruleset: r, Skill: skill.Value, Task: task.Value})
		}
	}
	return tasks
}

// In finds what stands for the target in another ruleset.
func (t Target) In(other *ruleset.Ruleset) Target { return t.in(other, nil) }

func (t Target) in(other *ruleset.Ruleset, index TaskIndex) Target {
	switch {
	case t.Task != nil:
		return t.taskIn(other, index)
	case t.Skill != nil:
		return t.skillIn(other)
	}
	return Target{Ruleset: other}
}

// Activities lists the shared ids that the target stands for: the one it was found by, or else all its task's.
func (t Target) Activities() []string {
	switch {
	case t.Activity != "":
		return []string{t.Activity}
	case t.Task != nil:
		return t.Task.SharedIDs()
	}
	return nil
}

// Standing finds the task that stands for a shared id. It is false if the ruleset has none.
func Standing(r *ruleset.Ruleset, id string) (Target, bool) {
	for _, skill := range r.Skills {
		for _, task := range skill.Value.Tasks {
			if task.Value.StandsFor(id) {
				return Target{Ruleset: r, Skill: skill.Value, Task: task.Value, Activity: id}, true
			}
		}
	}
	return Target{}, false
}

// taskIn finds the task that stands for the same activity, or else that of the same ids. An unshared
// task that has the id of the activity may be under any skill.
func (t Target) taskIn(other *ruleset.Ruleset, index TaskIndex) Target {
	var twin *Target
	if other == t.Ruleset && t.Missing == "" { // no need to search among what may be thousands
		twin = &Target{Ruleset: other, Skill: t.Skill, Task: t.Task, Activity: t.Activity}
	} else if skill := other.Skills.Get(t.Skill.ID); skill != nil {
		if task := index.Task(skill, t.Task.ID); task != nil {
			twin = &Target{Ruleset: other, Skill: skill, Task: task, Activity: t.Activity}
		}
	}
	for _, id := range t.Activities() {
		if twin != nil && twin.Task.StandsFor(id) {
			return *twin
		} else if peer, ok := Standing(other, id); ok {
			peer.Activity = t.Activity
			return peer
		}
	}
	if twin != nil && (!twin.Task.IsShared() || !t.Task.IsShared()) {
		return *twin
	}
	for _, id := range t.Activities() {
		for _, skill := range other.Skills {
			if task := index.Task(skill.Value, id); task != nil && !task.IsShared() {
				return Target{Ruleset: other, Skill: skill.Value, Task: task, Activity: t.Activity}
			}
		}
	}
	return Target{Ruleset: other, Skill: t.Skill, Task: t.Task, Activity: t.Activity, Missing: NoTask}
}

// skillIn finds the skill of the same id, or else the one that holds its shared tasks.
func (t Target) skillIn(other *ruleset.Ruleset) Target {
	if skill := other.Skills.Get(t.Skill.ID); skill != nil {
		return Target{Ruleset: other, Skill: skill}
	}
	for _, task := range t.Skill.Tasks {
		if !task.Value.IsShared() {
			continue
		}
		if peer := (Target{Skill: t.Skill, Task: task.Value}).taskIn(other, nil); peer.Missing == "" {
			return Target{Ruleset: other, Skill: peer.Skill}
		}
	}
	return Target{Ruleset: other, Skill: t.Skill, Missing: NoSkill}
}
