package doc

import (
	"slices"
	"testing"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":                  nil,
		"a  b":              {"a  b"},
		"use --with a-rope": {"use", "--with", "a-rope"},
		"a abcdefghijk b":   {"a abcd", "efghij", "k b"},
	} {
		if got := Wrap(text, func(line string) bool { return len(line) <= 6 }); !slices.Equal(got, want) {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}
