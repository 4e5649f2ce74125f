// Package compareview shows one grid under several systems.
package compareview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

type view struct {
	*compare.Result
	opts      layout.Options
	chances   gridview.Chances
	otherAxes []int // the axes that are not those of the systems
	along     int   // the one of them that curves run along, or gridview.None
}

const mostSeries = compare.MostSeries

func newView(c *compare.Result, opts layout.Options) view {
	v := view{Result: c, opts: opts}
	v.otherAxes, v.along = axesOf(c.Grid)
	v.chances = gridview.NewChances(gridview.Pivot{Grid: c.Grid, Down: gridview.None, Across: gridview.None}, layout.Options{Door: opts.Door})
	return v
}

// axesOf returns the axes other than those of the systems, and the one of them that curves run along.
func axesOf(g *grid.Grid) (others []int, along int) {
	along = gridview.None
	for i, axis := range g.Axes {
		if axis.Key != "ruleset" && axis.Key != "dice" {
			others = append(others, i)
		}
		if axis.Numeric && (along == gridview.None || axis.Key == "level" || len(axis.Points) > len(g.Axes[along].Points) && g.Axes[along].Key != "level") {
			along = i
		}
	}
	return others, along
}

// Document opens with a verdict. It shows a short comparison in full, and sums a long one up.
func Document(c *compare.Result, opts layout.Options) *doc.Document {
	v := newView(c, opts)
	d := &doc.Document{Title: c.Title, Subtitle: layout.About(c.Ruleset, c.About), Caveats: v.caveats()}
	d.Blocks = slices.Concat(layout.Warnings(c.Caveats, opts.Door), v.opening())
	if len(v.Rules) > 0 && v.Copies { // they are what the designer changed
		d.Blocks = append(d.Blocks, v.rulesTable())
	}
	isSummed := false
	switch all := v.fewSeries(); {
	case len(v.Lineups) == 0:
		d.Blocks = append(d.Blocks, doc.Paragraph{Text: "The odds of all " + words.Count(v.Unchanged, "task") + " are the same.", Tone: doc.Strong})
		d.Picture = plots.Sheet{Notes: []string{"The odds of every task are the same."}}
	case len(v.Lineups) == 1:
		d.Blocks = append(d.Blocks, v.oneCheck())
		d.Picture = v.bars()
	case v.along == gridview.None && len(v.Lineups) <= mostSeries:
		d.Blocks = append(d.Blocks, v.sideBySide(), &doc.Figure{Plot: v.bars(), Alt: gridview.SuccessTitle + " in each system"})
		d.Picture = v.bars()
	case all != nil:
		curves, gaps := v.curves(all), v.seriesGaps(all)
		d.Blocks = append(d.Blocks, v.seriesChances(all))
		if slices.ContainsFunc(v.Lineups, func(lineup compare.Lineup) bool { return v.size(lineup) > 0 }) {
			d.Blocks = append(d.Blocks, gaps)
		}
		d.Blocks = append(d.Blocks, curves)
		d.Picture = plots.Sheet{Plots: []doc.Plot{curves.Plot, plots.HeatMap{Table: gaps}}, Columns: 1}
	default:
		v.summary(d)
		isSummed = true
	}
	if v.Unchanged > 0 && len(v.Lineups) > 0 {
		d.Blocks = append(d.Blocks, doc.Paragraph{Text: "Unchanged, and left out: " + words.Count(v.Unchanged, "task") + "."})
	}
	if v.Partial > 0 {
		d.Blocks = append(d.Blocks, doc.Paragraph{Text: words.Say("Left out, as not every system has them: %s. To see those of one skill, name it with %s.",
			words.Count(v.Partial, "shared task"), words.Key("skill")).In(opts.Door)})
	}
	if len(v.Rules) > 0 && !v.Copies {
		d.Blocks = append(d.Blocks, v.rulesTable())
	}
	d.Blocks = append(d.Blocks, gridview.Unexpected(c.Grid, opts.Door)...)
	if lesser := v.lesserAssumptions(); lesser != nil && opts.NoJSON {
		d.Blocks = append(d.Blocks, doc.List{Title: "What fewer checks rest on", Items: doc.Sentences(layout.ForPrint(lesser)), Tone: doc.Quiet})
	}
	if isSummed && opts.InFull && len(v.otherAxes) > 1 {
		d.Blocks = append(d.Blocks, v.inFull())
	}
	return d
}

// fewSeries returns all the series, or nil if there are none or too many to show.
func (v view) fewSeries() []series {
	if v.along == gridview.None || v.IsLong() {
		return nil
	}
	if all := v.split(v.Lineups, v.axesBut(v.along)); len(all) <= mostSeries {
		return all
	}
	return nil
}

// caveats say what a gap is and how the odds were found, and sum up what is assumed.
func (v view) caveats() (caveats []doc.Caveat) {
	if len(v.Lineups) > 0 {
		key := "A gap is the exact difference from " + v.Systems[0] + " in percentage points, and its causes add up to it."
		if slices.ContainsFunc(v.Gaps, func(g *compare.Gap) bool { return g.Known && g.Change != "" }) {
			key += " A barred check counts as 0%."
		}
		caveats = []doc.Caveat{{Text: key}}
	}
	caveats = append(caveats, layout.Method(v.Caveats, gridview.Engines(v.Cells))...)
	for _, a := range v.Assumed[:len(v.Assumed)-len(v.lesserAssumptions())] {
		caveats = append(caveats, v.assumption(a))
	}
	if lesser := v.lesserAssumptions(); lesser != nil && !v.opts.NoJSON {
		more := fmt.Sprintf("%d more things, on which fewer checks rest. The JSON lists them all.", len(lesser))
		caveats = append(caveats, doc.Caveat{Label: layout.Assumed, Text: more})
	}
	return caveats
}

