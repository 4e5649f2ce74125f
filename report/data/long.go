package data

import (
	"bufio"
	"bytes"
	"cmp"
	"io"

	"github.com/go-json-experiment/json"
)

// writeLongJSON writes an object whose last member is an empty list, and fills that list with an
// object for each row, which has the members of all its parts. The depth is as for writeJSON.
func writeLongJSON(w io.Writer, object any, depth, rows int, parts ...part) error {
	if rows == 0 {
		return writeJSON(w, object, depth)
	}
	head, err := json.Marshal(object, lenient)
	if err != nil {
		return err
	}
	return buffered(w, func(out *bufio.Writer) (err error) {
		lines := &lineWriter{out: out, depth: depth}
		_, err = lines.Write(append(bytes.TrimSuffix(head, []byte("]}")), '{'))

		// From here on, lines stands within a row's object, and each of these leaves it there.
		nextRow, _ := lines.layOut(nil, []byte("},{"))
		nextMember, _ := lines.layOut(nil, []byte(","))
		var compact bytes.Buffer
		texts := each(parts, func(p part) func(row int) []byte {
			return p.texts(func(text []byte) []byte {
				compact.Reset()
				if err = cmp.Or(err, json.MarshalWrite(&compact, p.fields, lenient)); err == nil {
					text, _ = lines.layOut(text, compact.Bytes()[1:compact.Len()-1]) // without the braces
				}
				return text
			})
		})

		var line []byte
		for row := 0; row < rows && err == nil; row++ {
			line = line[:0]
			if row > 0 {
				line = append(line, nextRow...)
			}
			line = appendParts(line, texts, row, nextMember)
			if err == nil {
				_, err = out.Write(line)
			}
		}
		if err == nil {
			_, err = lines.Write([]byte("}]}"))
		}
		return err
	})
}

// appendParts adds the texts of a row that are not empty, with a separator between them.
func appendParts(out []byte, texts []func(row int) []byte, row int, separator []byte) []byte {
	var before []byte
	for _, textOf := range texts {
		if text := textOf(row); len(text) > 0 {
			out, before = append(append(out, before...), text...), separator
		}
	}
	return out
}
