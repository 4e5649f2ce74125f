// Package page writes a document as HTML: a whole page that needs no network, or a fragment for
// another page. Neither has style attributes. Only a page with an index has a script, and is whole without it.
package page

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/svg"
)

// sectionsForContents is how many sections in a row call for a list of them.
const sectionsForContents = 4

// Write writes d as a page of its own.
func Write(out io.Writer, d *doc.Document, look doc.Look) error {
	w := newWriter(out, look)
	fmt.Fprintf(w, `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Oddsmith">
<title>%s</title>
<style>
%s%s</style>
</head>
<body>
<main>
`, escape(d.Title), pageCSS, stylesheetFor(look))
	w.document(d)
	w.put("</main>\n")
	if w.hasIndex {
		w.put("<script>\n" + indexScript + "</script>\n")
	}
	w.put("</body>\n</html>\n")
	return w.Flush()
}

// Fragment writes d as one element of the class "report", for a page that has the Stylesheet.
// A cell that stands for a check has its keys in the attribute data-check, as a URL's query.
func Fragment(out io.Writer, d *doc.Document, look doc.Look) error {
	w := newWriter(out, look)
	w.live = true
	w.document(d)
	return w.Flush()
}

type writer struct {
	*bufio.Writer
	look doc.Look
	live bool           // it writes a Fragment
	ids  map[string]int // how often each id has been asked for
	// changes counts, for the tabs of each title, how often a cell differs from the one before it.
	changes map[string]int

	sectionIDs map[*doc.Section]string
	listed     *doc.Section // whose sections the latest index has listed
	hasIndex   bool
}

func newWriter(out io.Writer, look doc.Look) *writer {
	return &writer{Writer: bufio.NewWriterSize(out, 64<<10), look: look, ids: map[string]int{}, changes: map[string]int{}, sectionIDs: map[*doc.Section]string{}}
}

// put leaves an error for Flush to report.
func (w *writer) put(s string) { _, _ = w.WriteString(s) }

// failed reports whether a write has failed, after which there is no point in going on.
func (w *writer) failed() bool {
	_, err := w.Write(nil)
	return err != nil
}

var tones = [...]string{doc.Plain: "", doc.Quiet: "quiet", doc.Strong: "strong", doc.Warning: "warning"}

func escape(text string) string { return html.EscapeString(doc.Clean(text)) }

// element writes text inside a tag, unless it is empty.
func (w *writer) element(tag, class, text string) {
	if text == "" {
		return
	}
	if class != "" {
		class = ` class="` + class + `"`
	}
	fmt.Fprintf(w, "<%s%s>%s</%[1]s>\n", tag, class, escape(text))
}

func (w *writer) document(d *doc.Document) {
	w.countChanges(d)
	w.put("<article class=\"report\">\n<header>\n")
	w.element("h1", "", d.Title)
	w.element("p", "subtitle", d.Subtitle)
	w.put("</header>\n")
	w.nameSections(d.Blocks, "")
	if d.Opening != nil {
		w.nameSections(d.Opening, "")
		w.put("<div class=\"opening\">\n")
		w.blocks(d.Opening, 2, nil)
		w.put("</div>\n")
	}
	w.blocks(d.Blocks, 2, nil)
	w.caveats(d.Caveats)
	w.put("</article>\n")
}

func (w *writer) caveats(caveats []doc.Caveat) {
	if len(caveats) == 0 {
		return
	}
	w.put("<footer>\n")
	for _, caveat := range caveats {
		w.element("p", "", caveat.String())
	}
	w.put("</footer>\n")
}

// blocks writes what stands in a section, or with nil in the document. Its own sections have headings of this level.
func (w *writer) blocks(blocks []doc.Block, level int, within *doc.Section) {
	listed := within != nil && within == w.listed
	for _, b := range blocks {
		if w.failed() {
			return
		}
		switch b := b.(type) {
		case *doc.Section:
			if !listed {
				w.contents(blocks)
				listed = true
			}
			w.section(b, level, within)
		case doc.Tabs:
			w.tabs(b)
		case *doc.Table:
			w.table(b, level)
		case *doc.Figure:
			w.figure(b)
		case doc.Headline:
			w.put(`<p class="headline">`)
			w.element("b", "", b.Figure)
			w.element("span", "", b.Label)
			w.element("small", "", b.Detail)
			w.put("</p>\n")
		case doc.Paragraph:
			w.element("p", tones[b.Tone], b.Text)
		case doc.Prose:
			w.prose(b, level)
		case doc.List:
			w.element(heading(level), "minor", b.Title)
			w.put("<ul>\n")
			for _, item := range b.Items {
				w.element("li", tones[b.Tone], item)
			}
			w.put("</ul>\n")
		case doc.Links:
			w.put(`<p class="files">`)
			for _, path := range b {
				fmt.Fprintf(w, "<a href=\"%s\">%s</a>\n", address(path), escape(path))
			}
			w.put("</p>\n")
		}
	}
}

