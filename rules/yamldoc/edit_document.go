package yamldoc

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/oddsmith/oddsmith/rules/words"
)

// Document is the text of a file, to be edited so that all else stays as it was typed. Each edit is
// spliced into the text and read back; one that does not then read as meant is refused.
type Document struct {
	name, bom, text string
	top             *Node
	root            *span
	hasAliases      bool
}

// span is where a value is written, in bytes.
type span struct {
	*yaml.Node
	parent     *span
	start, end int  // without its anchor
	inFlow     bool // it stands inside { } or [ ]
	entries    []entry
}

// entry is an item of a list, or a key with its value.
type entry struct {
	start      int // at its key or its dash
	lead       int // past its colon or its dash
	key, value *span
}

// NewDocument reads a text for editing. It may be empty, or hold only comments.
func NewDocument(name, text string) (*Document, error) {
	if !utf8.ValidString(text) {
		return nil, Faults{Place{File: name}.Fault("this cannot be edited here; save it as plain text in UTF-8")}
	}
	d := &Document{name: name, text: strings.TrimPrefix(text, "\ufeff"), top: &Node{Kind: Mapping}}
	d.bom = text[:len(text)-len(d.text)]
	if d.skipSpace(0) == len(d.text) {
		d.root = &span{Node: &yaml.Node{Kind: yaml.MappingNode}}
		return d, nil
	}
	var err error
	if d.top, err = Read(name, []byte(text)); err != nil {
		return nil, err
	}
	// Read keeps neither where a value ends nor what an alias stands for, so the parser is asked again.
	for decoder := yaml.NewDecoder(bytes.NewReader(parserInput([]byte(text)))); d.root == nil; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil, Faults{Place{File: name}.Fault("the file is empty")}
		} else if err != nil {
			return nil, Faults{syntaxFault(name, []byte(d.text), err)}
		}
		if top := document.Content[0]; top.Kind == yaml.MappingNode {
			d.root = (&locator{Document: d, line: 1, column: 1}).locate(top, nil, 0)
		}
	}
	return d, nil
}

// Text returns the text as it is now.
func (d *Document) Text() string { return d.bom + d.text }

// Top returns what the text says.
func (d *Document) Top() *Node { return d.top }

// locator finds the spans of a document, in the order of its text.
type locator struct {
	*Document
	at, line, column int
}

// offset turns one of the parser's positions, which counts characters, into bytes.
func (l *locator) offset(y *yaml.Node) int {
	for l.at < len(l.text) && (l.line < y.Line || l.line == y.Line && l.column < y.Column) {
		r, size := utf8.DecodeRuneInString(l.text[l.at:])
		l.at += size
		l.column++
		if strings.ContainsRune("\n\u0085\u2028\u2029", r) || r == '\r' && !l.has(l.at, '\n') {
			l.line, l.column = l.line+1, 1
		}
	}
	return l.at
}

var (
	anchorOrAlias = words.Pattern(`^[&*][^\s,\[\]{}]+`)
	tag           = words.Pattern(`^!\S*`)
	doubleQuoted  = words.Pattern(`^"(?s:[^"\\]|\\.)*"`)
	singleQuoted  = words.Pattern(`^'(?:[^']|'')*'`)
)

// locate finds a value. One that is not written at all stands at lead.
func (l *locator) locate(y *yaml.Node, parent *span, lead int) *span {
	s := &span{Node: y, parent: parent, start: lead, end: lead, inFlow: parent != nil && parent.isFlow()}
	if s.isBlank() && y.Anchor == "" && y.Style == 0 && y.Tag != "!" {
		return s
	}
	s.start = l.offset(y)
	s.end = s.start
	content := s.start
	if y.Style&yaml.TaggedStyle != 0 || y.Tag == "!" || y.Anchor != "" {
		content = l.skipProperties(s)
	}
	switch {
	case y.Kind == yaml.AliasNode:
		l.hasAliases = true
		s.end = min(content+len("*")+len(y.Value), len(l.text))
	case y.Kind != yaml.ScalarNode:
		l.locateEntries(s, content)
	case y.Style&yaml.DoubleQuotedStyle != 0:
		s.end = content + len(doubleQuoted().FindString(l.text[content:]))
	case y.Style&yaml.SingleQuotedStyle != 0:
		s.end = content + len(singleQuoted().FindString(l.text[content:]))
	case s.isBlockScalar():
		s.end = l.skipWords(l.lineEnd(content), y.Value)
	case !s.isBlank():
		s.end = l.skipWords(content, y.Value)
	}
	return s
}

