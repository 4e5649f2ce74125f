package markdown

import (
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/report/doc"
)

func TestTextIsNeverMarkup(t *testing.T) {
	for text, want := range map[string]string{
		"1. Climb":         `1\. Climb`,
		"1.5 rolls":        `1.5 rolls`,
		"- a":              `\- a`,
		"> a":              `\> a`,
		"<0.1 and <b>":     `<0.1 and &lt;b>`,
		"![a](b) {{wide}}": `!\[a\](b) \{\{wide\}\}`,
		`\page`:            `\\page`,
		"&amp; *a*\n# b":   `&amp;amp; \*a\* \# b`,
	} {
		var out strings.Builder
		if err := Write(&out, &doc.Document{Subtitle: text}); err != nil || out.String() != want+"\n" {
			t.Errorf("%q is written %q (%v), want %q", text, &out, err, want)
		}
	}
}
