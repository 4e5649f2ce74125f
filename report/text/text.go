// Package text writes a document for a terminal or a plain file.
package text

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Screen is where the text goes.
type Screen struct {
	Width int // in columns; with 0 nothing is wrapped or split
	Color bool
}

const (
	leastWidth     = 24
	paragraphWidth = 100 // longer lines are hard to read, however wide the screen
	indent         = "  "

	bold    = "\x1b[1m"
	faint   = "\x1b[2m"
	accent  = "\x1b[38;5;32m"
	warning = "\x1b[38;5;166m"
	reset   = "\x1b[m"
)

var tones = [...]string{doc.Plain: "", doc.Quiet: faint, doc.Strong: bold, doc.Warning: warning}

// Write writes d, without its figures.
func Write(out io.Writer, d *doc.Document, screen Screen) error {
	if screen.Width > 0 {
		screen.Width = max(screen.Width, leastWidth)
	}
	w := &writer{Writer: bufio.NewWriter(out), Screen: screen}
	w.paragraph("", d.Title, bold)
	w.paragraph("", d.Subtitle, "")
	w.blocks(d.Blocks, 0)
	w.caveats(d.Caveats)
	return w.Flush()
}

func (w *writer) caveats(caveats []doc.Caveat) {
	if len(caveats) > 0 {
		w.gap()
	}
	for _, caveat := range caveats {
		w.paragraph("", caveat.String(), faint)
	}
}

type writer struct {
	*bufio.Writer
	Screen
	started bool

	// Memory that each row of a table uses anew.
	texts [][]string
	whole []string
}

func (w *writer) blocks(blocks []doc.Block, depth int) {
	for _, b := range blocks {
		switch b := b.(type) {
		case *doc.Section:
			w.heading(b, depth)
			w.blocks(b.Blocks, depth+1)
			w.caveats(b.Caveats)
		case doc.Tabs:
			for _, t := range b {
				w.table(t)
			}
		case *doc.Table:
			w.table(b)
		case doc.Headline:
			w.headline(b)
		case doc.Paragraph:
			w.gap()
			w.paragraph("", b.Text, tones[b.Tone])
		case doc.Prose:
			w.prose(b)
		case doc.List:
			w.gap()
			w.paragraph("", b.Title, bold)
			for _, item := range b.Items {
				w.paragraph(indent+"• ", item, tones[b.Tone])
			}
		}
	}
}

func (w *writer) prose(prose doc.Prose) {
	for i, p := range prose {
		if i == 0 || p.Depth == 0 || prose[i-1].Depth == 0 {
			w.gap()
		}
		w.paragraph(p.Lead(), p.Plain(), tones[p.Tone()])
	}
}

func (w *writer) heading(s *doc.Section, depth int) {
	w.gap()
	w.paragraph("", s.Title, bold)
	length := ansi.StringWidth(doc.Clean(s.Title))
	if w.Width > 0 {
		length = min(length, w.Width)
	}
	w.line(w.styled(strings.Repeat([]string{"━", "─"}[min(depth, 1)], length), faint))
	w.paragraph("", s.Subtitle, faint)
}

func (w *writer) headline(h doc.Headline) {
	w.gap()
	line := w.styled(doc.Clean(h.Figure), bold+accent) + " " + w.styled(doc.Clean(h.Label), bold)
	if h.Detail == "" {
		w.wrapped(line)
	} else if whole := line + "  " + w.styled("("+doc.Clean(h.Detail)+")", faint); w.Width == 0 || ansi.StringWidth(whole) <= w.Width {
		w.line(whole)
	} else {
		w.wrapped(line)
		w.paragraph("", h.Detail, faint)
	}
}

// gap leaves an empty line, unless nothing has been written yet.
func (w *writer) gap() {
	if w.started {
		w.line("")
	}
}

func (w *writer) line(s string) {
	w.started = true
	fmt.Fprintln(w, strings.TrimRight(s, " "))
}

// paragraph writes text in a style, wrapped, and hanging from lead.
func (w *writer) paragraph(lead, text, style string) {
	if text == "" {
		return
	}
	for _, line := range w.wrap(doc.Clean(text), min(w.Width, paragraphWidth)-ansi.StringWidth(lead)) {
		w.line(w.styled(lead+line, style))
		lead = strings.Repeat(" ", ansi.StringWidth(lead))
	}
}

// wrapped writes text that is already clean and styled.
func (w *writer) wrapped(text string) {
	for _, line := range w.wrap(text, w.Width) {
		w.line(line)
	}
}

func (w *writer) wrap(text string, width int) []string {
	if w.Width == 0 {
		return []string{text}
	}
	return wrapLines(text, max(width, leastBar))
}

// wrapLines gives at least one line.
func wrapLines(text string, width int) []string {
	if lines := doc.Wrap(text, func(line string) bool { return ansi.StringWidth(line) <= width }); lines != nil {
		return lines
	}
	return []string{""}
}

func (w *writer) styled(text, style string) string {
	if !w.Color || style == "" || text == "" {
		return text
	}
	return style + text + reset
}
