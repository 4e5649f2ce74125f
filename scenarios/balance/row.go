package balance

import (
	"errors"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// row is a row of the grid whose checks take the unknown as an input.
type row struct {
	*grid.Row
	unknown Unknown
	setting *ruleset.Setting // if the unknown is one
	within  *dice.Span       // the values to try, if not all

	now     *grid.Row // the check as the rules have it, where it has a DC or an opponent
	matched *grid.Row // the same under the ruleset to match

	ownAim bool // the task's own level or target is in force
}

// newRow makes a row ready to be solved. One that cannot be says why it has no checks.
func (s Spec) newRow(given *grid.Row) (*row, error) {
	r := &row{Row: given, unknown: s.Solve}
	if !r.HasChecks() {
		return r, nil
	}
	checks, task := s.Checks, r.Task
	r.ownAim = task != nil && (task.Level > 0 && len(checks.Level)+len(checks.Bonus) == 0 || task.Target > 0 && len(s.Chances) == 0)
	r.Row = s.asMeant(given, task)
	whyNone, err := s.addUnknown(r)
	if whyNone.IsZero() && err == nil && s.Match != nil {
		whyNone, err = s.addMatch(r)
	}
	r.WhyNone = whyNone
	return r, err
}

// asMeant returns a copy of a row at the level and build that a task is meant for, unless the spec has its own.
func (s Spec) asMeant(r *grid.Row, task *ruleset.Task) *grid.Row {
	r = new(*r)
	if task == nil {
		return r
	}
	if task.Level > 0 && r.Place("level") < 0 {
		r = r.Given("level", task.Level)
	}
	checks := s.Checks
	saysWho := len(checks.Bonus)+len(checks.Members)+len(checks.Builds) > 0 || checks.Party != nil || s.Solve == ForBonus
	if build, ok := ruleset.Find(r.Ruleset.Builds, task.Build); ok && !saysWho {
		r.Subject = new(*r.Subject)
		r.Situation.Build, r.Subject.Build = build, build.ID
	}
	return r
}

// try makes a row's first check, and gives the row its basis. It returns what the check misses, if anything.
func (s Spec) try(r *grid.Row) (first plan.Check, missing *plan.MissingError, err error) {
	p := r.Plan()
	first, err = p.Check(r.FirstInputs()...)
	if missing, ok := errors.AsType[*plan.MissingError](err); ok {
		return first, missing, nil
	}
	r.Basis = first.Basis
	// A setting out of its range is refused now, as a search takes any fault for a check that is forbidden.
	for i, in := range s.Checks.Inputs() {
		inputs := r.FirstInputs()
		for _, inputs[i] = range in.Values[1:] {
			if err == nil && in.IsSetting() {
				var check plan.Check
				check, err = p.Check(inputs...)
				r.Basis = r.Basis.Union(check.Basis)
			}
		}
	}
	return first, nil, err
}

// addUnknown makes the unknown an input of the row, or says why there is nothing to solve.
func (s Spec) addUnknown(r *row) (whyNone words.Text, err error) {
	if len(s.Chances) == 0 && s.Match == nil && (r.Task == nil || r.Task.Target == 0) {
		return words.Say("it states no target: give it one, or add %s", words.Key("target")), nil
	}
	if s.Checks.GroupVaries(r.Row) {
		return words.Say("who of the party may try, or with what bonus, changes with the DC or a setting; see the group's chances with %s", words.Command{Words: "table"}), nil
	}
	if s.Solve.IsSetting() {
		if whyNone = s.findSetting(r); !whyNone.IsZero() {
			return whyNone, nil
		}
	}
	first := 1 // a value to try the unknown at
	if r.setting != nil {
		check, err := s.addNow(r)
		if err != nil {
			return whyNone, err
		}
		first = r.settingStart(check.Numbers)
		r.within = r.settingSpan(first)
	} else if s.Solve.Opposes() {
		check, err := s.addNow(r)
		if err != nil {
			return whyNone, err
		}
		if opposed := r.Task != nil && r.Task.Opposed != "" && len(s.Checks.DC) == 0; opposed || check.Vs.Known && !check.DC.Known {
			r.unknown = ForVs
		}
		if formula := r.Ruleset.DCOf(r.Skill, r.Task); r.unknown == ForDC && formula != nil && formula.RollsDice() {
			return words.Plain("its DC is rolled, and is no one number"), nil
		}
	}
	if r.Place(string(r.unknown)) < 0 {
		r.Row = r.Given(string(r.unknown), first)
	}
	switch _, missing, err := s.try(r.Row); {
	case err != nil:
		return whyNone, err
	case missing != nil:
		return missing.Message, nil //nolint:nilerr // a missing value is a reason to give, not a failure
	case !r.Basis.Uses(string(r.unknown)):
		return words.Say("this roll does not depend on the %s; choose something else with %s", r.unknown.Noun(), words.Key("solve")), nil
	}
	return whyNone, nil
}

// addNow gives the row its check as the rules have it, unless that misses something.
func (s Spec) addNow(r *row) (plan.Check, error) {
	now := new(*r.Row)
	check, missing, err := s.try(now)
	if missing == nil {
		r.now = now
	}
	return check, err
}

// addMatch gives the row its check under the ruleset to match, which keeps its own dice.
func (s Spec) addMatch(r *row) (whyNone words.Text, err error) {
	t := r.In(s.Match.Rulesets[0])
	if t.Missing != "" {
		return t.WhyMissing(), nil
	}
	cast := *r.Cast
	cast.Dice = nil
	matched, err := s.Match.Row(t, cast)
	switch {
	case err != nil:
		return whyNone, words.Errorf("%s: %v", words.Key("match"), err)
	case len(matched.Subject.With) < len(r.Subject.With):
		return words.Say("%s lacks one of these conditions here", t.Ruleset.Name), nil
	case !matched.HasChecks():
		return matched.WhyNone, nil
	}
	r.matched = s.asMeant(matched, r.Task)
	if r.matched.Subject.Build != r.Subject.Build {
		return words.Say("%s has no build %q", t.Ruleset.Name, r.Subject.Build), nil
	}
	_, missing, err := s.try(r.matched)
	if missing != nil {
		return words.Say("in %s, %s", t.Ruleset.Name, missing.Message), nil //nolint:nilerr // as above
	}
	return whyNone, err
}
