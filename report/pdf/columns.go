package pdf

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

// columnWidth is the room that a column of a table asks for, with its padding. All are in ems.
type columnWidth struct {
	least, best float64
	figures     float64 // the widest number
	marks       float64 // the widest mark
}

// Lengths in a table, in ems.
const (
	wordPad   = 0.45 // on each side
	figurePad = 0.2
	nameWidth = 17 // in tables of words that are lined up
)

// The widths, in ems, to which a column of words is wrapped at the least. A longer word is broken.
// The narrow one is used only where that saves splitting the table.
const (
	usualWrap  = 13
	narrowWrap = 7.5
)

func cellFace(c doc.Cell) face {
	if c.Tone == doc.Strong || c.Tone == doc.Warning {
		return sansBold
	}
	return sans
}

// columnWidths measures the columns of a table, as it is to be set.
func (s typesetter) columnWidths(t *doc.Table, narrowest float64) []columnWidth {
	asked := s.askedWidths(t, narrowest)
	if !s.linedUp || len(asked) < 2 || t.Columns[0].Kind != doc.Words {
		return asked
	}
	if last := len(asked) - 1; t.Columns[last].Kind == doc.Words {
		if last > 1 {
			return asked
		}
		// Names get one width where there is room for it, so that what is said of them stays near.
		_, best := totalWidth(asked)
		spare := max(0, s.column/s.size-best)
		widened := min(spare, max(0, nameWidth-asked[0].best))
		asked[0].best += widened
		asked[last].best += spare - widened
		return asked
	}
	// The figures get room for any percent and its mark, and the names get the rest.
	em := style{face: sans, size: 1}
	for i := t.Stub; i < len(asked); i++ {
		w := &asked[i]
		w.figures, w.marks = max(w.figures, s.widthOf(">99", em)), max(w.marks, s.widthOf("†", em))
		w.least = max(w.least, w.figures+w.marks+2*figurePad)
		w.best = w.least
	}
	asked[0].best = max(asked[0].best, 1.6*nameWidth)
	return asked
}

// askedWidths measures the columns of a table by itself.
func (p *pageWriter) askedWidths(t *doc.Table, narrowest float64) []columnWidth {
	asked := make([]columnWidth, len(t.Columns))
	for i, column := range t.Columns {
		w := &asked[i]
		var line float64
		for _, row := range t.Rows {
			st := style{face: cellFace(row[i]), size: 1}
			if column.Kind == doc.Words {
				line = max(line, p.widthOf(row[i].Text+row[i].Mark, st))
			} else {
				w.figures = max(w.figures, p.widthOf(row[i].Text, st))
				w.marks = max(w.marks, p.widthOf(row[i].Mark, st))
			}
		}
		title := style{face: sansBold, size: 1}
		detail := style{face: sans, size: 1}
		headWord := min(narrowest, max(p.longestWord(column.Title, title), p.longestWord(column.Detail, detail)))
		headLine := min(usualWrap, max(p.widthOf(column.Title, title), p.widthOf(column.Detail, detail)))
		switch column.Kind {
		case doc.Words:
			w.least = max(headWord, min(line, narrowest)) + 2*wordPad
			w.best = max(headLine, line) + 2*wordPad
		case doc.Figures:
			// A long title gets room to wrap into about four lines.
			headWord = max(headWord, min(narrowest, p.widthOf(column.Title, title)/4))
			w.least = max(headWord+figurePad, w.figures+w.marks) + 2*figurePad
			w.best = max(headLine, w.figures+w.marks) + 2*wordPad
		case doc.Bars:
			w.least, w.best = max(headWord+2*wordPad, 5), 18
		}
		w.best = max(w.best, w.least)
	}
	if t.Across != "" {
		alignFigures(asked[t.Stub:])
	}
	return asked
}

