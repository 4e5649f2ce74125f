// Package diceview shows the distributions of dice expressions, side by side.
package diceview

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/distribution"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

type view struct{ *distribution.Result }

const (
	mostNamed = 8 // expressions in the title

	allTotals  = 40   // so many totals are listed however rare
	rareTail   = 1e-3 // a longer list leaves out each tail that holds less
	mostTotals = 101  // and one that is still longer is gathered into ranges
	mostRanges = 50
)

// Document sums each expression up, and then plots and lists its totals.
func Document(result *distribution.Result, opts layout.Options) *doc.Document {
	v := view{result}
	var by layout.Engines
	for _, d := range v.Distributions {
		by.Add(d.Method, facts.RolledTotals(&d).Trials)
	}
	d := &doc.Document{Title: strings.Join(v.Expressions, ", "), Caveats: layout.Caveats(v.Caveats, by, opts.Door)}
	if len(v.Expressions) > mostNamed {
		d.Title = words.Count(len(v.Expressions), "dice expression")
	}
	rows, note := v.rows()
	measures := diceMeasures(rows)
	d.Picture = plots.Panels{v.curves(rows, measures[0], plots.SmallChances), v.curves(rows, measures[1], plots.AllChances)}
	d.Blocks = append(layout.Warnings(v.Caveats, opts.Door), v.summary(), &doc.Figure{Plot: d.Picture, Alt: "The chance of each total, and of at least each total"})

	places := 2
	if by.Simulated > 0 { // a second place would be noise
		places = 1
	}
	var tables []*doc.Table
	if len(v.Distributions) == 1 {
		t := totalsTable(rows, "")
		for i, m := range measures {
			addTotals(t, rows, m.name, v.Distributions[0], m, places, i == 0)
		}
		tables = append(tables, t)
	} else {
		for _, m := range measures {
			t := totalsTable(rows, m.name)
			for i, distribution := range v.Distributions {
				addTotals(t, rows, v.Expressions[i], distribution, m, places, true)
			}
			tables = append(tables, t)
		}
	}
	for _, t := range tables {
		scaleBars(t)
		if note != "" {
			t.Notes = []string{note}
		}
		d.Blocks = append(d.Blocks, t)
	}
	return d
}

