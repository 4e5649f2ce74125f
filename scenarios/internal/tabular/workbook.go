package tabular

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

func isWorkbook(name string, data []byte) bool {
	return strings.EqualFold(path.Ext(name), ".xlsx") || bytes.HasPrefix(data, []byte("PK\x03\x04"))
}

// workbook is an open xlsx file.
type workbook struct {
	*excelize.File
	formats map[int]numberFormat // by style, as far as they have been looked up
	// uncalculated is set by the programs that store 0 for every formula, and leave the sums to Excel.
	uncalculated bool
	texts        []richText // its shared texts, if any has a raised part
}

// readWorkbook reads every visible worksheet.
func readWorkbook(name string, data []byte) (tables []*Table, err error) {
	unreadable := func(err error) error {
		return yamldoc.Place{File: name}.Fault("this cannot be read as an xlsx workbook of up to %d MB unpacked (%v); save it again as xlsx or CSV", MaxUnpackedBytes>>20, err)
	}
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes})
	if err != nil {
		return nil, unreadable(err)
	}
	defer file.Close()
	if file.SheetCount == 0 {
		return nil, unreadable(errors.New("it has no worksheets"))
	}
	calculation, err := file.GetCalcProps()
	if err != nil {
		return nil, unreadable(err)
	}
	book := &workbook{File: file, formats: map[int]numberFormat{}, uncalculated: calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad}
	if err := book.readRichTexts(); err != nil {
		return nil, unreadable(err)
	}
	rows := 0
	for i, sheet := range book.GetSheetList() {
		t := &Table{Name: name, Form: Worksheet, Headings: []string{sheet}}
		if book.SheetCount > 1 {
			t.Name = fmt.Sprintf("%s (sheet %s)", name, sheet)
		}
		err := book.readWorksheet(i, t, MaxRows+MaxTitleRows-rows)
		if rows += len(t.Rows); rows >= MaxRows+MaxTitleRows || errors.Is(err, errPastRows) {
			return nil, TooManyRows(name)
		} else if err != nil {
			return nil, unreadable(err)
		}
		tables = append(tables, t)
	}
	return tables, nil
}

// readWorksheet reads at most limit rows of the sheet at an index.
func (b *workbook) readWorksheet(index int, t *Table, limit int) error {
	sheet := b.GetSheetName(index)
	visible, err := b.GetSheetVisible(sheet)
	if err != nil { // other programs allow names that excelize refuses, such as long ones
		standIn := fmt.Sprint("\ufffd", index)
		err, sheet = b.SetSheetName(sheet, standIn), standIn
		visible, _ = b.GetSheetVisible(sheet)
	}
	if t.Hidden = !visible; t.Hidden || err != nil {
		return err
	}
	shown, err := b.readShown(sheet, limit)
	if err != nil {
		return err
	}
	stored, err := b.readStored(index)
	if err != nil {
		return err
	}
	t.HiddenColumns = stored.hiddenColumns()
	for number := 1; len(t.Rows) < limit && number <= len(shown); number++ {
		cells := shown[number-1]
		r := Row{Number: number, Cells: cells, Hidden: stored.rows[number].Hidden, ShownEmpty: strings.Join(cells, "") == ""}
		for column, c := range stored.rows[number].byColumn() {
			if text, marked := b.richTextOf(c).withMarks(); marked && column < len(r.Cells) {
				r.Cells[column] = text
			} else if column < MaxColumns && (c.Value != nil || c.Formula != nil) {
				r.widen(column) // a format may show a number as nothing
				b.correct(&r, column, sheet, c, stored.span)
			}
		}
		t.add(r)
	}
	t.fillMerged(stored.merged())
	return nil
}

var errPastRows = errors.New("the sheet has too many rows")

// readShown returns each row's cells as Excel shows them. It reads a row at a time, and so stops early at a limit.
func (b *workbook) readShown(sheet string, limit int) (shown [][]string, _ error) {
	rows, err := b.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	read, filled := 0, 0
	for len(shown) < excelize.TotalRows && rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return nil, err
		}
		if read += len(cells); read > maxSheetCells {
			return nil, fmt.Errorf("a sheet spans more than the limit of %d cells", maxSheetCells)
		}
		if shown = append(shown, cells); Tidy(strings.Join(cells[:min(len(cells), MaxColumns)], "")) != "" {
			filled++
		}
		if filled >= limit {
			return nil, errPastRows
		}
	}
	return shown, rows.Error()
}

// correct puts a cell's value in place of what its format shows, which may round 62.5% to 63%.
func (b *workbook) correct(r *Row, column int, sheet string, c storedCell, span int) {
	if b.lacksValue(c) {
		value, ok := b.calculate(sheet, position{r.Number, column}, span)
		if !ok {
			r.Cells[column] = ""
			r.flag(column, UncalculatedFormula)
			return
		}
		r.Cells[column], c.Type, c.Value = value, "", &value
	}
	if c.Type == "d" {
		r.flag(column, Date)
	}
	if c.Value == nil || c.Type != "" && c.Type != "n" {
		return
	}
	number, err := strconv.ParseFloat(*c.Value, 64)
	const digits = 15 // as many as Excel shows; those after them are the noise of binary fractions
	switch format := b.formatOf(c.Style); {
	case err != nil:
	case format == dateFormat:
		r.flag(column, Date)
	case format == percentFormat:
		r.Cells[column] = strconv.FormatFloat(100*number, 'g', digits, 64) + "%"
	default:
		r.Cells[column] = strconv.FormatFloat(number, 'g', digits, 64)
	}
}

// calculate works out a formula, on a sheet that spans so many cells.
func (b *workbook) calculate(sheet string, at position, span int) (value string, ok bool) {
	if span > maxSheetCells {
		return "", false // excelize would lay them all out
	}
	name, _ := excelize.CoordinatesToCellName(at.column+1, at.row) // the cell exists
	value, err := b.CalcCellValue(sheet, name, excelize.Options{RawCellValue: true})
	return value, err == nil
}

// lacksValue reports whether a cell is a formula that the program which wrote it did not work out.
func (b *workbook) lacksValue(c storedCell) bool {
	switch {
	case c.Formula == nil:
		return false
	case c.Value == nil:
		return true
	}
	return *c.Value == "" && c.Type != "str" || *c.Value == "0" && b.uncalculated
}

// fillMerged gives the value of a merged cell to each row that it reaches down into. It is not
// repeated across, as a title or a heading that spans columns is still only one.
func (t *Table) fillMerged(lastRows map[position]int) {
	type merge struct {
		from    *Row
		lastRow int
	}
	open := map[int]merge{} // by column
	for i := range t.Rows {
		r := &t.Rows[i]
		for column, m := range open {
			if r.Number > m.lastRow {
				delete(open, column)
				continue
			}
			r.widen(column)
			r.Cells[column] = m.from.Cells[column]
			r.flag(column, m.from.Flaws[column])
		}
		for column := range r.Cells {
			if last, merged := lastRows[position{r.Number, column}]; merged {
				open[column] = merge{r, last}
			}
		}
	}
}
