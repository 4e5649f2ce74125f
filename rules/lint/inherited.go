package lint

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// inheritedTasks finds the tasks that a ruleset has from another just as they were, under the same rules. Laying
// one tree over another shares the nodes that stay as they are, so their pointers tell.
func inheritedTasks(r, from *ruleset.Ruleset) map[*ruleset.Task]bool {
	if from == nil || !sameBut(r.Tree(), from.Tree(), "name", "about", "skills", "classes", "sources") { // the last two bear on no trial of a task
		return nil
	}
	skillOf := map[*yamldoc.Node]*yamldoc.Node{}
	for _, skill := range from.Tree().Get("skills").Pairs() {
		for _, task := range skill.Get("tasks").Pairs() {
			skillOf[task] = skill
		}
	}
	inherited, skills := map[*ruleset.Task]bool{}, r.Tree().Get("skills")
	for i, entry := range r.Skills { // in the order of their nodes
		skill := skills.Items[i]
		tasks := skill.Get("tasks")
		for j, task := range entry.Value.Tasks {
			if was := skillOf[tasks.Items[j]]; was != nil && sameBut(skill, was, "tasks") {
				inherited[task.Value] = true
			}
		}
	}
	return inherited
}

// sameBut reports whether two mappings have the very same nodes, but for those under some keys.
func sameBut(a, b *yamldoc.Node, keys ...string) bool {
	if a == b {
		return true
	}
	a, b = a.Without(keys...), b.Without(keys...)
	return slices.Equal(a.Keys, b.Keys) && slices.Equal(a.Items, b.Items)
}
