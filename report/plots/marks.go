package plots

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Mark names a place along the axis of some curves, and rings the lines that it holds for.
type Mark struct {
	Label string
	X     float64
	Rings []float64 // their heights
}

// marksHeight is the room above a plot for the labels of its marks, which have a line each.
func (p *pen) marksHeight(marks []Mark) vg.Length { return vg.Length(len(marks)) * p.lineHeight(body) }

// drawMarks draws marks whose labels descend from top to the right, so that no rule crosses one.
func (p *pen) drawMarks(f frame, marks []Mark, top vg.Length) {
	c := f.Canvas
	for i, mark := range marks {
		x, foot := f.toX(mark.X), top-p.marksHeight(marks[:i+1])
		start := max(c.Min.X, min(x-p.em/4, c.Max.X-p.width(mark.Label, body)))
		p.write(c, start, foot+p.lineHeight(body)/2, left, mark.Label, body)
		p.line(c, draw.LineStyle{Color: p.paint(doc.Faint), Width: p.em / 14}, x, c.Min.Y, x, foot)

		c.SetLineStyle(draw.LineStyle{Color: p.paint(doc.Ink), Width: p.em / 10})
		for _, y := range mark.Rings {
			var ring vg.Path
			radius := 0.42 * p.em
			ring.Move(vg.Point{X: x + radius, Y: f.toY(y)})
			ring.Arc(vg.Point{X: x, Y: f.toY(y)}, radius, 0, 2*math.Pi)
			ring.Close()
			c.Stroke(ring)
		}
	}
}
