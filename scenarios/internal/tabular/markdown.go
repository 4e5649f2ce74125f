package tabular

import (
	"bytes"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	htmlwriter "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Limits on Markdown. The parser's time grows with the square of a line's links and of its nesting.
const (
	maxMarkdownBytes = 2 << 20
	maxMarkdownCells = 500_000
	maxLineLinks     = 200
	maxLineNesting   = 100
)

func isMarkdown(name string) bool {
	ending := strings.ToLower(path.Ext(name))
	return ending == ".md" || ending == ".markdown"
}

// readMarkdown reads the tables of a page. Books in Markdown write them with bars or in HTML, so the
// former are made into the latter, and both are read alike.
func readMarkdown(name string, source []byte) ([]*Table, error) {
	if err := checkMarkdownSize(name, source); err != nil {
		return nil, err
	}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(htmlwriter.WithUnsafe()))
	p := page{name: name}
	line, counted := 1, 0
	err := ast.Walk(markdown.Parser().Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		switch kind := n.Kind(); {
		case kind == tableast.KindTable:
			p.endTable()
			return ast.WalkContinue, nil
		case !entering || !slices.Contains([]ast.NodeKind{ast.KindHeading, ast.KindHTMLBlock, tableast.KindTableHeader, tableast.KindTableRow}, kind):
			return ast.WalkContinue, nil
		}
		start := max(counted, startOf(n))
		line, counted = line+bytes.Count(source[counted:start], []byte("\n")), start
		var rendered bytes.Buffer
		if err := markdown.Renderer().Render(&rendered, source, n); err != nil {
			return ast.WalkStop, err
		}
		if p.read(&rendered, line, n.Kind() == ast.KindHTMLBlock); p.rows > MaxRows+MaxTitleRows {
			return ast.WalkStop, TooManyRows(name)
		}
		return ast.WalkSkipChildren, nil
	})
	p.endTable()
	return p.tables, err
}

// checkMarkdownSize holds a page to the limits. It counts the cells that there might be, as the parser fills every row up to its header's width.
func checkMarkdownSize(name string, source []byte) error {
	if len(source) > maxMarkdownBytes {
		return yamldoc.Place{File: name}.Fault("the file is larger than the limit of %d MB for Markdown; split it", maxMarkdownBytes>>20)
	}
	cells, width, number, rows := 0, 0, 0, 0
	for line := range bytes.Lines(source) {
		number++
		lead := line[:len(line)-len(bytes.TrimLeft(line, "> \t-+*.)0123456789"))]
		if bytes.Count(line, []byte("](")) > maxLineLinks || max(bytes.Count(lead, []byte(">")), len(bytes.Fields(lead))) > maxLineNesting {
			return yamldoc.Place{File: name, Line: number}.Fault("this line is past the limit of %d links, or of %d nested quotes and lists; split it", maxLineLinks, maxLineNesting)
		}
		if width = max(width, bytes.Count(line, []byte("|"))); len(bytes.TrimSpace(line)) == 0 {
			width = 0
		}
		if cells += width; cells > maxMarkdownCells {
			return yamldoc.Place{File: name}.Fault("its tables have more than the limit of %d cells; split it", maxMarkdownCells)
		}
		if bytes.Contains(line, []byte("|")) && len(bytes.Trim(line, "|-: \t\r\n")) > 0 {
			if rows++; rows > MaxRows+MaxTitleRows {
				return TooManyRows(name)
			}
		}
	}
	return nil
}

// startOf is where in the source a block's first text stands, or 0.
func startOf(n ast.Node) int {
	for ; n != nil && n.Type() == ast.TypeBlock; n = n.FirstChild() {
		if n.Lines().Len() > 0 {
			return n.Lines().At(0).Start
		}
	}
	return 0
}

