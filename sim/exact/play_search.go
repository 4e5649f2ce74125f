package exact

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
)

// nodeWork is what it costs to judge a play at one node.
const nodeWork = 100

// decision is the forks that look alike to the players, and so must go the same way.
type decision struct {
	step    int
	seen    []int // the state, with 0 for what is hidden
	forks   []fork
	offered []bool // for each option
	open    []bool // whether it is also as good as any, by the goals so far
}

// fork is a node, and its edge for each option.
type fork struct {
	node    int
	options []chain.Edge
}

// playSearch tries plays on a graph. A play is the option of each decision.
type playSearch struct {
	dist.Meter
	graph     *chain.Graph
	decisions []decision
}

func newPlaySearch(g *chain.Graph, m dist.Meter) *playSearch {
	search, index := &playSearch{Meter: m, graph: g}, map[string]int{}
	for i, node := range g.Nodes[:g.Sure] {
		if !g.Question.Steps[node.Step].Chooses {
			continue
		}
		seen := slices.Clone(node.State)
		for _, counter := range g.Question.Hidden {
			seen[counter] = 0
		}
		key := string(dice.AppendInts(dice.AppendInts(nil, node.Step), seen...))
		if _, known := index[key]; !known {
			index[key] = len(search.decisions)
			search.decisions = append(search.decisions, decision{step: node.Step, seen: seen, offered: slices.Repeat([]bool{true}, len(node.Edges))})
		}
		d := &search.decisions[index[key]]
		d.forks = append(d.forks, fork{i, node.Edges})
		for option, e := range node.Edges {
			d.offered[option] = d.offered[option] && e.Weight > 0
		}
	}
	return search
}

// from improves a play for each goal in turn. It starts with the options that pick finds among those on offer.
func (p *playSearch) from(pick func(offered []bool, wanted bool) int, goals []goal) (play []int) {
	for i := range p.decisions {
		d := &p.decisions[i]
		play, d.open = append(play, pick(d.offered, true)), slices.Clone(d.offered)
	}
	for i, g := range goals {
		var earlier []goal // with nothing hidden, no open option can set those back
		if len(p.graph.Question.Hidden) > 0 {
			earlier = goals[:i]
		}
		if judged := p.improve(play, g, earlier); p.Err != nil || !p.narrow(play, g, judged) {
			break
		}
	}
	return play
}

// improve changes a play until no decision gains by another open option.
//
// Only a strict gain makes a change. So a new loop that never ends can arise only if it gains on every
// round, which means that no play is the best.
func (p *playSearch) improve(play []int, g goal, earlier []goal) judgement {
	now := p.judge(play, g)
	for p.Err == nil {
		var changes []int
		better := slices.Clone(play)
		for i, d := range p.decisions {
			for option, open := range d.open {
				if open && g.prefers(d.worth(option, now), d.worth(better[i], now)) {
					better[i] = option
				}
			}
			if better[i] != play[i] {
				changes = append(changes, i)
			}
		}
		// With hidden counters, changes that each gain can lose together. Then fewer are tried.
		for ; len(changes) > 0 && p.Err == nil; changes = changes[(len(changes)+1)/2:] {
			tried := slices.Clone(play)
			for _, i := range changes {
				tried[i] = better[i]
			}
			next := p.judge(tried, g)
			if g.signed && next.trapped > now.trapped {
				p.Fail(errNoBestPlay)
			}
			setsBack := func(e goal) bool { return e.prefers(p.judge(play, e).worth[0], p.judge(tried, e).worth[0]) }
			if !g.prefers(now.worth[0], next.worth[0]) && !slices.ContainsFunc(earlier, setsBack) {
				copy(play, tried)
				now = next
				break
			}
		}
		if len(changes) == 0 {
			break
		}
	}
	return now
}

// narrow closes the options that are worse than those of the play, and reports whether any others stay open.
func (p *playSearch) narrow(play []int, g goal, judged judgement) (tied bool) {
	for i, d := range p.decisions {
		for option := range d.open {
			d.open[option] = d.open[option] && !g.prefers(d.worth(play[i], judged), d.worth(option, judged))
			tied = tied || d.open[option] && option != play[i]
		}
	}
	return tied
}

func (d decision) isVisited(visits []float64) bool {
	return slices.ContainsFunc(d.forks, func(f fork) bool { return visits[f.node] > 0 })
}

// worth weighs each fork by how often it is visited, or all alike if none is.
func (d decision) worth(option int, j judgement) (worth float64) {
	byVisits := len(d.forks) > 1 && d.isVisited(j.visits)
	for _, f := range d.forks {
		weight := 1.0
		if byVisits {
			weight = j.visits[f.node]
		}
		worth += float64(weight * j.worth[f.options[option].To.Index])
	}
	return worth
}

// judgement is how a play does by a goal.
type judgement struct {
	worth, visits []float64 // what is gained from each node on, and the mean visits to it
	trapped       int       // the nodes in loops that never end, whose worth counts as 0
}

func (p *playSearch) judge(play []int, by goal) judgement {
	g := p.graph
	for i, d := range p.decisions {
		for _, f := range d.forks {
			g.Nodes[f.node].Edges = f.options[play[i] : play[i]+1]
		}
	}
	j := judgement{worth: make([]float64, g.Sure), visits: make([]float64, g.Sure)}
	f := newFlow(&p.Meter, g, chain.AnyEdge)
	if !p.Spend(nodeWork * g.Sure) {
		return j
	}
	j.visits[0] = 1
	f.spread(j.visits)
	for i, set := range slices.Backward(f.sets) {
		l := f.loops[i]
		if l != nil && l.traps {
			j.trapped += len(set)
			continue
		}
		for _, node := range set {
			from := &g.Nodes[node]
			for k := range from.Edges {
				e := &from.Edges[k]
				gain := by.gain(from, e)
				if !e.To.Ends && f.setOf[e.To.Index] != i {
					gain += j.worth[e.To.Index]
				}
				j.worth[node] += float64(e.Weight * gain)
			}
		}
		if l != nil {
			l.gather(set, j.worth)
		}
	}
	return j
}

// gather replaces what each member of a set gains by leaving at once by what it gains in the end.
// It is visit run backwards.
func (l *loop) gather(set []int, gains []float64) {
	for k, node := range slices.Backward(set) {
		for _, on := range l.members[k].later {
			gains[node] += float64(gains[set[on.to]] * on.weight)
		}
		gains[node] /= l.members[k].leave
	}
	for k, node := range set {
		for _, on := range l.members[k].earlier {
			gains[node] += float64(gains[set[on.to]] * on.weight)
		}
	}
}
