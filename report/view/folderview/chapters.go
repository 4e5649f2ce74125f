package folderview

import (
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/words"
)

// chapters gathers neighbours whose titles begin alike, as "Ours: findings" and "Ours: every task" do,
// under that beginning. It changes none of the sections given.
func chapters(sections []*doc.Section) (blocks []doc.Block) {
	for len(sections) > 0 {
		name, _, _ := strings.Cut(sections[0].Title, ": ")
		end := 0
		for end < len(sections) && strings.HasPrefix(sections[end].Title, name+": ") {
			end++
		}
		if end < 2 {
			blocks = append(blocks, sections[0])
			sections = sections[1:]
			continue
		}
		chapter := &doc.Section{Title: name}
		for _, section := range sections[:end] {
			inner := *section
			inner.Title = words.Capital(strings.TrimPrefix(inner.Title, name+": "))
			chapter.Blocks = append(chapter.Blocks, &inner)
		}
		blocks = append(blocks, chapter)
		sections = sections[end:]
	}
	return blocks
}

// dropLeadingName drops a name from the start of a list of facts.
func dropLeadingName(name, facts string) string {
	for _, stop := range []string{", ", ". "} {
		if rest, found := strings.CutPrefix(facts+stop, name+stop); found {
			return words.Capital(strings.TrimSuffix(rest, stop))
		}
	}
	return facts
}

// retitle gives a study its title in the folder. The subtitle gains what the old title told, and
// loses what the new one does.
func retitle(d *doc.Document, title string) {
	if name, _, found := strings.Cut(title, ": "); found {
		d.Subtitle = dropLeadingName(name, d.Subtitle)
	}
	if !strings.EqualFold(title, d.Title) {
		d.Subtitle = words.Join(". ", d.Title, d.Subtitle)
	}
	d.Title = title
}
