package grid

import (
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Selection is what a study asks to have rolled.
type Selection struct {
	Skills, Tasks study.Names // as typed
	Sheet         *Sheet      // nil unless the tasks come from a spreadsheet
	// Targets are the tasks that those name or, failing that, the skills; with neither, the bare checks.
	Targets []Target
}

// NamesTasks reports whether the selection is of single tasks.
func (s Selection) NamesTasks() bool { return len(s.Tasks) > 0 || s.Sheet != nil }

// NamesAny reports whether the selection is of any skills or tasks.
func (s Selection) NamesAny() bool { return len(s.Skills) > 0 || s.NamesTasks() }

// EveryTask returns the targets, with a skill standing for all its tasks.
func (s Spec) EveryTask() (tasks []Target) {
	if s.NamesTasks() {
		return s.Targets
	}
	count := len(s.Targets)
	for _, t := range s.Targets {
		if t.Skill != nil {
			count += len(t.Skill.Tasks)
		}
	}
	tasks = make([]Target, 0, count)
	for _, t := range s.Targets {
		if t.Skill == nil || t.Missing != "" || len(t.Skill.Tasks) == 0 && !s.Skills.IsAll() {
			tasks = append(tasks, t)
			continue
		}
		for _, task := range t.Skill.Tasks {
			tasks = append(tasks, Target{Ruleset: t.Ruleset, Skill: t.Skill, Task: task.Value, Optional: true})
		}
	}
	return ordered.Or(tasks, Bare(s.Rulesets...))
}

// OrPartySkills returns the spec with the party's skills selected, if it selects nothing and has a party.
func (s Spec) OrPartySkills() Spec {
	if s.Party == nil || s.NamesAny() {
		return s
	}
	s.Targets = nil
	for _, r := range s.Rulesets {
		names := s.Party.SkillsUnder(r)
		s.Skills = ordered.Distinct(slices.Concat(s.Skills, names))
		for _, name := range names {
			found, _ := Find(s.Rulesets, study.Names{name}, nil) // a skill that only the party's own rules have is left out
			s.Targets = append(s.Targets, ordered.Filter(found, func(t Target) bool { return t.Ruleset == r })...)
		}
	}
	s.Targets = ordered.Or(ordered.Distinct(s.Targets), Bare(s.Rulesets...))
	return s
}

// OrAllSkills returns the spec with every skill selected, if it selects nothing.
func (s Spec) OrAllSkills() Spec {
	if !s.NamesAny() {
		s.Skills = study.Names{"all"}
		s.Targets = allSkills(s.Rulesets)
	}
	return s
}

// Find returns the targets that some names of skills and tasks stand for.
func Find(rulesets []*ruleset.Ruleset, skills, tasks study.Names) ([]Target, error) {
	targets, miss := Selection{Skills: skills, Tasks: tasks}.find(rulesets)
	if miss != nil {
		return nil, words.Error(miss.text)
	}
	return targets, nil
}

// notFound says why a name stands for nothing, or for too much.
type notFound struct {
	text words.Text
	// unused is set where no other name would do either, so that the key has no use under these rules.
	unused []study.Part
}

// result tells an unused key from a wrong name. The receiver may be nil.
func (n *notFound) result() ([]study.Unused, error) {
	switch {
	case n == nil:
		return nil, nil
	case n.unused != nil:
		return []study.Unused{{Parts: n.unused, Text: n.text}}, nil
	}
	return nil, words.Error(n.text)
}

func (s Selection) find(rulesets []*ruleset.Ruleset) ([]Target, *notFound) {
	if s.Sheet != nil {
		return s.findInSheet(rulesets)
	}
	skills, miss := s.findSkills(rulesets)
	if miss != nil || len(s.Tasks) == 0 {
		return skills, miss
	}
	tasks, miss := s.findTasks(rulesets, skills)
	if miss == nil || len(s.Skills) == 0 {
		return tasks, miss
	}
	elsewhere, _ := s.findTasks(rulesets, Bare(rulesets...))
	for _, t := range elsewhere {
		if t.Missing == "" && !slices.ContainsFunc(skills, func(s Target) bool { return s.Skill == t.Skill }) {
			text := words.Say("the task %q belongs to %s, not to %s; leave out %s", t.Task.ID, t.Skill.ID, words.List(s.Skills, "or"), words.Key("skill"))
			return nil, &notFound{text, []study.Part{{Key: "skill"}, {Key: "task"}}}
		}
	}
	return nil, miss
}

func allSkills(rulesets []*ruleset.Ruleset) (all []Target) {
	for _, r := range rulesets {
		for _, skill := range r.Skills {
			all = append(all, Target{Ruleset: r, Skill: skill.Value})
		}
	}
	return all
}

func (s Selection) findSkills(rulesets []*ruleset.Ruleset) ([]Target, *notFound) {
	switch {
	case len(s.Skills) == 0:
		return Bare(rulesets...), nil
	case s.Skills.IsAll():
		return allSkills(rulesets), nil
	}
	return pick(rulesets, s.Skills, NoSkill, "skill", func(r *ruleset.Ruleset, name string) ([]Target, []string) {
		if skill, ok := ruleset.Find(r.Skills, name); ok {
			return []Target{{Ruleset: r, Skill: skill}}, nil
		}
		return nil, r.Skills.Keys()
	})
}

func (s Selection) findTasks(rulesets []*ruleset.Ruleset, skills []Target) ([]Target, *notFound) {
	what := "task"
	if len(s.Skills) > 0 && !s.Skills.IsAll() {
		what = "task in " + words.List(s.Skills, "or") + " called"
	}
	return pick(rulesets, s.Tasks, NoTask, what, func(r *ruleset.Ruleset, name string) (found []Target, known []string) {
		// Where a ruleset lacks the skill, its shared tasks still stand for those of the others.
		inScope := func(skill *ruleset.Skill, task *ruleset.Task) bool {
			return slices.ContainsFunc(skills, func(t Target) bool {
				return t.Ruleset == r && (t.Skill == nil || t.Skill == skill || t.Missing != "" && task.IsShared())
			})
		}
		standing, stands := Standing(r, words.ID(name))
		stands = stands && inScope(standing.Skill, standing.Task)
		for _, skill := range r.Skills {
			if task, ok := ruleset.Find(skill.Value.Tasks, name); ok && inScope(skill.Value, task) {
				found = append(found, Target{Ruleset: r, Skill: skill.Value, Task: task})
			}
			for _, task := range skill.Value.Tasks {
				if found == nil && inScope(skill.Value, task.Value) {
					known = append(append(known, task.Key), task.Value.SharedIDs()...)
				}
			}
		}
		// A task's own id means that task, unless rulesets are being lined up or several skills have it.
		if stands && (len(found) != 1 || len(rulesets) > 1 || found[0].Task == standing.Task) {
			return []Target{standing}, nil
		}
		if shared := slices.IndexFunc(found, func(t Target) bool { return t.Task.IsShared() }); shared >= 0 {
			found = found[shared : shared+1]
		}
		return found, known
	})
}

// lookUp returns the targets of a name in a ruleset or, if there are none, the ids that there are.
type lookUp func(r *ruleset.Ruleset, name string) (found []Target, known []string)

// pick looks each name up in each ruleset. A name that only some rulesets know is missing in the others.
func pick(rulesets []*ruleset.Ruleset, names study.Names, kind Missing, what string, find lookUp) ([]Target, *notFound) {
	if whole := strings.Join(names, ", "); len(names) > 1 {
		if found, _ := find(rulesets[0], whole); found != nil {
			names = study.Names{whole} // one name with commas in it
		}
	}
	byRuleset := make([][]Target, len(rulesets))
	for _, name := range names {
		var example *Target
		var known []string
		matches := make([][]Target, len(rulesets))
		for i, r := range rulesets {
			var ids []string
			matches[i], ids = find(r, name)
			switch len(matches[i]) {
			case 0:
				known = append(known, ids...)
			case 1:
				example = &matches[i][0]
			default:
				return nil, ambiguous(name, matches[i])
			}
		}
		if example == nil {
			return nil, unknown(rulesets, words.Key(kind), what, name, known)
		}
		for i, r := range rulesets {
			missing := Target{Ruleset: r, Skill: example.Skill, Task: example.Task, Activity: example.Activity, Missing: kind}
			byRuleset[i] = append(byRuleset[i], ordered.Or(matches[i], []Target{missing})...)
		}
	}
	return ordered.Distinct(slices.Concat(byRuleset...)), nil
}

func ambiguous(name string, matches []Target) *notFound {
	skills := make([]words.Given, len(matches))
	for i, t := range matches {
		skills[i] = words.Key("skill").With(t.Skill.ID)
	}
	return &notFound{text: words.Say("%s has several tasks called %q; add %s", matches[0].Ruleset.ID, name, words.Series(skills, "or"))}
}

// UnknownBuild is the error for a build that a ruleset does not have.
func UnknownBuild(r *ruleset.Ruleset, name string) error {
	return words.Error(unknown([]*ruleset.Ruleset{r}, "build", "build", name, r.Builds.Keys()).text)
}

// unknown says that no ruleset has what a key names.
func unknown(rulesets []*ruleset.Ruleset, key words.Key, what, name string, known []string) *notFound {
	if what == "task" && strings.EqualFold(name, "all") && len(known) > 0 {
		return &notFound{text: words.Say("%s takes the names of tasks; for every task, give %s", key, words.Key("skill").With("all"))}
	}
	ids := make([]string, len(rulesets))
	for i, r := range rulesets {
		ids[i] = r.ID
	}
	fallback := words.Say("see what there is with %s", words.Command{Words: "rules show " + rulesets[0].Origin})
	if len(known) == 0 && ids[0] == rules.Builtin().Base {
		fallback = words.Say("name a ruleset that has skills, such as %s", words.Key("rules").With(rules.Builtin().Compared[0]))
	}
	miss := &notFound{text: words.Say("there is no %s %q in %s; %s", what, name, words.List(ids, "or"), words.AdviceOr(name, known, fallback))}
	if len(known) == 0 {
		miss.unused = []study.Part{{Key: key}}
	}
	return miss
}
