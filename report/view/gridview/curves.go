package gridview

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
)

// What one figure shows.
const (
	MostLines       = 8 // more rows than this are sampled
	sampledLines    = 6
	MostCurvePanels = 6
	SuccessTitle    = "Chance of success"
)

// Figure draws a run of panels as curves, where they lie along a number and change along it.
func (c Chances) Figure(run []*Panel) *doc.Figure {
	along := c.Across
	if along == None {
		along = c.Down
	}
	if along == None || !c.Axes[along].Numeric || len(run) > MostCurvePanels {
		return nil
	}
	var rows []likeRows
	y := SuccessTitle
	if c.Across != None {
		var sampled bool
		rows, sampled = c.rowsToDraw(run)
		if len(rows) == 0 {
			return nil
		}
		if sampled {
			y += " (some of the rows)"
		}
	}
	var panels plots.Panels
	moves := false
	for _, pn := range run {
		curves := plots.Curves{Title: c.PlaceName(pn.At, c.Splits...), X: c.Axes[along].Title, Y: y}
		if c.Across == None {
			curves.Lines = []plots.Line{c.Line(pn, along, pn.Rows, func(point int) [2]int { return [2]int{point} })}
		}
		for _, k := range rows {
			line := c.Line(pn, along, pn.Columns, func(point int) [2]int { return [2]int{k.rows[0], point} })
			line.Name = c.lineName(pn, k)
			curves.Lines = append(curves.Lines, line)
		}
		if c.answered(pn) {
			panels = append(panels, curves)
			moves = moves || slices.ContainsFunc(curves.Lines, changes)
		}
	}
	if panels == nil || !moves && len(c.Sections) == 0 { // in a list of skills, each keeps its plot
		return nil
	}
	if len(rows) == 1 && len(panels) > 1 {
		panels = plots.Panels{overlaid(panels)}
	}
	return &doc.Figure{Plot: panels, Alt: words.Join(": ", c.PlaceName(run[0].At, c.Sections...), SuccessTitle+" by "+AxisNoun(c.Axes[along]))}
}

// overlaid makes one plot of panels that each hold the same line, and names the lines after the panels.
func overlaid(panels plots.Panels) plots.Curves {
	one := plots.Curves{Title: panels[0].Lines[0].Name, X: panels[0].X, Y: panels[0].Y}
	for _, curves := range panels {
		one.Lines = append(one.Lines, plots.Line{Name: curves.Title, Points: curves.Lines[0].Points})
	}
	return one
}

// changes reports whether a line is anything but level.
func changes(line plots.Line) bool {
	first := slices.IndexFunc(line.Points, func(p plots.Point) bool { return !math.IsNaN(p.Y) })
	return slices.ContainsFunc(line.Points, func(p plots.Point) bool { return !math.IsNaN(p.Y) && p.Y != line.Points[first].Y })
}

// Line draws the chances at some points of an axis. place says where each point stands in the panel.
func (c Chances) Line(pn *Panel, along int, points []int, place func(point int) [2]int) (line plots.Line) {
	line.Points = make([]plots.Point, 0, len(points))
	for _, point := range points {
		line.Points = append(line.Points, plots.Point{X: c.Axes[along].Points[point].Number, Y: c.chanceAt(pn, place(point))})
	}
	slices.SortStableFunc(line.Points, func(a, b plots.Point) int { return cmp.Compare(a.X, b.X) })
	return line
}

// likeRows are rows whose chances are all the same, which one line stands for.
type likeRows struct {
	rows  []int
	total float64 // the sum of the chances
}

// rowsToDraw returns the rows that have an answer or, of many, a few that run from the easiest to the hardest.
func (c Chances) rowsToDraw(run []*Panel) (lines []likeRows, sampled bool) {
	var rows []int
	for _, pn := range run {
		rows = append(rows, pn.Rows...)
	}
	slices.Sort(rows)
	var shapes ordered.Set[string]
	var shape []byte
	for _, row := range slices.Compact(rows) {
		shape = shape[:0]
		total, answered := 0.0, false
		for _, pn := range run {
			for _, column := range pn.Columns {
				chance := c.chanceAt(pn, [2]int{row, column})
				shape = binary.BigEndian.AppendUint32(shape, math.Float32bits(float32(chance)))
				if !math.IsNaN(chance) {
					total, answered = total+chance, true
				}
			}
		}
		if !answered {
			continue
		}
		i := shapes.Add(string(shape))
		if i == len(lines) {
			lines = append(lines, likeRows{total: total})
		}
		lines[i].rows = append(lines[i].rows, row)
	}
	if len(lines) <= MostLines {
		return lines, false
	}
	slices.SortStableFunc(lines, func(a, b likeRows) int { return cmp.Compare(b.total, a.total) })
	sample := make([]likeRows, sampledLines)
	for i := range sample {
		sample[i] = lines[(2*i+1)*len(lines)/(2*sampledLines)]
	}
	slices.SortFunc(sample, func(a, b likeRows) int { return a.rows[0] - b.rows[0] })
	return sample, true
}

func (c Chances) answered(pn *Panel) bool {
	for _, i := range pn.Cells {
		if c.Cells[i].Answer != nil {
			return true
		}
	}
	return false
}

// chanceAt is NaN where the panel has no answer.
func (c Chances) chanceAt(pn *Panel, place [2]int) float64 {
	if i, ok := pn.Cell(place[0], place[1]); ok && c.Cells[i].Answer != nil {
		return c.Cells[i].Answer.Success.Value
	}
	return math.NaN()
}

func (c Chances) lineName(pn *Panel, k likeRows) string {
	axis := c.Axes[c.Down]
	name := PointName(axis, k.rows[0])
	if detail := c.detail(pn, k.rows[0]); detail != "" {
		name += " (" + detail + ")"
	}
	switch {
	case len(k.rows) == 2 && axis.Key != "task":
		return name + " and " + PointName(axis, k.rows[1])
	case len(k.rows) > 1:
		return fmt.Sprintf("%s, and %d more", name, len(k.rows)-1)
	}
	return name
}

// listPlot draws a panel that has no axis across: as a curve along a number, and otherwise as bars.
func (c Chances) listPlot(pn *Panel, title string) doc.Plot {
	if c.Down != None && c.Axes[c.Down].Numeric {
		line := c.Line(pn, c.Down, pn.Rows, func(point int) [2]int { return [2]int{point} })
		return plots.Curves{Title: title, X: c.Axes[c.Down].Title, Y: SuccessTitle, Lines: []plots.Line{line}}
	}
	bars := plots.Bars{Title: cmp.Or(title, SuccessTitle)}
	for _, row := range pn.Rows {
		cell := &c.Cells[pn.Listed(row)]
		bar := plots.Bar{Text: doc.Dash}
		if c.Down != None {
			bar.Label = words.Join(", ", c.PlaceName(c.At.Points(pn.Listed(row)), c.Down), c.detail(pn, row))
		}
		if cell.Answer != nil {
			bar.Text = layout.Percent(cell.Answer.Success, c.Places) + "%"
			bar.Share = cell.Answer.Success.Value
		}
		bars.Bars = append(bars.Bars, bar)
	}
	return bars
}
