package balanceview

import (
	"cmp"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/balance"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

func (v view) tables(d *doc.Document) {
	p := gridview.NewPivot(v.Grid)
	p.OnDemand = v.asText
	// As rulebooks print it: a row to a level, and a column to a target.
	if p.Across != gridview.None && v.Axes[p.Down].Key == "target" {
		p.Down, p.Across = p.Across, p.Down
	}
	var sheet plots.Sheet
	panels := p.Panels()
	d.Blocks = append(d.Blocks, p.Nest(panels, func(run []*gridview.Panel) (blocks []doc.Block) {
		for _, pn := range run {
			p, pn := v.mergeEqualLevels(p, pn)
			var tables []*doc.Table
			if p.Across == gridview.None {
				tables = append(tables, v.list(p, pn))
			} else {
				tables = v.heatTables(p, pn)
			}
			for _, t := range tables {
				blocks = append(blocks, t)
			}
			if v.asText {
				continue
			}
			sheet.Plots = append(sheet.Plots, drawnTable(tables[0], p.PlaceName(pn.At, slices.Concat(p.Sections, p.Splits)...)))
			if len(panels) > gridview.MostCurvePanels {
				continue
			}
			figure := v.figure(p, pn)
			if figure == nil {
				continue
			}
			blocks = append(blocks, figure)
			if curves, ok := figure.Plot.(plots.Curves); ok && len(panels) == 1 {
				sheet.Plots = append(sheet.Plots, curves)
				sheet.Columns = 1
				if len(pn.Rows) > len(pn.Columns) {
					sheet.Columns = 2
				}
			}
		}
		return blocks
	})...)
	d.Picture = sheet
}

// mergeEqualLevels gives a panel one row or column for all its levels, where they come out the same.
func (v view) mergeEqualLevels(p gridview.Pivot, pn *gridview.Panel) (gridview.Pivot, *gridview.Panel) {
	axis := slices.IndexFunc(v.Axes, func(a grid.Axis) bool { return a.Key == "level" })
	side := slices.Index([]int{p.Down, p.Across}, axis) // of a place in the panel
	if axis < 0 || side < 0 {
		return p, pn
	}
	for _, i := range pn.Cells {
		var place [2]int
		place[0], place[1] = p.PlaceOf(i)
		place[side] = 0
		first, _ := pn.Cell(place[0], place[1])
		isTwin := v.Cells[i].Answer == v.Cells[first].Answer
		if a, b := v.solution(i), v.solution(first); a.Text != b.Text || a.Mark != b.Mark || !isTwin && v.reached(i).Text != v.reached(first).Text {
			return p, pn
		}
	}
	pn = new(*pn)
	if axis == p.Down {
		pn.Rows = []int{0}
	} else {
		pn.Columns = []int{0}
	}
	p.Grid = new(*p.Grid)
	p.Axes = slices.Clone(p.Axes)
	p.Axes[axis].Points = []grid.Point{{Label: "all"}}
	return p, pn
}

// drawnTable is a table as a picture, with its chances shaded too.
func drawnTable(t *doc.Table, title string) doc.Plot {
	drawn := new(*t)
	drawn.Title, drawn.Rows = title, slices.Clone(t.Rows)
	for r, row := range drawn.Rows {
		if !slices.ContainsFunc(row, func(c doc.Cell) bool { return c.Unit == doc.Chance }) {
			continue
		}
		row = slices.Clone(row)
		drawn.Rows[r] = row
		for i := range row {
			if row[i].Unit == doc.Chance {
				row[i].Shade = doc.Rising(row[i].Value)
			}
		}
	}
	return plots.HeatMap{Table: drawn}
}

// heatTables lays out a panel that has an axis across: its solutions and, unless they are just the targets, the chances reached.
func (v view) heatTables(p gridview.Pivot, pn *gridview.Panel) []*doc.Table {
	low := math.MaxInt
	high := math.MinInt
	for _, i := range pn.Cells {
		if s := &v.Solutions[i]; s.Value.Known {
			low, high = min(low, s.Value.N), max(high, s.Value.N)
		}
	}
	solutions := p.Table(pn, func(i int) doc.Cell {
		entry := v.solution(i)
		if entry.Unit == doc.Number {
			entry.Shade = doc.Rising((entry.Value - float64(low)) / float64(max(1, high-low)))
		}
		return entry
	})
	solutions.Notes = v.legend(solutions, pn)
	if low > high {
		return []*doc.Table{solutions}
	}
	if v.meetsTargetsExactly(pn) {
		solutions.Notes = append(solutions.Notes, "Each chance reached equals its target.")
		return []*doc.Table{solutions}
	}
	reached := p.Table(pn, func(i int) doc.Cell {
		answer := v.Cells[i].Answer
		switch {
		case answer == nil:
			return layout.MissingCell("")
		case len(pn.Columns) > gridview.FinestColumns:
			return layout.ChanceCell(answer.Success, 0)
		}
		return layout.ChanceCell(answer.Success, v.places)
	})
	reached.Title = words.Join(": ", reached.Title, "Chance reached, in percent")
	if p.OnDemand { // the rows then hold only their names
		reached.Rows = solutions.Rows
	}
	return []*doc.Table{solutions, reached}
}

// meetsTargetsExactly reports whether each chance that is reached in a panel reads the same as its target.
func (v view) meetsTargetsExactly(pn *gridview.Panel) bool {
	type outcome struct {
		reached *odds.Answer
		target  *odds.Estimate
	}
	seen := map[outcome]bool{}
	return v.Match == "" && !slices.ContainsFunc(pn.Cells, func(i int) bool {
		o := outcome{v.Cells[i].Answer, v.Solutions[i].Target}
		if !v.Solutions[i].Value.Known || seen[o] {
			return false
		}
		seen[o] = true
		return v.reached(i).Text != v.targetCell(o.target).Text
	})
}

// list lays out a panel that has no axis across: a row to a cell, with whom it is for and what it was.
func (v view) list(p gridview.Pivot, pn *gridview.Panel) *doc.Table {
	indexes := make([]int, len(pn.Rows))
	for i, row := range pn.Rows {
		indexes[i] = pn.Listed(row)
	}
	t := p.RowNames(pn)
	title := v.unknownTitle(v.solved)
	down := v.Axes[p.Down].Key
	solutions := v.Solutions
	changes := slices.ContainsFunc(indexes, func(i int) bool { return solutions[i].Was.Known })
	if v.solved.Opposes() && down == "task" && t.Stub > 1 { // its DC gets a column beside its chance
		t.Stub = 1
		t = t.Slice(1, 1)
	}
	var columns []func(i int) doc.Cell // after the stub
	add := func(column doc.Column, wanted bool, of func(i int) doc.Cell) {
		if wanted && slices.ContainsFunc(indexes, func(i int) bool { return of(i).Text != "" }) {
			t.Columns, columns = append(t.Columns, column), append(columns, of)
		}
	}
	// A fact has a column where it differs anywhere in the study, other than along an axis.
	fact := func(key string, column doc.Column, of func(i int) doc.Cell) {
		varies, first := false, of(0).Text
		for i := 1; i < len(v.Cells) && !varies; i++ {
			varies = of(i).Text != first
		}
		add(column, varies && key != string(v.solved) && !slices.ContainsFunc(v.Axes, func(a grid.Axis) bool { return a.Key == key }), of)
	}
	fact("level", layout.FiguresColumn("Level"), func(i int) doc.Cell { return unknownCell(balance.ForLevel, v.Cells[i].Level) })
	fact("build", layout.WordsColumn("Build"), func(i int) doc.Cell { return doc.Cell{Text: words.Spoken(v.Cells[i].Build)} })
	fact("bonus", layout.FiguresColumn("Bonus"), func(i int) doc.Cell { return unknownCell(balance.ForBonus, v.Cells[i].Bonus) })
	add(layout.FiguresColumn("Old "+v.solved.Noun()), changes && down != string(v.solved), func(i int) doc.Cell {
		return unknownCell(solutions[i].For, solutions[i].Was)
	})
	add(layout.FiguresColumn("gives"), changes, func(i int) doc.Cell {
		if solutions[i].WasChance == nil {
			return doc.Cell{}
		}
		return layout.PercentCell(solutions[i].WasChance.Success, v.places)
	})
	fact("target", layout.FiguresColumn("Target"), func(i int) doc.Cell { return v.targetCell(solutions[i].Target) })
	if changes {
		title = "New " + v.solved.Noun()
	}
	add(layout.FiguresColumn(title), true, func(i int) doc.Cell {
		entry := v.solution(i)
		if s := solutions[i]; changes && s.Value.Known && s.Value != s.Was {
			entry.Tone = doc.Strong
		}
		return entry
	})
	add(layout.FiguresColumn("gives"), true, v.reached)
	add(layout.FiguresColumn("With modifiers"), true, func(i int) doc.Cell { return unknownCell(solutions[i].For, solutions[i].Total) })
	if p.OnDemand {
		t.Rest = func(row, column int) doc.Cell { return columns[column](indexes[row]) }
	} else {
		for row, i := range indexes {
			t.Rows[row] = slices.Grow(t.Rows[row], len(columns))
			for _, of := range columns {
				t.Rows[row] = append(t.Rows[row], of(i))
			}
		}
	}
	t.Notes = v.legend(t, pn)
	return t
}

// figure draws a panel's solutions along a number, or else as bars.
func (v view) figure(p gridview.Pivot, pn *gridview.Panel) *doc.Figure {
	along, points := p.Down, pn.Rows
	others, lines := p.Across, pn.Columns
	turned := p.Across != gridview.None && v.Axes[p.Across].Numeric && v.Axes[p.Across].Key != "target"
	if turned {
		along, others = others, along
		points, lines = lines, points
	}
	if len(points) == 1 && v.Axes[along].Key == "level" {
		return nil
	}
	if !v.Axes[along].Numeric {
		return v.bars(p, pn)
	}
	if len(lines) > gridview.MostLines {
		return nil
	}
	curves := plots.Curves{X: v.Axes[along].Title, Y: v.unknownTitle(v.solved), Scale: plots.Numbers}
	solved := false
	for _, other := range lines {
		var line plots.Line
		if others != gridview.None {
			line.Name = gridview.PointName(v.Axes[others], other)
		}
		for _, point := range points {
			place, y := [2]int{point, other}, math.NaN()
			if turned {
				place = [2]int{other, point}
			}
			if i, ok := pn.Cell(place[0], place[1]); ok && v.Solutions[i].Value.Known {
				y = float64(v.Solutions[i].Value.N)
				solved = true
			}
			line.Points = append(line.Points, plots.Point{X: v.Axes[along].Points[point].Number, Y: y})
		}
		slices.SortStableFunc(line.Points, func(a, b plots.Point) int { return cmp.Compare(a.X, b.X) })
		curves.Lines = append(curves.Lines, line)
	}
	if !solved {
		return nil
	}
	return &doc.Figure{Plot: curves, Alt: curves.Y + " by " + curves.X}
}

func (v view) bars(p gridview.Pivot, pn *gridview.Panel) *doc.Figure {
	if p.Across != gridview.None {
		return nil
	}
	bars := plots.Bars{Title: v.unknownTitle(v.solved) + ", and the chance that it gives"}
	longest := 1.0
	for _, row := range pn.Rows {
		i := pn.Listed(row)
		bar := plots.Bar{Label: gridview.PointName(v.Axes[p.Down], row), Text: v.solution(i).Text}
		if s := v.Solutions[i]; s.Value.Known {
			bar.Text += " (" + v.reached(i).Text + ")"
			bar.Share = float64(max(0, s.Value.N))
		}
		bars.Bars = append(bars.Bars, bar)
		longest = max(longest, bar.Share)
	}
	const roomForText = 1.15
	for i := range bars.Bars {
		bars.Bars[i].Share /= longest * roomForText
	}
	return &doc.Figure{Plot: bars, Alt: bars.Title}
}
