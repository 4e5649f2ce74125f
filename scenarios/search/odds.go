package search

import (
	"cmp"
	"context"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// SampledWarning is for a result that rests on a curve that is Sampled.
var SampledWarning = words.Say("Under these rules the chance may both rise and fall over more than %s values, so only some were tried. "+
	"A harder one may also meet the target.", words.Grouped(MaxTried))

// OneByOne supplies a search with odds, by answering each question as it comes, and only once.
// It keeps the first error, and answers nothing after it.
type OneByOne struct {
	Err error

	decide func(*question.Question) ([]*odds.Answer, error)
	known  map[*question.Question]*odds.Answer
}

// NewOneByOne returns odds that an engine decides, until ctx is done.
func NewOneByOne(ctx context.Context, engine grid.Engine) *OneByOne {
	engine.Solver = new(exact.Solver) // so that the dice are worked out once, and not for each check
	decide := func(q *question.Question) ([]*odds.Answer, error) {
		answers, err := engine.Decide(ctx, []*question.Question{q})
		return answers, cmp.Or(err, ctx.Err())
	}
	return &OneByOne{decide: decide, known: map[*question.Question]*odds.Answer{}}
}

// Know records an answer that was found elsewhere.
func (o *OneByOne) Know(q *question.Question, answer *odds.Answer) { o.known[q] = answer }

// Answer implements Odds.
func (o *OneByOne) Answer(q *question.Question) *odds.Answer {
	if o.Err == nil && o.known[q] == nil {
		var answers []*odds.Answer
		if answers, o.Err = o.decide(q); o.Err == nil {
			o.known[q] = answers[0]
		}
	}
	return o.known[q]
}

// LooksAhead implements Odds.
func (*OneByOne) LooksAhead() bool { return false }

// Expect implements Odds.
func (*OneByOne) Expect([]*question.Question) {}
