package xlsx

import (
	"bytes"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/oddsmith/oddsmith/report/doc"
)

func TestSheetNamesAndFrozenRows(t *testing.T) {
	headed := &doc.Table{Columns: []doc.Column{{Title: "DC"}}, Rows: [][]doc.Cell{{{Text: "15"}}}}
	long := &doc.Table{Columns: []doc.Column{{}}, Rows: slices.Repeat([][]doc.Cell{{{Text: "a rule"}}}, 20)}
	var file bytes.Buffer
	if err := Write(t.Context(), &file, &doc.Document{Title: "Ours", Blocks: []doc.Block{
		&doc.Section{Title: "history", Blocks: []doc.Block{headed}},
		&doc.Section{Title: "Rules", Blocks: []doc.Block{long, headed}},
	}}); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&file)
	if err != nil {
		t.Fatal(err)
	}
	if names := book.GetSheetList(); !slices.Equal(names, []string{"history 2", "Rules"}) {
		t.Fatalf("the sheets are %q", names)
	}
	for sheet, want := range map[string]int{"history 2": 3, "Rules": 0} { // a title, a gap and the head
		if panes, err := book.GetPanes(sheet); err != nil || panes.YSplit != want {
			t.Errorf("%s has %d frozen rows, want %d: %v", sheet, panes.YSplit, want, err)
		}
	}
}
