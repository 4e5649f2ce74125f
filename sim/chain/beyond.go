package chain

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/dice"
)

// Unlisted rows are followed by interval arithmetic, in boxes that are halved until the cases can tell
// where they lead. Giving up only costs proofs, so the limits are low.
const (
	maxBoxesToRefine = 64      // in a node, to rule out a case
	maxBoxesInNode   = 4096    // to find the next states of a node
	maxBoxes         = 200_000 // in a graph
)

// exploreBeyond finds where unlisted rows might lead, and reads the nodes that only they reach.
func (r *reader) exploreBeyond(ctx context.Context) error {
	g := r.graph
	boxes, lost := 0, false
	for i := 0; i < len(g.Nodes); i++ { //nolint:intrange // Nodes grows
		lost = lost || boxes > maxBoxes || r.pastLimits()
		if i >= g.Sure && (lost || r.readRows(i, nil) != nil) {
			g.Nodes[i].Open = true
			continue
		}
		if g.Tables[g.Nodes[i].Step].Beyond == nil {
			continue
		}
		if lost {
			g.Nodes[i].Open = true
			continue
		}
		boxes += g.followBeyond(i)
		lost = g.Nodes[i].Open
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// followBeyond fills in Maybe or Open for a node, and returns how many boxes it read.
func (g *Graph) followBeyond(node int) (boxes int) {
	step, state := g.Nodes[node].Step, g.Nodes[node].State
	cases := g.Question.Steps[step].Cases
	known := map[rules.Target]bool{}
	for _, edge := range g.Nodes[node].Edges {
		known[edge.To] = true
	}
	var whole []dice.Span
	for _, n := range state {
		whole = append(whole, dice.Span{Low: n, High: n})
	}
	queue := [][]dice.Span{append(whole, g.Tables[step].Beyond...)}
	for ; boxes < len(queue); boxes++ {
		box := queue[boxes]
		ways, vague := waysOn(cases, box)
		ways = slices.DeleteFunc(ways, func(w way) bool {
			to, found := w.Target, true
			if !to.Ends {
				to.Index, found = g.Find(w.Index, w.state)
			}
			return found && known[to]
		})
		doubtful := slices.ContainsFunc(ways, func(w way) bool { return w.doubtful })
		if vague && len(queue) < maxBoxesInNode || doubtful && len(queue) < maxBoxesToRefine {
			if low, high, ok := halve(box, cases); ok {
				queue = append(queue, low, high)
				continue
			}
		}
		if vague {
			g.Nodes[node].Open = true
			break
		}
		for _, w := range ways {
			to := w.Target
			if !to.Ends {
				to.Index = g.reach(w.Index, w.state)
			}
			known[to] = true
			g.Nodes[node].Maybe = append(g.Nodes[node].Maybe, to)
		}
	}
	return boxes
}

// way is an ending, or a step with its state, that some of a box might lead to.
type way struct {
	rules.Target
	state    []int
	doubtful bool // other cases might take the whole box
}

// waysOn lists where a box might lead. It is vague if some next state is not the same all over it.
func waysOn(cases []rules.Case, box []dice.Span) (ways []way, vague bool) {
	doubtful := false
	for i, c := range cases {
		when := c.When.Bounds(box)
		surely := !when.Holds(0) || i == len(cases)-1
		if !surely && when == (dice.Span{}) {
			continue
		}
		doubtful = doubtful || !surely
		w := way{Target: c.Next, doubtful: doubtful}
		for _, e := range c.Set {
			next := e.Bounds(box)
			if next.Low != next.High {
				return nil, true
			}
			w.state = append(w.state, next.Low)
		}
		ways = append(ways, w)
		if surely {
			break
		}
	}
	return ways, false
}

// halve cuts a box across one of the variables that are in doubt: the narrowest, so that a value with
// no end does not take every cut.
func halve(box []dice.Span, cases []rules.Case) (low, high []dice.Span, ok bool) {
	best := -1
	consider := func(v int) {
		if width(box[v]) > 0 && (best < 0 || width(box[v]) < width(box[best])) {
			best = v
		}
	}
	for _, c := range cases {
		when := c.When.Bounds(box)
		if when == (dice.Span{}) {
			continue
		}
		for _, e := range c.Set {
			if width(e.Bounds(box)) > 0 {
				e.EachVar(consider)
			}
		}
		if !when.Holds(0) {
			break
		}
		c.When.EachVar(consider)
	}
	if best < 0 {
		return nil, nil, false
	}
	cut := middle(box[best])
	if cut > dice.MaxNumber || cut < -dice.MaxNumber {
		return nil, nil, false
	}
	low, high = slices.Clone(box), slices.Clone(box)
	low[best].High, high[best].Low = cut, cut+1
	return low, high, true
}

func width(s dice.Span) uint { return uint(s.High) - uint(s.Low) }

// middle is where to cut a span. An open side is approached in steps that double.
func middle(s dice.Span) int {
	switch {
	case s.Low == dice.NoLow && s.High == dice.NoHigh:
		return 0
	case s.High == dice.NoHigh:
		return max(0, 2*s.Low)
	case s.Low == dice.NoLow:
		return min(-1, 2*s.High-1)
	}
	return s.Low + int(width(s)/2)
}
