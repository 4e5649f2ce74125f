package spend

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/spend/internal/knapsack"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// solve fills in the cases of a result. The ranks are chosen by exact chances, and only then do the
// study's engines answer the checks that were chosen.
func (s Spec) solve(ctx context.Context, result *Result, characters grid.Layout, buyers []*buyer) error {
	if err := decide(ctx, s.Checks.Engine, buyers); err != nil {
		return err
	}
	rulesets, aims := len(s.Checks.Rulesets), s.aims()
	result.Cases = make([]Case, len(characters.Grid.Cells)*aims)
	var offers []offer
	for i := range result.Cases {
		character := i / aims
		row, at := character/characters.RowCells, character%characters.RowCells
		c := &result.Cases[i]
		*c = s.newCase(characters.Grid, character, i%aims)
		for j, b := range buyers[row*rulesets:][:rulesets] {
			c.Systems[j] = s.newSystem(b, at, i%aims, c.Target)
			c.LeftOut = append(c.LeftOut, c.Systems[j].Unreachable...)
			offers = append(offers, offer{buyer: b, at: at, in: c, system: &c.Systems[j]})
		}
		c.LeftOut = slices.Compact(slices.Sorted(slices.Values(c.LeftOut)))
	}
	markets := ordered.Groups(offers, func(o offer) *market { return &o.markets[o.at] })
	picks := make([][]pick, len(markets))
	err := s.Checks.Engine.Each(ctx, len(markets), func(i int) error {
		solved := map[string]frontier{}
		for _, o := range markets[i] {
			o.solved = solved
			chosen, err := o.choose(ctx, s.Aim())
			if errors.Is(err, knapsack.ErrTangled) {
				return fmt.Errorf("in %s, %w; ask for fewer tasks", o.rules.ID, err)
			} else if err != nil {
				return err
			}
			picks[i] = append(picks[i], chosen...)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return answer(ctx, s.Checks.Engine, slices.Concat(picks...), &result.Caveats)
}

func (s Spec) newCase(characters *grid.Grid, character, aim int) Case {
	cell := characters.Cells[character]
	c := Case{Character: cell.Character, Dice: cell.Dice, Systems: make([]System, len(s.Checks.Rulesets))}
	for i, axis := range characters.Axes {
		label := axis.Points[characters.At.Point(character, i)].Label
		if axis.Key != "character" && axis.Key != "dice" {
			label = strings.ToLower(axis.Title) + " " + label
		}
		c.Labels = append(c.Labels, label)
	}
	if len(s.Chances) > 0 {
		c.Target = float64(s.Chances[aim]) / 100
	}
	return c
}

func (s Spec) newSystem(b *buyer, at, aim int, target float64) System {
	m := &b.markets[at]
	system := System{Ruleset: b.rules.ID, Name: b.rules.Name, Class: b.prices[0].Subject.Class, Numbers: m.numbers, Reserve: m.reserved}
	if len(s.Points) > 0 {
		system.Budget = plan.Number{N: s.Points[aim], Known: true}
	} else if s.namesWho() && m.limited {
		system.Budget, system.BudgetOfClass = plan.Number{N: m.points, Known: true}, system.Class != ""
	}
	if f := b.rules.Budget.ReservedFor; f != nil && slices.Equal(f.Names(), []string{f.Text()}) {
		system.ReserveName = words.Spoken(f.Text())
	}
	for i, t := range b.tasks {
		if s.Aim() == ForTarget && !odds.Meets(slices.Max(t.tables[at].chances), target) {
			system.Unreachable = append(system.Unreachable, i)
		}
	}
	return system
}
