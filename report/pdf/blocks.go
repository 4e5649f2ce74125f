package pdf

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

// setter cuts blocks into strips for a column.
type setter struct {
	*press
	column  float64 // its width
	tallest float64 // the most that a plot may take
	size    float64 // of the type in tables, where they have room for it; all else is in proportion
	air     float64 // above and below the text of a row, in ems
	flush   bool    // every table is as wide as the column
	tight   bool    // every line counts, so what a table runs across is named beside its title
}

func (s setter) styled(f face, ems float64, ink uint32) style {
	return style{f, max(smallest, float64(s.size*ems)), doc.RGB(ink)}
}

func (s setter) noteStyle() style { return s.styled(sans, 0.82, muted) }

func (s setter) captionStyle() style { return s.styled(serifBold, 1.2, black) }

func (s setter) proseStyle(tone doc.Tone) style {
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
func (s setter) blocks(blocks []doc.Block, in *place) []strip {
	var strips []strip
	for _, b := range blocks {
		if s.stopped() {
			return nil
		}
		strips = append(strips, within(in, s.block(b, in))...)
	}
	return strips
}

func within(in *place, strips []strip) []strip {
	for i := range strips {
		if strips[i].in == nil {
			strips[i].in = in
		}
	}
	return strips
}

func (s setter) block(b doc.Block, in *place) []strip {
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
		return spaced(s.size*0.8, s.lines(b.Text, s.proseStyle(b.Tone), 0))
	case doc.List:
		return s.list(b)
	}
	return nil
}

// lines sets running text, with no line alone at the top or the foot of a column.
func (s setter) lines(text string, st style, indent float64) []strip {
	lines := s.wrap(text, st, s.column-indent)
	strips := make([]strip, len(lines))
	for i, line := range lines {
		strips[i] = strip{
			height: st.leading(),
			keep:   i < len(lines)-1 && (i == 0 || i == len(lines)-2),
			draw:   func(x, y, _ float64) { s.write(x+indent, y+st.baseline(), line, st) },
		}
	}
	return strips
}

func (s setter) ruled(weight float64, ink uint32) strip {
	return strip{above: 2, height: weight, draw: func(x, y, _ float64) { s.rule(x, y+weight/2, s.column, weight, ink) }}
}

// masthead sets the document's title, ems high.
func (s setter) masthead(title, subtitle string, ems float64) []strip {
	return kept(slices.Concat(
		s.lines(title, s.styled(serifBold, ems, accent), 0),
		s.lines(subtitle, s.styled(serifItalic, 1.25, muted), 0),
		spaced(s.size/2, []strip{s.ruled(1.4, accent)})))
}

func (s setter) heading(at *place) []strip {
	ems := []float64{1.85, 1.45, 1.25}[min(at.depth, 3)-1]
	strips := s.lines(at.title, s.styled(serifBold, ems, accent), 0)
	if at.depth == 1 && len(strips) > 0 {
		strips = append(strips, s.ruled(0.6, accent))
	}
	strips = append(strips, spaced(2.5, s.lines(at.subtitle, s.styled(serifItalic, 1.12, muted), 0))...)
	return spaced(s.size*ems*1.35, kept(strips))
}

func (s setter) section(section *doc.Section, in *place) []strip {
	at := &place{
		title: section.Title, subtitle: section.Subtitle, parent: in, depth: in.depth + 1,
		caveats: slices.Concat(in.caveats, section.Caveats),
	}
	heading := within(at, s.heading(at))
	if section.Title != "" && len(heading) > 0 {
		heading[0].opens = at
	}
	body := s.blocks(section.Blocks, at)
	if len(heading) > 0 && len(body) > 0 {
		body[0].above = min(body[0].above, s.size*(0.2+2*s.air))
	}
	strips := slices.Concat(heading, body)
	if len(heading) > 0 {
		strips[0].whole = heightOf(strips)
		for _, s := range body {
			strips[0].whole -= s.give
		}
	}
	return strips
}

func (s setter) headline(h doc.Headline) []strip {
	return spaced(s.size*1.2, slices.Concat(
		kept(s.lines(h.Figure, s.styled(serifBold, 4, black), 0)),
		kept(s.lines(h.Label, s.styled(serif, 1.35, black), 0)),
		s.lines(h.Detail, s.noteStyle(), 0)))
}

func (s setter) list(l doc.List) []strip {
	st := s.proseStyle(l.Tone)
	strips := kept(s.lines(l.Title, s.captionStyle(), 0))
	for _, item := range l.Items {
		lines := spaced(st.size/4, s.lines(item, st, st.size))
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
	return spaced(s.size*1.2, strips)
}
