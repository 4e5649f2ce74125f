package scenarios

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Choice is a value that a key may take.
type Choice struct{ ID, Name string }

// Choices lists the values of a key that suit the rest of a study, as far as that can be read.
func (r *Runner) Choices(key Key, study Study) (choices []Choice) {
	words := key.Choices
	if key.Name == "rules" || key.Name == "match" {
		words = rules.Builtin().IDs()
	}
	for _, word := range words {
		choices = append(choices, Choice{ID: word})
	}
	if key.Name == "task" {
		study.Task = nil
	}
	study.Tasks = "" // a spreadsheet is not read for this
	if key.Name == "skill" || key.Name == "task" && len(study.Skill) == 0 {
		study.Skill, study.Task = Names{"all"}, nil
	}
	rulesets, err := r.Rulesets(study.Rules)
	if err != nil || words != nil {
		return choices
	}
	targets, _ := (&request{Runner: r, Study: study}).targets(rulesets, false)
	for _, t := range targets {
		if t.lacks == "" {
			choices = append(choices, t.choices(key.Name, study)...)
		}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(a.ID, b.ID) })
	return slices.CompactFunc(choices, func(a, b Choice) bool { return a.ID == b.ID })
}

func (t target) choices(key string, study Study) (choices []Choice) {
	switch key {
	case "skill":
		return []Choice{{t.skill.ID, t.skill.Name}}
	case "task":
		return labelled(t.skill.Tasks, func(task *rules.Task) string { return task.Name })
	case "with":
		return labelled(t.ruleset.ConditionsOf(t.skill, t.task), func(c *rules.Condition) string { return c.Name })
	case "build":
		return labelled(t.ruleset.Builds, func(b *rules.Build) string { return b.Name })
	case "class":
		return labelled(t.ruleset.Classes, func(c *rules.Class) string { return c.Name })
	case "procedure":
		for _, procedure := range t.ruleset.GeneralProcedures() {
			choices = append(choices, Choice{procedure.ID, procedure.Name})
		}
	case "set":
		procedure, _ := rules.Find(t.ruleset.Procedures, string(study.Procedure))
		plan, _ := t.ruleset.Plan(rules.Situation{Skill: t.skill, Task: t.task, Procedure: procedure}) // only conditions can be at odds
		for _, setting := range plan.Settings() {
			choices = append(choices, Choice{setting.ID + "=", setting.Note})
		}
	}
	return choices
}

func labelled[T any](entries yamldoc.Map[T], name func(T) string) (choices []Choice) {
	for _, entry := range entries {
		choices = append(choices, Choice{entry.Key, name(entry.Value)})
	}
	return choices
}
