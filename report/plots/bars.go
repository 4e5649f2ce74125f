package plots

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Bars draws chances as bars, one under another, each with its figure at its end.
type Bars struct {
	Title string
	Bars  []Bar
	// Series, if set, group the bars: each group has one for each series, in its colour, and the label of its first.
	Series []string
}

// Bar is one chance.
type Bar struct {
	Label, Text string
	Share       float64 // from 0 to 1
	Faint       bool    // for a failure
}

// rowLabels is the layout of rows that each begin with a label.
type rowLabels struct {
	lines         [][]string
	width, height vg.Length // of the column of labels
	least         vg.Length // the height of a row with a short label
}

func (p *pen) rowLabels(count int, label func(int) string) rowLabels {
	return p.rowLabelsOver(0, count, label)
}

// rowLabelsOver is for rows that have some least height.
func (p *pen) rowLabelsOver(least vg.Length, count int, label func(int) string) rowLabels {
	l := rowLabels{least: least}
	for i := range count {
		l.width = max(l.width, min(p.width(label(i), body), widestStub*p.em))
	}
	for i := range count {
		l.lines = append(l.lines, p.wrap(label(i), body, l.width))
		l.height += max(least, p.rowHeight(l.lines[i]))
	}
	l.width += stubGap * p.em
	return l
}

// labelPadding is what a labelled row has beyond its lines, in ems.
const labelPadding = 0.7

func (p *pen) rowHeight(lines []string) vg.Length {
	return vg.Length(max(1, len(lines)))*p.lineHeight(body) + labelPadding*p.em
}

// rows draws the labels down from the top of c, and calls row with the height of each one's middle.
func (p *pen) rows(c draw.Canvas, l rowLabels, row func(i int, y vg.Length)) {
	y := c.Max.Y
	for i, lines := range l.lines {
		height := max(l.least, p.rowHeight(lines))
		y -= height
		p.writeLines(c, c.Min.X, y+height/2, left, lines, body)
		row(i, y+height/2)
	}
}

// barPitch is from one bar of a group to the next, in ems.
const barPitch = 1.05

func (b Bars) groupSize() int { return max(1, len(b.Series)) }

func (b Bars) labels(p *pen) rowLabels {
	n := b.groupSize()
	return p.rowLabelsOver((vg.Length(n)*barPitch+0.6)*p.em, len(b.Bars)/n, func(i int) string { return b.Bars[i*n].Label })
}

// Size implements doc.Plot.
func (b Bars) Size(look doc.Look) (width, height vg.Length) {
	p := newPen(look)
	l := b.labels(p)
	width = l.width + 32*p.em
	return width, l.height + p.height(width, paragraph{b.Title, heading}) + p.legend(b.Series, width).height
}

// Draw implements doc.Plot.
func (b Bars) Draw(c draw.Canvas, look doc.Look) {
	p := newPen(look)
	width, height := b.Size(look)
	p.shrink(c, width-16*p.em, height)
	styles := p.styles(b.Series)
	c = p.legend(b.Series, c.Size().X).draw(c, func(i int, from vg.Point, length vg.Length) {
		p.fillBox(c, styles[i].paint, from.X+length/2, from.Y-0.4*p.em, length/2, 0.8*p.em)
	})
	b.draw(c, p)
}

// draw leaves out the legend.
func (b Bars) draw(c draw.Canvas, p *pen) {
	l, styles, n := b.labels(p), p.styles(b.Series), b.groupSize()
	c = p.writeTop(c, paragraph{b.Title, heading})
	start, thick := c.Min.X+l.width, 1.3*p.em
	if n > 1 {
		thick = 0.85 * p.em
	}
	texts, full := make([]string, len(b.Bars)), c.Max.X-start-4*p.em
	for i, bar := range b.Bars {
		if texts[i] = bar.Text; p.grey && n > 1 { // greys are too alike to tell series apart
			texts[i] += " " + b.Series[i%n]
		}
		if room := c.Max.X - start - p.em/2 - p.width(texts[i], body); room > 4*p.em && bar.Share > 0 {
			full = min(full, room/vg.Length(bar.Share))
		}
	}
	p.fillBox(c, doc.Rule, start-p.em/12, c.Max.Y-l.height, p.em/12, l.height)
	p.rows(c, l, func(row int, middle vg.Length) {
		for i, bar := range b.Bars[row*n : (row+1)*n] {
			paint := p.paintOf(bar.Label)
			if b.Series != nil {
				paint = styles[i].paint
			} else if bar.Faint {
				paint = doc.Faint
			}
			y := middle + (vg.Length(n-1)/2-vg.Length(i))*barPitch*p.em
			length := full * vg.Length(bar.Share)
			p.fillBox(c, paint, start, y-thick/2, length, thick)
			p.write(c, start+length+p.em/2, y, left, texts[row*n+i], body)
		}
	})
}
