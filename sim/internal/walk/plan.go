// Package walk simulates procedures: questions whose trials take many steps.
//
// Trials that stand in the same state have the same future, so they are walked together, as a cohort.
// Each trial in a cohort rolls its own dice, one row of a column, and the vector kernels count how many
// rows go each way. A roll of a procedure therefore costs about what a single check costs, however
// many states there are.
package walk

import (
	"sync/atomic"

	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

// Plan is a procedure laid out for walking. It is safe for parallel use.
//
// A trial is always at a place: one of the sites, or after them one of the endings, or last of all the
// place for trials that can never end.
type Plan struct {
	graph   *chain.Graph
	steps   []step
	sites   []site // the nodes in which trials roll; only loops lead to earlier ones
	entries []move // for each node, what arriving there means
	drift   []float64
}

// site is a node in which trials roll.
type site struct {
	node       int
	first, end int                  // the sites that can lead back to it
	fork       atomic.Pointer[fork] // made when the first trial arrives, as most far states see none
}

// move takes a trial to a place, and adds to its tallies.
type move struct {
	to  int
	add []float64
}

// NewPlan lays out a graph. never is what its proof found: the nodes that lead to no ending.
func NewPlan(g *chain.Graph, never []bool) *Plan {
	p := &Plan{graph: g, entries: make([]move, len(g.Nodes)), drift: make([]float64, g.Question.Tallies)}
	nodes := make([]int, len(g.Question.Steps))
	for i := range g.Nodes {
		nodes[g.Nodes[i].Step]++
	}
	for i := range g.Question.Steps {
		p.steps = append(p.steps, newStep(g, i, nodes[i]))
	}

	nothing := make([]float64, g.Question.Tallies)
	p.sites = make([]site, 0, len(g.Nodes))
	var traps [][]int
	for _, set := range g.Components(chain.AnyEdge) {
		if never != nil && never[set[0]] && g.Traps(set) {
			traps = append(traps, set)
			continue
		}
		first := len(p.sites)
		for _, node := range set {
			p.entries[node] = move{len(p.sites), nothing}
			p.sites = append(p.sites, site{node: node, first: first, end: first + len(set)})
		}
	}
	for node := g.Sure; node < len(g.Nodes); node++ { // how these loop is not known
		if never != nil && never[node] {
			traps = append(traps, []int{node})
			continue
		}
		p.entries[node] = move{len(p.sites), nothing}
		p.sites = append(p.sites, site{node: node, end: len(g.Nodes)})
	}
	for _, set := range traps {
		p.trap(set)
	}
	return p
}

func (p *Plan) endless() int { return len(p.sites) + len(p.graph.Question.Wins) }
