package dist

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// combine is the distribution of an operation on two independent values.
func (r *roller) combine(op dice.Op, a, b Dist) Dist {
	if r.Err != nil {
		return Dist{}
	}
	switch op {
	case dice.OpSub:
		return r.combine(dice.OpAdd, a, negated(b))
	case dice.OpAdd:
		_, tooLow := op.Apply(a.Low(), b.Low())
		_, tooHigh := op.Apply(a.High(), b.High())
		r.Fail(tooLow)
		r.Fail(tooHigh)
		return r.add(a, b)
	case dice.OpMin:
		return negated(r.combine(dice.OpMax, negated(a), negated(b)))
	case dice.OpMax:
		var aWins, bWins Dist
		compare(a, b, func(value int, above, level, _ float64) { aWins.push(value, above+level) })
		compare(b, a, func(value int, above, _, _ float64) { bWins.push(value, above) })
		return r.Mix([]Part{{aWins, 0, 1}, {bWins, 0, 1}})
	case dice.OpAtLeast, dice.OpEqual:
		var holds, fails odds.Sum
		compare(a, b, func(_ int, above, level, below float64) {
			if op == dice.OpEqual {
				above, below = 0, above+below
			}
			holds.Add(above + level)
			fails.Add(below)
		})
		var truth Dist
		truth.push(0, fails.Total())
		truth.push(1, holds.Total())
		return truth
	}
	return r.pairwise(op, a, b)
}

// pairwise applies an operation to every pair of values.
func (r *roller) pairwise(op dice.Op, a, b Dist) Dist {
	reach := dice.Binary(op, dice.Var(0), dice.Var(1)).Bounds([]dice.Span{{Low: a.Low(), High: a.High()}, {Low: b.Low(), High: b.High()}})
	inCells := reach.Low != dice.NoLow && reach.High != dice.NoHigh && liesClose(a.Len()*b.Len(), reach.High-reach.Low+1) &&
		r.clearCells(reach.High-reach.Low+1)
	merged := r.newMerger(1)
	for i := 0; i < a.Len() && r.Spend(pairWork*b.Len()); i++ {
		for j, value := range b.Values {
			result, err := op.Apply(a.Values[i], value)
			switch weight := times(a.Weights[i], b.Weights[j]); {
			case err != nil:
				r.Fail(err)
			case inCells:
				r.cells[result-reach.Low] += weight
			default:
				merged.add([]int{result}, weight)
			}
		}
	}
	if inCells {
		return r.gatherCells(reach.Low)
	}
	return Column(merged.table())
}

func negated(d Dist) Dist {
	flipped := Dist{slices.Clone(d.Values), slices.Clone(d.Weights)}
	slices.Reverse(flipped.Values)
	slices.Reverse(flipped.Weights)
	for i := range flipped.Values {
		flipped.Values[i] *= -1
	}
	return flipped
}

// compare visits each value of a with the weights of its coming up above, level with and below b.
func compare(a, b Dist, visit func(value int, above, level, below float64)) {
	before, from := RunningSums(b.Weights)
	for i, value := range a.Values {
		both := func(weight float64) float64 {
			if weight == 0 {
				return 0
			}
			return times(weight, a.Weights[i])
		}
		if j, found := slices.BinarySearch(b.Values, value); found {
			visit(value, both(before[j]), both(b.Weights[j]), both(from[j+1]))
		} else {
			visit(value, both(before[j]), 0, both(from[j]))
		}
	}
}

// product is the joint distribution of independent tables.
func (m *Meter) product(a, b *chain.Table) *chain.Table {
	table, rows := &chain.Table{Width: a.Width + b.Width}, a.Len()*b.Len()
	if !m.Hold(rows*table.Width/2) || !m.Spend(rows*table.Width) {
		return table
	}
	table.Values, table.Weights = make([]int, 0, rows*table.Width), make([]float64, 0, rows)
	for i := range a.Len() {
		for j := range b.Len() {
			table.Values = append(append(table.Values, a.Row(i)...), b.Row(j)...)
			table.Weights = append(table.Weights, times(a.Weights[i], b.Weights[j]))
		}
	}
	return table
}

// merger builds a table, adding up the weights of equal rows.
type merger struct {
	*Meter
	rows    chain.Table
	singles pile // in place of rows and index, for rows of one value
	index   map[string]int
	key     []byte
}

func (m *Meter) newMerger(width int) *merger {
	return &merger{Meter: m, rows: chain.Table{Width: width}, singles: pile{}, index: map[string]int{}}
}

func (m *merger) add(row []int, weight float64) {
	if !m.Spend(lookupIn(m.rows.Len())*len(row)) || !m.Hold(len(m.singles)+len(m.rows.Values)) {
		return
	}
	if len(row) == 1 {
		m.singles.add(row[0], weight)
		return
	}
	m.key = dice.AppendInts(m.key[:0], row...)
	if i, ok := m.index[string(m.key)]; ok {
		m.rows.Weights[i] += weight
		return
	}
	m.index[string(m.key)] = m.rows.Len()
	m.rows.Values, m.rows.Weights = append(m.rows.Values, row...), append(m.rows.Weights, weight)
}

func (m *merger) table() *chain.Table {
	if m.rows.Width == 1 && m.Spend(storeWork*len(m.singles)) {
		return tableOf(distOf(m.singles))
	}
	rows := m.rows
	return &rows
}
