package walk

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// A wide step has too many effects to give each a code. Its cases are computed on whole columns instead, with
// the state of the cohort in hand. The rolls are then grouped by their case, by the counters that they set and
// by tallies of few values. Of the other tallies, a group keeps just the moments.

const (
	fewestWideRows = 24  // for which columns beat reading the cases roll by roll
	groupsPerRow   = 32  // that are worth clearing and looking through
	fewGroups      = 128 // which fit the narrowest lanes
)

// effectsOf returns formulas for the index of the case that holds, each counter after it, and each amount that it adds.
func effectsOf(cases []question.Case, counters int) []dice.Expr {
	var effects []dice.Expr
	for i, c := range slices.Backward(cases) {
		own := slices.Concat([]dice.Expr{dice.Const(i)}, c.Set, c.Add)
		if c.Next.Ends { // any counters will do, and those that stay as they are make the fewest groups
			own = own[:1]
			for counter := range counters {
				own = append(own, dice.Var(counter))
			}
			own = append(own, c.Add...)
		}
		for k, otherwise := range effects {
			if !slices.Equal(own[k].AppendKey(nil), otherwise.AppendKey(nil)) {
				own[k] = dice.If(c.When, own[k], otherwise)
			}
		}
		effects = own
	}
	return effects
}

// grouper groups the rolls of a wide step. All but its formulas are scratch space.
type grouper struct {
	formulas *throw.Formulas

	variables []column.Column
	windows   []column.Register
	machine   column.Machine
	number    column.Sum // of each roll's group

	counts  []int64
	numbers []int
	amounts [][]int    // by tally: what each roll adds; empty where the group tells that
	spreads [][]spread // by tally and group, likewise
	moves   []move     // by group; they leave the amounts out
	adds    []float64  // behind the moves
	values  []int
	tallies []Moments
}

// spread sums how far some amounts are from one of them, and the squares of that.
type spread struct{ sum, squares float64 }

func newGrouper(s *step, counters, tallies int) *grouper {
	return &grouper{
		formulas: throw.NewFormulas(effectsOf(s.cases, counters), counters+len(s.digits)),
		windows:  make([]column.Register, len(s.digits)), amounts: make([][]int, tallies), spreads: make([][]spread, tallies),
	}
}

// sendWide moves the trials of a batch on from a site of a wide step. It reports false, with nothing done, where
// the cases must be read roll by roll.
func (w *Walker) sendWide(at int, g *grouper, h batch) (sent bool, err error) {
	if h.rows() < fewestWideRows {
		return false, nil
	}
	node := &w.plan.graph.Nodes[w.plan.sites[at].node]
	from := h.from % column.Step
	effects, sound := g.eval(node.State, h)
	if !sound || !g.group(effects, 1+len(node.State), from, h.rows(), len(w.tallyFollowers) > 0) {
		return false, nil
	}
	g.moves, g.adds = slices.Grow(g.moves[:0], len(g.counts))[:len(g.counts)], g.adds[:0]
	for number, trials := range g.counts {
		if trials == 0 {
			continue
		}
		if g.moves[number], err = g.moveOf(w.plan, node.Step, effects, number); err != nil {
			return false, err
		}
		w.sendFrom(g.tallied(w.tallies, number), g.moves[number], trials)
	}
	for i := range w.tallyFollowers {
		w.tallyFollowers[i].followEach(g.moves, g.numbers, g.amounts[i])
	}
	return true, nil
}

// eval computes the effects of a batch, in columns that start at the last multiple of column.Step before it.
func (g *grouper) eval(state []int, h batch) ([]column.Column, bool) {
	g.variables = g.variables[:0]
	for _, n := range state {
		g.variables = append(g.variables, column.Const(n))
	}
	for i, feature := range h.columns[1:] {
		g.variables = append(g.variables, column.Window(&g.windows[i], feature, h.from, h.to))
	}
	return g.formulas.Eval(g.variables)
}

