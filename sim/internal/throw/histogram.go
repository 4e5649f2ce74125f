package throw

import (
	"errors"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// MaxRows is the most rows that a Histogram holds.
const MaxRows = 1 << 21

// ErrTooManyRows says that a histogram would pass MaxRows.
var ErrTooManyRows = errors.New("these dice give over 2,000,000 different results, too many to list: use fewer dice or fewer sides")

// Histogram counts the trials of one throw by their values. The zero Histogram is empty.
//
// It has a cell for every combination of values within the bounds seen so far. Once those are more than
// MaxRows, it has one for each combination that has come up.
type Histogram struct {
	box    []dice.Span // the bounds of each value
	cells  []int64
	latest []uint8 // where the cells are many: trials that they do not hold yet, in an eighth of the cache
	sparse *sparse // nil while there is a cell for every combination

	machine column.Machine
	index   column.Sum
	bounds  []dice.Span
	ints    []int
}

// Table returns the values that came up, in ascending order and weighted by their trials.
func (h *Histogram) Table() *chain.Table {
	h.settle()
	var used []int
	for cell, trials := range h.cells {
		if trials > 0 {
			used = append(used, cell)
		}
	}
	if h.sparse != nil {
		slices.SortFunc(used, func(a, b int) int { return slices.Compare(h.sparse.row(a), h.sparse.row(b)) })
	}
	t := &chain.Table{Width: len(h.box), Values: make([]int, len(used)*len(h.box)), Weights: make([]float64, len(used))}
	for i, cell := range used {
		h.valuesOf(cell, t.Row(i))
		t.Weights[i] = float64(h.cells[cell])
	}
	return t
}

// Merge adds the trials of another histogram of the same throw.
func (h *Histogram) Merge(other *Histogram) error {
	if other.cells == nil {
		return nil
	}
	other.settle()
	if h.cover(other.box); h.sparse == nil && other.sparse == nil && slices.Equal(h.box, other.box) {
		for cell, trials := range other.cells {
			h.cells[cell] += trials
		}
		return nil
	}
	h.addAll(other)
	return h.checkSize()
}

func (h *Histogram) addColumns(values []column.Column, rows int) error {
	h.bounds = h.bounds[:0]
	for _, value := range values {
		low, high := value.Bounds()
		h.bounds = append(h.bounds, dice.Span{Low: low, High: high})
	}
	h.cover(h.bounds)
	if h.sparse != nil && len(values) == 1 {
		h.ints = slices.Grow(h.ints[:0], rows)[:rows]
		values[0].Ints(h.ints, 0)
		h.cells = h.sparse.countEach(h.cells, h.ints)
		return h.checkSize()
	}
	if h.sparse != nil {
		for row := range byRow(values, rows) {
			h.add(row, 1)
		}
		return h.checkSize()
	}
	h.index.Reset(column.Column{})
	stride := 1
	for i, value := range slices.Backward(values) {
		if value = value.Plus(-h.box[i].Low); i == len(values)-1 {
			h.index.Reset(value)
		} else {
			h.index.Add(&h.machine, value, stride)
		}
		stride *= h.box[i].Len()
	}
	index := h.index.Total(&h.machine)
	first, last := index.Bounds()
	const manyCells = 1 << 16
	if last-first < manyCells {
		index.Tally(h.cells[first:], 0, rows)
		return nil
	}
	if h.latest == nil {
		h.latest = make([]uint8, len(h.cells))
	}
	h.machine.TallyMany(h.latest[first:], h.cells[first:], index, rows)
	return nil
}

// settle adds the latest trials to the cells.
func (h *Histogram) settle() {
	for cell, trials := range h.latest {
		h.cells[cell] += int64(trials)
	}
	h.latest = nil
}

// cellsIn is the size of a span that may be endless.
func cellsIn(s dice.Span) float64 { return float64(s.High) - float64(s.Low) + 1 }

func cellsOf(box []dice.Span) float64 {
	cells := 1.0
	for _, s := range box {
		cells *= cellsIn(s)
	}
	return cells
}

// NewTallier returns a roller for the histogram of a throw, with the dice of NewRoller. Where the reads of the
// throw have a far smaller histogram, it gives those, and then it returns formulas for [Histogram.Mapped].
// d20*1000000 needs only twenty cells, if it is multiplied afterwards.
func NewTallier(t dice.Throw) (_ *Roller, formulas []dice.Expr) {
	const fewCells = 4096
	r, narrow := NewRoller(t), rewrite.Narrowed(t)
	reads := dice.Throw{Rolls: narrow.Rolls}
	for _, roll := range reads.Rolls {
		for range roll.Reads {
			reads.Values = append(reads.Values, dice.Var(len(reads.Values)))
		}
	}
	if len(t.Rolls) == 0 || picks(t) {
		return r, nil
	}
	own, ofReads := cellsOf(t.Bounds()), cellsOf(reads.Bounds())
	if own > fewCells && ofReads <= min(own/4, MaxRows) || len(reads.Values) == 1 && min(own, ofReads) > dice.MaxNumber {
		r.program, r.whole = newProgram(&r.table, reads), nil
		return r, narrow.Values
	}
	return r, nil
}

// Mapped returns the histogram of some formulas of h's values.
func (h *Histogram) Mapped(formulas []dice.Expr) (*Histogram, error) {
	h.settle()
	mapped := &Histogram{box: make([]dice.Span, len(formulas)), sparse: &sparse{width: len(formulas)}}
	var results []int
	values := make([]int, len(h.box))
	for cell, trials := range h.cells {
		if trials == 0 {
			continue
		}
		h.valuesOf(cell, values)
		var err error
		if results, err = chain.EvalAll(results[:0], formulas, values); err != nil {
			return nil, err
		}
		mapped.add(results, trials)
	}
	return mapped, nil
}

func (h *Histogram) checkSize() error {
	if len(h.cells) > MaxRows {
		return ErrTooManyRows
	}
	return nil
}

// cover makes room for values within the given bounds.
func (h *Histogram) cover(bounds []dice.Span) {
	holds := func(outer, inner dice.Span) bool { return outer.Holds(inner.Low) && outer.Holds(inner.High) }
	if h.sparse != nil || h.cells != nil && slices.EqualFunc(h.box, bounds, holds) {
		return
	}
	h.settle()
	old := Histogram{box: h.box, cells: h.cells}
	h.box = slices.Clone(bounds)
	for i, s := range old.box {
		h.box[i] = dice.Span{Low: min(s.Low, bounds[i].Low), High: max(s.High, bounds[i].High)}
	}
	if cells := cellsOf(h.box); cells > MaxRows {
		h.cells, h.sparse = []int64{}, &sparse{width: len(h.box)}
	} else {
		h.cells = make([]int64, int(cells))
	}
	h.addAll(&old)
}

func (h *Histogram) addAll(other *Histogram) {
	values := make([]int, len(other.box))
	for cell, trials := range other.cells {
		if trials > 0 {
			other.valuesOf(cell, values)
			h.add(values, trials)
		}
	}
}

func (h *Histogram) add(values []int, trials int64) {
	cell := 0
	if h.sparse == nil {
		for i, value := range values {
			cell = cell*h.box[i].Len() + value - h.box[i].Low
		}
	} else if cell = h.sparse.number(values); cell == len(h.cells) {
		h.cells = append(h.cells, 0)
	}
	h.cells[cell] += trials
}

// valuesOf fills in the values that a cell counts.
func (h *Histogram) valuesOf(cell int, values []int) {
	if h.sparse != nil {
		copy(values, h.sparse.row(cell))
		return
	}
	for i, s := range slices.Backward(h.box) {
		values[i], cell = s.Low+cell%s.Len(), cell/s.Len()
	}
}
