package exact

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
)

// Network is choices and rolls whose states are listed already. It suits what is large and has
// few loops: each node outside a loop is weighed just once.
type Network struct {
	Size int
	Node func(int) Node
}

// Node is a choice, a roll or, with no links, an ending.
type Node struct {
	Links   []Link
	Wins    float64 // of an ending: the chance that it stands for
	Chooses bool
	Check   bool // of a roll: it takes a turn

	// Twin, unless it is 0, takes the node's place in one of the [Variants], which count from 1. A node with
	// a Variant and no Twin is reached in that variant alone.
	Twin, Variant int32
}

// Link leads on from a node.
type Link struct {
	To     int32
	Spends int32   // what the option spends a point of, from 1; 0 for nothing
	Weight float64 // the chance, after a roll
}

// What a play in a network is judged by. Each decides only among the plays that are best by those before it.
const (
	bySuccess = iota
	byEnding
	byThrift
	bySpeed
	networkGoals
)

// NetworkPlay is the best play from some nodes of a network on.
type NetworkPlay struct {
	Chance []float64 // of success from each node
	Option []int32   // the link that is taken at each choice
}

// Chances finds the highest chance of success from each node that some roots lead to.
func (s *Solver) Chances(ctx context.Context, n Network, roots ...int) ([]float64, error) {
	play, err := s.solveNetwork(ctx, n, 1, roots)
	return play.Chance, err
}

// PlayNetwork is Chances, with the play. Of equally good plays it takes the one that is surest to end, spends
// least and ends soonest, and then the earlier option. Where all is lost it does not hurry to its end.
func (s *Solver) PlayNetwork(ctx context.Context, n Network, roots ...int) (NetworkPlay, error) {
	return s.solveNetwork(ctx, n, networkGoals, roots)
}

type networkSearch struct {
	Network
	meter  dist.Meter
	worth  [][]float64 // for each goal, from each node on
	option []int32     // nil if only the chances are wanted
}

func (s *Solver) solveNetwork(ctx context.Context, n Network, goals int, roots []int) (NetworkPlay, error) {
	search := &networkSearch{Network: n, meter: s.meter(ctx, errTooManyLoops)}
	if goals == networkGoals {
		search.option = make([]int32, n.Size)
	}
	for range goals {
		search.worth = append(search.worth, make([]float64, n.Size))
	}
	sets := chain.NewSetSearch(n.Size, n.appendNext)
	for _, root := range roots {
		sets.From(root, search.solve)
	}
	return NetworkPlay{search.worth[bySuccess], search.option}, search.meter.Err
}

func (n Network) appendNext(next []int32, node int) []int32 {
	for _, l := range n.Node(node).Links {
		next = append(next, l.To)
	}
	return next
}

// solve weighs a strongly connected set, once all that it leads to has been weighed.
func (s *networkSearch) solve(set []int) {
	at, node := set[0], s.Node(set[0])
	if !s.meter.Spend(len(node.Links)) {
		return
	}
	if len(set) > 1 || slices.ContainsFunc(node.Links, func(l Link) bool { return int(l.To) == at }) {
		s.solveLoop(set)
		return
	}
	if node.Chooses {
		best := 0
		for i := 1; i < len(node.Links); i++ {
			if s.prefers(node.Links[i], node.Links[best]) {
				best = i
			}
		}
		s.choose(at, best)
		for g := range s.worth {
			s.worth[g][at] = s.through(node.Links[best], g)
		}
		return
	}
	for g := range s.worth {
		sum := node.gain(g)
		for _, l := range node.Links {
			sum += float64(l.Weight * s.through(l, g))
		}
		s.worth[g][at] = sum
	}
}

func (s *networkSearch) choose(node, option int) {
	if s.option != nil {
		s.option[node] = int32(option)
	}
}

// gain is what coming to a node gives by a goal.
func (n Node) gain(goal int) float64 {
	switch goal {
	case bySuccess:
		return n.Wins
	case byEnding:
		return oneIf(len(n.Links) == 0)
	case bySpeed:
		return -oneIf(n.Check)
	}
	return 0
}

func (l Link) gain(goal int) float64 { return -oneIf(goal == byThrift && l.Spends != 0) }

func (s *networkSearch) through(l Link, goal int) float64 { return l.gain(goal) + s.worth[goal][l.To] }

func (s *networkSearch) prefers(a, b Link) bool {
	for g := range s.worth {
		if g == byThrift && s.worth[bySuccess][a.To] == 0 {
			break
		}
		ofA, ofB := s.through(a, g), s.through(b, g)
		if better := (goal{}).prefers(ofA, ofB); better || (goal{}).prefers(ofB, ofA) {
			return better
		}
	}
	return false
}

// NetworkVisits returns how often each node is visited from node 0, on average, in a network that leaves
// nothing to choose. Visits within a loop that never ends are not counted.
func (s *Solver) NetworkVisits(ctx context.Context, n Network) ([]float64, error) {
	all := make([]int, n.Size)
	for i := range all {
		all[i] = i
	}
	g, _ := n.graphOf(all)
	m := s.meter(ctx, errTooManyLoops)
	f := newFlow(&m, g, chain.AnyEdge)
	if m.Err != nil {
		return nil, m.Err
	}
	visits := make([]float64, g.Sure)
	visits[0] = 1
	f.spread(visits)
	return visits[:n.Size], nil
}
