package data

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ordered"
)

// column is one column of CSV.
type column struct {
	name  string
	value any // points to what the row that was loaded last has in it; nil if that lacks the column's key
	rows  int // how many rows have its key, if it is of a member
}

// binding ties a field of a part's struct to its column or, if the field is of members, to one for each key.
type binding struct {
	name    string // of members: what goes before each key
	columns []*column
	unused  bool // it is optional, and no row has filled it so far

	members keyed
	keys    ordered.Set[string] // those of the columns
	loaded  []int               // the places among them of the members of the row that was loaded last
	onClash bool                // its name goes only before a key that is also the name of another column
}

// keyed is a field of members.
type keyed interface {
	count() int
	member(i int) (key string, pointer any)
}

func (m *members[T]) count() int                 { return len(*m) }
func (m *members[T]) member(i int) (string, any) { return (*m)[i].key, &(*m)[i].value }

// bind ties up each field of a struct, and of the structs that JSON writes inline.
func bind(fields reflect.Value) (bindings []*binding) {
	for field, value := range fields.Fields() {
		key, jsonOptions, _ := strings.Cut(field.Tag.Get("json"), ",")
		name, option, _ := strings.Cut(field.Tag.Get("csv"), ",")
		switch {
		case name == "-":
		case field.Anonymous || jsonOptions == "inline":
			bindings = append(bindings, bind(value)...)
		default:
			bindings = append(bindings, newBinding(cmp.Or(name, key), option, value.Addr().Interface()))
		}
	}
	return bindings
}

func newBinding(name, option string, pointer any) *binding {
	if members, ok := pointer.(keyed); ok {
		return &binding{name: name, members: members, onClash: option == "onclash"}
	}
	optional := option == "optional"
	if flag, ok := pointer.(*bool); ok && optional {
		pointer = (*mark)(flag)
	}
	return &binding{columns: []*column{{name: name, value: pointer}}, unused: optional}
}

// placeMembers points the columns to the members of the row that was just loaded, and adds one for each new key.
func (b *binding) placeMembers() {
	for _, place := range b.loaded {
		b.columns[place].value = nil
	}
	count := b.members.count()
	b.loaded = b.loaded[:min(len(b.loaded), count)]
	for i := range count {
		key, pointer := b.members.member(i)
		if i == len(b.loaded) || b.keys.List[b.loaded[i]] != key { // most rows have the keys of the one before
			b.loaded = append(b.loaded[:i], b.keys.Add(key))
		}
		if b.loaded[i] == len(b.columns) {
			b.columns = append(b.columns, &column{name: b.name + key})
		}
		b.columns[b.loaded[i]].value = pointer
	}
}

func (c *column) field() field {
	if c.value == nil {
		return field{}
	}
	return fieldOf(c.value)
}

// shortenNames leaves the bare key as the name of each column that needs more only on a clash.
func shortenNames(bindings []*binding) {
	taken := map[string]bool{}
	for _, b := range bindings {
		for _, c := range b.columns {
			taken[c.name] = taken[c.name] || !b.onClash && !b.unused
		}
	}
	for _, b := range bindings {
		for i, key := range b.keys.List {
			if b.onClash && !taken[key] {
				b.columns[i].name = key
			}
		}
	}
}
