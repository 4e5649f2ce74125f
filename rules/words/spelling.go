// Package words matches what users type against the names that exist, and puts lists, numbers and
// messages into words. A message leaves the spelling of the keys that it names to its reader's [Door].
package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// ID turns a name into its id: "Craft (Alchemy)" becomes "craft-alchemy".
func ID(name string) string {
	if isID(name) {
		return name
	}
	if id := strings.ToLower(strings.ReplaceAll(name, " ", "-")); isID(id) && len(id) == len(name) {
		return id
	}
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(name)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, "-")
}

// isID reports whether a name is plainly an id. Most names are, or differ from one only in capitals and spaces.
func isID(name string) bool {
	for i := range len(name) {
		c := name[i]
		joins := c == '-' && i > 0 && i < len(name)-1 && name[i-1] != '-'
		if !joins && (c < 'a' || c > 'z') && (c < '0' || c > '9') {
			return false
		}
	}
	return true
}

// Nearest returns up to three of the known names that typed may have meant, the likeliest first.
func Nearest(typed string, known []string) []string {
	const longest = 100 // no name is a misspelling of a whole paragraph
	if typed = ID(typed); len(typed) > longest || typed == "" {
		return nil
	}
	slips := 1 + len(typed)/4
	byDistance := make([][]string, slips+2)
	for _, name := range known {
		id := ID(name)
		switch distance := levenshtein.ComputeDistance(typed, id); {
		case distance <= slips && distance < len(typed):
			byDistance[distance] = append(byDistance[distance], name)
		case len(typed) >= 3 && (strings.Contains(id, typed) || sameLetters(id, typed)):
			byDistance[slips+1] = append(byDistance[slips+1], name)
		}
	}
	for _, names := range byDistance {
		if names = slices.Compact(slices.Sorted(slices.Values(names))); len(names) > 0 {
			return names[:min(3, len(names))]
		}
	}
	return nil
}

func sameLetters(a, b string) bool {
	return len(a) == len(b) && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// Advice says what to type instead: the nearest names, or all of them if they are few, or else
// the fallback.
func Advice(typed string, known []string, fallback string) string {
	if advice, ok := Suggest(typed, known); ok {
		return advice
	}
	if len(known) > 0 && fallback == "" {
		return "choose from " + List(known, "or")
	}
	return fallback
}

// AdviceOr is Advice with a fallback that may name a key or a command. The known names may come in any order, and twice.
func AdviceOr(typed string, known []string, fallback Text) Text {
	if advice, ok := Suggest(typed, slices.Compact(slices.Sorted(slices.Values(known)))); ok {
		return Plain(advice)
	}
	return fallback
}

// Suggest is Advice with no fallback. It reports false if no name is near, and there are none or many.
func Suggest(typed string, known []string) (advice string, ok bool) {
	const few = 14
	if nearest := Nearest(typed, known); len(nearest) > 0 {
		for i, name := range nearest {
			nearest[i] = fmt.Sprintf("%q", name)
		}
		return "did you mean " + List(nearest, "or") + "?", true
	}
	return "choose from " + List(known, "or"), len(known) > 0 && len(known) <= few
}
