package data

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/facts"
)

// field is what a row has in a column of CSV. The zero value is empty.
type field struct {
	text   string
	number number
	kind   numberKind
}

type numberKind uint8

const (
	noNumber numberKind = iota
	whole               // written in full
	figure              // written to 12 digits
)

func (f field) isEmpty() bool { return f.text == "" && f.kind == noNumber }

// mark is a bool that CSV shows only where it is true.
type mark bool

// fieldOf reads the value that a pointer leads to. What does not apply is empty.
func fieldOf(pointer any) field {
	switch p := pointer.(type) {
	case *string:
		return field{text: *p}
	case *bool:
		return field{text: strconv.FormatBool(*p)}
	case *mark:
		if !*p {
			return field{}
		}
		return field{text: "true"}
	case *int:
		return wholeField(p)
	case *int64:
		return wholeField(p)
	case **int:
		return wholeField(*p)
	case **int64:
		return wholeField(*p)
	case *number:
		return field{number: *p, kind: figure}
	case *maybeNumber:
		if !p.applies {
			return field{}
		}
		return field{number: p.number, kind: figure}
	case *wordOrNumber:
		if p.word != "" {
			return field{text: p.word}
		}
		return wholeField(p.number)
	case *[]string:
		return field{text: strings.Join(*p, " ")}
	case *[]int:
		if len(*p) == 1 {
			return wholeField(&(*p)[0])
		}
		return field{text: strings.Join(each(*p, strconv.Itoa), " ")}
	}
	panic(fmt.Sprintf("a row has a field %T, which CSV cannot write", pointer))
}

func wholeField[T int | int64](pointer *T) field {
	if pointer == nil {
		return field{}
	}
	return field{number: number(*pointer), kind: whole}
}

// fieldWriter writes single fields of CSV.
type fieldWriter struct {
	csv    *csv.Writer
	quoted bytes.Buffer
}

func newFieldWriter() *fieldWriter {
	w := &fieldWriter{}
	w.csv = csv.NewWriter(&w.quoted)
	return w
}

// append adds a field and the comma after it.
func (w *fieldWriter) append(out []byte, f field) []byte {
	switch {
	case f.text != "":
		w.quoted.Reset()
		_ = w.csv.Write([]string{asText(f.text)}) // a buffer takes anything
		w.csv.Flush()
		out = append(out, bytes.TrimSuffix(w.quoted.Bytes(), []byte("\n"))...)
	case f.kind == whole:
		out = strconv.AppendInt(out, int64(f.number), 10)
	case f.kind == noNumber:
	case math.IsInf(float64(f.number), 0):
		out = append(out, facts.Never...)
	default:
		out = f.number.append(out)
	}
	return append(out, ',')
}

// endLine makes the comma after a line's last field into its end.
func endLine(fields []byte) []byte { return append(fields[:len(fields)-1], '\n') }

// asText puts an apostrophe before what a spreadsheet would run as a formula.
func asText(text string) string {
	text = doc.Clean(text)
	if start := strings.TrimSpace(text); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		return "'" + text
	}
	return text
}
