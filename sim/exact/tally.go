package exact

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
	"github.com/oddsmith/oddsmith/sim/odds"
)

const (
	tallyShare = 0.1   // of a solver's limit, the most to spend on the quantiles of a tally or on the curve of being done
	tolerance  = 1e-9  // a share this close to a quantile's meets it
	curveShare = 0.995 // of the trials that end, how many the curve follows
	maxPoints  = 200   // of the curve
)

const omittedAsTooLong = "trials run too long to work out the median and the 90th percentile"

// level is the weight of the trials whose tally stops at one value.
type level struct {
	value             int
	ended, won, stuck float64 // stuck is in a trap where the tally stands still
	arrivals          []link  // of trials that go on
}

// quantiles returns the quantiles of a tally, or why they are left out.
func (sol *solution) quantiles(budget dist.Meter, tally int) (*odds.Quantiles, string) {
	var sunk, soared float64
	for _, t := range sol.traps {
		switch t.drift[tally] {
		case -1:
			sunk += t.chance
		case 1:
			soared += t.chance
		}
	}
	shares, found, reached := []float64{0.5, 0.9}, make([]float64, 0, 2), 0.0
	note := func(value, weight float64) (more bool) {
		reached += weight
		for len(found) < len(shares) && reached >= shares[len(found)]-tolerance {
			found = append(found, value)
		}
		return len(found) < len(shares) && 1-soared >= shares[len(found)]-tolerance
	}

	m := dist.Mixer{Meter: budget}
	switch {
	case !note(math.Inf(-1), sunk):
	case sol.falls(tally):
		final := sol.wander(&m, tally)
		for i, value := range final.Values {
			note(float64(value), final.Weights[i])
		}
	default:
		sol.rise(&m.Meter, tally, func(l *level) bool { return note(float64(l.value), l.ended+l.stuck) })
	}
	if m.Err != nil {
		return nil, omittedAsTooLong
	}
	found = append(found, math.Inf(1), math.Inf(1))
	return &odds.Quantiles{Median: found[0], P90: found[1]}, ""
}

// doneBy returns the curve of being done, or nil if it costs too much or no trial ends.
func (sol *solution) doneBy(m dist.Meter) []odds.Progress {
	if sol.answer.Endless.Certain && sol.answer.Endless.Value == 1 || sol.falls(0) {
		return nil
	}
	ending := 0.0
	for _, e := range sol.answer.Endings {
		ending += e.Value
	}
	var curve []odds.Progress
	var now odds.Progress
	sol.rise(&m, 0, func(l *level) bool {
		now = odds.Progress{Rolls: l.value, Ended: min(1, now.Ended+l.ended), Won: min(1, now.Won+l.won)}
		if now.Rolls > 0 || now.Ended > 0 {
			curve = append(curve, now)
		}
		return now.Ended < curveShare*ending
	})
	if m.Err != nil {
		return nil
	}
	return thinned(curve)
}

// thinned keeps evenly spaced points of a long curve, and its last.
func thinned(curve []odds.Progress) (points []odds.Progress) {
	stride := (len(curve) + maxPoints - 1) / maxPoints
	for i, p := range curve {
		if (i+1)%stride == 0 || i == len(curve)-1 {
			points = append(points, p)
		}
	}
	return points
}

// falls reports whether any step that is taken outside a trap can lower a tally.
func (sol *solution) falls(tally int) bool {
	for node, visits := range sol.visits {
		if _, down := sol.graph.Moves([]int{node}, tally); down && visits > 0 {
			return true
		}
	}
	return false
}

// changes is how often a trial changes a tally, on average.
func (sol *solution) changes(tally int) (mean float64) {
	for node, visits := range sol.visits {
		for _, e := range sol.graph.Nodes[node].Edges {
			if e.Add[tally] != 0 {
				mean += float64(visits * e.Weight)
			}
		}
	}
	return mean
}

