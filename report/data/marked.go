package data

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// writeMarked has write fill a file, after a byte-order mark if that is wanted and needed. Where it may be
// needed, a first run up to the first byte beyond ASCII tells, so that the text need not be held.
func (t *Table) writeMarked(w io.Writer, write func(*bufio.Writer) error) error {
	if t.ByteOrderMark && t.beyondASCII && buffered(onlyASCII{}, write) != nil {
		if _, err := io.WriteString(w, byteOrderMark); err != nil {
			return err
		}
	}
	return buffered(w, write)
}

func buffered(w io.Writer, write func(*bufio.Writer) error) error {
	out := bufio.NewWriterSize(w, 64<<10)
	return cmp.Or(write(out), out.Flush())
}

// onlyASCII throws ASCII away, and refuses anything else.
type onlyASCII struct{}

func (onlyASCII) Write(text []byte) (int, error) {
	if !isASCII(text) {
		return 0, errors.New("beyond ASCII")
	}
	return len(text), nil
}

func isASCII[Text string | []byte](text Text) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
