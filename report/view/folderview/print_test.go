package folderview

import (
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/scenarios/batch"
)

// The page says once what the chapters of a booklet all assume. Print must still have it under each.
func TestThePageTakesNoAssumptionFromPrint(t *testing.T) {
	assumed := []doc.Caveat{{Label: layout.Assumed, Text: "Nobody wears armour."}}
	booklet := &Part{Print: true, Document: &doc.Document{Title: "Booklet", Blocks: []doc.Block{
		&doc.Section{Title: "Climb", Caveats: assumed}, &doc.Section{Title: "Swim", Caveats: assumed},
	}}}
	assuming := func(d *doc.Document) (titles []string) {
		for b := range doc.Walk(d.Blocks) {
			if section, ok := b.(*doc.Section); ok && slices.Equal(section.Caveats, assumed) {
				titles = append(titles, section.Title)
			}
		}
		return titles
	}
	index, printed := Documents(&batch.Folder{}, []*Part{booklet}, "", "odds.pdf")
	if got := assuming(index); !slices.Equal(got, []string{"Booklet"}) {
		t.Errorf("the page has the assumption under %q", got)
	}
	if got := assuming(printed); !slices.Equal(got, []string{"Climb", "Swim"}) {
		t.Errorf("print has the assumption under %q", got)
	}
}
