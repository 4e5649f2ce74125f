package exact

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

// solveLoop finds the play within a loop by policy iteration. To leave the loop gains what lies beyond.
func (s *networkSearch) solveLoop(set []int) {
	g, links := s.graphOf(set)
	goals := make([]goal, len(s.worth))
	for i := range goals {
		goals[i].gain = func(from *chain.Node, e *chain.Edge) float64 {
			if e.Add == nil {
				return 0
			}
			link := links[e.Add[0]]
			gain := link.gain(i)
			if from.State != nil && i == bySpeed {
				gain += s.Node(from.State[0]).gain(i)
			}
			if e.To.Ends {
				gain += s.worth[i][link.To]
			}
			return gain
		}
	}
	weighed := goals
	if !slices.ContainsFunc(links, func(l Link) bool { return s.worth[bySuccess][l.To] > 0 }) {
		weighed = goals[:min(len(goals), byThrift)]
	}
	search := newPlaySearch(g, s.meter)
	play := search.from(slices.Index[[]bool], weighed)
	for i, d := range search.decisions {
		s.choose(d.seen[0], play[i])
	}
	for i, by := range goals {
		worth := search.judge(play, by).worth
		for k, node := range set {
			s.worth[i][node] = worth[k]
		}
	}
	s.meter = search.Meter
}

// The steps that the nodes of a network take, when it is made a graph.
const (
	rollStep = iota
	choiceStep
)

var networkQuestion = &question.Question{Steps: []question.Step{rollStep: {}, choiceStep: {Chooses: true}}}

// graphOf makes a graph of some ascending nodes, in which to go elsewhere is to end. A node's state is its
// number in the network, and what an edge adds is its place among the links. Options are told apart only by
// the nodes that they lead to, so one that ends or spends goes by way of an extra node with no state.
func (n Network) graphOf(set []int) (g *chain.Graph, links []Link) {
	g = &chain.Graph{Question: networkQuestion, Nodes: make([]chain.Node, len(set))}
	for k, at := range set {
		node := n.Node(at)
		edges, places := make([]chain.Edge, len(node.Links)), make([]int, len(node.Links))
		for i, l := range node.Links {
			to, inside := slices.BinarySearch(set, int(l.To))
			places[i], links = len(links), append(links, l)
			edges[i] = chain.Edge{To: question.Target{Ends: !inside, Index: to}, Add: places[i : i+1], Weight: l.Weight}
			if !node.Chooses {
				continue
			}
			edges[i].Weight = 1
			if !inside || l.Spends != 0 {
				g.Nodes = append(g.Nodes, chain.Node{Edges: []chain.Edge{edges[i]}})
				edges[i] = chain.Edge{To: question.Target{Index: len(g.Nodes) - 1}, Weight: 1}
			}
		}
		edges = slices.DeleteFunc(edges, func(e chain.Edge) bool { return e.Weight == 0 }) // these are no way out of a loop
		g.Nodes[k] = chain.Node{State: set[k : k+1], Edges: edges}
		if node.Chooses {
			g.Nodes[k].Step = choiceStep
		}
	}
	g.Sure = len(g.Nodes)
	return g, links
}
