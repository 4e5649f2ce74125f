// Package report turns the result of a study into text, files and pictures. It computes no odds.
//
// For people, package view makes a result into one document (see package doc), which a small
// package for each format writes. For programs, package data writes its figures in full. The same
// result always gives the same bytes.
package report

import (
	"context"
	"io"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/stop"
	"github.com/oddsmith/oddsmith/report/page"
	"github.com/oddsmith/oddsmith/report/pdf"
	"github.com/oddsmith/oddsmith/report/view"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Options say how a report looks. Each holds only for the formats that it names.
type Options struct {
	Width int  // the columns of the terminal, for text; 0 where there is none
	Color bool // for text
	Grey  bool // for pictures and PDF

	Paper string     // for PDF: the name of one of the Papers
	Title string     // instead of the result's own
	Note  string     // stands under the title, in simple Markdown
	Show  study.Show // the parts to show, for all but data and pictures. WriteFolder goes by each study's own
	Font  []byte     // for PDF: a TrueType font with the letters that the built-in one lacks

	// Door spells the keys that a report's notes name, as flags for example.
	Door words.Door
	// ByteOrderMark, for CSV, starts a file that holds more than ASCII with the mark by which Excel knows UTF-8.
	ByteOrderMark bool
	// OnMissing, for PDF and PNG, is told of each sign that is printed as doc.StandIn. WriteFolder calls it
	// from several goroutines. It may be nil.
	OnMissing func(sign rune)
}

func (o Options) look() doc.Look { return doc.Look{Grey: o.Grey} }

func (o Options) layout() layout.Options {
	return layout.Options{Title: o.Title, Note: o.Note, Show: o.Show, Door: o.Door}
}

func (o Options) print() pdf.Options {
	return pdf.Options{Paper: o.Paper, Grey: o.Grey, Font: o.Font, OnMissing: o.OnMissing}
}

// Papers lists the sizes on which a PDF can be printed, the default first.
func Papers() []pdf.Paper { return pdf.Papers() }

// Write writes a result in a format.
func Write(w io.Writer, result study.Result, format Format, opts Options) error {
	return WriteContext(context.Background(), w, result, format, opts)
}

// WriteContext is Write, but stops soon after ctx is done. It may have written a part by then.
func WriteContext(ctx context.Context, w io.Writer, result study.Result, format Format, opts Options) error {
	v, err := view.Of(result)
	if err != nil {
		return err
	}
	if format, err = ParseFormat(string(format)); err != nil {
		return err
	}
	if err := v.CheckShow(opts.layout(), format.row().draws); err != nil {
		return err
	}
	return format.row().write(ctx, stop.Writer(ctx, w), job{result, v, opts})
}

// Fragment writes a result as HTML to stand inside a page that has the Stylesheet.
// It holds no scripts, style elements or style attributes.
func Fragment(ctx context.Context, w io.Writer, result study.Result, opts Options) error {
	v, err := view.Of(result)
	if err != nil {
		return err
	}
	live := opts.layout()
	live.Live, live.NoJSON = true, true
	return page.Fragment(stop.Writer(ctx, w), v.Document(live), opts.look())
}

// Stylesheet is the CSS for what Fragment writes, in light and dark.
func Stylesheet() string { return page.Stylesheet() }

// job is a result that is to be written.
type job struct {
	result study.Result
	view   view.View
	Options
}

// document sums long tables up, for a format that shows no hints.
func (j job) document() *doc.Document {
	brief := j.layout()
	brief.NoHints = true
	return j.view.Document(brief)
}

// fullDocument is for a format in which long tables are no burden.
func (j job) fullDocument() *doc.Document {
	full := j.layout()
	full.InFull = true
	return j.view.Document(full)
}

// writePDF lets the view ask what fits on the paper, and prints what it chooses.
func writePDF(ctx context.Context, w io.Writer, v view.View, opts layout.Options, printer pdf.Options) error {
	opts.FitsPage = func(screen *doc.Document) (bool, error) { return pdf.Fits(ctx, screen, printer) }
	printout, err := v.Printout(opts)
	if err != nil {
		return err
	}
	if printout.Form == doc.Screen {
		return pdf.WriteScreens(ctx, w, printout.Documents, printer)
	}
	printer.Form = printout.Form
	return pdf.Write(ctx, w, printout.Documents[0], printer)
}
