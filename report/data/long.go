package data

import (
	"bytes"
	"context"
	"io"
	"runtime"

	"github.com/go-json-experiment/json"

	"github.com/oddsmith/oddsmith/sim"
)

// batchRows is how many rows one core encodes at a time.
const batchRows = 256

// writeLongJSON writes an object whose last member is an empty list, and fills that list with n
// rows, which it encodes on all cores. The depth is as for writeJSON.
func writeLongJSON[Row any](w io.Writer, object any, depth, n int, row func(i int) Row) error {
	end := []byte("]}")
	head, err := json.Marshal(object, lenient)
	if err != nil {
		return err
	}
	lines := &lineWriter{out: w, depth: depth}
	if _, err := lines.Write(bytes.TrimSuffix(head, end)); err != nil {
		return err
	}
	// The first row settles the layout of the list, which every batch then continues.
	if err := writeRows(lines, 0, min(1, n), row); err != nil {
		return err
	}
	batches := make([]bytes.Buffer, 8*runtime.GOMAXPROCS(0))
	for first := 1; first < n; first += len(batches) * batchRows {
		if err := sim.Each(context.Background(), 0, len(batches), func(b int) error {
			start := first + b*batchRows
			return writeRows(lines.continuedIn(&batches[b]), start, min(start+batchRows, n), row)
		}); err != nil {
			return err
		}
		if buffer, ok := w.(interface{ Grow(int) }); ok && first == 1 { // which would otherwise be copied each time it doubled
			buffer.Grow(batches[0].Len() / min(n, batchRows) * n * 9 / 8)
		}
		for b := range batches {
			if _, err := batches[b].WriteTo(w); err != nil {
				return err
			}
		}
	}
	_, err = lines.Write(end)
	return err
}

// writeRows writes the elements of a list from start up to end.
func writeRows[Row any](w io.Writer, start, end int, rowAt func(i int) Row) error {
	var row Row // outside the loop, so that it is allocated once
	comma := []byte(",")
	for i := start; i < end; i++ {
		if i > 0 {
			if _, err := w.Write(comma); err != nil {
				return err
			}
		}
		row = rowAt(i)
		if err := json.MarshalWrite(w, &row, lenient); err != nil {
			return err
		}
	}
	return nil
}