// rise visits the values of a tally that never falls, in ascending order, until visit returns false.
// At each value, the steps that add nothing are solved outright, loops and all.
func (sol *solution) rise(m *dist.Meter, tally int, visit func(*level) bool) {
	g := sol.graph
	if sol.changes(tally)*float64(g.Sure+levelWork) > m.Left {
		m.Fail(m.Overrun)
		return
	}
	still := func(e *chain.Edge) bool { return e.Add[tally] == 0 && sol.trapAt(e.To) == nil }
	f := newFlow(m, g, still)

	var pending, spare []*level // pending ascends
	waiting := 0                // arrivals, over all levels
	send := func(value int, to question.Target, weight float64) {
		i, found := slices.BinarySearchFunc(pending, value, func(l *level, value int) int { return l.value - value })
		if !found {
			l := &level{}
			if n := len(spare) - 1; n >= 0 {
				l, spare = spare[n], spare[:n]
			}
			*l = level{value: value, arrivals: l.arrivals[:0]}
			m.Spend(len(pending) - i)
			pending = slices.Insert(pending, i, l)
		}
		switch l, t := pending[i], sol.trapAt(to); {
		case to.Ends && g.Question.Wins[to.Index]:
			l.won += weight
			fallthrough
		case to.Ends:
			l.ended += weight
		case t == nil:
			l.arrivals = append(l.arrivals, link{to.Index, weight})
			waiting++
		case t.drift[tally] == 0:
			l.stuck += weight
		}
	}

	weights := make([]float64, g.Sure)
	for send(0, question.Target{}, 1); len(pending) > 0 && m.Hold(waiting) && m.Spend(levelWork); pending = pending[1:] {
		l := pending[0]
		for _, a := range l.arrivals {
			weights[a.to] += a.weight
		}
		waiting -= len(l.arrivals)
		if len(l.arrivals) > 0 {
			m.Spend(3 * f.spread(weights))
			for node, weight := range weights {
				if weight < dist.Faint {
					continue
				}
				edges := g.Nodes[node].Edges
				m.Spend(sendWork * len(edges))
				for i := range edges {
					if e := &edges[i]; e.To.Ends || !still(e) {
						send(l.value+e.Add[tally], e.To, float64(weight*e.Weight))
					}
				}
			}
			clear(weights)
		}
		if !visit(l) {
			return
		}
		spare = append(spare, l)
	}
}

const (
	levelWork = 200
	sendWork  = 15
)

// wander returns the final values of a tally that may fall. It follows all trials step by step, until
// too few go on to move a quantile.
func (sol *solution) wander(m *dist.Mixer, tally int) (final dist.Dist) {
	g := sol.graph
	if sol.length*float64(g.Sure+levelWork) > m.Left {
		m.Fail(m.Overrun)
	}
	sums, arrivals := make([]dist.Dist, g.Sure), make([][]dist.Part, g.Sure)
	sums[0] = dist.Zero()
	for going := 1.0; going > tolerance/1000 && m.Spend(levelWork+g.Sure); {
		stopped := []dist.Part{{Dist: final, Weight: 1}}
		for node, d := range sums {
			if d.Len() == 0 {
				continue
			}
			for _, e := range g.Nodes[node].Edges {
				switch p, t := (dist.Part{Dist: d, Shift: e.Add[tally], Weight: e.Weight}), sol.trapAt(e.To); {
				case e.To.Ends || t != nil && t.drift[tally] == 0:
					stopped = append(stopped, p)
				case t == nil:
					arrivals[e.To.Index] = append(arrivals[e.To.Index], p)
				}
			}
		}
		final, going = m.Mix(stopped), 0
		rows := 0
		for node := range sums {
			sums[node], arrivals[node] = m.Mix(arrivals[node]), arrivals[node][:0]
			going, rows = going+sums[node].Mass(), rows+sums[node].Len()
			m.Hold(rows)
		}
	}
	return final
}
