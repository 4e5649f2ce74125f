// Package markdown writes a document in the Markdown that GitHub and Homebrewery share.
package markdown

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Write writes d, without its figures and bars.
func Write(out io.Writer, d *doc.Document) error {
	w := &writer{Writer: bufio.NewWriter(out)}
	w.heading(1, d.Title)
	w.paragraph(d.Subtitle, doc.Plain)
	w.blocks(d.Blocks, 2)
	w.caveats(d.Caveats)
	return w.Flush()
}

func (w *writer) caveats(caveats []doc.Caveat) {
	for _, caveat := range caveats {
		w.paragraph(caveat.String(), doc.Quiet)
	}
}

type writer struct {
	*bufio.Writer
	started bool
}

// put leaves an error for Flush to report.
func (w *writer) put(s string) { _, _ = w.WriteString(s) }

// gap parts one block from the last.
func (w *writer) gap() {
	if w.started {
		w.put("\n")
	}
	w.started = true
}

func (w *writer) blocks(blocks []doc.Block, level int) {
	for _, b := range blocks {
		switch b := b.(type) {
		case *doc.Section:
			w.heading(level, b.Title)
			w.paragraph(b.Subtitle, doc.Plain)
			w.blocks(b.Blocks, level+1)
			w.caveats(b.Caveats)
		case doc.Tabs:
			for _, t := range b {
				w.table(t, level)
			}
		case *doc.Table:
			w.table(b, level)
		case doc.Headline:
			w.gap()
			w.put(emphasized(b.Figure+" "+b.Label, doc.Strong))
			if b.Detail != "" {
				fmt.Fprintf(w, " (%s)", escape(b.Detail))
			}
			w.put("\n")
		case doc.Paragraph:
			w.paragraph(b.Text, b.Tone)
		case doc.Prose:
			w.prose(b, level)
		case doc.List:
			w.heading(level+1, b.Title)
			w.gap()
			for _, item := range b.Items {
				fmt.Fprintf(w, "- %s\n", escapeStart(escape(item)))
			}
		}
	}
}

func (w *writer) heading(level int, title string) {
	if title != "" {
		w.gap()
		fmt.Fprintln(w, strings.Repeat("#", min(level, 6)), escape(title))
	}
}

func (w *writer) paragraph(text string, tone doc.Tone) {
	if text != "" {
		w.gap()
		fmt.Fprintln(w, escapeStart(emphasized(text, tone)))
	}
}

func (w *writer) table(t *doc.Table, level int) {
	w.heading(level+1, t.Title)
	w.gap()
	w.row(t, func(i int) string {
		title := t.Columns[i].Title
		if i == t.Stub && t.Across != "" && t.Columns[i].Kind == doc.Figures {
			title = t.Across + " " + title
		}
		if t.Columns[i].Detail != "" {
			title += " (" + t.Columns[i].Detail + ")"
		}
		return escape(title)
	})
	w.row(t, func(i int) string {
		return map[doc.Kind]string{doc.Words: ":--", doc.Figures: "--:"}[t.Columns[i].Kind]
	})
	for row := range t.WholeRows() {
		w.row(t, func(i int) string {
			if row[i].Tone == doc.Strong {
				return emphasized(row[i].Text+row[i].Mark, doc.Strong)
			}
			return escape(row[i].Text + row[i].Mark)
		})
	}
	for _, note := range t.Notes {
		w.paragraph(note, doc.Plain)
	}
}

func (w *writer) row(t *doc.Table, cell func(column int) string) {
	for i, column := range t.Columns {
		if column.Kind != doc.Bars {
			w.put("| " + cell(i) + " ")
		}
	}
	w.put("|\n")
}

func emphasized(text string, tone doc.Tone) string {
	text = escape(text)
	stars := [...]string{doc.Plain: "", doc.Quiet: "*", doc.Strong: "**", doc.Warning: ""}[tone]
	if text == "" {
		return ""
	}
	return stars + text + stars
}

// escape keeps text from being read as markup. Braces are Homebrewery's, and dollars GitHub's mathematics.
// A "<" before a digit cannot open a tag, so "<0.1" stays readable.
func escape(text string) string {
	text = strings.TrimSpace(doc.Clean(text))
	var out strings.Builder
	for i := range len(text) {
		switch c := text[i]; {
		case c == '<' && (i+1 == len(text) || !isDigit(text[i+1])):
			out.WriteString("&lt;")
		case c == '&':
			out.WriteString("&amp;")
		case strings.IndexByte("\\`*_[]{}|~$#^", c) >= 0:
			out.WriteByte('\\')
			fallthrough
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}

// escapeStart keeps escaped text at the start of a line from opening a list, a quotation or a rule.
func escapeStart(text string) string {
	rest := strings.TrimLeft(text, "0123456789")
	marks := "-+>=:"
	if rest != text {
		marks = ".)"
	}
	if rest == "" || strings.IndexByte(marks, rest[0]) < 0 || len(rest) > 1 && rest != text && rest[1] != ' ' {
		return text
	}
	return text[:len(text)-len(rest)] + `\` + rest
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
