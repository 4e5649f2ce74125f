package data

import (
	"bufio"
	"bytes"
	"io"
	"reflect"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
)

// mostColumns is the most that a table has before its rare ones move out, where they can.
const mostColumns = 40

// Table is a result that is ready to be written as CSV. It makes each row as it writes it.
type Table struct {
	// ByteOrderMark starts a file that holds more than ASCII with the mark by which Excel knows UTF-8.
	ByteOrderMark bool

	rows        int
	parts       []boundPart
	beyondASCII bool // some text or name is so
}

type boundPart struct {
	part
	bindings []*binding
	keyed    []*binding // those of members
}

// tableOf has a row for each element of a list.
func tableOf[Row any](list []Row) *Table {
	return newTable(len(list), ownPart(func(i int) Row { return list[i] }))
}

// newTable runs through the rows to learn which columns they fill.
func newTable(rows int, parts ...part) *Table {
	t := &Table{rows: rows}
	var all []*binding
	for _, p := range parts {
		bound := bindPart(p)
		t.parts, all = append(t.parts, bound), append(all, bound.bindings...)
	}
	for row := range rows {
		for i := range t.parts {
			t.survey(&t.parts[i], row)
		}
	}
	shortenNames(all)
	for _, c := range t.columns() {
		t.beyondASCII = t.beyondASCII || !isASCII(c.name)
	}
	return t
}

func bindPart(p part) boundPart {
	bindings := bind(reflect.ValueOf(p.fields).Elem())
	keyed := ordered.Filter(bindings, func(b *binding) bool { return b.members != nil })
	load := p.load
	p.load = func(row int) {
		load(row)
		for _, b := range keyed {
			b.placeMembers()
		}
	}
	return boundPart{p, bindings, keyed}
}

// survey notes what the next row has in the columns of a part.
func (t *Table) survey(p *boundPart, row int) {
	if row == 0 || !p.alike(row-1, row) {
		p.load(row)
		for _, b := range p.bindings {
			if b.members == nil {
				t.note(b, b.columns[0])
			}
			for _, place := range b.loaded {
				t.note(b, b.columns[place])
			}
		}
	}
	for _, b := range p.keyed {
		for _, place := range b.loaded {
			b.columns[place].rows++
		}
	}
}

func (t *Table) note(b *binding, c *column) {
	f := c.field()
	b.unused = b.unused && f.isEmpty()
	t.beyondASCII = t.beyondASCII || !isASCII(f.text)
}

func (p boundPart) columns() (columns []*column) {
	for _, b := range p.bindings {
		if !b.unused {
			columns = append(columns, b.columns...)
		}
	}
	return columns
}

func (t *Table) columns() []*column { return slices.Concat(each(t.parts, boundPart.columns)...) }

// Write writes the head and the rows.
func (t *Table) Write(w io.Writer) error {
	return t.writeMarked(w, func(w *bufio.Writer) error { return t.write(w, nil) })
}

// WriteSplit writes a table that fits a spreadsheet. If it would be too wide, its rows are numbered, and the columns of
// the keys that most of them lack are returned instead, as a second file with a line for each value.
func (t *Table) WriteSplit(w io.Writer) (details []byte, err error) {
	const usualFields = 40 // the bytes of a line, but for the column's name
	columns, size := t.columns(), 0
	for _, c := range ordered.Filter(columns, t.isRare) {
		size += c.rows * (len(c.name) + usualFields)
	}
	if len(columns) <= mostColumns || size == 0 {
		return nil, t.Write(w)
	}
	lines := bytes.NewBuffer(make([]byte, 0, size))
	err = t.writeMarked(w, func(w *bufio.Writer) error {
		lines.Reset()
		lines.WriteString("row,task,column,value\n")
		return t.write(w, lines)
	})
	if t.ByteOrderMark && t.beyondASCII && !isASCII(lines.Bytes()) {
		return append([]byte(byteOrderMark), lines.Bytes()...), err
	}
	return lines.Bytes(), err
}

// isRare reports whether a column is that of a key which under half of the rows have.
func (t *Table) isRare(c *column) bool { return c.rows > 0 && 2*c.rows < t.rows }

// write moves the rare columns to details, unless that is nil.
func (t *Table) write(w *bufio.Writer, details *bytes.Buffer) error {
	fields, split := newFieldWriter(), details != nil
	var line []byte
	var texts []func(row int) []byte // each gives a line of fields, and then a line for each detail
	for _, p := range t.parts {
		kept := slices.DeleteFunc(p.columns(), func(c *column) bool { return split && t.isRare(c) })
		for _, c := range kept {
			line = fields.append(line, field{text: c.name})
		}
		texts = append(texts, p.texts(func(out []byte) []byte {
			for _, c := range kept {
				out = fields.append(out, c.field())
			}
			if split {
				out = t.appendDetails(append(out, '\n'), p, fields)
			}
			return out
		}))
	}
	if split {
		line = fields.append(line, field{text: "row"})
	}
	_, err := w.Write(endLine(line))

	task := t.textsOfColumn("task", fields)
	var number []byte
	for row := 0; row < t.rows && err == nil; row++ {
		line = line[:0]
		if split {
			number = fields.append(number[:0], wholeField(new(row+1)))
		}
		for _, textOf := range texts {
			own, moved, _ := bytes.Cut(textOf(row), []byte("\n")) // no field holds a line break: see asText
			line = append(line, own...)
			for detail := range bytes.Lines(moved) {
				details.Write(number)
				details.Write(task(row))
				details.Write(detail)
			}
		}
		_, err = w.Write(endLine(append(line, number...)))
	}
	return err
}

// textsOfColumn gives each row's field in the column with some name. It is empty if there is none.
func (t *Table) textsOfColumn(name string, fields *fieldWriter) func(row int) []byte {
	for _, p := range t.parts {
		for _, c := range p.columns() {
			if c.name == name {
				return p.texts(func(out []byte) []byte { return fields.append(out, c.field()) })
			}
		}
	}
	return func(int) []byte { return fields.append(nil, field{}) }
}

// appendDetails adds a line of name and value for each rare column that the row loaded last fills.
func (t *Table) appendDetails(out []byte, p boundPart, fields *fieldWriter) []byte {
	for _, b := range p.keyed {
		places := append(make([]int, 0, 32), b.loaded...)
		slices.Sort(places)
		for _, place := range slices.Compact(places) {
			if c := b.columns[place]; t.isRare(c) && !c.field().isEmpty() {
				out = fields.append(out, field{text: c.name})
				out = endLine(fields.append(out, c.field()))
			}
		}
	}
	return out
}
