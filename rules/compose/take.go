package compose

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Take is how the actor's dice are read.
type Take string

// The ways to make a check.
const (
	Rolled  Take = ""
	Take10  Take = "10"
	Take20  Take = "20"
	Passive Take = "passive"
)

func (t Take) String() string {
	switch t {
	case Rolled:
		return "rolled"
	case Passive:
		return "passive check"
	}
	return "take " + string(t)
}

// key is that of the rule which says when t is allowed.
func (t Take) key() string {
	if t == Passive {
		return "passive"
	}
	return "take" + string(t)
}

// Rule returns the formula that says when t is allowed, or nil.
func (t Take) Rule(layers ruleset.Layers) *ruleset.Formula {
	return ruleset.Innermost(layers, func(r *ruleset.Rules) *ruleset.Formula {
		switch t {
		case Take10:
			return r.Take10
		case Take20:
			return r.Take20
		}
		return r.Passive
	})
}

// KnownTo reports whether some rules allow t, or forbid here what their file allows elsewhere.
func (t Take) KnownTo(layers ruleset.Layers) bool {
	return t.Rule(layers).MayHold() || t.Rule(layers[:1]).MayHold()
}

var ten, twenty = ruleset.MustFormula("10"), ruleset.MustFormula("20")

// Counts returns what the dice count as when they are taken, and not rolled.
func (t Take) Counts(layers ruleset.Layers) *ruleset.Formula {
	switch t {
	case Take10:
		return ten
	case Take20:
		return twenty
	}
	return cmp.Or(ruleset.Innermost(layers, func(r *ruleset.Rules) *ruleset.Formula { return r.PassiveRoll }), ten)
}

// NoTake says where or when the rules forbid a way of taking. It is 0 for any other check.
type NoTake uint8

// What can forbid taking.
const (
	NotHere NoTake = iota + 1
	NotUnderStress
	NotInContest
	NoRetryAfterFailure
	NoOwnRoll
	FailureSetsBack
)

// String is what follows "no take 10" or "not allowed" in a sentence.
func (n NoTake) String() string {
	return [...]string{
		NotHere:             "here",
		NotUnderStress:      "under stress",
		NotInContest:        "in a contest",
		NoRetryAfterFailure: "where a failure may allow no retry",
		NoOwnRoll:           "where the result does not follow from the actor's own roll",
		FailureSetsBack:     "where a failure ends the task or sets it back",
	}[n]
}

func (t Take) refusal(why NoTake) Refusal {
	return Refusal{"no " + t.String() + " " + why.String(), why}
}

// taken is what the dice count as in a check that does not roll them.
func (c *Builder) taken() *ruleset.Formula {
	c.Note(slots.Applied, "take")
	if c.Situation.Take == Passive {
		c.Note(slots.Applied, "passive_roll")
	}
	return c.Situation.Take.Counts(c.Layers)
}

// takeGates are what must hold for the dice to be taken in the situation's way.
func (c *Builder) takeGates() (gates []gate) {
	take := c.Situation.Take
	if take == Rolled {
		return nil
	}
	c.Note(slots.Applied, take.key())
	c.Note(slots.Mentioned, "stress") // whether or not this task minds it
	allowed, why := take.Rule(c.Layers), NotHere
	switch {
	case c.Situation.Stress && allowed.Mentions("stress"):
		why = NotUnderStress
	case c.Contest && allowed.Mentions("contest"):
		why = NotInContest
	}
	if mustRoll := c.Situation.MustRoll; take == Take10 && mustRoll != nil {
		return []gate{{holds: slots.Slot{Expr: dice.Bool(slices.Contains(mustRoll, false))}, refusal: take.refusal(why)}}
	}
	gates = []gate{{holds: c.SlotFor(allowed), refusal: take.refusal(why)}}
	// Of several conditions, any may forbid it, in whatever order they were given.
	for i, l := range c.Layers {
		if theirs := take.Rule(c.Layers[i : i+1]); l.Condition != nil && theirs != nil && theirs != allowed {
			gates = append(gates, gate{holds: c.SlotFor(theirs), refusal: take.refusal(NotHere)})
		}
	}
	if take != Take20 {
		return gates
	}
	for _, retry := range retriesForTake20(c.Layers) {
		g := gate{refusal: take.refusal(NoRetryAfterFailure)}
		if !c.ReadsResult(retry) { // twenty tries include the worst misses, which such a rule is about
			g.holds = c.SlotFor(retry)
		}
		gates = append(gates, g)
	}
	return gates
}

// TakingCounts reports whether a check with these facts could depend on how the dice are taken.
func (c *Compiled) TakingCounts(used slots.FactSet) bool {
	mentions := func(name string) bool { return c.Holds(used, slots.Mentioned, name) }
	if c.Holds(used, slots.Applied, "take") || mentions("rolled") {
		return true
	}
	// The roll may stand in a branch that the check does not reach. But a step with its own bonus always rolls.
	alwaysRolls := c.Situation.Procedure.HasStep(func(step *ruleset.Step) bool { return step.Bonus != nil })
	return !alwaysRolls && (mentions("roll") || mentions("total") || mentions("margin"))
}
