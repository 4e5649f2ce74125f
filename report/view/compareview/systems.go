package compareview

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

// spread is over how many columns a table tells a system's DC, chance, gap and causes.
type spread uint8

const (
	inFourColumns spread = iota
	inTwoColumns
	inOneColumn
)

// fitted makes a table with the systems spread as far as there is room.
func (v view) fitted(table func(spread) *doc.Table) *doc.Table {
	if v.opts.InFull {
		return table(inFourColumns)
	}
	if t := table(inTwoColumns); v.opts.FitsScreen == nil || v.opts.FitsScreen(t) {
		return t
	}
	return table(inOneColumn)
}

// systemColumns are those of each system, under its name. The first system has no gap.
func (v view) systemColumns(s spread) (columns []doc.Column) {
	for system, name := range v.Systems {
		own := []doc.Column{layout.FiguresColumn("Chance"), layout.WordsColumn("Gap: causes")}
		switch s {
		case inOneColumn:
			own = []doc.Column{layout.WordsColumn("Chance (gap)")}
			if system == 0 {
				own[0].Title = "Chance"
			}
		case inFourColumns:
			own = []doc.Column{layout.FiguresColumn("DC"), own[0], layout.FiguresColumn("Gap"), layout.WordsColumn("Causes")}
		}
		if system == 0 {
			own = own[:max(1, len(own)/2)]
		}
		for _, column := range own {
			column.Detail = name
			columns = append(columns, column)
		}
	}
	return columns
}

// systemCells are a lineup's, under the systemColumns.
func (v view) systemCells(lineup compare.Lineup, s spread) (cells []doc.Cell) {
	for system, index := range v.CellsOf(lineup) {
		against, chance := v.againstCell(index), v.chanceCell(index)
		gap, causes := gapCell(v.Gaps[index], 1), v.causesText(v.Gaps[index])
		chance.Shade = 0
		if v.isOnDCAxis(index) {
			against = doc.Cell{}
		} else if s != inFourColumns && against.Unit == doc.Number {
			against.Text = "DC " + against.Text
		}
		own := []doc.Cell{against, chance, gap, {Text: causes}}
		switch s {
		case inTwoColumns:
			if against.Text != "" {
				chance.Text, chance.Unit = fmt.Sprintf("%s: %5s", against.Text, chance.Text), doc.NoNumber
			}
			if v.Gaps[index].Chance != 0 {
				chance.Shade = gap.Shade
			}
			own = []doc.Cell{chance, {Text: words.Join(": ", gap.Text, causes), Tone: gap.Tone}}
		case inOneColumn:
			text := words.Join(": ", against.Text, chance.Text+chance.Mark)
			if causes != "" {
				text += " (" + words.Join(":\u00a0", gap.Text, causes) + ")" // the figure stays with its cause
			}
			own = []doc.Cell{{Text: text}}
		}
		if system == 0 {
			own = own[:max(1, len(own)/2)]
		}
		cells = append(cells, own...)
	}
	return cells
}

// isOnDCAxis reports whether a cell's DC is just that of its place, and so need not be told again.
func (v view) isOnDCAxis(index int) bool {
	cell := &v.Cells[index]
	return slices.ContainsFunc(v.axesWith("dc"), func(axis int) bool { return int(v.Axes[axis].Points[v.At.Point(index, axis)].Number) == cell.DC.N })
}

// legend explains the marks and dashes of some lineups.
func (v view) legend(lineups []compare.Lineup) []string {
	var all doc.Table
	for _, lineup := range lineups {
		all.Rows = append(all.Rows, v.systemCells(lineup, inFourColumns))
	}
	return layout.Legend(&all)
}

// sideBySide gives each lineup a row.
func (v view) sideBySide() *doc.Table {
	return v.fitted(func(s spread) *doc.Table {
		t := v.newTable("", v.otherAxes)
		t.Columns, t.Notes = append(t.Columns, v.systemColumns(s)...), v.legend(v.Lineups)
		for _, lineup := range v.Lineups {
			t.Rows = append(t.Rows, append(v.rowName(lineup, v.otherAxes), v.systemCells(lineup, s)...))
		}
		return layout.DropEmptyColumns(t)
	})
}
