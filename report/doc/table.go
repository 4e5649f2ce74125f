package doc

import (
	"iter"
	"net/url"
	"slices"
)

// Table is rows of cells under columns.
type Table struct {
	Title string // may be empty
	// Across names what the columns after the stub are points of: "Level". It is empty where each
	// column is a thing of its own.
	Across string
	// TitleNamesAcross says that the title tells that already, so that a writer short of room need not.
	TitleNamesAcross bool
	// Stub is how many leading columns name the row. They are repeated where a table is split.
	Stub    int
	Columns []Column
	Rows    [][]Cell // each as long as Columns, unless there is a Rest
	// Rest makes the cells after the stub on demand, where the writer has asked for that. Rows then holds only the stub.
	Rest  func(row, column int) Cell
	Notes []string // what its marks and dashes mean
	// OfRules says that it tells of the rules and not of one result, so a report of several needs it only once.
	OfRules bool
}

// Column is the head of a column. A table whose columns all lack titles has no head.
type Column struct {
	Title  string
	Detail string // "tough", under DC 15
	Kind   Kind
}

// Kind is what a column holds, and so how it is set.
type Kind uint8

// The kinds of column.
const (
	Words   Kind = iota // on the left, and may wrap
	Figures             // on the right, and never wraps
	Bars                // each cell is a bar of length Value, from 0 to 1, and has no text
)

// Cell is one entry of a table.
type Cell struct {
	Text  string  // as it is printed: "65", ">99", "never", Dash
	Mark  string  // follows the text, and is explained in the table's notes
	Hint  string  // more, for a reader who points at it: the interval, or the reason for a dash
	Check Check   // the check that it stands for, if any, for a page to follow
	Value float64 // the number behind the text, where Unit says that there is one
	Unit  Unit
	Shade Shade
	Tone  Tone
	// Missing marks a cell that has no number where its column has them. Its Text is Dash, and its
	// Hint, if it has one, says why.
	Missing bool
}

// Check names a check by the keys of a study. Only a live page asks for them, so they are made on demand.
type Check interface{ Keys() url.Values }

// Unit is what sort of number a cell holds.
type Unit uint8

// The units.
const (
	NoNumber Unit = iota
	Number
	Chance // from 0 to 1
)

// Dash stands in a cell that has no number. It is never a zero.
const Dash = "–"

// WholeRows yields each row with its Rest, if there is one. It may reuse their slice.
func (t *Table) WholeRows() iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		var whole []Cell
		for i, row := range t.Rows {
			if t.Rest != nil {
				whole = append(whole[:0], row...)
				for column := range len(t.Columns) - t.Stub {
					whole = append(whole, t.Rest(i, column))
				}
				row = whole
			}
			if !yield(row) {
				return
			}
		}
	}
}

// Headed reports whether the table has a row of column heads.
func (t *Table) Headed() bool {
	for _, c := range t.Columns {
		if c.Title != "" {
			return true
		}
	}
	return false
}

// Slice returns the stub and the columns from first up to last.
func (t *Table) Slice(first, last int) *Table {
	part := *t
	part.Columns = slices.Concat(t.Columns[:t.Stub], t.Columns[first:last])
	if t.Rest != nil {
		part.Rest = func(row, column int) Cell { return t.Rest(row, first-t.Stub+column) }
		return &part
	}
	part.Rows = make([][]Cell, len(t.Rows))
	for i, row := range t.Rows {
		part.Rows[i] = slices.Concat(row[:t.Stub], row[first:last])
	}
	return &part
}
