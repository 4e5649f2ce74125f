package layout

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/oddsmith/oddsmith/report/doc"
)

// deepestList is the most lists within each other that are indented.
const deepestList = 4

// Markdown reads a user's note: paragraphs, headings, lists, emphasis, code and links. All else stays as it
// was typed, raw HTML among it. A note of one line is always a paragraph, as "- 2 in the dark" is no list.
func Markdown(note string) []doc.Block {
	if note = strings.TrimSpace(note); note == "" {
		return nil
	}
	blocks := []util.PrioritizedValue{util.Prioritized(parser.NewParagraphParser(), 1000)}
	if strings.Contains(note, "\n") {
		blocks = append(blocks, util.Prioritized(parser.NewListParser(), 300), util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewCodeBlockParser(), 500), util.Prioritized(parser.NewATXHeadingParser(), 600))
	}
	inlines := parser.WithInlineParsers(util.Prioritized(parser.NewCodeSpanParser(), 100), util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(emphasisParser{parser.NewEmphasisParser()}, 500))
	r := proseReader{source: []byte(note)}
	r.blocks(parser.NewParser(parser.WithBlockParsers(blocks...), inlines).Parse(text.NewReader(r.source)), 0)
	return []doc.Block{r.prose}
}

// emphasisParser leaves alone the stars of a product, such as 2*level*rank.
type emphasisParser struct{ parser.InlineParser }

func (p emphasisParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	before := block.PrecendingCharacter()
	after, _ := utf8.DecodeRune(util.TrimLeft(line, line[:1]))
	isOperand := func(r, bracket rune) bool {
		return r == bracket || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Digit)
	}
	if (isOperand(before, ')') || before == '*') && isOperand(after, '(') {
		return nil
	}
	return p.InlineParser.Parse(parent, block, pc)
}

type proseReader struct {
	source []byte
	prose  doc.Prose
	marker string // of the item that the next passage starts, if any
}

func (r *proseReader) blocks(parent ast.Node, depth int) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.List:
			r.items(node, min(depth+1, deepestList))
		case *ast.CodeBlock: // only indented
			r.add(doc.Passage{Depth: depth, Spans: []doc.Span{{Text: strings.TrimSpace(string(node.Lines().Value(r.source)))}}})
		default:
			r.add(doc.Passage{Depth: depth, Heading: node.Kind() == ast.KindHeading && depth == 0, Spans: r.spans(nil, node, doc.Span{})})
		}
	}
}

func (r *proseReader) items(list *ast.List, depth int) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		r.marker = doc.Bullet
		if list.IsOrdered() {
			r.marker = fmt.Sprint(number, ".")
		}
		if first := item.FirstChild(); first == nil || first.Kind() == ast.KindList {
			r.add(doc.Passage{Depth: depth})
		}
		r.blocks(item, depth)
		number++
	}
}

func (r *proseReader) add(p doc.Passage) {
	p.Marker, r.marker = r.marker, ""
	r.prose = append(r.prose, p)
}

// spans appends the text within a node, in a style and whatever the node's children add to it.
func (r *proseReader) spans(spans []doc.Span, parent ast.Node, style doc.Span) []doc.Span {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner := style
		switch node := node.(type) {
		case *ast.Text:
			value := node.Value(r.source)
			if !style.Code {
				value = util.UnescapePunctuations(value)
			}
			spans = appendText(spans, string(value), style)
			if node.SoftLineBreak() || node.HardLineBreak() {
				spans = appendText(spans, " ", style)
			}
		case *ast.Image:
			spans = r.asTyped(appendText(spans, "!", style), node, node.Destination, style)
		case *ast.Link:
			if inner.Link = safeLink(node.Destination); inner.Link == "" || !node.HasChildren() {
				spans = r.asTyped(spans, node, node.Destination, style)
			} else { // a link is one span, so that its address is printed once
				inner.Text = doc.Passage{Spans: r.spans(nil, node, style)}.Plain()
				spans = append(spans, inner)
			}
		case *ast.Emphasis:
			inner.Bold, inner.Italic = style.Bold || node.Level == 2, style.Italic || node.Level == 1
			spans = r.spans(spans, node, inner)
		case *ast.CodeSpan:
			inner.Code = true
			spans = r.spans(spans, node, inner)
		}
	}
	return spans
}

// asTyped appends a link that is not to be followed, with its brackets.
func (r *proseReader) asTyped(spans []doc.Span, link ast.Node, destination []byte, style doc.Span) []doc.Span {
	spans = r.spans(appendText(spans, "[", style), link, style)
	return appendText(spans, "]("+string(destination)+")", style)
}

// appendText lengthens the last span, if that has the same style.
func appendText(spans []doc.Span, text string, style doc.Span) []doc.Span {
	if n := len(spans); n > 0 {
		if style.Text = spans[n-1].Text; style == spans[n-1] {
			spans[n-1].Text += text
			return spans
		}
	}
	style.Text = text
	return append(spans, style)
}

// safeLink is empty for an address that is not of the web or of mail.
func safeLink(destination []byte) string {
	address, err := url.Parse(string(util.URLEscape(util.UnescapePunctuations(destination), false)))
	if err != nil || !slices.Contains([]string{"http", "https", "mailto"}, address.Scheme) {
		return ""
	}
	return address.String()
}
