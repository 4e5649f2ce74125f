package chain

import (
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Choose returns the index of the first case that holds. The variables are the state, then the
// values of the step's throw.
func Choose(cases []question.Case, vars []int) (int, error) {
	last := len(cases) - 1
	for i := range last {
		if holds, err := cases[i].When.Eval(vars); holds != 0 || err != nil {
			return i, err
		}
	}
	return last, nil
}

// reader reads the cases of a step over its table. It is scratch space, kept from one question to the
// next because a grid asks so many small ones.
type reader struct {
	graph               *Graph
	readings, edgeCount int

	vars, state, adds []int
	edges             []Edge
	weights           []odds.Sum // of edges
	edgeOfCase        []int      // for a case whose effect is the same for all rows; else unread or varies
	effects           index      // where the edges of the other cases lead, and what they add
	edgeOfEffect      []int
	effect            []int

	steps   []stepReading
	classes classScratch
}

// stepReading is how the rows of one step are read, in any state.
type stepReading struct {
	table   *Table // nil until the step is first read
	effects []int  // how each case starts out: unread, or varies if its effect depends on the row
	read    int    // rows so far
	work    int    // of reading a row, once like rows are joined; 0 before that

	// A long table has the bounds of each run of its rows. Where they show that a run has
	// one effect in a state, only its first row is read.
	runs [][]dice.Span
}

const runRows, fewestRuns = 256, 4

func (s *stepReading) setTable(t *Table) {
	s.table, s.runs = t, nil
	if t.Len() < fewestRuns*runRows {
		return
	}
	for from := 0; from < t.Len(); from += runRows {
		s.runs = append(s.runs, t.boundsOf(from, min(from+runRows, t.Len())))
	}
}

// classWork is how many rows can be read in the time that it takes to find which of a small table are alike.
const classWork = 300

const (
	unread = -1
	varies = -2
)

var readers = sync.Pool{New: func() any { return new(reader) }}

func newReader(g *Graph) *reader {
	r := readers.Get().(*reader)
	r.graph, r.readings, r.edgeCount = g, 0, 0
	r.steps = slices.Grow(r.steps[:0], len(g.Tables))[:len(g.Tables)]
	return r
}

func (r *reader) release() {
	for i := range r.steps {
		r.steps[i] = stepReading{effects: r.steps[i].effects[:0]}
	}
	r.graph = nil
	readers.Put(r)
}

func (r *reader) pastLimits() bool {
	return len(r.graph.Nodes) > MaxStates || r.edgeCount > MaxEdges || r.readings > MaxReadings
}

// readRows finds the edges of a node.
func (r *reader) readRows(node int) error {
	g := r.graph
	step, state := g.Nodes[node].Step, g.Nodes[node].State
	cases := g.Question.Steps[step].Cases
	if g.Question.Steps[step].Chooses {
		return r.readOptions(node)
	}
	table := r.enter(step)
	r.vars = append(slices.Grow(r.vars[:0], len(state)+table.Width), state...)[:len(state)+table.Width]
	r.edges, r.weights, r.adds = r.edges[:0], r.weights[:0], r.adds[:0]
	r.effects.reset()
	r.edgeOfEffect = r.edgeOfEffect[:0]
	values, runs := r.vars[len(state):], r.steps[step].runs
	for row := 0; row < table.Len(); {
		for i := range values {
			values[i] = table.Values[row*len(values)+i]
		}
		chosen, err := Choose(cases, r.vars)
		if err != nil {
			return err
		}
		edge := r.edgeOfCase[chosen]
		if edge < 0 {
			if edge, err = r.follow(&cases[chosen], &r.edgeOfCase[chosen]); err != nil {
				return err
			}
		}
		end := row + 1
		if runs != nil && row%runRows == 0 && effectOver(cases, question.BoxOf(state, runs[row/runRows])) != nil {
			end = min(row+runRows, table.Len())
		}
		sum := r.weights[edge]
		for ; row < end; row++ {
			sum.Add(table.Weights[row])
		}
		r.weights[edge] = sum
	}
	g.Nodes[node].Edges = r.takeEdges()
	return nil
}

// enter prepares to read a step in one more state, and returns its rows. Most steps are taken in few
// states, so like rows are joined only once reading them has cost as much as that would.
func (r *reader) enter(step int) *Table {
	s, cases, counters := &r.steps[step], r.graph.Question.Steps[step].Cases, len(r.graph.Question.Start)
	if s.table == nil {
		s.setTable(r.graph.Tables[step])
		for i := range cases {
			s.effects = append(s.effects, effectOf(&cases[i], counters))
		}
	}
	if s.read >= classWork && s.work == 0 {
		s.setTable(r.classes.of(s.table, cases, counters))
		s.work = workOf(cases)
	}
	s.read += s.table.Len()
	r.readings += s.table.Len() * s.work
	r.edgeOfCase = append(r.edgeOfCase[:0], s.effects...)
	return s.table
}

// readOptions gives a node at which the players choose an edge for each case, with a weight of 1 if it
// is on offer and else 0. Only a play makes such a graph a chain.
func (r *reader) readOptions(node int) error {
	g := r.graph
	state, cases := g.Nodes[node].State, g.Question.Steps[g.Nodes[node].Step].Cases
	edges, nothing := make([]Edge, len(cases)), make([]int, g.Question.Tallies)
	for i, c := range cases {
		offered, err := c.When.Eval(state)
		if err != nil {
			return err
		}
		if edges[i] = (Edge{To: question.Target{Index: node}, Add: nothing}); offered != 0 {
			edges[i].To.Index, edges[i].Weight = g.reach(c.Next.Index, state), 1
		}
	}
	r.edgeCount += len(edges)
	g.Nodes[node].Edges = edges
	return nil
}

// follow returns the edge that the current row takes through c, and notes it in slot if all rows would.
func (r *reader) follow(c *question.Case, slot *int) (edge int, err error) {
	if r.state, err = EvalAll(r.state[:0], c.Set, r.vars); err != nil {
		return 0, err
	}
	mark := len(r.adds)
	if r.adds, err = EvalAll(r.adds, c.Add, r.vars); err != nil {
		return 0, err
	}
	to := c.Next
	if !to.Ends {
		to.Index = r.graph.reach(to.Index, r.state)
	}
	if edge = len(r.edges); edge >= MaxEdges || to.Index >= MaxStates {
		return 0, ErrTooManyStates
	}
	if *slot == unread {
		*slot = edge
	} else {
		r.effect = append(append(r.effect[:0], dice.Bool(to.Ends).N, to.Index), r.adds[mark:]...)
		if effect, isNew := r.effects.add(r.effect); !isNew {
			r.adds = r.adds[:mark]
			return r.edgeOfEffect[effect], nil
		}
		r.edgeOfEffect = append(r.edgeOfEffect, edge)
	}
	r.edges, r.weights = append(r.edges, Edge{To: to}), append(r.weights, odds.Sum{})
	return edge, nil
}

// takeEdges copies the edges out of the scratch space.
func (r *reader) takeEdges() []Edge {
	edges := slices.Clone(r.edges)
	r.edgeCount += len(edges)
	adds, n := slices.Clone(r.adds), r.graph.Question.Tallies
	for i := range edges {
		edges[i].Add, edges[i].Weight = adds[i*n:(i+1)*n:(i+1)*n], r.weights[i].Total()
	}
	return edges
}

// EvalAll appends the value of each expression to results.
func EvalAll(results []int, exprs []dice.Expr, vars []int) ([]int, error) {
	for i := range exprs {
		n, err := exprs[i].Eval(vars)
		if err != nil {
			return results, err
		}
		results = append(results, n)
	}
	return results, nil
}

// effectOf is varies for a case whose effect depends on the row, and else unread.
func effectOf(c *question.Case, counters int) int {
	if readsThrow(c.Set, counters) || readsThrow(c.Add, counters) {
		return varies
	}
	return unread
}

// readsThrow reports whether any of exprs has a variable past the counters of the state.
func readsThrow(exprs []dice.Expr, counters int) bool {
	for i := range exprs {
		if e := &exprs[i]; e.Op == dice.OpVar && e.N >= counters || readsThrow(e.Args, counters) {
			return true
		}
	}
	return false
}
