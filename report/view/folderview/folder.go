// Package folderview gathers the studies of a scenario into one page and one document for print.
package folderview

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Part is one study of a folder, laid out. It holds on to none of the study's cells.
type Part struct {
	Name, Note string
	Print      bool
	Document   *doc.Document

	Figures []doc.Figure // those that the page shows from files of their own, which are yet to be written
	Links   doc.Links    // the files that its section links to, for the caller to fill in

	systems []string
	found   *found // nil if the opening has no use for it
}

// Layout says how a study is shown in a folder. A table or a comparison of over layout.LargeGrid cells has no JSON file.
func Layout(part batch.Part, door words.Door) layout.Options {
	isLarge := false
	switch result := part.Result.(type) {
	case *grid.Grid:
		isLarge = len(result.Cells) > layout.LargeGrid
	case *compare.Result:
		isLarge = len(result.Cells) > layout.LargeGrid
	}
	return layout.Options{Door: door, Show: part.Study.Show, InFolder: true, NoJSON: isLarge, NoHints: isLarge || isBySkill(part.Result)}
}

// isBySkill reports whether a result has a section for each skill, whose plots would be most of the page.
func isBySkill(result study.Result) bool {
	g, ok := result.(*grid.Grid)
	return ok && len(g.Axes) > 2 && slices.ContainsFunc(g.Axes, func(a grid.Axis) bool { return a.Key == "skill" })
}

// NewPart lays out a study under its title in the folder, given its view and its Layout.
func NewPart(part batch.Part, v view.View, opts layout.Options) (*Part, error) {
	if err := v.CheckShow(opts, true); err != nil {
		return nil, words.Errorf("study %q: %v", part.Name, err)
	}
	p := &Part{Name: part.Name, Note: part.Note, Print: part.Print, Document: v.Document(opts), systems: systemsOf(part.Result), found: foundIn(part, opts)}
	retitle(p.Document, cmp.Or(part.Title, p.Document.Title))
	dropChecks(p.Document.Blocks)
	if isBySkill(part.Result) {
		p.moveFigures(p.Name+"/", p.Document.Title, p.Document.Blocks, map[string]bool{})
	}
	return p, nil
}

// dropChecks cuts the links from tables to the result. Only a live page follows them.
func dropChecks(blocks []doc.Block) {
	for b := range doc.Walk(blocks) {
		if t, ok := b.(*doc.Table); ok {
			for _, row := range t.Rows {
				for i := range row {
					row[i].Check = nil
				}
			}
		}
	}
}

// moveFigures gives the figure of each section a file named after the section.
func (p *Part) moveFigures(prefix, within string, blocks []doc.Block, taken map[string]bool) {
	for _, b := range blocks {
		section, ok := b.(*doc.Section)
		if !ok {
			continue
		}
		name := prefix + fileStem(section.Title)
		p.moveFigures(name+"-", within+", "+section.Title, section.Blocks, taken)
		for _, b := range section.Blocks {
			figure, ok := b.(*doc.Figure)
			if !ok {
				continue
			}
			for taken[name] {
				name += "_"
			}
			taken[name] = true
			figure.File = name + ".svg"
			p.Figures = append(p.Figures, doc.Figure{Plot: plots.Sheet{Plots: []doc.Plot{figure.Plot}}, Alt: within + ", " + figure.Alt, File: figure.File})
		}
	}
}

// fileStem makes a title into the name of a file, without its ending, that every system allows.
func fileStem(title string) string {
	// Two stems may be joined, and most systems allow a name 255 bytes.
	const mostLetters, mostBytes = 60, 120
	letters := []rune(cmp.Or(words.ID(title), "skill"))
	letters = letters[:min(len(letters), mostLetters)]
	for len(string(letters)) > mostBytes {
		letters = letters[:len(letters)-1]
	}
	if batch.IsDeviceName(string(letters)) {
		return string(letters) + "_"
	}
	return string(letters)
}

func (p *Part) section() *doc.Section {
	d := p.Document
	return &doc.Section{Title: d.Title, Subtitle: d.Subtitle, Blocks: slices.Concat(layout.Markdown(p.Note), []doc.Block{p.Links}, d.Blocks), Caveats: d.Caveats}
}

// Documents returns the page of a folder and, if any part is to be printed, the document that the
// page links to as printFile. With no title, the folder has its own name.
func Documents(folder *batch.Folder, parts []*Part, title, printFile string) (index, printed *doc.Document) {
	title, about := cmp.Or(title, folder.Name, "Odds"), layout.Markdown(folder.About)
	found := opening(parts)
	if forPrint := ordered.Filter(parts, func(p *Part) bool { return p.Print }); forPrint != nil {
		sections, foundInPrint := sectionsOf(forPrint), found
		for _, section := range sections {
			section.Caveats = layout.ForPrint(section.Caveats)
		}
		if !slices.Equal(findersAmong(forPrint), findersAmong(parts)) {
			foundInPrint = opening(forPrint)
		}
		printed = document(title, about, foundInPrint, sections)
		about = append(slices.Clip(about), doc.Links{printFile})
	}
	sections := sectionsOf(parts)
	index = document(title, about, found, sections)
	for _, b := range index.Blocks {
		if chapter, ok := b.(*doc.Section); ok {
			hoistSharedCaveats(chapter)
		}
	}
	inNoChapter := ordered.Filter(sections, func(s *doc.Section) bool { return slices.Contains(index.Blocks, doc.Block(s)) })
	index.Caveats = takeSharedCaveats(inNoChapter, len(sections))
	return index, printed
}

func sectionsOf(parts []*Part) (sections []*doc.Section) {
	for _, part := range parts {
		sections = append(sections, part.section())
	}
	return sections
}

// document puts what was found, if anything, on the page of what the folder is about.
func document(title string, about, found []doc.Block, sections []*doc.Section) *doc.Document {
	shared := takeSharedTables(sections)
	if found == nil {
		return &doc.Document{Title: title, Blocks: slices.Concat(about, chapters(sections), shared)}
	}
	return &doc.Document{Title: title, Opening: slices.Concat(about, found), Blocks: append(chapters(sections), shared...)}
}
