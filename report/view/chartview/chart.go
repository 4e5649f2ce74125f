// Package chartview lays out the charts that are printed for the table: a referee's screen, a
// booklet, cards and a party's sheet.
package chartview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/chart"
)

type view struct {
	chart *chart.Result
	door  words.Door
}

// Document shows a chart in a format that has no pages to fit.
func Document(result *chart.Result, opts layout.Options) *doc.Document {
	v := view{result, opts.Door}
	switch v.chart.Layout {
	case chart.BookletLayout:
		return v.booklet()
	case chart.CardLayout:
		return v.cards()
	case chart.PartyLayout:
		return v.partySheet()
	}
	return v.wholeScreen(density{bonusStep: 2, levelStep: 5}, "")
}

// Printout lays a chart out for paper, in the form that its layout calls for.
func Printout(result *chart.Result, opts layout.Options) (doc.Printout, error) {
	v := view{result, opts.Door}
	if result.Layout == chart.ScreenLayout {
		screens, err := v.screens(opts)
		return doc.Printout{Form: doc.Screen, Documents: screens}, err
	}
	d, form := Document(result, opts), doc.Pages
	d.Title = cmp.Or(opts.Title, d.Title)
	switch result.Layout {
	case chart.BookletLayout:
		form = doc.Book
		if opts.Title != "" && len(result.Rulesets) == 1 {
			d.Title = opts.Title + " · " + v.rulesetNames() // the running head still names the rules
		}
	case chart.CardLayout:
		form = doc.Cards
	}
	return doc.Printout{Form: form, Documents: []*doc.Document{d}}, nil
}

func (v view) rulesetNames() string {
	names := make([]string, len(v.chart.Rulesets))
	for i, r := range v.chart.Rulesets {
		names[i] = r.Name
	}
	return strings.Join(names, " · ")
}

// method says how a chart's numbers were reached.
func (v view) method() []doc.Caveat {
	return layout.Method(v.chart.Caveats, gridview.Engines(v.chart.Cells))
}

// warnings are set at the foot of a chart, among its caveats. Several may begin with the same place in a file.
func (v view) warnings() (caveats []doc.Caveat) {
	for _, warning := range v.chart.Warnings {
		place, message := warning.Place(v.door)
		caveats = append(caveats, doc.Caveat{Label: place, Text: message})
	}
	return caveats
}

// allCaveats gives the method, and then each assumption once: first those of all the rulesets, and
// then the others, with the names of those that make them.
func (v view) allCaveats() []doc.Caveat {
	var made ordered.Set[doc.Caveat]
	makers := map[doc.Caveat][]string{}
	for _, r := range v.chart.Rulesets {
		for _, assumption := range layout.PrintedAssumptions(r.Assumptions) {
			made.Add(assumption)
			makers[assumption] = append(makers[assumption], r.Name)
		}
	}
	var ofAll, ofSome []doc.Caveat
	for _, assumption := range slices.Concat(ordered.Groups(made.List, func(a doc.Caveat) string { return strings.Join(makers[a], "\n") })...) {
		if by := makers[assumption]; len(by) >= len(v.chart.Rulesets) {
			ofAll = append(ofAll, assumption)
		} else {
			assumption.Label += " for " + words.List(by, "and")
			ofSome = append(ofSome, assumption)
		}
	}
	return slices.Concat(v.method(), ofAll, ofSome)
}

// coreRules lists the rules of some topics, or of all.
func coreRules(title string, r *chart.Charted, topics ...describe.Topic) *doc.Table {
	t := layout.WordsTable(title, "", "")
	for _, rule := range r.Core {
		if len(topics) == 0 || slices.Contains(topics, rule.Topic) && !rule.Absent {
			t.Rows = append(t.Rows, []doc.Cell{{Text: rule.Topic.String(), Tone: doc.Strong}, {Text: rule.Text}})
		}
	}
	return t
}
