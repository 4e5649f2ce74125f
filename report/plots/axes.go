package plots

import (
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Step is the least of 1, 2, 5, 10, 20... and of their tenths that cuts span into at most the given number of parts.
func Step(span float64, parts int) float64 {
	least := span / float64(parts)
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

// axis is a range of values, with a tick at each multiple of a step.
type axis struct {
	low, high, step float64
	label           func(float64) string
}

func (a axis) ticks() (values []float64) {
	first := math.Ceil(a.low/a.step - 1e-9)
	for i := range int(math.Floor(a.high/a.step+1e-9)-first) + 1 {
		values = append(values, (first+float64(i))*a.step)
	}
	return values
}

// share is how far along the axis a value lies.
func (a axis) share(value float64) float64 { return (value - a.low) / (a.high - a.low) }

func plainNumber(value float64) string { return strconv.FormatFloat(value+0, 'g', 10, 64) }

func percent(value float64) string { return plainNumber(100*value) + "%" }

// wholeAxis is an axis of whole numbers, marked as densely as its labels allow in the given number of ems.
func wholeAxis(low, high, ems float64) axis {
	room := 1.4 + 0.6*float64(max(len(plainNumber(low)), len(plainNumber(high))))
	return axis{low, high, max(1, Step(high-low, max(2, int(ems/room)))), plainNumber}
}

// frame is the part of a canvas that two axes span.
type frame struct {
	draw.Canvas
	x, y axis
}

func (f frame) toX(value float64) vg.Length { return f.X(f.x.share(value)) }
func (f frame) toY(value float64) vg.Length { return f.Y(f.y.share(value)) }

// drawAxes draws quiet axes, with a line across at each tick of y, and returns the frame that is left for the data.
func (p *pen) drawAxes(c draw.Canvas, x, y axis, xTitle string) frame {
	gap, tick, line := p.em/2, p.em/3, p.lineHeight(quiet)
	rule := draw.LineStyle{Color: p.paint(doc.Rule), Width: p.em / 14}

	f := frame{c, x, y}
	for _, value := range y.ticks() {
		f.Min.X = max(f.Min.X, c.Min.X+p.width(y.label(value), quiet)+2*gap)
	}
	yLabels := f.Min.X - 2*gap
	for _, value := range x.ticks() { // a label near the end must not stick out
		if share := vg.Length(x.share(value)); share > 0.5 {
			f.Max.X = min(f.Max.X, f.Min.X+(c.Max.X-p.width(x.label(value), quiet)/2-f.Min.X)/share)
		}
	}
	xLabels := c.Min.Y + line/2
	if xTitle != "" {
		p.write(c, f.Center().X, xLabels, centre, xTitle, quiet)
		xLabels += line
	}
	foot := xLabels + line/2 + tick
	f.Min.Y, f.Max.Y = foot+gap, c.Max.Y-gap

	p.line(c, rule, f.Min.X, foot, f.Max.X, foot)
	for _, value := range x.ticks() {
		p.line(c, rule, f.toX(value), foot, f.toX(value), foot-tick)
		p.write(c, f.toX(value), xLabels, centre, x.label(value), quiet)
	}
	for _, value := range y.ticks() {
		p.line(c, rule, f.Min.X, f.toY(value), f.Max.X, f.toY(value))
		p.write(c, yLabels, f.toY(value), right, y.label(value), quiet)
	}
	return f
}
