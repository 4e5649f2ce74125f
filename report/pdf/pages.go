package pdf

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
)

const (
	headRoom       = 24 // for the running head
	footerLines    = 7  // the most that a page's caveats may take
	pageNumberRoom = 34 // beside them, for the page number

	// A document gets contents if it has this many pages and chapters.
	manyPages, manyChapters = 5, 4
)

func footerStyle() style { return style{sans, smallestType, doc.RGB(muted)} }

// page is the strips that stand on a page, and the caveats at its foot.
type page struct {
	strips []strip
	footer footer
}

// footer is the caveats of a page, as they are printed.
type footer struct {
	lines    []string
	abridged bool
}

func (f footer) height() float64 { return float64(max(len(f.lines), 1))*footerStyle().leading() + 14 }

// footerOf runs caveats together. If they take more than most lines, it sends the reader to the full list.
func (p *pageWriter) footerOf(caveats []doc.Caveat, width float64, most int) footer {
	var f footer
	for n := 1; n <= len(caveats); n++ {
		text := joinCaveats(caveats[:n])
		if n < len(caveats) {
			text += " " + seeFullList
		}
		if lines := p.wrap(text, footerStyle(), width); len(lines) <= most {
			f = footer{lines, n < len(caveats)}
		} else if len(lines) > most+1 {
			break
		}
	}
	if f.lines == nil && len(caveats) > 0 {
		return footer{[]string{seeFullList}, true}
	}
	return f
}

// joinCaveats runs caveats together. Where several in a row have the same label, it is said once.
func joinCaveats(caveats []doc.Caveat) string {
	parts := doc.Sentences(caveats)
	for i := 1; i < len(caveats); i++ {
		if caveats[i].Label == caveats[i-1].Label {
			parts[i] = caveats[i].Text
		}
	}
	return strings.Join(parts, " ")
}

const seeFullList = "All the assumptions are listed at the end."

func (p *pageWriter) drawFooter(f footer, number, count int) {
	st := footerStyle()
	y := p.height - p.margin - float64(max(len(f.lines), 1))*st.leading()
	p.rule(p.margin, y-4, p.textWidth(), 0.4, faint)
	if count > 1 {
		p.writeRight(p.width-p.margin, y+st.baseline()+1, strconv.Itoa(number), style{serifBold, 9.5, doc.RGB(accent)})
	}
	for _, line := range f.lines {
		p.write(p.margin, y+st.baseline(), line, st)
		y += st.leading()
	}
}

func (p *pageWriter) pageTypesetter() typesetter {
	s := typesetter{pageWriter: p, column: p.textWidth(), tallest: p.height * 0.6, size: 8.5, rowPadding: 0.26}
	if p.Small {
		s.size = 7.75
	}
	return s
}

func (p *pageWriter) printPages(d *doc.Document, book bool) {
	s := p.pageTypesetter()
	s.fullWidth, s.linedUp = book, book
	root := &placedSection{title: d.Title, subtitle: d.Subtitle, caveats: d.Caveats}
	title := s.titleAndOpening(d, root)
	body := s.blocks(d.Blocks, root)
	pages := p.paginate(slices.Concat(title, body))
	if slices.ContainsFunc(pages, func(pg page) bool { return pg.footer.abridged }) {
		body = append(body, s.section(allCaveats(d), &placedSection{title: d.Title})...)
		pages = p.paginate(slices.Concat(title, body))
	}
	if chapters := sectionsStarting(body, 1); book || len(pages) >= manyPages && len(chapters) >= manyChapters {
		// What stands before the first chapter introduces the contents.
		start := max(0, slices.IndexFunc(body, func(s strip) bool { return s.starts != nil }))
		front := slices.Concat(body[:start], markSection(root, s.contents(body)))
		if d.Opening != nil {
			pages = p.paginate(title)
		} else {
			pages, front = nil, slices.Concat(title, front)
		}
		// The contents keep their page to themselves if that keeps the first chapter whole.
		room := p.height * 0.8
		if start < len(body) && body[start].sectionHeight < room && heightOf(front)+body[start].sectionHeight > room {
			pages = slices.Concat(pages, p.paginate(front), p.paginate(body[start:]))
		} else {
			pages = append(pages, p.paginate(append(front, body[start:]...))...)
		}
	}
	p.locate(pages)
	for i, pg := range pages {
		if p.stopped() {
			return
		}
		p.out.AddPage()
		if i > 0 {
			p.drawRunningHead(root, pg.strips)
		}
		for _, at := range sectionsStarting(pg.strips, 3) {
			p.bookmark(at.title, at.outlineDepth(), at.y)
		}
		drawColumn(pg.strips, p.margin, p.top(i))
		p.drawFooter(pg.footer, i+1, len(pages))
	}
}

