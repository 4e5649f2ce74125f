package pdf

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

// typesetter cuts the blocks of a document into strips, for a column of some width.
type typesetter struct {
	*pageWriter
	column     float64 // its width
	tallest    float64 // the most that a plot may take
	size       float64 // of the type in tables, where they have room for it; all else is in proportion
	rowPadding float64 // above and below the text of a row, in ems
	fullWidth  bool    // every table is as wide as the column
	compact    bool    // space is short, so a table's Across stands beside its title and not on a line of its own
	linedUp    bool    // tables that stand under each other give their figures the same widths
}

func (s typesetter) styled(f face, ems float64, ink uint32) style {
	return style{f, max(smallestType, float64(s.size*ems)), doc.RGB(ink)}
}

func (s typesetter) noteStyle() style { return s.styled(sans, 0.82, muted) }

func (s typesetter) captionStyle() style { return s.styled(serifBold, 1.2, black) }

func (s typesetter) proseStyle(tone doc.Tone) style {
	switch tone {
	case doc.Quiet:
		return s.noteStyle()
	case doc.Strong:
		return s.styled(serifBold, 1.15, black)
	case doc.Warning:
		return s.styled(serifBold, 1.15, accent)
	}
	return s.styled(serif, 1.15, black)
}

// blocks sets blocks that stand in a section.
func (s typesetter) blocks(blocks []doc.Block, in *placedSection) []strip {
	var strips []strip
	for _, b := range blocks {
		if s.stopped() {
			return nil
		}
		strips = append(strips, markSection(in, s.block(b, in))...)
	}
	return strips
}

func markSection(in *placedSection, strips []strip) []strip {
	for i := range strips {
		if strips[i].section == nil {
			strips[i].section = in
		}
	}
	return strips
}

func (s typesetter) block(b doc.Block, in *placedSection) []strip {
	switch b := b.(type) {
	case *doc.Section:
		return s.section(b, in)
	case doc.Tabs:
		var strips []strip
		for _, t := range b {
			strips = append(strips, s.table(t)...)
		}
		return strips
	case *doc.Table:
		return s.table(b)
	case *doc.Figure:
		return s.figure(b.Plot, in)
	case doc.Headline:
		return s.headline(b)
	case doc.Paragraph:
		return spaceAbove(s.size*0.8, s.lines(b.Text, s.proseStyle(b.Tone), 0))
	case doc.Prose:
		return s.prose(b)
	case doc.List:
		return s.list(b)
	}
	return nil
}

// lines sets running text, with no line alone at the top or the foot of a column.
func (s typesetter) lines(text string, st style, indent float64) []strip {
	lines := s.wrap(text, st, s.column-indent)
	strips := make([]strip, len(lines))
	for i, line := range lines {
		strips[i] = strip{
			height:       st.leading(),
			keepWithNext: i < len(lines)-1 && (i == 0 || i == len(lines)-2),
			draw:         func(x, y, _ float64) { s.write(x+indent, y+st.baseline(), line, st) },
		}
	}
	return strips
}

func (s typesetter) ruleStrip(weight float64, ink uint32) strip {
	return strip{above: 2, height: weight, draw: func(x, y, _ float64) { s.rule(x, y+weight/2, s.column, weight, ink) }}
}

// titleBlock sets the document's title, ems high.
func (s typesetter) titleBlock(title, subtitle string, ems float64) []strip {
	return keepTogether(slices.Concat(
		s.lines(title, s.styled(serifBold, ems, accent), 0),
		s.lines(subtitle, s.styled(serifItalic, 1.25, muted), 0),
		spaceAbove(s.size/2, []strip{s.ruleStrip(1.4, accent)})))
}

func (s typesetter) heading(at *placedSection) []strip {
	ems := []float64{1.85, 1.45, 1.25}[min(at.depth, 3)-1]
	strips := s.lines(at.title, s.styled(serifBold, ems, accent), 0)
	if at.depth == 1 && len(strips) > 0 {
		strips = append(strips, s.ruleStrip(0.6, accent))
	}
	strips = append(strips, spaceAbove(2.5, s.lines(at.subtitle, s.styled(serifItalic, 1.12, muted), 0))...)
	return spaceAbove(s.size*ems*1.35, keepTogether(strips))
}

func (s typesetter) section(section *doc.Section, in *placedSection) []strip {
	at := &placedSection{
		title: section.Title, subtitle: section.Subtitle, parent: in, depth: in.depth + 1,
		caveats: slices.Concat(in.caveats, section.Caveats),
	}
	heading := markSection(at, s.heading(at))
	if section.Title != "" && len(heading) > 0 {
		heading[0].starts = at
	}
	body := s.blocks(section.Blocks, at)
	if len(heading) > 0 && len(body) > 0 {
		body[0].above = min(body[0].above, s.size*(0.2+2*s.rowPadding))
	}
	strips := slices.Concat(heading, body)
	if len(heading) > 0 {
		strips[0].sectionHeight = heightOf(strips)
		for _, s := range body {
			strips[0].sectionHeight -= s.shrinkable
		}
	}
	return strips
}

func (s typesetter) headline(h doc.Headline) []strip {
	return spaceAbove(s.size*1.2, slices.Concat(
		keepTogether(s.lines(h.Figure, s.styled(serifBold, 4, black), 0)),
		keepTogether(s.lines(h.Label, s.styled(serif, 1.35, black), 0)),
		s.lines(h.Detail, s.noteStyle(), 0)))
}

func (s typesetter) list(l doc.List) []strip {
	st := s.proseStyle(l.Tone)
	strips := keepTogether(s.lines(l.Title, s.captionStyle(), 0))
	for _, item := range l.Items {
		lines := spaceAbove(st.size/4, s.lines(item, st, st.size))
		if len(lines) == 0 {
			continue
		}
		text := lines[0].draw
		lines[0].draw = func(x, y, height float64) {
			s.write(x, y+st.baseline(), "•", style{st.face, st.size, doc.RGB(accent)})
			text(x, y, height)
		}
		strips = append(strips, lines...)
	}
	return spaceAbove(s.size*1.2, strips)
}
