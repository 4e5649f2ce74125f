package xlsx

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Widths of columns, in characters.
const leastWidth, widestWidth = 7, 60

// longestLine is the most letters of running text in a row. More would run off the screen.
const longestLine = 110

// mostFrozenRows leaves room to scroll in on a small screen. A head that stands lower is not frozen.
const mostFrozenRows = 8

// sheetCell is the content of one cell of a sheet.
type sheetCell struct {
	doc.Cell
	kind doc.Kind
}

// sheetLayout is a sheet laid out in rows.
type sheetLayout struct {
	rows         [][]sheetCell
	widths       []int
	frozen       excelize.Panes
	chanceRanges []string // the ranges of chances
}

func (b *workbook) write(ctx context.Context, s sheet) error {
	var l sheetLayout
	l.line(s.title, doc.Strong)
	l.line(s.subtitle, doc.Quiet)
	for block := range doc.Walk(s.blocks) {
		if err := l.add(block); err != nil {
			return err
		}
	}
	if len(l.chanceRanges) > 0 {
		scale := excelize.ConditionalFormatOptions{
			Type: "3_color_scale", Criteria: "=", MinType: "num", MidType: "num", MaxType: "num", MinValue: "0", MidValue: "0.5", MaxValue: "1",
			// A colour scale cannot turn text white, so it stops short of the darkest shades.
			MinColor: hex(doc.Rising(0).Paint()), MidColor: hex(doc.Rising(0.4).Paint()), MaxColor: hex(doc.Rising(0.8).Paint()),
		}
		if err := b.SetConditionalFormat(s.name, strings.Join(l.chanceRanges, " "), []excelize.ConditionalFormatOptions{scale}); err != nil {
			return err
		}
	}
	onePageWide, anyLength, fit := 1, 0, true
	if err := errors.Join(
		b.SetSheetProps(s.name, &excelize.SheetPropsOptions{FitToPage: &fit}),
		b.SetPageLayout(s.name, &excelize.PageLayoutOptions{FitToWidth: &onePageWide, FitToHeight: &anyLength}),
	); err != nil {
		return err
	}
	return b.stream(ctx, s.name, &l)
}

func (l *sheetLayout) line(text string, tone doc.Tone) {
	for _, line := range doc.Wrap(text, func(line string) bool { return utf8.RuneCountInString(line) <= longestLine }) {
		l.rows = append(l.rows, []sheetCell{{Cell: doc.Cell{Text: line, Tone: tone}}})
	}
}

func (l *sheetLayout) gap(title string) {
	l.rows = append(l.rows, nil)
	l.line(title, doc.Strong)
}

func (l *sheetLayout) add(block doc.Block) error {
	switch b := block.(type) {
	case *doc.Section:
		l.gap(b.Title)
		l.line(b.Subtitle, doc.Quiet)
	case *doc.Table:
		return l.table(b)
	case doc.Headline:
		l.gap(b.Figure + " " + b.Label)
		l.line(b.Detail, doc.Quiet)
	case doc.Paragraph:
		l.line(b.Text, b.Tone)
	case doc.Prose:
		for _, p := range b {
			l.line(p.Lead()+p.Plain(), p.Tone())
		}
	case doc.List:
		l.gap(b.Title)
		for _, item := range b.Items {
			l.line(item, b.Tone)
		}
	}
	return nil
}

func (l *sheetLayout) table(t *doc.Table) error {
	if len(t.Columns) > excelize.MaxColumns {
		return fmt.Errorf("a sheet holds %d columns, and this table has %d: use csv", excelize.MaxColumns, len(t.Columns))
	}
	l.gap(t.Title)
	if t.Across != "" {
		l.rows = append(l.rows, append(make([]sheetCell, t.Stub), sheetCell{Cell: doc.Cell{Text: t.Across, Tone: doc.Quiet}}))
	}
	if t.Headed() {
		heads := make([]doc.Cell, len(t.Columns))
		for i, c := range t.Columns {
			heads[i] = doc.Cell{Text: strings.TrimSpace(c.Title + " " + c.Detail), Tone: doc.Strong}
		}
		l.row(t, heads)
		if !l.frozen.Freeze && len(l.rows) <= mostFrozenRows {
			corner, _ := excelize.CoordinatesToCellName(t.Stub+1, len(l.rows)+1)
			l.frozen = excelize.Panes{Freeze: true, XSplit: t.Stub, YSplit: len(l.rows), TopLeftCell: corner, ActivePane: "bottomLeft"}
			if t.Stub > 0 {
				l.frozen.ActivePane = "bottomRight"
			}
		}
	}
	first := len(l.rows)
	for _, row := range t.Rows {
		l.row(t, row)
	}
	l.noteChances(first)
	for _, note := range t.Notes {
		l.line(note, doc.Quiet)
	}
	return nil
}

func (l *sheetLayout) row(t *doc.Table, cells []doc.Cell) {
	row := make([]sheetCell, 0, len(cells))
	for i, cell := range cells {
		if t.Columns[i].Kind == doc.Bars {
			continue
		}
		if len(l.widths) == len(row) {
			l.widths = append(l.widths, leastWidth)
		}
		l.widths[len(row)] = max(l.widths[len(row)], min(utf8.RuneCountInString(cell.Text)+4, widestWidth))
		row = append(row, sheetCell{cell, t.Columns[i].Kind})
	}
	l.rows = append(l.rows, row)
}

// noteChances notes each run of columns that hold chances, in the rows from first on.
func (l *sheetLayout) noteChances(first int) {
	chances := make([]bool, len(l.widths)+1)
	for _, row := range l.rows[first:] {
		for i := range row {
			chances[i] = chances[i] || row[i].Unit == doc.Chance
		}
	}
	for from, i := 0, 0; i < len(chances); i++ {
		if chances[i] {
			continue
		}
		if from < i {
			topLeft, _ := excelize.CoordinatesToCellName(from+1, first+1)
			bottomRight, _ := excelize.CoordinatesToCellName(i, len(l.rows))
			l.chanceRanges = append(l.chanceRanges, topLeft+":"+bottomRight)
		}
		from = i + 1
	}
}

func (b *workbook) stream(ctx context.Context, name string, l *sheetLayout) error {
	w, err := b.NewStreamWriter(name)
	if err != nil {
		return err
	}
	// excelize takes time for each width that it has been given, so a very wide table shares one.
	const ownWidths = 100
	for i, width := range l.widths[:min(len(l.widths), ownWidths)] {
		if err := w.SetColWidth(i+1, i+1, float64(width)); err != nil {
			return err
		}
	}
	if l.frozen.Freeze {
		if err := w.SetPanes(&l.frozen); err != nil {
			return err
		}
	}
	for r, row := range l.rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		cells := make([]any, len(row))
		for i, e := range row {
			if cells[i], err = b.cell(e); err != nil {
				return err
			}
		}
		if err := w.SetRow(fmt.Sprint("A", r+1), cells); err != nil {
			return err
		}
	}
	return w.Flush()
}
