package compare

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// line is the same task or skill in each of the rulesets.
type line []grid.Target

// interleave lists the targets of lines by ruleset.
func interleave(lines []line) []grid.Target {
	targets := make([]grid.Target, 0, len(lines)*len(lines[0]))
	for i := range lines[0] {
		for _, l := range lines {
			targets = append(targets, l[i])
		}
	}
	return targets
}

// areCopies reports whether the rulesets are one and its house-ruled copies: whether they have most of
// their tasks in common. A copy need not say what it was copied from.
func areCopies(rulesets []*ruleset.Ruleset) bool {
	ours := map[[2]string]bool{}
	for _, t := range grid.TasksOf(rulesets[0]) {
		ours[[2]string{t.Skill.ID, t.Task.ID}] = true
	}
	for _, other := range rulesets[1:] {
		theirs, common := grid.TasksOf(other), 0
		for _, t := range theirs {
			if ours[[2]string{t.Skill.ID, t.Task.ID}] {
				common++
			}
		}
		if 4*common <= 3*min(len(ours), len(theirs)) {
			return false
		}
	}
	return len(rulesets) > 1
}

// linesOf finds what a spec compares. Of whole rulesets it takes the activities that all of them have,
// and counts those that it leaves out for that.
func linesOf(checks grid.Spec, copies bool) (lines []line, partial int) {
	if checks.NamesTasks() {
		return taskLines(checks, checks.Targets, 1), 0
	}
	if len(checks.DC)+len(checks.Vs) == 0 {
		tasks, inMost := tasksWithin(checks), min(2, len(checks.Rulesets))
		if whole := copies || len(checks.Rulesets) == 1 && len(checks.Skills) > 0; whole {
			lines = taskLines(checks, tasks, 1)
		} else if lines = taskLines(checks, activitiesOf(tasks), inMost); lines == nil {
			lines = taskLines(checks, tasks, inMost)
		} else if !checks.Has("skill") || checks.Skills.IsAll() {
			lines, partial = common(lines, tasks)
		}
	}
	if lines == nil {
		return skillLines(checks), 0
	}
	return lines, partial
}

// common keeps the lines that are among some tasks in every ruleset, unless they are too few. So a party is not tried at
// what a broader skill covers in only one system. It counts the lines that it drops because a ruleset lacks them.
func common(lines []line, tasks []grid.Target) (kept []line, partial int) {
	chosen := map[*ruleset.Task]bool{}
	for _, t := range tasks {
		chosen[t.Task] = true
	}
	for _, l := range lines {
		if slices.ContainsFunc(l, func(t grid.Target) bool { return t.Missing != "" }) {
			partial++
		} else if !slices.ContainsFunc(l, func(t grid.Target) bool { return !chosen[t.Task] }) {
			kept = append(kept, l)
		}
	}
	if 3*len(kept) <= partial {
		return lines, 0
	}
	return kept, partial
}

// activitiesOf returns a target for each shared id that some of the tasks stand for.
func activitiesOf(tasks []grid.Target) []grid.Target {
	activities := ordered.Filter(grid.EachActivity(tasks), func(t grid.Target) bool { return t.Activity != "" })
	return ordered.DistinctBy(activities, func(t grid.Target) string { return t.Activity })
}

// tasksWithin lists the tasks of the chosen skills, or of whole rulesets.
func tasksWithin(checks grid.Spec) (tasks []grid.Target) {
	for _, r := range checks.Rulesets {
		tasks = append(tasks, ordered.Filter(grid.TasksOf(r), func(t grid.Target) bool {
			return slices.ContainsFunc(checks.Targets, func(c grid.Target) bool { return c.Ruleset == r && (c.Skill == nil || c.Skill == t.Skill) })
		})...)
	}
	return tasks
}

// taskLines gives each task a line with its peers, if at least so many rulesets have it. A task that
// stands for several activities has a line for each in which its peers are others.
func taskLines(checks grid.Spec, tasks []grid.Target, least int) (lines []line) {
	type place struct {
		ruleset  *ruleset.Ruleset
		task     *ruleset.Task
		activity string
	}
	finder, placed, byTask := checks.PeerFinder(), map[place]bool{}, map[*ruleset.Task][]line{}
	for _, t := range tasks {
		if t.Missing != "" || placed[place{t.Ruleset, t.Task, t.Activity}] {
			continue
		}
		l, have := line(finder.Peers(t)), 0
		name := t.Ruleset.ID + "/" + t.Skill.ID + "/" + t.Task.ID + "/" + t.Activity
		for i, r := range checks.Rulesets {
			if l[i].Missing == "" {
				placed[place{r, l[i].Task, ""}] = true
				placed[place{r, l[i].Task, t.Activity}] = true
				have++
			}
			l[i].Line = name
		}
		if have >= least && !slices.ContainsFunc(byTask[t.Task], l.hasSameTasks) {
			byTask[t.Task] = append(byTask[t.Task], l)
			lines = append(lines, l)
		}
	}
	return lines
}

func (l line) hasSameTasks(other line) bool {
	return slices.EqualFunc(l, other, func(a, b grid.Target) bool { return a.Task == b.Task && a.Missing == b.Missing })
}

// skillLines lines up skills, or bare checks.
func skillLines(checks grid.Spec) (lines []line) {
	if len(checks.Skills) == 0 || len(checks.Targets) == 0 {
		return []line{grid.Bare(checks.Rulesets...)}
	}
	placed := map[[2]string]bool{}
	for _, t := range checks.Targets {
		if t.Missing != "" || placed[[2]string{t.Ruleset.ID, t.Skill.ID}] {
			continue
		}
		l := make(line, len(checks.Rulesets))
		for i, r := range checks.Rulesets {
			l[i] = t.In(r)
			l[i].Line, placed[[2]string{r.ID, l[i].Skill.ID}] = t.Skill.ID, true
		}
		lines = append(lines, l)
	}
	return lines
}