// group counts the rolls of each group, unless there would be too many groups. The effects are the digits
// of a group's number, the first one lowest, but for the amounts that it sums instead.
func (g *grouper) group(effects []column.Column, firstAmount, from, rows int, listRolls bool) bool {
	groups := 1
	g.number.Reset(column.Column{})
	for i, effect := range effects {
		low, high := effect.Bounds()
		more := float64(groups) * float64(high-low+1)
		if tally := i - firstAmount; tally >= 0 {
			if g.amounts[tally] = g.amounts[tally][:0]; low < high && more > fewGroups {
				g.amounts[tally], listRolls = intsOf(g.amounts[tally], effect, from, rows), true
				continue
			}
		}
		if more > float64(groupsPerRow*rows) {
			return false
		}
		g.number.Add(&g.machine, effect.Plus(-low), groups)
		groups = int(more)
	}
	numbers := g.number.Total(&g.machine)
	g.counts = zeroed(g.counts, groups)
	numbers.Tally(g.counts, from, from+rows)
	if listRolls {
		g.numbers = intsOf(g.numbers, numbers, from, rows)
	}
	for tally, amounts := range g.amounts {
		if len(amounts) > 0 {
			g.spreads[tally] = spreadsOf(g.spreads[tally], groups, g.numbers, amounts)
		}
	}
	return true
}

func intsOf(ints []int, c column.Column, from, rows int) []int {
	ints = slices.Grow(ints[:0], rows)[:rows]
	c.Ints(ints, from)
	return ints
}

// spreadsOf sums the amounts of each group. They are measured from that of the first roll,
// so that a large amount that varies little loses none of its variance to rounding.
func spreadsOf(spreads []spread, groups int, numbers, amounts []int) []spread {
	copies := 1 // of the sums, in which rows take turns so that none waits for the one before
	if groups <= fewGroups && len(numbers) > fewGroups {
		copies = 4
	}
	spreads = append(spreads[:0], make([]spread, copies*groups)...)
	origin, amounts := amounts[0], amounts[:len(numbers)]
	for row, number := range numbers {
		s, gap := &spreads[row&(copies-1)*groups+number], float64(amounts[row]-origin)
		s.sum, s.squares = s.sum+gap, s.squares+float64(gap*gap)
	}
	for i, other := range spreads[groups:] {
		s := &spreads[i%groups]
		s.sum, s.squares = s.sum+other.sum, s.squares+other.squares
	}
	return spreads
}

// moveOf returns the move of a group, without the amounts that it sums.
func (g *grouper) moveOf(p *Plan, step int, effects []column.Column, number int) (move, error) {
	firstAmount := len(effects) - len(g.amounts)
	g.values = append(g.values[:0], make([]int, len(effects))...)
	for i, effect := range effects {
		if low, high := effect.Bounds(); i < firstAmount || len(g.amounts[i-firstAmount]) == 0 {
			g.values[i], number = low+number%(high-low+1), number/(high-low+1)
		}
	}
	g.adds = append(g.adds, make([]float64, len(g.amounts))...)
	m := move{add: g.adds[len(g.adds)-len(g.amounts):]}
	err := p.lead(&m, p.steps[step].cases[g.values[0]].Next, g.values[1:firstAmount], g.values[firstAmount:])
	return m, err
}

// tallied returns the tallies of a cohort with the amounts that a group has summed. It is good until the next call.
func (g *grouper) tallied(tallies []Moments, number int) []Moments {
	g.tallies = append(g.tallies[:0], tallies...)
	for tally, amounts := range g.amounts {
		if len(amounts) > 0 {
			s, trials := g.spreads[tally][number], float64(g.counts[number])
			mean := s.sum / trials
			g.tallies[tally].Mean += float64(amounts[0]) + mean
			g.tallies[tally].Variance += max(0, s.squares/trials-float64(mean*mean))
		}
	}
	return g.tallies
}
