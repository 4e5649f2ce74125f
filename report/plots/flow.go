package plots

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Flow draws a stream that runs down through some stops. It is as wide as the chance of coming to each,
// and arrows leave it where something ends.
type Flow struct {
	Title  string
	Stops  []Stop
	Narrow bool // for one of several abreast
}

// Stop is one place in a flow. The last is where the flow is meant to arrive.
type Stop struct {
	Label, Text string
	Reached     float64 // from 0 to 1
	Onward      float64 // how often it leads straight to the next stop
	Exits       []Exit
	Jumps       []int // the other stops that it leads to, beside the next
}

// Exit is a share of the whole flow that ends at a stop.
type Exit struct {
	Text  string
	Share float64
	Wins  bool
}

// The measures of a flow, in ems.
const wideStream, narrowStream, stopThickness, leastStopGap, widestExit = 36, 17, 1.4, 1.3, 20

// Jumps run in lanes between the labels and the stream.
const mostLanes, laneWidth = 6, 0.7

var streamPaint = doc.Paint{Light: 0xcfe1f2, Dark: 0x263f56}

// flowLayout is where the parts of a flow stand.
type flowLayout struct {
	labels            rowLabels
	exits             [][][]string // the lines of each exit of each stop
	heights           []vg.Length  // from the top of each stop to the top of the next
	stream, exitWidth vg.Length
	width, height     vg.Length
}

func (f Flow) layout(p *pen) flowLayout {
	l := flowLayout{labels: p.rowLabels(len(f.Stops), func(i int) string { return f.Stops[i].Label }), exitWidth: 4 * p.em}
	for i, stop := range f.Stops {
		var exits [][]string
		lines := 0
		for _, exit := range stop.Exits {
			exits = append(exits, p.wrap(exit.Text, body, widestExit*p.em))
			lines += len(exits[len(exits)-1])
			l.exitWidth = max(l.exitWidth, min(p.width(exit.Text, body), widestExit*p.em)+p.em)
		}
		below := vg.Length(lines)*p.lineHeight(body) + 0.6*p.em
		if i < len(f.Stops)-1 {
			below = max(below, leastStopGap*p.em)
		}
		l.exits = append(l.exits, exits)
		l.heights = append(l.heights, max(stopThickness*p.em+below, p.rowHeight(l.labels.lines[i])))
		l.height += l.heights[i]
	}
	l.labels.width += vg.Length(min(f.jumps(), mostLanes)) * laneWidth * p.em
	l.stream = wideStream * p.em
	if f.Narrow {
		l.stream = narrowStream * p.em
	}
	l.width = l.labels.width + l.stream + l.exitWidth
	l.height += p.height(l.width, paragraph{f.Title, heading}) + p.em/2
	return l
}

// Size implements doc.Plot.
func (f Flow) Size(look doc.Look) (width, height vg.Length) {
	l := f.layout(newPen(look))
	return l.width, l.height
}

// Draw implements doc.Plot.
func (f Flow) Draw(c draw.Canvas, look doc.Look) {
	p := newPen(look)
	width, height := f.Size(look)
	p.shrink(c, width, height)
	l := f.layout(p)
	c = p.writeTop(c, paragraph{f.Title, heading})
	start, thick, top := c.Min.X+l.labels.width, stopThickness*p.em, c.Max.Y-p.em/2
	at := func(share float64) vg.Length { return start + l.stream*vg.Length(share) }
	own, stream, lost := p.paintOf(f.Title), streamPaint, doc.Alarm
	if p.placeOf(f.Title) >= 0 { // all other colours could be taken for those of systems
		stream, lost = doc.Rule, doc.Muted
	}
	var middles []vg.Length
	for i, stop := range f.Stops {
		foot, next, onward := top-thick, top-l.heights[i], stop.Reached
		for _, exit := range stop.Exits {
			onward -= exit.Share
		}
		if i+1 < len(f.Stops) {
			p.fillBox(c, stream, start, next, at(max(0, min(stop.Onward, onward, f.Stops[i+1].Reached)))-start, foot-next)
		}
		y := foot - 0.2*p.em
		for j, exit := range stop.Exits {
			paint := lost
			if exit.Wins {
				paint = own
			}
			p.fill(c, paint, arrowDown(at(onward), max(at(onward+exit.Share)-p.em/10, at(onward)+p.em/10), foot, 1.2*p.em))
			onward += exit.Share
			for _, line := range l.exits[i][j] {
				p.write(c, at(stop.Reached)+p.em/2, y-p.lineHeight(body)/2, left, line, style{1, false, paint})
				y -= p.lineHeight(body)
			}
		}
		p.fillBox(c, own, start, foot, max(at(stop.Reached)-start, p.em/12), thick)
		p.write(c, at(stop.Reached)+p.em/2, top-thick/2, left, stop.Text, style{1, i == len(f.Stops)-1, doc.Ink})
		lines := l.labels.lines[i]
		p.writeLines(c, c.Min.X, top-thick/2-vg.Length(len(lines)-1)*p.lineHeight(body)/2, left, lines, body)
		middles = append(middles, top-thick/2)
		top = next
	}
	f.drawJumps(c, p, start, middles)
}

func (f Flow) jumps() (n int) {
	for _, stop := range f.Stops {
		n += len(stop.Jumps)
	}
	return n
}

// drawJumps draws an arrow from each stop to those that it jumps to, left of the edge at which all start.
func (f Flow) drawJumps(c draw.Canvas, p *pen, edge vg.Length, middles []vg.Length) {
	drawn, head := 0, 0.3*p.em
	for from, stop := range f.Stops {
		for _, to := range stop.Jumps {
			lane, leaves, arrives := edge-vg.Length(1.3+float64(drawn%mostLanes))*laneWidth*p.em, middles[from]-head, middles[to]+head
			c.StrokeLines(draw.LineStyle{Color: p.paint(doc.Muted), Width: p.em / 10},
				[]vg.Point{{X: edge, Y: leaves}, {X: lane, Y: leaves}, {X: lane, Y: arrives}, {X: edge - head, Y: arrives}})
			p.fill(c, doc.Muted, polygon(vg.Point{X: edge, Y: arrives},
				vg.Point{X: edge - 1.7*head, Y: arrives + head}, vg.Point{X: edge - 1.7*head, Y: arrives - head}))
			drawn++
		}
	}
}

// arrowDown is a band between two edges that hangs from top and ends in a point.
func arrowDown(from, to, top, length vg.Length) vg.Path {
	shoulder := top - 0.45*length
	return polygon(vg.Point{X: from, Y: top}, vg.Point{X: to, Y: top}, vg.Point{X: to, Y: shoulder},
		vg.Point{X: (from + to) / 2, Y: top - length}, vg.Point{X: from, Y: shoulder})
}

func polygon(corners ...vg.Point) (path vg.Path) {
	path.Move(corners[0])
	for _, corner := range corners[1:] {
		path.Line(corner)
	}
	path.Close()
	return path
}
