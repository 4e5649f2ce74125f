package grid

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Spec says which checks a grid holds. Each list of several entries is an axis. Nothing changes a Spec
// or its lists: to vary one, copy it and give the copy other lists.
type Spec struct {
	Rulesets []*ruleset.Ruleset
	Selection

	Level, Ranks, Ability, Misc, Bonus, DC, Vs study.Numbers
	Settings                                   study.Settings
	Conditions                                 []Condition
	Dice                                       []*ruleset.Formula // instead of the rulesets' own

	Builds           study.Names
	Party            *party.Party
	Class, Procedure string
	Helpers, Members study.NumberLists

	CrossClass, Stress bool
	Take               plan.Take
	TakeBest           bool // each cell takes 10 where that is better than rolling
	NoTake10           bool // taking 10 is not worked out beside each roll
	NoTallies          bool // answers need not have their tallies
	FewNumbers         bool // only the first cell of each row needs its Terms

	// Enough, if set, is shown each row once its first check is made. Where it says so, the row is left without questions.
	Enough func(*Row) bool

	Title   string
	DCNames map[int]string // those of a ladder
	LineUp  bool           // tasks of the same id share a point, whatever their skills
	Expect  *study.Band

	// Given are the parts that the user gave, which must have an effect. What an analysis adds need not.
	Given []study.Part
	// Warnings and Assumptions are those that are known before any row is made.
	Warnings    []words.Text
	Assumptions []plan.Assumption

	Engine   Engine
	MaxCells int         // a limit below study.MaxCells, if not 0
	Cache    *plan.Cache // keeps equal questions once; comparisons rely on that

	CheckOutline func(Outline) error // as in Source
	outlineOf    Kind
}

// Condition is a condition by the name that was typed, with the numbers that it takes in turn, if any.
type Condition struct {
	Name    string
	Numbers study.Numbers
}

// Has reports whether the user gave any of some keys.
func (s Spec) Has(keys ...words.Key) bool {
	return slices.ContainsFunc(s.Given, func(part study.Part) bool { return slices.Contains(keys, part.Key) })
}

// Warning returns the spec with more warnings.
func (s Spec) Warning(warnings ...words.Text) Spec {
	s.Warnings = slices.Concat(s.Warnings, warnings)
	return s
}

// Limit is the most cells that a grid may have.
func (s Spec) Limit() int { return cmp.Or(s.MaxCells, study.MaxCells) }

// SizeOf is how large a grid of so many targets is.
func (s Spec) SizeOf(targets int) study.Size {
	rows := float64(targets) * float64(max(1, len(s.Dice))) * float64(len(s.Actors())) * study.Combinations(slices.Concat(s.Helpers, s.Members)...)
	size := study.Size{Rows: rows, Cells: rows}
	for _, in := range s.Inputs() {
		size.Cells *= study.Combinations(in.Values)
	}
	return size
}

// Input is a number that the spec gives to each check, with the values that it takes in turn.
type Input struct {
	Name      string // as the rules know it
	Condition string // instead of a name: the condition whose number it is
	Values    study.Numbers
	Words     []string // if the values stand for words
}

// Inputs lists the numbers that the spec gives, in the order of their axes.
func (s Spec) Inputs() (inputs []Input) {
	for i, values := range []study.Numbers{s.Level, s.Ranks, s.Ability, s.Misc, s.Bonus, s.DC, s.Vs} {
		if len(values) > 0 {
			inputs = append(inputs, Input{Name: string(study.NumberKeys[i]), Values: values})
		}
	}
	for _, setting := range s.Settings {
		in := Input{Name: setting.Name, Values: setting.Numbers, Words: setting.Words}
		for _, word := range setting.Words {
			in.Values = append(in.Values, ruleset.Word(word))
		}
		inputs = append(inputs, in)
	}
	for _, condition := range s.Conditions {
		if len(condition.Numbers) > 0 {
			inputs = append(inputs, Input{Condition: condition.Name, Values: condition.Numbers})
		}
	}
	return inputs
}

// IsSetting reports whether an input is a setting or a condition's number, and not one that every check has.
func (in Input) IsSetting() bool { return !slices.Contains(study.NumberKeys, words.Key(in.Name)) }

// HasNumberAxis reports whether any input takes several values.
func (s Spec) HasNumberAxis() bool {
	return slices.ContainsFunc(s.Inputs(), func(in Input) bool { return len(in.Values) > 1 })
}

// Actor is who makes a check: a build, one of the party, or neither.
type Actor struct {
	Build     string
	Character *party.Character
}

// Actors lists who makes the checks. There is always at least one.
func (s Spec) Actors() (actors []Actor) {
	builds := s.Builds
	if builds.IsAll() {
		builds = nil
		for _, r := range s.Rulesets {
			builds = append(builds, r.Builds.Keys()...)
		}
	}
	for _, build := range builds {
		actors = append(actors, Actor{Build: words.ID(build)})
	}
	if s.Party != nil && !s.PartyIsGroup() {
		for _, character := range s.Party.Characters {
			actors = append(actors, Actor{Character: character})
		}
	}
	return ordered.Or(ordered.Distinct(actors), []Actor{{}})
}

// NameOf returns what an actor is called.
func (s Spec) NameOf(who Actor) string {
	if who.Character != nil {
		return who.Character.Name
	}
	for _, r := range s.Rulesets {
		if build, ok := ruleset.Find(r.Builds, who.Build); ok {
			return build.Name
		}
	}
	return who.Build
}

// CommonBuilds lists the builds that all the rulesets have.
func (s Spec) CommonBuilds() study.Names {
	return ordered.Filter(s.Rulesets[0].Builds.Keys(), func(id string) bool {
		return !slices.ContainsFunc(s.Rulesets, func(r *ruleset.Ruleset) bool { return r.Builds.Get(id) == nil })
	})
}

// PartyIsGroup reports whether the party rolls together, as the members of a group.
func (s Spec) PartyIsGroup() bool {
	return s.Party != nil && slices.ContainsFunc(s.Rulesets, func(r *ruleset.Ruleset) bool {
		procedure, _ := ruleset.Find(r.Procedures, s.Procedure)
		return procedure.HasMembers()
	})
}
