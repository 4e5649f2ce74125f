package walk

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// A wide step has too many effects to give each a code. Unless its fork finds bands, its cases are computed on whole
// columns, with the state of the cohort in hand. The rolls are then grouped by their case, by the counters that
// they set and by tallies of few values. Of the other tallies, a group keeps just the moments.

const (
	fewestWideRows = 24  // for which columns beat reading the cases roll by roll
	groupsPerRow   = 32  // that are worth clearing and looking through
	fewGroups      = 128 // which fit the narrowest lanes
)

// effectsOf returns the effects of a case: its index, each counter after it, and each amount that it adds.
func effectsOf(cases []question.Case, index, counters int) []dice.Expr {
	c, effects := cases[index], []dice.Expr{dice.Const(index)}
	if c.Next.Ends { // any counters will do, and those that stay as they are make the fewest groups
		for counter := range counters {
			effects = append(effects, dice.Var(counter))
		}
	}
	return slices.Concat(effects, c.Set, c.Add)
}

// formulaOf returns the formula for one effect of whichever case holds.
func formulaOf(cases []question.Case, effects [][]dice.Expr, effect int) dice.Expr {
	formula := effects[len(cases)-1][effect]
	for i, c := range slices.Backward(cases) {
		if own := effects[i][effect]; !slices.Equal(own.AppendKey(nil), formula.AppendKey(nil)) {
			formula = dice.If(c.When, own, formula)
		}
	}
	return formula
}

// grouper groups the rolls of a wide step.
type grouper struct {
	effects  [][]dice.Expr   // by case
	rolled   []bool          // by effect: whether it takes a column, or follows from the case and the state
	formulas *throw.Formulas // by effect; 0 for those that take none

	// Scratch space.
	variables []column.Column
	windows   []column.Register
	machine   column.Machine
	number    column.Sum // of each roll's group

	numbers column.Column // each roll's group
	counts  []int64       // by group
	amounts []amounts     // by tally
	moves   []move        // by group; they leave the summed amounts out
	adds    []float64     // behind the moves
	values  []int
	tallies []Moments
	routes  []int // numbers, for the followers
}

// amounts is what the rolls of a batch add to a tally.
type amounts struct {
	summed  bool // or else the group tells them
	column  column.Column
	moments column.Moments
}

func newGrouper(s *step, counters, tallies int) *grouper {
	g := &grouper{
		windows: make([]column.Register, len(s.digits)), amounts: make([]amounts, tallies),
		rolled: make([]bool, 1+counters+tallies),
	}
	for i := range s.cases {
		g.effects = append(g.effects, effectsOf(s.cases, i, counters))
		for k, effect := range g.effects[i] {
			g.rolled[k] = g.rolled[k] || k == 0 || effect.Mentions(func(v int) bool { return v >= counters })
		}
	}
	formulas := make([]dice.Expr, len(g.rolled))
	for k, rolled := range g.rolled {
		if rolled {
			formulas[k] = formulaOf(s.cases, g.effects, k)
		}
	}
	g.formulas = throw.NewFormulas(formulas, counters+len(s.digits))
	return g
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
	if !sound || !g.group(effects, 1+len(node.State), from, h.rows()) {
		return false, nil
	}
	g.moves, g.adds = slices.Grow(g.moves[:0], len(g.counts))[:len(g.counts)], g.adds[:0]
	for number, trials := range g.counts {
		if trials == 0 {
			continue
		}
		if g.moves[number], err = g.moveOf(w.plan, node, effects, number); err != nil {
			return false, err
		}
		w.sendFrom(g.tallied(w.tallies, number), g.moves[number], trials)
	}
	g.show(w.tallyFollowers, from, h.rows())
	return true, nil
}

// show deals the rolls that were just grouped to the followers.
func (g *grouper) show(followers []tallyFollower, from, rows int) {
	g.routes = g.routes[:0]
	for i := range followers {
		r, a := &followers[i], &g.amounts[i]
		if !a.summed && r.leaving[0].trials >= int64(rows) {
			r.follow(g.moves, g.counts)
			r.sendWaiting(g.moves) // as the next batch has other moves
			continue
		}
		if len(g.routes) == 0 {
			g.routes = intsOf(g.routes, g.numbers, from, rows)
		}
		if a.summed {
			g.values = intsOf(g.values, a.column, from, rows)
			r.followEach(g.moves, g.routes, g.values)
		} else {
			r.followEach(g.moves, g.routes, nil)
		}
	}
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
func (g *grouper) group(effects []column.Column, firstAmount, from, rows int) bool {
	groups := 1
	g.number.Reset(column.Column{})
	for i, effect := range effects {
		low, high := effect.Bounds()
		more := float64(groups) * float64(high-low+1)
		if tally := i - firstAmount; tally >= 0 {
			a := &g.amounts[tally]
			if a.column, a.summed = effect, low < high && more > fewGroups; a.summed {
				continue
			}
		}
		if more > float64(groupsPerRow*rows) {
			return false
		}
		g.number.Add(&g.machine, effect.Plus(-low), groups)
		groups = int(more)
	}
	g.numbers, g.counts = g.number.Total(&g.machine), zeroed(g.counts, groups)
	counted := false
	g.machine.Failed = false
	for tally := range g.amounts {
		if a := &g.amounts[tally]; a.summed {
			if a.moments.Find(&g.machine, a.column, g.numbers, groups, from, from+rows); g.machine.Failed {
				return false
			}
			for number, group := range a.moments.Groups {
				g.counts[number] = group.Count
			}
			counted = true
		}
	}
	if !counted {
		g.numbers.Tally(g.counts, from, from+rows)
	}
	return true
}

func intsOf(ints []int, c column.Column, from, rows int) []int {
	ints = slices.Grow(ints[:0], rows)[:rows]
	c.Ints(ints, from)
	return ints
}

// moveOf returns the move of a group, without the amounts that it sums.
func (g *grouper) moveOf(p *Plan, node *chain.Node, effects []column.Column, number int) (m move, err error) {
	firstAmount := len(effects) - len(g.amounts)
	g.values = append(g.values[:0], make([]int, len(effects))...)
	for i, effect := range effects {
		if !g.rolled[i] {
			if g.values[i], err = g.effects[g.values[0]][i].Eval(node.State); err != nil {
				return m, err
			}
		} else if low, high := effect.Bounds(); i < firstAmount || !g.amounts[i-firstAmount].summed {
			g.values[i], number = low+number%(high-low+1), number/(high-low+1)
		}
	}
	g.adds = append(g.adds, make([]float64, len(g.amounts))...)
	m = move{add: g.adds[len(g.adds)-len(g.amounts):]}
	err = p.lead(&m, p.steps[node.Step].cases[g.values[0]].Next, g.values[1:firstAmount], g.values[firstAmount:])
	return m, err
}

// tallied returns the tallies of a cohort with the amounts that a group has summed. It is good until the next call.
func (g *grouper) tallied(tallies []Moments, number int) []Moments {
	g.tallies = append(g.tallies[:0], tallies...)
	for tally := range g.amounts {
		if a := &g.amounts[tally]; a.summed {
			s, trials := a.moments.Groups[number], float64(g.counts[number])
			mean := s.Sum / trials
			g.tallies[tally].Mean += float64(a.moments.Origin) + mean
			g.tallies[tally].Variance += max(0, s.Squares/trials-float64(mean*mean))
		}
	}
	return g.tallies
}
