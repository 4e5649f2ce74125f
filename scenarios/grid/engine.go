package grid

import (
	"cmp"
	"context"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Engine answers the questions of a study.
type Engine struct{ sim.Options }

// Caveats starts the caveats of a result.
func (e Engine) Caveats() Caveats { return Caveats{Method: e.Method, Seed: e.Seed} }

// Each does n pieces of work in parallel. Of several errors it returns that of the first piece,
// whatever the number of threads.
func (e Engine) Each(ctx context.Context, n int, work func(i int) error) error {
	return sim.Each(ctx, e.Threads, n, work)
}

// Answer answers questions by the study's method, and counts the trials in its caveats. A nil question has a nil answer.
func (e Engine) Answer(ctx context.Context, questions []*question.Question, caveats *Caveats) ([]*odds.Answer, error) {
	answers, rolled, err := answerAll(ctx, questions, e.Options)
	e.Count(rolled, caveats)
	return answers, err
}

// Count adds trials that were rolled to some caveats.
func (e Engine) Count(rolled int64, caveats *Caveats) {
	caveats.Rolled += rolled
	if e.Method != odds.Exact || rolled > 0 {
		caveats.Trials = cmp.Or(e.Trials, sim.DefaultTrials)
	}
}

// Decide answers questions that a decision rests on: exactly, wherever that can be done.
func (e Engine) Decide(ctx context.Context, questions []*question.Question) ([]*odds.Answer, error) {
	answers, _, err := answerAll(ctx, questions, sim.Options{Method: odds.Exact, Trials: e.Trials, Seed: e.Seed, Threads: e.Threads, Solver: e.Solver})
	return answers, err
}

func answerAll(ctx context.Context, questions []*question.Question, opts sim.Options) (answers []*odds.Answer, rolled int64, err error) {
	var asked ordered.Set[*question.Question] // far fewer, in a large grid
	for _, q := range questions {
		if q != nil {
			asked.Add(q)
		}
	}
	found, rolled, err := sim.Answer(ctx, asked.List, opts)
	if err != nil {
		return nil, 0, err
	}
	answers = make([]*odds.Answer, len(questions))
	for i, q := range questions {
		if q != nil {
			answers[i] = found[asked.Add(q)]
		}
	}
	return answers, rolled, nil
}
