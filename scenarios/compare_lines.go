package scenarios

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
)

// line is the same task or skill in each of the study's rulesets.
type line []target

// interleave lists the targets of lines by ruleset.
func interleave(lines []line) (targets []target) {
	for i := range lines[0] {
		for _, l := range lines {
			targets = append(targets, l[i])
		}
	}
	return targets
}

// areKin reports whether the rulesets are one and its house-ruled copies: whether they have most of
// their tasks in common. A copy need not say what it was copied from.
func (s *setup) areKin() bool {
	ours := map[[2]string]bool{}
	for _, t := range tasksOf(s.rulesets[0]) {
		ours[[2]string{t.skill.ID, t.task.ID}] = true
	}
	for _, other := range s.rulesets[1:] {
		theirs, common := tasksOf(other), 0
		for _, t := range theirs {
			if ours[[2]string{t.skill.ID, t.task.ID}] {
				common++
			}
		}
		if 4*common <= 3*min(len(ours), len(theirs)) {
			return false
		}
	}
	return len(s.rulesets) > 1
}

func tasksOf(ruleset *rules.Ruleset) (tasks []target) {
	for _, skill := range ruleset.Skills {
		for _, task := range skill.Value.Tasks {
			tasks = append(tasks, target{ruleset: ruleset, skill: skill.Value, task: task.Value})
		}
	}
	return tasks
}

// peerIn finds what stands for a task in a ruleset. It has the same ids, but a shared one may be under any skill.
func (t target) peerIn(ruleset *rules.Ruleset) (peer target, found bool) {
	if skill := ruleset.Skills.Get(t.skill.ID); skill != nil {
		peer = target{ruleset: ruleset, skill: skill, task: skill.Tasks.Get(t.task.ID)}
	}
	found = peer.task != nil
	for i := 0; t.task.Shared && i < len(ruleset.Skills); i++ {
		skill := ruleset.Skills[i].Value
		if task := skill.Tasks.Get(t.task.ID); task != nil && (!found || task.Shared && !peer.task.Shared) {
			peer, found = target{ruleset: ruleset, skill: skill, task: task}, true
		}
	}
	if !found {
		peer = target{ruleset: ruleset, skill: t.skill, task: t.task, lacks: ruleset.Name + " has no such task"}
	}
	return peer, found
}

// lines finds what the study compares.
func (s *setup) lines(kin bool) ([]line, error) {
	if s.party != nil && len(s.Skill)+len(s.Task) == 0 && s.Tasks == "" {
		s.Skill = s.party.skillNames()
	}
	chosen, err := s.targets(s.rulesets, false)
	if err != nil {
		return nil, err
	}
	var lines []line
	switch {
	case len(s.Task) > 0 || s.Tasks != "":
		return s.withRivals(s.taskLines(chosen, 1)), nil
	case len(s.DC)+len(s.Vs) == 0:
		candidates := s.tasksWithin(chosen)
		if whole := kin || len(s.rulesets) == 1 && len(s.Skill) > 0; whole {
			lines = s.taskLines(candidates, 1)
		} else if lines = s.sharedLines(candidates); lines == nil {
			lines = s.taskLines(candidates, min(2, len(s.rulesets)))
		}
	}
	if lines == nil {
		return s.skillLines(chosen), nil
	}
	return s.withRivals(lines), nil
}

// tasksWithin lists the tasks of the chosen skills, or of whole rulesets.
func (s *setup) tasksWithin(chosen []target) (tasks []target) {
	for _, ruleset := range s.rulesets {
		tasks = append(tasks, slices.DeleteFunc(tasksOf(ruleset), func(t target) bool {
			return !slices.ContainsFunc(chosen, func(c target) bool { return c.ruleset == ruleset && (c.skill == nil || c.skill == t.skill) })
		})...)
	}
	return tasks
}

func (s *setup) sharedLines(tasks []target) []line {
	shared := slices.DeleteFunc(slices.Clone(tasks), func(t target) bool { return !t.task.Shared })
	return s.taskLines(shared, min(2, len(s.rulesets)))
}

