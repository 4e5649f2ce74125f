package balance

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Read makes the spec of a study.
func Read(src grid.Source, s study.Study) (spec Spec, unused []study.Unused, err error) {
	spec = Spec{Solve: Unknown(yamldoc.Fold(string(cmp.Or(s.Solve, "dc")))), Chances: s.Target, Simulate: s.AsksForTrials()}
	if s.Fit != "" {
		return readFit(src, s)
	}
	// A list of levels or ranks is where to look for the solution, and no axis.
	switch {
	case spec.Solve == ForLevel && len(s.Level) > 1:
		spec.Among, s.Level = slices.Sorted(slices.Values(s.Level)), nil
	case spec.Solve == ForRanks && len(s.Ranks) > 1:
		spec.Among, s.Ranks = slices.Sorted(slices.Values(s.Ranks)), nil
	}
	if unused = unusedKeys(s, spec.Solve); unused != nil {
		return spec, unused, nil
	}
	if len(spec.Among) > maxSteps || spec.Among != nil && spec.Among[0] < 0 {
		return spec, nil, words.Errorf("%s is where %s looks: give at most %d numbers, from 0 up", words.Key(spec.Solve), words.Key("solve"), maxSteps)
	}
	src.SheetSize = grid.Spec.SizeOf
	if spec.Checks, unused, err = src.Read(s); unused != nil || err != nil {
		return spec, unused, err
	}
	if s.Match != "" {
		if spec.Match, unused, err = readMatch(src, s); unused != nil || err != nil {
			return spec, unused, err
		}
		spec.Checks = spec.Checks.Warning(grid.RulesetWarnings(spec.Match.Rulesets)...)
	}
	spec.Targets, err = spec.chooseTargets()
	return spec, nil, err
}

// notWithFit lists the keys that cannot stand beside a fit, and why.
var notWithFit = []struct {
	keys []words.Key
	why  string
}{
	{[]words.Key{"solve", "match", "dc", "vs", "expect", "procedure"}, "a fit moves the DCs that the rules give"},
	{[]words.Key{"level"}, "a fit starts from the ruleset's own levels"},
	{[]words.Key{"bonus", "ranks", "party", "member", "class", "cross-class"}, "a fit follows one build through the levels"},
	{[]words.Key{"method", "trials", "seed"}, "a fit is always worked out exactly"},
}

func readFit(src grid.Source, s study.Study) (spec Spec, unused []study.Unused, err error) {
	if odds.Method(s.Method) == odds.Exact {
		s.Method = ""
	}
	for _, clash := range notWithFit {
		for _, key := range ordered.Filter(clash.keys, s.Has) {
			unused = append(unused, study.Clash("fit", key, words.Plain(clash.why)))
		}
	}
	levels, err := ruleset.ParseLevels(string(s.Fit))
	if unused != nil || err != nil {
		return spec, unused, err
	}
	spec = Spec{Solve: ForDC, Chances: s.Target, Fit: &levels}
	if spec.Checks, unused, err = src.Read(s); unused == nil && err == nil {
		spec.Targets = spec.Checks.OrAllSkills().EveryTask()
	}
	return spec, unused, err
}

// givenBy lists, for each unknown, the keys that would give it.
var givenBy = map[Unknown][]words.Key{
	ForDC: {"dc"}, ForVs: {"dc"}, ForLevel: {"level"}, ForRanks: {"ranks", "bonus", "member"},
	ForBonus: {"bonus", "ranks", "ability", "misc", "cross-class", "class", "build", "party", "member"},
}

// unusedKeys lists the keys that give what is to be found, or that cannot stand beside a match.
func unusedKeys(s study.Study, solve Unknown) (unused []study.Unused) {
	const match words.Key = "match"
	switch {
	case s.Match != "" && len(s.Target) > 0:
		return []study.Unused{study.Clash("target", match, words.Plain("each sets the chance to reach"))}
	case s.Match != "" && !solve.Opposes():
		return []study.Unused{study.NoEffect("solve", "%s finds DCs", match)}
	}
	for _, key := range givenBy[solve] {
		switch {
		case !s.Has(key), s.Match != "" && solve == ForDC:
		case solve == ForDC:
			text := words.Say("%s would have no effect: the DC is what balance finds; leave it out, or add %s, ranks or level", key, ForBonus.asked())
			unused = append(unused, study.Unused{Parts: []study.Part{{Key: key}}, Text: text})
		default:
			unused = append(unused, study.NoEffect(key, "%s finds the %s", solve.asked(), solve.Noun()))
		}
	}
	return unused
}

// readMatch reads the same study under the ruleset to match.
func readMatch(src grid.Source, s study.Study) (*grid.Spec, []study.Unused, error) {
	const key words.Key = "match"
	s.Rules = study.Names{string(s.Match)}
	match, unused, err := src.ReadRules(s)
	for i := range unused {
		unused[i].Text = words.Say("%s: %s", key, unused[i].Text)
	}
	switch {
	case err != nil:
		return nil, nil, words.Errorf("%s: %v", key, err)
	case len(match.Rulesets) > 1:
		return nil, nil, words.Errorf("%s takes one ruleset; name the one whose chances you want to keep", key)
	}
	return &match, unused, nil
}

// statesAim reports whether a target is a task that says at what level or at what chance it is meant to be tried.
func statesAim(t grid.Target) bool { return t.Task != nil && t.Task.StatesAim() }

// chooseTargets finds the tasks to balance. Where the study leaves the aim to the tasks, it is those that state one.
func (s Spec) chooseTargets() ([]grid.Target, error) {
	checks, bare := s.Checks, grid.Bare(s.Checks.Rulesets...)
	against := len(checks.DC)+len(checks.Vs) > 0 || s.Solve == ForVs
	targets := ordered.Or(checks.Targets, bare) // rules that have no skills have their plain check
	if !against {
		targets = checks.OrAllSkills().EveryTask()
	}
	aimed := slices.ContainsFunc(targets, statesAim)
	switch {
	case s.Match != nil:
		return targets, nil
	case len(s.Chances) == 0 && !slices.ContainsFunc(targets, func(t grid.Target) bool { return t.Task != nil && t.Task.Target > 0 }):
		return nil, words.Errorf("balance needs a chance to aim at: add %s, or %s, or give your tasks a target",
			words.Key("target").With("65"), words.Key("match").With("RULES"))
	case aimed && (len(s.Chances) == 0 || len(checks.Level)+len(checks.Bonus) == 0):
		return ordered.Filter(targets, func(t grid.Target) bool { return !t.Optional || statesAim(t) }), nil
	case !checks.NamesAny():
		return bare, nil
	case !aimed && s.Solve == ForDC && (len(s.Chances) > 1 || checks.HasNumberAxis()):
		return ordered.Or(checks.Targets, bare), nil // along an axis, a skill's tasks would only repeat one table of DCs
	}
	return targets, nil
}