// lesserAssumptions are those that the caveats have no room for.
func (v view) lesserAssumptions() (lesser []doc.Caveat) {
	const mostAssumed = 4
	if len(v.Assumed) > mostAssumed+1 {
		for _, a := range v.Assumed[mostAssumed:] {
			lesser = append(lesser, v.assumption(a))
		}
	}
	return lesser
}

func (v view) assumption(a compare.Assumption) doc.Caveat {
	label := layout.Assumed + prefixed(" in ", words.List(a.Rulesets, "and"))
	return doc.Caveat{Label: label, Text: facts.Assumption(a.Assumption, v.opts.Door), Brief: a.Note}
}

func (v view) rulesTable() *doc.Table {
	t := &doc.Table{Title: "Core rules that differ", OfRules: true, Stub: 1, Columns: []doc.Column{layout.WordsColumn("Rule")}}
	for _, system := range v.Systems {
		t.Columns = append(t.Columns, layout.WordsColumn(system))
	}
	for _, rule := range v.Rules {
		row := []doc.Cell{{Text: rule.Topic}}
		for i, text := range rule.Texts {
			row = append(row, doc.Cell{Text: text})
			if i > 0 && text == rule.Texts[0] {
				row[i+1] = layout.QuietCell("the same")
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// cell is that of a system, in a lineup.
func (v view) cell(lineup compare.Lineup, system int) *grid.Cell {
	return &v.Cells[v.CellOf(lineup, system)]
}

// axesBut lists the axes that are left when some are taken.
func (v view) axesBut(taken ...int) []int {
	return slices.DeleteFunc(slices.Clone(v.otherAxes), func(axis int) bool { return slices.Contains(taken, axis) })
}

// axesWith lists the axes that have one of some keys.
func (v view) axesWith(keys ...string) []int {
	return ordered.Filter(v.otherAxes, func(axis int) bool { return slices.Contains(keys, v.Axes[axis].Key) })
}

// isAtFocus reports whether a lineup stands at the focus of some axes.
func (v view) isAtFocus(lineup compare.Lineup, axes []int) bool {
	return !slices.ContainsFunc(axes, func(axis int) bool { return v.At.Point(v.CellOf(lineup, 0), axis) != v.Focus[axis] })
}

// placeName names where a lineup stands on some axes: "Trained, level 5".
func (v view) placeName(lineup compare.Lineup, axes []int) string {
	parts := make([]string, len(axes))
	for i, index := range axes {
		axis := v.Axes[index]
		if i > 0 && axis.Numeric {
			axis.Title = gridview.AxisNoun(axis)
		}
		parts[i] = gridview.PointName(axis, v.At.Point(v.CellOf(lineup, 0), index))
	}
	return strings.Join(parts, ", ")
}

// skillName is that of a lineup's skill in the first system. The lineup must have one.
func (v view) skillName(lineup compare.Lineup) string { return v.RowOf(v.CellOf(lineup, 0)).Skill.Name }

// noun is what one point of an axis is called.
func (v view) noun(axis int) string { return gridview.AxisNoun(v.Axes[axis]) }

func (v view) gapTitle() string { return "Gap from " + v.Systems[0] + " in percentage points" }

func (v view) asBonusNote() string {
	return "As bonus: the flat bonus that would make as much difference in " + v.Systems[0] + "."
}

// split groups the lineups that stand at the same place on some axes.
func (v view) split(lineups []compare.Lineup, axes []int) [][]compare.Lineup {
	if len(axes) == 0 && len(lineups) > 0 {
		return [][]compare.Lineup{lineups}
	}
	return ordered.Groups(lineups, v.placeOn(axes))
}

// countPlaces is how many groups split would make.
func (v view) countPlaces(lineups []compare.Lineup, axes []int) int {
	return len(ordered.DistinctBy(lineups, v.placeOn(axes)))
}

func (v view) placeOn(axes []int) func(lineup compare.Lineup) int {
	return func(lineup compare.Lineup) int { return v.chances.PlaceIndex(v.CellOf(lineup, 0), axes) }
}

// newTable starts a table whose rows are named by their points on some axes.
func (v view) newTable(title string, axes []int) *doc.Table {
	t := &doc.Table{Title: title, Stub: len(axes)}
	for _, axis := range axes {
		t.Columns = append(t.Columns, layout.WordsColumn(v.Axes[axis].Title))
		if v.Axes[axis].Numeric {
			t.Columns[len(t.Columns)-1].Kind = doc.Figures
		}
	}
	return t
}

func (v view) rowName(lineup compare.Lineup, axes []int) (cells []doc.Cell) {
	for _, axis := range axes {
		cells = append(cells, doc.Cell{Text: v.Axes[axis].Points[v.At.Point(v.CellOf(lineup, 0), axis)].Label})
	}
	return cells
}
