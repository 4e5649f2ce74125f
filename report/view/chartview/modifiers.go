package chartview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
)

const (
	forAnySkill  = "Modifiers for any skill"
	beforeTables = -1
)

// modifierSet is modifiers that apply to the same tasks, and how a reader finds out to which.
type modifierSet struct {
	describe.ModifierSet
	scope  []string // what they apply to, for their title; nil for the whole skill
	marked []string // the ids of the tasks that they apply to outside whole tables
	letter string   // which marks those
	after  int      // the table that they follow, or beforeTables
}

// modifierSets titles and places the modifiers of a skill among its tables of tasks.
func modifierSets(skill describe.SkillReference, tables [][]describe.TaskReference) (sets []modifierSet) {
	for _, given := range skill.Modifiers {
		set := modifierSet{ModifierSet: given, after: beforeTables}
		if len(given.Tasks) < len(skill.Tasks) {
			set.place(tables)
		}
		sets = append(sets, set)
	}
	slices.SortStableFunc(sets, func(a, b modifierSet) int { return cmp.Or(a.after-b.after, len(b.Tasks)-len(a.Tasks)) })
	letters := 0
	for i := range sets {
		switch set := &sets[i]; {
		case len(set.marked) == 1 && set.scope == nil:
			at := slices.IndexFunc(skill.Tasks, func(t describe.TaskReference) bool { return t.ID == set.marked[0] })
			set.scope, set.marked = []string{"“" + skill.Tasks[at].Name + "”"}, nil
		case set.marked != nil:
			set.letter = letter(letters)
			set.scope = append(set.scope, "tasks marked\u00a0["+set.letter+"]")
			letters++
		}
	}
	return sets
}

func (set *modifierSet) title() string {
	return words.Join(" for ", "Modifiers", words.List(set.scope, "and"))
}

// place puts the set after the first table that it bears on, and marks the tasks of those tables that it
// covers only in part.
func (set *modifierSet) place(tables [][]describe.TaskReference) {
	for i, tasks := range tables {
		covered := ordered.Filter(tasks, func(t describe.TaskReference) bool { return slices.Contains(set.Tasks, t.ID) })
		if covered != nil && set.after == beforeTables {
			set.after = i
		}
		if len(covered) == len(tasks) && tasks[0].Table != "" {
			set.scope = append(set.scope, strings.ToLower(tasks[0].Table))
			continue
		}
		for _, task := range covered {
			set.marked = append(set.marked, task.ID)
		}
	}
}

// letter is A for 0, and goes on with numbers after Z.
func letter(n int) string {
	if n > 'Z'-'A' {
		return strconv.Itoa(n + 1)
	}
	return string(rune('A' + n))
}

// modifiers lists some, two abreast if they are more than a few, mostly brief, and the column is wide.
func modifiers(title string, all []describe.Modifier, wide bool) []doc.Block {
	const few, brief = 3, 20 // modifiers, and letters
	isLong := func(m describe.Modifier) bool { return len(m.Effect) > brief }
	t, rows := layout.WordsTable(title, "", ""), len(all)
	if rows > few && wide && len(ordered.Filter(all, isLong)) <= rows/few {
		t, rows = layout.WordsTable(title, "", "", "", ""), (rows+1)/2
	}
	t.Rows = make([][]doc.Cell, rows)
	for i := range rows * len(t.Columns) / 2 {
		pair := make([]doc.Cell, 2)
		if i < len(all) {
			pair[0].Text, pair[1].Text = all[i].Name, all[i].Effect
			if !isLong(all[i]) {
				pair[1].Tone = doc.Strong
			}
		}
		t.Rows[i%rows] = append(t.Rows[i%rows], pair...)
	}
	return layout.NonEmpty(t)
}
