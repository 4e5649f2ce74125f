package pdf

import (
	"context"
	"errors"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

const (
	gutter          = 16  // between panels
	narrowPanel     = 130 // the least width of one
	screenType      = 13  // the largest type on a screen
	typeStep        = 0.25
	leastRowPadding = 0.1
	mostRowPadding  = 1.1

	screenFooterLines = 10
)

// panel is a section of a screen, with its width.
type panel struct {
	*doc.Section
	width float64
	ems   float64 // the least width of its widest table
}

// screen is a document in panels.
type screen struct {
	*pageWriter
	title  []strip
	footer footer
	pages  [][]panel
	room   float64 // the height of the panels
}

// Fits reports whether a screen has room on one page. If not, Write runs on to more pages.
func Fits(ctx context.Context, d *doc.Document, o Options) (bool, error) {
	o.Form = doc.Screen
	p, err := newPageWriter(ctx, o)
	if err != nil {
		return false, err
	}
	s := p.screenOf(d)
	if d.Flows {
		return !s.footer.abridged && s.flowOf(d.Blocks).tightest().pages == 1, p.err
	}
	return len(s.pages) <= 1 && !s.footer.abridged && s.fits(smallestType), p.err
}

func (p *pageWriter) screenOf(d *doc.Document) *screen {
	s := &screen{pageWriter: p, footer: p.footerOf(d.Caveats, p.textWidth()-pageNumberRoom, screenFooterLines)}
	s.title = p.pageTypesetter().titleLine(d.Title, d.Subtitle)
	s.room = p.height - 2*p.margin - heightOf(s.title) - gutter/2 - s.footer.height()
	if d.Flows {
		return s
	}
	sections := sectionsOf(d)
	most := int((p.textWidth() + gutter) / (narrowPanel + gutter))
	pages := (len(sections) + most - 1) / most
	for run := range slices.Chunk(sections, max(1, (len(sections)+pages-1)/max(pages, 1))) {
		s.pages = append(s.pages, p.panels(run))
	}
	return s
}

// sectionsOf lists a document's sections. A block that stands outside them becomes one.
func sectionsOf(d *doc.Document) []*doc.Section {
	sections := make([]*doc.Section, len(d.Blocks))
	for i, b := range d.Blocks {
		section, ok := b.(*doc.Section)
		if !ok {
			section = &doc.Section{Blocks: []doc.Block{b}}
		}
		sections[i] = section
	}
	return sections
}

// titleLine sets the title of a page.
func (s typesetter) titleLine(title, subtitle string) []strip {
	return s.titleBeside(title, subtitle, 2.3, 1.25)
}

// titleBeside sets a title and its subtitle, each so many ems high, on one line if they fit.
func (s typesetter) titleBeside(title, subtitle string, ems, subtitleEms float64) []strip {
	big := s.styled(serifBold, ems, accent)
	small := s.styled(serifItalic, subtitleEms, muted)
	rule := s.ruleStrip(ems*0.6, accent)
	if s.widthOf(title, big)+s.widthOf(subtitle, small)+gutter > s.column {
		return slices.Concat(s.lines(title, s.styled(serifBold, ems*0.8, accent), 0), s.lines(subtitle, small, 0), []strip{rule})
	}
	return []strip{{height: big.leading(), draw: func(x, y, _ float64) {
		s.write(x, y+big.baseline(), title, big)
		s.writeRight(x+s.column, y+big.baseline(), subtitle, small)
	}}, rule}
}

// panels shares the page's width among sections, by the widest table of each.
func (p *pageWriter) panels(sections []*doc.Section) []panel {
	panels := make([]panel, len(sections))
	var sum float64
	for i, section := range sections {
		panels[i].Section = section
		for b := range doc.Walk(section.Blocks) {
			if t, ok := b.(*doc.Table); ok {
				least, _ := totalWidth(p.askedWidths(t, usualWrap))
				panels[i].ems = max(panels[i].ems, least)
			}
		}
		panels[i].width = max(panels[i].ems, float64(narrowPanel)/smallestType)
		sum += panels[i].width
	}
	for i := range panels {
		panels[i].width *= (p.textWidth() - gutter*float64(len(panels)-1)) / sum
	}
	return panels
}

func (s *screen) typeset(p panel, size, padding float64) []strip {
	// A panel's heading ranks below the title of the screen.
	return typesetter{pageWriter: s.pageWriter, column: p.width, tallest: s.room / 2, size: size, rowPadding: padding, fullWidth: true, compact: true}.
		section(p.Section, &placedSection{depth: 1})
}

// rowPaddingAt is the least padding for type of some size. Larger type is not worth cramped rows.
func rowPaddingAt(size float64) float64 { return leastRowPadding + (size-smallestType)*0.04 }

func (s *screen) fits(size float64) bool {
	padding := rowPaddingAt(size)
	for _, p := range slices.Concat(s.pages...) {
		if size > smallestType && p.ems*size*widthAllowance > p.width || heightOf(s.typeset(p, size, padding)) > s.room {
			return false
		}
	}
	return true
}

// paddingToFill finds the padding of rows at which a panel reaches the foot of the page.
func (s *screen) paddingToFill(p panel, size float64) float64 {
	low, high := leastRowPadding, mostRowPadding
	for range 8 {
		if padding := (low + high) / 2; heightOf(s.typeset(p, size, padding)) > s.room {
			high = padding
		} else {
			low = padding
		}
	}
	return low
}

func (p *pageWriter) printScreen(d *doc.Document) {
	s := p.screenOf(d)
	if s.room < p.height/3 {
		p.fail(errors.New("the title leaves no room for the screen: choose a shorter one"))
		return
	}
	if d.Flows {
		blocks := d.Blocks
		if s.footer.abridged {
			blocks = append(slices.Clip(blocks), allCaveats(d))
		}
		s.flowOf(blocks).print()
		return
	}
	size := float64(screenType)
	for size > smallestType && !s.fits(size) {
		size -= typeStep
	}
	for _, panels := range s.pages {
		columns := make([][]strip, len(panels))
		paddings := make([]float64, len(panels))
		for i, panel := range panels {
			paddings[i] = s.paddingToFill(panel, size)
		}
		for i, panel := range panels {
			if panel.Title != "" { // such panels are compared, so their rows line up
				paddings[i] = slices.Min(paddings)
			}
			columns[i] = s.typeset(panel, size, paddings[i])
		}
		s.draw(panels, columns)
	}
	if s.footer.abridged {
		whole := panel{Section: allCaveats(d), width: p.textWidth()}
		s.draw([]panel{whole}, [][]strip{s.typeset(whole, smallestType, leastRowPadding)})
	}
}

// draw prints panels side by side, on as many pages as the longest takes.
func (s *screen) draw(panels []panel, columns [][]strip) {
	for more := true; more && !s.stopped(); {
		s.startPage()
		x := s.margin
		more = false
		for i, p := range panels {
			if len(columns[i]) > 0 {
				var column []strip
				column, columns[i] = fillColumn(columns[i], fixedRoom(s.room))
				drawColumn(column, x, s.columnTop())
				more = more || len(columns[i]) > 0
			}
			x += p.width + gutter
		}
		s.finishPage()
	}
}

func (s *screen) startPage() {
	s.out.AddPage()
	drawColumn(s.title, s.margin, s.margin)
}

// finishPage draws the foot, which has a number from the second page on.
func (s *screen) finishPage() { s.drawFooter(s.footer, s.out.PageNo(), s.out.PageNo()) }

func (s *screen) columnTop() float64 { return s.margin + heightOf(s.title) + gutter/2 }
