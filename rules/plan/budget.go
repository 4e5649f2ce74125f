package plan

import (
	"cmp"

	"github.com/oddsmith/oddsmith/rules/compose"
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

// Spending works out the ruleset's budget for the plan's character and skill.
func (p *Plan) Spending(inputs ...int) (Spending, error) {
	budget := p.Ruleset().Budget
	if budget == nil {
		return Spending{}, nil
	}
	f := compose.NewFrame(&p.own().check, inputs)
	b := compose.NewBuilder(f, nil)
	spending := Spending{
		Cost:           b.Value(cmp.Or(budget.Cost, ranksName)),
		Reserved:       b.Value(budget.ReservedFor) != 0,
		Points:         b.Value(budget.Points),
		ReservedPoints: b.Value(budget.Reserved),
		Limited:        budget.Points != nil,
	}
	return spending, cmp.Or(f.RefusedSetting(p.own().check.SettingsIn(b.Used)), b.Err)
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
