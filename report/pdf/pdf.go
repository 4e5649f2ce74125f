// Package pdf typesets a document for print: vector output, embedded fonts and searchable text.
//
// Blocks are first cut into strips, each as wide as its column and never broken. A form then
// arranges the strips: down pages, in the panels of a screen, or on cards. Lengths are in points,
// from the top left corner of the page.
package pdf

import (
	"context"
	"io"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Options say how a document is printed. The zero value is running pages of A4, in colour.
type Options struct {
	Form  doc.Form
	Paper string // the name of one of the Papers
	Grey  bool
	// Systems are as in doc.Look.
	Systems []string
	// Font is a TrueType or OpenType file, or a collection of them, for the letters that the
	// built-in fonts lack.
	Font []byte
	// StandInForLetters prints doc.StandIn for letters that cannot be printed too, instead of refusing them.
	StandInForLetters bool
	// OnMissing is told of each sign that is printed as doc.StandIn. It may be nil.
	OnMissing func(sign rune)
}

// Write typesets d. It writes nothing if d cannot be printed, and the same bytes for the same input.
func Write(ctx context.Context, w io.Writer, d *doc.Document, o Options) error {
	p, err := newPageWriter(ctx, o)
	if err != nil {
		return err
	}
	switch o.Form {
	case doc.Screen:
		p.printScreen(d)
	case doc.Cards:
		p.printCards(d)
	default:
		p.printPages(d, o.Form == doc.Book)
	}
	return p.finish(w, d.Title)
}

// WriteScreens typesets one or more documents as screens, one after another in a single file.
func WriteScreens(ctx context.Context, w io.Writer, screens []*doc.Document, o Options) error {
	o.Form = doc.Screen
	p, err := newPageWriter(ctx, o)
	if err != nil {
		return err
	}
	for _, d := range screens {
		p.printScreen(d)
	}
	return p.finish(w, screens[0].Title)
}

func (p *pageWriter) finish(w io.Writer, title string) error {
	if p.stopped() {
		return p.err
	}
	p.out.SetTitle(encodable(title), true)
	return p.out.Output(w)
}