func heading(level int) string { return fmt.Sprint("h", min(level, 6)) }

func address(path string) string { return html.EscapeString((&url.URL{Path: path}).String()) }

// nameSections gives an id to each section among blocks, and to all within those.
func (w *writer) nameSections(blocks []doc.Block, within string) {
	sections := sectionsAmong(blocks)
	for _, s := range sections {
		w.sectionIDs[s] = w.id(within + " " + s.Title)
	}
	for _, s := range sections {
		w.nameSections(s.Blocks, w.sectionIDs[s])
	}
}

func sectionsAmong(blocks []doc.Block) (sections []*doc.Section) {
	for _, b := range blocks {
		if s, ok := b.(*doc.Section); ok {
			sections = append(sections, s)
		}
	}
	return sections
}

// contents lists the sections among blocks, if they are many.
func (w *writer) contents(blocks []doc.Block) {
	if sections := sectionsAmong(blocks); len(sections) >= sectionsForContents {
		w.put(`<nav aria-label="Contents">`)
		w.sectionList(sections)
		w.put("</nav>\n")
	}
}

func (w *writer) sectionList(sections []*doc.Section) {
	w.put("<ul>\n")
	for _, s := range sections {
		fmt.Fprintf(w, "<li><a href=\"#%s\">%s</a>\n", w.sectionIDs[s], escape(s.Title))
	}
	w.put("</ul>")
}

// id makes words into an id that nothing else on the page has.
func (w *writer) id(words string) string {
	id := strings.Join(strings.FieldsFunc(strings.ToLower(words), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	w.ids[id]++
	if w.ids[id] > 1 || id == "" {
		return fmt.Sprint(id, "_", w.ids[id])
	}
	return id
}

func (w *writer) section(s *doc.Section, level int, within *doc.Section) {
	fmt.Fprintf(w, "<section id=\"%s\">\n<%s>%s", w.sectionIDs[s], heading(level), escape(s.Title))
	if len(w.ids) >= sectionsForContents {
		fmt.Fprintf(w, `<a class="up" href="#%s" aria-label="Back to the contents"></a>`, w.sectionIDs[within])
	}
	fmt.Fprintf(w, "</%s>\n", heading(level))
	w.element("p", "subtitle", s.Subtitle)
	w.index(s)
	w.blocks(s.Blocks, level+1, s)
	w.caveats(s.Caveats)
	w.put("</section>\n")
}

func (w *writer) countChanges(d *doc.Document) {
	for b := range doc.Walk(d.Blocks) {
		tabs, _ := b.(doc.Tabs)
		for _, t := range tabs {
			for _, row := range t.Rows {
				for i := t.Stub + 1; i < len(row); i++ {
					if row[i].Text != row[i-1].Text {
						w.changes[t.Title]++
					}
				}
			}
		}
	}
}

// tabs are radio buttons, each of which the stylesheet makes show the table after it.
// The one whose figures change most often, over the whole page, is open at first.
func (w *writer) tabs(tables doc.Tabs) {
	name := w.id("tabs")
	open := slices.MaxFunc(tables, func(a, b *doc.Table) int { return w.changes[a.Title] - w.changes[b.Title] })
	w.put("<div class=\"tabs\">\n")
	for _, t := range tables {
		checked := ""
		if t == open {
			checked = " checked"
		}
		fmt.Fprintf(w, "<label><input type=\"radio\" name=\"%s\"%s>%s</label>\n<div>", name, checked, escape(t.Title))
		w.tableAndNotes(t)
		w.put("</div>\n")
	}
	w.put("</div>\n")
}

func (w *writer) figure(f *doc.Figure) {
	const widest = 700 // in pixels; a phone scrolls a wider plot, whose type it would shrink too far
	width, height := svg.Pixels(f.Plot, w.look)
	if width > widest {
		w.put(`<figure class="wide">`)
	} else {
		w.put("<figure>")
	}
	if f.File == "" {
		_ = svg.Inline(w, f.Plot, w.look, f.Alt) // Flush reports it
	} else {
		fmt.Fprintf(w, `<img src="%s" alt="%s" width="%d" height="%d" loading="lazy">`, address(f.File), escape(f.Alt), width, height)
	}
	w.put("</figure>\n")
}
