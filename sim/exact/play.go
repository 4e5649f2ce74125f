package exact

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

var errNoBestPlay = errors.New("some option improves the tally of the aim each time, and can be taken for ever: " +
	"give that option a cost, or let a counter limit it")

// Best is the best play of a question.
type Best struct {
	Play   question.Play
	Chance float64 // of success
	// Choices has, for each step, those that the play really comes to. Hidden counters are 0 in them.
	Choices [][]question.Choice
}

// Played returns a question with its best play written in, or q itself if there is nothing to choose.
func (s *Solver) Played(ctx context.Context, q *question.Question) (*question.Question, error) {
	if !q.HasChoices() {
		return q, nil
	}
	best, err := s.BestPlay(ctx, q)
	if err != nil {
		return nil, err
	}
	return q.Played(best.Play), nil
}

// BestPlay finds the choices that best serve the aim of a question.
//
// It works by policy iteration, and finds the true optimum unless some counters are hidden. Those
// play no part in any choice, and then the result is a play that no change of one choice improves,
// and that is at least as good as always taking the first option, or the last.
func (s *Solver) BestPlay(ctx context.Context, q *question.Question) (Best, error) {
	if known, ok := s.plays.Load(q); ok {
		return known.(Best), nil
	}
	best, err := s.bestPlay(ctx, q)
	if err == nil {
		s.plays.Store(q, best)
	} else if q.Aim.Place != "" && ctx.Err() == nil {
		err = fmt.Errorf("%s: the best play cannot be found: %w", q.Aim.Place, err)
	}
	return best, err
}

func (s *Solver) bestPlay(ctx context.Context, q *question.Question) (Best, error) {
	g, err := s.explore(ctx, q, 0)
	if err != nil {
		return Best{}, err
	}
	search := newPlaySearch(g, s.meter(ctx, errTooManyLoops))
	goals, aim := goalsOf(g)
	play := search.from(slices.Index[[]bool], goals)
	if len(q.Hidden) > 0 {
		other := search.from(lastIndex, goals)
		if aim.prefers(search.judge(other, aim).worth[0], search.judge(play, aim).worth[0]) {
			play = other
		}
	}
	judged := search.judge(play, success(g))
	if search.Err != nil {
		return Best{}, search.Err
	}
	best := Best{Play: make(question.Play, len(q.Steps)), Chance: judged.worth[0], Choices: make([][]question.Choice, len(q.Steps))}
	all := make([][]question.Choice, len(q.Steps))
	for i, d := range search.decisions {
		choice := question.Choice{State: d.seen, Option: play[i]}
		all[d.step] = append(all[d.step], choice)
		if d.isVisited(judged.visits) {
			best.Choices[d.step] = append(best.Choices[d.step], choice)
		}
	}
	for step := range all {
		best.Play[step] = question.Decide(all[step])
	}
	return best, nil
}

func lastIndex(all []bool, wanted bool) int {
	last := len(all) - 1
	for all[last] != wanted {
		last--
	}
	return last
}

// goal is something that a play should get as much of as it can: the sum of a gain over the edges that it takes.
type goal struct {
	gain   func(from *chain.Node, e *chain.Edge) float64
	signed bool // gains and losses may cancel, which leaves a rounding error even where the sum is 0
}

// leastGain is the share by which one option must beat another, so that rounding decides nothing.
const leastGain = 1e-12

// prefers reports whether one amount is more than another, beyond rounding.
func (g goal) prefers(a, b float64) bool {
	size := max(a, -a, b, -b)
	if g.signed {
		size = max(size, 1)
	}
	return a-b > leastGain*size
}

// goalsOf lists the goals of a question, and its aim among them. Each decides only among the plays that
// are best by those before it. A tally counts only once the play is as sure to end as it can be: else
// waiting for ever would be the way to spend no days.
func goalsOf(g *chain.Graph) (goals []goal, aim goal) {
	q := g.Question
	ending := goal{gain: func(_ *chain.Node, e *chain.Edge) float64 { return oneIf(e.To.Ends) }}
	aim = success(g)
	goals = []goal{aim, ending}
	if q.Aim.Sign != 0 {
		aim = goal{func(_ *chain.Node, e *chain.Edge) float64 { return float64(q.Aim.Sign * e.Add[q.Aim.Tally]) }, true}
		goals = []goal{ending, aim, success(g)}
	}
	if !q.Aim.Thrifty {
		return []goal{aim}, aim
	}
	thrift := goal{gain: func(from *chain.Node, e *chain.Edge) float64 { return -float64(spent(g, from, e)) }}
	speed := goal{gain: func(from *chain.Node, _ *chain.Edge) float64 {
		step := &q.Steps[from.Step]
		return -oneIf(step.Option || len(step.Throw.Rolls) > 0)
	}}
	return append(goals, thrift, speed), aim
}

func success(g *chain.Graph) goal {
	return goal{gain: func(_ *chain.Node, e *chain.Edge) float64 { return oneIf(e.To.Ends && g.Question.Wins[e.To.Index]) }}
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// spent is what an option takes from the counters, and how far it moves the tallies that are not the aim.
func spent(g *chain.Graph, from *chain.Node, e *chain.Edge) (sum int) {
	q := g.Question
	if !q.Steps[from.Step].Option {
		return 0
	}
	for tally, n := range e.Add {
		if q.Aim.Sign == 0 || tally != q.Aim.Tally {
			sum += max(n, -n)
		}
	}
	if !e.To.Ends {
		for i, after := range g.Nodes[e.To.Index].State[:q.Aim.Counters] {
			sum += max(0, from.State[i]-after)
		}
	}
	return sum
}