// taskLines gives each task a line with its peers, once, if at least so many rulesets have it.
func (s *setup) taskLines(tasks []target, least int) (lines []line) {
	placed := map[target]bool{}
	for _, t := range tasks {
		if t.lacks != "" || placed[target{ruleset: t.ruleset, task: t.task}] {
			continue
		}
		l, have := make(line, len(s.rulesets)), 0
		for i, ruleset := range s.rulesets {
			peer, found := t.peerIn(ruleset)
			if !found && len(s.Task) > 0 { // a task that the user named lines up by that name, shared or not
				if named := slices.IndexFunc(tasks, func(o target) bool { return o.ruleset == ruleset && o.task.ID == t.task.ID }); named >= 0 {
					peer, found = tasks[named], tasks[named].lacks == ""
				}
			}
			l[i] = peer
			if found {
				placed[target{ruleset: ruleset, task: peer.task}] = true
				have++
			}
			l[i].line = t.ruleset.ID + "/" + t.skill.ID + "/" + t.task.ID
		}
		if have >= least {
			lines = append(lines, l)
		}
	}
	return lines
}

// skillLines lines up skills, or bare checks. A skill that a ruleset lacks is stood in for by the
// one that holds its shared tasks.
func (s *setup) skillLines(chosen []target) (lines []line) {
	if len(s.Skill) == 0 || len(chosen) == 0 {
		return []line{bare(s.rulesets)}
	}
	placed := map[string]bool{}
	for _, t := range chosen {
		if t.lacks != "" || placed[t.ruleset.ID+"/"+t.skill.ID] {
			continue
		}
		l := make(line, len(s.rulesets))
		for i, ruleset := range s.rulesets {
			l[i] = target{ruleset: ruleset, skill: t.skillIn(ruleset), line: t.skill.ID}
			if l[i].skill == nil {
				l[i].skill, l[i].lacks = t.skill, ruleset.Name+" has no such skill"
			}
			placed[ruleset.ID+"/"+l[i].skill.ID] = true
		}
		lines = append(lines, l)
	}
	return lines
}

func (t target) skillIn(ruleset *rules.Ruleset) *rules.Skill {
	skill := ruleset.Skills.Get(t.skill.ID)
	for _, task := range t.skill.Tasks {
		if t.task = task.Value; skill == nil && t.task.Shared {
			if peer, found := t.peerIn(ruleset); found {
				skill = peer.skill
			}
		}
	}
	return skill
}

// withRivals gives the contests an opponent, where the study names none.
func (s *setup) withRivals(lines []line) []line {
	for _, l := range lines {
		for i := range l {
			l[i].rivalled = l[i].task.Opposed != "" && len(s.DC)+len(s.Vs) == 0
		}
	}
	return lines
}

// rival is the stock opponent in a contest: a trained character of the actor's level, by the same rules.
type rival struct {
	plan    *rules.Plan
	levelAt int // among the actor's inputs; negative where the actor has no level
}

func (s *setup) addRival(r *row) {
	build := cmp.Or(r.ruleset.Builds.Get(trained), &r.ruleset.Character)
	plan, _ := r.ruleset.Plan(rules.Situation{Skill: r.skill, Build: build, Inputs: []string{"level", "dc"}}) // only conditions can be at odds
	r.rival = &rival{plan, slices.Index(r.situation.Inputs, "level")}
	r.own = append(r.own, r.rival.bonus(append(s.firstInputs(), r.own...)))
	r.situation.Inputs = append(slices.Clip(r.situation.Inputs), "vs")
	level := "the same level"
	if r.rival.levelAt < 0 {
		level = "level 1"
	}
	r.notes = append(r.notes, fmt.Sprintf("In a contest the opponent is a trained character of %s, by the same rules. (--vs N)", level))
}

func (r *rival) bonus(inputs []int) int {
	level := 1
	if r.levelAt >= 0 {
		level = inputs[r.levelAt]
	}
	check, _ := r.plan.Check(level, 0) // a skill that cannot be rolled so fails the actor's own check too
	return check.Bonus.N
}
