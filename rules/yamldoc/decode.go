package yamldoc

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/oddsmith/oddsmith/rules/words"
)

// Decoder is a type that reads itself from a node.
type Decoder interface {
	DecodeYAML(n *Node, faults *Faults)
}

// Decode fills the value that into points at, and notes every fault instead of stopping at the first.
// Struct fields are matched by their yaml tags; embedded structs lend theirs; a field called Place
// is given the node's place.
func Decode(n *Node, into any, faults *Faults) { decode(n, reflect.ValueOf(into).Elem(), faults) }

// DecodeFields is Decode for a struct that is itself a Decoder, and has a long form with keys.
func DecodeFields(n *Node, into any, faults *Faults) {
	decodeStruct(n, reflect.ValueOf(into).Elem(), faults)
}

func decode(n *Node, v reflect.Value, faults *Faults) {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	if decoder, ok := reflect.TypeAssert[Decoder](v.Addr()); ok {
		decoder.DecodeYAML(n, faults)
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		decodeStruct(n, v, faults)
	case reflect.Slice:
		if n.Is(List, faults) {
			v.Set(reflect.MakeSlice(v.Type(), len(n.Items), len(n.Items)))
			for i, item := range n.Items {
				decode(item, v.Index(i), faults)
			}
		}
	case reflect.String:
		if n.Is(Scalar, faults) {
			v.SetString(n.Text)
		}
	case reflect.Int:
		v.SetInt(int64(n.Int(faults)))
	case reflect.Bool:
		v.SetBool(n.Bool(faults))
	}
}

func decodeStruct(n *Node, v reflect.Value, faults *Faults) {
	fields := fieldsOf(v.Type())
	if fields.place != nil {
		v.FieldByIndex(fields.place).Set(reflect.ValueOf(n.Place))
	}
	if n.Kind == Null || !n.Is(Mapping, faults) {
		return
	}
	for key, value := range n.Pairs() {
		index, known := fields.byKey[Fold(key.Text)]
		switch {
		case !known && faults.Full():
		case !known:
			faults.Add(key.Place, "unknown key %q; %s", key.Text, KeyAdvice(key, value, fields.keys, ""))
		case value.Kind != Null:
			decode(value, v.FieldByIndex(index), faults)
		}
	}
}

// KeyAdvice says what to write instead of an unknown key.
func KeyAdvice(key, value *Node, known []string, fallback string) string {
	switch first, _, _ := strings.Cut(key.Text, " "); {
	case value.Kind == Null && strings.Contains(key.Text, ":"):
		return "put a space after the colon"
	case value.Kind == Null && slices.Contains(known, first):
		return fmt.Sprintf("put a colon after %q", first)
	case value.Kind == Null && key.Inline:
		return "a comma inside { } starts a new key, so put quotes around a value that holds one"
	}
	return words.Advice(key.Text, known, fallback)
}

// Fold gives the form in which keys are compared: letter case, and the choice among hyphen,
// underscore and space, do not matter.
func Fold(key string) string {
	if isFolded(key) {
		return key
	}
	return strings.Map(func(r rune) rune {
		if r == '-' || r == ' ' {
			return '_'
		}
		return r
	}, strings.ToLower(key))
}

// isFolded reports whether a key is plainly as Fold gives it, which most are.
func isFolded(key string) bool {
	for i := range len(key) {
		if c := key[i]; (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '_' {
			return false
		}
	}
	return true
}

type fields struct {
	keys  []string
	byKey map[string][]int
	place []int
}

var fieldsByType sync.Map

func fieldsOf(t reflect.Type) *fields {
	if known, ok := fieldsByType.Load(t); ok {
		return known.(*fields)
	}
	found := &fields{byKey: map[string][]int{}}
	for _, field := range reflect.VisibleFields(t) {
		if key := field.Tag.Get("yaml"); key != "" {
			found.keys = append(found.keys, key)
			found.byKey[Fold(key)] = field.Index
		} else if field.Name == "Place" {
			found.place = field.Index
		}
	}
	fieldsByType.Store(t, found)
	return found
}
