package chartview

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/chart"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// pivot lays a chart's table out as the chart gives it: in one panel, with its first axis down.
func pivot(table *chart.Table) (gridview.Pivot, *gridview.Panel) {
	p := gridview.Pivot{Grid: &table.Grid, Down: 0, Across: gridview.None}
	if len(table.Axes) > 1 {
		p.Across = 1
	}
	return p, p.Panels()[0]
}

// rowPoints are the points that name a table's rows.
func rowPoints(table *chart.Table) []grid.Point { return table.Axes[0].Points }

// chances sets a table in whole percents. Where it has nothing across, it shows each outcome.
func (v view) chances(table *chart.Table) *doc.Table {
	p, pn := pivot(table)
	down, outcomes := table.Axes[p.Down], sharedOutcomes(table)
	t := &doc.Table{Stub: 1, Columns: append([]doc.Column{layout.WordsColumn(down.Title)}, columnsOf(table, outcomes)...)}
	if down.Numeric {
		t.Columns[0].Kind = doc.Figures
	}
	if p.Across != gridview.None {
		t.Across = table.Axes[p.Across].Title
	}
	c := gridview.Chances{Pivot: p, Door: v.door, NoHints: true}
	against := make([]doc.Cell, len(down.Points))
	for i, point := range down.Points {
		row := []doc.Cell{{Text: point.Label}}
		against[i].Text = cmp.Or(gridview.UnderDC(point.Against), point.Detail)
		if down.Numeric {
			row[0].Tone = doc.Strong
		}
		for _, column := range pn.Columns {
			cell := layout.MissingCell("")
			if index, ok := pn.Cell(i, column); ok {
				cell = c.Cell(index)
				if table.Take20Wins[index] {
					cell.Mark = layout.MarkTake20
				}
			}
			row = append(row, cell)
		}
		for n := range outcomes {
			cell := doc.Cell{Text: doc.Dash, Missing: true}
			if answer := table.Cells[i].Answer; answer != nil {
				cell = layout.ChanceCell(answer.Endings[n], 0)
			}
			row = append(row, cell)
		}
		t.Rows = append(t.Rows, row)
	}
	if slices.ContainsFunc(against, func(c doc.Cell) bool { return c.Text != "" }) {
		layout.InsertStub(t, 1, layout.FiguresColumn("DC"), against)
	}
	return t
}

// columnsOf heads a table's chances: by its points across, or else by its outcomes.
func columnsOf(table *chart.Table, outcomes []describe.Outcome) (columns []doc.Column) {
	if len(table.Axes) > 1 {
		across := table.Axes[1]
		for _, point := range across.Points {
			column := layout.FiguresColumn(point.Label)
			if !across.Numeric {
				column.Detail = point.Detail
			}
			columns = append(columns, column)
		}
		return columns
	}
	if outcomes == nil {
		return []doc.Column{layout.FiguresColumn("Chance")}
	}
	columns = []doc.Column{layout.FiguresColumn("Any success")}
	for _, outcome := range outcomes {
		columns = append(columns, layout.FiguresColumn(words.Capital(words.Spoken(outcome.ID))))
	}
	return columns
}

// sharedOutcomes lists the outcomes of a table of single checks, if they are the same throughout and
// say more than success and failure.
func sharedOutcomes(table *chart.Table) []describe.Outcome {
	first := table.Cells[0].Outcomes
	differs := func(cell grid.Cell) bool { return !slices.Equal(cell.Outcomes, first) }
	if len(table.Axes) > 1 || len(first) <= 2 || slices.ContainsFunc(table.Cells, differs) {
		return nil
	}
	return first
}
