package exact

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
	"github.com/oddsmith/oddsmith/sim/odds"
)

const (
	maxVisits = 1e250  // the mean length of a procedure, well short of where weights go faint
	tailHarm  = 1e-14  // the most that a cut tail may weigh, over all the steps of a trial
	smallRows = 10_000 // over all states
)

// Extras asks for the parts of an answer that take more work than its chances and means.
type Extras struct {
	Quantiles bool // the median and 90th percentile of each tally
	DoneBy    bool // the curve of being done, for a procedure
}

// Answer returns the odds of a question under its best play, or an error that wraps ErrTooCostly.
func (s *Solver) Answer(ctx context.Context, q *question.Question, extras Extras) (odds.Answer, error) {
	sol, err := s.solve(ctx, q)
	if err != nil {
		return odds.Answer{}, err
	}
	return sol.answerWith(extras, s.meter(ctx, ErrTooCostly)), ctx.Err()
}

// AnswerAndVisits also returns how often a trial takes each step, on average, before it ends or is caught for ever.
func (s *Solver) AnswerAndVisits(ctx context.Context, q *question.Question, extras Extras) (odds.Answer, []float64, error) {
	sol, err := s.solve(ctx, q)
	if err != nil {
		return odds.Answer{}, nil, err
	}
	visits := make([]float64, len(q.Steps))
	for node, n := range sol.visits {
		visits[sol.graph.Nodes[node].Step] += n
	}
	return sol.answerWith(extras, s.meter(ctx, ErrTooCostly)), visits, ctx.Err()
}

func (sol *solution) answerWith(extras Extras, budget dist.Meter) odds.Answer {
	answer, q := sol.answer, sol.graph.Question
	budget.Left *= tallyShare
	if extras.Quantiles {
		for i := range answer.Tallies {
			answer.Tallies[i].Quantiles, answer.Tallies[i].Omitted = sol.quantiles(budget, i)
		}
	}
	if extras.DoneBy && q.Tallies > 0 && !q.Single() {
		answer.DoneBy = sol.doneBy(budget)
	}
	return answer
}

// solution is a graph with the mean number of visits to each node.
type solution struct {
	graph  *chain.Graph
	proof  chain.Proof
	visits []float64 // 0 in a trap
	length float64   // their sum
	traps  []trap
	trapOf []*trap // for each node, or nil; itself nil if there are no traps
	answer odds.Answer
}

// trap is a set of nodes that a trial never leaves.
type trap struct {
	chance float64
	drift  []int // for each tally, the sign of its endless growth, or 0 if it stands still
}

// solve cuts tails deeper and deeper, until what is cut cannot matter or deeper cuts cost too much.
func (s *Solver) solve(ctx context.Context, q *question.Question) (solution, error) {
	var best solution
	q, err := s.Played(ctx, q)
	if err != nil {
		return best, err
	}
	for depth := 0; ; depth++ {
		sol, err := s.solveAt(ctx, q, depth)
		cut := sol.graph != nil && slices.ContainsFunc(sol.graph.Tables, func(t *chain.Table) bool { return t.Beyond != nil })
		deeper := cut && depth+1 < len(tails)
		switch {
		case deeper && (errors.Is(err, errTooLong) || err == nil && sol.length*tails[depth] > tailHarm):
		case deeper && err == nil && sol.isSmall() && sol.hasRare(tails[depth]):
			best = sol
		case best.graph != nil && errors.Is(err, ErrTooCostly):
			return best, nil
		default:
			return sol, err
		}
	}
}

// hasRare reports whether a chance is so small that a tail of the given weight, lost at every step, could
// show in its digits.
func (sol *solution) hasRare(tail float64) bool {
	rare := func(e odds.Estimate) bool { return !e.Certain && e.Value < 1e12*sol.length*tail }
	return slices.ContainsFunc(sol.answer.Endings, rare) || sol.proof.Never != nil && rare(sol.answer.Endless)
}

// isSmall reports whether solving again with deeper tails is cheap enough to be worth a rare chance's digits.
func (sol *solution) isSmall() bool {
	rows := 0
	for _, node := range sol.graph.Nodes[:sol.graph.Sure] {
		rows += sol.graph.Tables[node.Step].Len()
	}
	return rows <= smallRows
}

// tables finds the table of each step. Where one is too large, it tries the step's reduced form, and
// returns a question that has that in its place.
func (s *Solver) tables(ctx context.Context, q *question.Question, depth int) (*question.Question, []*chain.Table, error) {
	tables := make([]*chain.Table, len(q.Steps))
	for i, step := range q.Steps {
		var err error
		if tables[i], err = s.table(ctx, step.Throw, depth); err == nil {
			continue
		}
		if !errors.Is(err, ErrTooCostly) || len(step.Throw.Rolls) < 2 {
			return nil, nil, err
		}
		changed := *q
		changed.Steps = slices.Clone(q.Steps)
		q = &changed
		q.Steps[i] = chain.ReduceToConditions(step, len(q.Start))
		if tables[i], _ = s.table(ctx, q.Steps[i].Throw, depth); tables[i] == nil {
			return nil, nil, cmp.Or(ctx.Err(), err)
		}
	}
	return q, tables, nil
}

