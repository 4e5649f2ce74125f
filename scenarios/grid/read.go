package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Read reads the rulesets and files that a study names, and finds its skills and tasks in them. If some
// keys name things of a kind that these rules lack, it returns those as unused, and no whole spec.
func (src Source) Read(s study.Study) (Spec, []study.Unused, error) {
	spec, unused, err := src.ReadRules(s)
	if unused != nil || err != nil {
		return spec, unused, err
	}
	var miss *notFound
	spec.Targets, miss = spec.find(spec.Rulesets)
	unused, err = miss.result()
	return spec, unused, err
}

// ReadRules is Read, but looks for no skills or tasks.
func (src Source) ReadRules(s study.Study) (spec Spec, unused []study.Unused, err error) {
	spec = Spec{
		Selection: Selection{Skills: s.Skill, Tasks: s.Task},
		Level:     s.Level, Ranks: s.Ranks, Ability: s.Ability, Misc: s.Misc, Bonus: s.Bonus, DC: s.DC, Vs: s.Vs, Settings: s.Settings,
		Builds: s.Build, Class: string(s.Class), Procedure: string(s.Procedure), Helpers: s.Helper, Members: s.Member,
		CrossClass: bool(s.CrossClass), Stress: bool(s.Stress), Take: takeOf(s), TakeBest: s.Take == study.TakeBest,
		CheckOutline: src.CheckOutline, Title: string(s.Title), Given: s.Parts(), MaxCells: src.MaxCells, Cache: cmp.Or(src.Cache, &plan.Cache{}),
	}
	if spec.Engine, err = src.Engine(s); err != nil {
		return spec, nil, err
	}
	if spec.Expect, err = s.Band(); err != nil {
		return spec, nil, err
	}
	if spec.Party, err = src.readParty(s); err != nil {
		return spec, nil, err
	}
	if spec.Rulesets, err = src.rulesetsOf(s, spec.Party); err != nil {
		return spec, nil, err
	}
	spec.Warnings = RulesetWarnings(spec.Rulesets)
	if spec.Dice, err = readDice(s.Dice); err != nil {
		return spec, nil, err
	}
	var errConditions error
	spec.Conditions, errConditions = readConditions(s.With)
	if spec, err = src.withFiles(spec, s); err != nil {
		return spec, nil, err
	}
	if unused, err = spec.findNames().result(); unused != nil || err != nil {
		return spec, unused, err
	}
	return spec, nil, cmp.Or(checkNumbers(s), errConditions)
}

func takeOf(s study.Study) plan.Take {
	switch {
	case bool(s.Passive):
		return plan.Passive
	case s.Take == study.TakeBest:
		return plan.Rolled
	}
	return plan.Take(s.Take)
}

func readDice(texts study.Texts) (all []*ruleset.Formula, err error) {
	for _, text := range texts {
		formula, err := study.ParseDice(text)
		if err != nil {
			return nil, err
		}
		all = append(all, ruleset.NewFormula(formula, "dice"))
	}
	return ordered.DistinctBy(all, (*ruleset.Formula).String), nil
}

func checkNumbers(s study.Study) error {
	for i, values := range []study.Numbers{s.Level, s.Ranks} {
		if len(values) > 0 && slices.Min(values) < 0 {
			return words.Errorf("%s cannot be %d; it starts at 0", study.NumberKeys[i], slices.Min(values))
		}
	}
	for _, setting := range s.Settings {
		if key := words.Key(setting.Name); slices.Contains(study.NumberKeys, key) {
			return words.Errorf("%s cannot give %s; use %s", words.Key("set"), setting.Name, key)
		}
	}
	return nil
}

func readConditions(texts study.Names) (conditions []Condition, err error) {
	given := map[string]string{}
	for _, text := range texts {
		name, numbers, numbered := strings.Cut(text, "=")
		typed := words.Key("with").With(name)
		if earlier, again := given[words.ID(name)]; again && earlier != numbers {
			return nil, words.Errorf("%s is given twice, with different numbers; keep one", typed)
		} else if again {
			continue // a condition applies once
		}
		given[words.ID(name)] = numbers
		condition := Condition{Name: name}
		if numbered {
			if condition.Numbers, err = study.ParseNumbers(numbers); err != nil {
				return nil, words.Errorf("%s: %v", typed, err)
			}
		}
		conditions = append(conditions, condition)
	}
	return conditions, nil
}

// findNames looks for a build, class or procedure that none of the rulesets has.
func (s Spec) findNames() *notFound {
	known := map[words.Key][]string{}
	for _, r := range s.Rulesets {
		known["build"] = append(known["build"], r.Builds.Keys()...)
		known["class"] = append(known["class"], r.Classes.Keys()...)
		known["procedure"] = append(known["procedure"], r.Procedures.Keys()...)
	}
	for _, who := range s.Actors() {
		var missing words.Given
		if !slices.ContainsFunc(s.Rulesets, func(r *ruleset.Ruleset) bool {
			_, missing = s.situationIn(r, who.Build)
			return missing.Key == ""
		}) {
			return unknown(s.Rulesets, missing.Key, string(missing.Key), missing.Value, known[missing.Key])
		}
	}
	return nil
}

// situationIn looks up a build and the spec's class and procedure, or returns the one that a ruleset lacks.
func (s Spec) situationIn(r *ruleset.Ruleset, build string) (found plan.Situation, missing words.Given) {
	var ok bool
	if found.Build, ok = ruleset.Find(r.Builds, build); !ok && build != "" {
		return found, words.Key("build").With(build)
	}
	classes, lacking := r.FindClasses(s.Class)
	if found.Class = ruleset.Multiclass(classes); lacking != nil || found.Class == nil && s.Class != "" {
		return found, words.Key("class").With(cmp.Or(append(lacking, s.Class)...))
	}
	if found.Procedure, ok = ruleset.Find(r.Procedures, s.Procedure); !ok && s.Procedure != "" {
		return found, words.Key("procedure").With(s.Procedure)
	}
	return found, words.Given{}
}
