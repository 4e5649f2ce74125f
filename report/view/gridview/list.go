package gridview

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// mostListed is the most outcomes, and the most means, that a list has columns for. Tasks of many
// sorts would have more, nearly all empty.
const mostListed = 6

// listColumn is a column of a list, and what it shows of a cell that has an answer.
type listColumn struct {
	doc.Column
	of func(*grid.Cell) doc.Cell
}

// list lays out a panel that has no axis across: a row to a cell, with its outcomes and means.
func (c Chances) list(pn *Panel) *doc.Table {
	cells := make([]*grid.Cell, len(pn.Rows))
	for i, row := range pn.Rows {
		cells[i] = &c.Cells[pn.Listed(row)]
	}
	t := c.RowNames(pn)
	for _, sum := range []struct {
		key, title string
		of         func(*grid.Cell) plan.Number
		cell       func(int) doc.Cell
	}{
		{"bonus", "Bonus", func(c *grid.Cell) plan.Number { return c.Bonus }, layout.SignedCell},
		{"dc", "DC", func(c *grid.Cell) plan.Number { return c.DC }, layout.IntCell},
	} {
		varies := slices.ContainsFunc(cells, func(cell *grid.Cell) bool { return sum.of(cell) != sum.of(cells[0]) })
		if !varies || c.namesRowsBy(pn, sum.key) {
			continue
		}
		t.Columns = append(t.Columns, layout.FiguresColumn(sum.title))
		for i, cell := range cells {
			t.Rows[i] = append(t.Rows[i], doc.Cell{})
			if sum.of(cell).Known {
				t.Rows[i][len(t.Columns)-1] = sum.cell(sum.of(cell).N)
			}
		}
	}

	t.Columns = append(t.Columns, layout.FiguresColumn("Success"), layout.BarsColumn())
	rest := append(outcomeColumns(cells, c.Places), meanColumns(cells)...)
	for _, column := range rest {
		t.Columns = append(t.Columns, column.Column)
	}
	for i, cell := range cells {
		success := c.Cell(pn.Listed(pn.Rows[i]))
		success.Shade = 0
		if cell.Answer == nil {
			t.Rows[i] = append(append(t.Rows[i], success), make([]doc.Cell, 1+len(rest))...)
			continue
		}
		success.Text += "%"
		t.Rows[i] = append(t.Rows[i], success, doc.Cell{Value: success.Value})
		for _, column := range rest {
			t.Rows[i] = append(t.Rows[i], column.of(cell))
		}
	}
	t.Notes = layout.Legend(t)
	return layout.DropEmptyColumns(t)
}

// outcomeColumns leaves out what the chance of success already tells.
func outcomeColumns(cells []*grid.Cell, places int) (columns []listColumn) {
	var ids ordered.Set[string]
	for _, cell := range cells {
		if len(cell.Outcomes) <= 2 {
			continue
		}
		wins := 0
		for _, outcome := range cell.Outcomes {
			if outcome.Wins {
				wins++
			}
		}
		for _, outcome := range cell.Outcomes {
			if !outcome.Wins || wins > 1 {
				ids.Add(outcome.ID)
			}
		}
	}
	if len(ids.List) > mostListed {
		return nil
	}
	for _, id := range ids.List {
		title := outcomeName(id)
		if id == "success" { // the column of any success has that title
			title = "Plain success"
		}
		columns = append(columns, listColumn{layout.FiguresColumn(title), func(cell *grid.Cell) doc.Cell {
			i := slices.IndexFunc(cell.Outcomes, func(o describe.Outcome) bool { return o.ID == id })
			if i < 0 {
				return doc.Cell{}
			}
			if !layout.IsWholePercent(cell.Answer.Endings[i]) {
				return layout.PercentCell(cell.Answer.Endings[i], 1)
			}
			return layout.PercentCell(cell.Answer.Endings[i], places)
		}})
	}
	return columns
}

func meanColumns(cells []*grid.Cell) (columns []listColumn) {
	var tallies ordered.Set[string]
	for _, cell := range cells {
		for _, name := range cell.Tallies {
			tallies.Add(name)
		}
	}
	if len(tallies.List) > mostListed {
		tallies.List = slices.DeleteFunc(tallies.List, func(name string) bool { return name != ruleset.RollsTally })
	}
	for _, name := range tallies.List {
		columns = append(columns, listColumn{layout.FiguresColumn("Mean " + words.Spoken(name)), func(cell *grid.Cell) doc.Cell {
			if i := slices.Index(cell.Tallies, name); i >= 0 {
				return layout.MeanCell(cell.Answer.Tallies[i].Mean)
			}
			return doc.Cell{}
		}})
	}
	return columns
}
