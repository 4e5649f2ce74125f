package plan

import (
	"cmp"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Spending is what the ranks in one skill cost, and what the character has to spend in all.
type Spending struct {
	Cost     int
	Reserved bool // whether reserved points may pay for it

	Points, ReservedPoints int
	Limited                bool // false where the ruleset does not say how many points there are
}

var ranksName = ruleset.MustFormula("ranks")

// budgetSlots are the formulas of a Spending, and the settings that they read.
type budgetSlots struct {
	cost, reserved, points, reservedPoints slots.Slot
	settings                               []slots.Setting
	err                                    error
}

// Spending works out the ruleset's budget for the plan's character and skill.
func (p *Plan) Spending(inputs ...int) (Spending, error) {
	rules, own := p.Ruleset().Budget, p.own()
	if rules == nil {
		return Spending{}, nil
	}
	if own.start(inputs); own.budget == nil || own.budget.err != nil {
		own.budget = bindBudget(&own.frame, rules)
	}
	err := cmp.Or(own.frame.RefusedSetting(own.budget.settings), own.budget.err)
	value := func(s *slots.Slot) int {
		n, fault := own.frame.Eval(s)
		err = cmp.Or(err, fault)
		return n
	}
	b := own.budget
	spending := Spending{value(&b.cost), value(&b.reserved) != 0, value(&b.points), value(&b.reservedPoints), rules.Points != nil}
	return spending, err
}

func bindBudget(f *compose.Frame, rules *ruleset.Budget) *budgetSlots {
	b := compose.NewBuilder(f, nil)
	bound := &budgetSlots{
		cost: b.SlotFor(cmp.Or(rules.Cost, ranksName)), reserved: b.SlotFor(rules.ReservedFor),
		points: b.SlotFor(rules.Points), reservedPoints: b.SlotFor(rules.Reserved),
	}
	bound.settings, bound.err = f.Check.SettingsIn(b.Used), b.Err
	return bound
}

// Values returns what some formulas without dice come to, as [Inspection.Value] does, but works out no check.
func (p *Plan) Values(formulas []*ruleset.Formula, inputs ...int) (values []int) {
	b := compose.NewBuilder(compose.NewFrame(&p.own().check, inputs), nil)
	for _, f := range formulas {
		values = append(values, b.Value(f))
	}
	return values
}

// RankCap is the most ranks that the character of a check may hold, if ranks play a part in it.
func (p *Plan) RankCap(inputs ...int) Number {
	in := p.Inspect(inputs...)
	most, known := in.frame.Number(in.used, "max_ranks")
	return Number{most, known}
}
