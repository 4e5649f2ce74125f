package rules

import (
	"cmp"
	"slices"
)

// Spending is what the ranks in one skill cost, and what the character has to spend in all.
type Spending struct {
	Cost     int
	Reserved bool // whether reserved points may pay for it

	Points, ReservedPoints int
	Limited                bool // false where the ruleset does not say how many points there are
}

// Spending works out the ruleset's budget for the plan's character and skill.
func (p *Plan) Spending(inputs ...int) (Spending, error) {
	budget := p.ruleset.Budget
	if budget == nil {
		return Spending{}, nil
	}
	p.start(inputs)
	p.applied["budget"] = true
	spending := Spending{Cost: p.cost(), Reserved: p.now(budget.ReservedFor) != 0, Limited: budget.Points != nil}
	spending.Points, spending.ReservedPoints = p.now(budget.Points), p.now(budget.Reserved)
	return spending, cmp.Or(p.refusedSetting(), p.err)
}

func (p *Plan) cost() int { return p.now(cmp.Or(p.ruleset.Budget.Cost, own("ranks"))) }

// onlyInBudget reports whether the budget names a setting that a plain check does not use.
func (r *Ruleset) onlyInBudget(setting string) bool {
	names := func(f *Formula) bool { return f != nil && slices.Contains(f.Names(), setting) }
	if r.Budget == nil || !names(r.Budget.Points) && !names(r.Budget.Reserved) {
		return false
	}
	p, _, err := r.Sample(Situation{})
	return err == nil && !p.UsesSetting(setting)
}
