package compose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Refusal is why a check may not be made. Its zero value allows it.
type Refusal struct {
	Reason string
	NoTake NoTake
}

// gate is something that must hold for a check to be made.
type gate struct {
	holds    slots.Slot
	refusal  Refusal
	minRanks *slots.Slot // where the reason is how many ranks are needed
}

// closedGate is a gate that never holds.
func closedGate(reason string) gate { return gate{refusal: Refusal{Reason: reason}} }

// Gatekeeper says whether checks may be made. It binds the gates once, unless that fails.
type Gatekeeper struct {
	gates     []gate
	gatesUsed slots.FactSet
	bound     bool

	ranks, mostRanks slots.Slot
	capUsed          slots.FactSet // empty until the rank cap is bound
	lastUsed         string        // the facts of the last check, which the next one mostly has too
	readsRanks       bool          // whether a check with those does
}

// Judge returns the first reason why the check of a frame may not be made, and notes the facts that it
// rests on. They must already hold those of the question.
func (k *Gatekeeper) Judge(f *Frame, used *slots.FactSet, hasQuestion bool) (refused Refusal, err error) {
	err = k.bindGates(f)
	used.AddAll(k.gatesUsed)
	f.NoteBuild(used)
	if err == nil {
		refused.Reason, err = k.overRankCap(f, used)
	}
	if refused.Reason != "" {
		return refused, nil
	}
	for i := range k.gates {
		holds, fault := f.Eval(&k.gates[i].holds)
		err = cmp.Or(err, fault)
		if holds == 0 {
			return k.gates[i].refuse(f), err
		}
	}
	if err != nil || !hasQuestion {
		return Refusal{}, err
	}
	if take := f.Check.Situation.Take; take != Rolled && !f.Check.TakingCounts(*used) {
		return take.refusal(NoOwnRoll), nil
	}
	return judgeProcedure(f, used)
}

// Bars reports whether a gate is closed whatever the numbers, as where a task allows no taking.
func (k *Gatekeeper) Bars(f *Frame) bool {
	return k.bindGates(f) == nil && slices.ContainsFunc(k.gates, func(g gate) bool { return g.holds.Is(0) })
}

// Tests yields what must hold for each gate that is bound. Their variables are slots.
func (k *Gatekeeper) Tests(yield func(dice.Expr) bool) {
	for _, g := range k.gates {
		if !yield(g.holds.Expr) {
			return
		}
	}
}

func (g *gate) refuse(f *Frame) Refusal {
	if g.minRanks == nil {
		return g.refusal
	}
	least, _ := f.Eval(g.minRanks) // a fault here is one of holds too
	return Refusal{Reason: "needs " + words.Count(least, "rank")}
}

func (k *Gatekeeper) bindGates(f *Frame) error {
	if k.bound {
		return nil
	}
	b := NewBuilder(f, nil)
	k.gates = b.gates()
	k.gatesUsed, k.bound = b.Used, b.Err == nil
	return b.Err
}

// overRankCap says so if the character holds more ranks than are allowed.
func (k *Gatekeeper) overRankCap(f *Frame, used *slots.FactSet) (reason string, err error) {
	c := f.Check
	if k.lastUsed != string(*used) || k.lastUsed == "" {
		k.lastUsed, k.readsRanks = string(*used), c.HasCharacter() && (c.Given("ranks") || c.Holds(*used, slots.Mentioned, "ranks"))
	}
	if !k.readsRanks {
		return "", nil
	}
	if k.capUsed == nil {
		b := NewBuilder(f, nil)
		ranks, given := c.Input("ranks")
		if !given {
			ranks = b.Number("ranks")
		}
		k.ranks, k.mostRanks = slots.Slot{Expr: ranks}, slots.Slot{Expr: b.Number("max_ranks")}
		if b.Err != nil {
			used.AddAll(b.Used)
			return "", b.Err
		}
		k.capUsed = b.Used
	}
	used.AddAll(k.capUsed)
	f.NoteBuild(used)
	most, errMost := f.Eval(&k.mostRanks)
	held, errHeld := f.Eval(&k.ranks)
	if err := cmp.Or(errMost, errHeld); err != nil || held <= most {
		return "", err
	}
	reason = "over the cap of " + words.Count(most, "rank")
	if level, known := f.Number(*used, "level"); known {
		reason += fmt.Sprint(" at level ", level)
	}
	return reason, nil
}

// gates binds every gate of the situation, in the order in which they are asked.
func (c *Builder) gates() (gates []gate) {
	if name := c.SharedWithProcedure(); name != "" {
		gates = append(gates, closedGate(fmt.Sprintf(
			"the procedure %s and these rules each mean something else by %q; rename it in the rules", c.Situation.Procedure.ID, name)))
	}
	for _, rules := range c.Layers.Gates() {
		gates = append(gates, c.trainingGates(rules)...)
		for _, entry := range rules.Requires {
			if !c.HasCharacter() && c.ReadsCharacter(entry.Value) {
				c.Note(slots.GateWaived, "")
			} else {
				gates = append(gates, gate{holds: c.SlotFor(entry.Value), refusal: Refusal{Reason: entry.Value.Heading()}})
			}
		}
	}
	gates = append(gates, c.takeGates()...)
	if len(c.Situation.Helpers) > 0 && c.Layers.Aid() == nil {
		c.Note(slots.Mentioned, "helpers")
		gates = append(gates, closedGate("the rules allow no helpers here"))
	}
	return gates
}

func (c *Builder) trainingGates(rules ruleset.Gates) (gates []gate) {
	classOnly, trainedOnly, minRanks := rules.ClassOnly.MayHold(), rules.TrainedOnly.MayHold(), rules.MinRanks.MayHold()
	if !c.HasCharacter() {
		if classOnly || trainedOnly || minRanks {
			c.Note(slots.GateWaived, "")
		}
		return nil
	}
	// only is the gate of a rule that may itself be a Formula: where it holds, so must the demand.
	only := func(name string, rule *ruleset.Formula, demand func() dice.Expr) gate {
		holds := dice.Or(dice.Not(c.Fixed(rule)), demand())
		return gate{holds: slots.Slot{Expr: holds, Formula: rule}, refusal: Refusal{Reason: prose.For(c.Ruleset).Qualify(name, rule)}}
	}
	if classOnly {
		gates = append(gates, only("class skill only", rules.ClassOnly, func() dice.Expr { return c.Number("class_skill") }))
	}
	if trainedOnly {
		gates = append(gates, only("trained only", rules.TrainedOnly, func() dice.Expr { return dice.AtLeast(c.Number("ranks"), dice.Const(1)) }))
	}
	if minRanks {
		least := c.SlotFor(rules.MinRanks)
		gates = append(gates, gate{holds: slots.Slot{Expr: dice.AtLeast(c.Number("ranks"), least.Expr), Formula: rules.MinRanks}, minRanks: &least})
	}
	return gates
}
