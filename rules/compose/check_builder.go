package compose

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// OpenBonusMinusDC is the variable that stands for the bonus less the DC in a template.
const OpenBonusMinusDC = firstValue - 1

// Builder builds the steps that make one check, at the values of one frame. It notes which slots
// it reads: any frame that agrees on those gives the same steps.
type Builder struct {
	*slots.Binding
	frame     *Frame
	Situation *Situation
	Contest   bool
	Reads     []int

	LeavesOpen bool // whether to build a template, in which the bonus less the DC is OpenBonusMinusDC
	LeftOpen   bool // whether that variable was used
}

// NewBuilder starts a piece of work that follows on one with the given facts, if any.
func NewBuilder(f *Frame, used slots.FactSet) *Builder {
	return &Builder{Binding: slots.NewBinding(&f.Frame, used), frame: f, Situation: &f.Check.Situation, Contest: f.Check.Contest}
}

// read returns the value that a slot has in the frame.
func (c *Builder) read(slot dice.Expr) dice.Expr {
	if slot.Op != dice.OpVar {
		return slot
	}
	if !slices.Contains(c.Reads, slot.N) {
		c.Reads = append(c.Reads, slot.N)
	}
	c.Fail(c.frame.Fault(slot.N))
	return dice.Const(c.frame.Values[slot.N])
}

func (c *Builder) bonusMinusDC() dice.Expr {
	slot := c.Number(slots.BonusMinusDC)
	if !c.LeavesOpen || c.Err != nil {
		return c.read(slot)
	}
	c.LeftOpen = true
	return dice.Var(OpenBonusMinusDC)
}

// Build returns the question of the situation: its procedure, or else the check alone. It fills in a
// story, if it is given one.
func (c *Builder) Build(story *Story) (*question.Question, error) {
	if c.Situation.Procedure != nil {
		return c.repeated().build(story)
	}
	s := c.newStep(&ruleset.Step{}, nil)
	cases := make([]question.Case, len(c.Grading.List))
	for outcome := range cases {
		cases[outcome].When = s.endsIn(func(i int) bool { return i == outcome })
		cases[outcome].Next = question.Target{Ends: true, Index: outcome}
	}
	cases[len(cases)-1].When = dice.Bool(true)
	var tallies []dice.Expr
	// Where only its tallies read the bonus, a check would seem to ignore the character without them.
	if !c.Situation.NoTallies || !c.Noted(slots.Computed, "bonus") {
		for _, tally := range c.Layers.Tallies() {
			tallies = append(tallies, s.bind(tally.Value))
		}
	}
	for i := range cases {
		cases[i].Add = tallies
	}
	step := s.finish(cases, story, "")
	return &question.Question{Steps: []question.Step{step}, Wins: c.Grading.Wins, Tallies: len(tallies)}, c.Err
}

// FailureSetsBack reports whether a failure in the situation's procedure does more than call for another try.
// The builder must have the facts of its question.
func (c *Builder) FailureSetsBack() bool {
	return c.Situation.Procedure != nil && c.repeated().failureSetsBack()
}

// repeated composes the situation's procedure, with this one check at every step.
func (c *Builder) repeated() *composer {
	return newComposer(c.Situation.Procedure, c, func(int) *Builder { return c })
}
