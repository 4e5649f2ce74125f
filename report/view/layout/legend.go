package layout

import (
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
)

// The marks of cells. A cell has at most one, the first that applies.
const (
	MarkUnexpected = "!"
	MarkLapses     = "~" // of a solution
	MarkTaken      = "^"
	MarkTake10     = "*"
	MarkTake20     = "†" // of a solution
)

const mostReasons = 4 // under one table

// Legend explains the marks of a table, and why its missing cells are missing.
func Legend(t *doc.Table) (notes []string) {
	marks := map[string]bool{}
	var reasons ordered.Set[string]
	for row := range t.WholeRows() {
		for i := range row {
			if row[i].Mark != "" {
				marks[row[i].Mark] = true
			}
			if row[i].Missing && row[i].Hint != "" {
				reasons.Add(row[i].Hint)
			}
		}
	}
	for _, mark := range [][2]string{
		{MarkTake10, "Taking 10 is allowed, and succeeds."},
		{MarkTaken, "By taking 10."},
		{MarkUnexpected, "Outside the expected band."},
		{MarkTake20, "Taking 20 is allowed, and succeeds."},
		{MarkLapses, "Further on, the target is missed again."},
	} {
		if marks[mark[0]] {
			notes = append(notes, mark[0]+" "+mark[1])
		}
	}
	if len(reasons.List) > 0 {
		notes = append(notes, doc.Dash+" "+words.Capital(joinReasons(reasons.List))+".")
	}
	return notes
}

// joinReasons runs distinct reasons together. Those that differ only in their numbers are given once.
func joinReasons(reasons []string) string {
	numberOrPlural := func(r rune) bool { return r >= '0' && r <= '9' || r == 's' }
	var told []string
	for _, alike := range ordered.Groups(reasons, func(reason string) string { return strings.Join(strings.FieldsFunc(reason, numberOrPlural), "") }) {
		told = append(told, strings.TrimSuffix(alike[0], "."))
		if len(alike) > 1 {
			told[len(told)-1] += " (and the like)"
		}
	}
	if len(told) > mostReasons+1 {
		told = append(told[:mostReasons], "and "+words.Count(len(told)-mostReasons, "other reason"))
	}
	return strings.Join(told, "; ")
}

// FoldForbidden gives a table its legend, and moves the rows that hold only dashes, if there are several, into a note.
// Where that would leave nothing, one row stands for all.
func FoldForbidden(t *doc.Table) *doc.Table {
	forbidden := func(row []doc.Cell) bool {
		return !slices.ContainsFunc(row[t.Stub:], func(c doc.Cell) bool { return !c.Missing })
	}
	var labels, reasons ordered.Set[string]
	for _, row := range t.Rows {
		if forbidden(row) {
			labels.Add(row[0].Text)
			if reason := row[len(row)-1].Hint; reason != "" {
				reasons.Add(reason)
			}
		}
	}
	if len(labels.List) < 2 || len(reasons.List) == 0 {
		return WithLegend(t)
	}
	what := strings.ToLower(t.Columns[0].Title)
	named := strings.Join(labels.List, "; ")
	if t.Columns[0].Kind == doc.Figures {
		what = t.Columns[0].Title
		named = t.Columns[0].Title + " " + strings.Join(labels.List, ", ")
	}
	note := "Not allowed: " + named + ". " + words.Capital(joinReasons(reasons.List)) + "."
	all := slices.Concat([]doc.Cell{{Text: "Any " + what}}, make([]doc.Cell, t.Stub-1), t.Rows[0][t.Stub:])
	t.Rows = slices.DeleteFunc(t.Rows, forbidden)
	if len(t.Rows) == 0 {
		t.Rows = [][]doc.Cell{all}
		t.Notes = []string{doc.Dash + " " + note}
		return t
	}
	t.Notes = append(Legend(t), note)
	return t
}

// WithLegend adds a table's legend to its notes.
func WithLegend(t *doc.Table) *doc.Table {
	t.Notes = append(t.Notes, Legend(t)...)
	return t
}
