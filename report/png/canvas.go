package png

import (
	"context"
	"errors"
	"image"
	"image/color"
	"iter"
	"math"

	"gonum.org/v1/plot/vg"
)

// canvas is a vg.Canvas that paints on a bitmap, in opaque colours. It stops once its context is done.
type canvas struct {
	state
	stack []state

	ctx    context.Context
	bitmap *bitmap
	scale  float64 // the fine units in a point
	raster rasterizer
	err    error

	glyphs    map[glyphKey][]*image.Alpha
	onMissing func(rune)
}

type state struct {
	ink       color.RGBA
	lineWidth int
	dashes    []int
}

func newCanvas(ctx context.Context, width, height vg.Length, dpi int, onMissing func(rune)) *canvas {
	c := &canvas{
		ctx: ctx, bitmap: newBitmap(whole(width.Dots(float64(dpi))), whole(height.Dots(float64(dpi)))), scale: vg.Length(fine).Dots(float64(dpi)),
		glyphs: map[glyphKey][]*image.Alpha{}, onMissing: onMissing,
	}
	vg.Initialize(c)
	return c
}

func (c *canvas) stopped() bool { return c.err != nil || c.ctx.Err() != nil }

func (c *canvas) units(l vg.Length) int { return whole(float64(l) * c.scale) }

func (c *canvas) at(pt vg.Point) image.Point {
	return image.Pt(c.units(pt.X), c.bitmap.bounds.Dy()*fine-c.units(pt.Y))
}

func (c *canvas) SetLineWidth(w vg.Length) { c.lineWidth = c.units(w) }

func (c *canvas) SetLineDash(dashes []vg.Length, _ vg.Length) {
	c.dashes = nil
	for _, dash := range dashes {
		c.dashes = append(c.dashes, max(1, c.units(dash)))
	}
}

func (c *canvas) SetColor(colour color.Color) {
	if colour == nil {
		colour = color.Black
	}
	r, g, b, _ := colour.RGBA()
	c.ink = color.RGBA{R: byte(r >> 8), G: byte(g >> 8), B: byte(b >> 8), A: 0xff}
}

func (c *canvas) Push() { c.stack = append(c.stack, c.state) }
func (c *canvas) Pop() {
	c.state = c.stack[len(c.stack)-1]
	c.stack = c.stack[:len(c.stack)-1]
}

var errNotDrawn = errors.New("a plot is turned, moved or scaled, or holds a bitmap, which PNG output cannot draw")

func (c *canvas) Rotate(float64)                      { c.err = errNotDrawn }
func (c *canvas) Translate(vg.Point)                  { c.err = errNotDrawn }
func (c *canvas) Scale(_, _ float64)                  { c.err = errNotDrawn }
func (c *canvas) DrawImage(vg.Rectangle, image.Image) { c.err = errNotDrawn }

// Fill fills each part of a path by itself, as a heat map's parts lie far apart. So none makes a hole in another.
func (c *canvas) Fill(path vg.Path) {
	for outline := range c.parts(path) {
		c.fill(outline)
	}
}

func (c *canvas) Stroke(path vg.Path) {
	for line := range c.parts(path) {
		for _, dash := range line.dashed(c.dashes) {
			c.fill(dash.stroked(c.lineWidth))
		}
	}
}

func (c *canvas) fill(outline polyline) {
	for mask := range c.raster.masks(pixelsOf(outline).Intersect(c.bitmap.bounds), outline) {
		c.bitmap.paint(mask, image.Point{}, c.ink)
	}
}

// parts yields the unbroken lines of a path, until the canvas stops.
func (c *canvas) parts(path vg.Path) iter.Seq[polyline] {
	return func(yield func(polyline) bool) {
		var line polyline
		for i, step := range path {
			line = c.follow(line, step)
			if i+1 < len(path) && path[i+1].Type != vg.MoveComp {
				continue
			}
			if c.stopped() || !yield(line) {
				return
			}
			line = line[:0]
		}
	}
}

func (c *canvas) follow(line polyline, step vg.PathComp) polyline {
	switch step.Type {
	case vg.CloseComp:
		return append(line, line[0])
	case vg.ArcComp:
		const sides = 32
		for side := range sides + 1 {
			sin, cos := math.Sincos(step.Start + step.Angle*float64(side)/sides)
			line = append(line, c.at(step.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(step.Radius))))
		}
		return line
	case vg.CurveComp:
		var points []image.Point
		for _, control := range step.Control {
			points = append(points, c.at(control))
		}
		return line.curveTo(append(points, c.at(step.Pos))...)
	}
	return append(line, c.at(step.Pos))
}