// explore lists the states of a question.
func (s *Solver) explore(ctx context.Context, q *question.Question, depth int) (*chain.Graph, error) {
	q, tables, err := s.tables(ctx, q, depth)
	if err != nil {
		return nil, err
	}
	g, err := chain.Explore(ctx, q, tables)
	if errors.Is(err, chain.ErrTooManyStates) {
		err = fmt.Errorf("%w: %w", ErrTooCostly, err)
	}
	return g, err
}

func (s *Solver) solveAt(ctx context.Context, q *question.Question, depth int) (sol solution, err error) {
	if sol.graph, err = s.explore(ctx, q, depth); err != nil {
		return sol, err
	}
	sol.proof = sol.graph.Prove()
	sol.visits = make([]float64, sol.graph.Sure)
	sol.visits[0] = 1
	if !q.Single() {
		m := s.meter(ctx, errTooManyLoops)
		sol.walk(&m)
		if m.Err != nil {
			return sol, m.Err
		}
	}
	if sol.length = dist.Sum(sol.visits); !(sol.length < maxVisits) {
		return sol, errTooLong
	}
	sol.sumUp()
	return sol, nil
}

// walk finds the visits and the traps.
func (sol *solution) walk(m *dist.Meter) {
	g, never := sol.graph, sol.proof.Never
	f := newFlow(m, g, chain.AnyEdge)
	if m.Err != nil {
		return
	}
	f.spread(sol.visits)
	for i, set := range f.sets {
		if f.loops[i] == nil || !f.loops[i].traps {
			continue
		}
		if never == nil || !never[set[0]] {
			m.Fail(errTooLong) // the only way out may lie in a tail that was cut
			return
		}
		if sol.trapOf == nil {
			sol.trapOf = make([]*trap, g.Sure)
		}
		t := &trap{}
		for _, node := range set {
			t.chance += sol.visits[node]
			sol.visits[node], sol.trapOf[node] = 0, t
		}
		sol.visits[set[0]] = 1
		f.loops[i].visit(set, sol.visits)
		for tally := range g.Question.Tallies {
			t.drift = append(t.drift, sol.drift(set, tally))
		}
		for _, node := range set {
			sol.visits[node] = 0
		}
		sol.traps = append(sol.traps, *t)
	}
}

// drift is which way a tally runs off in a trap whose visits are those of one round through it.
func (sol *solution) drift(set []int, tally int) int {
	up, down := sol.graph.Moves(set, tally)
	if up && down {
		var round balance
		for _, node := range set {
			for _, e := range sol.graph.Nodes[node].Edges {
				round.add(e.Add[tally], sol.visits[node]*e.Weight)
			}
		}
		down = round.net() < 0
	}
	switch {
	case down:
		return -1
	case up:
		return 1
	}
	return 0
}

// sumUp turns visits into chances and means.
func (sol *solution) sumUp() {
	q, proof := sol.graph.Question, sol.proof
	endings, sums := make([]odds.Estimate, len(q.Wins)), make([]balance, q.Tallies)
	for node, visits := range sol.visits {
		for _, e := range sol.graph.Nodes[node].Edges {
			weight := float64(visits * e.Weight)
			if e.To.Ends {
				endings[e.To.Index].Value += weight
			}
			for i, n := range e.Add {
				sums[i].add(n, weight)
			}
		}
	}
	var won, endless float64
	for i, wins := range q.Wins {
		if wins {
			won += endings[i].Value
		}
		endings[i] = proof.Endings[i].Computed(endings[i].Value)
	}
	for _, t := range sol.traps {
		endless += t.chance
	}
	sol.answer = odds.Answer{
		Method: odds.Exact, Success: proof.Success.Computed(won), Endings: endings, Endless: proof.Endless.Computed(endless),
	}
	for i := range sums {
		mean := sums[i].net()
		for _, t := range sol.traps {
			if t.drift[i] != 0 && !math.IsInf(mean, 1) {
				mean = math.Inf(t.drift[i])
			}
		}
		sol.answer.Tallies = append(sol.answer.Tallies, odds.Tally{Mean: odds.Exactly(mean)})
	}
}

// trapAt returns the trap that a target lies in, or nil.
func (sol *solution) trapAt(to question.Target) *trap {
	if to.Ends || sol.trapOf == nil {
		return nil
	}
	return sol.trapOf[to.Index]
}