// page collects the tables of some HTML, and the headings that they stand under.
type page struct {
	name     string
	tables   []*Table
	rows     int       // of all the tables
	headings [7]string // h1 to h6, and a table's caption

	table  *Table // being read, or nil
	row    *Row   // likewise
	cell   span
	above  [MaxColumns]span // the cells that reach down from earlier rows
	text   strings.Builder  // of the cell or the heading being read
	raised bool
	struck bool
}

// span is a cell, and the rows and columns that it covers.
type span struct {
	text          string
	rows, columns int
}

// read takes in some HTML that starts on a line. If it stands so in the source, its own lines count on from there.
func (p *page) read(source *bytes.Buffer, line int, asTyped bool) {
	for tokens := html.NewTokenizer(source); tokens.Next() != html.ErrorToken; {
		breaks := bytes.Count(tokens.Raw(), []byte("\n"))
		switch token := tokens.Token(); {
		case token.Type == html.TextToken && p.struck:
		case token.Type == html.TextToken && p.raised:
			p.text.WriteString(raised(token.Data))
		case token.Type == html.TextToken:
			p.text.WriteString(token.Data)
		case token.Type != html.CommentToken:
			p.tag(token, line)
		}
		if asTyped {
			line += breaks
		}
	}
}

func (p *page) tag(token html.Token, line int) {
	opens := token.Type != html.EndTagToken
	switch token.Data {
	case "h1", "h2", "h3", "h4", "h5", "h6":
		p.heading(int(token.Data[1]-'1'), opens)
	case "caption":
		p.heading(len(p.headings)-1, opens)
	case "table":
		p.endTable()
	case "tr":
		if p.endRow(); opens {
			p.row = &Row{Number: line}
		}
	case "td", "th":
		if p.endCell(); opens && p.row != nil {
			p.startText()
			p.cell = span{rows: extent(token, "rowspan"), columns: extent(token, "colspan")}
		}
	case "sup":
		p.raised = opens
	case "del", "s":
		p.struck = opens
	case "br", "p", "li", "div":
		p.text.WriteByte(' ')
	}
}

func extent(token html.Token, key string) int {
	for _, attribute := range token.Attr {
		if n, err := strconv.Atoi(attribute.Val); attribute.Key == key && err == nil {
			return max(n, 1)
		}
	}
	return 1
}

func (p *page) startText() {
	p.text.Reset()
	p.raised, p.struck = false, false
}

func (p *page) heading(depth int, opens bool) {
	switch {
	case p.cell.columns > 0: // it only sets a cell in large type
	case opens:
		p.startText()
	default:
		clear(p.headings[depth:])
		p.headings[depth] = Tidy(p.text.String())
	}
}

func (p *page) endCell() {
	cell := p.cell
	if p.cell = (span{}); cell.columns == 0 {
		return
	}
	p.fillFromAbove()
	cell.text = p.text.String()
	for range min(cell.columns, MaxColumns-len(p.row.Cells)) {
		p.above[len(p.row.Cells)] = span{text: cell.text, rows: cell.rows - 1}
		p.row.Cells, cell.text = append(p.row.Cells, cell.text), "" // a cell that spans columns is still only one
	}
}

func (p *page) fillFromAbove() {
	for column := len(p.row.Cells); column < MaxColumns && p.above[column].rows > 0; column++ {
		p.above[column].rows--
		p.row.Cells = append(p.row.Cells, p.above[column].text)
	}
}

func (p *page) endRow() {
	if p.endCell(); p.row == nil {
		return
	}
	p.fillFromAbove()
	if p.table == nil {
		headings := ordered.Filter(p.headings[:], func(heading string) bool { return heading != "" })
		p.table = &Table{Name: p.name, Form: Markdown, Headings: headings}
		p.tables = append(p.tables, p.table)
	}
	if p.rows++; p.rows <= MaxRows+MaxTitleRows {
		p.table.add(*p.row)
	}
	p.row = nil
}

func (p *page) endTable() {
	p.endRow()
	p.table, p.headings[len(p.headings)-1] = nil, ""
	clear(p.above[:])
}
