package svg

import (
	"bytes"
	"context"
	"encoding/hex"
	"fmt"
	"html"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"sync"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/oddsmith/oddsmith/report/doc"
)

// canvas is a vg.Canvas that writes coordinates to a tenth of a point, and gathers runs of like
// elements into groups. It writes no more once its context is done.
type canvas struct {
	state
	ctx             context.Context
	stack           []state
	width, height   vg.Length
	body            []byte
	groupAttributes []byte      // the attributes of the open group
	attributes      []byte      // room in which to put those of the next together
	paints          []doc.Paint // those used so far
	groupText       textStyle   // what the open group was made for, if for text
}

type state struct {
	colour    color.Color
	lineWidth vg.Length
	dashes    []vg.Length
	transform string // in the coordinates of SVG, whose y runs down from the canvas's foot
}

type textStyle struct {
	colour color.Color
	font   font.Font
}

// spareCanvases lend their memory to new ones, as a report may have hundreds of pictures.
var spareCanvases = sync.Pool{New: func() any { return new(canvas) }}

func newCanvas(ctx context.Context, width, height vg.Length) *canvas {
	c := spareCanvases.Get().(*canvas)
	*c = canvas{ctx: ctx, width: width, height: height, state: state{colour: color.Black, lineWidth: 1}, body: c.body[:0]}
	return c
}

func (c *canvas) release() { spareCanvases.Put(c) }

func (c *canvas) SetLineWidth(w vg.Length)                    { c.lineWidth = w }
func (c *canvas) SetLineDash(dashes []vg.Length, _ vg.Length) { c.dashes = dashes }
func (c *canvas) Push()                                       { c.stack = append(c.stack, c.state) }
func (c *canvas) Pop() {
	c.state = c.stack[len(c.stack)-1]
	c.stack = c.stack[:len(c.stack)-1]
}
func (c *canvas) Rotate(rad float64)    { c.addTransform("rotate(%.4g)", -rad*180/math.Pi) }
func (c *canvas) Scale(x, y float64)    { c.addTransform("scale(%.6g %.6g)", x, y) }
func (c *canvas) Translate(pt vg.Point) { c.addTransform("translate(%.2f %.2f)", pt.X, -pt.Y) }

// DrawImage draws nothing: no plot holds a bitmap.
func (c *canvas) DrawImage(vg.Rectangle, image.Image) {}

// addTransform adds a transform about the canvas's origin, its lower left corner.
func (c *canvas) addTransform(format string, args ...any) {
	c.transform += fmt.Sprintf("translate(0 %.2f)%stranslate(0 %.2f)", c.height, fmt.Sprintf(format, args...), -c.height)
}

func (c *canvas) SetColor(colour color.Color) {
	if colour == nil {
		colour = color.Black
	}
	c.colour = colour
	if paint, ok := colour.(doc.Paint); ok && !slices.Contains(c.paints, paint) {
		c.paints = append(c.paints, paint)
	}
}

func appendColour(out []byte, attribute string, c color.Color) []byte {
	r, g, b, _ := c.RGBA()
	out = append(append(out, attribute...), `="#`...)
	return append(hex.AppendEncode(out, []byte{byte(r >> 8), byte(g >> 8), byte(b >> 8)}), '"')
}

// appendSize adds a further attribute, which is a length to so many digits.
func appendSize(out []byte, attribute string, size vg.Length, digits int) []byte {
	out = append(append(append(out, ' '), attribute...), `="`...)
	return append(strconv.AppendFloat(out, float64(size), 'g', digits, 64), '"')
}

// group makes the next element part of a group with these attributes, or of none.
func (c *canvas) group(attributes []byte) {
	c.groupText = textStyle{}
	if len(attributes) > 0 && c.transform != "" {
		attributes = append(attributes, ` transform="`+c.transform+`"`...)
	}
	c.attributes = attributes[:0]
	if bytes.Equal(attributes, c.groupAttributes) {
		return
	}
	if len(c.groupAttributes) > 0 {
		c.body = append(c.body, "</g>"...)
	}
	c.groupAttributes = append(c.groupAttributes[:0], attributes...)
	if len(attributes) > 0 {
		c.body = append(append(append(c.body, "<g "...), attributes...), '>')
	}
}

