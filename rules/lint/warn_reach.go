package lint

import (
	"cmp"
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file finds the rules that the dice never bring about, such as a natural 20 on 3d6.

var rollName, newRollName = ruleset.MustFormula("roll"), ruleset.MustFormula("new_roll")

// reachWarnings lists the rules that are out of reach in every check that they hold for.
func reachWarnings(r *ruleset.Ruleset) (warnings []Warning) {
	reached := map[yamldoc.Place]bool{}
	var missed []diceRule
	known := knownBounds{}
	judge := func(s plan.Situation) {
		for _, rule := range diceRules(r, s, known) {
			if rule.reached {
				reached[rule.at] = true
			} else {
				missed = append(missed, rule)
			}
		}
	}
	judge(plan.Situation{})
	for _, procedure := range r.GeneralProcedures() {
		judge(plan.Situation{Procedure: procedure})
	}
	for _, skill := range r.Skills {
		judge(plan.Situation{Skill: skill.Value})
		for _, task := range skill.Value.Tasks {
			judge(plan.Situation{Skill: skill.Value, Task: task.Value, Procedure: r.ProcedureOf(task.Value)})
		}
	}
	told := map[Warning]bool{}
	for _, rule := range missed {
		if !reached[rule.at] && !told[rule.Warning] {
			warnings = append(warnings, rule.Warning)
		}
		reached[rule.at], told[rule.Warning] = true, true
	}
	return warnings
}

// DiceWarnings lists the rules of a plan that its situation's own dice put out of reach.
func DiceWarnings(p *plan.Plan) (warnings []Warning) {
	r, s := p.Ruleset(), p.Situation()
	if s.Dice == nil {
		return nil
	}
	usual, known := s, knownBounds{}
	usual.Dice = nil
	before := sync.OnceValue(func() []diceRule { return diceRules(r, usual, known) })
	for i, rule := range diceRules(r, s, known) {
		if !rule.reached && before()[i].reached {
			rule.Place, rule.Key = s.Dice.Place, s.Dice.Key
			warnings = append(warnings, rule.Warning)
		}
	}
	return warnings
}

// diceRule is a rule that waits for the dice to show something.
type diceRule struct {
	Warning // to give if it is never reached
	at      yamldoc.Place
	reached bool // for all that can be told without a character
}

// diceRules lists the natural rolls, the outcomes and the tests of a procedure that hold in a situation.
func diceRules(r *ruleset.Ruleset, s plan.Situation, known knownBounds) (all []diceRule) {
	layers := r.Layers(s.Selection())
	reach := newRollReach(layers, s, known)
	add := func(under, name string, at yamldoc.Place, f *ruleset.Formula, wanted ...dice.Span) {
		bounds := reach.of(f)
		rule := diceRule{at: at, reached: slices.ContainsFunc(wanted, func(w dice.Span) bool { return w.Low <= bounds.High && bounds.Low <= w.High })}
		if !rule.reached {
			rule.Warning = Warning{Place: at, Kind: OutOfReach, Under: under, Name: name, Rolls: reach.of(rollName)}
			if ruleset.IsBuiltin(at) { // the dice are what the user can change
				rule.Place = reach.place()
			}
		}
		all = append(all, rule)
	}
	addTest := func(under, name string, test *ruleset.Formula) {
		if test.Mentions("roll") {
			add(under, cmp.Or(name, test.Text()), test.Place, test, dice.Span{Low: dice.NoLow, High: -1}, dice.Span{Low: 1, High: dice.NoHigh})
		}
	}
	g := layers.Grading(s.Task)
	for _, natural := range g.Natural {
		add("natural", ruleset.SpanText(natural.On), natural.Effect.Place, rollName, natural.On)
	}
	for _, outcome := range g.List {
		addTest("outcomes", outcome.ID, outcome.When)
		if outcome.Range != nil && g.By != nil {
			add("outcomes", outcome.ID, outcome.Place, g.By, *outcome.Range)
		}
	}
	if s.Procedure != nil {
		for _, step := range s.Procedure.AllSteps() {
			for _, branch := range step.Value.Then {
				addTest("then", "", branch.When)
			}
		}
	}
	return all
}

// rollReach bounds formulas by what the actor's dice can show. Every other name may be any number.
type rollReach struct {
	dice  *ruleset.Formula
	rolls []*ruleset.Formula // the actor's own, and that of each condition which changes it
	known knownBounds
}

func newRollReach(all ruleset.Layers, s plan.Situation, known knownBounds) rollReach {
	reach := rollReach{dice: cmp.Or(s.Dice, all.Dice()), known: known}
	reach.rolls = []*ruleset.Formula{cmp.Or(all.Roll(), newRollName)}
	for _, l := range all {
		for _, c := range l.Conditions {
			if c.Value.Roll != nil {
				reach.rolls = append(reach.rolls, c.Value.Roll)
			}
		}
	}
	return reach
}

// place is where the user's files set the dice.
func (reach rollReach) place() yamldoc.Place {
	if at := reach.rolls[0].Place; reach.dice == nil || at.File != "" && !ruleset.IsBuiltin(at) {
		return at
	}
	return reach.dice.Place
}

func (reach rollReach) of(f *ruleset.Formula) dice.Span {
	bounds := dice.Span{Low: dice.NoHigh, High: dice.NoLow}
	for _, roll := range reach.rolls {
		key := rolledFormula{f, roll, reach.dice}
		one, known := reach.known[key]
		if !known {
			one = key.bounds()
			reach.known[key] = one
		}
		bounds = dice.Span{Low: min(bounds.Low, one.Low), High: max(bounds.High, one.High)}
	}
	return bounds
}

// rolledFormula is a formula with what roll and new_roll stand for in it.
type rolledFormula struct{ formula, roll, dice *ruleset.Formula }

// knownBounds keeps those that were worked out, as most tasks roll the same dice under the same rules.
type knownBounds map[rolledFormula]dice.Span

func (f rolledFormula) bounds() dice.Span {
	binder := dice.Binder{Resolve: func(name string) (dice.Meaning, error) {
		switch {
		case name == "roll":
			return dice.Meaning{Formula: f.roll.Formula, Once: true}, nil
		case name == "new_roll" && f.dice != nil:
			return dice.Meaning{Formula: f.dice.Formula}, nil
		}
		return dice.Meaning{Value: dice.Var(0)}, nil
	}}
	value, err := binder.Bind(f.formula.Formula)
	if err != nil { // the dice depend on a name, as a pool does on the ranks
		return dice.Span{Low: dice.NoLow, High: dice.NoHigh}
	}
	return binder.Bounds(value)
}
