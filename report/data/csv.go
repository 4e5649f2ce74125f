package data

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/ordered"
)

// column is a field of the row that is being written. A field of members stands for a column for each key.
type column struct {
	name     string // of members: what goes before each key
	optional bool   // and no row has filled it so far
	text     func() string

	members keyed
	keys    ordered.Set[string] // that any row has
	counts  []int               // of the rows that have each key
	onClash bool                // its name goes only before a key that is also the name of another column
}

// keyed is a field of members.
type keyed interface {
	countKeys(c *column)
	// fill puts each value at the place of its key.
	fill(record []string, keys *ordered.Set[string])
}

func (m *members[T]) countKeys(c *column) {
	for i := range *m {
		at := c.keys.Add((*m)[i].key)
		if at == len(c.counts) {
			c.counts = append(c.counts, 0)
		}
		c.counts[at]++
	}
}

func (m *members[T]) fill(record []string, keys *ordered.Set[string]) {
	for i := range *m {
		record[keys.Add((*m)[i].key)] = fieldText(&(*m)[i].value)
	}
}

// writeCSV writes a head and the rows. It runs through them twice, first to learn which columns they fill.
func writeCSV[Row any](w csvOutput, all rows[Row]) error {
	var row Row // the columns read whatever it holds
	columns := columnsOf(reflect.ValueOf(&row).Elem())
	unsettled := ordered.Filter(columns, func(c *column) bool { return c.optional || c.members != nil })
	count := 0
	for row = range all {
		count++
		for _, c := range unsettled {
			c.survey()
		}
	}
	columns = slices.DeleteFunc(columns, func(c *column) bool { return c.optional })

	record := head(columns)
	out, err := w.start(record, rareColumns(columns, count))
	if err != nil {
		return err
	}
	for row = range all {
		clear(record)
		rest := record
		for _, c := range columns {
			rest = rest[c.fill(rest):]
		}
		if err := out.write(record); err != nil {
			return err
		}
	}
	return out.flush()
}

// rareColumns marks, among all the columns of so many rows, those of the keys that under half of them have.
func rareColumns(columns []*column, rows int) (rare []bool) {
	for _, c := range columns {
		if c.members == nil {
			rare = append(rare, false)
		}
		for _, count := range c.counts {
			rare = append(rare, 2*count < rows)
		}
	}
	return rare
}

// columnsOf binds a column to each field of a struct, and of the structs that JSON writes inline.
func columnsOf(row reflect.Value) (columns []*column) {
	for field, value := range row.Fields() {
		key, jsonOptions, _ := strings.Cut(field.Tag.Get("json"), ",")
		name, option, _ := strings.Cut(field.Tag.Get("csv"), ",")
		switch {
		case name == "-":
		case field.Anonymous || jsonOptions == "inline":
			columns = append(columns, columnsOf(value)...)
		default:
			columns = append(columns, newColumn(cmp.Or(name, key), option, value))
		}
	}
	return columns
}

func newColumn(name, option string, field reflect.Value) *column {
	c := &column{name: name, optional: option == "optional", onClash: option == "onclash"}
	switch pointer := field.Addr().Interface().(type) {
	case keyed:
		c.members = pointer
	case *bool:
		blank := c.optional // a column of marks says only "true"
		c.text = func() string {
			if blank && !*pointer {
				return ""
			}
			return strconv.FormatBool(*pointer)
		}
	default:
		c.text = func() string { return fieldText(pointer) }
	}
	return c
}

// survey notes what the current row has in the column.
func (c *column) survey() {
	if c.members != nil {
		c.members.countKeys(c)
	} else if c.optional && c.text() != "" {
		c.optional = false
	}
}

// fill writes the current row's fields at the start of record, and returns how many they are.
func (c *column) fill(record []string) int {
	if c.members == nil {
		record[0] = c.text()
		return 1
	}
	c.members.fill(record, &c.keys)
	return len(c.keys.List)
}

func head(columns []*column) (names []string) {
	taken := map[string]bool{}
	for _, c := range columns {
		for _, name := range c.names(nil) {
			taken[name] = taken[name] || !c.onClash
		}
	}
	for _, c := range columns {
		names = append(names, c.names(taken)...)
	}
	return each(names, asText)
}

func (c *column) names(taken map[string]bool) []string {
	if c.members == nil {
		return []string{c.name}
	}
	return each(c.keys.List, func(key string) string {
		if c.onClash && !taken[key] {
			return key
		}
		return c.name + key
	})
}

// fieldText writes the value that a pointer leads to. What does not apply is empty.
func fieldText(pointer any) string {
	switch p := pointer.(type) {
	case *string:
		return asText(*p)
	case *int:
		return strconv.Itoa(*p)
	case *int64:
		return strconv.FormatInt(*p, 10)
	case *number:
		if math.IsInf(float64(*p), 0) {
			return facts.Never
		}
		return string(p.append(make([]byte, 0, 24)))
	case **int:
		return textIfAny(*p)
	case **int64:
		return textIfAny(*p)
	case *maybeNumber:
		if !p.applies {
			return ""
		}
		return fieldText(&p.number)
	case *wordOrNumber:
		return cmp.Or(asText(p.word), textIfAny(p.number))
	case *[]string:
		return asText(strings.Join(*p, " "))
	case *[]int:
		if len(*p) == 1 {
			return strconv.Itoa((*p)[0])
		}
		return asText(strings.Join(each(*p, strconv.Itoa), " "))
	}
	panic(fmt.Sprintf("a row has a field %T, which CSV cannot write", pointer))
}

func textIfAny[T any](pointer *T) string {
	if pointer == nil {
		return ""
	}
	return fieldText(pointer)
}

// asText puts an apostrophe before what a spreadsheet would run as a formula.
func asText(text string) string {
	if text == "" {
		return ""
	}
	text = doc.Clean(text)
	if start := strings.TrimSpace(text); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		return "'" + text
	}
	return text
}
