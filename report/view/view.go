// Package view makes a result into a document, which any format for people can write. Each kind of
// result has a package below this one, and package layout holds what they share. None imports a
// writer: what they must know of a screen or a page comes to them in layout.Options.
package view

import (
	"cmp"
	"fmt"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/auditview"
	"github.com/oddsmith/oddsmith/report/view/balanceview"
	"github.com/oddsmith/oddsmith/report/view/chartview"
	"github.com/oddsmith/oddsmith/report/view/compareview"
	"github.com/oddsmith/oddsmith/report/view/diceview"
	"github.com/oddsmith/oddsmith/report/view/diffview"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/report/view/listingview"
	"github.com/oddsmith/oddsmith/report/view/sceneview"
	"github.com/oddsmith/oddsmith/report/view/spendview"
	"github.com/oddsmith/oddsmith/report/view/verifyview"
	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/balance"
	"github.com/oddsmith/oddsmith/scenarios/browse"
	"github.com/oddsmith/oddsmith/scenarios/chart"
	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/diff"
	"github.com/oddsmith/oddsmith/scenarios/distribution"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/scene"
	"github.com/oddsmith/oddsmith/scenarios/sheet"
	"github.com/oddsmith/oddsmith/scenarios/spend"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/scenarios/verify"
)

// View is how one result is shown.
type View struct {
	HasPicture bool // its document has a Picture

	document func(layout.Options) *doc.Document
	printout func(layout.Options) (doc.Printout, error) // only for a result that is made for paper
}

// LeastPicture is what the picture of a result is sure to hold, whatever its answers turn out to be.
func LeastPicture(o grid.Outline) (size plots.Size) {
	switch o.Of {
	case grid.OfTable:
		size = gridview.LeastPicture(o)
	case grid.OfComparison:
		size = compareview.LeastPicture(o)
	case grid.OfSolutions:
		size = balanceview.LeastPicture(o)
	case grid.OfChosenFit:
		size = balanceview.LeastFitPicture(o)
	case grid.OfChosenAudit:
		size = auditview.LeastPicture(o)
	case grid.OfSpending:
		size.Plots = o.Cells
	}
	size.AtLeast = true
	return size
}

// Of returns the view of a result. It looks only at the result's type, which may be a nil pointer.
func Of(result study.Result) (View, error) {
	switch r := result.(type) {
	case *grid.Grid:
		return View{HasPicture: true, document: bind(r, gridview.Document)}, nil
	case *compare.Result:
		return View{HasPicture: true, document: bind(r, compareview.Document)}, nil
	case *balance.Result:
		return View{HasPicture: true, document: bind(r, balanceview.Document)}, nil
	case *spend.Result:
		return View{HasPicture: true, document: bind(r, spendview.Document)}, nil
	case *scene.Result:
		return View{HasPicture: true, document: bind(r, sceneview.Document)}, nil
	case *balance.SceneResult:
		return View{HasPicture: true, document: bind(r, sceneview.Shifts)}, nil
	case *chart.SceneSheet:
		sheet := View{document: bind(r, sceneview.Sheet)}
		return View{document: sheet.document, printout: sheet.Printout}, nil
	case *audit.Result:
		return View{HasPicture: true, document: bind(r, auditview.Document)}, nil
	case *distribution.Result:
		return View{HasPicture: true, document: bind(r, diceview.Document)}, nil
	case *verify.Result:
		return View{document: bind(r, verifyview.Document)}, nil
	case *diff.Result:
		return View{document: bind(r, diffview.Document)}, nil
	case *browse.Catalog:
		return View{document: bind(r, listingview.Catalog)}, nil
	case *browse.Listing:
		return View{document: bind(r, listingview.Listing)}, nil
	case *sheet.Listing:
		return View{document: bind(r, listingview.Tasks)}, nil
	case *chart.Result:
		printout := func(opts layout.Options) (doc.Printout, error) { return chartview.Printout(r, opts) }
		return View{document: bind(r, chartview.Document), printout: printout}, nil
	}
	return View{}, fmt.Errorf("report: a %T is not one report; see WriteFolder", result)
}

func bind[Result any](result Result, document func(Result, layout.Options) *doc.Document) func(layout.Options) *doc.Document {
	return func(opts layout.Options) *doc.Document { return document(result, opts) }
}

// IsForPrint reports whether the result is made for paper, as a referee's screen is.
func (v View) IsForPrint() bool { return v.printout != nil }

// Document lays the result out.
func (v View) Document(opts layout.Options) *doc.Document {
	d := v.document(opts)
	d.Title = cmp.Or(opts.Title, d.Title)
	keepShown(d, opts)
	d.Blocks = append(layout.Markdown(opts.Note), d.Blocks...)
	return d
}

// Printout lays the result out for paper: in its own form if it has one, and else as running pages.
func (v View) Printout(opts layout.Options) (doc.Printout, error) {
	if v.IsForPrint() {
		return v.printout(opts)
	}
	return doc.Printout{Form: doc.Pages, Documents: []*doc.Document{v.Document(opts)}}, nil
}
