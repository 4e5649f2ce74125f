package rules

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// questionBuilder builds the question of a plan's latest check, and notes which slots it reads.
type questionBuilder struct {
	plan     *Plan
	counters []string
	reads    []int
	story    *Story // to fill in, if one trial is to be told

	leadOpen bool // whether to build a template, in which the lead is openLead
	usesLead bool
}

// read returns the value that a slot has now.
func (q *questionBuilder) read(slot dice.Expr) dice.Expr {
	if slot.Op != dice.OpVar {
		return slot
	}
	if !slices.Contains(q.reads, slot.N) {
		q.reads = append(q.reads, slot.N)
	}
	q.plan.fail(q.plan.slots[slot.N].fault)
	return dice.Const(q.plan.values[slot.N])
}

// lead is the bonus less the DC.
func (q *questionBuilder) lead() dice.Expr {
	slot := q.plan.number(leadName)
	if !q.leadOpen {
		return q.read(slot)
	}
	q.usesLead = true
	return dice.Var(openLead)
}

func (q *questionBuilder) build() *Question {
	if procedure := q.plan.situation.Procedure; procedure != nil {
		return q.procedure(procedure)
	}
	s, e := q.step(&Stage{}), q.plan.ending
	cases := make([]Case, len(e.List))
	for outcome := range cases {
		cases[outcome] = Case{When: s.endsIn(func(i int) bool { return i == outcome }), Next: Target{Ends: true, Index: outcome}}
	}
	cases[len(cases)-1].When = dice.Bool(true)
	var tallies []dice.Expr
	for _, tally := range q.plan.layers.tallies() {
		tallies = append(tallies, s.bind(tally.Value))
	}
	for i := range cases {
		cases[i].Add = tallies
	}
	return &Question{Steps: []Step{s.finish(cases)}, Wins: e.wins, Tallies: len(tallies)}
}
