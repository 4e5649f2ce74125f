package text

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Widths, in columns of the screen.
const (
	barWidth       = 20
	leastBar       = 6
	leastWords     = 12
	preferredWords = 22 // a table is split before its names are wrapped any narrower
	widestWord     = 28 // a longer one may be broken
	widestHeading  = 14
)

// Fits reports whether t can stand on the screen in one piece.
func (s Screen) Fits(t *doc.Table) bool {
	return s.Width == 0 || measure(t).squeeze(s.Width, preferredWords)
}

// layout is the width of each column's text, and the room around it.
type layout struct {
	*doc.Table
	widths       []int
	longestWords []int // the longest word of each column
}

// inHeatMap reports whether a column is one of the many alike that a table has across. They all get one width.
func (l layout) inHeatMap(column int) bool {
	return l.Across != "" && column >= l.Stub && l.Columns[column].Kind == doc.Figures
}

// padding is the room beside a column's text: a space before and a place for a mark after it, or two spaces before.
const padding = 2

func measure(t *doc.Table) layout {
	l := layout{t, make([]int, len(t.Columns)), make([]int, len(t.Columns))}
	shared := 0 // the width of the columns of a heat map
	for i, column := range t.Columns {
		l.widths[i] = max(longestWord(column.Title), min(width(column.Title), widestHeading), longestWord(column.Detail))
		if column.Kind == doc.Bars {
			l.widths[i] = barWidth
		}
	}
	for row := range t.WholeRows() {
		for i := range t.Columns {
			text := row[i].Text
			l.widths[i] = max(l.widths[i], width(text))
			if t.Columns[i].Kind == doc.Words {
				l.longestWords[i] = max(l.longestWords[i], longestWord(text))
			}
		}
	}
	for i := range t.Columns {
		if l.inHeatMap(i) && l.widths[i] <= len(">99.9") {
			shared = max(shared, l.widths[i])
		}
	}
	for i := range t.Columns {
		if l.inHeatMap(i) {
			l.widths[i] = max(l.widths[i], shared)
		}
	}
	return l
}

func width(s string) int {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return ansi.StringWidth(doc.Clean(s))
		}
	}
	return len(s)
}

func longestWord(s string) (longest int) {
	for word := range strings.FieldsSeq(s) {
		longest = max(longest, width(word))
	}
	return min(longest, widestWord)
}

// total is the width of the columns from first up to last.
func (l layout) total(first, last int) (total int) {
	for _, w := range l.widths[first:last] {
		total += w + padding
	}
	return total
}

// squeeze narrows bars and words, the widest first, and reports whether the table then fits in room.
// Words stay whole, unless least is leastBar.
func (l layout) squeeze(room, least int) bool {
	over := l.total(0, len(l.widths)) + 1 - room // the last column may end in a mark
	for over > 0 {
		widest, spare := -1, 0
		for i, column := range l.Columns {
			floor := max(least, l.longestWords[i])
			if column.Kind == doc.Bars || least == leastBar {
				floor = leastBar
			}
			if column.Kind != doc.Figures && l.widths[i]-floor > spare {
				widest, spare = i, l.widths[i]-floor
			}
		}
		if widest < 0 {
			return false
		}
		cut := min(over, max(1, spare/8))
		l.widths[widest] -= cut
		over -= cut
	}
	return true
}

// parts cuts the table into as few pieces of about equal width as will fit in room.
func (l layout) parts(room int) []layout {
	if room == 0 || l.squeeze(room, preferredWords) {
		return []layout{l}
	}
	if l.Across == "" && l.squeeze(room, leastWords) || l.Stub == 0 || l.Stub == len(l.widths) {
		return []layout{l}
	}
	room -= l.total(0, l.Stub) + 1
	cuts := l.columnRuns(room)
	for even := (l.total(l.Stub, len(l.widths)) + len(cuts) - 1) / len(cuts); even < room; even++ {
		if shorter := l.columnRuns(even); len(shorter) == len(cuts) {
			cuts = shorter
			break
		}
	}
	var parts []layout
	first := l.Stub
	for _, last := range cuts {
		parts = append(parts, measure(l.Slice(first, last)))
		first = last
	}
	return parts
}

// columnRuns are the ends of runs of columns that each fit in room. A bar stays with its figure.
func (l layout) columnRuns(room int) (cuts []int) {
	used := 0
	for i := l.Stub; i < len(l.widths); {
		next := i + 1
		if next < len(l.widths) && l.Columns[next].Kind == doc.Bars {
			next++
		}
		if used > 0 && used+l.total(i, next) > room {
			cuts = append(cuts, i)
			used = 0
		}
		used, i = used+l.total(i, next), next
	}
	return append(cuts, len(l.widths))
}

