package folderview

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/compareview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

// What the opening has room for, on one page.
const mostFixes, mostFixesOfABook = 11, 3

// found is what a comparison or an audit has for the opening.
type found struct {
	compared   int          // how many checks
	highlights *doc.Section // of those; may be nil
	books      []book
}

// foundIn is nil for any other study, and for one that chooses what it shows, which has no use for more.
func foundIn(part batch.Part, opts layout.Options) *found {
	if part.Study.Show != 0 {
		return nil
	}
	switch result := part.Result.(type) {
	case *compare.Result:
		f := &found{compared: len(result.Lineups), highlights: compareview.Highlights(result, opts)}
		if f.highlights != nil {
			dropChecks(f.highlights.Blocks)
		}
		return f
	case *audit.Result:
		f := &found{}
		for _, audited := range result.Rulesets {
			f.books = append(f.books, book{name: audited.Name, findings: audited.Findings})
		}
		return f
	}
	return nil
}

// opening leads with what the studies found: what differs in the largest comparison, and what to fix in each audited book.
func opening(parts []*Part) (blocks []doc.Block) {
	var largest found
	var audits []book
	for _, part := range findersAmong(parts) {
		if part.found.compared > largest.compared {
			largest = *part.found
		}
		audits = append(audits, part.found.books...)
	}
	if largest.highlights != nil {
		blocks = append(blocks, largest.highlights)
	}
	if audits != nil {
		blocks = append(blocks, fixes(audits))
	}
	return blocks
}

// findersAmong returns the parts that the opening draws on.
func findersAmong(parts []*Part) []*Part {
	return ordered.Filter(parts, func(p *Part) bool { return p.found != nil })
}

// book is the findings about one ruleset.
type book struct {
	name     string
	findings []audit.Finding
	told     int // how many of them there is room for
}

// booksOf joins the audits of each ruleset, and puts the minor findings last.
func booksOf(audits []book) (books []book) {
	for _, same := range ordered.Groups(audits, func(b book) string { return b.name }) {
		var findings []audit.Finding
		for _, audited := range same {
			findings = append(findings, audited.findings...)
		}
		findings = ordered.DistinctBy(findings, audit.Finding.Message)
		slices.SortStableFunc(findings, func(a, b audit.Finding) int { return cmp.Compare(min(1, len(a.Doubt)), min(1, len(b.Doubt))) })
		books = append(books, book{name: same[0].name, findings: findings})
	}
	// Each book is told its gravest finding before any is told its second.
	room := max(mostFixes, len(books))
	for range max(mostFixesOfABook, mostFixes/len(books)/2) {
		for i := range books {
			if b := &books[i]; room > 0 && b.told < len(b.findings) {
				b.told++
				room--
			}
		}
	}
	return books
}

func fixes(audits []book) *doc.Section {
	t, books := layout.WordsTable("", "", ""), booksOf(audits)
	var untold []string
	for _, b := range books {
		name := doc.Cell{Text: b.name, Tone: doc.Strong}
		if b.findings == nil {
			t.Rows = append(t.Rows, []doc.Cell{name, {Text: "The audit finds nothing to fix."}})
		}
		for _, f := range b.findings[:b.told] {
			found, advice := wordFinding(f)
			t.Rows = append(t.Rows, []doc.Cell{name, {Text: words.Join(" ", found, advice, doubt(f))}})
			name = doc.Cell{}
		}
		if left := len(b.findings) - b.told; left > 0 {
			untold = append(untold, fmt.Sprintf("%d in %s", left, b.name))
		}
	}
	if untold != nil {
		t.Notes = []string{"Lesser findings follow with each audit: " + words.List(untold, "and") + "."}
	}
	section := &doc.Section{Title: "What to fix in each book", Blocks: []doc.Block{t}}
	if len(books) == 1 {
		section.Title = "What to fix"
	}
	return section
}

// wordFinding tells the book's author where a fault lies, and what to do.
func wordFinding(f audit.Finding) (found, advice string) {
	switch {
	case f.Readings != nil:
		place := `"` + f.Readings[0].Of + `"`
		if line := f.Readings[0].Line; line > 0 {
			place += fmt.Sprintf(" (line %d)", line)
		}
		if len(f.Readings) == 1 {
			return fmt.Sprintf("%s under %s.", f.Headline, place), f.Advice
		}
		return fmt.Sprintf("%s in %d places, such as %s.", f.Headline, len(f.Readings), place), f.Advice
	case f.Kind == ruleset.Spread:
		return f.Headline + ".", "Give each a task of their own."
	case f.Tasks == nil:
		return f.Headline + ". " + f.Facts, f.Advice
	case f.Table != "":
		return words.Join(": ", f.Tasks[0].Skill.Name, f.Facts), f.Advice
	}
	subject := f.Subject()
	if others := len(f.Tasks) - 1; others > 0 {
		subject += " (and " + words.Count(others, "like task") + ")"
	}
	if f.Kind != ruleset.LateGate && f.Kind != ruleset.EarlyGate { // whose facts say it all
		subject += ". " + f.Headline
	}
	return subject + ". " + f.Facts, f.Advice
}

func doubt(f audit.Finding) string {
	if f.Doubt == "" || f.Doubt == audit.Harmless {
		return ""
	}
	return "(Minor: it " + string(f.Doubt) + ".)"
}
