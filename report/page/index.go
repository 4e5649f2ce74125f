package page

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
)

//go:embed index.js
var indexScript string

// holdersOfEntries returns the sections, s or any within it, whose own sections have entries.
func holdersOfEntries(s *doc.Section) (holders []*doc.Section) {
	inner := sectionsAmong(s.Blocks)
	if slices.ContainsFunc(inner, func(in *doc.Section) bool { return in.Entries != nil }) {
		return []*doc.Section{s}
	}
	for _, in := range inner {
		holders = append(holders, holdersOfEntries(in)...)
	}
	return holders
}

func alphabetically(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) }

// index writes a filter and a list of skills and tasks, at the top of the outermost section that holds just one set of them.
func (w *writer) index(s *doc.Section) {
	holders := holdersOfEntries(s)
	if len(holders) != 1 || holders[0] == w.listed {
		return
	}
	w.listed, w.hasIndex = holders[0], true
	skills := sectionsAmong(w.listed.Blocks)
	slices.SortStableFunc(skills, func(a, b *doc.Section) int { return alphabetically(a.Title, b.Title) })
	type entry struct {
		name string
		in   *doc.Section
	}
	var entries []entry
	for _, skill := range skills {
		for _, name := range skill.Entries {
			entries = append(entries, entry{name, skill})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return alphabetically(a.name, b.name) })

	fmt.Fprintf(w, `<nav class="index" aria-label="Skills and tasks">
<p class="filter" hidden><input type="search" placeholder="Find a skill or a task" aria-label="Find a skill or a task in %s"> <output></output></p>
`, escape(s.Title))
	w.sectionList(skills)
	w.put("\n<details><summary>Tasks from A to Z</summary><ul>\n")
	for _, e := range entries {
		fmt.Fprintf(w, "<li><a href=\"#%s\">%s</a> <small>%s</small>\n", w.sectionIDs[e.in], escape(e.name), escape(e.in.Title))
	}
	w.put("</ul></details>\n</nav>\n")
}
