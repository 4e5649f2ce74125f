package page

import (
	"fmt"
	"strconv"

	"github.com/oddsmith/oddsmith/report/doc"
)

func (w *writer) table(t *doc.Table, level int) {
	w.element(heading(level), "minor", t.Title)
	w.tableAndNotes(t)
}

// tableAndNotes writes a table and its notes. Cells leave out their optional end tags, which would be a third of a large page.
func (w *writer) tableAndNotes(t *doc.Table) {
	class := "list"
	if t.Across != "" {
		class = "field"
	}
	fmt.Fprintf(w, "<div class=\"scroll\" tabindex=\"0\"><table class=\"%s\">\n", class)
	if t.Headed() {
		w.head(t)
	}
	w.put("<tbody>\n")
	for _, row := range t.Rows {
		if w.failed() {
			return
		}
		w.put("<tr>")
		for i := range row {
			w.cell(t, i, &row[i])
		}
		w.put("\n")
	}
	w.put("</table></div>\n")
	for _, note := range t.Notes {
		w.element("p", "note", note)
	}
}

func (w *writer) head(t *doc.Table) {
	w.put("<thead>\n")
	if t.Across != "" {
		w.put(`<tr class="across">`)
		if t.Stub > 0 {
			fmt.Fprintf(w, `<td colspan="%d">`, t.Stub)
		}
		fmt.Fprintf(w, "<th colspan=\"%d\">%s\n", len(t.Columns)-t.Stub, escape(t.Across))
	}
	w.put("<tr>")
	for i, column := range t.Columns {
		w.openTag("<th", "", kindClass(t, i))
		if column.Detail != "" {
			w.put("<small>" + escape(column.Detail) + "</small>")
		}
		w.put(escape(column.Title))
	}
	w.put("\n")
}

// kindClass is the class that sets a column, where that differs from most columns of its table.
func kindClass(t *doc.Table, column int) string {
	kind := t.Columns[column].Kind
	inHeatMap := t.Across != "" && column >= t.Stub
	switch {
	case kind == doc.Bars:
		return "bar"
	case kind == doc.Figures && !inHeatMap:
		return "n"
	case kind == doc.Words && t.Across != "":
		return "w"
	}
	return ""
}

func (w *writer) cell(t *doc.Table, column int, cell *doc.Cell) {
	tag := "<td"
	if column == 0 && t.Stub > 0 {
		tag = `<th scope="row"`
	}
	if w.live && cell.Check != nil {
		tag += ` data-check="` + escape(cell.Check.Keys().Encode()) + `"`
	}
	w.openTag(tag, cell.Hint, kindClass(t, column), shadeClasses[cell.Shade], tones[cell.Tone])
	if t.Columns[column].Kind == doc.Bars {
		fmt.Fprintf(w, `<svg aria-hidden="true"><rect width="%.1f%%" height="100%%" rx="2"/></svg>`, 100*cell.Value)
	}
	w.put(escape(cell.Text))
	if cell.Mark != "" {
		w.put("<i>" + escape(cell.Mark) + "</i>")
	}
}

// openTag writes a tag with a hint and classes, any of which may be empty.
func (w *writer) openTag(tag, hint string, classes ...string) {
	w.put(tag)
	const first = ` class="`
	before := first
	for _, class := range classes {
		if class != "" {
			w.put(before)
			w.put(class)
			before = " "
		}
	}
	if before != first {
		w.put(`"`)
	}
	if hint != "" {
		w.put(` title="`)
		w.put(escape(hint))
		w.put(`"`)
	}
	w.put(">")
}

// shadeClasses has none for no shade.
var shadeClasses = func() (classes [doc.Shades + 1]string) {
	for shade := 1; shade < len(classes); shade++ {
		classes[shade] = "s" + strconv.Itoa(shade)
	}
	return classes
}()
