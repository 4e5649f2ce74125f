package scene

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/sim/exact"
)

// kind is what happens at a node.
type kind uint8

const (
	arrival    kind = iota // the party picks a way, and how to make its check
	nextInLine             // a member of a group picks how to make the check
	check                  // a check is rolled
	afterRoll              // the party may spend a point on it
	reroll
	effect // a branch changes the counters and the tallies
	ending
	stuck   // an ending, as nobody may try any way
	endless // a procedure that never ends
)

// node is a choice, a roll or an ending, with what it stands for.
type node struct {
	exact.Node
	kind    kind
	index   int32 // of an afterRoll, the ending of its roll; of an ending, which of the scene's
	state   *state
	attempt *attempt
	roll    *roll // whose endings are the node's links, in order
}

// network is every state that a scene can reach, and the ways between them.
type network struct {
	*troupe
	layout
	blocks  [][]node // so that growing copies nothing
	size    int
	index   map[string]int32 // of the nodes that have a state of their own
	pending []int32
	endings []ruleset.Ending
	effects map[effectKey]*roll
	census  census
	root    int
}

type effectKey struct {
	branch   *Branch
	counters string
}

const blockSize = 1 << 10

// newNetwork lists the states that follow from the scene's start.
func newNetwork(ctx context.Context, t *troupe) (*network, error) {
	n := &network{troupe: t, layout: newLayout(t), index: map[string]int32{}, endings: t.scene.Endings(), effects: map[effectKey]*roll{}}
	n.census = newCensus(n.layout)
	n.root = n.reach(ctx, state{values: n.first})
	return n, n.err
}

func (n *network) at(i int) *node { return &n.blocks[i/blockSize][i%blockSize] }

func (n *network) add(made node) int32 {
	if n.size%blockSize == 0 {
		n.blocks = append(n.blocks, make([]node, blockSize))
	}
	if made.state.eased {
		made.Variant = int32(made.state.obstacle + 1)
	} else {
		n.census.nodes, n.census.links = n.census.nodes+1, n.census.links+len(made.Links)
	}
	*n.at(n.size) = made
	n.size++
	return int32(n.size - 1)
}

// reach returns the node of a state, with all that follows from it listed.
func (n *network) reach(ctx context.Context, s state) int {
	at := n.nodeOf(s)
	for ; len(n.pending) > 0 && n.err == nil; n.pending = n.pending[1:] {
		n.expand(ctx, n.at(int(n.pending[0])))
		n.fail(cmp.Or(n.census.excess(n.scene), ctx.Err()))
	}
	return int(at)
}

// nodeOf returns the node at which the party chooses in a state.
func (n *network) nodeOf(s state) int32 {
	var room [64]byte
	key := s.appendKey(room[:0])
	at, known := n.index[string(key)]
	if !known {
		kept := s
		made := node{state: &kept}
		if s.group != nil {
			made.kind = nextInLine
		}
		at = n.add(made)
		n.index[string(key)], n.pending = at, append(n.pending, at)
		n.census.count(s)
	}
	return at
}

// end returns the node at which the scene ends in some way at a state's obstacle.
func (n *network) end(s *state, name string, how kind) int32 {
	id := words.ID(name)
	index := slices.IndexFunc(n.endings, func(e ruleset.Ending) bool { return e.ID == id })
	key := string(dice.AppendInts(nil, -1, s.obstacle, index, int(how)))
	if _, known := n.index[key]; !known {
		wins := float64(dice.Bool(n.endings[index].Wins).N)
		n.index[key] = n.add(node{Node: exact.Node{Wins: wins}, kind: how, index: int32(index), state: &state{obstacle: s.obstacle}})
	}
	return n.index[key]
}

// ease gives each arrival its twin with lower DCs. Each obstacle's twins are a variant of the network.
func (n *network) ease(ctx context.Context) {
	for i := 0; i < n.size && n.err == nil; i++ {
		if at := n.at(i); at.kind == arrival && !at.state.eased {
			s := *at.state
			s.eased = true
			at.Twin, at.Variant = int32(n.reach(ctx, s)), int32(s.obstacle+1)
		}
	}
}

// asPlayed is the network as the exact engine sees it. Simple play has just the first option of each choice.
func (n *network) asPlayed(simple bool) exact.Network {
	return exact.Network{Size: n.size, Node: func(i int) exact.Node { return n.at(i).offered(simple) }}
}

func (n *node) offered(simple bool) exact.Node {
	seen := n.Node
	if simple && seen.Chooses {
		seen.Links = seen.Links[:1]
	}
	return seen
}