func (w *writer) table(t *doc.Table) {
	w.gap()
	w.paragraph("", t.Title, bold)
	for i, l := range measure(t).parts(w.Width) {
		if i > 0 {
			w.gap()
		}
		if w.Width > 0 && !l.squeeze(w.Width, leastWords) {
			l.squeeze(w.Width, leastBar)
		}
		w.head(l)
		for row := range l.WholeRows() {
			w.row(l, row, false)
		}
	}
	for _, note := range t.Notes {
		w.paragraph(indent, note, faint)
	}
}

func (w *writer) head(l layout) {
	if l.Across != "" {
		lead := l.total(0, l.Stub) + padding
		if w.Width > 0 {
			lead = max(0, min(lead, w.Width-width(l.Across)))
		}
		w.wrapped(strings.Repeat(" ", lead) + w.styled(doc.Clean(l.Across), faint))
	}
	titles := make([]doc.Cell, len(l.Columns))
	details := make([]doc.Cell, len(l.Columns))
	for i, column := range l.Columns {
		titles[i] = doc.Cell{Text: column.Title, Tone: doc.Strong}
		if l.Across == "" || i < l.Stub {
			titles[i].Tone = doc.Quiet
		}
		details[i] = doc.Cell{Text: column.Detail, Tone: doc.Quiet}
	}
	for _, cells := range [][]doc.Cell{details, titles} {
		if slices.ContainsFunc(cells, func(c doc.Cell) bool { return c.Text != "" }) {
			w.row(l, cells, true)
		}
	}
}

// row writes cells on as many lines as the longest needs. A head's text stands at the foot of them.
func (w *writer) row(l layout, cells []doc.Cell, head bool) {
	w.texts, w.whole = slices.Grow(w.texts, len(cells)), slices.Grow(w.whole, len(cells))
	texts, whole, height := w.texts[:len(cells)], w.whole[:len(cells)], 1
	for i, cell := range cells {
		whole[i] = doc.Clean(cell.Text)
		texts[i] = whole[i : i+1]
		if l.Columns[i].Kind == doc.Bars && !head {
			texts[i][0] = bar(cell.Value, l.widths[i])
		} else if len(texts[i][0]) > l.widths[i] {
			texts[i] = wrapLines(texts[i][0], l.widths[i])
		}
		height = max(height, len(texts[i]))
	}
	for n := range height {
		var line strings.Builder
		line.Grow(l.total(0, len(cells)) + 1)
		markWidth := 0 // a mark stands in the first of the next column's spaces
		for i, cell := range cells {
			at, text := n, ""
			if head {
				at -= height - len(texts[i])
			}
			if at >= 0 && at < len(texts[i]) {
				text = texts[i][at]
			}
			if n > 0 {
				cell.Mark = ""
			}
			markWidth = w.cell(&line, l, i, cell, text, markWidth)
		}
		w.line(line.String())
	}
}

// cell adds one line of a cell to line. The mark of the cell before has taken markWidth of its padding.
// It returns the width of its own mark.
func (w *writer) cell(line *strings.Builder, l layout, column int, cell doc.Cell, text string, markWidth int) int {
	kind, style := l.Columns[column].Kind, tones[cell.Tone]
	fill := strings.Repeat(" ", max(0, l.widths[column]-width(text)))
	gap := indent[markWidth:]
	switch {
	case kind == doc.Bars && cell.Tone == doc.Plain:
		style = accent
	case cell.Shade != 0 && w.Color:
		style = shaded(cell.Shade) + style
		mark := cell.Mark + " "[min(1, len(cell.Mark)):]
		line.WriteString(gap[1:] + w.styled(" "+fill+text+mark, style))
		return 1
	}
	parts := [...]string{gap, w.styled(text+cell.Mark, style), fill}
	if kind == doc.Figures {
		parts[1], parts[2] = fill, parts[1]
	}
	for _, part := range parts {
		line.WriteString(part)
	}
	return min(1, len(cell.Mark))
}

// shades are the nearest of the 256 colours that every terminal has, chosen to keep each scale's order of lightness.
var shades = [doc.Shades + 1]uint8{
	0,
	231, 230, 194, 158, 152, 116, 110, 74, 68, 32, 25,
	130, 215, 223, 224, 255, 195, 153, 111, 25,
}

func shaded(s doc.Shade) string {
	text := 16
	if s.TextPaint() == doc.White {
		text = 231
	}
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm", text, shades[s])
}

// bar draws a share of width in eighths of a column. Any share above 0 shows.
func bar(share float64, width int) string {
	eighths := int(math.Round(min(share, 1) * float64(8*width)))
	if share > 0 {
		eighths = max(eighths, 1)
	}
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
