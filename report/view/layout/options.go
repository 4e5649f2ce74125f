// Package layout holds what the views of all results share: their options, and how figures, tables,
// legends and caveats are put into a document.
package layout

import (
	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Options tell a view where its document is going.
type Options struct {
	Title string // instead of the result's own
	Note  string // the user's own words, in simple Markdown
	Show  study.Show
	Door  words.Door // spells the keys that notes name

	InFull   bool // there is room for the long tables that are otherwise summed up
	Live     bool // it goes into a page that can sort tables and follow cells to their checks
	LikeLive bool // it is a workbook or a printout, which holds all that such a page shows
	InFolder bool // it stands beside files that hold the result in full
	NoJSON   bool // the reader has no JSON file to turn to
	NoHints  bool // a grid's cells go without hints, which only a page shows, and which would be most of a large one
	AsText   bool // it is written as text or Markdown, which show no hints or plots, and can read a table's cells on demand

	// FitsScreen reports whether a table fits the terminal in one piece. It is nil where there is none.
	FitsScreen func(*doc.Table) bool
	// FitsPage reports whether a document, printed as a screen, takes only one page. A Printout needs it.
	FitsPage func(*doc.Document) (bool, error)
}

// LargeGrid is the most cells that get hints in a comparison or a folder, and a JSON file in a folder.
const LargeGrid = 5000
