package sheet

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/internal/tabular"
)

// The columns, in the order in which they choose their cells of the header.
const (
	taskColumn = iota
	dcColumn
	skillColumn
	noteColumn
	levelColumn
	buildColumn
	targetColumn
	idColumn
)

var columnNames = [...]string{
	taskColumn: "task", dcColumn: "DC", skillColumn: "skill", noteColumn: "note", levelColumn: "level", buildColumn: "build", targetColumn: "target",
	idColumn: "ID",
}

// headings are the words that mean each column, the surest first. Check is the task where nothing
// else names one, and otherwise the skill that the task calls for.
var headings = [len(columnNames)][]string{
	taskColumn:   {"task", "tasks", "task-name", "name", "action", "activity", "challenge", "obstacle", "check", "use", "description"},
	dcColumn:     {"dc", "dcs", "base-dc", "check-dc", "difficulty-class", "difficulty", "target-number", "tn"},
	skillColumn:  {"skill", "skills", "skill-name", "skill-used", "skill-check", "check"},
	noteColumn:   {"notes", "note", "comments", "comment", "remarks"},
	levelColumn:  {"level", "intended-level", "lvl"},
	buildColumn:  {"build", "intended-build"},
	targetColumn: {"target", "intended-target", "target-chance", "intended-chance"},
	idColumn:     {"id", "task-id"},
}

// columns says which cell of a row holds each column, or -1.
type columns [len(headings)]int

// isUsual reports whether the tasks, and their DCs or targets, stand under headings that mean just that.
func (c columns) isUsual() bool {
	return c[taskColumn] >= 0 && (c[dcColumn] >= 0 || c[targetColumn] >= 0)
}

// columnsOf reads a row as a header. A hidden column counts only where no visible one does.
// twice is a heading that stands in it more than once.
func columnsOf(t *tabular.Table, header tabular.Row) (found columns, twice string) {
	visible, hidden := make([]string, len(header.Cells)), make([]string, len(header.Cells))
	for i, cell := range header.Cells {
		if t.HiddenColumns[i] {
			hidden[i] = headingID(cell)
		} else {
			visible[i] = headingID(cell)
		}
	}
	for column, known := range headings {
		ids := visible
		if findHeading(visible, known) < 0 {
			ids = hidden
		}
		i := findHeading(ids, known)
		if found[column] = i; i < 0 {
			continue
		}
		if slices.Contains(ids[i+1:], ids[i]) && column != idColumn {
			twice = header.Cells[i]
		}
		ids[i] = "" // it is taken
	}
	return found, twice
}

// headingID reads both "Difficulty (DC)" and "DC (base)" as a heading of the DC.
func headingID(cell string) string {
	cell = tabular.Unmarked(cell)
	id := words.ID(cell)
	if slices.ContainsFunc(headings[:], func(known []string) bool { return slices.Contains(known, id) }) {
		return id
	}
	before, _, _ := strings.Cut(cell, "(")
	return words.ID(before)
}

var (
	// dcWord allows for a footnote's number that is no longer raised, as in DC1.
	dcWord       = words.Pattern(`(?i)(?:^|[^\pL])(?:dcs?|difficulty|difficulties)(?:[^\pL]|$)`)
	modifierWord = words.Pattern(`(?i)\b(?:mod|mods|modifiers?|adjustments?|adj|increase|change|penalty|bonus)\d?\b`)
	// notAHeading matches cells such as "DC 15" and "Poison's save DC".
	notAHeading = words.Pattern(`(?i)dc[ :]*\d\d|dc[ :]+\d|['’]s\b|[+=]`)
)

// mentionsDC reports whether a cell may head a column of DCs, or of modifiers to them.
func mentionsDC(cell string) bool {
	const longest = 60
	return len(cell) <= longest && (dcWord().MatchString(cell) && !notAHeading().MatchString(cell) || meansDC(cell))
}

// meansDC reports whether a cell is one of the usual headings of the DC.
func meansDC(cell string) bool { return slices.Contains(headings[dcColumn], headingID(cell)) }

// findHeading returns where the surest of the known headings stands, or -1.
func findHeading(ids, known []string) int {
	for _, heading := range known {
		if i := slices.Index(ids, heading); i >= 0 {
			return i
		}
	}
	return -1
}

// resembled names the missing column that a heading such as "Party level" or "Skil" may have meant.
func (c columns) resembled(heading string) string {
	for _, column := range []int{skillColumn, levelColumn, buildColumn, targetColumn} {
		name := columnNames[column]
		isNear := func(word string) bool {
			return strings.HasPrefix(word, name[:1]) && len(word) <= len(name)+1 && levenshtein.ComputeDistance(word, name) <= 1
		}
		if c[column] < 0 && slices.ContainsFunc(strings.Split(words.ID(heading), "-"), isNear) {
			return name
		}
	}
	return ""
}
