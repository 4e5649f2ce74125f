package grid

import (
	"iter"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// That a formula mentions a setting does not show that it matters: armor is mentioned in every check,
// and counts in few. So this file changes a setting, and sees whether any check changes.

// changesWithSetting reports whether other values of a setting change any of the row's checks. Where
// the rules forbid them all, or take no other value, it is enough that a formula mentions the setting.
func (r *Row) changesWithSetting(name string) bool {
	if !slices.ContainsFunc(r.bases(), func(b *plan.Basis) bool { return b.UsesSetting(name) }) {
		return false
	}
	own, at, compared := r.Plan(), r.Place(name), false
	choices := choicesOf(own, name)
	for _, check := range r.checkFuncs(own) {
		for inputs := range r.aloneToo(at) {
			given, err := check(inputs)
			if err != nil {
				continue
			}
			changed := slices.Clone(inputs)
			for _, changed[at] = range otherValues(inputs[at], choices) {
				other, err := check(changed)
				if err == nil && !sameCheck(given, other) {
					return true
				}
				compared = compared || err == nil && given.Question != nil
			}
		}
	}
	return !compared
}

// aloneToo walks the row's inputs, and each again with the other settings at 0: of two settings that
// earn the same bonus, either would hide the other's effect.
func (r *Row) aloneToo(setting int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for inputs := range r.EachInputs() {
			alone := slices.Clone(inputs)
			for i, in := range r.inputs {
				if i != setting && in.IsSetting() && in.Words == nil {
					alone[i] = 0
				}
			}
			if !yield(inputs) || !slices.Equal(alone, inputs) && !yield(alone) {
				return
			}
		}
	}
}

// checkFuncs lists the checks that a row's results show: its own, the same with a 10 and a 20 taken, and its members'.
func (r *Row) checkFuncs(own *plan.Plan) (all []func(inputs []int) (plan.Check, error)) {
	plans := []*plan.Plan{own}
	if r.Situation.Take == plan.Rolled {
		plans = append(plans, Taking(own, plan.Take10), Taking(own, plan.Take20))
	}
	for _, p := range plans {
		if p != nil {
			all = append(all, func(inputs []int) (plan.Check, error) { return p.Check(inputs...) })
		}
	}
	if r.group != nil {
		for _, m := range r.group.members {
			alone := newMemberChecker(r, &m) // a copy, so that these trials stay out of its basis
			all = append(all, func(inputs []int) (plan.Check, error) { return alone.check(inputs[:len(r.inputs)], m.own) })
		}
	}
	return all
}

// sameCheck reports whether two checks, whose plans share their questions, give the same result.
func sameCheck(a, b plan.Check) bool {
	return a.Question == b.Question && a.Bonus == b.Bonus && a.DC == b.DC && a.Vs == b.Vs
}

// choicesOf lists the values of a setting that takes words.
func choicesOf(p *plan.Plan, name string) (values []int) {
	for _, setting := range p.Settings() {
		if setting.ID == name {
			for _, choice := range setting.Choices {
				values = append(values, ruleset.Word(choice.Text))
			}
		}
	}
	return values
}

// otherValues lists values to try in place of a given one: the other choices, or else numbers near and far.
func otherValues(given int, choices []int) []int {
	numbers := []int{given + 1, given - 1, 0, given + 10, given - 10, given + 1000}
	return ordered.Filter(ordered.Or(choices, numbers), func(value int) bool { return value != given })
}
