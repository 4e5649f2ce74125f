package throw

import (
	"encoding/binary"
	"errors"
	"iter"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/column"
)

// MaxRows is the most rows that a Histogram holds.
const MaxRows = 1 << 21

// ErrTooManyRows says that a histogram would pass MaxRows.
var ErrTooManyRows = errors.New("these dice give over 2,000,000 different results, too many to list: use fewer dice or fewer sides")

// Row is how many trials gave some values.
type Row struct {
	Values []int
	Trials int64
}

// Histogram counts the trials of one throw by their values. The zero Histogram is empty.
//
// It has a cell for every combination of values within the bounds seen so far. Once those are more than
// MaxRows, it has one for each combination that has come up.
type Histogram struct {
	box    []dice.Span // the bounds of each value
	cells  []int64
	cellOf map[string]int // by the key of the values; nil while there is a cell for every combination

	machine column.Machine
	index   column.Sum
	key     []byte
	bounds  []dice.Span
}

// Rows returns the values that came up, in ascending order.
func (h *Histogram) Rows() []Row {
	var rows []Row
	for values, trials := range h.all() {
		rows = append(rows, Row{slices.Clone(values), trials})
	}
	slices.SortFunc(rows, func(a, b Row) int { return slices.Compare(a.Values, b.Values) })
	return rows
}

// Merge adds the trials of another histogram of the same throw.
func (h *Histogram) Merge(other *Histogram) error {
	if other.cells == nil {
		return nil
	}
	h.cover(other.box)
	for values, trials := range other.all() {
		h.add(values, trials)
	}
	return h.checkSize()
}

func (h *Histogram) addColumns(values []column.Column, rows int) error {
	h.bounds = h.bounds[:0]
	for _, value := range values {
		low, high := value.Bounds()
		h.bounds = append(h.bounds, dice.Span{Low: low, High: high})
	}
	h.cover(h.bounds)
	if h.cellOf != nil {
		for row := range byRow(values, rows) {
			h.add(row, 1)
		}
		return h.checkSize()
	}
	h.index.Reset(column.Column{})
	stride := 1
	for i, value := range values {
		if value = value.Plus(-h.box[i].Low); i == 0 {
			h.index.Reset(value)
		} else {
			h.index.Add(&h.machine, value, stride)
		}
		stride *= size(h.box[i])
	}
	index := h.index.Total(&h.machine)
	first, _ := index.Bounds()
	index.Tally(h.cells[first:], 0, rows)
	return nil
}

func size(s dice.Span) int { return s.High - s.Low + 1 }

func (h *Histogram) checkSize() error {
	if len(h.cells) > MaxRows {
		return ErrTooManyRows
	}
	return nil
}

// cover makes room for values within the given bounds.
func (h *Histogram) cover(bounds []dice.Span) {
	holds := func(outer, inner dice.Span) bool { return outer.Holds(inner.Low) && outer.Holds(inner.High) }
	if h.cellOf != nil || h.cells != nil && slices.EqualFunc(h.box, bounds, holds) {
		return
	}
	old := Histogram{box: h.box, cells: h.cells}
	h.box = slices.Clone(bounds)
	for i, s := range old.box {
		h.box[i] = dice.Span{Low: min(s.Low, bounds[i].Low), High: max(s.High, bounds[i].High)}
	}
	cells := 1.0
	for _, s := range h.box {
		cells *= float64(size(s))
	}
	if cells > MaxRows {
		h.cells, h.cellOf = []int64{}, map[string]int{}
	} else {
		h.cells = make([]int64, int(cells))
	}
	for values, trials := range old.all() {
		h.add(values, trials)
	}
}

func (h *Histogram) add(values []int, trials int64) {
	if h.cellOf == nil {
		cell := 0
		for i, value := range slices.Backward(values) {
			cell = cell*size(h.box[i]) + value - h.box[i].Low
		}
		h.cells[cell] += trials
		return
	}
	h.key = dice.AppendInts(h.key[:0], values...)
	if cell, known := h.cellOf[string(h.key)]; known {
		h.cells[cell] += trials
		return
	}
	h.cellOf[string(h.key)] = len(h.cells)
	h.cells = append(h.cells, trials)
}

// all yields the values that came up and their trials, in no fixed order. It reuses the slice.
func (h *Histogram) all() iter.Seq2[[]int, int64] {
	if h.cellOf != nil {
		return h.allSparse
	}
	return h.allDense
}

func (h *Histogram) allDense(yield func([]int, int64) bool) {
	values := make([]int, len(h.box))
	for cell, trials := range h.cells {
		if trials == 0 {
			continue
		}
		for i, s := range h.box {
			values[i], cell = s.Low+cell%size(s), cell/size(s)
		}
		if !yield(values, trials) {
			return
		}
	}
}

func (h *Histogram) allSparse(yield func([]int, int64) bool) {
	values := make([]int, len(h.box))
	for key, cell := range h.cellOf {
		rest := []byte(key)
		for i := range values {
			value, n := binary.Varint(rest)
			values[i], rest = int(value), rest[n:]
		}
		if !yield(values, h.cells[cell]) {
			return
		}
	}
}
