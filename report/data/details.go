package data

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
)

// mostColumns is the most that a table has before its rare ones move out, where they can.
const mostColumns = 40

// csvOutput is where a table goes.
type csvOutput struct {
	table io.Writer
	// details, if set, takes the rare columns of a wide table: a line for each value.
	details io.Writer
}

// recordWriter writes whole records, and parts them between a table and its details if it has those.
type recordWriter struct {
	table, details *csv.Writer

	head []string
	rare []bool
	task int      // the place of that column, or -1
	row  int      // counts from 1
	kept []string // is reused
}

// start writes the heads.
func (o csvOutput) start(head []string, rare []bool) (*recordWriter, error) {
	w := &recordWriter{table: csv.NewWriter(o.table)}
	if o.details == nil || len(head) <= mostColumns || !slices.Contains(rare, true) {
		return w, w.table.Write(head)
	}
	w.details, w.head, w.rare, w.task = csv.NewWriter(o.details), slices.Clone(head), rare, slices.Index(head, "task")
	return w, cmp.Or(w.table.Write(append(w.common(head), "row")), w.details.Write([]string{"row", "task", "column", "value"}))
}

// common returns the fields that stay in the table.
func (w *recordWriter) common(record []string) []string {
	w.kept = w.kept[:0]
	for i, field := range record {
		if !w.rare[i] {
			w.kept = append(w.kept, field)
		}
	}
	return w.kept
}

func (w *recordWriter) write(record []string) error {
	if w.details == nil {
		return w.table.Write(record)
	}
	w.row++
	row, task := strconv.Itoa(w.row), ""
	if w.task >= 0 {
		task = record[w.task]
	}
	for i, field := range record {
		if field != "" && w.rare[i] {
			if err := w.details.Write([]string{row, task, w.head[i], field}); err != nil {
				return err
			}
		}
	}
	w.kept = append(w.common(record), row)
	return w.table.Write(w.kept)
}

func (w *recordWriter) flush() error {
	if w.details != nil {
		w.details.Flush()
		if err := w.details.Error(); err != nil {
			return err
		}
	}
	w.table.Flush()
	return w.table.Error()
}
