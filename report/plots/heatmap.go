package plots

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// HeatMap draws a table as a field of shaded cells, each with its text and mark.
// The shades are the table's own, so they may rise, diverge or be absent.
type HeatMap struct{ Table *doc.Table }

// Widths and heights, in ems.
const (
	widestStub = 24
	widestHead = 7
	leastCell  = 2.9
	rowPadding = 0.55
	stubGap    = 0.8
)

// heatLayout is the natural size of each part of a heat map.
type heatLayout struct {
	stubs         []vg.Length
	rows          []vg.Length
	cell, head    vg.Length
	width, height vg.Length
}

func (h HeatMap) layout(p *pen) heatLayout {
	t := h.Table
	l := heatLayout{cell: leastCell * p.em}
	for i, column := range t.Columns[:t.Stub] {
		width := p.width(column.Title, quiet)
		for _, row := range t.Rows {
			width = max(width, p.width(row[i].Text, body))
		}
		l.stubs = append(l.stubs, min(width, widestStub*p.em))
		l.width += l.stubs[i] + stubGap*p.em
	}
	for _, row := range t.Rows {
		lines := 1
		for i, width := range l.stubs {
			lines = max(lines, len(p.wrap(row[i].Text, body, width)))
		}
		for _, cell := range row[t.Stub:] {
			l.cell = max(l.cell, p.width(cell.Text, body)+2*p.width(cell.Mark, body)+p.em/2)
		}
		l.rows = append(l.rows, vg.Length(lines)*p.lineHeight(body)+rowPadding*p.em)
		l.height += l.rows[len(l.rows)-1]
	}
	columns := t.Columns[t.Stub:]
	for _, column := range columns {
		l.cell = max(l.cell, min(max(p.width(column.Title, body), p.width(column.Detail, quiet)), widestHead*p.em)+p.em/2)
	}
	for _, column := range columns {
		l.head = max(l.head, p.height(l.cell, columnHead(column)...)+p.em/3)
	}
	if t.Across != "" {
		l.head += p.lineHeight(quiet)
	}
	l.width += vg.Length(len(columns)) * l.cell
	l.height += l.head + p.height(l.width, append(footnotes(t.Notes), paragraph{t.Title, heading})...) + p.em/2
	return l
}

func columnHead(c doc.Column) []paragraph { return []paragraph{{c.Detail, quiet}, {c.Title, body}} }

// Size implements doc.Plot.
func (h HeatMap) Size(look doc.Look) (width, height vg.Length) {
	l := h.layout(newPen(look))
	return l.width, l.height
}

// Draw implements doc.Plot. Spare width widens the cells.
func (h HeatMap) Draw(c draw.Canvas, look doc.Look) {
	t, p := h.Table, newPen(look)
	l := h.layout(p)
	if p.shrink(c, l.width, l.height) < 1 {
		l = h.layout(p)
	}
	count := vg.Length(len(t.Columns) - t.Stub)
	l.cell += (c.Size().X - l.width) / count
	start := c.Max.X - count*l.cell

	c = p.writeTop(c, paragraph{t.Title, heading})
	p.write(c, (start+c.Max.X)/2, c.Max.Y-p.lineHeight(quiet)/2, centre, t.Across, quiet)
	c.Max.Y -= l.head
	h.drawHeads(c, p, l, start)
	h.drawShades(c, p, l, start)
	for r, row := range t.Rows {
		y := c.Max.Y - l.rows[r]/2
		for i, cell := range row[:t.Stub] {
			x, align := h.stubAt(c, p, l, i)
			st := body
			if cell.Tone == doc.Quiet {
				st = quiet
			}
			p.writeLines(c, x, y, align, p.wrap(cell.Text, st, l.stubs[i]), st)
		}
		for i, cell := range row[t.Stub:] {
			st := style{1, cell.Tone == doc.Strong, cell.Shade.TextPaint()}
			if cell.Tone == doc.Quiet {
				st = quiet
			}
			x := start + (vg.Length(i)+centre)*l.cell - p.width(cell.Text, st)/2
			p.write(c, x, y, left, cell.Text+cell.Mark, st)
		}
		c.Max.Y -= l.rows[r]
	}
	c.Max.Y -= p.em / 2
	p.writeTop(c, footnotes(t.Notes)...)
}

// stubAt is where the text of a stub column stands.
func (h HeatMap) stubAt(c draw.Canvas, p *pen, l heatLayout, column int) (x, align vg.Length) {
	x = c.Min.X
	for _, width := range l.stubs[:column] {
		x += width + stubGap*p.em
	}
	if h.Table.Columns[column].Kind == doc.Figures {
		return x + l.stubs[column], right
	}
	return x, left
}

// drawHeads draws the heads of the columns, just above c.
func (h HeatMap) drawHeads(c draw.Canvas, p *pen, l heatLayout, start vg.Length) {
	base := c.Max.Y + p.em/6
	for i, column := range h.Table.Columns {
		if i < h.Table.Stub {
			x, align := h.stubAt(c, p, l, i)
			p.write(c, x, base+p.lineHeight(quiet)/2, align, column.Title, quiet)
			continue
		}
		y := base + p.height(l.cell, columnHead(column)...)
		for _, part := range columnHead(column) {
			for _, line := range p.wrap(part.text, part.style, l.cell) {
				p.write(c, start+(vg.Length(i-h.Table.Stub)+centre)*l.cell, y-p.lineHeight(body)/2, centre, line, part.style)
				y -= p.lineHeight(body)
			}
		}
	}
}

// drawShades fills all the cells of one shade at once, which keeps vector files small.
func (h HeatMap) drawShades(c draw.Canvas, p *pen, l heatLayout, start vg.Length) {
	type tile struct{ x, y, height vg.Length }
	var byShade [doc.Shades + 1][]tile
	y, most := c.Max.Y, 0
	for r, row := range h.Table.Rows {
		y -= l.rows[r]
		for i := range row[h.Table.Stub:] {
			if shade := row[h.Table.Stub+i].Shade; shade != 0 {
				byShade[shade] = append(byShade[shade], tile{start + vg.Length(i)*l.cell, y, l.rows[r]})
				most = max(most, len(byShade[shade]))
			}
		}
	}
	gap, path := p.em/12, make(vg.Path, 0, most*boxParts)
	for shade, tiles := range byShade {
		path = path[:0]
		for _, t := range tiles {
			path = withBox(path, t.x, t.y, l.cell-gap, t.height-gap)
		}
		p.fill(c, doc.Shade(shade).Paint(), path)
	}
}
