// Package plots draws heat maps, curves and bars on any gonum/plot canvas. Each is a doc.Plot.
// Colour is never the only sign: cells hold their numbers, and lines differ by dash and marker.
package plots

import (
	"cmp"
	"strings"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

var (
	regular = lazyFace(liberationsansregular.TTF, xfont.WeightNormal)
	heavy   = lazyFace(liberationsansbold.TTF, xfont.WeightBold)
)

// lazyFace reads a font when it is first used.
func lazyFace(ttf []byte, weight xfont.Weight) func() font.Face {
	return sync.OnceValue(func() font.Face {
		face, _ := sfnt.Parse(ttf) // it is part of the program
		return font.Face{Font: font.Font{Typeface: "Liberation", Variant: "Sans", Weight: weight}, Face: face}
	})
}

const (
	defaultType = 9
	leading     = 1.3 // from one line of text to the next, in sizes of its type
)

// style is a kind of text. Its size is in ems.
type style struct {
	size  vg.Length
	bold  bool
	paint doc.Paint
}

var (
	body      = style{1, false, doc.Ink}
	quiet     = style{1, false, doc.Muted}
	listTitle = style{1.1, true, doc.Ink}
	heading   = style{1.15, true, doc.Ink}
	title     = style{1.6, true, doc.Ink}
)

// Where text stands, relative to its point.
const (
	left   = 0
	centre = 0.5
	right  = 1
)

// pen measures and draws in one look. All lengths are multiples of em, the size of the smallest type.
type pen struct {
	em      vg.Length
	grey    bool
	systems []string
	path    vg.Path // the last that was drawn, whose memory the next takes over
}

func newPen(look doc.Look) *pen {
	return &pen{
		em:      cmp.Or(look.Type, defaultType),
		grey:    look.Grey,
		systems: look.Systems,
	}
}

// shrink makes the type smaller if something of the given size would not fit on c, and returns by how much.
func (p *pen) shrink(c draw.Canvas, width, height vg.Length) vg.Length {
	scale := min(1, c.Size().X/width, c.Size().Y/height)
	p.em *= scale
	return scale
}

func (p *pen) paint(paint doc.Paint) doc.Paint {
	if p.grey {
		return paint.Grey()
	}
	return paint
}

func faceOf(bold bool, size vg.Length) font.Face {
	face := regular()
	if bold {
		face = heavy()
	}
	face.Font.Size = size
	return face
}

func (p *pen) width(s string, st style) vg.Length {
	return widthOf(textKey{s, st.bold}) * st.size * p.em
}

type textKey struct {
	text string
	bold bool
}

// widths are those of the texts measured lately, in ems. The plots of a report have most of their labels in common.
var widths = struct {
	sync.Mutex
	known map[textKey]vg.Length
}{known: map[textKey]vg.Length{}}

func widthOf(key textKey) vg.Length {
	const mostKept, longestKept = 1 << 14, 200
	widths.Lock()
	width, ok := widths.known[key]
	widths.Unlock()
	if ok {
		return width
	}
	face := faceOf(key.bold, 1)
	width = face.Width(doc.Clean(key.text))
	if len(key.text) <= longestKept {
		widths.Lock()
		defer widths.Unlock()
		if len(widths.known) == mostKept {
			clear(widths.known)
		}
		widths.known[textKey{strings.Clone(key.text), key.bold}] = width // it may be a part of a long text
	}
	return width
}

// lineHeight is the height of one line of text.
func (p *pen) lineHeight(st style) vg.Length { return leading * st.size * p.em }

// write draws one line of text, whose middle is at height y.
func (p *pen) write(c draw.Canvas, x, y, align vg.Length, s string, st style) {
	if s == "" {
		return
	}
	const halfCapital = 0.35
	size := st.size * p.em
	c.SetColor(p.paint(st.paint))
	if align != left {
		x -= align * p.width(s, st)
	}
	c.FillString(faceOf(st.bold, size), vg.Point{X: x, Y: y - halfCapital*size}, doc.Clean(s))
}

// writeLines draws lines of text around height y.
func (p *pen) writeLines(c draw.Canvas, x, y, align vg.Length, lines []string, st style) {
	y += vg.Length(len(lines)-1) * p.lineHeight(st) / 2
	for i, line := range lines {
		p.write(c, x, y-vg.Length(i)*p.lineHeight(st), align, line, st)
	}
}

// wrap breaks s into lines no wider than width, between words where it can.
func (p *pen) wrap(s string, st style, width vg.Length) []string {
	width *= 1.001 // what was measured to fit still fits, after rounding
	return doc.Wrap(s, func(line string) bool { return p.width(line, st) <= width })
}

// paragraph is text that wraps across the top or the foot of a plot.
type paragraph struct {
	text  string
	style style
}

// spaceAbove sets a list off from what stands before it.
func (p *pen) spaceAbove(par paragraph) vg.Length {
	if par.style == listTitle {
		return 0.7 * p.em
	}
	return 0
}

func (p *pen) height(width vg.Length, paragraphs ...paragraph) (height vg.Length) {
	for _, par := range paragraphs {
		height += p.spaceAbove(par) + vg.Length(len(p.wrap(par.text, par.style, width)))*p.lineHeight(par.style)
	}
	return height
}

// writeTop draws paragraphs at the top of c, and returns what is left of it.
func (p *pen) writeTop(c draw.Canvas, paragraphs ...paragraph) draw.Canvas {
	for _, par := range paragraphs {
		c.Max.Y -= p.spaceAbove(par)
		for _, line := range p.wrap(par.text, par.style, c.Size().X) {
			p.write(c, c.Min.X, c.Max.Y-p.lineHeight(par.style)/2, left, line, par.style)
			c.Max.Y -= p.lineHeight(par.style)
		}
	}
	return c
}

// writeBottom draws paragraphs at the foot of c, and returns what is left of it.
func (p *pen) writeBottom(c draw.Canvas, paragraphs ...paragraph) draw.Canvas {
	foot := c
	c.Min.Y += p.height(c.Size().X, paragraphs...)
	foot.Max.Y = c.Min.Y
	p.writeTop(foot, paragraphs...)
	return c
}

func footnotes(notes []string) []paragraph {
	paragraphs := make([]paragraph, len(notes))
	for i, note := range notes {
		paragraphs[i] = paragraph{note, quiet}
	}
	return paragraphs
}

func (p *pen) fill(c draw.Canvas, paint doc.Paint, path vg.Path) {
	if len(path) > 0 {
		c.SetColor(p.paint(paint))
		c.Fill(path)
	}
}

func (p *pen) fillBox(c draw.Canvas, paint doc.Paint, x, y, width, height vg.Length) {
	p.path = withBox(p.path[:0], x, y, width, height)
	p.fill(c, paint, p.path)
}

// boxParts is how many parts of a path make a box.
const boxParts = 5

func withBox(path vg.Path, x, y, width, height vg.Length) vg.Path {
	path.Move(vg.Point{X: x, Y: y})
	path.Line(vg.Point{X: x + width, Y: y})
	path.Line(vg.Point{X: x + width, Y: y + height})
	path.Line(vg.Point{X: x, Y: y + height})
	path.Close()
	return path
}

// line draws a straight line.
func (p *pen) line(c draw.Canvas, st draw.LineStyle, x0, y0, x1, y1 vg.Length) {
	p.path = append(p.path[:0], vg.PathComp{Type: vg.MoveComp, Pos: vg.Point{X: x0, Y: y0}})
	p.path.Line(vg.Point{X: x1, Y: y1})
	c.SetLineStyle(st)
	c.Stroke(p.path)
}
