package doc

import "strings"

// Prose is the user's own words, with their emphasis, lists and links.
type Prose []Passage

// Passage is a paragraph, a heading or an item of a list.
type Passage struct {
	Spans   []Span
	Heading bool
	Depth   int    // how many lists it stands in
	Marker  string // Bullet or "3.", where it starts an item
}

// Bullet marks an item of a list that has no numbers.
const Bullet = "•"

// Span is text in one style.
type Span struct {
	Text               string
	Bold, Italic, Code bool
	Link               string // the address of a web page or of mail, and never of a script
}

// Printed is the span's text where a link cannot be followed, and so must be spelled out.
func (s Span) Printed() string {
	if s.Link == "" || s.Text == strings.TrimPrefix(s.Link, "mailto:") {
		return s.Text
	}
	return s.Text + " (" + s.Link + ")"
}

// Plain is the passage's text without its styles.
func (p Passage) Plain() string {
	var text strings.Builder
	for _, span := range p.Spans {
		text.WriteString(span.Printed())
	}
	return text.String()
}

// Lead goes before the passage's plain text: its indent, and its marker.
func (p Passage) Lead() string {
	if p.Marker == "" {
		return strings.Repeat("  ", p.Depth)
	}
	return strings.Repeat("  ", p.Depth-1) + p.Marker + " "
}

// Tone is that of the passage's plain text.
func (p Passage) Tone() Tone {
	if p.Heading {
		return Strong
	}
	return Plain
}
