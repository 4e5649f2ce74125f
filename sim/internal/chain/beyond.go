package chain

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
)

// Unlisted rows are followed by interval arithmetic, in boxes that are halved until the cases can tell
// where they lead. Giving up only costs proofs, so the limits are low.
const (
	maxBoxesToRefine = 64      // in a node, to rule out a case
	maxBoxesInNode   = 4096    // to find the next states of a node
	maxBoxes         = 200_000 // in a graph
	maxOutlines      = 10_000  // states with unknown counters, to prove that trials end
)

// exploreBeyond finds where unlisted rows might lead, and reads the nodes that only they reach.
func (r *reader) exploreBeyond(ctx context.Context) error {
	g := r.graph
	boxes, lost := 0, false
	for i := 0; i < len(g.Nodes); i++ { //nolint:intrange // Nodes grows
		lost = lost || boxes > maxBoxes || r.pastLimits()
		if i >= g.Sure && (lost || r.readRows(i) != nil) {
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
	cases := question.CasesIn(state, g.Question.Steps[step].Cases)
	known := map[question.Target]bool{}
	for _, edge := range g.Nodes[node].Edges {
		known[edge.To] = true
	}
	queue := [][]dice.Span{question.BoxOf(state, g.Tables[step].Beyond)}
	for ; boxes < len(queue); boxes++ {
		box := queue[boxes]
		ways := question.ExitsOf(cases, box)
		vague := slices.ContainsFunc(ways, func(w question.Exit) bool { return slices.Contains(w.State, question.AnyNumber) })
		ways = slices.DeleteFunc(ways, func(w question.Exit) bool {
			to, found := w.Target, true
			if !to.Ends {
				to.Index, found = g.Find(w.Index, w.State)
			}
			return found && known[to]
		})
		doubtful := slices.ContainsFunc(ways, func(w question.Exit) bool { return w.Doubtful })
		if vague && len(queue) < maxBoxesInNode || doubtful && len(queue) < maxBoxesToRefine {
			if low, high, ok := question.Halve(box, cases); ok {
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
				to.Index = g.reach(w.Index, w.State)
			}
			known[to] = true
			g.Nodes[node].Maybe = append(g.Nodes[node].Maybe, to)
		}
	}
	return boxes
}

// neverReturns reports whether a trial cannot come back to a state, even with the counters that the dice
// set left unknown. It proves that trials end where the states themselves are too many to list.
func (g *Graph) neverReturns() bool {
	bounds := make([][]dice.Span, len(g.Tables))
	for step, table := range g.Tables {
		bounds[step] = table.bounds()
	}
	cleared := map[string]bool{} // false while a state is on the path
	var clears func(step int, state []int) bool
	clears = func(step int, state []int) bool {
		key := string(dice.AppendInts(dice.AppendInts(nil, step), state...))
		if done, seen := cleared[key]; seen || len(cleared) > maxOutlines {
			return done
		}
		cleared[key] = false
		for _, w := range question.ExitsOf(question.CasesIn(state, g.Question.Steps[step].Cases), question.BoxOf(state, bounds[step])) {
			if !w.Ends && !clears(w.Index, w.State) {
				return false
			}
		}
		cleared[key] = true
		return true
	}
	return clears(0, g.Question.Start)
}
