package data

import (
	"io"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// anyDepth gives the objects of every list a line each, however deep the list lies.
const anyDepth = math.MaxInt

// lenient lets two characters of a party have one name, and a name be in a wrong encoding.
// It also sorts the keys of maps, so that a result always gives the same bytes.
var lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true), json.Deterministic(true))

// writeJSON writes an object with a line for each member. Down to a depth, where a member of the
// object is at 1, each object in a list has a line too.
func writeJSON(w io.Writer, object any, depth int) error {
	return json.MarshalWrite(&lineWriter{out: w, depth: depth}, object, lenient)
}

// appendJSON writes null for what is not finite.
func (n number) appendJSON(out []byte) []byte {
	if math.IsInf(float64(n), 0) || math.IsNaN(float64(n)) {
		return append(out, "null"...)
	}
	return n.append(out)
}

func (n number) MarshalJSONTo(enc *jsontext.Encoder) error {
	return enc.WriteValue(n.appendJSON(enc.AvailableBuffer()))
}

// MarshalJSONTo writes null for an infinite mean too. Estimates are most of a large file,
// which tags would make markedly slower to write.
func (e *estimate) MarshalJSONTo(enc *jsontext.Encoder) error {
	if !e.value.applies || math.IsInf(float64(e.value.number), 0) {
		return enc.WriteToken(jsontext.Null)
	}
	out := e.value.appendJSON(append(enc.AvailableBuffer(), `{"value":`...))
	out = e.low.appendJSON(append(out, `,"low":`...))
	out = e.high.appendJSON(append(out, `,"high":`...))
	if e.certain {
		out = append(out, `,"certain":true`...)
	}
	if e.exact.applies {
		out = e.exact.appendJSON(append(out, `,"exact":`...))
	}
	return enc.WriteValue(append(out, '}'))
}

func (v wordOrNumber) MarshalJSONTo(enc *jsontext.Encoder) error {
	if v.word != "" {
		return enc.WriteToken(jsontext.String(v.word))
	}
	return json.MarshalEncode(enc, v.number)
}

func (m members[T]) MarshalJSONTo(enc *jsontext.Encoder) error {
	if err := enc.WriteToken(jsontext.BeginObject); err != nil {
		return err
	}
	for i := range m {
		if err := enc.WriteToken(jsontext.String(m[i].key)); err != nil {
			return err
		}
		if err := json.MarshalEncode(enc, &m[i].value); err != nil {
			return err
		}
	}
	return enc.WriteToken(jsontext.EndObject)
}

func (r rows[T]) MarshalJSONTo(enc *jsontext.Encoder) error {
	if err := enc.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	var row T // outside the loop, so that it is allocated once
	for row = range r {
		if err := json.MarshalEncode(enc, &row); err != nil {
			return err
		}
	}
	return enc.WriteToken(jsontext.EndArray)
}
