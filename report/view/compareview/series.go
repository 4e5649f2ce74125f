package compareview

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

// A series is the lineups that differ only in their place along a number, such as the level.
type series = []compare.Lineup

// seriesTable starts a table with a row for each system of each series, and returns which of their points it shows.
func (v view) seriesTable(title string, extra ...doc.Column) (t *doc.Table, shown []int) {
	axis := v.Axes[v.along]
	t = v.newTable(title, v.axesBut(v.along))
	t.Columns = append(append(t.Columns, layout.WordsColumn("System")), extra...)
	t.Stub, t.Across = len(t.Columns), axis.Title
	thinned := v.AllLevels && axis.Key == "level" && !v.opts.InFull && v.Expect == nil
	for i, point := range axis.Points {
		if !thinned || i == 0 || i%2 == 1 {
			shown = append(shown, i)
			t.Columns = append(t.Columns, doc.Column{Title: point.Label, Detail: point.Detail, Kind: doc.Figures})
		}
	}
	return t, shown
}

// seriesRowName names a row of a seriesTable. Only the first of a series repeats its place, where room is short.
func (v view) seriesRowName(s series, system int, first bool) []doc.Cell {
	name := v.rowName(s[0], v.axesBut(v.along))
	if !first && !v.opts.InFull {
		clear(name)
	}
	return append(name, doc.Cell{Text: v.Systems[system]})
}

// places is 0 for a table too wide for tenths.
func (v view) places(columns int) int {
	if columns > mostSeries {
		return 0
	}
	return v.chances.Places
}

func (v view) seriesChances(all []series) *doc.Table {
	t, shown := v.seriesTable(layout.InPercent, layout.FiguresColumn("DC"))
	c := v.chances
	c.Places = v.places(len(shown))
	c.NoHints = len(c.Cells) > layout.LargeGrid
	for _, s := range all {
		for system := range v.Systems {
			row := append(v.seriesRowName(s, system, system == 0), doc.Cell{})
			if dc := v.cell(s[0], system).DC; dc.Known && !slices.ContainsFunc(s, func(lineup compare.Lineup) bool { return v.cell(lineup, system).DC != dc }) {
				row[len(row)-1] = layout.IntCell(dc.N)
				row[len(row)-1].Tone = doc.Quiet
			}
			for _, point := range shown {
				row = append(row, c.Cell(v.CellOf(s[point], system)))
			}
			t.Rows = append(t.Rows, row)
		}
	}
	t.Notes = layout.Legend(t)
	dc := t.Stub - 1
	namedByDC := slices.ContainsFunc(v.axesBut(v.along), func(axis int) bool { return v.Axes[axis].Key == "dc" })
	if namedByDC || !slices.ContainsFunc(t.Rows, func(row []doc.Cell) bool { return row[dc].Text != "" }) {
		t.Columns = slices.Delete(t.Columns, dc, dc+1)
		t.Stub = dc
		for i := range t.Rows {
			t.Rows[i] = slices.Delete(t.Rows[i], dc, dc+1)
		}
	}
	return t
}

func (v view) seriesGaps(all []series) *doc.Table {
	t, shown := v.seriesTable(v.gapTitle(), layout.WordsColumn("Causes"), layout.FiguresColumn("As bonus"))
	for _, s := range all {
		for system := 1; system < len(v.Systems); system++ {
			if !slices.ContainsFunc(s, func(lineup compare.Lineup) bool { return v.Gaps[v.CellOf(lineup, system)].Known }) && len(v.Systems) == 2 && len(t.Rows) > 0 {
				continue
			}
			row := append(v.seriesRowName(s, system, system == 1), v.seriesCauses(s, system), v.asBonusRange(s, system))
			for _, point := range shown {
				gap := v.Gaps[v.CellOf(s[point], system)]
				cell := gapCell(gap, v.places(len(shown)))
				if !gap.Known {
					cell = layout.MissingCell("")
				} else if len(v.Cells) <= layout.LargeGrid {
					cell.Hint = words.Join(" · ", v.causesText(gap), prefixed("as a bonus, ", asBonusCell(gap).Text))
				}
				cell.Check = gridview.Link{Grid: v.Grid, Index: v.CellOf(s[point], system)}
				row = append(row, cell)
			}
			t.Rows = append(t.Rows, row)
		}
	}
	t.Notes = []string{v.asBonusNote()}
	return t
}

// seriesCauses names the causes of a system's gaps, the weightiest first.
func (v view) seriesCauses(s series, system int) doc.Cell {
	var names ordered.Set[string]
	var weights compare.Shares
	for _, lineup := range s {
		gap := v.Gaps[v.CellOf(lineup, system)]
		if gap.Change != "" {
			names.Add(v.causesText(gap))
			continue
		}
		for _, share := range gap.Causes {
			weights = weights.Plus(compare.Shares{share}, math.Copysign(1, share.Chance))
		}
	}
	for _, share := range weights.Ranked() {
		names.Add(causeNames[share.Cause].brief)
	}
	return doc.Cell{Text: strings.Join(names.List, ", ")}
}

// asBonusRange is the least and the most that a system's gaps are worth as a bonus.
func (v view) asBonusRange(s series, system int) doc.Cell {
	var bonuses []doc.Cell
	for _, lineup := range s {
		if gap := v.Gaps[v.CellOf(lineup, system)]; gap.HasBonus {
			bonuses = append(bonuses, asBonusCell(gap))
		}
	}
	if bonuses == nil {
		return doc.Cell{}
	}
	byValue := func(a, b doc.Cell) int { return cmp.Compare(a.Value, b.Value) }
	least := slices.MinFunc(bonuses, byValue)
	most := slices.MaxFunc(bonuses, byValue)
	if least.Text == most.Text {
		return least
	}
	return doc.Cell{Text: least.Text + " to " + most.Text}
}

// curves lays the systems over each other, in a panel for each series.
func (v view) curves(all []series) *doc.Figure {
	axis := v.Axes[v.along]
	var panels plots.Panels
	for _, s := range all {
		curves := plots.Curves{Title: v.placeName(s[0], v.axesBut(v.along)), X: axis.Title, Y: gridview.SuccessTitle}
		for system, name := range v.Systems {
			cells := make([]int, len(s))
			for point, lineup := range s {
				cells[point] = v.CellOf(lineup, system)
			}
			pn := gridview.NewPanel(cells, func(point int) (row, column int) { return point, 0 })
			line := v.chances.Line(pn, v.along, pn.Rows, func(point int) [2]int { return [2]int{point} })
			line.Name = name
			curves.Lines = append(curves.Lines, line)
		}
		panels = append(panels, curves)
	}
	return &doc.Figure{Plot: panels, Alt: gridview.SuccessTitle + " by " + gridview.AxisNoun(axis) + ", in each system"}
}
