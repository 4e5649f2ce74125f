package slots

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Setup is what the numbers of a check follow from, besides its ruleset and the values of its inputs.
type Setup struct {
	ruleset.Selection // with the task's own procedure, unless another is laid over it

	Build      *ruleset.Build
	CrossClass bool
	Dice       *ruleset.Formula // instead of the ruleset's

	Contest, Stress, Rolled bool
	Helpers, Members        int
	IsMember                bool // the check is that of one of the Members, who is a whole character

	Inputs []string // the names that are given a value
}

// Inputs that no formula can mention. They let one table stand for tasks, classes and builds that differ in nothing else.
const (
	HarderBy     = "the shift of the DC" // is added to the DC that the rules give
	IsClassSkill = "the class skill"     // is 1 where the class has the skill
	WhichBuild   = "the build"           // is its place among those of the ruleset; see BuildsMayShare
)

// Scope is the rules that hold under a Setup: all that can be known of a check without its inputs.
type Scope struct {
	Ruleset *ruleset.Ruleset
	Layers  ruleset.Layers
	Grading ruleset.Grading

	setup   Setup
	rolling map[string]bool // whether a value rolls dice, for those that were asked about
}

// Given reports whether a name is among the inputs.
func (s *Scope) Given(name string) bool { return slices.Contains(s.setup.Inputs, name) }

// Input is the slot of the value that is given for a name, if one is.
func (s *Scope) Input(name string) (slot dice.Expr, given bool) {
	i := slices.Index(s.setup.Inputs, name)
	return dice.Var(i), i >= 0
}

// HasCharacter is false where the bonus is given whole.
func (s *Scope) HasCharacter() bool {
	return !s.Given("bonus") && (s.setup.Members == 0 || s.setup.IsMember)
}

// HasOwnProcedure reports whether the procedure, or the lack of one, is as its task has it.
func (s *Scope) HasOwnProcedure() bool {
	return s.setup.Procedure == s.Ruleset.ProcedureOf(s.setup.Task)
}

// exists reports whether a name stands for anything.
func (s *Scope) exists(name string) bool {
	return ruleset.IsStandardName(name) || s.Layers.Definition(name).Exists() || slices.Contains(ruleset.TieWords, name) ||
		s.setup.Procedure.Counter(name) != nil || s.Grading.Named(name) >= 0
}

func (s *Scope) unknownName(f *ruleset.Formula, name string) error {
	return f.FaultAtName(name, words.Say("unknown name %q; %s", name, words.Advice(name, s.Names(), "define it under settings or values")))
}

// Names lists what a formula may mention, for advice. It leaves out rules with too many to search.
func (s *Scope) Names() []string {
	known := slices.AppendSeq(slices.Clone(ruleset.TieWords), ruleset.StandardNames())
	const tooMany = 2000
	for _, l := range s.Layers {
		if l.NameCount() < tooMany {
			known = append(known, l.Names()...)
		}
	}
	for _, outcome := range s.Grading.List {
		known = append(known, yamldoc.Fold(outcome.ID))
	}
	if procedure := s.setup.Procedure; procedure != nil {
		known = append(known, procedure.Counters.Keys()...)
	}
	slices.Sort(known)
	return slices.Compact(known)
}

// CheckNames returns the fault of the first name in a formula that stands for nothing.
func (s *Scope) CheckNames(f *ruleset.Formula) error {
	for _, name := range f.Names() {
		if !s.exists(name) {
			return s.unknownName(f, name)
		}
	}
	return nil
}

// RollsDice reports whether f rolls dice, itself or through its names.
func (s *Scope) RollsDice(f *ruleset.Formula) bool {
	return f.RollsDice() || slices.ContainsFunc(f.Names(), s.standsForDice)
}

func (s *Scope) standsForDice(name string) bool {
	value, _ := s.Layers.LookUp(name)
	if value == nil {
		return name == "new_roll" || s.Layers.Definition(name).IsRolled()
	}
	if s.rolling == nil {
		s.rolling = map[string]bool{}
	}
	if _, known := s.rolling[name]; !known {
		s.rolling[name] = false // a value may refer to itself, which is found when it is bound
		s.rolling[name] = s.RollsDice(value) || slices.ContainsFunc(s.Layers.Added(name), s.RollsDice)
	}
	return s.rolling[name]
}

// ReadsResult reports whether a formula depends on how the check went.
func (s *Scope) ReadsResult(f *ruleset.Formula) bool {
	return s.RollsDice(f) || slices.ContainsFunc(s.Layers.NamesBehind(f.Names()), func(name string) bool {
		return slices.Contains([]string{"roll", "vs_roll", "total", "margin", "success", "helped"}, name) || s.Grading.Named(name) >= 0
	})
}

// SharedWithProcedure returns a name of the rules that a procedure, laid over them, would give another
// meaning by accident: one of its counters, or a setting of a procedure that every ruleset has.
func (s *Scope) SharedWithProcedure() string {
	procedure := s.setup.Procedure
	if s.HasOwnProcedure() {
		return ""
	}
	names := procedure.Counters.Keys()
	if common := s.Ruleset.Base.Procedures.Get(procedure.ID); common != nil {
		names = append(names, common.Settings.Keys()...)
	}
	for _, l := range s.Layers {
		for _, name := range names {
			if l.Owner != &procedure.Label && l.Defines(name).Exists() {
				return name
			}
		}
	}
	return ""
}
