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
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

// What the opening has room for, on one page.
const mostFixes, mostFixesOfABook = 11, 3

// opening leads with what the studies found: what differs in the largest comparison, and what to fix in each audited book.
func opening(parts []*Part) (blocks []doc.Block) {
	var largest *Part
	var books []*audit.Audited
	for _, part := range findersAmong(parts) {
		switch result := part.Result.(type) {
		case *compare.Result:
			if largest == nil || len(result.Lineups) > len(largest.Result.(*compare.Result).Lineups) {
				largest = part
			}
		case *audit.Result:
			books = append(books, result.Rulesets...)
		}
	}
	if largest != nil {
		if section := compareview.Highlights(largest.Result.(*compare.Result), largest.Layout); section != nil {
			blocks = append(blocks, section)
		}
	}
	if books != nil {
		blocks = append(blocks, fixes(books))
	}
	return blocks
}

// findersAmong returns the parts that the opening draws on. One that chooses what it shows has no use for more.
func findersAmong(parts []*Part) []*Part {
	return ordered.Filter(parts, func(p *Part) bool {
		switch p.Result.(type) {
		case *compare.Result, *audit.Result:
			return p.Study.Show == 0
		}
		return false
	})
}

// book is the findings of all the audits of one ruleset, the minor ones last.
type book struct {
	name     string
	findings []audit.Finding
	told     int // how many of them there is room for
}

func booksOf(audits []*audit.Audited) (books []book) {
	for _, same := range ordered.Groups(audits, func(a *audit.Audited) string { return a.Name }) {
		var findings []audit.Finding
		for _, audited := range same {
			findings = append(findings, audited.Findings...)
		}
		findings = ordered.DistinctBy(findings, audit.Finding.Message)
		slices.SortStableFunc(findings, func(a, b audit.Finding) int { return cmp.Compare(min(1, len(a.Doubt)), min(1, len(b.Doubt))) })
		books = append(books, book{name: same[0].Name, findings: findings})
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

func fixes(audits []*audit.Audited) *doc.Section {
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
