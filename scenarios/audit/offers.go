package audit

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/tables"
)

// Offer is a suggestion that can be taken without the rest.
type Offer struct {
	Suggestion
	Finding int           // the place of the finding that it mends, or -1
	Moves   int           // how many DCs move, with its own
	Changes *yamldoc.Node // to lay over the ruleset audited
}

// Offers returns what takes all the suggestions, and what takes each. Both are nil where no ruleset can
// hold them. The tasks of a spreadsheet enter a ruleset all at once, so they have no offers of their own.
func (r *Result) Offers() (all *yamldoc.Node, each []Offer) {
	if len(r.Rulesets) != 1 || len(r.Rulesets[0].Suggestions) == 0 {
		return nil, nil
	}
	audited := r.Rulesets[0]
	changes := func(suggestions []Suggestion) *yamldoc.Node {
		return r.file(suggestions, func(path string) string { return path }).Without("extends")
	}
	if r.checks.Sheet != nil {
		return changes(audited.Suggestions), nil
	}
	for _, ofSkill := range ordered.Groups(audited.Suggestions, func(s Suggestion) Named { return s.Skill }) {
		for _, s := range ofSkill {
			together := s.with(ofSkill)
			each = append(each, Offer{s, audited.FindingOf(s), len(together), changes(together)})
		}
	}
	return changes(audited.Suggestions), each
}

// FindingOf returns the place of the finding that a suggestion mends, or -1.
func (a *Audited) FindingOf(s Suggestion) int {
	isTask := func(f Flagged) bool { return f.Skill == s.Skill && f.Task.Task == s.Task }
	return slices.IndexFunc(a.Findings, func(f Finding) bool { return f.Kind == s.Kind && slices.ContainsFunc(f.Tasks, isTask) })
}

// with returns s and those suggestions for its skill that go with it: the DCs that it would otherwise
// pass, and all of a table that moves as a whole.
func (s Suggestion) with(ofSkill []Suggestion) []Suggestion {
	taken := tables.Shifts{s.change.Task: s.change.Shift}
	isTaken := func(other Suggestion) bool {
		_, ok := taken[other.change.Task]
		return ok
	}
	for before := 0; before < len(taken); {
		before = len(taken)
		needed := map[*ruleset.Task]bool{}
		for task := range tables.Push(s.tables, taken) {
			needed[task] = true
		}
		for _, table := range s.tables {
			inTable := ordered.Filter(ofSkill, func(other Suggestion) bool {
				return slices.ContainsFunc(table.Rows, func(row tables.Row) bool { return row.Task == other.change.Task })
			})
			movesWhole := slices.ContainsFunc(inTable, func(other Suggestion) bool { return other.Kind == "" })
			for _, other := range inTable {
				needed[other.change.Task] = needed[other.change.Task] || movesWhole && slices.ContainsFunc(inTable, isTaken)
			}
		}
		for _, other := range ofSkill {
			if needed[other.change.Task] {
				taken[other.change.Task] = other.change.Shift
			}
		}
	}
	return ordered.Filter(ofSkill, isTaken)
}
