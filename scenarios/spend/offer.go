package spend

import (
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/spend/internal/knapsack"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// offer is one market of one buyer, and where what it buys is put.
type offer struct {
	*buyer
	at     int
	in     *Case
	system *System
	solved map[string]frontier // shared by the targets or budgets of one market
}

// frontier is each choice that has a higher mean than all cheaper ones.
type frontier struct {
	choices []knapsack.Choice
	curve   Curve
}

func (o offer) frontier(ctx context.Context, reserved int) (f frontier, err error) {
	key := fmt.Sprint(reserved, o.in.LeftOut)
	if known, ok := o.solved[key]; ok {
		return known, nil
	}
	f.choices, err = o.problem(meanGain, reserved, knapsack.NoLimit).Solve(ctx)
	for i := range f.choices {
		f.curve = append(f.curve, o.sample(&f.choices[i]))
	}
	o.solved[key] = f
	return f, err
}

// choose fills in the system, but for the answers. It returns the choices that need those.
func (o offer) choose(ctx context.Context, aim Aim) (picks []pick, err error) {
	system := o.system
	curve, best, err := o.best(ctx, aim, system.Reserve)
	if err != nil {
		return nil, err
	}
	system.Curve, system.Choices = curve, make([]Choice, len(best))
	for i := range best {
		picks = append(picks, o.pick(&best[i], &system.Choices[i]))
	}
	if aim != ForCurve {
		picks[0].checks = &system.Checks
	}
	if slices.ContainsFunc(system.Choices, func(c Choice) bool { return c.Reserved > 0 }) {
		if curve, best, err = o.best(ctx, aim, 0); err != nil {
			return nil, err
		}
		system.NoReserve = &NoReserve{Curve: curve, Best: o.sample(&best[0])}
	}
	for _, b := range o.classes {
		m := &b.markets[o.at]
		if !m.limited {
			continue
		}
		class := Class{ID: b.class.ID, Name: b.class.Name, Budget: m.points}
		if aim == ForCurve {
			own := offer{buyer: b, at: o.at, in: o.in}
			all, err := own.problem(meanGain, m.reserved, m.points).Solve(ctx)
			if err != nil {
				return nil, err
			}
			class.Best = &Choice{}
			picks = append(picks, own.pick(&all[len(all)-1], class.Best))
		}
		system.Classes = append(system.Classes, class)
	}
	return picks, nil
}

// best returns the curve with so many reserved points, and the choices that the aim asks for.
func (o offer) best(ctx context.Context, aim Aim, reserved int) (curve Curve, best []knapsack.Choice, err error) {
	f, err := o.frontier(ctx, reserved)
	switch {
	case err != nil, aim == ForCurve:
		return f.curve, f.choices, err
	case aim == ForBudget:
		return f.curve, f.choices[f.curve.Place(o.system.Budget.N):][:1], nil
	}
	best, err = o.problem(o.targetGain, reserved, knapsack.NoLimit).Solve(ctx)
	if err == nil && len(best) == 0 {
		err = fmt.Errorf("in %s, the ranks that bring one of these tasks to %s keep another below it; ask for fewer tasks, or a lower chance",
			o.rules.ID, words.Percent(o.in.Target))
	}
	return f.curve, best, err
}

// meanGain counts a forbidden check as no chance.
func meanGain(chance float64) float64 { return max(0, chance) }

// targetGain is the same for all ranks that meet the target, so that only the cheapest are worth having.
func (o offer) targetGain(chance float64) float64 {
	if odds.Meets(chance, o.in.Target) {
		return 0
	}
	return knapsack.Barred
}

// counted lists the tasks that are not left out.
func (o offer) counted() (tasks []*task) {
	for i, t := range o.tasks {
		if _, out := slices.BinarySearch(o.in.LeftOut, i); !out {
			tasks = append(tasks, t)
		}
	}
	return tasks
}

func (o offer) problem(gain func(chance float64) float64, reserved, limit int) *knapsack.Problem {
	p := &knapsack.Problem{Prices: o.markets[o.at].prices, Reserved: reserved, Limit: limit}
	// Tasks that read the same skills are one term, which spares the solver most of its work.
	for _, alike := range ordered.Groups(o.counted(), func(t *task) string { return t.group }) {
		term := knapsack.Term{Skills: alike[0].places, Gains: make([]float64, len(alike[0].tables[o.at].chances))}
		for _, t := range alike {
			for i, chance := range t.tables[o.at].chances {
				term.Gains[i] += gain(chance)
			}
		}
		p.Terms = append(p.Terms, term)
	}
	return p
}

func (o offer) sample(c *knapsack.Choice) Sample {
	return Sample{c.Points, c.Gain / float64(max(1, len(o.tasks)-len(o.in.LeftOut)))}
}
