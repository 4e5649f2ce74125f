package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Curves draws lines over an axis of whole numbers, with their legend below.
type Curves struct {
	Title string
	X, Y  string // what the axes measure
	Scale Scale
	Lines []Line
	Marks []Mark // from left to right
}

// Scale is what the height of a curve measures.
type Scale uint8

// The scales.
const (
	AllChances   Scale = iota // from 0 to 100%
	SmallChances              // from 0 to the highest chance drawn
	Numbers                   // from the lowest number drawn to the highest
)

// Line is one curve. Without a name it stays out of the legend.
type Line struct {
	Name   string
	Points []Point
}

// Point is a place on a line. One whose Y is NaN or infinite leaves a gap.
type Point struct{ X, Y float64 }

func (pt Point) gap() bool { return math.IsNaN(pt.Y) || math.IsInf(pt.Y, 0) }

// Size implements doc.Plot.
func (cv Curves) Size(look doc.Look) (width, height vg.Length) { return Panels{cv}.Size(look) }

// Draw implements doc.Plot.
func (cv Curves) Draw(c draw.Canvas, look doc.Look) { Panels{cv}.Draw(c, look) }

// Panels are curves two abreast, whose lines correspond. They share the legend of the first.
type Panels []Curves

func (ps Panels) shape() (columns, rows int) { return min(len(ps), 2), (len(ps) + 1) / 2 }

// Size implements doc.Plot.
func (ps Panels) Size(look doc.Look) (width, height vg.Length) {
	p := newPen(look)
	width, height = 46*p.em, 22*p.em
	if _, rows := ps.shape(); len(ps) > 1 {
		width, height = 66*p.em, vg.Length(rows)*19*p.em
	} else if ps[0].Marks != nil { // which are read closely
		width, height = 60*p.em, 28*p.em
	}
	return width, height + p.marksHeight(ps[0].Marks) + p.legend(ps[0].names(), width).height
}

// Draw implements doc.Plot.
func (ps Panels) Draw(c draw.Canvas, look doc.Look) {
	p := newPen(look)
	c = ps[0].drawLegend(c, p)
	columns, rows := ps.shape()
	tiles := draw.Tiles{Cols: columns, Rows: rows, PadX: 2 * p.em, PadY: p.em}
	shared := len(ps) > 1 && !slices.ContainsFunc(ps, func(cv Curves) bool { return cv.Y != ps[0].Y })
	if shared {
		c = p.writeTop(c, paragraph{ps[0].Y, quiet})
	}
	for i, cv := range ps {
		if shared {
			cv.Y = ""
		}
		cv.draw(tiles.At(c, i%columns, i/columns), p)
	}
}

// drawLegend sets the legend at the foot of c, and returns what is left of it.
func (cv Curves) drawLegend(c draw.Canvas, p *pen) draw.Canvas {
	styles := p.styles(cv.names())
	return p.legend(cv.names(), c.Size().X).draw(c, func(i int, from vg.Point, length vg.Length) {
		s := styles[i]
		p.line(c, s.line, from.X, from.Y, from.X+length, from.Y)
		p.fill(c, s.paint, s.withMarker(p.path[:0], vg.Point{X: from.X + length/2, Y: from.Y}))
	})
}

func (cv Curves) names() []string {
	names := make([]string, len(cv.Lines))
	for i, line := range cv.Lines {
		names[i] = line.Name
	}
	return names
}

func (cv Curves) draw(c draw.Canvas, p *pen) {
	c = p.writeTop(c, paragraph{cv.Title, heading}, paragraph{cv.Y, quiet})
	top := c.Max.Y
	c.Max.Y -= p.em/3 + p.marksHeight(cv.Marks)
	c.Max.X -= p.em / 3 // for the last marker

	low, high := cv.bounds()
	x := wholeAxis(low.X, high.X, float64(c.Size().X/p.em)-4)
	y := axis{step: Step(high.Y-low.Y, 5), label: percent}
	switch cv.Scale {
	case AllChances:
		y.step = 0.25
	case Numbers:
		y.label = plainNumber
	}
	y.low = y.step * math.Floor(low.Y/y.step+1e-9)
	y.high = y.step * math.Ceil(high.Y/y.step-1e-9)
	f := p.drawAxes(c, x, y, cv.X)
	linePlotter{p, cv.Lines, p.styles(cv.names())}.draw(f)
	p.drawMarks(f, cv.Marks, top)
}

// bounds are the corners of what the axes must cover, which is never flat.
func (cv Curves) bounds() (low, high Point) {
	low = Point{math.Inf(1), math.Inf(1)}
	high = Point{math.Inf(-1), math.Inf(-1)}
	for _, line := range cv.Lines {
		for _, pt := range line.Points {
			low.X, high.X = min(low.X, pt.X), max(high.X, pt.X)
			if !pt.gap() {
				low.Y, high.Y = min(low.Y, pt.Y), max(high.Y, pt.Y)
			}
		}
	}
	switch {
	case cv.Scale == AllChances, cv.Scale == SmallChances && high.Y < 1e-9:
		low.Y, high.Y = 0, 1
	case cv.Scale == SmallChances:
		low.Y = 0
	}
	low.X, high.X = widen(low.X, high.X)
	low.Y, high.Y = widen(low.Y, high.Y)
	return low, high
}

func widen(low, high float64) (float64, float64) {
	switch {
	case low > high:
		return 0, 1
	case low == high:
		return low - max(1, math.Abs(low)/1e6), high + max(1, math.Abs(low)/1e6)
	}
	return low, high
}
