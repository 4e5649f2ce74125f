package chain

import (
	"math"
	"slices"
)

// Components sorts the Sure nodes into strongly connected sets, by the edges that follow accepts.
// Such an edge never leads to an earlier set. Within a set, nodes ascend.
func (g *Graph) Components(follow func(*Edge) bool) [][]int {
	order, sets := make([]int, 0, g.Sure), make([][]int, 0, g.Sure)
	search := NewSetSearch(g.Sure, func(next []int32, node int) []int32 {
		edges := g.Nodes[node].Edges
		for i := range edges {
			if e := &edges[i]; !e.To.Ends && follow(e) {
				next = append(next, int32(e.To.Index))
			}
		}
		return next
	})
	for root := range g.Sure {
		search.From(root, func(set []int) {
			order = append(order, set...)
			sets = append(sets, slices.Clip(order[len(order)-len(set):]))
		})
	}
	slices.Reverse(sets)
	return sets
}

// SetSearch finds the strongly connected sets of any graph. It is Tarjan's algorithm, with a stack of
// its own since a chain may be very long.
type SetSearch struct {
	appendNext func(next []int32, node int) []int32
	next       []int32 // where each call's edges lead
	low        []int32 // the least depth in stack that a node reaches, from 1; 0 if unseen
	leftAt     []int32
	left       int32
	stack      []int
	calls      []call
}

// call is a node that is being searched. Its edges are those of next from first on.
type call struct{ node, first, edge, depth int }

// NewSetSearch prepares to search so many nodes. appendNext adds to a list the nodes that one leads to.
func NewSetSearch(nodes int, appendNext func(next []int32, node int) []int32) *SetSearch {
	return &SetSearch{appendNext: appendNext, low: make([]int32, nodes), leftAt: make([]int32, nodes)}
}

// LeftAt is how many nodes the search was done with before a node. Only loops lead to later ones.
func (s *SetSearch) LeftAt(node int) int32 { return s.leftAt[node] }

// From visits each new set that a root leads to, after all the sets that it leads to in turn.
// A set ascends, and is only good during its visit.
func (s *SetSearch) From(root int, visit func(set []int)) {
	const placed = math.MaxInt32
	if s.low[root] == 0 {
		s.enter(root)
	}
	for len(s.calls) > 0 {
		c := &s.calls[len(s.calls)-1]
		if c.edge < len(s.next) {
			to := int(s.next[c.edge])
			if s.low[to] == 0 {
				s.enter(to)
				continue
			}
			s.low[c.node] = min(s.low[c.node], s.low[to])
			c.edge++
			continue
		}
		s.leftAt[c.node] = s.left
		s.left++
		if int(s.low[c.node]) == c.depth {
			set := s.stack[c.depth-1:]
			slices.Sort(set)
			for _, node := range set {
				s.low[node] = placed
			}
			visit(set)
			s.stack = s.stack[:c.depth-1]
		}
		s.next, s.calls = s.next[:c.first], s.calls[:len(s.calls)-1]
	}
}

func (s *SetSearch) enter(node int) {
	s.stack = append(s.stack, node)
	s.low[node] = int32(len(s.stack))
	s.calls = append(s.calls, call{node: node, first: len(s.next), edge: len(s.next), depth: len(s.stack)})
	s.next = s.appendNext(s.next, node)
}

// AnyEdge makes Components follow every edge.
func AnyEdge(*Edge) bool { return true }

// Traps reports whether no edge leaves a set of nodes, given in ascending order.
func (g *Graph) Traps(set []int) bool {
	for _, node := range set {
		for _, e := range g.Nodes[node].Edges {
			if _, inside := slices.BinarySearch(set, e.To.Index); e.To.Ends || !inside {
				return false
			}
		}
	}
	return true
}

// Moves reports whether some edge from a set of nodes raises a tally, and whether some edge lowers it.
func (g *Graph) Moves(set []int, tally int) (up, down bool) {
	for _, node := range set {
		for _, e := range g.Nodes[node].Edges {
			up, down = up || e.Add[tally] > 0, down || e.Add[tally] < 0
		}
	}
	return up, down
}
