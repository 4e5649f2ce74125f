package compareview

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

// oneCheck lists the systems, each with its sum.
func (v view) oneCheck() *doc.Table {
	lineup := v.Lineups[0]
	t := &doc.Table{Title: v.placeName(lineup, v.otherAxes), Stub: 1, Columns: []doc.Column{
		layout.WordsColumn("System"), layout.FiguresColumn("Bonus"), layout.FiguresColumn("DC"), layout.FiguresColumn("Success"), layout.BarsColumn(),
		layout.FiguresColumn("Gap"), layout.FiguresColumn("As bonus"), layout.WordsColumn("Causes"),
	}}
	for system, index := range v.CellsOf(lineup) {
		var bonus doc.Cell
		if n := v.Cells[index].Bonus; n.Known {
			bonus = layout.SignedCell(n.N)
		}
		success, gap := v.chanceCell(index), v.Gaps[index]
		success.Shade = 0
		t.Rows = append(t.Rows, []doc.Cell{
			{Text: v.Systems[system]}, bonus, v.againstCell(index), success, {Value: success.Value}, gapCell(gap, 1), asBonusCell(gap), {Text: v.causesText(gap)},
		})
		if v.RowOf(index).HasChecks() && v.Cells[index].Answer == nil {
			t.Notes = append(t.Notes, "Barred in "+v.Systems[system]+": "+success.Hint+".")
		}
	}
	t.Notes = append(t.Notes, layout.Legend(t)...)
	if slices.ContainsFunc(v.Gaps, func(g *compare.Gap) bool { return g.HasBonus }) {
		t.Notes = append(t.Notes, v.asBonusNote())
	}
	return layout.DropEmptyColumns(t)
}

// bars groups the systems, each in its colour.
func (v view) bars() plots.Bars {
	bars := plots.Bars{Title: gridview.SuccessTitle, Series: v.Systems}
	for _, lineup := range v.Lineups {
		for _, index := range v.CellsOf(lineup) {
			entry, gap := v.chanceCell(index), v.Gaps[index]
			bar := plots.Bar{Label: v.placeName(lineup, v.otherAxes), Text: entry.Text, Share: entry.Value}
			if v.Cells[index].Answer == nil {
				bar.Text += " (" + entry.Hint + ")"
			} else if gap.Chance != 0 {
				bar.Text += " (" + gapCell(gap, 1).Text + ")"
			}
			bars.Bars = append(bars.Bars, bar)
		}
	}
	return bars
}
