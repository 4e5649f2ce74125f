// Package sceneview shows how a party fares in a scene, how far to shift its DCs, and the referee's sheet for it.
package sceneview

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/scene"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// noise is the least chance that is more than an error of rounding.
const noise = 1e-12

// played is one cell of a result, with what lies behind it.
type played struct {
	*grid.Cell
	*scene.Detail
	result *scene.Result
	name   string // tells it from the other cells
}

func cellsOf(r *scene.Result) (all []played) {
	for i := range r.Cells {
		all = append(all, played{&r.Cells[i], r.Details[i], r, placeName(r.Grid, i)})
	}
	return all
}

func placeName(g *grid.Grid, cell int) (name string) {
	for i, axis := range g.Axes {
		name = words.Join(", ", name, gridview.PointName(axis, g.At.Point(cell, i)))
	}
	return name
}

func newDocument(g *grid.Grid, opts layout.Options) *doc.Document {
	subtitle := layout.About(g.Ruleset, g.About)
	if g.Ruleset == "" {
		subtitle = words.Capital(subtitle)
	}
	return &doc.Document{
		Title: g.Title, Subtitle: subtitle,
		Blocks: layout.Warnings(g.Caveats, opts.Door), Caveats: layout.Caveats(g.Caveats, gridview.Engines(g.Cells), opts.Door),
	}
}

// Document shows one cell in full, and several side by side.
func Document(r *scene.Result, opts layout.Options) *doc.Document {
	d, cells := newDocument(r.Grid, opts), cellsOf(r)
	if p := cells[0]; len(cells) == 1 {
		d.Picture = p.flow("How far the party gets with " + playName(r.Simple))
		d.Blocks = slices.Concat(d.Blocks,
			[]doc.Block{p.headline(), flowFigure(d.Picture), p.obstacles(), p.findings()}, p.play(), p.trace())
	} else {
		addSeveral(d, r, cells, opts)
	}
	d.Blocks = append(d.Blocks, gridview.Unexpected(r.Grid, opts.Door)...)
	return d
}

func flowFigure(plot doc.Plot) *doc.Figure {
	return &doc.Figure{Plot: plot, Alt: "How often the party comes to each obstacle, and where the scene ends"}
}

func playName(simple bool) string {
	if simple {
		return "simple play"
	}
	return "the best play"
}

// otherPlay is the chance by the play that was not asked for.
func (p played) otherPlay() float64 {
	if p.result.Simple {
		return p.Best
	}
	return p.Simple
}

func (p played) headline() doc.Headline {
	return doc.Headline{
		Figure: layout.PercentCell(p.Answer.Success, 1).Text, Label: "get through with " + playName(p.result.Simple),
		Detail: percent(p.otherPlay()) + " with " + playName(!p.result.Simple),
	}
}

func chanceCell(chance float64) doc.Cell {
	estimate := odds.Exactly(chance)
	if chance < noise || chance > 1-noise {
		estimate = odds.Exactly(math.Round(chance))
		estimate.Certain = true
	}
	return layout.PercentCell(estimate, 1)
}

func percent(chance float64) string { return chanceCell(chance).Text }

// points words a gain in a chance, in percentage points.
func points(gain float64) string {
	if math.Abs(gain) < 0.0005 {
		return "0.0"
	}
	return fmt.Sprintf("%+.1f", 100*gain)
}

func (p played) obstacles() *doc.Table {
	t := layout.WordsTable("", "Obstacle")
	t.Columns = append(t.Columns, layout.FiguresColumn("Reached"), layout.FiguresColumn("Lost here"), layout.BarsColumn(), layout.FiguresColumn("DC 1 lower"))
	for _, o := range p.Obstacles {
		gain := doc.Cell{Text: points(o.PerDC), Value: 100 * o.PerDC, Unit: doc.Number}
		t.Rows = append(t.Rows, []doc.Cell{{Text: o.Name}, chanceCell(o.Reached), chanceCell(o.EndsHere), {Value: o.EndsHere}, gain})
	}
	if !slices.ContainsFunc(p.Obstacles, hasDC) { // a game may have none
		t.Columns = t.Columns[:len(t.Columns)-1]
		for i, row := range t.Rows {
			t.Rows[i] = row[:len(t.Columns)]
		}
	}
	return t
}

// hasDC reports whether anything is rolled against at an obstacle.
func hasDC(o scene.ObstacleOdds) bool {
	return o.PerDC != 0 || slices.ContainsFunc(o.Ways, func(way scene.WayOdds) bool {
		return slices.ContainsFunc(way.Checks, func(c scene.MemberCheck) bool { return against(c.Numbers) != "" })
	})
}

// most finds the obstacle with the most of some figure, unless none has any.
func (p played) most(figure func(scene.ObstacleOdds) float64) (scene.ObstacleOdds, bool) {
	o := slices.MaxFunc(p.Obstacles, func(a, b scene.ObstacleOdds) int { return cmp.Compare(figure(a), figure(b)) })
	return o, figure(o) > noise
}

func perDC(o scene.ObstacleOdds) float64 { return o.PerDC }

func (p played) flow(title string) plots.Flow {
	flow := plots.Flow{Title: title, Narrow: len(p.result.Cells) > 1}
	for _, o := range p.Obstacles {
		flow.Stops = append(flow.Stops, plots.Stop{Label: o.Name, Text: percent(o.Reached), Reached: o.Reached})
	}
	for _, f := range p.Flows {
		stop := &flow.Stops[f.From]
		switch {
		case f.Times < noise:
		case f.Ending && (!p.Outcomes[f.To].Wins || f.From < len(p.Obstacles)-1):
			ending := p.Outcomes[f.To]
			stop.Exits = append(stop.Exits, plots.Exit{Text: percent(f.Times) + " " + words.Spoken(ending.ID), Share: f.Times, Wins: ending.Wins})
		case f.Ending || f.To == f.From+1:
			stop.Onward += f.Times
		case f.To != f.From:
			stop.Jumps = append(stop.Jumps, f.To)
		}
	}
	success := p.Answer.Success
	flow.Stops = append(flow.Stops, plots.Stop{Label: "Through", Text: layout.PercentCell(success, 1).Text, Reached: success.Value})
	return flow
}
