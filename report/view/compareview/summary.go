package compareview

import (
	"cmp"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

const mostMapRows = 40

// summary sums up a comparison that is too long to read: the gaps for one character, curves of the
// mean chances, and a map of the mean gaps.
func (v view) summary(d *doc.Document) {
	down := slices.Concat(v.axesWith("task", "skill"), v.axesWith("dc"), v.otherAxes)[0]
	d.Blocks = slices.Concat(d.Blocks, v.gapTables(down), v.gates(down))
	if v.opts.AsText {
		return
	}
	heat := plots.HeatMap{Table: v.meanGaps(down)}
	sheet := plots.Sheet{Columns: 1, Plots: []doc.Plot{heat}}
	if actors := v.split(v.Lineups, v.axesWith("build", "character")); v.along != gridview.None && len(actors) <= mostSeries {
		curves := v.meanCurves(actors)
		d.Blocks = append(d.Blocks, curves)
		sheet.Plots = []doc.Plot{curves.Plot, heat}
	}
	d.Blocks, d.Picture = append(d.Blocks, &doc.Figure{Plot: heat, Alt: heat.Table.Title}), sheet
}

// inFull holds every figure that a summary leaves out.
func (v view) inFull() *doc.Section {
	section := &doc.Section{Title: "In full"}
	if v.along == gridview.None {
		section.Blocks = []doc.Block{v.sideBySide()}
	} else {
		all := v.split(v.Lineups, v.axesBut(v.along))
		section.Blocks = []doc.Block{doc.Tabs{v.seriesChances(all), v.seriesGaps(all)}}
	}
	return section
}

const meanTitle = "Mean chance of success"

// meanCurves has a panel for each who rolls.
func (v view) meanCurves(actors [][]compare.Lineup) *doc.Figure {
	var panels plots.Panels
	for _, lineups := range actors {
		panels = append(panels, v.meanCurve(lineups))
	}
	return &doc.Figure{Plot: panels, Alt: meanTitle + " by " + v.noun(v.along) + ", in each system"}
}

// meanCurve lays the systems over each other, for the lineups of one who rolls.
func (v view) meanCurve(lineups []compare.Lineup) plots.Curves {
	axis := v.Axes[v.along]
	curves := plots.Curves{Title: v.placeName(lineups[0], v.axesWith("build", "character")), X: axis.Title, Y: meanTitle}
	for _, name := range v.Systems {
		curves.Lines = append(curves.Lines, plots.Line{Name: name})
	}
	for i, there := range v.split(lineups, []int{v.along}) {
		mean := v.Mean(there)
		for system, chance := range mean.Chances {
			if mean.Count == 0 {
				chance = math.NaN()
			}
			curves.Lines[system].Points = append(curves.Lines[system].Points, plots.Point{X: axis.Points[i].Number, Y: chance})
		}
	}
	return curves
}

// meanGaps maps the points of an axis, or the skills of many tasks, against each later system and each build.
func (v view) meanGaps(down int) *doc.Table {
	var across []int
	var over []string
	var groups [][]compare.Lineup
	head, nameOf := v.Axes[down].Title, func(lineup compare.Lineup) string { return v.rowName(lineup, []int{down})[0].Text }
	if v.Axes[down].Key == "task" && v.countPlaces(v.Lineups, []int{down}) > mostMapRows {
		head, nameOf = "Skill", v.skillName
		groups, over = ordered.Groups(v.Lineups, nameOf), []string{"each skill's tasks"}
	} else {
		groups = v.split(v.Lineups, []int{down})
	}
	for _, i := range v.axesBut(down) {
		if points := len(v.Axes[i].Points); across == nil && points <= mostSeries {
			across = []int{i}
		} else {
			over = append(over, v.span(i, 0, points-1))
		}
	}
	t := layout.WordsTable(words.Join(", averaged over ", v.gapTitle(), words.List(over, "and")), head)
	for i, lineups := range groups {
		row := []doc.Cell{{Text: nameOf(lineups[0])}}
		for system := 1; system < len(v.Systems); system++ {
			for _, part := range v.split(lineups, across) {
				row = append(row, v.meanGap(part, system))
				if i == 0 {
					t.Columns = append(t.Columns, doc.Column{Title: v.placeName(part[0], across), Detail: v.Systems[system], Kind: doc.Figures})
				}
			}
		}
		t.Rows = append(t.Rows, row)
	}
	keepWidest(t)
	return t
}

// keepWidest drops the rows of a map that has too many, but for those with the widest gaps.
func keepWidest(t *doc.Table) {
	if len(t.Rows) <= mostMapRows {
		return
	}
	widest := func(row []doc.Cell) (size float64) {
		for _, cell := range row {
			size = max(size, math.Abs(cell.Value))
		}
		return size
	}
	slices.SortStableFunc(t.Rows, func(a, b []doc.Cell) int { return cmp.Compare(widest(b), widest(a)) })
	t.Notes = []string{"Left out, as their gaps are no wider: " + words.Count(len(t.Rows)-mostMapRows, "row") + "."}
	t.Rows = t.Rows[:mostMapRows]
}

// meanGap is over the checks that a system and the first both have.
func (v view) meanGap(lineups []compare.Lineup, system int) doc.Cell {
	sum, count := 0.0, 0
	for _, lineup := range lineups {
		if v.RowOf(v.CellOf(lineup, 0)).HasChecks() && v.RowOf(v.CellOf(lineup, system)).HasChecks() {
			sum, count = sum+v.Gaps[v.CellOf(lineup, system)].Chance, count+1
		}
	}
	if count == 0 {
		return layout.MissingCell("")
	}
	return points(sum/float64(count), 0)
}