// alignFigures sets the numbers of like columns at the same place in each.
func alignFigures(asked []columnWidth) {
	var figures, marks float64
	for _, w := range asked {
		figures, marks = max(figures, w.figures), max(marks, w.marks)
	}
	for i := range asked {
		w := &asked[i]
		w.figures, w.marks = figures, marks
		w.least = max(w.least, figures+marks+2*figurePad)
		w.best = max(w.best, figures+marks+2*wordPad)
	}
}

func totalWidth(asked []columnWidth) (least, best float64) {
	for _, w := range asked {
		least, best = least+w.least, best+w.best
	}
	return least, best
}

// splitColumns returns the ends of the runs of columns that each fit in room beside the stub. The runs
// are as few and as even as can be.
func splitColumns(asked []columnWidth, stub int, room float64) []int {
	stubs, _ := totalWidth(asked[:stub])
	room = max(room-stubs, room/3)
	cut := func(most int) []int {
		var ends []int
		used, count := 0.0, 0
		for i := stub; i < len(asked); i++ {
			if count > 0 && (count == most || used+asked[i].least > room+tolerance) {
				ends = append(ends, i)
				used = 0
				count = 0
			}
			used, count = used+asked[i].least, count+1
		}
		return append(ends, len(asked))
	}
	ends := cut(len(asked))
	if even := cut((len(asked) - stub + len(ends) - 1) / len(ends)); len(even) == len(ends) {
		return even
	}
	return ends
}

// shareWidth divides room among columns, and returns their widths in ems. It leaves room unused
// rather than spread a narrow table, unless the table is to have the full width.
func shareWidth(columns []doc.Column, asked []columnWidth, stub int, room float64, fullWidth bool) []float64 {
	least, best := totalWidth(asked)
	widths := make([]float64, len(asked))
	for i, w := range asked {
		widths[i] = w.least
	}
	if least > room {
		return capToSum(widths, room)
	}
	// Words are unwrapped first, the shortest first, once figures have a little padding.
	spare := room - least
	grow := func(most func(i int) float64) {
		wants := make([]float64, len(asked))
		for i := range asked {
			wants[i] = max(0, most(i)-widths[i])
		}
		for i, extra := range capToSum(wants, spare) {
			widths[i], spare = widths[i]+extra, spare-extra
		}
	}
	grow(func(i int) float64 { return min(asked[i].best, asked[i].least+0.35) })
	grow(func(i int) float64 { return asked[i].best })

	if !fullWidth && best < room*0.55 {
		spare = min(spare, float64(len(asked))*1.5)
	}
	// Figures are evened out, up to a width at which they still read as a block. All share the rest.
	isFigures := func(i int) bool { return columns[i].Kind == doc.Figures && i >= stub }
	var narrow []float64
	for i, width := range widths {
		if isFigures(i) {
			narrow = append(narrow, width)
		}
	}
	level := fillLevel(narrow, spare)
	if slices.ContainsFunc(columns, func(c doc.Column) bool { return c.Kind != doc.Figures }) && len(narrow) > 0 {
		level = min(level, max(slices.Max(narrow), 4.5))
	}
	grow(func(i int) float64 {
		if isFigures(i) {
			return level
		}
		return 0
	})
	var used float64
	for _, width := range widths {
		used += width
	}
	for i := range widths {
		widths[i] *= (used + spare) / used
	}
	return widths
}

// capToSum cuts the greatest of lengths down to one level, so that they add up to no more than sum.
func capToSum(lengths []float64, sum float64) []float64 {
	level := math.Inf(1)
	for i, length := range slices.Sorted(slices.Values(lengths)) {
		if even := max(sum, 0) / float64(len(lengths)-i); length > even {
			level = even
			break
		}
		sum -= length
	}
	cut := make([]float64, len(lengths))
	for i, length := range lengths {
		cut[i] = min(length, level)
	}
	return cut
}

// fillLevel is the length that the shortest of some lengths come to, when extra is shared out to even them up.
func fillLevel(lengths []float64, extra float64) float64 {
	var level float64
	for i, length := range slices.Sorted(slices.Values(lengths)) {
		if i > 0 && level <= length {
			break
		}
		extra += length
		level = extra / float64(i+1)
	}
	return level
}
