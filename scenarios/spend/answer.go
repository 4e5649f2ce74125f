package spend

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/spend/internal/knapsack"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// decide gives every table of some buyers its chances.
func decide(ctx context.Context, e grid.Engine, buyers []*buyer) error {
	var tasks ordered.Set[*task]
	for _, b := range buyers {
		for _, one := range append([]*buyer{b}, b.classes...) {
			for _, t := range one.tasks {
				tasks.Add(t)
			}
		}
	}
	var questions ordered.Set[*question.Question]
	for _, t := range tasks.List {
		for _, tab := range t.tables {
			for i, q := range tab.questions {
				if i == 0 || q != tab.questions[i-1] {
					questions.Add(q)
				}
			}
		}
	}
	answers, err := e.Decide(ctx, questions.List)
	if err != nil {
		return err
	}
	for _, t := range tasks.List {
		for at := range t.tables {
			tab := &t.tables[at]
			tab.chances = make([]float64, len(tab.questions))
			for i, q := range tab.questions {
				if i > 0 && q == tab.questions[i-1] {
					tab.chances[i] = tab.chances[i-1]
				} else {
					tab.chances[i] = answers[questions.Add(q)].Chance()
				}
			}
		}
	}
	return nil
}

// pick is a choice that has yet to be answered.
type pick struct {
	offer
	choice *Choice
	checks *[]Check // where each task's check is put, if that is wanted
	ranks  []int    // in each of the buyer's skills
}

// pick fills in what a choice buys.
func (o offer) pick(best *knapsack.Choice, into *Choice) pick {
	m, ranks := &o.markets[o.at], best.Ranks(len(o.skills))
	cost, bought := 0, make([]Ranks, 0, 64) // room for most, on the stack
	for i, n := range ranks {
		if price := m.prices[i][n]; n > 0 {
			bought = append(bought, Ranks{o.skills[i], n, price.Cost, price.Reservable && m.reserved > 0})
			cost += price.Cost
		}
	}
	into.Ranks = append(into.Ranks, bought...)
	into.Points, into.Reserved = best.Points, cost-best.Points
	return pick{offer: o, choice: into, ranks: ranks}
}

// index is the place of the pick's check in a task's table.
func (p *pick) index(t *task) int {
	return knapsack.Index(p.markets[p.at].prices, t.places, p.ranks)
}

// answer has the study's engines answer the checks of some picks.
func answer(ctx context.Context, e grid.Engine, picks []pick, caveats *grid.Caveats) error {
	var questions ordered.Set[*question.Question]
	asked := make([][]int32, len(picks))
	for i, p := range picks {
		asked[i] = make([]int32, len(p.tasks))
		for j, t := range p.tasks {
			asked[i][j] = int32(questions.Add(t.tables[p.at].questions[p.index(t)]))
		}
	}
	answers, err := e.Answer(ctx, questions.List, caveats)
	if err != nil {
		return err
	}
	var counted []*odds.Answer
	for i, p := range picks {
		counted = counted[:0]
		for j, t := range p.tasks {
			a := answers[asked[i][j]]
			if p.checks != nil {
				*p.checks = append(*p.checks, p.check(t, a))
			}
			if _, out := slices.BinarySearch(p.in.LeftOut, j); out {
				continue
			}
			if counted = append(counted, a); odds.Meets(t.tables[p.at].chances[p.index(t)], evenChance) {
				p.choice.Even++
			}
		}
		p.choice.Mean = meanOf(counted)
	}
	return nil
}

const evenChance = 0.5

func (p *pick) check(t *task, a *odds.Answer) Check {
	var ranks []int
	for _, skill := range t.places {
		ranks = append(ranks, p.ranks[skill])
	}
	check, _ := t.plan.Check(t.inputs(&t.tables[p.at], ranks)...) // filling the table has tried that
	return Check{Skill: t.skills[0], Numbers: check.Numbers, Answer: a, WhyNot: check.WhyNot}
}

// meanOf is the mean chance of some checks, of which a forbidden one is nil and counts as 0.
func meanOf(answers []*odds.Answer) *odds.Answer {
	if len(answers) == 0 {
		return nil
	}
	mean := &odds.Answer{Method: odds.Exact, Success: meanEstimate(answers, func(a *odds.Answer) *odds.Answer { return a })}
	rolled := func(a *odds.Answer) *odds.Answer { return cmp.Or(a.Simulated, a) }
	var trials int64
	for _, a := range answers {
		if a != nil {
			trials = max(trials, rolled(a).Trials)
			if a.Method == odds.Sim {
				mean.Method = odds.Sim
			}
		}
	}
	if mean.Method == odds.Sim {
		mean.Trials = trials
	} else if trials > 0 {
		mean.Simulated = &odds.Answer{Method: odds.Sim, Trials: trials, Success: meanEstimate(answers, rolled)}
	}
	return mean
}

// meanEstimate takes the mean of the intervals too, and no narrower one, as checks may share their trials.
func meanEstimate(answers []*odds.Answer, figures func(*odds.Answer) *odds.Answer) odds.Estimate {
	var sum odds.Estimate
	certain := true
	for _, a := range answers {
		if a != nil {
			e := figures(a).Success
			sum.Value, sum.Low, sum.High, certain = sum.Value+e.Value, sum.Low+e.Low, sum.High+e.High, certain && e.Certain
		}
	}
	n := float64(len(answers))
	return odds.Estimate{Value: sum.Value / n, Low: sum.Low / n, High: sum.High / n, Certain: certain && (sum.Value == 0 || sum.Value == n)}
}
