package chain

import (
	"context"
	"errors"
	"slices"

	"github.com/oddsmith/oddsmith/rules/question"
)

// Limits of Explore.
const (
	MaxStates = 200_000
	MaxEdges  = 1_000_000
	// MaxReadings bounds the rows that are read, over all states. Each counts rowWork, and one more for
	// each variable that its step's conditions read.
	MaxReadings = 100_000_000
	rowWork     = 4
)

// ErrTooManyStates says that a question is past the limits of Explore.
var ErrTooManyStates = errors.New("the procedure has too many states to list (the limit is 200,000, " +
	"or fewer where the dice have many totals): lower its goals, and make sure that every counter has an end")

// Graph is the states that a trial can reach, and the ways between them.
type Graph struct {
	Question *question.Question
	Tables   []*Table // one for each step
	// Nodes are in order of discovery, from the start. Listed rows lead to the first Sure of them.
	// Only the bounds of unlisted rows lead to the others, which may be out of the dice's reach.
	Nodes []Node
	Sure  int

	index index // the step and the state of every node but the start
}

// Node is a step, and the state in which it is taken.
type Node struct {
	Step  int
	State []int
	Edges []Edge // where listed rows lead
	// Maybe is where else unlisted rows might lead. If Open is set, they might lead anywhere.
	Maybe []question.Target
	Open  bool
}

// Edge stands for rows that lead to the same place and add the same to the tallies.
type Edge struct {
	To     question.Target // an ending or a node
	Add    []int           // one for each tally
	Weight float64         // the sum of the rows' weights
}

// Explore finds all that a trial can reach, given a table for each step. A single check makes a graph
// of one node, whose edges carry the weight of each ending. A formula that fails in a state that is
// surely reached is an error.
func Explore(ctx context.Context, q *question.Question, tables []*Table) (*Graph, error) {
	g := &Graph{Question: q, Tables: tables, Nodes: []Node{{State: q.Start}}}
	r := newReader(g)
	defer r.release()
	for i := 0; i < len(g.Nodes); i++ { //nolint:intrange // Nodes grows
		if err := r.readRows(i); err != nil {
			return nil, err
		}
		if r.pastLimits() {
			return nil, ErrTooManyStates
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	g.Sure = len(g.Nodes)
	return g, r.exploreBeyond(ctx)
}

// Find returns the node of a step and a state, if the graph has it.
func (g *Graph) Find(step int, state []int) (node int, found bool) {
	if g.isStart(step, state) {
		return 0, true
	}
	var room [16]int
	number, found := g.index.find(append(append(room[:0], step), state...))
	if !found {
		return 0, false
	}
	return number + 1, true
}

// reach is Find, but adds the node if it is new.
func (g *Graph) reach(step int, state []int) int {
	if g.isStart(step, state) {
		return 0
	}
	var room [16]int
	number, isNew := g.index.add(append(append(room[:0], step), state...))
	if isNew {
		if len(g.Nodes) == cap(g.Nodes) {
			g.Nodes = slices.Grow(g.Nodes, 8+len(g.Nodes)) // faster than append would
		}
		g.Nodes = append(g.Nodes, Node{Step: step, State: g.index.list(number)[1:]})
	}
	return number + 1
}

func (g *Graph) isStart(step int, state []int) bool {
	return step == 0 && slices.Equal(state, g.Question.Start)
}
