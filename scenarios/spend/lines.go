package spend

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// Line is an activity, and the task that stands for it in each ruleset.
type Line struct {
	Task
	Targets []grid.Target
}

// linesOf lines up the tasks that a spec selects. It leaves out those that some ruleset lacks, and warns of them.
func linesOf(checks grid.Spec) ([]Line, grid.Spec, error) {
	lines, named := sharedLines(checks), checks.NamesAny()
	if named || lines == nil {
		lines = selectedLines(checks.OrAllSkills())
	}
	var lacking []string
	var first grid.Target
	lines = slices.DeleteFunc(lines, func(l Line) bool {
		i := slices.IndexFunc(l.Targets, func(t grid.Target) bool { return t.Missing != "" })
		if i >= 0 {
			lacking, first = append(lacking, l.ID), cmp.Or(first, l.Targets[i])
		}
		return i >= 0
	})
	switch {
	case len(lines) == 0 && lacking == nil:
		return nil, checks, words.Errorf("these skills have no tasks to buy ranks for; name others with %s, or give tasks with %s", words.Key("skill"), words.Key("tasks"))
	case len(lines) == 0:
		return nil, checks, words.Errorf("the rulesets have none of these tasks in common: %s has no %s; name fewer with %s", first.Ruleset.ID, lacking[0], words.Key("rules"))
	case lacking != nil:
		checks = checks.Warning(words.Say("These tasks are not in every ruleset, so they are left out: %s.", words.List(words.FirstFew(lacking), "and")))
	}
	tellApart(lines)
	return lines, checks, nil
}

// sharedLines has a line for each shared id that all the rulesets have.
func sharedLines(checks grid.Spec) (lines []Line) {
	finder := checks.PeerFinder()
	for _, t := range grid.EachActivity(grid.TasksOf(checks.Rulesets[0])) {
		t.Optional = true
		if peers := peersOf(finder, t); !slices.ContainsFunc(peers, func(p grid.Target) bool { return p.Missing != "" || !p.Task.StandsFor(t.Activity) }) {
			lines = append(lines, lineOf(t, peers))
		}
	}
	return lines
}

func selectedLines(checks grid.Spec) (lines []Line) {
	selected := ordered.Filter(checks.EveryTask(), func(t grid.Target) bool { return t.Task != nil && t.Missing == "" })
	if !checks.NamesTasks() {
		selected = grid.EachActivity(selected) // so that every ruleset weighs the activities alike
	}
	type key struct {
		task     *ruleset.Task
		activity string
	}
	finder, lined := checks.PeerFinder(), map[key]bool{}
	for _, t := range selected {
		if lined[key{t.Task, t.Activity}] {
			continue
		}
		targets := peersOf(finder, t)
		for _, peer := range targets {
			lined[key{peer.Task, peer.Activity}] = true
		}
		lines = append(lines, lineOf(t, targets))
	}
	return lines
}

func peersOf(finder *grid.PeerFinder, t grid.Target) []grid.Target {
	peers := finder.Peers(t)
	for i := range peers {
		peers[i].Optional = t.Optional
	}
	return peers
}

// lineOf names a line after a task that stands for nothing else, if there is one.
func lineOf(t grid.Target, targets []grid.Target) Line {
	narrowest := slices.MinFunc(targets, func(a, b grid.Target) int { return len(a.Task.SharedIDs()) - len(b.Task.SharedIDs()) })
	return Line{Task{cmp.Or(t.Activity, t.Task.ID), narrowest.Task.Name}, targets}
}

// tellApart adds the skill to the ids and names that several lines have.
func tellApart(lines []Line) {
	ids, names := map[string]int{}, map[string]int{}
	for _, l := range lines {
		ids[l.ID]++
		names[l.Name]++
	}
	for i, l := range lines {
		t := l.Targets[0]
		if ids[l.ID] > 1 && t.Activity == "" {
			lines[i].ID = t.Skill.ID + "/" + l.ID
		}
		if names[l.Name] > 1 {
			lines[i].Name += " (" + lines[i].ID + ")"
		}
	}
}
