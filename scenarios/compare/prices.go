package compare

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// Price is what someone's ranks cost in one system: all that one of a party has, or else those in the
// skills that the compared checks call for.
type Price struct {
	System int
	Cell   int // one of the checks, which tells whose ranks they are, and at what level
	Points int
	Skills int // that hold the ranks; not counted for one of a party
}

// pricesOf leaves out the rulesets that have no budget, and those who hold no ranks. Where the ranks
// are an axis there is no one price.
func pricesOf(d *grid.Draft, r *Result) (prices []Price) {
	if len(d.Spec.Rulesets) == 1 || len(d.Spec.Ranks) > 1 {
		return nil
	}
	atFocus := ordered.Filter(r.Lineups, func(lineup Lineup) bool { return r.isAtFocusNumbers(r.CellOf(lineup, 0)) && r.IsInAll(lineup) })
	for _, lineups := range ordered.Groups(atFocus, func(lineup Lineup) grid.Actor { return r.RowOf(r.CellOf(lineup, 0)).Cast.Actor }) {
		for system := range r.Systems {
			if price := priceOf(d, r, lineups, system); price.Points > 0 {
				prices = append(prices, price)
			}
		}
	}
	return prices
}

// priceOf is that of the one who rolls in some lineups.
func priceOf(d *grid.Draft, r *Result, lineups []Lineup, system int) Price {
	price := Price{System: system, Cell: r.CellOf(lineups[0], system)}
	if row := r.RowOf(price.Cell); row.Cast.Character != nil {
		price.Points = row.Cast.Character.Cost(row.Ruleset).Spent
		return price
	}
	var paid []string
	for _, lineup := range lineups {
		cell := r.CellOf(lineup, system)
		row := r.RowOf(cell)
		if row.Skill == nil || standsForAny(row.Ruleset, row.Skill) || r.Cells[cell].Ranks.N <= 0 || slices.Contains(paid, row.Skill.ID) {
			continue
		}
		spending, ok := spendingAt(d, cell)
		if !ok { // the budget rests on a setting that the study does not give, and the odds do not need
			return Price{}
		}
		paid = append(paid, row.Skill.ID)
		price.Cell, price.Points, price.Skills = cell, price.Points+spending.Cost, len(paid)
	}
	return price
}

// standsForAny reports whether a skill only holds the tasks that any other is rolled for, such as giving aid,
// so that nobody buys it. Such a skill has no key ability, and none of the classes has it.
func standsForAny(r *ruleset.Ruleset, skill *ruleset.Skill) bool {
	for _, class := range r.Classes {
		if class.Value.HasSkill(skill) {
			return false
		}
	}
	return skill.Ability == "" && len(r.Classes) > 0
}

func (r *Result) isAtFocusNumbers(cell int) bool {
	for i, axis := range r.Axes {
		if axis.Numeric && r.At.Point(cell, i) != r.Focus[i] {
			return false
		}
	}
	return true
}

func spendingAt(d *grid.Draft, cell int) (_ plan.Spending, ok bool) {
	row := cell / d.RowCells
	for at, inputs := range d.CellsOf(row) {
		if at == cell {
			spending, err := d.Rows[row].Plan().Spending(inputs...)
			return spending, err == nil
		}
	}
	return plan.Spending{}, false
}
