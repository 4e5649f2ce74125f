package pdf

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

// span is the room that a column of a table asks for, with its padding. All are in ems.
type span struct {
	least, best float64
	figures     float64 // the widest number
	marks       float64 // the widest mark
}

// Lengths in a table, in ems.
const (
	wordPad   = 0.45 // on each side
	figurePad = 0.2
)

// The widths, in ems, to which a column of words is wrapped at the least. A longer word is broken.
// A table is cramped only where that saves splitting it.
const (
	roomy   = 13
	cramped = 7.5
)

func cellFace(c doc.Cell) face {
	if c.Tone == doc.Strong || c.Tone == doc.Warning {
		return sansBold
	}
	return sans
}

// spans measures the columns of a table.
func (p *press) spans(t *doc.Table, narrowest float64) []span {
	spans := make([]span, len(t.Columns))
	for i, column := range t.Columns {
		sp := &spans[i]
		var line float64
		for _, row := range t.Rows {
			st := style{face: cellFace(row[i]), size: 1}
			if column.Kind == doc.Words {
				line = max(line, p.widthOf(row[i].Text+row[i].Mark, st))
			} else {
				sp.figures = max(sp.figures, p.widthOf(row[i].Text, st))
				sp.marks = max(sp.marks, p.widthOf(row[i].Mark, st))
			}
		}
		title, detail := style{face: sansBold, size: 1}, style{face: sans, size: 1}
		headWord := min(narrowest, max(p.longestWord(column.Title, title), p.longestWord(column.Detail, detail)))
		headLine := min(roomy, max(p.widthOf(column.Title, title), p.widthOf(column.Detail, detail)))
		switch column.Kind {
		case doc.Words:
			sp.least = max(headWord, min(line, narrowest)) + 2*wordPad
			sp.best = max(headLine, line) + 2*wordPad
		case doc.Figures:
			// A long title gets room to wrap into about four lines.
			headWord = max(headWord, min(narrowest, p.widthOf(column.Title, title)/4))
			sp.least = max(headWord+figurePad, sp.figures+sp.marks) + 2*figurePad
			sp.best = max(headLine, sp.figures+sp.marks) + 2*wordPad
		case doc.Bars:
			sp.least, sp.best = max(headWord+2*wordPad, 5), 18
		}
		sp.best = max(sp.best, sp.least)
	}
	if t.Across != "" {
		alignFigures(spans[t.Stub:])
	}
	return spans
}

// alignFigures sets the numbers of like columns at the same place in each.
func alignFigures(spans []span) {
	var figures, marks float64
	for _, sp := range spans {
		figures, marks = max(figures, sp.figures), max(marks, sp.marks)
	}
	for i := range spans {
		sp := &spans[i]
		sp.figures, sp.marks = figures, marks
		sp.least = max(sp.least, figures+marks+2*figurePad)
		sp.best = max(sp.best, figures+marks+2*wordPad)
	}
}

func total(spans []span) (least, best float64) {
	for _, sp := range spans {
		least, best = least+sp.least, best+sp.best
	}
	return least, best
}

// split returns the ends of the runs of columns that each fit in room beside the stub. The runs
// are as few and as even as can be.
func split(spans []span, stub int, room float64) []int {
	stubs, _ := total(spans[:stub])
	room = max(room-stubs, room/3)
	cut := func(most int) []int {
		var ends []int
		used, count := 0.0, 0
		for i := stub; i < len(spans); i++ {
			if count > 0 && (count == most || used+spans[i].least > room+slack) {
				ends, used, count = append(ends, i), 0, 0
			}
			used, count = used+spans[i].least, count+1
		}
		return append(ends, len(spans))
	}
	ends := cut(len(spans))
	if even := cut((len(spans) - stub + len(ends) - 1) / len(ends)); len(even) == len(ends) {
		return even
	}
	return ends
}

// share divides room among columns, and returns their widths in ems. It leaves room unused
// rather than spread a narrow table, unless the table is to be flush.
func share(columns []doc.Column, spans []span, stub int, room float64, flush bool) []float64 {
	least, best := total(spans)
	widths := make([]float64, len(spans))
	for i, sp := range spans {
		widths[i] = sp.least
	}
	if least > room {
		return lowered(widths, room)
	}
	// Words are unwrapped first, the shortest first, once figures have a little air.
	spare := room - least
	grow := func(most func(i int) float64) {
		wants := make([]float64, len(spans))
		for i := range spans {
			wants[i] = max(0, most(i)-widths[i])
		}
		for i, extra := range lowered(wants, spare) {
			widths[i], spare = widths[i]+extra, spare-extra
		}
	}
	grow(func(i int) float64 { return min(spans[i].best, spans[i].least+0.35) })
	grow(func(i int) float64 { return spans[i].best })

	if !flush && best < room*0.55 {
		spare = min(spare, float64(len(spans))*1.5)
	}
	// Figures are evened out, up to a width at which they still read as a block. All share the rest.
	isFigures := func(i int) bool { return columns[i].Kind == doc.Figures && i >= stub }
	var narrow []float64
	for i, width := range widths {
		if isFigures(i) {
			narrow = append(narrow, width)
		}
	}
	level := raised(narrow, spare)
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

// lowered cuts the greatest of lengths down to one level, so that they add up to no more than sum.
func lowered(lengths []float64, sum float64) []float64 {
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

// raised is the level to which extra brings the least of lengths.
func raised(lengths []float64, extra float64) float64 {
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
