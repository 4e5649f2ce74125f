package pdf

import (
	"image/color"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

const (
	widthAllowance = 1.06 // type shrinks to give a table this much more than its least width
	shortTable     = 14   // rows: a table with no more is not broken across pages
	fewRows        = 3    // no fewer are left at the foot or the top of a page
	tallRow        = 8    // lines: a row with more may be broken
)

const continuation = " (continued)"

// fit fits a table to the column: in the largest type that will do, or else in parts.
func (s typesetter) fit(t *doc.Table) []*fittedTable {
	widths := s.columnWidths(t, usualWrap)
	least, _ := totalWidth(widths)
	if least*smallestType > s.column {
		tighter := s.columnWidths(t, narrowWrap)
		if less, _ := totalWidth(tighter); less*smallestType <= s.column {
			widths = tighter
		}
	}
	size := min(s.size, max(smallestType, math.Floor(s.column/(least*widthAllowance)*4)/4))
	var parts []*fittedTable
	first := t.Stub
	for _, last := range splitColumns(widths, t.Stub, s.column/size) {
		part := &fittedTable{s, t.Slice(first, last), size, slices.Concat(widths[:t.Stub], widths[first:last]), []float64{0}}
		for i, ems := range shareWidth(part.Columns, part.widths, t.Stub, s.column/size, s.fullWidth) {
			part.edges = append(part.edges, part.edges[i]+float64(ems*size))
		}
		parts = append(parts, part)
		first = last
	}
	return parts
}

func (s typesetter) table(t *doc.Table) []strip {
	if len(t.Columns) == 0 {
		return nil
	}
	gap := s.size * 1.4
	if s.compact {
		gap = s.size * (0.4 + 3*s.rowPadding)
	}
	var strips []strip
	for i, part := range s.fit(t) {
		if s.stopped() {
			return nil
		}
		strips = append(strips, spaceAbove(gap, part.strips(i > 0))...)
	}
	for _, note := range t.Notes {
		if len(strips) > 0 {
			strips[len(strips)-1].keepWithNext = true
		}
		strips = append(strips, spaceAbove(2.5, s.lines(note, s.noteStyle(), 0))...)
	}
	return strips
}

// fittedTable is a table whose columns have their widths.
type fittedTable struct {
	typesetter
	*doc.Table
	typeSize float64 // the size of its type
	widths   []columnWidth
	edges    []float64 // of the columns, from the left of the table
}

func (g *fittedTable) right() float64 { return g.edges[len(g.Columns)] }

// isSubheading reports whether a row only names those that follow it.
func isSubheading(row []doc.Cell) bool {
	return len(row) > 1 && row[0].Tone == doc.Strong && !slices.ContainsFunc(row[1:], func(c doc.Cell) bool { return c.Text != "" })
}

func (g *fittedTable) strips(continued bool) []strip {
	head := g.head()
	repeated := slices.Concat(g.caption(true), head)
	strips := keepTogether(slices.Concat(g.caption(continued), head))
	for i, row := range g.Rows {
		last := i == len(g.Rows)-1
		for _, s := range g.row(row, last) {
			s.repeated, s.isRow = repeated, true
			s.keepWithNext = !last && (len(g.Rows) <= shortTable || isSubheading(row) || i < fewRows-1 || i >= len(g.Rows)-fewRows)
			strips = append(strips, s)
		}
	}
	return strips
}

func (g *fittedTable) caption(continued bool) []strip {
	title := g.Title
	if continued && title != "" && !g.compact {
		title += continuation
	}
	lines := g.lines(title, g.captionStyle(), 0)
	if g.acrossInCaption() && len(lines) == 1 && !g.TitleNamesAcross {
		own := lines[0].draw
		lines[0].draw = func(x, y, height float64) {
			own(x, y, height)
			g.writeRight(x+g.right(), y+g.captionStyle().baseline(), g.Across, g.acrossStyle())
		}
	}
	return lines
}

func (g *fittedTable) acrossStyle() style {
	return style{sansBold, max(smallestType, g.typeSize-1), doc.RGB(accent)}
}

func (g *fittedTable) acrossInCaption() bool {
	return g.compact && g.Title != "" && g.widthOf(g.Title, g.captionStyle())+g.widthOf("  "+g.Across, g.acrossStyle()) < g.right()
}

// line is a line of a cell.
type line struct {
	text  string
	style style
}

// inner is the room for text in a column, and where it starts.
func (g *fittedTable) inner(column int) (left, width float64) {
	pad := g.typeSize * wordPad
	if g.Columns[column].Kind == doc.Figures {
		pad = g.typeSize * figurePad
	}
	width = g.edges[column+1] - g.edges[column]
	pad = min(pad, width/8)
	return g.edges[column] + pad, width - 2*pad
}

func (g *fittedTable) wrapped(column int, text string, st style) []line {
	_, width := g.inner(column)
	var lines []line
	for _, text := range g.wrap(text, st, width) {
		lines = append(lines, line{text, st})
	}
	return lines
}

// figuresEnd is where the numbers of a column end. As a block, they stand in its middle.
func (g *fittedTable) figuresEnd(column int) float64 {
	left, width := g.inner(column)
	w := g.widths[column]
	return min(left+(width+float64(w.figures*g.typeSize))/2, left+width-float64(w.marks*g.typeSize))
}

// head sets the rule on top of the table, the titles of its columns, and the rule under them.
func (g *fittedTable) head() []strip {
	rule := func(above, weight float64) strip {
		return strip{above: above, height: weight, draw: func(x, y, _ float64) { g.rule(x, y+weight/2, g.right(), weight, black) }}
	}
	strips := []strip{rule(2.5, 0.8)}
	if !g.Headed() {
		return strips
	}
	titleStyle := style{sansBold, g.typeSize, doc.RGB(black)}
	detailStyle := style{sans, max(smallestType, g.typeSize-1), doc.RGB(muted)}
	if g.Across != "" && g.Stub < len(g.Columns) && !g.acrossInCaption() {
		left := g.edges[g.Stub]
		width := g.right() - g.edges[g.Stub]
		st := g.acrossStyle()
		for _, text := range g.wrap(g.Across, st, width) {
			strips = append(strips, strip{above: 1.5, height: st.leading(), draw: func(x, y, _ float64) {
				g.write(x+left+(width-g.widthOf(text, st))/2, y+st.baseline(), text, st)
			}})
		}
	}
	titles := make([][]line, len(g.Columns))
	details := make([][]line, len(g.Columns))
	for i, column := range g.Columns {
		titles[i] = g.wrapped(i, column.Title, titleStyle)
		details[i] = g.wrapped(i, column.Detail, detailStyle)
	}
	// Titles stand on one line, and details hang from it.
	deep := mostLines(titles)
	for i := range titles {
		titles[i] = slices.Concat(make([]line, deep-len(titles[i])), titles[i], details[i])
	}
	var lines []strip
	for n := range mostLines(titles) {
		lines = append(lines, strip{height: titleStyle.leading(), draw: func(x, y, _ float64) {
			for i, cell := range titles {
				if n < len(cell) && cell[n].text != "" {
					g.write(x+g.titleStart(i, cell[n]), y+titleStyle.baseline(), cell[n].text, cell[n].style)
				}
			}
		}})
	}
	pad := g.typeSize * min(g.rowPadding, 0.3)
	return slices.Concat(strips, spaceAbove(pad, lines), []strip{rule(pad, 0.5)})
}

func (g *fittedTable) titleStart(column int, title line) float64 {
	left, width := g.inner(column)
	if g.Columns[column].Kind != doc.Figures {
		return left
	}
	// A title ends with the figures under it, unless it is wider than they are.
	own := g.widthOf(title.text, title.style)
	if own <= g.widths[column].figures*g.typeSize && g.Columns[column].Detail == "" {
		return max(left, g.figuresEnd(column)-own)
	}
	return left + (width-own)/2
}

func mostLines(cells [][]line) int {
	var most int
	for _, lines := range cells {
		most = max(most, len(lines))
	}
	return most
}

func (g *fittedTable) cellStyle(column int, c doc.Cell) style {
	st := style{cellFace(c), g.typeSize, doc.RGB(black)}
	switch {
	case c.Shade != 0:
	case c.Tone == doc.Warning:
		st.ink = doc.RGB(accent)
	case c.Tone == doc.Quiet || c.Missing && g.Columns[column].Kind == doc.Figures:
		st.ink = doc.RGB(muted)
	}
	return st
}

// cellLines wraps the cells of a row. A number that fits on a line, as nearly all do, is left out.
func (g *fittedTable) cellLines(row []doc.Cell) [][]line {
	cells := make([][]line, len(row))
	for i, c := range row {
		_, width := g.inner(i)
		if g.Columns[i].Kind == doc.Words || (g.widths[i].figures+g.widths[i].marks)*g.typeSize > width+tolerance {
			cells[i] = g.wrapped(i, c.Text+c.Mark, g.cellStyle(i, c))
		}
	}
	return cells
}

func (g *fittedTable) row(row []doc.Cell, last bool) []strip {
	leading := style{size: g.typeSize}.leading()
	pad := float64(g.typeSize * g.rowPadding)
	deep := max(1, mostLines(g.cellLines(row)))
	var strips []strip
	for from := 0; from < deep; from += tallRow {
		to := min(from+tallRow, deep)
		strips = append(strips, strip{height: float64(float64(to-from)*leading) + 2*pad})
	}
	// A long table is wrapped again as it is drawn, which costs less than holding every line.
	var cells [][]line
	for n := range strips {
		strips[n].draw = func(x, y, height float64) {
			if n == 0 {
				cells = g.cellLines(row)
			}
			g.shadeRow(row, x, y, height)
			for i, c := range row {
				lines := cells[i][min(n*tallRow, len(cells[i])):min((n+1)*tallRow, len(cells[i]))]
				switch {
				case cells[i] != nil:
					g.drawLines(i, lines, x, y, height, len(strips) == 1)
				case n == 0:
					g.drawFigure(i, c, x, y+height/2)
				}
			}
			if n == len(strips)-1 {
				cells = nil
				if last {
					g.rule(x, y+height, g.right(), 0.8, black)
				}
			}
		}
	}
	return strips
}

// shadeRow paints the shaded cells as tiles, and a hairline under the others.
func (g *fittedTable) shadeRow(row []doc.Cell, x, y, height float64) {
	const gap = 0.25
	plain := 0 // the first column of a run with no shade
	underline := func(end int) {
		if plain < end {
			g.rule(x+g.edges[plain], y+height, g.edges[end]-g.edges[plain], 0.25, faint)
		}
		plain = end + 1
	}
	for i, c := range row {
		if c.Shade != 0 && g.Columns[i].Kind != doc.Bars {
			underline(i)
			g.fill(x+g.edges[i]+gap, y+gap, g.edges[i+1]-g.edges[i]-2*gap, height-2*gap, g.tint(c.Shade))
		}
	}
	underline(len(row))
}

// tint is a shade thinned with white: paper prints darker than a screen shows, and ink is costly.
func (p *pageWriter) tint(shade doc.Shade) color.RGBA {
	c, percent := shade.Fill(false), 60
	if p.grey {
		percent = 45
	}
	thin := func(channel uint8) uint8 { return uint8(255 - (255-int(channel))*percent/100) }
	return color.RGBA{R: thin(c.R), G: thin(c.G), B: thin(c.B), A: 0xff}
}

func (g *fittedTable) drawLines(column int, lines []line, x, y, height float64, centred bool) {
	left, _ := g.inner(column)
	body := style{size: g.typeSize}
	y += float64(g.typeSize * g.rowPadding)
	if centred {
		y += (height - 2*float64(g.typeSize*g.rowPadding) - float64(float64(len(lines))*body.leading())) / 2
	}
	for _, l := range lines {
		g.write(x+left, y+body.baseline(), l.text, l.style)
		y += body.leading()
	}
}

// drawFigure draws a number or a bar, centred on y.
func (g *fittedTable) drawFigure(column int, c doc.Cell, x, y float64) {
	if g.Columns[column].Kind == doc.Bars {
		if left, width := g.inner(column); c.Value > 0 {
			g.fill(x+left, y-g.typeSize*0.35, width*min(c.Value, 1), g.typeSize*0.7, doc.Rising(0.85).Fill(g.grey))
		}
		return
	}
	st := g.cellStyle(column, c)
	g.write(x+g.figuresEnd(column)-g.widthOf(c.Text, st), y-st.leading()/2+st.baseline(), c.Text+c.Mark, st)
}
