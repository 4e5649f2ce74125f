package pdf

import (
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
)

// run is the part of a span that stands on one line.
type run struct {
	text, link string
	style      style
	x          float64
}

func (s typesetter) prose(prose doc.Prose) (strips []strip) {
	for i, p := range prose {
		switch {
		case p.Heading:
			strips = append(strips, spaceAbove(s.size*1.2, keepTogether(s.lines(p.Plain(), s.captionStyle(), 0)))...)
		case i > 0 && (p.Marker != "" || prose[i-1].Heading):
			strips = append(strips, spaceAbove(s.size/4, s.passage(p))...)
		default:
			strips = append(strips, spaceAbove(s.size*0.8, s.passage(p))...)
		}
	}
	return strips
}

// spanStyle sets what is both bold and italic in bold, and code without serifs, as the fonts are few.
func (s typesetter) spanStyle(span doc.Span) style {
	st := s.proseStyle(doc.Plain)
	switch {
	case span.Code:
		st = s.styled(sans, 1, black)
	case span.Bold:
		st.face = serifBold
	case span.Italic:
		st.face = serifItalic
	}
	if span.Link != "" {
		st.ink = doc.RGB(accent)
	}
	return st
}

func (s typesetter) passage(p doc.Passage) []strip {
	plain := s.proseStyle(doc.Plain)
	step := 1.5 * plain.size
	indent := float64(p.Depth) * step
	lines := s.wrapSpans(p.Spans, s.column-indent)
	strips := make([]strip, len(lines))
	for i, line := range lines {
		strips[i] = strip{height: plain.leading(), keepWithNext: i < len(lines)-1 && (i == 0 || i == len(lines)-2), draw: func(x, y, height float64) {
			if i == 0 {
				s.write(x+indent-step, y+plain.baseline(), p.Marker, style{plain.face, plain.size, doc.RGB(accent)})
			}
			for _, r := range line {
				s.write(x+indent+r.x, y+plain.baseline(), r.text, r.style)
				if r.link != "" {
					s.out.LinkString(x+indent+r.x, y, s.widthOf(r.text, r.style), height, r.link)
				}
			}
		}}
	}
	return strips
}

// wrapSpans breaks spans into lines no wider than width. There is at least one.
func (s typesetter) wrapSpans(spans []doc.Span, width float64) [][]run {
	lines, used := [][]run{nil}, 0.0
	for _, word := range s.wordsOf(spans, width) {
		last := word[len(word)-1]
		if used > 0 && used+last.x+s.widthOf(strings.TrimRight(last.text, " "), last.style) > width+tolerance {
			lines, used = append(lines, nil), 0
		}
		line := &lines[len(lines)-1]
		for _, r := range word {
			if n := len(*line); n > 0 && (*line)[n-1].style == r.style && (*line)[n-1].link == r.link {
				(*line)[n-1].text += r.text
			} else {
				r.x += used
				*line = append(*line, r)
			}
		}
		used += last.x + s.widthOf(last.text, last.style)
	}
	return lines
}

// wordsOf cuts spans where a line may end. A word may have several styles, and is no wider than width.
func (s typesetter) wordsOf(spans []doc.Span, width float64) (words [][]run) {
	used := 0.0 // by the last word, if the next piece continues it
	for _, span := range spans {
		st := s.spanStyle(span)
		for i, piece := range breakable(clean(span.Printed())) {
			parts := []string{piece}
			if s.widthOf(strings.TrimRight(piece, " "), st) > width {
				parts = strings.Split(piece, "")
			}
			for _, part := range parts {
				size := s.widthOf(part, st)
				if i > 0 || len(parts) > 1 || used == 0 || used+size > width {
					words, used = append(words, nil), 0
				}
				words[len(words)-1] = append(words[len(words)-1], run{part, span.Link, st, used})
				if used += size; strings.HasSuffix(part, " ") {
					used = 0
				}
			}
		}
	}
	return words
}
