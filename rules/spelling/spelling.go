// Package spelling matches what users type against the names that exist, suggests the nearest,
// and words lists and numbers for them.
package spelling

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// ID turns a name into its id: "Craft (Alchemy)" becomes "craft-alchemy".
func ID(name string) string {
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(name)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
	return strings.Join(words, "-")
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
	const few = 14
	switch nearest := Nearest(typed, known); {
	case len(nearest) > 0:
		for i, name := range nearest {
			nearest[i] = fmt.Sprintf("%q", name)
		}
		return "did you mean " + List(nearest, "or") + "?"
	case len(known) > 0 && (len(known) <= few || fallback == ""):
		return "choose from " + List(known, "or")
	}
	return fallback
}

// List joins words as a sentence does: "a, b or c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Grouped writes a number with commas between its thousands.
func Grouped[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Capital starts a text with a capital letter.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}
