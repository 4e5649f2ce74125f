package yamldoc

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// This file keeps YAML's own signs from silently taking a part of what the user typed.

func (r *reader) convertScalar(y *yaml.Node, n *Node) {
	n.Quoted = y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
	switch {
	case hasOwnTag(y):
		// No file of ours has tags, so "! stress" and "!Kung guide" are read as they were typed.
		n.Kind, n.Text = Scalar, strings.TrimSpace(y.Tag+" "+y.Value)
	case y.Tag == "!!null":
		n.Blank = y.Value == ""
	default:
		n.Kind, n.Text = Scalar, strings.TrimSpace(y.Value)
	}
	if !n.Quoted && wrappedInCurlyQuotes(n.Text, n.Inline) {
		r.faults.Add(n.Place, `curly quotes do not quote in YAML; retype them as straight ones (")`)
	}
	if y.Anchor != "" {
		r.anchored[y] = n
	}
	if cutAtNumberSign(y) {
		n.dropped = new(y.LineComment)
	}
}

// hasOwnTag reports whether a value starts with ! and is not one of YAML's types, such as !!str.
func hasOwnTag(y *yaml.Node) bool {
	standard := []string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!timestamp", "!!merge"}
	return y.Tag == "!" || y.Style&yaml.TaggedStyle != 0 && !slices.Contains(standard, y.Tag)
}

// cutAtNumberSign reports whether a comment looks like a part of the words before it: Door #3.
func cutAtNumberSign(y *yaml.Node) bool {
	last, _ := utf8.DecodeLastRuneInString(y.Value)
	return y.Style == 0 && unicode.IsLetter(last) && len(y.LineComment) > 1 && unicode.IsDigit(rune(y.LineComment[1]))
}

// noteUnusedAnchors marks the values whose first word YAML has taken for a label: &Sons bakery.
func (r *reader) noteUnusedAnchors() {
	for y, n := range r.anchored {
		if !r.aliased[y] {
			n.dropped = new("&" + y.Anchor)
		}
	}
}

// Warnings points out, in n and all below it, the words that YAML reads as a comment or a label
// where they may have been meant as text.
func (n *Node) Warnings() (warnings []*Fault) {
	if n.dropped != nil {
		warnings = append(warnings, n.Place.Fault("YAML leaves %q out of this value; if it belongs there, put quotes around the whole", *n.dropped))
	}
	for _, item := range n.Items {
		if len(warnings) < MaxFaults {
			warnings = append(warnings, item.Warnings()...)
		}
	}
	return warnings
}

func wrappedInCurlyQuotes(text string, inline bool) bool {
	if first, _ := utf8.DecodeRuneInString(text); first != '“' && first != '‘' && first != '„' {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	cutByComma := inline && !strings.ContainsAny(text, "”’")
	return strings.ContainsRune("”’“", last) || cutByComma
}
