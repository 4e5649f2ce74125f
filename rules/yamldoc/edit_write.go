package yamldoc

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/oddsmith/oddsmith/rules/words"
)

// writer writes new values in the manner of a document.
type writer struct {
	newline string
	step    int  // of indentation
	spread  bool // even a short mapping gets a line for each key
}

func (d *Document) writer() writer {
	w := writer{newline: "\n", step: 2}
	if end := d.lineEnd(0); end < len(d.text) {
		w.newline = d.text[end:d.nextLine(0)]
	}
	for _, e := range d.root.entries {
		if e.value.isBlock() && e.value.Kind == yaml.MappingNode {
			w.step = max(1, d.indentAt(e.value.entries[0].start)-d.indentAt(e.start))
			break
		}
	}
	return w
}

func (w writer) newLine(indent int) string { return w.newline + strings.Repeat(" ", indent) }

// block writes each entry of a list or a mapping on a new line.
func (w writer) block(n *Node, indent int) string {
	var text strings.Builder
	for i := range n.Items {
		text.WriteString(w.newLine(indent) + w.entry(n, i, indent))
	}
	return text.String()
}

// entry writes entry i of a list or a mapping, whose first line is indented already.
func (w writer) entry(n *Node, i, indent int) string {
	lead, value := "-", n.Items[i]
	if n.Kind == Mapping {
		lead = keyText(n.Keys[i].Text, 0) + ":"
	}
	switch {
	case value.Kind == Scalar:
		return lead + " " + scalar(value.Text, 0, false)
	case fitsLine(value) && (!w.spread || len(value.Keys) == 0):
		return lead + " " + inline(value)
	case n.Kind == List:
		return "- " + strings.TrimLeft(w.block(value, indent+len("- ")), spaces)
	}
	return lead + w.block(value, indent+w.step)
}

// fitsLine reports whether a value is best written on one line: a single one, or a few in brackets.
func fitsLine(n *Node) bool {
	const width = 80
	nested := slices.ContainsFunc(n.Items, func(item *Node) bool { return item.Kind != Scalar })
	return len(n.Items) == 0 || !nested && len(inline(n)) <= width
}

// inline writes a value as it may stand in brackets.
func inline(n *Node) string {
	entries := make([]string, len(n.Items))
	for i := range entries {
		entries[i] = inlineEntry(n, i)
	}
	switch n.Kind {
	case Null:
		return "null"
	case List:
		return "[" + strings.Join(entries, ", ") + "]"
	case Mapping:
		return "{" + strings.Join(entries, ", ") + "}"
	}
	return scalar(n.Text, 0, true)
}

func inlineEntry(n *Node, i int) string {
	if n.Kind == List {
		return inline(n.Items[i])
	}
	return keyText(n.Keys[i].Text, 0) + ": " + inline(n.Items[i])
}

func keyText(key string, style yaml.Style) string { return scalar(key, style, true) }

// scalar writes a text in the quotes of a style, or in those that it needs.
func scalar(text string, style yaml.Style, inFlow bool) string {
	switch printable := !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }); {
	case printable && style&yaml.SingleQuotedStyle != 0:
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	case printable && style&yaml.DoubleQuotedStyle == 0 && isPlain(text, inFlow):
		return text
	}
	return strconv.Quote(text) // YAML has all of Go's escapes
}

// signInSomePlaces finds the texts that are a sign of YAML's as a key, or at the start of a line.
var signInSomePlaces = words.Pattern(`^([!?:]|---|\.\.\.|-$)|:$`)

// isPlain reports whether a text without quotes is read as itself.
func isPlain(text string, inFlow bool) bool {
	probe := "- " + text
	if inFlow {
		probe = "- [" + text + "]"
	}
	top, err := Read("", []byte("key:\n"+probe))
	if err != nil || signInSomePlaces().MatchString(text) {
		return false
	}
	read := top.Items[0].AsList()[0].AsList()
	return len(read) == 1 && read[0].Equal(Text(text))
}
