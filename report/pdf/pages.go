package pdf

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
)

const (
	headRoom  = 24 // for the running head
	footLines = 7  // the most that a page's caveats may take
	folioRoom = 34 // beside them, for the page number

	// A document gets contents if it has this many pages and chapters.
	manyPages, manyChapters = 5, 4
)

func footStyle() style { return style{sans, smallest, doc.RGB(muted)} }

// page is the strips that stand on a page, and the caveats at its foot.
type page struct {
	strips []strip
	foot   foot
}

// foot is the caveats of a page, as they are printed.
type foot struct {
	lines    []string
	abridged bool
}

func (f foot) height() float64 { return float64(max(len(f.lines), 1))*footStyle().leading() + 14 }

// footOf runs caveats together. If they take more than most lines, it sends the reader to the full list.
func (p *press) footOf(caveats []string, width float64, most int) foot {
	var f foot
	for n := 1; n <= len(caveats); n++ {
		text := runTogether(caveats[:n])
		if n < len(caveats) {
			text += " " + seeEnd
		}
		if lines := p.wrap(text, footStyle(), width); len(lines) <= most {
			f = foot{lines, n < len(caveats)}
		} else if len(lines) > most+1 {
			break
		}
	}
	if f.lines == nil && len(caveats) > 0 {
		return foot{[]string{seeEnd}, true}
	}
	return f
}

// runTogether joins sentences. Where several in a row begin with the same label, it is said once.
func runTogether(caveats []string) string {
	parts, last := slices.Clone(caveats), ""
	for i, caveat := range caveats {
		label, rest, labelled := strings.Cut(caveat, ": ")
		if labelled && label == last {
			parts[i] = rest
		}
		last = label
	}
	return strings.Join(parts, " ")
}

const seeEnd = "All the assumptions are listed at the end."

func (p *press) drawFoot(f foot, number, count int) {
	st := footStyle()
	y := p.height - p.margin - float64(max(len(f.lines), 1))*st.leading()
	p.rule(p.margin, y-4, p.measure(), 0.4, faint)
	if count > 1 {
		p.writeRight(p.width-p.margin, y+st.baseline()+1, strconv.Itoa(number), style{serifBold, 9.5, doc.RGB(accent)})
	}
	for _, line := range f.lines {
		p.write(p.margin, y+st.baseline(), line, st)
		y += st.leading()
	}
}

// distinct adds to caveats those of more that are new.
func distinct(caveats, more []string) []string {
	for _, c := range more {
		if !slices.Contains(caveats, c) {
			caveats = append(caveats, c)
		}
	}
	return caveats
}

func (p *press) pageSetter() setter {
	s := setter{press: p, column: p.measure(), tallest: p.height * 0.6, size: 8.5, air: 0.26}
	if p.small() {
		s.size = 7.75
	}
	return s
}

func (p *press) printPages(d *doc.Document, book bool) {
	s := p.pageSetter()
	s.flush = book
	root := &place{title: d.Title, subtitle: d.Subtitle, caveats: d.Caveats}
	title := within(root, s.masthead(d.Title, d.Subtitle, 2.7))
	body := s.blocks(d.Blocks, root)
	pages := p.paginate(slices.Concat(title, body))
	if slices.ContainsFunc(pages, func(pg page) bool { return pg.foot.abridged }) {
		body = append(body, s.section(allCaveats(d), &place{title: d.Title})...)
		pages = p.paginate(slices.Concat(title, body))
	}
	if chapters := opened(body, 1); book || len(pages) >= manyPages && len(chapters) >= manyChapters {
		// What stands before the first chapter introduces the contents.
		start := max(0, slices.IndexFunc(body, func(s strip) bool { return s.opens != nil }))
		front := slices.Concat(title, body[:start], within(root, s.contents(body)))
		// The contents keep their page to themselves if that keeps the first chapter whole.
		if room := p.height * 0.8; start < len(body) && body[start].whole < room && heightOf(front)+body[start].whole > room {
			pages = append(p.paginate(front), p.paginate(body[start:])...)
		} else {
			pages = p.paginate(append(front, body[start:]...))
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
		for _, at := range opened(pg.strips, 3) {
			p.bookmark(at.title, at.outlineDepth(), at.y)
		}
		drawColumn(pg.strips, p.margin, p.top(i))
		p.drawFoot(pg.foot, i+1, len(pages))
	}
}

// top is where the text of a page starts. The first has no running head.
func (p *press) top(page int) float64 {
	if page == 0 {
		return p.margin
	}
	return p.margin + headRoom
}

func (p *press) paginate(strips []strip) []page {
	var pages []page
	feet := map[string]foot{}
	footFor := func(caveats []string) foot {
		key := fmt.Sprint(caveats)
		if _, known := feet[key]; !known {
			feet[key] = p.footOf(caveats, p.measure()-folioRoom, footLines)
		}
		return feet[key]
	}
	for len(strips) > 0 && !p.stopped() {
		var pg page
		var in *place
		var caveats []string
		gather := func(s strip) float64 {
			if s.in != nil && s.in != in {
				in, caveats = s.in, distinct(caveats, s.in.caveats)
				pg.foot = footFor(caveats)
			}
			return p.height - 2*p.margin - headRoom - pg.foot.height()
		}
		pg.strips, strips = fill(strips, gather)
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
func (p *press) locate(pages []page) {
	for i, pg := range pages {
		y := p.top(i) - pg.strips[0].above
		for _, s := range pg.strips {
			if s.opens != nil {
				s.opens.page, s.opens.y = i+1, y+s.above
			}
			y += s.above + s.height
		}
	}
}

// drawRunningHead names the document, and the section with which the page begins.
func (p *press) drawRunningHead(root *place, strips []strip) {
	in := strips[slices.IndexFunc(strips, func(s strip) bool { return s.in != nil })].in
	left, right := style{serifBold, 8.5, doc.RGB(accent)}, style{serifItalic, 8.5, doc.RGB(muted)}
	title := p.shorten(root.title, left, p.measure()*0.4)
	var path, subtitle string
	for at := in; at.depth > 0; at = at.parent {
		path, subtitle = joined(at.title, path), cmp.Or(subtitle, at.subtitle)
	}
	about := joined(path, cmp.Or(subtitle, root.subtitle))
	y := p.margin + left.baseline()
	p.write(p.margin, y, title, left)
	p.writeRight(p.width-p.margin, y, p.shorten(about, right, p.measure()-p.widthOf(title, left)-14), right)
	p.rule(p.margin, y+4, p.measure(), 0.4, faint)
}

// allCaveats lists the caveats of a document, and under the title of each chapter those that it adds.
func allCaveats(d *doc.Document) *doc.Section {
	said := distinct(nil, d.Caveats)
	lists := []doc.Block{doc.List{Items: said}}
	for _, chapter := range sectionsOf(d) {
		before := len(said)
		for b := range doc.Walk([]doc.Block{chapter}) {
			if section, ok := b.(*doc.Section); ok {
				said = distinct(said, section.Caveats)
			}
		}
		if len(said) > before {
			lists = append(lists, doc.List{Title: chapter.Title, Items: said[before:]})
		}
	}
	return &doc.Section{Title: "Method and assumptions", Blocks: lists}
}
