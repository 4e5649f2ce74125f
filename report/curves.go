package report

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
)

const (
	mostLines       = 8 // more rows than this are sampled
	sampledLines    = 6
	mostCurvePanels = 6
	successTitle    = "Chance of success"
)

// figure draws a run of panels as curves, where they lie along a number.
func (c chances) figure(run []*panel) *doc.Figure {
	along := c.across
	if along == none {
		along = c.down
	}
	if along == none || !c.Axes[along].Numeric || len(run) > mostCurvePanels {
		return nil
	}
	var rows []int
	y := successTitle
	if c.across != none {
		var sampled bool
		if rows, sampled = c.tellingRows(run); len(rows) == 0 {
			return nil
		} else if sampled {
			y += ", for a sample of the rows"
		}
	}
	var panels plots.Panels
	for _, pn := range run {
		curves := plots.Curves{Title: c.place(pn.at, c.splits...), X: c.Axes[along].Title, Y: y}
		if c.across == none {
			curves.Lines = []plots.Line{c.line(pn, along, pn.rows, func(point int) [2]int { return [2]int{point} })}
		}
		for _, row := range rows {
			line := c.line(pn, along, pn.columns, func(point int) [2]int { return [2]int{row, point} })
			if line.Name = pointName(c.Axes[c.down], row); c.Axes[c.down].Points[row].Detail != "" {
				line.Name += " (" + c.Axes[c.down].Points[row].Detail + ")"
			}
			curves.Lines = append(curves.Lines, line)
		}
		panels = append(panels, curves)
	}
	return &doc.Figure{Plot: panels, Alt: joined(": ", c.place(run[0].at, c.sections...), successTitle+" by "+strings.ToLower(c.Axes[along].Title))}
}

func (c chances) line(pn *panel, along int, points []int, place func(point int) [2]int) (line plots.Line) {
	for _, point := range points {
		pt := plots.Point{X: c.Axes[along].Points[point].Number, Y: math.NaN()}
		if i, ok := pn.cells[place(point)]; ok && c.Cells[i].Answer != nil {
			pt.Y = c.Cells[i].Answer.Success.Value
		}
		line.Points = append(line.Points, pt)
	}
	slices.SortStableFunc(line.Points, func(a, b plots.Point) int { return cmp.Compare(a.X, b.X) })
	return line
}

// tellingRows returns the rows that have an answer or, of many, a few that run from the easiest to the hardest.
func (c chances) tellingRows(run []*panel) (rows []int, sampled bool) {
	ease := map[int]float64{}
	for _, pn := range run {
		for _, row := range pn.rows {
			for _, column := range pn.columns {
				if i, ok := pn.cells[[2]int{row, column}]; ok && c.Cells[i].Answer != nil {
					if _, known := ease[row]; !known {
						rows = append(rows, row)
					}
					ease[row] += c.Cells[i].Answer.Success.Value
				}
			}
		}
	}
	if slices.Sort(rows); len(rows) <= mostLines {
		return rows, false
	}
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(ease[b], ease[a]) })
	rows = slices.CompactFunc(rows, func(a, b int) bool { return ease[a] == ease[b] })
	if len(rows) <= sampledLines {
		return rows, true
	}
	sample := make([]int, sampledLines)
	for i := range sample {
		sample[i] = rows[(2*i+1)*len(rows)/(2*sampledLines)]
	}
	return sample, true
}

// listPlot draws a panel that has no axis across: as a curve along a number, and otherwise as bars.
func (c chances) listPlot(pn *panel, title string) doc.Plot {
	if c.down != none && c.Axes[c.down].Numeric {
		line := c.line(pn, c.down, pn.rows, func(point int) [2]int { return [2]int{point} })
		return plots.Curves{Title: title, X: c.Axes[c.down].Title, Y: successTitle, Lines: []plots.Line{line}}
	}
	bars := plots.Bars{Title: cmp.Or(title, successTitle)}
	for _, row := range pn.rows {
		cell := &c.Cells[pn.cells[[2]int{row}]]
		bar := plots.Bar{Text: doc.Dash}
		if c.down != none {
			bar.Label = joined(", ", c.place(cell.At, c.down), c.Axes[c.down].Points[row].Detail)
		}
		if cell.Answer != nil {
			bar.Text, bar.Share = percent(cell.Answer.Success, c.places)+"%", cell.Answer.Success.Value
		}
		bars.Bars = append(bars.Bars, bar)
	}
	return bars
}
