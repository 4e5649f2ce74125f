package grid

import (
	"reflect"
	"slices"

	"github.com/oddsmith/oddsmith/rules/lint"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Review adds to some caveats what the rows of the spec rest on, and warns of the keys that only some
// of them depend on. It returns the keys that none does.
func (s Spec) Review(rows []*Row, caveats *Caveats) (unused []study.Unused) {
	rows = ordered.Filter(rows, (*Row).HasChecks)
	caveats.Assumptions = s.assumptionsOf(rows)
	caveats.Warn(s.warningsOf(rows)...)
	for _, part := range s.Given {
		e, isChecked := s.effectOf(part)
		if !isChecked {
			continue
		}
		var with, without []*Row
		for _, r := range rows {
			if e.on(r) {
				with = append(with, r)
			} else {
				without = append(without, r)
			}
		}
		if with == nil {
			unused = append(unused, s.unused(part, e, rows))
		} else {
			caveats.Warn(e.gaps(part, with, without)...)
		}
	}
	return unused
}

func (s Spec) assumptionsOf(rows []*Row) []plan.Assumption {
	var all ordered.Set[plan.Assumption]
	add := func(assumptions []plan.Assumption) {
		for _, a := range assumptions {
			all.Add(a)
		}
	}
	told := map[*plan.Basis]bool{} // most rows share theirs
	for _, r := range rows {
		switch {
		case !r.HasChecks():
			continue
		case r.group != nil:
			add(r.groupAssumptions())
		case !told[r.Basis]:
			told[r.Basis] = true
			add(r.Basis.Assumptions())
		}
		add(r.notes)
	}
	add(s.Assumptions)
	return all.List
}

func (s Spec) warningsOf(rows []*Row) []words.Text {
	warnings := slices.Clone(s.Warnings)
	for _, condition := range s.Conditions {
		if slices.ContainsFunc(rows, func(r *Row) bool { return slices.Contains(r.skipped, condition.Name) }) {
			warnings = append(warnings, words.Say("The condition %q applies to only some of these tasks; the others are shown without it.", condition.Name))
		}
	}
	for _, formula := range s.Dice {
		for _, hint := range formula.Hints() {
			warnings = append(warnings, words.Plain(hint))
		}
	}
	var ofDice []lint.Warning
	for _, r := range rows {
		ofDice = append(ofDice, r.diceWarnings...)
	}
	for _, warning := range ordered.Distinct(ofDice) {
		warnings = append(warnings, warningText(warning))
	}
	return warnings
}

// effect is how to tell whether a row depends on a part of a study.
type effect struct {
	on  func(*Row) bool
	why words.Text // it has none, if no row depends on it
	// byTask asks for a warning where only some tasks depend on it. That a task takes no notice of the
	// character needs none, since its row shows that.
	byTask bool
}

var noEffect = words.Plain("nothing in this check depends on it")

// effectOf returns the test for a part that the rules may take no notice of.
func (s Spec) effectOf(part study.Part) (_ effect, isChecked bool) {
	uses := func(names ...string) func(*Row) bool {
		return func(r *Row) bool { return slices.ContainsFunc(names, r.Basis.Uses) }
	}
	var e effect
	switch part.Key {
	case "level", "ranks", "ability", "misc":
		e = effect{on: uses(string(part.Key)), why: noEffect}
		if s.Has("bonus") {
			e.why = words.Say("%s is the whole bonus, at any level", words.Key("bonus"))
		}
	case "build":
		e = effect{on: uses("build"), why: words.Plain("nothing in this check depends on the character")}
	case "class", "cross-class":
		e = effect{on: func(r *Row) bool { return r.anyUses("class_skill") }, why: words.Plain("these rules do not tell class skills from others here")}
	case "bonus":
		e = effect{on: uses("bonus"), why: words.Plain("this roll adds no bonus")}
	case "dc":
		e = effect{uses("dc"), words.Plain("this roll is not compared with a DC"), true}
	case "tasks":
		e = effect{on: uses("dc", "vs"), why: words.Plain("these rules compare no roll with a DC")}
	case "vs":
		e = effect{on: uses("vs"), why: words.Plain("this roll is not compared with an opponent's")}
	case "helper":
		e = effect{uses("helpers"), words.Plain("this roll takes no help"), true}
	case "member":
		e = effect{on: uses("members"), why: words.Say("it needs %s", words.Key("procedure").With("group"))}
	case "stress":
		e.on = func(r *Row) bool { return r.Basis.Uses("stress") || r.Plan().Knows(plan.Take10) }
		e.why = words.Plain("it only bars taking 10 or 20, which these rules do not allow anyway")
	case "dice": // what is taken stays as it is, whatever the dice
		e = effect{func(r *Row) bool { return r.Basis.Uses("new_roll") || s.Take != plan.Rolled }, words.Plain("this check rolls dice of its own"), true}
	case "take":
		e.on = func(r *Row) bool { return r.Basis.Uses("take") && (!s.TakeBest || r.Plan().Knows(plan.Take10)) }
		e.why = words.Plain("this check reads no roll that the rules let it replace")
	case "passive":
		e = effect{on: uses("take"), why: words.Plain("this check reads no roll that it could replace")}
	case "set":
		e = effect{func(r *Row) bool { return r.changesWithSetting(part.Value) }, noEffect, true}
	case "with":
		e = effect{on: func(r *Row) bool { return r.readsCondition(part.Value) }, why: noEffect}
	}
	return e, e.on != nil
}

// anyUses reports whether the row's checks, or those of its group's members, depend on a name.
func (r *Row) anyUses(name string) bool {
	return slices.ContainsFunc(r.bases(), func(b *plan.Basis) bool { return b.Uses(name) })
}

// readsCondition reports whether the row has a condition, and reads anything that it changes. A perk
// may still cancel it, which is an answer and no mistake.
func (r *Row) readsCondition(name string) bool {
	c, known := r.condition(name)
	if !known {
		return false
	}
	limits := c.Limits
	limits.Settings = nil
	return !reflect.ValueOf(limits).IsZero() ||
		c.Check != nil && (r.anyUses("bonus") || r.anyUses("members")) ||
		(c.DC != nil || c.DCTimes != nil) && (r.anyUses("dc") || r.anyUses("vs")) ||
		slices.ContainsFunc(c.Add.Keys(), r.anyUses)
}

// gaps names the rulesets, and the tasks of the others, in which none of the rows depend on a part.
func (e effect) gaps(part study.Part, with, without []*Row) (warnings []words.Text) {
	inRuleset, inTask := map[*ruleset.Ruleset]bool{}, map[*ruleset.Task]bool{}
	for _, r := range with {
		inRuleset[r.Ruleset], inTask[r.Task] = true, true
	}
	var rulesets, tasks ordered.Set[string]
	for _, r := range without {
		if !inRuleset[r.Ruleset] {
			rulesets.Add(r.Ruleset.Name)
		} else if e.byTask && r.Task != nil && !inTask[r.Task] {
			tasks.Add(r.Task.ID)
		}
	}
	if rulesets.List != nil {
		warnings = append(warnings, words.Say("%s has no effect under %s.", part, words.List(rulesets.List, "or")))
	}
	if tasks.List != nil {
		warnings = append(warnings, words.Say("%s has no effect on %s.", part, words.List(words.FirstFew(tasks.List), "or")))
	}
	return warnings
}

// unused says why none of the rows depends on a part.
func (s Spec) unused(part study.Part, e effect, rows []*Row) study.Unused {
	targets := make([]Target, len(rows))
	for i, r := range rows {
		targets[i] = *r.Target
	}
	switch part.Key {
	case "set":
		if text := s.unknownSetting(part.Value, rows); !text.IsZero() {
			return study.Unused{Parts: []study.Part{part}, Text: text}
		}
	case "with":
		if unknown, ok := unknownCondition(targets, part.Value); ok {
			return unknown
		}
	}
	return study.PartHasNoEffect(part, e.why)
}

// unknownSetting says so if none of the rows has a setting.
func (s Spec) unknownSetting(name string, rows []*Row) words.Text {
	var known ordered.Set[string]
	for _, r := range rows {
		for _, setting := range r.Plan().Settings() {
			known.Add(setting.ID)
		}
	}
	if slices.Contains(known.List, name) {
		return words.Text{}
	}
	var owners []string
	for _, procedure := range s.Rulesets[0].GeneralProcedures() {
		if procedure.Settings.Get(name) != nil && s.Procedure == "" && len(owners) < 3 {
			owners = append(owners, procedure.ID)
		}
	}
	if owners != nil {
		return words.Say("%s is a setting of a procedure; add %s", name, words.Key("procedure").With(words.List(owners, "or")))
	}
	return words.Say("there is no setting %q here; %s", name, words.AdviceOr(name, known.List, words.Say("see a task's settings with %s", words.Command{Words: "rules show"})))
}

// BriefAssumptions lists what rows rest on. What a grid says of each character, it says once for all.
func BriefAssumptions(rows []*Row) (all []plan.Assumption) {
	for _, r := range rows {
		if r.HasChecks() {
			all = append(all, r.Basis.Assumptions()...)
		}
		if r.Untrained {
			all = append(all, plan.Assumption{Note: "Characters count as untrained in the skills that they do not list."})
		}
	}
	return ordered.Distinct(all)
}

// SettableNotes lists what is assumed of a row, beside its basis, that a key would change.
func (r *Row) SettableNotes() []plan.Assumption {
	return ordered.Filter(r.notes, func(a plan.Assumption) bool { return a.Change.Key != "" })
}
