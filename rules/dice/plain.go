package dice

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plain replaces the signs that come with text pasted from a book, such as − and ×, by those on a keyboard.
func Plain(text string) string {
	if isASCII(text) {
		return text
	}
	var plain strings.Builder
	for _, r := range text {
		plain.WriteString(plainSign(r))
	}
	return plain.String()
}

// normalize returns text plain and in lower case, with the typed column of each of its bytes and of
// its end. The columns are nil where each byte is a character.
func normalize(text string) (string, []int) {
	if isASCII(text) {
		return strings.ToLower(text), nil
	}
	var plain strings.Builder
	var columns []int
	column := 1
	for _, r := range text {
		plain.WriteString(plainSign(unicode.ToLower(r)))
		for len(columns) < plain.Len() {
			columns = append(columns, column)
		}
		column++
	}
	return plain.String(), append(columns, column)
}

func plainSign(r rune) string {
	switch {
	case strings.ContainsRune("−–—‒‐‑﹣", r):
		return "-"
	case strings.ContainsRune("×✕∗·⋅", r):
		return "*"
	case strings.ContainsRune("÷∕⁄", r):
		return "/"
	case r == '≥':
		return ">="
	case r == '≤':
		return "<="
	case r == '≠':
		return " !=" // the space keeps it from reading as an explosion
	case r == '…':
		return "..."
	case '！' <= r && r <= '～': // full-width forms
		return string(r - '！' + '!')
	case unicode.Is(unicode.Zs, r):
		return " "
	case r == '\u200b' || r == '\ufeff':
		return ""
	}
	return string(r)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
