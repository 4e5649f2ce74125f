package ruleset

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Find returns the entry that a user means by its id or its name, in any letter case.
func Find[T interface{ label() *Label }](entries yamldoc.Map[T], typed string) (found T, ok bool) {
	if typed == "" {
		return found, false
	}
	id := words.ID(typed)
	i := slices.IndexFunc(entries, func(e yamldoc.Entry[T]) bool { return e.Key == id })
	if i < 0 {
		i = slices.IndexFunc(entries, func(e yamldoc.Entry[T]) bool { return words.ID(e.Value.label().Name) == id })
	}
	if i < 0 {
		return found, false
	}
	return entries[i].Value, true
}

func (l *Label) label() *Label { return l }

// SourceOf says where a rule or a value comes from. Its standing is empty where the file does not say.
func (r *Ruleset) SourceOf(key string) Label {
	if source := r.Sources.Get(key); source != nil {
		return source.Label
	}
	return Label{}
}

// DCOf returns the formula that the rules give for a DC, or nil. The skill and the task may be nil.
func (r *Ruleset) DCOf(skill *Skill, task *Task) *Formula {
	return r.Layers(Selection{Skill: skill, Task: task}).DC()
}

// ConditionsOf returns the conditions that apply to a task. With no task, those of all the skill's
// tasks apply. The skill may be nil too.
func (r *Ruleset) ConditionsOf(skill *Skill, task *Task) yamldoc.Map[*Condition] {
	conditions := func(task *Task) yamldoc.Map[*Condition] {
		return Merged(r.Layers(Selection{Skill: skill, Task: task}), func(r *Rules) yamldoc.Map[*Condition] { return r.Conditions })
	}
	all := conditions(task)
	if skill != nil && task == nil {
		for _, entry := range skill.Tasks {
			known := func(e yamldoc.Entry[*Condition]) bool { return all.Get(e.Key) != nil }
			all = append(all, slices.DeleteFunc(conditions(entry.Value), known)...)
		}
	}
	return all
}

// SettingNames lists the settings of the ruleset, its kinds, its skills and its tasks.
func (r *Ruleset) SettingNames() []string {
	names := r.Settings.Keys()
	for _, kind := range r.Kinds {
		names = append(names, kind.Value.Settings.Keys()...)
	}
	for _, skill := range r.Skills {
		names = append(names, skill.Value.Settings.Keys()...)
		for _, task := range skill.Value.Tasks {
			names = append(names, task.Value.Settings.Keys()...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// HasSkill reports whether a skill, which may be nil, is a class skill of c.
func (c *Class) HasSkill(skill *Skill) bool { return skill != nil && lists(c.Skills, skill.ID) }

func lists(list yamldoc.Words, id string) bool {
	return slices.ContainsFunc(list, func(w yamldoc.Word) bool { return words.ID(w.Text) == id })
}
