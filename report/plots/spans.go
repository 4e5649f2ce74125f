package plots

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Spans draws bars along an axis of whole numbers, such as levels. Each bar passes through stages.
type Spans struct {
	Title       string
	X           string
	First, Last int // the ends of the axis
	Stages      []Stage
	Rows        []SpanRow
}

// Stage is a state that a row can be in. The legend lists them.
type Stage struct {
	Name  string
	Shade doc.Shade
}

// SpanRow is one bar.
type SpanRow struct {
	Label string
	Spans []Span
}

// Span is the stretch of a bar from From to To, both included. It shows its From.
type Span struct {
	Stage    int
	From, To int
}

func (s Spans) labels(p *pen) rowLabels {
	return p.rowLabels(len(s.Rows), func(i int) string { return s.Rows[i].Label })
}

func (s Spans) legend(p *pen, width vg.Length) legend {
	names := make([]string, len(s.Stages))
	for i, stage := range s.Stages {
		names[i] = stage.Name
	}
	return p.legend(names, width)
}

// spansWidth is that of the spans themselves, in ems.
const spansWidth = 42

// Size implements doc.Plot.
func (s Spans) Size(look doc.Look) (width, height vg.Length) {
	p := newPen(look)
	l := s.labels(p)
	width = l.width + spansWidth*p.em
	return width, p.height(width, paragraph{s.Title, heading}) + 2*p.lineHeight(quiet) + l.height + s.legend(p, width).height
}

// Draw implements doc.Plot.
func (s Spans) Draw(c draw.Canvas, look doc.Look) {
	p := newPen(look)
	width, height := s.Size(look)
	p.shrink(c, width-18*p.em, height) // the bars give way before the type does
	l, thick := s.labels(p), 1.4*p.em
	c = p.writeTop(c, paragraph{s.Title, heading})
	c = s.legend(p, c.Size().X).draw(c, func(i int, from vg.Point, length vg.Length) {
		p.fillBox(c, s.Stages[i].Shade.Paint(), from.X, from.Y-p.em/2, length, p.em)
	})

	start := c.Min.X + l.width
	unit := (c.Max.X - start) / vg.Length(s.Last-s.First+1)
	at := func(n int) vg.Length { return start + vg.Length(n-s.First)*unit }
	p.write(c, (start+c.Max.X)/2, c.Max.Y-p.lineHeight(quiet)/2, centre, s.X, quiet)
	c.Max.Y -= 2 * p.lineHeight(quiet)
	for _, tick := range wholeAxis(float64(s.First), float64(s.Last)+0.5, float64(1.5*(c.Max.X-start)/p.em)).ticks() {
		x := at(int(tick)) + unit/2
		p.write(c, x, c.Max.Y+p.lineHeight(quiet)/2, centre, plainNumber(tick), quiet)
		p.fillBox(c, doc.Rule, x, c.Max.Y-l.height, p.em/16, l.height)
	}
	p.rows(c, l, func(i int, y vg.Length) {
		for _, span := range s.Rows[i].Spans {
			shade := s.Stages[span.Stage].Shade
			p.fillBox(c, shade.Paint(), at(span.From), y-thick/2, at(span.To+1)-at(span.From)-p.em/12, thick)
			p.write(c, at(span.From)+unit/2, y, centre, plainNumber(float64(span.From)), style{1, false, shade.TextPaint()})
		}
	})
}
