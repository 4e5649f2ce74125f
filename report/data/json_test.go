package data

import (
	"errors"
	"iter"
	"slices"
	"strings"
	"testing"
)

func TestLinesAndEscapesHoweverTheInputIsCut(t *testing.T) {
	const compact = `{"a":[],"b":["x,[{","\"\\n\n<é` + "\u009b\u202e🎲" + `"],"c":[{"d":[{"e":1},{"e":2}],"f":{"g":[1,2]}},{}]}`
	const head = `{
  "a": [],
  "b": ["x,[{", "\"\\n\u000a\u003cé\u009b\u202e🎲"],
  "c": [
`
	for depth, want := range map[int]string{
		1:        head + "    {\"d\": [{\"e\": 1}, {\"e\": 2}], \"f\": {\"g\": [1, 2]}},\n    {}\n  ]\n}\n",
		anyDepth: head + "    {\"d\": [\n      {\"e\": 1},\n      {\"e\": 2}\n    ], \"f\": {\"g\": [1, 2]}},\n    {}\n  ]\n}\n",
	} {
		for size := 1; size <= len(compact); size++ {
			var out strings.Builder
			w := &lineWriter{out: &out, depth: depth}
			for piece := range slices.Chunk([]byte(compact), size) {
				if _, err := w.Write(piece); err != nil {
					t.Fatal(err)
				}
			}
			if out.String() != want {
				t.Fatalf("in pieces of %d, got\n%s\nwant\n%s", size, &out, want)
			}
		}
	}
}

func TestALongListIsWrittenAsAShortOne(t *testing.T) {
	type first struct {
		Odd bool `json:",omitzero"`
	}
	type second struct{ Within []first }
	type row struct {
		first
		second
	}
	type object struct{ Rows []row }
	firstOf := func(odd bool) first { return first{odd} }
	isOdd := func(i int) bool { return i%2 == 1 }
	secondAt := func(i int) second { return second{make([]first, i)} }
	rowAt := func(i int) row { return row{firstOf(isOdd(i)), secondAt(i)} }
	for _, n := range []int{0, 1, 4} {
		var long, short strings.Builder
		whole := object{slices.Collect(iter.Seq[row](numbered(n, rowAt)))}
		if err := errors.Join(writeLongJSON(&long, object{}, anyDepth, n, sharedPart(isOdd, firstOf), ownPart(secondAt)), writeJSON(&short, whole, anyDepth)); err != nil {
			t.Fatal(err)
		}
		if long.String() != short.String() {
			t.Errorf("%d rows are written as %.200q, want %.200q", n, &long, &short)
		}
	}
}