// skipProperties returns where a value starts after its anchor and its tag. An anchor is no part of
// the span, so that it outlives a new value; a tag is, as Read takes it for text.
func (l *locator) skipProperties(s *span) int {
	at := s.start
	for range 2 {
		anchor := ""
		if s.Anchor != "" {
			anchor = anchorOrAlias().FindString(l.text[at:])
		}
		length := len(anchor) + len(tag().FindString(l.text[at:]))
		if length == 0 {
			break
		}
		s.end = at + length
		if anchor != "" && at == s.start {
			s.start = s.end
			if !s.isBlank() {
				s.start = l.skipSpace(s.end)
			}
		}
		at = l.skipSpace(s.end)
	}
	return at
}

func (l *locator) locateEntries(s *span, content int) {
	s.end = content
	bracketed := s.isFlow() && (l.has(content, '{') || s.Kind == yaml.SequenceNode)
	if bracketed {
		s.end++
	}
	for rest := s.Content; len(rest) > 0; rest = rest[1:] {
		var e entry
		switch {
		case s.Kind == yaml.MappingNode:
			e.key, rest = l.locate(rest[0], s, s.end), rest[1:]
			e.start, e.lead = e.key.start, e.key.end
			if colon := l.skipSpace(e.lead); l.has(colon, ':') {
				e.lead = colon + 1
			}
		case s.isFlow():
			e.start = l.offset(rest[0])
			e.lead = e.start
		default:
			e.start = l.skipSpace(s.end)
			e.lead = min(e.start+1, len(l.text))
		}
		e.value = l.locate(rest[0], s, e.lead)
		s.entries, s.end = append(s.entries, e), e.value.end
	}
	if bracketed {
		s.end = min(l.skipSpace(l.pastComma(s.end))+1, len(l.text))
	}
}

func (s *span) isFlow() bool  { return s.inFlow || s.Style&yaml.FlowStyle != 0 }
func (s *span) isBlock() bool { return len(s.entries) > 0 && !s.isFlow() }

func (s *span) isBlockScalar() bool { return s.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

func (s *span) isBlank() bool {
	return s.Kind == yaml.ScalarNode && s.Value == "" && s.Style&^yaml.TaggedStyle == 0
}

// find returns the index of the written entry that a step leads to, or -1.
func (s *span) find(step Step) int {
	if step.IsItem && step.Index < len(s.entries) {
		return step.Index
	} else if step.IsItem {
		return -1
	}
	key := Fold(step.Key)
	return slices.IndexFunc(s.entries, func(e entry) bool { return e.key != nil && Fold(strings.TrimSpace(e.key.Value)) == key })
}

// reach follows a path as far as it is written out, and returns how many steps that is.
func (s *span) reach(path Path) (*span, int) {
	for depth, step := range path {
		i := s.find(step)
		if i < 0 {
			return s, depth
		}
		s = s.entries[i].value
	}
	return s, len(path)
}

func (d *Document) has(at int, sign byte) bool { return at < len(d.text) && d.text[at] == sign }

// skip returns the first offset from at on whose character is none of the given ones.
func (d *Document) skip(at int, characters string) int {
	return len(d.text) - len(strings.TrimLeft(d.text[at:], characters))
}

const spaces = " \t\r\n\u0085\u2028\u2029"

// skipSpace skips spaces, line breaks and comments.
func (d *Document) skipSpace(at int) int {
	for at = d.skip(at, spaces); d.has(at, '#'); {
		at = d.skip(d.lineEnd(at), spaces)
	}
	return at
}

// skipWords skips the text of an unquoted value, which differs from the value only in its spaces.
func (d *Document) skipWords(at int, value string) int {
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return strings.ContainsRune(spaces, r) }) {
		at = min(d.skip(at, spaces)+len(word), len(d.text))
	}
	return at
}

// pastComma skips the comma that follows an entry in brackets, if one does.
func (d *Document) pastComma(at int) int {
	if comma := d.skipSpace(at); d.has(comma, ',') {
		return comma + 1
	}
	return at
}

func (d *Document) lineStart(at int) int { return strings.LastIndexAny(d.text[:at], "\r\n") + 1 }

// lineEnd returns the offset of the next line break.
func (d *Document) lineEnd(at int) int {
	if i := strings.IndexAny(d.text[at:], "\r\n"); i >= 0 {
		return at + i
	}
	return len(d.text)
}

func (d *Document) nextLine(at int) int {
	if at = d.lineEnd(at); strings.HasPrefix(d.text[at:], "\r\n") {
		return at + 2
	}
	return min(at+1, len(d.text))
}

func (d *Document) indentAt(at int) int { return at - d.lineStart(at) }

func (d *Document) startsLine(at int) bool { return d.skip(d.lineStart(at), " \t") == at }

// endsLine reports whether no more than a comment follows on the line.
func (d *Document) endsLine(at int) bool { return d.skipSpace(at) >= d.lineEnd(at) }
