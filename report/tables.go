package report

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

// trimmed drops the columns after the stub in which every cell is empty.
func trimmed(t *doc.Table) *doc.Table {
	for i := len(t.Columns) - 1; i >= t.Stub; i-- {
		if !slices.ContainsFunc(t.Rows, func(row []doc.Cell) bool { return row[i].Text != "" || row[i].Value != 0 }) {
			t.Columns = slices.Delete(t.Columns, i, i+1)
			for r := range t.Rows {
				t.Rows[r] = slices.Delete(t.Rows[r], i, i+1)
			}
		}
	}
	return t
}

func wordsColumn(title string) doc.Column   { return doc.Column{Title: title} }
func figuresColumn(title string) doc.Column { return doc.Column{Title: title, Kind: doc.Figures} }
func barsColumn() doc.Column                { return doc.Column{Kind: doc.Bars} }

// wordsTable starts a table whose first column names its rows.
func wordsTable(title string, heads ...string) *doc.Table {
	t := &doc.Table{Title: title, Stub: 1}
	for _, head := range heads {
		t.Columns = append(t.Columns, wordsColumn(head))
	}
	return t
}

// filled returns the tables that have rows, without their empty columns.
func filled(tables ...*doc.Table) (blocks []doc.Block) {
	for _, t := range tables {
		if len(t.Rows) > 0 {
			blocks = append(blocks, trimmed(t))
		}
	}
	return blocks
}

func insertStub(t *doc.Table, at int, column doc.Column, cells []doc.Cell) {
	t.Stub, t.Columns = t.Stub+1, slices.Insert(t.Columns, at, column)
	for i := range t.Rows {
		t.Rows[i] = slices.Insert(t.Rows[i], at, cells[i])
	}
}
