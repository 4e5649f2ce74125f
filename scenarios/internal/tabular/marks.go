package tabular

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
)

// This file keeps the marks of footnotes apart from what they stand beside: a 10 with a raised 2 is not 102.

const raisedDigits = "⁰¹²³⁴⁵⁶⁷⁸⁹"

var footnoteMark = words.Pattern(`(?:[` + raisedDigits + `]+(?:, ?[` + raisedDigits + `]+)*|[ᵃᵇᶜᵈᵉ†‡§]+|\[\^[^\]]{1,20}\]|\[[0-9a-z]\]|\^[0-9a-z]\^?)`)

// Unmarked returns a cell without the marks of footnotes. A star is one only at the end of a word.
func Unmarked(cell string) string {
	if !strings.ContainsAny(cell, raisedDigits+"ᵃᵇᶜᵈᵉ†‡§[^*") {
		return cell
	}
	fields := strings.Fields(footnoteMark().ReplaceAllString(cell, " "))
	for i, field := range fields {
		if word := strings.TrimRight(field, "*"); word != "" || i == len(fields)-1 {
			fields[i] = word
		}
	}
	return strings.TrimSpace(strings.Join(fields, " "))
}

// StartsWithMark reports whether a text starts as a footnote does.
func StartsWithMark(text string) bool {
	at := footnoteMark().FindStringIndex(text)
	return at != nil && at[0] == 0 || strings.HasPrefix(text, "*")
}

// raised writes superscript in plain text. A lone letter is a footnote's mark, but the "st" of 1st is not.
func raised(text string) string {
	if len(text) == 1 && 'a' <= text[0] && text[0] <= 'z' {
		return "*"
	}
	digits := []rune(raisedDigits)
	return strings.Map(func(r rune) rune {
		if '0' <= r && r <= '9' {
			return digits[r-'0']
		}
		return r
	}, text)
}

// richText is the text of a workbook's cell, if its parts have formats of their own.
type richText struct {
	Runs []struct {
		Text  string `xml:"t"`
		Align struct {
			Value string `xml:"val,attr"`
		} `xml:"rPr>vertAlign"`
	} `xml:"r"`
}

const superscript = "superscript"

// withMarks returns the text, and whether a part of it is raised. The receiver may be nil.
func (t *richText) withMarks() (text string, marked bool) {
	if t == nil {
		return "", false
	}
	var whole strings.Builder
	for _, run := range t.Runs {
		if run.Align.Value == superscript {
			run.Text, marked = raised(run.Text), true
		}
		whole.WriteString(run.Text)
	}
	return whole.String(), marked
}

func (b *workbook) readRichTexts() error {
	part := b.linkedPart(b.mainPart(), func(l link) bool { return strings.HasSuffix(l.Type, "/sharedStrings") })
	content, _ := b.Pkg.Load(part)
	if data, _ := content.([]byte); !bytes.Contains(data, []byte(superscript)) {
		return nil
	}
	var shared struct {
		Texts []richText `xml:"si"`
	}
	err := b.unmarshal(part, &shared)
	b.texts = shared.Texts
	return err
}

func (b *workbook) richTextOf(c storedCell) *richText {
	if c.Type == "s" && c.Value != nil {
		if i, err := strconv.Atoi(*c.Value); err == nil && i >= 0 && i < len(b.texts) {
			return &b.texts[i]
		}
	}
	return c.Text
}
