package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/internal/tabular"
)

// Skills is what tells the name of a skill from any other heading.
type Skills struct {
	Known  map[string]bool // the ids of the rulesets' skills, and of their names
	Chosen string          // the one skill that the user has asked for, if any
}

func (s Skills) isChosen(name string) bool { return name != "" && words.ID(name) == words.ID(s.Chosen) }

var (
	tableNumber = words.Pattern(`(?i)^(?:(?:table|chapter)\b[^:]*:|\d[\d.]*\s|skill:)\s*`)
	// aboutDCs matches the words at either end of a heading that say what a table is, and not what it is about.
	aboutDCs = words.Pattern(`(?i)^(?:(?:sample|example|typical|base|final|total|suggested|dcs?|difficulty|for|of|to|the)\b\s*)+|` +
		`(?:[\s:–—-]*\b(?:dcs?|difficulty|difficulties|class|classes|checks?|skills?|tasks?|tables?|examples?|rating|level|number|value)\d?\b)+$`)
	lastBrackets  = words.Pattern(`\s*\([^()]*\)$`)
	wholeBrackets = words.Pattern(`^\((.*)\)$`)
	unnamedSheet  = words.Pattern(`^\pL+\d+$`) // Sheet1, in any language
)

// subject is what a heading such as "Table 4: Climb DCs" or "Climb (Str)" is about.
func subject(heading string) string {
	return withoutDCWords(lastBrackets().ReplaceAllString(withoutDCWords(heading), ""))
}

func withoutDCWords(heading string) string {
	return strings.TrimSpace(aboutDCs().ReplaceAllString(tableNumber().ReplaceAllString(tabular.Unmarked(heading), ""), ""))
}

// namedIn returns the known skill that a heading names, or nothing. Brackets may be a part of its
// name, as in Craft (Alchemy), or hold it, as in DC (Climb).
func (s Skills) namedIn(heading string) string {
	const longest = 200
	if heading == "" || len(heading) > longest {
		return ""
	}
	heading = tabular.Unmarked(heading)
	for _, name := range []string{heading, lastBrackets().ReplaceAllString(heading, ""), withoutDCWords(heading), subject(heading)} {
		if s.Known[words.ID(name)] {
			return strings.Trim(wholeBrackets().ReplaceAllString(name, "$1"), " :")
		}
	}
	return ""
}

// skillUnder finds the skill of the tasks in a column of DCs, which may stand under a row that is a
// heading. The nearest known skill holds; failing one, the nearest heading that may be a new skill.
func (r *reader) skillUnder(b *block, dc int, headingRow string) string {
	dcHeading := b.header.Cell(dc)
	for _, heading := range slices.Backward(slices.Concat(b.table.Headings, b.titles, []string{dcHeading, headingRow})) {
		if skill := r.skills.namedIn(heading); skill != "" {
			return skill
		}
	}
	var guess string
	switch {
	case !b.alone && b.titles != nil:
		guess = b.titles[len(b.titles)-1]
	case b.table.Headings == nil:
	case b.table.Form == tabular.Markdown, len(r.skills.Known) == 0 && r.tables > 1 && !unnamedSheet().MatchString(b.table.Headings[0]):
		guess = b.table.Headings[len(b.table.Headings)-1]
	}
	if meansDC(dcHeading) {
		dcHeading = ""
	}
	return cmp.Or(subject(headingRow), subject(dcHeading), subject(guess))
}

// settleSkills gives the tasks that have no cell for it their skill. A chosen skill that a heading
// names picks out its tasks. Any other is meant for them all, unless they come from a whole book.
func (r *reader) settleSkills(isBook bool) {
	named := map[string]bool{}
	for _, task := range r.tasks {
		if task.Skill == "" && task.under != "" {
			named[words.ID(task.under)] = true
		}
	}
	overrules := r.skills.Chosen != "" && !named[words.ID(r.skills.Chosen)] && (len(named) < 2 || !isBook)
	for i := range r.tasks {
		task := &r.tasks[i]
		if task.Skill == "" && overrules && r.skills.Known[words.ID(task.under)] {
			r.note("The tasks that stand under %s are rolled with %s, as asked.", task.under, r.skills.Chosen)
		}
		if overrules {
			task.under = ""
		}
		task.Skill = cmp.Or(task.Skill, task.under, r.skills.Chosen)
	}
}
