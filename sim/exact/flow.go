package exact

import (
	"slices"

	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
)

// flow turns the weight that arrives at the nodes of a graph into the mean number of visits to each,
// moving along some of its edges.
type flow struct {
	graph  *chain.Graph
	follow func(*chain.Edge) bool
	sets   [][]int
	setOf  []int
	loops  []*loop // for each set, or nil if it is a node that does not lead to itself
}

func newFlow(m *dist.Meter, g *chain.Graph, follow func(*chain.Edge) bool) *flow {
	f := &flow{graph: g, follow: follow, sets: g.Components(follow), setOf: make([]int, g.Sure)}
	for i, set := range f.sets {
		for _, node := range set {
			f.setOf[node] = i
		}
	}
	f.loops = make([]*loop, len(f.sets))
	for i, set := range f.sets {
		edges := g.Nodes[set[0]].Edges
		for e := range edges {
			if f.stays(&edges[e], i) {
				f.loops[i] = f.eliminate(m, i)
				break
			}
		}
	}
	return f
}

func (f *flow) stays(e *chain.Edge, set int) bool {
	return !e.To.Ends && f.setOf[e.To.Index] == set && f.follow(e)
}

// spread replaces arrivals by visits, and returns the work that it took. What arrives in a set that
// cannot be left is not spread over it.
func (f *flow) spread(weights []float64) (work int) {
	for i, set := range f.sets {
		if l := f.loops[i]; l != nil {
			if l.traps {
				continue
			}
			work += l.visit(set, weights)
		}
		for _, node := range set {
			if work++; weights[node] == 0 {
				continue
			}
			edges := f.graph.Nodes[node].Edges
			work += len(edges)
			for e := range edges {
				if edge := &edges[e]; !edge.To.Ends && f.setOf[edge.To.Index] != i && f.follow(edge) {
					weights[edge.To.Index] += float64(weights[node] * edge.Weight)
				}
			}
		}
	}
	return work
}

// loop is a strongly connected set after state elimination (Grassmann, Taksar and Heyman). Its members
// were taken out from the last to the first, each time joining the ways through them. Nothing is ever
// subtracted, so even an astronomical mean keeps all its digits.
type loop struct {
	members []member
	traps   bool
}

// member is a node as it stood when only those before it remained.
type member struct {
	leave   float64 // the chance of going elsewhere before coming back
	exit    float64 // the share of that which leaves the set
	earlier []link  // and the shares that go to earlier members
	later   []link  // what it sends to each later member, by way of still later ones
}

type link struct {
	to     int
	weight float64
}

func (f *flow) eliminate(m *dist.Meter, index int) *loop {
	set := f.sets[index]
	l := &loop{members: make([]member, len(set))}
	row, links := make([]float64, len(set)), 0
	var reached []int // the earlier members in row
	for k := len(set) - 1; k >= 0 && m.Err == nil; k-- {
		me, last := &l.members[k], k
		add := func(to int, weight float64) {
			if to < k && row[to] == 0 && weight > 0 {
				reached = append(reached, to)
			}
			row[to] += weight
		}
		edges := f.graph.Nodes[set[k]].Edges
		for e := range edges {
			if !f.stays(&edges[e], index) {
				me.exit += edges[e].Weight
				continue
			}
			to, _ := slices.BinarySearch(set, edges[e].To.Index)
			add(to, edges[e].Weight)
			last = max(last, to)
		}
		for j := last; j > k; j-- {
			if weight := row[j]; weight > 0 && m.Spend(2*len(l.members[j].earlier)) {
				me.later = append(me.later, link{j, weight})
				me.exit += float64(weight * l.members[j].exit)
				for _, on := range l.members[j].earlier {
					add(on.to, float64(weight*on.weight))
				}
			}
		}
		clear(row[k : last+1])

		me.leave = me.exit
		for _, to := range reached {
			me.leave += row[to]
		}
		me.exit /= me.leave
		me.earlier = make([]link, len(reached))
		for i, to := range reached {
			me.earlier[i], row[to] = link{to, row[to] / me.leave}, 0
		}
		reached = reached[:0]
		links += len(me.earlier) + len(me.later)
		m.Spend(last - k)
		m.Hold(links / 4)
	}
	if l.traps = f.graph.Traps(set) && l.members[0].leave == 0; l.traps {
		l.members[0].leave = 1
	}
	return l
}

// visit replaces the arrivals at a set by visits, and returns the work that it took. In a set that traps,
// arrivals at the first member give the visits to each between two returns there.
func (l *loop) visit(set []int, weights []float64) (work int) {
	for k := len(set) - 1; k > 0; k-- {
		work += 1 + len(l.members[k].earlier) + len(l.members[k].later)
		for _, on := range l.members[k].earlier {
			weights[set[on.to]] += float64(weights[set[k]] * on.weight)
		}
	}
	for k, node := range set {
		weights[node] /= l.members[k].leave
		for _, on := range l.members[k].later {
			weights[set[on.to]] += float64(weights[node] * on.weight)
		}
	}
	return work
}
