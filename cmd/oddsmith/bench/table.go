package main

import (
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/gonum/stat"
)

// row is the figures of a workload. Its rates are in million trials a second, on one core.
type row struct {
	name           string
	c              loop // zero where there is no baseline
	vector, purego float64
	limit          float64 // the rate of only drawing the dice
	twoCores       float64 // how many times as fast as one
	chance         float64
}

// agrees allows for the noise of a baseline that ran a few million trials.
func (r row) agrees() bool { return math.Abs(r.chance-r.c.chance) < 0.001 }

var columns = []struct {
	title, format string
	of            func(row) float64
}{
	{"Plain C", "%.0f", func(r row) float64 { return r.c.plain }},
	{"Tuned C", "%.0f", func(r row) float64 { return r.c.tuned }},
	{"`purego`", "%.0f", func(r row) float64 { return r.purego }},
	{"÷ plain C", "%.2f", func(r row) float64 { return r.purego / r.c.plain }},
	{"Vector", "%.0f", func(r row) float64 { return r.vector }},
	{"÷ tuned C", "%.2f", func(r row) float64 { return r.vector / r.c.tuned }},
	{"Of the generator's limit", "%.0f%%", func(r row) float64 { return 100 * r.vector / r.limit }},
	{"Two cores ÷ one", "%.2f", func(r row) float64 { return r.twoCores }},
}

// table lays rows out in Markdown, with a dash for each figure that a missing baseline would give.
func table(rows []row) string {
	lines := []string{"| Workload |", "|---|"}
	for _, r := range rows {
		lines = append(lines, "| "+r.name+" |")
	}
	lines = append(lines, "| **geometric mean** |")
	for _, column := range columns {
		lines[0] += " " + column.title + " |"
		lines[1] += "--:|"
		var figures []float64
		for _, r := range rows {
			figures = append(figures, column.of(r))
		}
		for i, figure := range append(figures, stat.GeometricMean(figures, nil)) {
			text := "–"
			if figure > 0 && !math.IsInf(figure, 0) {
				text = fmt.Sprintf(column.format, figure)
			}
			lines[2+i] += " " + text + " |"
		}
	}
	return "Million trials a second, on one core.\n\n" + strings.Join(lines, "\n") + "\n"
}

func gridLine(one, two timing) string {
	return fmt.Sprintf("A grid of %d small procedures takes %.2f s on one core and %.2f s on two: %.2f times as fast.\n",
		gridCells, one.wall.Seconds(), two.wall.Seconds(), one.wall.Seconds()/two.wall.Seconds())
}