// titleAndOpening sets the opening in smaller type, if that keeps it to the first page.
func (s typesetter) titleAndOpening(d *doc.Document, root *placedSection) []strip {
	const step = 0.25
	title := markSection(root, s.titleBlock(d.Title, d.Subtitle, 2.7))
	for smaller := s; d.Opening != nil && smaller.size >= smallestType; smaller.size -= step {
		if strips := slices.Concat(title, smaller.blocks(d.Opening, root)); len(s.paginate(strips)) == 1 {
			return strips
		}
	}
	return append(title, s.blocks(d.Opening, root)...)
}

// top is where the text of a page starts. The first has no running head.
func (p *pageWriter) top(page int) float64 {
	if page == 0 {
		return p.margin
	}
	return p.margin + headRoom
}

func (p *pageWriter) paginate(strips []strip) []page {
	var pages []page
	footers := map[string]footer{}
	footFor := func(caveats []doc.Caveat) footer {
		key := fmt.Sprint(caveats)
		if _, known := footers[key]; !known {
			footers[key] = p.footerOf(caveats, p.textWidth()-pageNumberRoom, footerLines)
		}
		return footers[key]
	}
	for len(strips) > 0 && !p.stopped() {
		var pg page
		var in *placedSection
		var caveats []doc.Caveat
		gather := func(s strip) float64 {
			if s.section != nil && s.section != in {
				in = s.section
				caveats = ordered.Distinct(append(caveats, s.section.caveats...))
				pg.footer = footFor(caveats)
			}
			return p.height - 2*p.margin - headRoom - pg.footer.height()
		}
		pg.strips, strips = fillColumn(strips, gather)
		// Strips that were tried and left for the next page must not leave their caveats behind.
		in, caveats = nil, nil
		for _, s := range pg.strips {
			gather(s)
		}
		pages = append(pages, pg)
	}
	return pages
}

// locate notes where each section starts.
func (p *pageWriter) locate(pages []page) {
	for i, pg := range pages {
		y := p.top(i) - pg.strips[0].above
		for _, s := range pg.strips {
			if s.starts != nil {
				s.starts.page, s.starts.y = i+1, y+s.above
			}
			y += s.above + s.height
		}
	}
}

// drawRunningHead names the document, and the section with which the page begins.
func (p *pageWriter) drawRunningHead(root *placedSection, strips []strip) {
	in := strips[slices.IndexFunc(strips, func(s strip) bool { return s.section != nil })].section
	left := style{serifBold, 8.5, doc.RGB(accent)}
	right := style{serifItalic, 8.5, doc.RGB(muted)}
	title := p.shorten(root.title, left, p.textWidth()*0.4)
	var path, subtitle string
	for at := in; at.depth > 0; at = at.parent {
		path = words.Join(" · ", at.title, path)
		subtitle = cmp.Or(subtitle, at.subtitle)
	}
	about := words.Join(" · ", path, cmp.Or(subtitle, root.subtitle))
	y := p.margin + left.baseline()
	p.write(p.margin, y, title, left)
	p.writeRight(p.width-p.margin, y, p.shorten(about, right, p.textWidth()-p.widthOf(title, left)-14), right)
	p.rule(p.margin, y+4, p.textWidth(), 0.4, faint)
}

// allCaveats lists the caveats of a document, and under the title of each chapter those that it adds.
func allCaveats(d *doc.Document) *doc.Section {
	said := ordered.Distinct(d.Caveats)
	lists := []doc.Block{doc.List{Items: doc.Sentences(said)}}
	for _, chapter := range sectionsOf(d) {
		before := len(said)
		for b := range doc.Walk([]doc.Block{chapter}) {
			if section, ok := b.(*doc.Section); ok {
				said = ordered.Distinct(append(said, section.Caveats...))
			}
		}
		if len(said) > before {
			lists = append(lists, doc.List{Title: chapter.Title, Items: doc.Sentences(said[before:])})
		}
	}
	return &doc.Section{Title: "Method and assumptions", Blocks: lists}
}
