package rules

import (
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// questionBuilder builds the question of a plan's latest check, and notes which slots it reads.
type questionBuilder struct {
	plan     *Plan
	counters []string
	reads    []int
	story    *Story // to fill in, if one trial is to be told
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

// Shelf keeps one copy of each question for many plans, whose tasks mostly ask the same few.
// Its zero value is ready, and it may be used from many goroutines.
type Shelf struct{ byKey sync.Map }

func (s *Shelf) keep(question *Question) *Question {
	if s == nil {
		return question
	}
	kept, _ := s.byKey.LoadOrStore(question.Key(), question)
	return kept.(*Question)
}

// memo finds a question that was built before. Building depends only on the slots that it reads, so
// a tree of those reads, branching on their values, leads to it.
type memo struct {
	question *Question
	slot     int
	byValue  map[int]*memo
}

// question returns the question of the latest check.
func (p *Plan) question() *Question {
	for known := p.questions; known != nil; known = known.byValue[p.values[known.slot]] {
		if known.question != nil {
			return known.question
		}
		if p.slots[known.slot].fault != nil {
			break
		}
	}
	builder := questionBuilder{plan: p}
	question := builder.build()
	if p.bindGivenSettings(); p.err != nil {
		return nil
	}
	question = p.situation.Shelf.keep(question)
	p.questions = p.questions.with(question, builder.reads, p.values)
	return question
}

func (m *memo) with(question *Question, reads, values []int) *memo {
	if len(reads) == 0 {
		return &memo{question: question}
	}
	if m == nil {
		m = &memo{slot: reads[0], byValue: map[int]*memo{}}
	}
	value := values[m.slot]
	m.byValue[value] = m.byValue[value].with(question, reads[1:], values)
	return m
}
