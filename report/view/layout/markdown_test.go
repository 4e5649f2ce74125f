package layout

import (
	"reflect"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/report/doc"
)

func TestPlainNotesReadAsTheyWereTyped(t *testing.T) {
	for _, note := range []string{
		"2 * level * rank", "2*level*rank", "(a)*(b)*(c) and 2**3**4", "55%* or 60%*", "max_ranks and vs_score", `C:\rules & <b>R&amp;D</b>`,
		"- 2 in the dark", "# of successes", "> 50% is kind", "1. Floor", "[DC] is 15 [or 20]", "[x](javascript:alert(1))", "![map](https://example.org/m.png)",
		"one line\n    and an indented one", "a\n\n    b",
	} {
		var lines []string
		for _, p := range Markdown(note)[0].(doc.Prose) {
			if lines = append(lines, p.Lead()+p.Plain()); len(p.Spans) != 1 || p.Spans[0] != (doc.Span{Text: p.Plain()}) || p.Heading {
				t.Errorf("%q has styles: %+v", note, p)
			}
		}
		if got, want := strings.Join(lines, " "), strings.Join(strings.Fields(note), " "); got != want {
			t.Errorf("%q reads %q", note, got)
		}
	}
}

func TestANoteTakesSimpleMarkdown(t *testing.T) {
	got := Markdown("## Head\nA **bold** `1d20` [*site*](HTTPS://example.org/a)\n\n3. three\n   - *in*\n4. four")[0]
	want := doc.Prose{
		{Heading: true, Spans: []doc.Span{{Text: "Head"}}},
		{Spans: []doc.Span{{Text: "A "}, {Text: "bold", Bold: true}, {Text: " "}, {Text: "1d20", Code: true}, {Text: " "}, {Text: "site", Link: "https://example.org/a"}}},
		{Depth: 1, Marker: "3.", Spans: []doc.Span{{Text: "three"}}},
		{Depth: 2, Marker: doc.Bullet, Spans: []doc.Span{{Text: "in", Italic: true}}},
		{Depth: 1, Marker: "4.", Spans: []doc.Span{{Text: "four"}}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
