package grid

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Misfits lists the keys that cannot apply to some targets. That shows before any row is made, and a
// grid is not to be drafted while there are any.
func (s Spec) Misfits(targets []Target) []study.Unused {
	if len(targets) == 0 {
		return []study.Unused{study.NoEffect("skill", "these rules have no skills")}
	}
	present := ordered.Filter(targets, func(t Target) bool { return t.Missing == "" })
	var unused []study.Unused
	for _, key := range []words.Key{"class", "party"} {
		if s.Has(key) && slices.ContainsFunc(present, func(t Target) bool { return t.Skill == nil }) {
			text := words.Say("%s needs to know which skill is rolled: add %s or %s", key, words.Key("skill"), words.Key("task"))
			unused = append(unused, study.Unused{Parts: []study.Part{{Key: key}}, Text: text})
		}
	}
	for _, key := range []words.Key{"level", "ranks", "ability", "misc"} {
		if s.Has(key) && s.PartyIsGroup() {
			unused = append(unused, study.NoEffect(key, "in a group, each of the party has the numbers that the file gives"))
		}
	}
	for _, condition := range s.Conditions {
		if unknown, ok := unknownCondition(present, condition.Name); ok {
			unused = append(unused, unknown)
		}
	}
	return unused
}

// unknownCondition says so if none of some targets has a condition.
func unknownCondition(targets []Target, name string) (_ study.Unused, isUnknown bool) {
	var known []string
	for _, t := range targets {
		if _, has := t.condition(name); has {
			return study.Unused{}, false
		}
		known = append(known, t.Ruleset.ConditionsOf(t.Skill, t.Task).Keys()...)
	}
	if len(targets) == 0 {
		return study.Unused{}, false
	}
	t := targets[0]
	where, show := t.Ruleset.ID, words.Command{Words: "rules show " + t.Ruleset.Origin}
	skill, task := words.Key("skill"), words.Key("task")
	switch {
	case slices.ContainsFunc(targets, func(other Target) bool { return other.Ruleset == t.Ruleset && other.Task != t.Task }):
		where = "any of these tasks"
	case t.Task != nil && t.Skill != nil:
		where, show.Keys = t.Task.ID, []words.Given{skill.With(t.Skill.ID), task.With(t.Task.ID)}
	case t.Skill != nil:
		where, show.Keys = t.Skill.ID, []words.Given{skill.With(t.Skill.ID)}
	}
	place := words.Plain(where)
	if t.Skill == nil && where == t.Ruleset.ID && len(t.Ruleset.Skills) > 0 {
		place = words.Say("%s with no %s or %s", where, skill, task)
	}
	text := words.Say("there is no condition %q for %s; %s", name, place, words.AdviceOr(name, known, words.Say("see what there is with: %s", show)))
	return study.Unused{Parts: []study.Part{words.Key("with").With(words.ID(name))}, Text: text}, true
}
