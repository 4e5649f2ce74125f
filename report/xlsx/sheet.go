package xlsx

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Widths of columns, in characters.
const leastWidth, widestWidth = 7, 60

// entry is the content of one cell of a sheet.
type entry struct {
	doc.Cell
	kind doc.Kind
}

// draft is a sheet laid out in rows.
type draft struct {
	rows   [][]entry
	widths []int
	frozen excelize.Panes
	scaled []string // the ranges of chances
}

func (b *book) write(s sheet) error {
	var d draft
	d.line(s.title, doc.Strong)
	d.line(s.subtitle, doc.Quiet)
	for block := range doc.Walk(s.blocks) {
		if err := d.add(block); err != nil {
			return err
		}
	}
	if len(d.scaled) > 0 {
		scale := excelize.ConditionalFormatOptions{
			Type: "3_color_scale", Criteria: "=", MinType: "num", MidType: "num", MaxType: "num", MinValue: "0", MidValue: "0.5", MaxValue: "1",
			// A colour scale cannot turn text white, so it stops short of the darkest shades.
			MinColor: hex(doc.Rising(0).Paint()), MidColor: hex(doc.Rising(0.4).Paint()), MaxColor: hex(doc.Rising(0.8).Paint()),
		}
		if err := b.SetConditionalFormat(s.name, strings.Join(d.scaled, " "), []excelize.ConditionalFormatOptions{scale}); err != nil {
			return err
		}
	}
	return b.stream(s.name, &d)
}

func (d *draft) line(text string, tone doc.Tone) {
	if text != "" {
		d.rows = append(d.rows, []entry{{Cell: doc.Cell{Text: text, Tone: tone}}})
	}
}

func (d *draft) gap(title string) {
	d.rows = append(d.rows, nil)
	d.line(title, doc.Strong)
}

func (d *draft) add(block doc.Block) error {
	switch b := block.(type) {
	case *doc.Section:
		d.gap(b.Title)
		d.line(b.Subtitle, doc.Quiet)
	case *doc.Table:
		return d.table(b)
	case doc.Headline:
		d.gap(b.Figure + " " + b.Label)
		d.line(b.Detail, doc.Quiet)
	case doc.Paragraph:
		d.line(b.Text, b.Tone)
	case doc.List:
		d.gap(b.Title)
		for _, item := range b.Items {
			d.line(item, b.Tone)
		}
	}
	return nil
}

func (d *draft) table(t *doc.Table) error {
	if len(t.Columns) > excelize.MaxColumns {
		return fmt.Errorf("a sheet holds %d columns, and this table has %d: use csv", excelize.MaxColumns, len(t.Columns))
	}
	d.gap(t.Title)
	if t.Across != "" {
		d.rows = append(d.rows, append(make([]entry, t.Stub), entry{Cell: doc.Cell{Text: t.Across, Tone: doc.Quiet}}))
	}
	if t.Headed() {
		heads := make([]doc.Cell, len(t.Columns))
		for i, c := range t.Columns {
			heads[i] = doc.Cell{Text: strings.TrimSpace(c.Title + " " + c.Detail), Tone: doc.Strong}
		}
		d.row(t, heads)
		if !d.frozen.Freeze {
			corner, _ := excelize.CoordinatesToCellName(t.Stub+1, len(d.rows)+1)
			d.frozen = excelize.Panes{Freeze: true, XSplit: t.Stub, YSplit: len(d.rows), TopLeftCell: corner, ActivePane: "bottomLeft"}
			if t.Stub > 0 {
				d.frozen.ActivePane = "bottomRight"
			}
		}
	}
	first := len(d.rows)
	for _, row := range t.Rows {
		d.row(t, row)
	}
	d.scale(first)
	for _, note := range t.Notes {
		d.line(note, doc.Quiet)
	}
	return nil
}

