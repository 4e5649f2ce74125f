package exact

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
)

// Variants is a network that is solved many times over, each time with the twins of some nodes in their
// place. Its nodes are sorted once, each after those that it leads to, so that a variant is one pass
// over flat arrays. It is safe for parallel use.
type Variants struct {
	solver *Solver
	nodes  []flatNode
	links  []flatLink
	loops  []stretch       // ascending
	first  map[int32]int32 // the first node of each variant
	root   int32
	plain  []float64 // the chance from each node, in no variant
}

// flatNode is a Node whose numbers are places in the sorted list.
type flatNode struct {
	links         stretch
	twin, variant int32
	chooses       bool
}

type flatLink struct {
	to     int32
	weight float64
}

// stretch is the places from one up to another, which is not among them.
type stretch struct{ from, end int32 }

const noTwin = -1

// Variants sorts the nodes that a root leads to in any variant.
func (s *Solver) Variants(ctx context.Context, n Network, root int) (*Variants, error) {
	v := &Variants{solver: s, first: map[int32]int32{}}
	search := chain.NewSetSearch(n.Size, func(next []int32, node int) []int32 {
		if twin := n.Node(node).Twin; twin != 0 {
			next = append(next, twin)
		}
		return n.appendNext(next, node)
	})
	places := slices.Repeat([]int32{-1}, n.Size)
	var kept []Node
	search.From(root, func(set []int) {
		// A loop settles soonest in the order in which the search left its nodes.
		slices.SortFunc(set, func(a, b int) int { return cmp.Compare(search.LeftAt(a), search.LeftAt(b)) })
		kept = kept[:0]
		for _, at := range set {
			if node := n.Node(at); node.onlyLeadsOn() && places[node.Links[0].To] >= 0 {
				places[at] = places[node.Links[0].To]
			} else {
				places[at], kept = int32(len(v.nodes)+len(kept)), append(kept, node)
			}
		}
		v.add(kept, places)
	})
	v.root = places[root]
	m := s.meter(ctx, errTooManyLoops)
	v.weigh(&m, v.plain, 0, 0)
	return v, m.Err
}

func (n Node) onlyLeadsOn() bool {
	return len(n.Links) == 1 && n.Twin == 0 && (n.Chooses || n.Links[0].Weight == 1)
}

// add appends a strongly connected set.
func (v *Variants) add(set []Node, places []int32) {
	from, loops := int32(len(v.nodes)), false
	for _, node := range set {
		flat := flatNode{twin: noTwin, variant: node.Variant, chooses: node.Chooses}
		if node.Twin != 0 {
			flat.twin = places[node.Twin]
		}
		flat.links.from, loops = int32(len(v.links)), loops || flat.twin >= from
		for _, l := range node.Links {
			v.links, loops = append(v.links, flatLink{places[l.To], l.Weight}), loops || places[l.To] >= from
		}
		flat.links.end = int32(len(v.links))
		if _, seen := v.first[node.Variant]; !seen {
			v.first[node.Variant] = from
		}
		v.nodes, v.plain = append(v.nodes, flat), append(v.plain, node.Wins)
	}
	if loops {
		v.loops = append(v.loops, stretch{from, int32(len(v.nodes))})
	}
}

// Chance is the highest chance of success from the root, in a variant. 0 is the network with no twins.
func (v *Variants) Chance(ctx context.Context, variant int) (float64, error) {
	from, differs := v.first[int32(variant)]
	if variant == 0 || !differs {
		return v.plain[v.root], nil
	}
	m, worth := v.solver.meter(ctx, errTooManyLoops), slices.Clone(v.plain)
	v.weigh(&m, worth, int32(variant), from)
	return worth[v.root], m.Err
}

// weigh finds the worth of the nodes from some place on.
func (v *Variants) weigh(m *dist.Meter, worth []float64, variant, from int32) {
	for _, loop := range v.loops {
		if loop.from < from || m.Err != nil {
			continue
		}
		v.pass(m, worth, variant, stretch{from, loop.from})
		if from = loop.end; variant == 0 || v.differs(worth, variant, loop) {
			v.weighLoop(m, worth, variant, loop)
		}
	}
	v.pass(m, worth, variant, stretch{from, int32(len(v.nodes))})
}

// pass weighs some nodes once each, and reports whether any gained by more than rounding.
func (v *Variants) pass(m *dist.Meter, worth []float64, variant int32, s stretch) (gained bool) {
	const rounding = 1 + 1e-15
	if !m.Spend(dist.CellWork * int(s.end-s.from)) {
		return false
	}
	for at := s.from; at < s.end; at++ {
		node, chance := &v.nodes[at], 0.0
		switch links := v.links[node.links.from:node.links.end]; {
		case node.twin != noTwin && node.variant == variant:
			chance = worth[node.twin]
		case len(links) == 0 || node.isUnused(variant):
			continue
		case node.chooses:
			for _, l := range links {
				if worth[l.to] > chance {
					chance = worth[l.to]
				}
			}
		default:
			for _, l := range links {
				chance += float64(l.weight * worth[l.to])
			}
		}
		gained = gained || chance > worth[at]*rounding
		worth[at] = chance
	}
	return gained
}

// isUnused reports whether a node belongs to the twins of another variant.
func (n *flatNode) isUnused(variant int32) bool {
	return n.twin == noTwin && n.variant != 0 && n.variant != variant
}

// differs reports whether a variant changes a loop, or anything that it leads to.
func (v *Variants) differs(worth []float64, variant int32, loop stretch) bool {
	nodes := v.nodes[loop.from:loop.end]
	links := v.links[nodes[0].links.from:nodes[len(nodes)-1].links.end]
	return slices.ContainsFunc(nodes, func(n flatNode) bool { return n.variant == variant }) ||
		slices.ContainsFunc(links, func(l flatLink) bool { return worth[l.to] != v.plain[l.to] })
}

// weighLoop goes round a loop, starting from no chance at all, until the chances stop rising. That is soon in
// most loops, and costs a hundredth of policy iteration for each round. The others are left to that.
func (v *Variants) weighLoop(m *dist.Meter, worth []float64, variant int32, loop stretch) {
	const mostRounds = 200
	clear(worth[loop.from:loop.end])
	for range mostRounds {
		if !v.pass(m, worth, variant, loop) {
			return
		}
	}
	nodes, roots := make([]Node, loop.end-loop.from), []int(nil)
	linkTo := func(to int32, weight float64) Link {
		if to >= loop.from {
			return Link{To: to - loop.from, Weight: weight}
		}
		nodes = append(nodes, Node{Wins: worth[to]})
		return Link{To: int32(len(nodes) - 1), Weight: weight}
	}
	for i, flat := range v.nodes[loop.from:loop.end] {
		var node Node
		if flat.twin != noTwin && flat.variant == variant {
			node.Links = []Link{linkTo(flat.twin, 1)}
		} else if !flat.isUnused(variant) {
			node.Chooses = flat.chooses
			for _, l := range v.links[flat.links.from:flat.links.end] {
				node.Links = append(node.Links, linkTo(l.to, l.weight))
			}
		}
		nodes[i], roots = node, append(roots, i)
	}
	chances, err := v.solver.Chances(m.Ctx, Network{len(nodes), func(i int) Node { return nodes[i] }}, roots...)
	copy(worth[loop.from:loop.end], chances)
	m.Fail(err)
}
