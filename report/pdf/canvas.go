package pdf

import (
	"errors"
	"image"
	"image/color"
	"math"

	"codeberg.org/go-pdf/fpdf"
	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// plot draws a plot into a part of the page.
func (p *pageWriter) plot(plot doc.Plot, look doc.Look, x, y, width, height float64) {
	c := &canvas{pageWriter: p, drawState: drawState{color: color.NRGBA{A: 0xff}, weight: 1}}
	c.matrix = fpdf.TransformMatrix{A: 1, D: 1, E: x, F: p.height - y - height}
	plot.Draw(draw.NewCanvas(c, vg.Points(width), vg.Points(height)), look)
	p.out.SetDashPattern(nil, 0)
}

// canvas lets gonum/plot draw on a page. (Its own vgpdf garbles all text outside ASCII.)
type canvas struct {
	*pageWriter
	drawState
	saved []drawState
}

// drawState is the state that Push saves.
type drawState struct {
	matrix fpdf.TransformMatrix // to the page, from its bottom left corner
	color  color.NRGBA
	weight float64
	dashes []float64
	offset float64
}

func (c *canvas) SetLineWidth(width vg.Length) { c.weight = width.Points() }

func (c *canvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	c.dashes = make([]float64, len(pattern))
	c.offset = offset.Points()
	for i, length := range pattern {
		c.dashes[i] = length.Points()
	}
}

func (c *canvas) SetColor(to color.Color) {
	if to == nil {
		to = color.Black
	}
	c.color = color.NRGBAModel.Convert(to).(color.NRGBA)
}

func (c *canvas) Rotate(angle float64) {
	sin, cos := math.Sincos(angle)
	c.matrix = multiply(fpdf.TransformMatrix{A: cos, B: sin, C: -sin, D: cos}, c.matrix)
}

func (c *canvas) Translate(by vg.Point) {
	c.matrix = multiply(fpdf.TransformMatrix{A: 1, D: 1, E: by.X.Points(), F: by.Y.Points()}, c.matrix)
}

func (c *canvas) Scale(x, y float64) { c.matrix = multiply(fpdf.TransformMatrix{A: x, D: y}, c.matrix) }

func (c *canvas) Push() { c.saved = append(c.saved, c.drawState) }

func (c *canvas) Pop() {
	c.drawState = c.saved[len(c.saved)-1]
	c.saved = c.saved[:len(c.saved)-1]
}

// multiply returns the transform that does m and then n.
func multiply(m, n fpdf.TransformMatrix) fpdf.TransformMatrix {
	dot := func(a, b, c, d float64) float64 { return float64(a*b) + float64(c*d) }
	return fpdf.TransformMatrix{
		A: dot(m.A, n.A, m.B, n.C), B: dot(m.A, n.B, m.B, n.D),
		C: dot(m.C, n.A, m.D, n.C), D: dot(m.C, n.B, m.D, n.D),
		E: dot(m.E, n.A, m.F, n.C) + n.E, F: dot(m.E, n.B, m.F, n.D) + n.F,
	}
}

// at is a point as fpdf names it.
func (c *canvas) at(q vg.Point) (x, y float64) {
	m := multiply(fpdf.TransformMatrix{E: q.X.Points(), F: q.Y.Points()}, c.matrix)
	return m.E, c.height - m.F
}

func (c *canvas) ink() color.RGBA {
	return color.RGBA{R: c.color.R, G: c.color.G, B: c.color.B, A: 0xff}
}

func (c *canvas) Stroke(path vg.Path) {
	if c.weight > 0 {
		c.out.SetDrawColor(c.channels(c.ink()))
		c.out.SetLineWidth(c.weight)
		c.out.SetDashPattern(c.dashes, c.offset)
		c.drawPath(path, "D")
	}
}

func (c *canvas) Fill(path vg.Path) {
	c.out.SetFillColor(c.channels(c.ink()))
	c.drawPath(path, "F")
}

func (c *canvas) drawPath(path vg.Path, how string) {
	if len(path) == 0 || c.color.A == 0 {
		return
	}
	if c.color.A < 0xff {
		c.out.SetAlpha(float64(c.color.A)/0xff, "Normal")
		defer c.out.SetAlpha(1, "Normal")
	}
	for i, part := range path {
		switch part.Type {
		case vg.MoveComp:
			c.out.MoveTo(c.at(part.Pos))
		case vg.LineComp:
			c.out.LineTo(c.at(part.Pos))
		case vg.ArcComp:
			c.arc(part, i == 0)
		case vg.CurveComp:
			c.curve(part.Control, part.Pos)
		case vg.CloseComp:
			c.out.ClosePath()
		}
	}
	c.out.DrawPath(how)
}

func (c *canvas) curve(controls []vg.Point, to vg.Point) {
	x0, y0 := c.at(controls[0])
	x, y := c.at(to)
	if len(controls) == 1 {
		c.quadTo(x0, y0, x, y)
		return
	}
	x1, y1 := c.at(controls[1])
	c.out.CurveBezierCubicTo(x0, y0, x1, y1, x, y)
}

// arc draws a part of a circle as cubic curves, a quarter turn or less each.
func (c *canvas) arc(a vg.PathComp, opens bool) {
	// on is the point that lies along the tangent at an angle, by a share of the radius.
	on := func(angle, along float64) vg.Point {
		sin, cos := math.Sincos(angle)
		return a.Pos.Add(vg.Point{X: vg.Length(cos - along*sin), Y: vg.Length(sin + along*cos)}.Scale(a.Radius))
	}
	if opens {
		c.out.MoveTo(c.at(on(a.Start, 0)))
	} else {
		c.out.LineTo(c.at(on(a.Start, 0)))
	}
	count := math.Ceil(math.Abs(a.Angle) / (math.Pi / 2))
	step := a.Angle / count
	reach := 4 * math.Tan(step/4) / 3
	for i := range int(count) {
		from := a.Start + float64(i)*step
		c.curve([]vg.Point{on(from, reach), on(from+step, -reach)}, on(from+step, 0))
	}
}

func (c *canvas) FillString(f font.Face, at vg.Point, text string) {
	st := style{sans, f.Font.Size.Points(), c.ink()}
	if f.Font.Weight >= xfont.WeightSemiBold {
		st.face = sansBold
	}
	// The plot made room for the text in the built-in font. Letters of the user's font may be wider.
	squeeze := 1.0
	if c.userFont != nil {
		if width, room := c.widthOf(text, st), f.Width(clean(text)).Points(); width > room {
			squeeze = room / width
		}
	}
	m := multiply(fpdf.TransformMatrix{A: squeeze, D: 1, E: at.X.Points(), F: at.Y.Points()}, c.matrix)
	if m.A == 1 && m.D == 1 {
		c.write(m.E, c.height-m.F, text, st)
		return
	}
	// The font and the colour are chosen outside the transform, as its end would undo them.
	c.use(st)
	c.out.SetFillColor(c.channels(st.ink))
	c.out.TransformBegin()
	c.out.Transform(m)
	c.write(0, c.height, text, st)
	c.out.TransformEnd()
}

func (c *canvas) DrawImage(vg.Rectangle, image.Image) {
	c.fail(errors.New("a plot holds a bitmap, and PDF output is vector only"))
}
