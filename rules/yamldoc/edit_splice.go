package yamldoc

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// splice puts a text in the place of some bytes.
type splice struct {
	start, end int
	text       string
}

func insert(at int, text string) splice { return splice{at, at, text} }

func spliced(text string, splices []splice) string {
	slices.SortStableFunc(splices, func(a, b splice) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, s := range splices {
		out.WriteString(text[done:max(done, s.start)])
		out.WriteString(s.text)
		done = max(done, s.end)
	}
	return out.String() + text[done:]
}

// canGrow reports whether an entry can be added to what is written, as it cannot to a lone pair in a
// list. Empty brackets are better written anew.
func (d *Document) canGrow(s *span) bool {
	if len(s.entries) == 0 {
		return s == d.root && !s.isFlow()
	}
	return !s.isFlow() || s.start < s.entries[0].start && strings.ContainsAny(d.text[s.start:s.entries[0].start], "{[")
}

// spliceReplace writes a new value in the place of an old one. A comment on its first line stays.
func (d *Document) spliceReplace(old *span, value *Node) []splice {
	if old == d.root {
		return []splice{{old.start, old.end, inline(value)}}
	}
	e := old.parent.entries[slices.IndexFunc(old.parent.entries, func(e entry) bool { return e.value == old })]
	text := inline(value)
	if value.Kind == Scalar {
		text = scalar(value.Text, old.Style, old.inFlow)
	}
	if old.start == old.end {
		text = " " + text
	}
	if e.key != nil && e.lead == e.key.end {
		text = ":" + text
	}
	if old.inFlow || fitsLine(value) && !old.isBlock() && !old.isBlockScalar() {
		return []splice{{old.start, old.end, text}}
	}
	splices := d.spliceClear(e)
	if fitsLine(value) {
		return append([]splice{insert(e.lead, " "+strings.TrimSpace(text))}, splices...)
	}
	w := d.writer()
	return append(splices, insert(d.lineEnd(old.end), w.block(value, d.indentAt(e.start)+w.step)))
}

// spliceClear takes out the value of an entry that is not in brackets, and leaves its key or dash.
func (d *Document) spliceClear(e entry) []splice {
	old := e.value
	switch firstLine := d.lineEnd(e.lead); {
	case old.start > firstLine && old.Anchor == "":
		above := len(strings.TrimRight(d.text[:d.lineStart(old.start)], "\r\n"))
		return []splice{{above, d.lineEnd(old.end), ""}}
	case old.isBlockScalar():
		return []splice{{e.lead, d.skip(old.start, "|>+-0123456789"), ""}, {firstLine, old.end, ""}}
	}
	return []splice{{e.lead, old.end, ""}}
}

// spliceAppend writes entry i of a value after the last entry of s, in the manner of that one.
func (d *Document) spliceAppend(s *span, value *Node, i int) []splice {
	w := d.writer()
	if len(s.entries) == 0 {
		text := w.entry(value, i, 0) + w.newline
		if d.lineStart(len(d.text)) < len(d.text) {
			text = w.newline + text
		}
		return []splice{insert(len(d.text), text)}
	}
	last := s.entries[len(s.entries)-1]
	indent := d.indentAt(last.start)
	if !s.isFlow() {
		w.spread = last.value.isBlock() && !slices.ContainsFunc(last.value.entries, func(e entry) bool { return len(e.value.entries) > 0 })
		return []splice{insert(d.blockEnd(last), w.newLine(indent)+w.entry(value, i, indent))}
	}
	end, text, comma := last.value.end, inlineEntry(value, i), ","
	if last.value.isBlank() {
		comma = " ,"
	}
	switch past := d.pastComma(end); {
	case !d.startsLine(last.start) || !d.endsLine(past):
		return []splice{insert(end, comma+" "+text)}
	case past > end:
		return []splice{insert(d.lineEnd(past), w.newLine(indent)+text+",")}
	}
	return []splice{insert(end, comma), insert(d.lineEnd(end), w.newLine(indent)+text)}
}

// blockEnd returns the end of an entry's last line, counting the comments that are indented under it.
func (d *Document) blockEnd(e entry) int {
	end := d.lineEnd(e.value.end)
	for {
		next := d.skip(d.nextLine(end), " \t")
		if !d.has(next, '#') || d.indentAt(next) <= d.indentAt(e.start) {
			return end
		}
		end = d.lineEnd(next)
	}
}

func (d *Document) spliceRemove(s *span, i int) []splice {
	e := s.entries[i]
	end := e.value.end
	switch {
	case s.isFlow():
		return d.spliceRemoveInFlow(s, i)
	case len(s.entries) == 1 && s != d.root && s.Kind == yaml.MappingNode:
		return d.spliceReplace(s, &Node{Kind: Mapping})
	case len(s.entries) == 1 && s != d.root:
		return d.spliceReplace(s, &Node{Kind: List})
	case !d.startsLine(e.start): // it shares its line with the dash of its parent
		return []splice{{e.start, d.skip(d.lineEnd(end), spaces), ""}}
	}
	return []splice{{d.lineStart(e.start), d.nextLine(end), ""}}
}

func (d *Document) spliceRemoveInFlow(s *span, i int) []splice {
	e := s.entries[i]
	end, past := e.value.end, d.pastComma(e.value.end)
	switch {
	case len(s.entries) == 1 && e.start == s.start: // a lone pair in a list
		return []splice{{e.start, end, "{}"}}
	case d.startsLine(e.start) && d.endsLine(past) && past <= d.lineEnd(end):
		return []splice{{d.lineStart(e.start), d.nextLine(past), ""}}
	case past > end && (i == 0 || i < len(s.entries)-1):
		return []splice{{e.start, end, ""}, {past - 1, d.skipToValue(past), ""}}
	case i == 0:
		return []splice{{e.start, end, ""}}
	}
	comma := d.pastComma(s.entries[i-1].value.end)
	if s.entries[i-1].value.isBlank() {
		return []splice{{e.start, past, ""}}
	}
	return []splice{{comma - 1, d.skipToValue(comma), ""}, {e.start, end, ""}}
}

// skipToValue skips the spaces before a value on the same line, but not those that a comment needs.
func (d *Document) skipToValue(at int) int {
	if d.endsLine(at) {
		return at
	}
	return d.skip(at, " \t")
}

func (d *Document) spliceRename(s *span, i int, key string) []splice {
	old := s.entries[i].key
	return []splice{{old.start, old.end, keyText(key, old.Style)}}
}

// spliceMove lets entries change places. What lies between them, such as blank lines and commas, stays.
func (d *Document) spliceMove(s *span, from, to int) []splice {
	onOwnLines := !slices.ContainsFunc(s.entries, func(e entry) bool {
		return !d.startsLine(e.start) || !d.endsLine(d.pastComma(e.value.end))
	})
	var entries, comments []splice
	for i, e := range s.entries {
		switch past := d.pastComma(e.value.end); {
		case !s.isFlow():
			entries = append(entries, splice{start: d.commentsAbove(s, i), end: d.blockEnd(e)})
		case onOwnLines:
			entries = append(entries, splice{start: d.commentsAbove(s, i), end: e.value.end})
			comments = append(comments, splice{start: past, end: d.lineEnd(past)})
		default:
			entries = append(entries, splice{start: e.start, end: e.value.end})
		}
	}
	return append(d.reordered(entries, from, to), d.reordered(comments, from, to)...)
}

// reordered fills places with each other's text.
func (d *Document) reordered(places []splice, from, to int) []splice {
	if places == nil {
		return nil
	}
	for i, source := range moved(places, from, to) {
		places[i].text = d.text[source.start:source.end]
	}
	return places
}

// commentsAbove returns where entry i starts, counting the comments right above it and in line with it.
// Those at the head of the file are about all of it.
func (d *Document) commentsAbove(s *span, i int) int {
	start, limit := s.entries[i].start, 0
	if i > 0 {
		limit = s.entries[i-1].value.end
	} else if s == d.root {
		return start
	}
	for d.startsLine(start) {
		above := strings.TrimSuffix(strings.TrimSuffix(d.text[:d.lineStart(start)], "\n"), "\r")
		comment := d.skip(d.lineStart(len(above)), " \t")
		if comment < limit || comment >= start || !d.has(comment, '#') || d.indentAt(comment) != d.indentAt(start) {
			break
		}
		start = comment
	}
	return start
}
