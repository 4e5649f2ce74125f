package spend

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Read makes the spec of a study. With no rulesets, it takes the built-in ones that are meant to be compared.
func Read(src grid.Source, s study.Study) (spec Spec, unused []study.Unused, err error) {
	spec = Spec{Chances: s.Target, Points: s.Points}
	if len(s.Target) > 0 && len(s.Points) > 0 {
		why := words.Plain("one asks what a chance costs, and the other what points buy")
		return spec, []study.Unused{study.Clash("target", "points", why)}, nil
	}
	if len(s.Points) > 0 && slices.Min(s.Points) < 0 {
		return spec, nil, words.Errorf("%s cannot be %d; it starts at 0", words.Key("points"), slices.Min(s.Points))
	}
	given := s.Parts()
	s.Rules = ordered.Or(s.Rules, rules.Builtin().Compared)
	src.SheetSize = grid.Spec.SizeOf
	if spec.Checks, unused, err = src.Read(s); unused != nil || err != nil {
		return spec, unused, err
	}
	spec.Checks.Given = given
	if len(s.Level) == 0 && s.Party == "" { // one level for all, though each ruleset may start at its own
		spec.Checks.Level = study.Numbers{spec.Checks.LevelRange().First}
	}
	for _, r := range spec.Checks.Rulesets {
		switch {
		case r.Budget == nil:
			return spec, nil, words.Errorf("%s does not say what ranks cost; name other rules with %s, or give it a budget, as in: budget: {points: 4 * level, cost: ranks}",
				r.ID, words.Key("rules"))
		case len(grid.TasksOf(r)) == 0:
			return spec, nil, words.Errorf("%s has no tasks to buy ranks for; give some with %s", r.ID, words.Key("tasks"))
		}
	}
	spec.Lines, spec.Checks, err = linesOf(spec.Checks)
	return spec, nil, err
}
