package data

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// answered is the odds of a cell, after the method that gave them.
type answered[Odds any] struct {
	Method string `json:"method,omitzero"`
	Odds   Odds   `json:",inline"`
}

func answeredWith[Odds any](a *odds.Answer, figures Odds) answered[Odds] {
	if a == nil {
		return answered[Odds]{Odds: figures}
	}
	return answered[Odds]{string(facts.Rolled(a).Method), figures}
}

// answer is the odds of a check, in JSON. Where the rules forbid the check, it has only a null success.
type answer struct {
	Success   estimate           `json:"success"`
	Outcomes  members[estimate]  `json:"outcomes,omitzero"`
	Endless   estimate           `json:"endless,omitzero"`
	Means     members[estimate]  `json:"means,omitzero"`
	Quantiles members[quantiles] `json:"quantiles,omitzero"`
	DoneBy    []progress         `json:"done_by,omitempty"`
}

type quantiles struct {
	Omitted string      `json:"omitted,omitzero"`
	Median  maybeNumber `json:"median,omitzero"`
	P90     maybeNumber `json:"p90,omitzero"`
}

type progress struct {
	Rolls int    `json:"rolls"`
	Ended number `json:"ended"`
	Won   number `json:"won"`
}

func answerOf(subject *grid.Subject, a *odds.Answer) answer {
	if a == nil {
		return answer{}
	}
	trials := facts.Rolled(a)
	out := answer{
		Success:  chanceOf(trials.Success, a.Success, a.Method),
		Outcomes: make(members[estimate], len(a.Endings)),
		DoneBy:   each(a.DoneBy, func(p odds.Progress) progress { return progress{p.Rolls, number(p.Ended), number(p.Won)} }),
	}
	for i, ending := range a.Endings {
		out.Outcomes[i] = member[estimate]{subject.Outcomes[i].ID, chanceOf(trials.Endings[i], ending, a.Method)}
	}
	if a.Endless.Value > 0 {
		out.Endless = chanceOf(trials.Endless, a.Endless, a.Method)
	}
	hasQuantiles := slices.ContainsFunc(a.Tallies, func(t odds.Tally) bool { return t.Quantiles != nil || t.Omitted != "" })
	for i, tally := range a.Tallies {
		name := subject.Tallies[i]
		out.Means = append(out.Means, member[estimate]{name, meanOf(trials.Tallies[i].Mean, tally.Mean, a.Method)})
		if hasQuantiles {
			out.Quantiles = append(out.Quantiles, member[quantiles]{name, quantilesOf(tally)})
		}
	}
	return out
}

func quantilesOf(tally odds.Tally) quantiles {
	q := quantiles{Omitted: tally.Omitted}
	if tally.Quantiles != nil {
		q.Median = some(tally.Quantiles.Median)
		q.P90 = some(tally.Quantiles.P90)
	}
	return q
}

// answerColumns is the odds of a check, in CSV. Where the rules forbid the check, all are empty.
type answerColumns struct {
	Success  maybeNumber          `csv:"success"`
	Low      maybeNumber          `csv:"low"`
	High     maybeNumber          `csv:"high"`
	Trials   *int64               `csv:"trials"`
	Outcomes members[maybeNumber] `csv:"outcome."`
	Means    members[maybeNumber] `csv:"mean."`
	Exact    maybeNumber          `csv:"exact"`
}

// answerColumnsOf reuses the memory of the columns of the row before.
func answerColumnsOf(subject *grid.Subject, a *odds.Answer, before answerColumns) answerColumns {
	out := answerColumns{Outcomes: before.Outcomes[:0], Means: before.Means[:0]}
	for i := range subject.Outcomes {
		out.Outcomes = append(out.Outcomes, member[maybeNumber]{key: subject.Outcomes[i].ID})
	}
	for _, name := range subject.Tallies {
		out.Means = append(out.Means, member[maybeNumber]{key: name})
	}
	if a == nil {
		return out
	}
	trials := facts.Rolled(a)
	success := chanceOf(trials.Success, a.Success, a.Method)
	out.Success, out.Low, out.High, out.Exact = success.value, success.low, success.high, success.exact
	out.Trials = &trials.Trials
	for i, ending := range trials.Endings {
		out.Outcomes[i].value = chanceValue(ending)
	}
	for i, tally := range trials.Tallies {
		out.Means[i].value = some(tally.Mean.Value)
	}
	return out
}

// explainedAnswer is the answer of the check command, with how it adds up.
type explainedAnswer struct {
	answer
	Roll       string   `json:"roll,omitzero"`
	BonusTerms []term   `json:"bonus_terms,omitempty"`
	VsTerms    []term   `json:"vs_terms,omitempty"`
	DCTerms    []term   `json:"dc_terms,omitempty"`
	Notes      []string `json:"notes"`
	citation
	Play  *play  `json:"play,omitzero"`
	Takes []take `json:"takes,omitempty"`
	Trace []turn `json:"trace,omitempty"`
}

type term struct {
	Name     string `json:"name,omitzero"`
	Value    int    `json:"value"`
	Standing string `json:"standing,omitzero"`
}

type take struct {
	Take   string `json:"take,omitzero"`
	WhyNot string `json:"why_not,omitzero"`
	answer
}

type turn struct {
	Step    string `json:"step,omitzero"`
	Dice    string `json:"dice,omitzero"`
	Result  string `json:"result,omitzero"`
	Changes string `json:"changes,omitzero"`
}

func explain(c *grid.Cell, e *grid.Explained) explainedAnswer {
	termOf := func(t describe.Term) term { return term{t.Name, t.N, string(t.Standing)} }
	out := explainedAnswer{
		answer:     answerOf(c.Subject, c.Answer),
		Roll:       e.Dice,
		BonusTerms: each(e.Bonus, termOf),
		Notes:      e.Notes,
		Play:       playOf(c.Subject, e.Play),
		Takes:      each(e.Takes, func(t grid.Taken) take { return take{string(t.Take), t.WhyNot, answerOf(c.Subject, t.Answer)} }),
		Trace:      each(e.Trace, func(t describe.Turn) turn { return turn{t.Step, t.Dice, t.Result, t.Changes} }),
	}
	if e.Contest {
		out.VsTerms = each(e.Against, termOf)
	} else {
		out.DCTerms = each(e.Against, termOf)
	}
	if e.Task != nil {
		out.citation = citationOf(e.Task.Label)
	}
	return out
}
