// Package walk simulates procedures: questions whose trials take many steps.
//
// Trials that stand in the same state have the same future, so they are walked together, as a cohort.
// Each trial in a cohort rolls its own dice, one row of a column, and the vector kernels count how many
// rows go each way. A roll of a procedure therefore costs about what a single check costs, however
// many states there are.
package walk

import (
	"math"
	"slices"
	"sync/atomic"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim/chain"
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
	for i := range g.Question.Steps {
		p.steps = append(p.steps, newStep(g, i))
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

// trap stops trials as they enter a set of nodes that they could never leave.
func (p *Plan) trap(set []int) {
	entry := move{to: p.endless()}
	for tally := range p.drift {
		drift := driftIn(p.graph, set, tally)
		entry.add = append(entry.add, drift)
		if drift != 0 && p.drift[tally] <= 0 && set[0] < p.graph.Sure {
			p.drift[tally] = drift
		}
	}
	for _, node := range set {
		p.entries[node] = entry
	}
}

// driftIn is what a trap adds to a tally in the end: nothing, or an infinity.
func driftIn(g *chain.Graph, set []int, tally int) float64 {
	moves, net := false, 0.0
	for _, i := range set {
		node := &g.Nodes[i]
		for _, e := range node.Edges {
			moves = moves || e.Add[tally] != 0
			net += float64(float64(e.Add[tally]) * e.Weight)
		}
		if len(node.Edges) == 0 { // its dice are too many to list
			moves = moves || slices.ContainsFunc(g.Question.Steps[node.Step].Cases,
				func(c rules.Case) bool { return !c.Add[tally].Is(0) })
		}
	}
	if !moves {
		return 0
	}
	return math.Copysign(math.Inf(1), net)
}

// Drift is an infinity if some trials are sure to change a tally for ever, and otherwise 0.
func (p *Plan) Drift(tally int) float64 { return p.drift[tally] }

func (p *Plan) endless() int { return len(p.sites) + len(p.graph.Question.Wins) }
