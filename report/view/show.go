package view

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// keepShown drops the parts of a document that are not to be shown. Warnings always stay.
func keepShown(d *doc.Document, opts layout.Options) {
	if opts.Show&study.ShowPlot != 0 && !opts.Show.Has(study.ShowTable) && d.Picture != nil && !hasPlot(d.Blocks) {
		d.Blocks = append(d.Blocks, &doc.Figure{Plot: d.Picture, Alt: d.Title}) // it only repeats the tables, so it can stand for them
	}
	d.Blocks, d.Caveats = shown(d.Blocks, d.Caveats, opts)
}

func shown(blocks []doc.Block, caveats []doc.Caveat, opts layout.Options) (kept []doc.Block, _ []doc.Caveat) {
	for _, b := range blocks {
		if section, ok := b.(*doc.Section); ok && len(section.Blocks) > 0 {
			if section.Blocks, section.Caveats = shown(section.Blocks, section.Caveats, opts); section.Blocks == nil {
				continue
			}
		}
		part := partOf(b)
		repeats := isBarsOfOneColour(b) && opts.Show.Has(study.ShowTable) && !opts.Live
		if part == 0 || opts.Show.Has(part) && !repeats {
			kept = append(kept, b)
		}
	}
	if !opts.Show.Has(study.ShowNotes) {
		caveats = nil
	}
	return kept, caveats
}

// partOf is the part of a report that a block belongs to, or 0 for one that is always shown.
func partOf(b doc.Block) study.Show {
	byTone := [...]study.Show{doc.Plain: study.ShowSummary, doc.Strong: study.ShowSummary, doc.Quiet: study.ShowNotes, doc.Warning: 0}
	switch b := b.(type) {
	case *doc.Table, doc.Tabs:
		return study.ShowTable
	case *doc.Figure:
		return study.ShowPlot
	case doc.Headline:
		return study.ShowSummary
	case doc.Paragraph:
		return byTone[b.Tone]
	case doc.List:
		return byTone[b.Tone]
	}
	return 0
}

// isBarsOfOneColour reports whether a block is a plot that says no more than the table before it.
func isBarsOfOneColour(b doc.Block) bool {
	figure, ok := b.(*doc.Figure)
	if !ok {
		return false
	}
	bars, ok := figure.Plot.(plots.Bars)
	return ok && bars.Series == nil
}

func hasPlot(blocks []doc.Block) bool {
	return slices.ContainsFunc(slices.Collect(doc.Walk(blocks)), func(b doc.Block) bool { return partOf(b) == study.ShowPlot })
}

// CheckShow refuses a choice of parts that would show nothing of the result, in a format that draws plots or not.
func (v View) CheckShow(opts layout.Options, draws bool) error {
	if opts.Show == 0 {
		return nil
	}
	d := v.Document(opts)
	for b := range doc.Walk(d.Blocks) {
		if part := partOf(b); part != 0 && (draws || part != study.ShowPlot) {
			return nil
		}
	}
	switch key := words.Key("show"); {
	case d.Caveats != nil:
		return nil
	case hasPlot(d.Blocks):
		return words.Errorf("%s would leave nothing, as this format has no plots; add table, or choose html or pdf", key)
	default:
		return words.Errorf("%s would leave nothing, as this result has no %s; add table", key, words.List(opts.Show.Names(), "or"))
	}
}
