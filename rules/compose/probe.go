package compose

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// This file is for those who look into a check, and ask no question of the engines.

// Probe binds formulas as a step of the check would. The counters of a procedure stand at their start.
type Probe struct{ step *stepBuilder }

// Probe starts one.
func (c *Builder) Probe() Probe {
	s := c.newStep(&ruleset.Step{}, nil)
	if procedure := c.Situation.Procedure; procedure != nil {
		for _, counter := range procedure.Counters {
			s.known[counter.Key], s.varies = s.bind(counter.Value), true
		}
	}
	return Probe{s}
}

// Err is the first fault that the probe has met.
func (p Probe) Err() error { return p.step.check.Err }

// Suppose gives a name a value in place of its own.
func (p Probe) Suppose(name string, value dice.Expr) { p.step.known[name] = value }

// Bind returns what a formula comes to.
func (p Probe) Bind(f *ruleset.Formula) dice.Expr { return p.step.bind(f) }

// ThrowOf returns the dice of a formula.
func (p Probe) ThrowOf(f *ruleset.Formula) dice.Throw {
	return p.step.binder.Throw([]dice.Expr{p.Bind(f)})
}

// Roll returns the formula of the actor's roll. From then on the probe has no helpers, who may change the dice.
func (p Probe) Roll() *ruleset.Formula {
	formula, _ := p.step.dice("roll")
	if name, _ := formula.Name(); name == "new_roll" {
		formula, _ = p.step.dice(name)
	}
	p.step.aid = nil
	return formula
}

// Contest returns which of the ruleset.TieWords a tie comes to, and the opponent's roll.
func (p Probe) Contest() (tie string, theirs dice.Expr) {
	return p.step.tieWinner(), p.Bind(vsRollName)
}

// OutcomeByMargin returns the index of the outcome, with the margin as variable 0 and no natural rolls.
// It reports false where the outcome reads the roll itself.
func (p Probe) OutcomeByMargin() (outcome dice.Expr, ok bool) {
	p.Suppose("margin", dice.Var(0))
	p.step.rolled = false
	outcome = p.step.outcome()
	return outcome, p.Err() == nil && !p.step.threw
}

// FirstOpenSlot is the variable that stands for slot 0 in a step of OpenSuccess.
const FirstOpenSlot = firstValue / 2

// OpenSuccess builds a step whose first case holds where a single check succeeds. Of the bonus, the DC and the
// opponent, those that pass a test stay open. The others are read, as they may decide which dice are thrown.
func (c *Builder) OpenSuccess(staysOpen func(slot int) bool) question.Step {
	step := c.newStep(&ruleset.Step{}, nil)
	leaveOpen := func(name string, rolled func() dice.Expr) {
		if i, bound := c.frame.Check.SlotOf(name); bound && staysOpen(i) {
			step.known[name] = dice.Add(dice.Var(FirstOpenSlot+i), rolled())
		}
	}
	leaveOpen("vs", func() dice.Expr { return dice.Const(0) })
	leaveOpen("bonus", step.bonusDice)
	leaveOpen("dc", step.dcDice)
	success := question.Case{When: step.endsIn(func(i int) bool { return c.Grading.Wins[i] })}
	for _, tally := range c.Layers.Tallies() {
		success.Add = append(success.Add, step.bind(tally.Value))
	}
	return step.finish([]question.Case{success, {When: dice.Bool(true)}}, nil, "")
}
