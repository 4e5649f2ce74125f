package text

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/oddsmith/oddsmith/report/doc"
)

func TestTablesFitAndLoseNothing(t *testing.T) {
	const rows, columns = 3, 25
	field := &doc.Table{Across: "Level", Stub: 1, Columns: []doc.Column{{Title: "Task"}}, Notes: []string{strings.Repeat("a long note ", 20)}}
	for c := range columns {
		field.Columns = append(field.Columns, doc.Column{Title: fmt.Sprint(c), Kind: doc.Figures})
	}
	for r, name := range [rows]string{"short", strings.Repeat("very long name ", 9), strings.Repeat("登攀", 30)} {
		row := []doc.Cell{{Text: name}}
		for c := range columns {
			row = append(row, doc.Cell{Text: fmt.Sprint(100 + r*columns + c), Mark: "*", Shade: doc.Rising(0.5)})
		}
		field.Rows = append(field.Rows, row)
	}
	list := &doc.Table{Stub: 1, Columns: []doc.Column{{}, {Kind: doc.Bars}, {}}, Rows: [][]doc.Cell{
		{{Text: "an-id-to-be-copied"}, {Value: 1}, {Text: strings.Repeat("words ", 40)}},
	}}
	d := &doc.Document{Title: strings.Repeat("title ", 30), Blocks: []doc.Block{field, list}}

	for width := 46; width <= 200; width++ {
		var plain, coloured strings.Builder
		if Write(&plain, d, Screen{Width: width}) != nil || Write(&coloured, d, Screen{Width: width, Color: true}) != nil {
			t.Fatal("cannot write")
		}
		if strings.Join(strings.Fields(ansi.Strip(coloured.String())), " ") != strings.Join(strings.Fields(plain.String()), " ") {
			t.Fatalf("at %d, colour changes the text", width)
		}
		for line := range strings.Lines(plain.String() + coloured.String()) {
			if ansi.StringWidth(strings.TrimSuffix(line, "\n")) > width {
				t.Fatalf("at %d, this is too wide: %q", width, line)
			}
		}
		for n := range rows * columns {
			if got := strings.Count(plain.String(), fmt.Sprint(" ", 100+n, "*")); got != 1 {
				t.Fatalf("at %d, cell %d stands %d times in\n%s", width, 100+n, got, &plain)
			}
		}
		if !strings.Contains(plain.String(), "an-id-to-be-copied") {
			t.Fatalf("at %d, an id is broken:\n%s", width, &plain)
		}
	}
}