func (v view) summary() *doc.Table {
	t := &doc.Table{Stub: 1, Columns: []doc.Column{layout.WordsColumn(""), layout.FiguresColumn("Mean"), layout.FiguresColumn("Deviation")}}
	for _, p := range facts.Percentiles {
		title := fmt.Sprint(p, "%")
		if p == facts.Median {
			title = "Median"
		}
		t.Columns = append(t.Columns, layout.FiguresColumn(title))
	}
	for i, d := range v.Distributions {
		row := []doc.Cell{{Text: v.Expressions[i], Tone: doc.Strong}, layout.MeanCell(d.Mean), layout.FigureCell(d.Deviation)}
		for _, p := range facts.Percentiles {
			row = append(row, layout.IntCell(facts.Percentile(d, p)))
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// totalRange is the totals of one row, from low to high.
type totalRange struct{ low, high int }

// rows chooses the totals to show, and says what that leaves out.
func (v view) rows() (rows []totalRange, note string) {
	var totals []int
	for _, d := range v.Distributions {
		for _, t := range d.Totals {
			if len(d.Totals) <= allTotals || min(t.AtLeast.Value, t.AtMost.Value) >= rareTail {
				totals = append(totals, t.Total)
			} else {
				note = "The rarest totals are left out here; the CSV and JSON files list them all."
			}
		}
	}
	slices.Sort(totals)
	totals = slices.Compact(totals)
	step := 1
	if len(totals) > mostTotals {
		step = int(plots.Step(float64(totals[len(totals)-1]-totals[0]), mostRanges))
		note = fmt.Sprintf("Totals are gathered by %d, and the rarest left out; the CSV and JSON files list them all.", step)
	}
	if step == 1 && totals[len(totals)-1]-totals[0] < 2*len(totals) { // a few gaps are rows too, and show as such
		totals = study.Range(totals[0], totals[len(totals)-1])
	}
	for _, total := range totals {
		low := total - (total%step+step)%step
		rows = append(rows, totalRange{low, low + step - 1})
	}
	return slices.Compact(rows), note
}

// measure is a chance that each row has, such as that of at least its total. Its function gets all
// the totals, of which all[first:end] lie in the row. It reports false where they do not tell the chance.
type measure struct {
	name string
	of   func(all []odds.Total, first, end int) (odds.Estimate, bool)
}

func diceMeasures(rows []totalRange) [3]measure {
	exactly := "Exactly"
	if rows[0].low < rows[0].high {
		exactly = "In the range"
	}
	return [3]measure{
		{exactly, func(all []odds.Total, first, end int) (odds.Estimate, bool) {
			switch {
			case first == end:
				return odds.Estimate{}, false
			case first+1 == end:
				return all[first].Chance, true
			case all[first].AtLeast.Certain && all[end-1].AtMost.Certain:
				return all[first].AtLeast, true
			}
			return odds.Unproved.Computed(all[end-1].AtMost.Value - all[first].AtMost.Value + all[first].Chance.Value), true
		}},
		{"At least", func(all []odds.Total, first, _ int) (odds.Estimate, bool) {
			return all[min(first, len(all)-1)].AtLeast, first < len(all)
		}},
		{"At most", func(all []odds.Total, _, end int) (odds.Estimate, bool) { return all[max(end-1, 0)].AtMost, end > 0 }},
	}
}

func (m measure) at(d odds.Distribution, row totalRange) (odds.Estimate, bool) {
	from := func(total int) int {
		i, _ := slices.BinarySearchFunc(d.Totals, total, func(t odds.Total, total int) int { return cmp.Compare(t.Total, total) })
		return i
	}
	return m.of(d.Totals, from(row.low), from(row.high+1))
}

func totalsTable(rows []totalRange, title string) *doc.Table {
	t := &doc.Table{Title: title, Stub: 1, Columns: []doc.Column{layout.FiguresColumn("Total")}}
	for _, row := range rows {
		cell := layout.IntCell(row.low)
		if row.low < row.high {
			cell = doc.Cell{Text: fmt.Sprint(row.low, " to ", row.high)}
		}
		t.Rows = append(t.Rows, []doc.Cell{cell})
	}
	return t
}

func addTotals(t *doc.Table, rows []totalRange, title string, d odds.Distribution, m measure, places int, withBars bool) {
	t.Columns = append(t.Columns, layout.FiguresColumn(title))
	if withBars {
		t.Columns = append(t.Columns, layout.BarsColumn())
	}
	for i, row := range rows {
		var cell doc.Cell
		if chance, ok := m.at(d, row); ok {
			cell = layout.PercentCell(chance, places)
			if d.Method == odds.Sim && row.low < row.high {
				cell.Hint = "" // a sum of simulated chances has no interval here, and is not exact
			}
		}
		t.Rows[i] = append(t.Rows[i], cell)
		if withBars {
			t.Rows[i] = append(t.Rows[i], doc.Cell{Value: cell.Value})
		}
	}
}

// scaleBars makes the longest bar of a table fill its column.
func scaleBars(t *doc.Table) {
	var bars []*doc.Cell
	longest := math.SmallestNonzeroFloat64
	for _, row := range t.Rows {
		for i := range row {
			if t.Columns[i].Kind == doc.Bars {
				bars = append(bars, &row[i])
				longest = max(longest, row[i].Value)
			}
		}
	}
	for _, bar := range bars {
		bar.Value /= longest
	}
}

func (v view) curves(rows []totalRange, m measure, scale plots.Scale) plots.Curves {
	curves := plots.Curves{Title: m.name, X: "Total", Scale: scale}
	if width := rows[0].high - rows[0].low + 1; width > 1 && scale == plots.SmallChances {
		curves.Title = fmt.Sprint("In each range of ", width)
	}
	for i, d := range v.Distributions {
		line := plots.Line{Name: v.Expressions[i]}
		for _, row := range rows {
			x := float64(row.low)
			if scale == plots.SmallChances {
				x = (x + float64(row.high)) / 2
			}
			if chance, ok := m.at(d, row); ok || row.low > d.Totals[0].Total && row.high < d.Totals[len(d.Totals)-1].Total {
				line.Points = append(line.Points, plots.Point{X: x, Y: chance.Value})
			}
		}
		curves.Lines = append(curves.Lines, line)
	}
	return curves
}
