// Package doc is the one model of a report: sections, tables, plots and notes, with no format of
// their own. Every string in it is plain text, which each writer escapes for its medium.
package doc

import (
	"iter"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Document is a whole report.
type Document struct {
	Title, Subtitle string
	// Opening stands before the contents, on a page of its own where there are any. Only pages and PDFs have it.
	Opening []Block
	Blocks  []Block
	// Caveats are the method, trials, seed and assumptions, a sentence each. They are set last, quietly.
	Caveats []Caveat
	// Picture is the report as one image, for the formats that hold nothing else. It may be nil.
	Picture Plot
	// Flows says that, printed as a Screen, its blocks run on from column to column and from page to page.
	Flows bool
}

// Block is a *Section, Tabs, *Table, *Figure, Headline, Paragraph, Prose, List or Links.
type Block interface{ block() }

func (*Section) block()  {}
func (Tabs) block()      {}
func (*Table) block()    {}
func (*Figure) block()   {}
func (Headline) block()  {}
func (Paragraph) block() {}
func (Prose) block()     {}
func (List) block()      {}
func (Links) block()     {}

// Section is a heading and what stands under it. Sections nest.
type Section struct {
	Title, Subtitle string
	Blocks          []Block
	Caveats         []Caveat // those that hold for this section alone
	// Entries name the rows of its tables, for an index by which a reader of a long page finds them.
	Entries []string
}

// Tabs are tables of one shape, named by their titles. A page shows one at a time; other formats
// show them all in turn.
type Tabs []*Table

// Headline is the one figure that a reader came for.
type Headline struct {
	Figure string // "35.0%"
	Label  string // "chance of success"
	Detail string // its interval
}

// Paragraph is running text.
type Paragraph struct {
	Text string
	Tone Tone
}

// List is a few sentences, one under another.
type List struct {
	Title string // may be empty
	Items []string
	Tone  Tone
}

// Links are the paths of files that lie beside a page. Other formats leave them out.
type Links []string

// Tone is how loudly text is set.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Quiet
	Strong
	Warning
)

// Figure is a plot among the tables. Formats that cannot draw leave it out, so it only ever
// illustrates numbers.
type Figure struct {
	Plot Plot
	Alt  string // what it shows, for a reader who cannot see it
	File string // if set, a page shows this file and does not embed the plot
}

// Plot is a picture that draws itself on any canvas.
type Plot interface {
	// Size is the room in which it looks best. It can be drawn in less, or in more.
	Size(look Look) (width, height vg.Length)
	// Draw fills c, and paints no background.
	Draw(c draw.Canvas, look Look)
}

// Look is how plots are drawn. The zero value is in colour, in 9 pt Liberation Sans.
type Look struct {
	Grey bool
	Type vg.Length // the size of the smallest type; all else is in proportion to it
	// Systems are the names of the rule systems of a report. Each has the same colour in all its plots.
	Systems []string
}

// Walk yields blocks in reading order, and after each section or set of tabs, what it holds.
func Walk(blocks []Block) iter.Seq[Block] {
	return func(yield func(Block) bool) { walk(blocks, yield) }
}

func walk(blocks []Block, yield func(Block) bool) bool {
	for _, b := range blocks {
		if !yield(b) {
			return false
		}
		switch b := b.(type) {
		case *Section:
			if !walk(b.Blocks, yield) {
				return false
			}
		case Tabs:
			for _, t := range b {
				if !yield(t) {
					return false
				}
			}
		}
	}
	return true
}