func (d *draft) row(t *doc.Table, cells []doc.Cell) {
	row := make([]entry, 0, len(cells))
	for i, cell := range cells {
		if t.Columns[i].Kind == doc.Bars {
			continue
		}
		if len(d.widths) == len(row) {
			d.widths = append(d.widths, leastWidth)
		}
		d.widths[len(row)] = max(d.widths[len(row)], min(utf8.RuneCountInString(cell.Text)+4, widestWidth))
		row = append(row, entry{cell, t.Columns[i].Kind})
	}
	d.rows = append(d.rows, row)
}

// scale notes each run of columns that hold chances, in the rows from first on.
func (d *draft) scale(first int) {
	chances := make([]bool, len(d.widths)+1)
	for _, row := range d.rows[first:] {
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
			bottomRight, _ := excelize.CoordinatesToCellName(i, len(d.rows))
			d.scaled = append(d.scaled, topLeft+":"+bottomRight)
		}
		from = i + 1
	}
}

func (b *book) stream(name string, d *draft) error {
	w, err := b.NewStreamWriter(name)
	if err != nil {
		return err
	}
	// excelize takes time for each width that it has been given, so a very wide table shares one.
	const ownWidths = 100
	for i, width := range d.widths[:min(len(d.widths), ownWidths)] {
		if err := w.SetColWidth(i+1, i+1, float64(width)); err != nil {
			return err
		}
	}
	if d.frozen.Freeze {
		if err := w.SetPanes(&d.frozen); err != nil {
			return err
		}
	}
	for r, row := range d.rows {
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

// format is what tells one style of cell from another.
type format struct {
	number string
	tone   doc.Tone
	kind   doc.Kind
	shade  doc.Shade
}

func (b *book) cell(e entry) (excelize.Cell, error) {
	cell, f := excelize.Cell{}, format{tone: e.Tone, kind: e.kind}
	if e.Unit != doc.Chance {
		f.shade = e.Shade
	}
	if e.Unit != doc.NoNumber && !math.IsInf(e.Value, 0) {
		cell.Value, f.number = e.Value, numberFormat(e.Cell)
	} else if e.Text != "" {
		cell.Value = doc.Clean(e.Text + e.Mark)
	}
	var err error
	if _, ok := b.styles[f]; !ok {
		b.styles[f], err = b.NewStyle(f.style())
	}
	cell.StyleID = b.styles[f]
	return cell, err
}

// numberFormat shows a cell's number as its text does: to as many places, with its sign and its
// mark, and as "<0.1%" where it would round to nothing.
func numberFormat(c doc.Cell) string {
	text, pattern, mark := strings.TrimSuffix(c.Text, "%"), "0", ""
	if c.Mark != "" {
		mark = `"` + c.Mark + `"`
	}
	if _, places, ok := strings.Cut(text, "."); ok {
		pattern += "." + strings.Repeat("0", min(len(places), 6))
	}
	switch {
	case c.Unit == doc.Chance && strings.ContainsAny(text, "<>"):
		return `"` + text + `%"` + mark
	case c.Unit == doc.Chance:
		return pattern + "%" + mark
	case strings.Contains(text, "e+"):
		return "0.0E+00" + mark
	case strings.HasPrefix(text, "+"):
		return "+" + pattern + mark + ";-" + pattern + mark
	}
	return pattern + mark
}

func (f format) style() *excelize.Style {
	paint := [...]doc.Paint{doc.Plain: f.shade.TextPaint(), doc.Quiet: doc.Muted, doc.Strong: f.shade.TextPaint(), doc.Warning: doc.Alarm}[f.tone]
	s := &excelize.Style{Font: &excelize.Font{Family: "Calibri", Size: 11, Bold: f.tone == doc.Strong, Color: hex(paint)}}
	if f.number != "" {
		s.CustomNumFmt = &f.number
	}
	if f.kind == doc.Figures {
		s.Alignment = &excelize.Alignment{Horizontal: "right"}
	}
	if f.shade != 0 {
		s.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{hex(f.shade.Paint())}}
	}
	return s
}

func hex(p doc.Paint) string { return fmt.Sprintf("#%06X", p.Light) }
