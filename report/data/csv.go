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
	numbers  numberTexts

	members keyed
	keys    ordered.Set[string] // that any row has
	counts  []int               // of the rows that have each key
	places  []int               // among keys, of the members of the current row
	onClash bool                // its name goes only before a key that is also the name of another column
}

// keyed is a field of members.
type keyed interface {
	// place finds the places of its keys in a column, which gains those that are new.
	place(c *column)
	// fill puts each value at its place.
	fill(record []string, places []int, numbers numberTexts)
}

func (m *members[T]) place(c *column) {
	c.places = c.places[:min(len(c.places), len(*m))]
	for i := range *m {
		if key := (*m)[i].key; i == len(c.places) || c.keys.List[c.places[i]] != key { // most rows have the keys of the one before
			c.places = append(c.places[:i], c.keys.Add(key))
		}
	}
}

func (m *members[T]) fill(record []string, places []int, numbers numberTexts) {
	for i, place := range places {
		record[place] = fieldText(&(*m)[i].value, numbers)
	}
}

// numberTexts keeps numbers as they were written, as many cells share one answer.
type numberTexts map[number]string

func (known numberTexts) of(n number) string {
	const mostKept = 1 << 12
	if math.IsInf(float64(n), 0) {
		return facts.Never
	}
	text, ok := known[n]
	if !ok {
		if len(known) == mostKept {
			clear(known)
		}
		text = string(n.append(make([]byte, 0, 24)))
		known[n] = text
	}
	return text
}

// writeCSV writes a head and the rows. It runs through them twice, first to learn which columns they fill.
func writeCSV[Row any](w csvOutput, all rows[Row]) error {
	var row Row // the columns read whatever it holds
	columns := columnsOf(reflect.ValueOf(&row).Elem(), numberTexts{})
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
func columnsOf(row reflect.Value, numbers numberTexts) (columns []*column) {
	for field, value := range row.Fields() {
		key, jsonOptions, _ := strings.Cut(field.Tag.Get("json"), ",")
		name, option, _ := strings.Cut(field.Tag.Get("csv"), ",")
		switch {
		case name == "-":
		case field.Anonymous || jsonOptions == "inline":
			columns = append(columns, columnsOf(value, numbers)...)
		default:
			columns = append(columns, newColumn(cmp.Or(name, key), option, value, numbers))
		}
	}
	return columns
}

func newColumn(name, option string, field reflect.Value, numbers numberTexts) *column {
	c := &column{name: name, numbers: numbers, optional: option == "optional", onClash: option == "onclash"}
	switch pointer := field.Addr().Interface().(type) {
	case keyed:
		c.members = pointer
	case *string:
		var last, text string // most rows have the names of the one before
		c.text = func() string {
			if *pointer != last {
				last, text = *pointer, asText(*pointer)
			}
			return text
		}
	case *bool:
		blank := c.optional // a column of marks says only "true"
		c.text = func() string {
			if blank && !*pointer {
				return ""
			}
			return strconv.FormatBool(*pointer)
		}
	default:
		c.text = func() string { return fieldText(pointer, numbers) }
	}
	return c
}

// survey notes what the current row has in the column.
func (c *column) survey() {
	if c.members != nil {
		c.members.place(c)
		c.counts = append(c.counts, make([]int, len(c.keys.List)-len(c.counts))...)
		for _, place := range c.places {
			c.counts[place]++
		}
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
	c.members.place(c)
	c.members.fill(record, c.places, c.numbers)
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
func fieldText(pointer any, numbers numberTexts) string {
	switch p := pointer.(type) {
	case *string:
		return asText(*p)
	case *int:
		return strconv.Itoa(*p)
	case *int64:
		return strconv.FormatInt(*p, 10)
	case *number:
		return numbers.of(*p)
	case **int:
		return textIfAny(*p)
	case **int64:
		return textIfAny(*p)
	case *maybeNumber:
		if !p.applies {
			return ""
		}
		return numbers.of(p.number)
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

func textIfAny[T int | int64](pointer *T) string {
	if pointer == nil {
		return ""
	}
	return strconv.FormatInt(int64(*pointer), 10)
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
