package lint

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// asideKeys are those at the top of a file that play no part in the trial of another skill's task.
var asideKeys = []string{
	"name", "about", "abbreviations", "sources", "meanings", "intended", "ladder", "skills", "classes", "builds", "budget",
	"conditions", "take10", "take20", "passive",
}

// inheritedTasks finds the tasks that a ruleset has from another just as they were, in skills that are as they were.
// Laying one tree over another shares the nodes that stay as they are, so their pointers tell.
func inheritedTasks(r, from *ruleset.Ruleset) map[*ruleset.Task]bool {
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

// findInherited notes the tasks that need not be tried again in full. The file's own rules must have been tried.
func (l *linter) findInherited(parent *ruleset.Ruleset) {
	if parent == nil {
		return
	}
	if !sameBut(l.Tree(), parent.Tree(), asideKeys...) {
		if l.change = l.changeFrom(parent); l.change == nil {
			return
		}
	}
	l.inherited = inheritedTasks(l.Ruleset, parent)
}

// skipsInherited reports whether the trial of an inherited task has nothing more to tell, and if so does what is left to do.
func (l *linter) skipsInherited(s plan.Situation) bool {
	if !l.inherited[s.Task] || !l.bonusCounts || !l.dcCounts {
		return false
	}
	p, _ := plan.New(l.Ruleset, s) // only conditions can be at odds
	layers := p.Layers()
	if l.change != nil {
		if p.Situation().Procedure != nil || !l.change.spares(layers) {
			return false
		}
		l.checkGrading(p.Grading(), s.Task.Place)
		l.checkClashes(p)
	}
	for _, layer := range layers {
		if l.change != nil && !l.tried[layer.Owner] {
			for _, c := range layer.Conditions {
				if !l.change.spares(append(slices.Clip(layers), c.Value.Layer())) {
					l.tryCondition(s, c.Value)
				}
			}
		}
		l.tried[layer.Owner] = true
	}
	return true
}

// sameBut reports whether two mappings have the very same nodes, but for those under some keys.
func sameBut(a, b *yamldoc.Node, keys ...string) bool {
	if a == b {
		return true
	}
	a, b = a.Without(keys...), b.Without(keys...)
	return slices.Equal(a.Keys, b.Keys) && slices.Equal(a.Items, b.Items)
}
