// Package gridview shows the odds of one check or of many. Its Pivot and Chances also lay out the
// grids within comparisons, balances and charts.
package gridview

import (
	"fmt"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// FinestColumns is the most columns of chances that have room for tenths. A wider table is in whole percents.
const FinestColumns = 12

const (
	mostTabs       = 8
	mostUnexpected = 20 // listed by name
)

// Document shows a single check in full, and more as tables and plots.
func Document(g *grid.Grid, opts layout.Options) *doc.Document {
	d := &doc.Document{Title: g.Title, Subtitle: layout.About(g.Ruleset, g.About), Blocks: layout.Warnings(g.Caveats, opts.Door)}
	d.Caveats = layout.Caveats(g.Caveats, Engines(g.Cells), opts.Door)
	if len(g.Axes) == 0 && len(g.Cells) == 1 {
		addCheck(d, g, opts.Door)
	} else if len(g.Cells) > 0 {
		addTables(d, g, opts)
	}
	if g.Together != nil {
		d.Blocks = append(d.Blocks, togetherBlock(g.Together, opts.Door))
	}
	d.Blocks = append(d.Blocks, Unexpected(g, opts.Door)...)
	return d
}

// Engines counts the answers of some cells by what gave them.
func Engines(cells []grid.Cell) (by layout.Engines) {
	for i := range cells {
		if a := cells[i].Answer; a != nil {
			by.Add(a.Method, facts.Rolled(a).Trials)
		}
	}
	return by
}

func addTables(d *doc.Document, g *grid.Grid, opts layout.Options) {
	c := NewChances(NewPivot(g), opts)
	c.foldsRows = c.Across != None && (opts.InFolder && g.Expect == nil || c.foldsTasks() && !opts.InFull && !opts.Live)
	c.OnDemand = opts.AsText && c.Across != None && !c.foldsRows
	panels := c.Panels()
	if c.Across != None && opts.FitsScreen != nil && g.Axes[c.Down].Numeric && !opts.FitsScreen(c.heatTable(panels[0])) {
		turned := c.Pivot
		turned.Down, turned.Across = c.Across, c.Down
		t, others := NewChances(turned, opts), turned.Panels()
		if opts.FitsScreen(t.heatTable(others[0])) {
			c, panels = t, others
		}
	}
	if c.Across != None {
		d.Subtitle = words.Join(". ", d.Subtitle, layout.InPercent)
		if g.Untitled {
			d.Title = "Odds by " + AxisNoun(g.Axes[c.Down]) + " and " + AxisNoun(g.Axes[c.Across])
		}
	}
	var sheet plots.Sheet
	d.Blocks = append(d.Blocks, c.Nest(panels, func(run []*Panel) (blocks []doc.Block) {
		var tables doc.Tabs
		for _, pn := range run {
			t, plot := c.panel(pn)
			tables = append(tables, t)
			blocks = append(blocks, t)
			sheet.Plots = append(sheet.Plots, plot)
			if rolls := c.meanRolls(pn); rolls != nil && len(c.Sections) == 0 {
				blocks = append(blocks, rolls)
			}
		}
		if len(c.Sections) > 0 && len(run) > 1 && len(run) <= mostTabs {
			blocks = []doc.Block{tables}
		}
		if opts.AsText {
			return blocks
		}
		if figure := c.Figure(run); figure != nil {
			blocks = append(blocks, figure)
			if len(panels) == 1 && c.Across != None {
				sheet.Plots = append(sheet.Plots, figure.Plot)
				sheet.Columns = 1
			}
		}
		return blocks
	})...)
	d.Picture = sheet
}

// Unexpected lists the cells outside the band that was expected.
func Unexpected(g *grid.Grid, door words.Door) []doc.Block {
	if g.Expect == nil {
		return nil
	}
	band := fmt.Sprintf("%.6g to %.6g%%", 100*g.Expect.Low, 100*g.Expect.High)
	p, total := Pivot{Grid: g}, 0
	every := make([]int, len(g.Axes))
	for i := range every {
		every[i] = i
	}
	list := doc.List{Tone: doc.Warning}
	for i := range g.Cells {
		cell := &g.Cells[i]
		if !cell.Unexpected {
			continue
		}
		total++
		if total <= mostUnexpected {
			found := cell.WhyNot.In(door)
			if cell.Answer != nil {
				found = layout.Percent(cell.Answer.Success, 1) + "%"
			}
			list.Items = append(list.Items, words.Join(": ", p.PlaceName(g.At.Points(i), every...), found))
		}
	}
	switch {
	case total == 0:
		return []doc.Block{doc.Paragraph{Text: "As expected: within " + band + "."}}
	case len(g.Cells) == 1:
		return []doc.Block{doc.Paragraph{Text: "Outside the expected " + band + ": " + list.Items[0] + ".", Tone: doc.Warning}}
	case total > mostUnexpected:
		list.Items = append(list.Items, fmt.Sprintf("and %s more, marked %s above", words.Grouped(total-mostUnexpected), layout.MarkUnexpected))
	}
	list.Title = fmt.Sprintf("Outside the expected %s: %s of %s", band, words.Grouped(total), words.Count(len(g.Cells), "cell"))
	return []doc.Block{list}
}
