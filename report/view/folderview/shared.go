package folderview

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
)

// takeSharedTables takes out of sections the tables of rules that several have, and gives each a section of its own.
func takeSharedTables(sections []*doc.Section) (shared []doc.Block) {
	type use struct {
		in    *doc.Section
		table *doc.Table
	}
	var uses []use
	for _, section := range sections {
		for _, b := range section.Blocks {
			if t, ok := b.(*doc.Table); ok && t.OfRules {
				uses = append(uses, use{section, t})
			}
		}
	}
	for _, same := range ordered.Groups(uses, func(u use) string { return fmt.Sprint(*u.table) }) {
		if len(same) == 1 {
			continue
		}
		var titles []string
		for _, u := range same {
			u.in.Blocks = slices.DeleteFunc(u.in.Blocks, func(b doc.Block) bool { t, _ := b.(*doc.Table); return t == u.table })
			titles = append(titles, `"`+u.in.Title+`"`)
		}
		untitled := *same[0].table
		untitled.Title = ""
		shared = append(shared, &doc.Section{Title: same[0].table.Title, Subtitle: "For " + words.List(titles, "and"), Blocks: []doc.Block{&untitled}})
	}
	return shared
}

// takeSharedCaveats takes out of sections the caveats that several have. A method goes only if it is that of all.
func takeSharedCaveats(sections []*doc.Section, of int) []doc.Caveat {
	var all []doc.Caveat
	counts := map[doc.Caveat]int{}
	for _, section := range sections {
		for _, caveat := range section.Caveats {
			all = append(all, caveat)
			counts[caveat]++
		}
	}
	isShared := func(c doc.Caveat) bool { return counts[c] > 1 && (!c.OfMethod || counts[c] == of) }
	for _, section := range sections {
		section.Caveats = slices.DeleteFunc(slices.Clone(section.Caveats), isShared)
	}
	return ordered.Filter(ordered.Distinct(all), isShared)
}

// hoistSharedCaveats moves up to a section the caveats that several of those within it have.
// It puts copies in their place, as the document for print may hold them too.
func hoistSharedCaveats(parent *doc.Section) {
	var sections []*doc.Section
	for i, b := range parent.Blocks {
		if section, ok := b.(*doc.Section); ok {
			section = new(*section)
			parent.Blocks[i] = section
			sections = append(sections, section)
		}
	}
	parent.Caveats = slices.Concat(parent.Caveats, takeSharedCaveats(sections, len(sections)))
}
