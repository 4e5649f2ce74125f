package spend

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/spend/internal/knapsack"
)

// market is what a character of one level may buy, and has to pay with.
type market struct {
	numbers plan.Numbers // those that the spec gives, and the level
	skills  []standing
	prices  [][]knapsack.Price

	points, reserved int
	limited          bool // the rules say how many points there are
}

// standing is all about a skill that the checks of one character may differ in from another's.
type standing struct {
	cap        int
	classSkill bool
}

const maxCap = 1000

var standingNames = []*ruleset.Formula{ruleset.MustFormula("level"), ruleset.MustFormula("max_ranks"), ruleset.MustFormula("class_skill")}

// findCaps starts the buyer's markets.
func (b *buyer) findCaps() error {
	for _, skill := range b.skills {
		row, err := b.row(grid.Target{Ruleset: b.rules, Skill: skill})
		if err != nil {
			return err
		}
		if err := b.checkPricesAreFixed(row); err != nil {
			return err
		}
		b.prices = append(b.prices, row)
		p, at := row.Plan(), 0
		for inputs := range row.EachInputs() {
			values := p.Values(standingNames, inputs...)
			level, own := values[0], standing{max(0, values[1]), values[2] != 0}
			if at == len(b.markets) {
				numbers := row.GivenNumbers(inputs)
				numbers.Level = plan.Number{N: level, Known: true}
				b.markets = append(b.markets, market{numbers: numbers})
			}
			if own.cap > maxCap {
				return fmt.Errorf("%s allows %d ranks in %s, and spend tries at most %d; give a lower level, or lower max_ranks", b.rules.ID, own.cap, skill.ID, maxCap)
			}
			b.markets[at].skills = append(b.markets[at].skills, own)
			at++
		}
	}
	return nil
}

// checkPricesAreFixed refuses rules in which buying ranks changes the budget, or a skill's cost or cap.
func (b *buyer) checkPricesAreFixed(row *grid.Row) error {
	layers := b.rules.Layers(row.Situation.Selection())
	for _, setting := range b.fedSettings(row) {
		if slices.ContainsFunc(b.priceFormulas(layers), func(f *ruleset.Formula) bool { return layers.Reads(f, setting.ID) }) {
			return words.Errorf("in %s the points for %s, or its cap, depend on the ranks bought in %s, which spend cannot weigh; fix those with %s",
				b.rules.ID, row.Skill.ID, setting.From.Skill(), words.Key("set").With(setting.ID+"=N"))
		}
	}
	return nil
}

// priceFormulas lists the rules that say what ranks cost, how many may be bought, and with what.
func (b *buyer) priceFormulas(layers ruleset.Layers) []*ruleset.Formula {
	budget := b.rules.Budget
	formulas := []*ruleset.Formula{budget.Points, budget.Cost, budget.Reserved, budget.ReservedFor}
	for _, layer := range layers {
		formulas = append(formulas, layer.MaxRanks)
	}
	return formulas
}

// priceKey is all that the prices of a skill differ by among the classes of one buyer, unless a class has values that they read.
type priceKey struct {
	skill, market int
	standing
}

// findPrices completes the buyer's markets. It takes what prices it can from those that are known, and adds to them.
func (b *buyer) findPrices(known map[priceKey][]knapsack.Price) error {
	for skill, row := range b.prices {
		p, at, known := row.Plan(), 0, known
		if b.classChangesPrices(p) {
			known = map[priceKey][]knapsack.Price{}
		}
		for inputs := range row.EachInputs() {
			m := &b.markets[at]
			key := priceKey{skill, at, m.skills[skill]}
			if known[key] == nil {
				prices, err := b.pricesOf(row, p, inputs, key.cap)
				if err != nil {
					return err
				}
				known[key] = prices
			}
			if m.prices = append(m.prices, known[key]); skill == len(b.prices)-1 {
				spending, err := p.Spending(row.With(inputs, "ranks", 0)...)
				if err != nil {
					return err
				}
				m.points, m.reserved, m.limited = max(0, spending.Points), max(0, spending.ReservedPoints), spending.Limited
			}
			at++
		}
	}
	return nil
}

func (b *buyer) classChangesPrices(p *plan.Plan) bool {
	class, budget := p.Situation().Class, b.rules.Budget
	return class != nil && slices.ContainsFunc(class.Values.Keys(), func(name string) bool {
		return p.Layers().Reads(budget.Cost, name) || p.Layers().Reads(budget.ReservedFor, name)
	})
}

// pricesOf is the price of each number of ranks in a row's skill. Having none is free, whatever the formula says.
func (b *buyer) pricesOf(row *grid.Row, p *plan.Plan, inputs []int, most int) ([]knapsack.Price, error) {
	prices := make([]knapsack.Price, most+1)
	for ranks := 1; ranks <= most; ranks++ {
		spending, err := p.Spending(row.With(inputs, "ranks", ranks)...)
		if err != nil {
			return nil, err
		}
		if spending.Cost < 0 {
			return nil, b.rules.Budget.Cost.Fault(fmt.Errorf("this makes %s cost %d at rank %d; a cost cannot be negative", row.Skill.ID, spending.Cost, ranks))
		}
		prices[ranks] = knapsack.Price{Cost: spending.Cost, Reservable: spending.Reserved}
	}
	return prices, nil
}
