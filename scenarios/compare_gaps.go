package scenarios

import (
	"context"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// measureGaps holds each cell against the first system's.
func (d *draft) measureGaps(ctx context.Context, c *Comparison) error {
	e := engine{opts: d.opts}
	answers, err := e.decide(ctx, d.questions)
	if err != nil {
		return err
	}
	c.Gaps = make([]Gap, len(c.Cells))
	peers := map[int][]int{} // by the first system's cell: those whose gap is worth a bonus
	for _, lineup := range c.Lineups {
		first := answers[lineup[0]]
		for _, cell := range lineup[1:] {
			if first == nil || answers[cell] == nil {
				continue
			}
			chance, gap := answers[cell].Success.Value, &c.Gaps[cell]
			gap.Known = true
			if math.Abs(chance-first.Success.Value) > tolerance {
				gap.Chance = chance - first.Success.Value
			}
			if chance > tolerance && chance < 1-tolerance && c.Cells[lineup[0]].Took == rules.Rolled {
				peers[lineup[0]] = append(peers[lineup[0]], cell)
			}
		}
	}
	var crossings []*crossing
	var gaps []*Gap
	for i, r := range d.rows {
		var plan *rules.Plan
		for first, inputs := range d.cellsOf(i) {
			for _, cell := range peers[first] {
				if plan == nil {
					plan = r.withFlatBonus()
				}
				crossings = append(crossings, newCrossing(plan, inputs, 1, answers[cell].Success.Value))
				gaps = append(gaps, &c.Gaps[cell])
			}
		}
	}
	if err := e.cross(ctx, crossings); err != nil {
		return err
	}
	for i, x := range crossings {
		gaps[i].Bonus, gaps[i].HasBonus = x.interpolated()
	}
	return nil
}

// withFlatBonus plans the row's checks with one more input, which is added to the bonus.
func (r *row) withFlatBonus() *rules.Plan {
	const name = "flat_bonus_of_comparison"
	situation := r.situation
	flat := &rules.Condition{Check: formulaOf(name)}
	flat.Settings = yamldoc.Map[*rules.Setting]{{Key: name, Value: &rules.Setting{Label: rules.Label{ID: name}}}}
	situation.Conditions, situation.Inputs = append(slices.Clip(situation.Conditions), flat), append(slices.Clip(situation.Inputs), name)
	plan, _ := r.ruleset.Plan(situation) // the row's own plan has passed
	return plan
}

// formulaOf parses a name or a number.
func formulaOf(text string) *rules.Formula {
	parsed, _ := dice.Parse(text) // either is a formula
	return rules.NewFormula(parsed, text)
}
