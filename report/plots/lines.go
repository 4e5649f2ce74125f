package plots

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// linePlotter draws lines that may have gaps.
type linePlotter struct {
	pen    *pen
	lines  []Line
	styles []lineStyle
}

// strand is a point of a line, as it is drawn.
type strand struct {
	at          vg.Point
	rank, among int // its place among the lines that run together here; among is 0 where it runs alone
}

// draw draws the first line, which is solid, under the dashed ones. Lines that run together are drawn side by side, and take
// turns at marking their points, as do all lines where points crowd.
func (t linePlotter) draw(f frame) {
	c := f.Canvas
	strands := make([][]strand, len(t.lines))
	for i, line := range t.lines {
		strands[i] = make([]strand, len(line.Points))
		for j, pt := range line.Points {
			strands[i][j].at = vg.Point{X: f.toX(pt.X), Y: f.toY(pt.Y)}
		}
	}
	t.separate(strands, f.Min.Y, f.Max.Y)
	for i, line := range t.lines {
		t.drawLine(c, line.Points, strands[i], t.styles[i])
		t.drawMarkers(c, i, strands[i])
	}
}

func (t linePlotter) drawLine(c draw.Canvas, points []Point, strands []strand, s lineStyle) {
	path := slices.Grow(t.pen.path[:0], len(points))
	for j, here := range strands {
		switch {
		case points[j].gap():
		case j == 0 || points[j-1].gap():
			path.Move(here.at)
		default:
			path.Line(here.at)
		}
	}
	if len(path) > 0 {
		c.SetLineStyle(s.line)
		c.Stroke(path)
	}
	t.pen.path = path
}

func (t linePlotter) drawMarkers(c draw.Canvas, line int, strands []strand) {
	points, s, path := t.lines[line].Points, t.styles[line], t.pen.path[:0]
	every := 1 + int(vg.Length(len(points))*1.6*t.pen.em/c.Size().X)
	for j, here := range strands {
		marked := (j+line)%every == 0
		if here.among > 0 {
			marked = (j+here.rank)%max(every, here.among) == 0
		}
		if !points[j].gap() && (marked || j > 0 && points[j-1].gap()) {
			path = s.withMarker(path, here.at)
		}
	}
	t.pen.fill(c, s.paint, path)
	t.pen.path = path
}

// separate moves apart the points at which lines would hide each other, by at most an em, and not past the ends of the axis.
func (t linePlotter) separate(strands [][]strand, low, high vg.Length) {
	pitch := t.pen.em / 4.5
	byX := map[float64][]*strand{}
	for _, i := range t.highestFirst() {
		for j, pt := range t.lines[i].Points {
			if t.runsWithAnother(strands, i, j, pitch/2) {
				byX[pt.X] = append(byX[pt.X], &strands[i][j])
			}
		}
	}
	for _, column := range byX {
		slices.SortStableFunc(column, func(a, b *strand) int { return cmp.Compare(b.at.Y, a.at.Y) })
		for len(column) > 0 {
			n := 1
			for n < len(column) && column[0].at.Y-column[n].at.Y < pitch {
				n++
			}
			if n > 1 {
				spread(column[:n], min(pitch, t.pen.em/vg.Length(n-1)), low, high)
			}
			column = column[n:]
		}
	}
}

// runsWithAnother reports whether a point of a line ends a stretch that lies on another line's. Lines that only cross stay as they are.
func (t linePlotter) runsWithAnother(strands [][]strand, line, point int, within vg.Length) bool {
	meets := func(other, j int) bool {
		if j < 0 || j >= min(len(strands[line]), len(strands[other])) {
			return false
		}
		a, b := strands[line][j].at, strands[other][j].at
		return a.X == b.X && max(a.Y-b.Y, b.Y-a.Y) < within // never so at a gap
	}
	for other := range strands {
		if other != line && meets(other, point) && (meets(other, point-1) || meets(other, point+1)) {
			return true
		}
	}
	return false
}

// highestFirst orders the lines by their mean height. Of equal points the higher line's goes on top, or a
// line that reaches 100% first would seem to fall when another joins it.
func (t linePlotter) highestFirst() []int {
	order, means := make([]int, len(t.lines)), make([]float64, len(t.lines))
	for i, line := range t.lines {
		order[i] = i
		drawn := slices.DeleteFunc(slices.Clone(line.Points), Point.gap)
		for _, pt := range drawn {
			means[i] += pt.Y / float64(len(drawn))
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(means[b], means[a]) })
	return order
}

// spread sets points, the highest first, evenly around their middle.
func spread(together []*strand, pitch, low, high vg.Length) {
	last := len(together) - 1
	height := vg.Length(last) * pitch
	top := max(low+height, min(high, (together[0].at.Y+together[last].at.Y+height)/2))
	for rank, s := range together {
		s.at.Y, s.rank, s.among = top-vg.Length(rank)*pitch, rank, len(together)
	}
}
