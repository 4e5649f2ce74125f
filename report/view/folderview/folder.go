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
)

// Part is one study of a folder, laid out.
type Part struct {
	batch.Part
	View     view.View
	Layout   layout.Options // those that its document was made with
	Document *doc.Document

	IsLarge bool         // it is a table or a comparison of over layout.LargeGrid cells
	Figures []doc.Figure // those that the page shows from files of their own, which are yet to be written
	Links   doc.Links    // the files that its section links to, for the caller to fill in
}

// NewPart lays out a study under its title in the folder.
func NewPart(part batch.Part, door words.Door) (*Part, error) {
	v, err := view.Of(part.Result)
	if err != nil {
		return nil, err
	}
	p := &Part{Part: part, View: v}
	bySkill := false // it has a section for each skill, whose plots would be most of the page
	switch result := part.Result.(type) {
	case *grid.Grid:
		p.IsLarge = len(result.Cells) > layout.LargeGrid
		bySkill = len(result.Axes) > 2 && slices.ContainsFunc(result.Axes, func(a grid.Axis) bool { return a.Key == "skill" })
	case *compare.Result:
		p.IsLarge = len(result.Cells) > layout.LargeGrid
	}
	p.Layout = layout.Options{Door: door, Show: part.Study.Show, InFolder: true, NoJSON: p.IsLarge, NoHints: p.IsLarge || bySkill}
	if err := v.CheckShow(p.Layout, true); err != nil {
		return nil, words.Errorf("study %q: %v", part.Name, err)
	}
	p.Document = v.Document(p.Layout)
	retitle(p.Document, cmp.Or(part.Title, p.Document.Title))
	if bySkill {
		p.moveFigures(p.Name+"/", p.Document.Title, p.Document.Blocks, map[string]bool{})
	}
	return p, nil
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
