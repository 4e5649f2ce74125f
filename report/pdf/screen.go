package pdf

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

const (
	gutter      = 16  // between panels
	narrowPanel = 130 // the least width of one
	screenType  = 13  // the largest type on a screen
	tightAir    = 0.1
	looseAir    = 0.6

	screenFootLines = 10
)

// panel is a section of a screen, with its width.
type panel struct {
	*doc.Section
	width float64
	ems   float64 // the least width of its widest table
}

// screen is a document in panels.
type screen struct {
	*press
	title []strip
	foot  foot
	pages [][]panel
	room  float64 // the height of the panels
}

// Fits reports whether a screen has room on one page. If not, Write runs on to more pages.
func Fits(ctx context.Context, d *doc.Document, o Options) (bool, error) {
	o.Form = Screen
	p, err := newPress(ctx, o)
	if err != nil {
		return false, err
	}
	s := p.screenOf(d)
	return len(s.pages) <= 1 && !s.foot.abridged && s.fits(smallest), p.err
}

func (p *press) screenOf(d *doc.Document) *screen {
	s := &screen{press: p, foot: p.footOf(d.Caveats, p.measure(), screenFootLines)}
	s.title = p.pageSetter().banner(d.Title, d.Subtitle)
	s.room = p.height - 2*p.margin - heightOf(s.title) - gutter/2 - s.foot.height()
	sections := sectionsOf(d)
	most := int((p.measure() + gutter) / (narrowPanel + gutter))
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

// banner sets a title and its subtitle on one line, if they fit.
func (s setter) banner(title, subtitle string) []strip {
	const ems = 2.3
	big, small := s.styled(serifBold, ems, accent), s.styled(serifItalic, 1.25, muted)
	if s.widthOf(title, big)+s.widthOf(subtitle, small)+gutter > s.column {
		return s.masthead(title, subtitle, ems*0.8)
	}
	return []strip{{height: big.leading(), draw: func(x, y, _ float64) {
		s.write(x, y+big.baseline(), title, big)
		s.writeRight(x+s.column, y+big.baseline(), subtitle, small)
	}}, s.ruled(1.4, accent)}
}

// panels shares the page's width among sections, by the widest table of each.
func (p *press) panels(sections []*doc.Section) []panel {
	panels := make([]panel, len(sections))
	var sum float64
	for i, section := range sections {
		panels[i].Section = section
		for b := range doc.Walk(section.Blocks) {
			if t, ok := b.(*doc.Table); ok {
				least, _ := total(p.spans(t, roomy))
				panels[i].ems = max(panels[i].ems, least)
			}
		}
		panels[i].width = max(panels[i].ems, float64(narrowPanel)/smallest)
		sum += panels[i].width
	}
	for i := range panels {
		panels[i].width *= (p.measure() - gutter*float64(len(panels)-1)) / sum
	}
	return panels
}

func (s *screen) set(p panel, size, air float64) []strip {
	// A panel's heading ranks below the title of the screen.
	return setter{press: s.press, column: p.width, tallest: s.room / 2, size: size, air: air, flush: true, tight: true}.
		section(p.Section, &place{depth: 1})
}

func (s *screen) fits(size float64) bool {
	air := tightAir + (size-smallest)*0.04 // larger type is not worth cramped rows
	for _, p := range slices.Concat(s.pages...) {
		if size > smallest && p.ems*size*breathing > p.width || heightOf(s.set(p, size, air)) > s.room {
			return false
		}
	}
	return true
}

// justifying is how much air in its rows brings a panel to the foot of the page.
func (s *screen) justifying(p panel, size float64) float64 {
	low, high := tightAir, looseAir
	for range 8 {
		if air := (low + high) / 2; heightOf(s.set(p, size, air)) > s.room {
			high = air
		} else {
			low = air
		}
	}
	return low
}

func (p *press) printScreen(d *doc.Document) {
	s := p.screenOf(d)
	if s.room < p.height/3 {
		p.fail(InputError("the title leaves no room for the screen: choose a shorter one"))
		return
	}
	size := float64(screenType)
	for size > smallest && !s.fits(size) {
		size -= 0.25
	}
	for _, panels := range s.pages {
		columns := make([][]strip, len(panels))
		airs := make([]float64, len(panels))
		for i, panel := range panels {
			airs[i] = s.justifying(panel, size)
		}
		for i, panel := range panels {
			if panel.Title != "" { // such panels are compared, so their rows line up
				airs[i] = slices.Min(airs)
			}
			columns[i] = s.set(panel, size, airs[i])
		}
		s.draw(panels, columns)
	}
	if s.foot.abridged {
		whole := panel{Section: allCaveats(d), width: p.measure()}
		s.draw([]panel{whole}, [][]strip{s.set(whole, smallest, tightAir)})
	}
}

// draw prints panels side by side, on as many pages as the longest takes.
func (s *screen) draw(panels []panel, columns [][]strip) {
	for more := true; more && !s.stopped(); {
		s.out.AddPage()
		drawColumn(s.title, s.margin, s.margin)
		x := s.margin
		more = false
		for i, p := range panels {
			if len(columns[i]) > 0 {
				var column []strip
				column, columns[i] = fill(columns[i], fixedRoom(s.room))
				drawColumn(column, x, s.margin+heightOf(s.title)+gutter/2)
				more = more || len(columns[i]) > 0
			}
			x += p.width + gutter
		}
		s.drawFoot(s.foot, 1, 1)
	}
}
