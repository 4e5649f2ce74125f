package data

import (
	"fmt"
	"io"
	"slices"
	"unicode"
	"unicode/utf8"
)

// lineWriter lays out compact JSON as it passes: a line for each member of the outermost object and
// for each object in a list, so that grep and diff work by the cell. The encoder's own choices are only
// everything on one line, or a line for every value.
type lineWriter struct {
	out   io.Writer
	depth int // of the deepest lists that get lines

	open    []bool // for each open object and list, whether its elements have a line each
	indent  int    // how many of them do
	pending []byte // the end of the last write, which could not be laid out without what follows
	buffer  []byte
}

func (w *lineWriter) Write(compact []byte) (int, error) {
	in := compact
	if len(w.pending) > 0 {
		in = slices.Concat(w.pending, compact)
	}
	var rest []byte
	w.buffer, rest = w.layOut(w.buffer[:0], in)
	w.pending = append(w.pending[:0], rest...)
	_, err := w.out.Write(w.buffer)
	return len(compact), err
}

// layOut appends as much of in as it can to out, and returns the rest.
func (w *lineWriter) layOut(out, in []byte) (laidOut, rest []byte) {
	for i := 0; i < len(in); i++ {
		switch c := in[i]; c {
		case '"':
			withString, length := appendString(out, in[i:])
			if length == 0 {
				return out, in[i:]
			}
			out = withString
			i += length - 1
		case ':':
			out = append(out, ':', ' ')
		case ',':
			if w.open[len(w.open)-1] {
				out = w.newLine(append(out, ','))
			} else {
				out = append(out, ',', ' ')
			}
		case '{':
			out = w.begin(append(out, c), len(w.open) == 0)
		case '[':
			if i+1 == len(in) {
				return out, in[i:]
			}
			out = w.begin(append(out, c), in[i+1] == '{' && len(w.open) <= w.depth)
		case '}', ']':
			out = w.end(out, c)
		default:
			out = append(out, c)
		}
	}
	return out, nil
}

func (w *lineWriter) begin(out []byte, lined bool) []byte {
	w.open = append(w.open, lined)
	if !lined {
		return out
	}
	w.indent++
	return w.newLine(out)
}

func (w *lineWriter) end(out []byte, bracket byte) []byte {
	last := len(w.open) - 1
	if w.open[last] {
		w.indent--
		out = w.newLine(out)
	}
	w.open = w.open[:last]
	if last == 0 {
		return append(out, bracket, '\n')
	}
	return append(out, bracket)
}

func (w *lineWriter) newLine(out []byte) []byte {
	out = append(out, '\n')
	for range w.indent {
		out = append(out, ' ', ' ')
	}
	return out
}

// shortEscapes are the control characters that JSON may write as a backslash and a letter.
var shortEscapes = map[byte]rune{'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t'}

// appendString appends the JSON string at the start of in, with a \u escape for whatever could steer
// a terminal or close a script element. It returns the string's length in in, or 0 if that is cut short.
func appendString(out, in []byte) (_ []byte, length int) {
	out = append(out, '"')
	for i := 1; i < len(in); i++ {
		switch c := in[i]; {
		case c == '"':
			return append(out, c), i + 1
		case c == '\\' && i+1 < len(in):
			i++
			if control, short := shortEscapes[in[i]]; short {
				out = fmt.Appendf(out, `\u%04x`, control)
			} else {
				out = append(out, c, in[i])
			}
		case c <= '~' && c != '<':
			out = append(out, c)
		default:
			r, size := utf8.DecodeRune(in[i:])
			if r == '<' || r <= 0xffff && !unicode.IsGraphic(r) {
				out = fmt.Appendf(out, `\u%04x`, r)
			} else {
				out = append(out, in[i:i+size]...)
			}
			i += size - 1
		}
	}
	return nil, 0
}
