package compose

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Compiled is one check's situation, and the formulas of its numbers.
type Compiled struct {
	slots.Table
	Situation Situation
	Contest   bool
}

// Compile lays the rules of a situation over each other. It binds no formula yet.
func Compile(r *ruleset.Ruleset, s Situation) Compiled {
	s.Procedure = cmp.Or(s.Procedure, r.ProcedureOf(s.Task))
	setup := slots.Setup{
		Selection: s.Selection(), Build: s.Build, CrossClass: s.CrossClass, Dice: s.Dice, Inputs: s.Inputs,
		Contest: s.IsContest(), Stress: s.Stress, Rolled: s.Take == Rolled, Helpers: len(s.Helpers),
		Members: max(len(s.Members), s.groupSize), IsMember: s.groupSize > 0,
	}
	return Compiled{slots.NewTable(r, setup), s, setup.Contest}
}

// IsContest reports whether the checks are rolled against an opponent.
func (s Situation) IsContest() bool {
	if s.Task != nil && s.Task.Opposed != "" && !slices.Contains(s.Inputs, "dc") {
		return true
	}
	// Where a procedure has an opponent in one step only, the input vs is that opponent.
	ownOpponent := s.Procedure.HasStep(func(step *ruleset.Step) bool { return step.Vs.Mentions("vs") })
	return slices.Contains(s.Inputs, "vs") && !ownOpponent
}

// Frame is a compiled check with the values of its numbers for some inputs.
type Frame struct {
	slots.Frame
	Check *Compiled
}

// NewFrame computes the numbers that are bound so far.
func NewFrame(check *Compiled, inputs []int) *Frame {
	f := &Frame{check.Frame(), check}
	f.Reset(inputs)
	return f
}

// Number returns the value of a name, if a check with these facts has computed it.
func (f *Frame) Number(used slots.FactSet, name string) (n int, known bool) {
	if !f.Check.Holds(used, slots.Computed, name) {
		return 0, false
	}
	slot, _ := f.Check.SlotOf(name)
	return f.Values[slot], true
}
