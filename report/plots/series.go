package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// lineStyle is how one line of several is drawn.
type lineStyle struct {
	paint   doc.Paint
	line    draw.LineStyle
	corners []vg.Point // of its marker; none for a circle
	radius  vg.Length
}

// styles gives each of the named series of a plot a style of its own. A rule system has the same one
// in every plot, and the other series take those that are left.
func (p *pen) styles(names []string) []lineStyle {
	places := make([]int, len(names))
	for i, name := range names {
		if places[i] = p.placeOf(name); slices.Contains(places[:i], places[i]) {
			places[i] = -1
		}
	}
	styles, free := make([]lineStyle, len(names)), 0
	for i := range places {
		for ; places[i] < 0; free++ {
			if !slices.Contains(places, free) {
				places[i] = free
			}
		}
		styles[i] = p.lineStyle(places[i])
	}
	return styles
}

// placeOf is that of a system's colour among all. It is -1 for any other name, and once the colours run out.
func (p *pen) placeOf(name string) int {
	return slices.Index(p.systems[:min(len(p.systems), len(doc.Series))], name)
}

// paintOf is the colour of a system, or the accent for any other name.
func (p *pen) paintOf(name string) doc.Paint { return doc.Series[max(0, p.placeOf(name))] }

// The dashes of lines, in ems, and the corners of their markers, in radii.
var (
	dashes  = [][]vg.Length{nil, {0.7, 0.3}, {0.16, 0.24}, {0.9, 0.25, 0.16, 0.25}, {0.4, 0.25}}
	corners = [][]vg.Point{
		nil,
		{{X: -0.9, Y: -0.9}, {X: 0.9, Y: -0.9}, {X: 0.9, Y: 0.9}, {X: -0.9, Y: 0.9}},
		{{X: -1.2, Y: -0.9}, {X: 1.2, Y: -0.9}, {Y: 1.3}},
		{{X: -1.3}, {Y: -1.3}, {X: 1.3}, {Y: 1.3}},
		{{X: -1.2, Y: 0.9}, {Y: -1.3}, {X: 1.2, Y: 0.9}},
		{{X: -0.9, Y: -1.2}, {X: 1.3}, {X: -0.9, Y: 1.2}},
	}
)

func (p *pen) lineStyle(i int) lineStyle {
	s := lineStyle{paint: doc.Series[i%len(doc.Series)], corners: corners[i%len(corners)], radius: p.em / 4}
	s.line = draw.LineStyle{Color: p.paint(s.paint), Width: p.em / 7}
	for _, dash := range dashes[i%len(dashes)] {
		s.line.Dashes = append(s.line.Dashes, dash*p.em)
	}
	return s
}

// withMarker adds a marker to a path.
func (s lineStyle) withMarker(path vg.Path, at vg.Point) vg.Path {
	if s.corners == nil {
		path.Move(vg.Point{X: at.X + s.radius, Y: at.Y})
		path.Arc(at, s.radius, 0, 2*math.Pi)
	} else {
		path.Move(at.Add(s.corners[0].Scale(s.radius)))
		for _, corner := range s.corners[1:] {
			path.Line(at.Add(corner.Scale(s.radius)))
		}
	}
	path.Close()
	return path
}
