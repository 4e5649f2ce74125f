package sheet

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

func isWorkbook(name string, data []byte) bool {
	return strings.EqualFold(path.Ext(name), ".xlsx") || bytes.HasPrefix(data, []byte("PK\x03\x04"))
}

// readWorkbook reads every visible worksheet.
func readWorkbook(name string, data []byte) (tables []table, err error) {
	unreadable := func(err error) error {
		return yamldoc.Place{File: name}.Fault("this cannot be read as an xlsx workbook of up to %d MB unpacked (%v); save it again as xlsx or CSV", MaxUnpackedBytes>>20, err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes})
	if err != nil {
		return nil, unreadable(err)
	}
	defer book.Close()
	if book.SheetCount == 0 {
		return nil, unreadable(errors.New("it has no worksheets"))
	}
	rows := 0
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			tables = append(tables, table{name: fmt.Sprintf("%s (sheet %s)", name, sheet), hidden: true})
			continue
		}
		t := table{name: name}
		if book.SheetCount > 1 {
			t.name = fmt.Sprintf("%s (sheet %s)", name, sheet)
		}
		if err := readWorksheet(book, sheet, &t, MaxRows+maxTitleRows-rows); err != nil {
			return nil, unreadable(err)
		}
		if rows += len(t.rows); rows >= MaxRows+maxTitleRows {
			return nil, tooManyRows(name)
		}
		tables = append(tables, t)
	}
	return tables, nil
}

// readWorksheet takes each cell as it is stored, since a format may round 15.4 to 15. Percentages
// and dates are taken as shown: the one is stored as a fraction, and the other would pass for a DC.
func readWorksheet(book *excelize.File, sheet string, t *table, limit int) error {
	stored, err := book.Rows(sheet)
	if err != nil {
		return err
	}
	defer stored.Close()
	shown, err := book.Rows(sheet)
	if err != nil {
		return err
	}
	defer shown.Close()
	read := 0
	for number := 1; len(t.rows) < limit && number <= excelize.TotalRows && stored.Next() && shown.Next(); number++ {
		cells, errStored := stored.Columns(excelize.Options{RawCellValue: true})
		formatted, errShown := shown.Columns()
		if err := errors.Join(errStored, errShown); err != nil {
			return err
		}
		if read += len(cells); read > maxSheetCells {
			return fmt.Errorf("sheet %s spans more than the limit of %d cells", sheet, maxSheetCells)
		}
		for i := range min(len(cells), len(formatted)) {
			if strings.ContainsAny(strings.TrimPrefix(formatted[i], "-"), "%/-:") {
				cells[i] = formatted[i]
			}
		}
		t.add(number, cells)
	}
	return stored.Error()
}
