package data

import (
	"fmt"
	"io"

	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/distribution"
	"github.com/oddsmith/oddsmith/sim/odds"
)

type diceOdds struct {
	*distribution.Result
	door words.Door
}

type expressionOdds struct {
	Expression string       `json:"expression,omitzero"`
	Method     string       `json:"method,omitzero"`
	Mean       estimate     `json:"mean"`
	Deviation  number       `json:"deviation"`
	Quantiles  members[int] `json:"quantiles"`
	Totals     rows[total]  `json:"totals"`
}

type total struct {
	Total   int      `json:"total"`
	Chance  estimate `json:"chance"`
	AtLeast estimate `json:"at_least"`
	AtMost  estimate `json:"at_most"`
}

func expressionOddsOf(expression string, d *odds.Distribution) expressionOdds {
	trials := facts.RolledTotals(d)
	out := expressionOdds{Expression: expression, Method: string(trials.Method), Mean: meanOf(trials.Mean, d.Mean, d.Method), Deviation: number(d.Deviation)}
	for _, p := range facts.Percentiles {
		key := fmt.Sprint("p", p)
		if p == facts.Median {
			key = "median"
		}
		out.Quantiles = append(out.Quantiles, member[int]{key, facts.Percentile(*d, p)})
	}
	out.Totals = numbered(len(d.Totals), func(i int) total {
		rolled, best := &trials.Totals[i], &d.Totals[i]
		return total{
			Total:   best.Total,
			Chance:  chanceOf(rolled.Chance, best.Chance, d.Method),
			AtLeast: chanceOf(rolled.AtLeast, best.AtLeast, d.Method),
			AtMost:  chanceOf(rolled.AtMost, best.AtMost, d.Method),
		}
	})
	return out
}

func (d diceOdds) json(w io.Writer) error {
	results := numbered(len(d.Distributions), func(i int) expressionOdds { return expressionOddsOf(d.Expressions[i], &d.Distributions[i]) })
	return writeJSON(w, struct {
		caveats
		Results rows[expressionOdds] `json:"results"`
	}{caveatsOf(d.Caveats, d.door), results}, anyDepth)
}

// totalRow is one total of one expression, in CSV.
type totalRow struct {
	Expression string      `csv:"expression"`
	Total      int         `csv:"total"`
	Method     string      `csv:"method"`
	Chance     maybeNumber `csv:"chance"`
	Low        maybeNumber `csv:"low"`
	High       maybeNumber `csv:"high"`
	Trials     int64       `csv:"trials"`
	AtLeast    maybeNumber `csv:"at_least"`
	AtMost     maybeNumber `csv:"at_most"`
	Exact      maybeNumber `csv:"exact"`
}

func (d diceOdds) table() *Table {
	type place struct{ expression, total int }
	var places []place
	for i := range d.Distributions {
		for j := range facts.RolledTotals(&d.Distributions[i]).Totals {
			places = append(places, place{i, j})
		}
	}
	return newTable(len(places), ownPart(func(row int) totalRow {
		at := places[row]
		best := &d.Distributions[at.expression]
		trials := facts.RolledTotals(best)
		t := trials.Totals[at.total]
		chance := chanceOf(t.Chance, best.Totals[at.total].Chance, best.Method)
		return totalRow{
			Expression: d.Expressions[at.expression], Total: t.Total, Method: string(trials.Method),
			Chance: chance.value, Low: chance.low, High: chance.high, Trials: trials.Trials,
			AtLeast: chanceValue(t.AtLeast), AtMost: chanceValue(t.AtMost), Exact: chance.exact,
		}
	}))
}
