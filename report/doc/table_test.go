package doc_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/report/doc"
)

func TestASliceOfATableOnDemandHasItsOwnColumns(t *testing.T) {
	table := &doc.Table{
		Stub: 1, Columns: make([]doc.Column, 5), Rows: [][]doc.Cell{{{Text: "a"}}, {{Text: "b"}}},
		Rest: func(row, column int) doc.Cell { return doc.Cell{Text: fmt.Sprint(row, ":", column)} },
	}
	var got []string
	for row := range table.Slice(2, 4).WholeRows() {
		for _, cell := range row {
			got = append(got, cell.Text)
		}
	}
	if want := []string{"a", "0:1", "0:2", "b", "1:1", "1:2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
