package chartview

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/chart"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

func (v view) booklet() *doc.Document {
	d := &doc.Document{Title: v.rulesetNames(), Subtitle: "The odds, skill by skill", Caveats: slices.Concat(v.method(), v.warnings())}
	if len(v.chart.Rulesets) > 1 {
		d.Title, d.Subtitle = d.Subtitle, d.Title
	}
	for _, r := range v.chart.Rulesets {
		chapters := []doc.Block{rulesChapter(r)}
		for _, panel := range r.Panels {
			chapters = append(chapters, v.skillChapter(panel))
		}
		if len(v.chart.Rulesets) > 1 {
			chapters = append(lacks(r), chapters...)
			d.Blocks = append(d.Blocks, &doc.Section{Title: r.Name, Subtitle: r.About, Blocks: chapters})
			continue
		}
		if r.About != "" {
			d.Blocks = []doc.Block{doc.Paragraph{Text: r.About}}
		}
		d.Blocks = append(d.Blocks, chapters...)
	}
	return d
}

func rulesChapter(r *chart.Charted) *doc.Section {
	core := coreRules("", r)
	if len(r.Ladder) > 0 {
		core.Rows = append(core.Rows, []doc.Cell{{Text: "Ladder", Tone: doc.Strong}, {Text: ladderText(r.Ladder)}})
	}
	builds := layout.WordsTable("Builds", "", "")
	for _, build := range r.Builds {
		builds.Rows = append(builds.Rows, []doc.Cell{{Text: build.Name, Tone: doc.Strong}, {Text: build.Text}})
	}
	return &doc.Section{Title: "How checks work", Blocks: append(layout.NonEmpty(core, builds), modifiers(forAnySkill, r.Modifiers, true)...)}
}

func (v view) skillChapter(panel *chart.Panel) *doc.Section {
	chapter := v.skill(panel, true)
	chapter.Subtitle = words.Join(". ", chapter.Subtitle, layout.InPercent+": "+whom(panel))
	chapter.Caveats = append(legend(chapter.Blocks), layout.PrintedAssumptions(panel.Assumptions)...)
	if figure := levelCurves(panel.Tables); figure != nil {
		chapter.Blocks = append(chapter.Blocks, figure)
	}
	return chapter
}

// levelCurves draws tables of the same tasks and levels as one grid, with a plot for each build.
func levelCurves(tables []*chart.Table) *doc.Figure {
	axes := tables[0].Axes
	if len(axes) < 2 || len(axes[1].Points) < 2 {
		return nil
	}
	all := &grid.Grid{Axes: []grid.Axis{{Key: "build"}, axes[0], axes[1]}}
	var places [][]int
	for build, table := range tables {
		all.Axes[0].Points = append(all.Axes[0].Points, grid.Point{Label: table.For})
		all.Cells = append(all.Cells, table.Cells...)
		for i := range table.Cells {
			places = append(places, append([]int{build}, table.At.Points(i)...))
		}
	}
	all.At = grid.ListedPlaces(places)
	c := gridview.Chances{Pivot: gridview.Pivot{Grid: all, Down: 1, Across: 2}}
	if len(tables) > 1 {
		c.Splits = []int{0}
	}
	return c.Figure(c.Panels())
}
