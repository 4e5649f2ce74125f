package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Conditions describes the conditions of one task as they hold for it, but for those of every skill.
func Conditions(r *ruleset.Ruleset, skill *ruleset.Skill, task *ruleset.Task) []ConditionView {
	return viewConditions(r, particularConditions(r, skill, task))
}

// particularConditions leaves out those that hold for every skill.
func particularConditions(r *ruleset.Ruleset, skill *ruleset.Skill, task *ruleset.Task) yamldoc.Map[*ruleset.Condition] {
	isGeneral := func(e yamldoc.Entry[*ruleset.Condition]) bool { return r.Conditions.Get(e.Key) == e.Value }
	return slices.DeleteFunc(r.ConditionsOf(skill, task), isGeneral)
}

// skillConditions describes the conditions of a skill and of all its tasks. Some tasks may give a
// condition another effect under the same id.
func skillConditions(r *ruleset.Ruleset, skill *ruleset.Skill) []ConditionView {
	conditions := particularConditions(r, skill, nil)
	views := viewConditions(r, conditions)
	type variant struct{ id, effect string }
	told := map[variant]bool{}
	for _, view := range views {
		told[variant{view.ID, view.Effect}] = true
	}
	for _, task := range skill.Tasks {
		ofTask := r.ConditionsOf(skill, task.Value)
		for i, entry := range conditions {
			theirs := ofTask.Get(entry.Key)
			if theirs == nil || theirs == entry.Value {
				continue
			}
			if v := (variant{entry.Key, Effect(r, theirs)}); !told[v] {
				told[v] = true
				views[i].Effect += fmt.Sprintf("; for tasks such as %s: %s", task.Key, v.effect)
			}
		}
	}
	return views
}

func viewConditions(r *ruleset.Ruleset, conditions yamldoc.Map[*ruleset.Condition]) (views []ConditionView) {
	for _, entry := range conditions {
		c := entry.Value
		views = append(views, ConditionView{c.Label, Effect(r, c), c.Group, viewSettings(r, ruleset.Layers{c.Layer()})})
	}
	return views
}

// Effect says what a condition does: "+5 DC; no take 10". It is empty for one that does nothing.
func Effect(r *ruleset.Ruleset, c *ruleset.Condition) string {
	w := prose.For(r)
	parts := modifierTexts(w, c)
	if parts == nil { // beside a plain modifier, what a condition adds to values is bookkeeping
		for _, add := range c.Add {
			parts = append(parts, w.Modifier(add.Value, words.Spoken(add.Key)))
		}
	}
	return strings.Join(append(parts, limitTexts(w, c)...), "; ")
}

// limitTexts says how a condition changes the dice, and what it allows or demands.
func limitTexts(w prose.Writer, c *ruleset.Condition) (parts []string) {
	if c.Roll != nil {
		parts = append(parts, "rolls "+w.Formula(c.Roll))
	}
	if c.VsRoll != nil {
		parts = append(parts, "the opponent rolls "+w.Formula(c.VsRoll))
	}
	if c.Take10 != nil {
		parts = append(parts, takeText(w, plan.Take10, c.Take10))
	}
	if c.Take20 != nil {
		parts = append(parts, takeText(w, plan.Take20, c.Take20))
	}
	if c.Retry != nil {
		parts = append(parts, retryText(w, c.Retry))
	}
	return append(parts, gateTexts(w, c.Gates())...)
}

func modifierTexts(w prose.Writer, c *ruleset.Condition) (texts []string) {
	if c.Check != nil {
		texts = append(texts, w.Modifier(c.Check, "on the check"))
	}
	if c.DC != nil {
		texts = append(texts, w.Modifier(c.DC, "DC"))
	}
	switch {
	case c.DCTimes == nil:
	case c.BaseOnly:
		texts = append(texts, "base DC × "+w.Formula(c.DCTimes))
	default:
		texts = append(texts, "DC × "+w.Formula(c.DCTimes))
	}
	return texts
}
