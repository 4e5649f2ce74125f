package data

import (
	"bytes"
	"io"
	"unicode/utf8"
)

// MarkedText holds text until it is known whether it needs the byte-order mark by which Excel knows UTF-8.
type MarkedText struct {
	pieces      [][]byte // one buffer would be copied each time that it grew
	beyondASCII bool
}

func (t *MarkedText) Write(text []byte) (int, error) {
	t.pieces = append(t.pieces, bytes.Clone(text))
	t.beyondASCII = t.beyondASCII || utf8.RuneCount(text) != len(text) || !utf8.Valid(text) // a piece may end within a letter
	return len(text), nil
}

// IsEmpty reports whether nothing was written.
func (t *MarkedText) IsEmpty() bool { return t.pieces == nil }

// CopyTo writes the text, after the mark if it holds more than ASCII.
func (t *MarkedText) CopyTo(w io.Writer) error {
	if t.beyondASCII {
		if _, err := io.WriteString(w, "\ufeff"); err != nil {
			return err
		}
	}
	for _, piece := range t.pieces {
		if _, err := w.Write(piece); err != nil {
			return err
		}
	}
	return nil
}
