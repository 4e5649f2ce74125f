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
		w.openTag("<th", kindClass(t, i), "", "")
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
	tag, class := "<td", tones[cell.Tone]
	if column == 0 && t.Stub > 0 {
		tag = `<th scope="row"`
	}
	if cell.Shade != 0 {
		class = joinClasses(shadeClass(cell.Shade), class)
	}
	if w.live && cell.Check != nil {
		tag += ` data-check="` + escape(cell.Check.Keys().Encode()) + `"`
	}
	w.openTag(tag, kindClass(t, column), class, cell.Hint)
	if t.Columns[column].Kind == doc.Bars {
		fmt.Fprintf(w, `<svg aria-hidden="true"><rect width="%.1f%%" height="100%%" rx="2"/></svg>`, 100*cell.Value)
	}
	w.put(escape(cell.Text))
	if cell.Mark != "" {
		w.put("<i>" + escape(cell.Mark) + "</i>")
	}
}

func (w *writer) openTag(tag, kind, class, hint string) {
	w.put(tag)
	class = joinClasses(kind, class)
	if class != "" {
		w.put(` class="` + class + `"`)
	}
	if hint != "" {
		w.put(` title="` + escape(hint) + `"`)
	}
	w.put(">")
}

func shadeClass(s doc.Shade) string { return "s" + strconv.Itoa(int(s)) }

// joinClasses is words.Join for two, without the copy that it would make for every cell.
func joinClasses(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}