func (c *canvas) Stroke(path vg.Path) {
	if c.lineWidth <= 0 {
		return
	}
	attributes := appendColour(append(c.attributes, `fill="none" `...), "stroke", c.colour)
	attributes = appendSize(attributes, "stroke-width", c.lineWidth, 2)
	if len(c.dashes) > 0 {
		attributes = append(appendTenths(append(attributes, ` stroke-dasharray="`...), c.dashes...), '"')
	}
	c.group(attributes)
	c.path(path)
}

func (c *canvas) Fill(path vg.Path) {
	c.group(appendColour(c.attributes, "fill", c.colour))
	c.path(path)
}

func (c *canvas) FillString(face font.Face, pt vg.Point, text string) {
	if c.ctx.Err() != nil {
		return
	}
	if kind := (textStyle{c.colour, face.Font}); kind != c.groupText || c.transform != "" {
		attributes := appendSize(appendColour(c.attributes, "fill", c.colour), "font-size", face.Font.Size, 3)
		if face.Font.Weight == xfont.WeightBold {
			attributes = append(attributes, ` font-weight="bold"`...)
		}
		c.group(attributes)
		if c.transform == "" {
			c.groupText = kind
		}
	}
	c.body = appendTenths(append(c.body, `<text x="`...), pt.X)
	c.body = appendTenths(append(c.body, `" y="`...), c.height-pt.Y)
	c.body = append(append(append(c.body, `">`...), html.EscapeString(text)...), "</text>"...)
}

func (c *canvas) path(path vg.Path) {
	if c.ctx.Err() != nil {
		return
	}
	c.body = append(c.body, `<path d="`...)
	var at vg.Point
	for i := range path {
		part := &path[i]
		end := part.Pos
		switch {
		case part.Type == vg.MoveComp:
			c.command('M', part.Pos)
		case part.Type == vg.CloseComp:
			c.command('Z')
		case part.Type == vg.ArcComp:
			end = c.arc(*part)
		case part.Type == vg.CurveComp:
			c.command("QC"[len(part.Control)-1], append(slices.Clone(part.Control), part.Pos)...)
		case part.Pos.Y == at.Y:
			c.body = appendTenths(append(c.body, 'H'), part.Pos.X)
		case part.Pos.X == at.X:
			c.body = appendTenths(append(c.body, 'V'), c.height-part.Pos.Y)
		default:
			c.command('L', part.Pos)
		}
		at = end
	}
	c.body = append(c.body, `"/>`...)
}

// arc goes on from the arc's start in two halves, as SVG cannot draw a whole circle in one. It returns the end.
func (c *canvas) arc(arc vg.PathComp) (end vg.Point) {
	sweep := " 0 0 0"
	if arc.Angle < 0 {
		sweep = " 0 0 1"
	}
	for _, share := range []float64{0.5, 1} {
		sin, cos := math.Sincos(arc.Start + share*arc.Angle)
		end = arc.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(arc.Radius))
		// A radius that is rounded up would flatten the halves; one too small is scaled to fit.
		radius := vg.Length(math.Floor(float64(arc.Radius)*10-0.5) / 10)
		c.body = append(appendTenths(append(c.body, 'A'), radius, radius), sweep...)
		c.command(' ', end)
	}
	return end
}

func (c *canvas) command(letter byte, points ...vg.Point) {
	c.body = append(c.body, letter)
	for i, pt := range points {
		if i > 0 {
			c.body = append(c.body, ' ')
		}
		c.body = appendTenths(c.body, pt.X, c.height-pt.Y)
	}
}

// appendTenths writes lengths to a tenth of a point. The small offset settles a length that lies
// halfway between two tenths the same way on every CPU.
func appendTenths(out []byte, lengths ...vg.Length) []byte {
	for i, l := range lengths {
		if i > 0 {
			out = append(out, ' ')
		}
		tenths := int64(math.Floor(float64(l)*10 + 0.500123))
		if tenths < 0 {
			out, tenths = append(out, '-'), -tenths
		}
		out = strconv.AppendInt(out, tenths/10, 10)
		if tenths%10 != 0 {
			out = append(out, '.', byte('0'+tenths%10))
		}
	}
	return out
}
