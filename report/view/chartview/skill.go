package chartview

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/chart"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// skillSheet is one skill as a referee looks it up: its tables of tasks, each followed by its own modifiers.
type skillSheet struct {
	*chart.Panel
	tables     [][]describe.TaskReference // the tasks that are in no table come last
	usualGates []string                   // those of most tasks, which are said once
	sets       []modifierSet
}

// skill lays out the panel of a skill. In a wide column, modifiers stand two abreast.
func (v view) skill(panel *chart.Panel, wide bool) *doc.Section {
	s := skillSheet{Panel: panel, tables: ordered.Groups(panel.Skill.Tasks, func(t describe.TaskReference) string { return t.Table })}
	s.usualGates, s.sets = usualGates(panel.Skill.Tasks), modifierSets(panel.Skill, s.tables)
	gates := strings.Join(s.usualGates, ", ")
	if gates != "" && slices.ContainsFunc(panel.Skill.Tasks, func(t describe.TaskReference) bool { return gatesBeside(s.usualGates, t) != "" }) {
		gates += ", unless a task says otherwise"
	}
	section := &doc.Section{Title: panel.Title, Subtitle: words.Join(". ", panel.Skill.Ability, words.Capital(gates))}
	addModifiers := func(place int) {
		for _, set := range s.sets {
			if set.after == place {
				section.Blocks = append(section.Blocks, modifiers(set.title(), set.Modifiers, wide)...)
			}
		}
	}
	odds := make([]*doc.Table, len(panel.Tables))
	for build, table := range panel.Tables {
		odds[build] = v.chances(table)
	}
	addModifiers(beforeTables)
	section.Blocks = append(section.Blocks, s.oddsOf(odds, "Odds", []describe.TaskReference{{}})...) // of the skill with no task
	for i, tasks := range s.tables {
		title := tasks[0].Table
		if title == "" && i > 0 {
			title = "Other tasks"
		}
		section.Blocks = append(section.Blocks, s.oddsOf(odds, cmp.Or(title, "Tasks"), tasks)...)
		addModifiers(i)
	}
	section.Blocks = append(section.Blocks, layout.NonEmpty(s.openTasks())...)
	return section
}

// whom says whose odds a panel gives, and in what circumstances.
func whom(panel *chart.Panel) string {
	builds := make([]string, len(panel.Tables))
	for i, table := range panel.Tables {
		builds[i] = strings.ToLower(table.For)
	}
	return words.Join(", ", strings.Join(builds, ", "), panel.About)
}

// usualGates are the gates that save the most words if they are said once for all the tasks.
func usualGates(tasks []describe.TaskReference) (best []string) {
	length := func(usual []string) (letters int) {
		for _, task := range tasks {
			letters += len(gatesBeside(usual, task))
		}
		return letters + 2*len(strings.Join(usual, ", ")) // a heading is further from the row
	}
	for _, task := range ordered.DistinctBy(tasks, func(t describe.TaskReference) string { return gatesBeside(nil, t) }) {
		if length(task.Gates) < length(best) {
			best = task.Gates
		}
	}
	return best
}

// gatesBeside says how the gates of a task differ from the usual ones, if they do.
func gatesBeside(usual []string, task describe.TaskReference) string {
	more := ordered.Filter(task.Gates, func(gate string) bool { return !slices.Contains(usual, gate) })
	switch {
	case len(task.Gates)-len(more) < len(usual):
		return cmp.Or(strings.Join(task.Gates, ", "), "anyone may try")
	case usual != nil && more != nil:
		return "also " + strings.Join(more, ", ")
	}
	return strings.Join(more, ", ")
}

// oddsOf takes the rows of some tasks from the odds of each build.
func (s skillSheet) oddsOf(odds []*doc.Table, title string, tasks []describe.TaskReference) (blocks []doc.Block) {
	for build, table := range s.Tables {
		t := *odds[build]
		t.Title, t.Rows = title, nil
		t.Columns = slices.Clone(t.Columns)
		t.Columns[0].Title = "" // the title names the rows
		if len(s.Tables) > 1 {
			t.Title += ": " + strings.ToLower(table.For)
		}
		// Helpers may be forbidden for a reason that is no gate.
		helped := slices.ContainsFunc(table.Cells, func(c grid.Cell) bool { return len(c.Helpers) > 0 })
		for _, task := range tasks {
			for i, row := range odds[build].Rows {
				if table.Rows[i].Task != task.ID {
					continue
				}
				row[0].Text = s.annotated(row[0].Text, task)
				if task.Gates != nil && !helped {
					pointToGates(row)
				}
				t.Rows = append(t.Rows, row)
			}
		}
		if t.Rows != nil {
			blocks = append(blocks, &t)
		}
	}
	return blocks
}

// pointToGates gives all dashes one reason, so that the legend does not repeat the gates of each task.
func pointToGates(row []doc.Cell) {
	for i := range row {
		if row[i].Missing {
			row[i].Hint = "the character lacks what the task or its skill asks for"
		}
	}
}

// annotated adds to the name of a task how its DC is worked out, its own gates, and the letters of its modifiers.
func (s skillSheet) annotated(name string, task describe.TaskReference) string {
	var notes, letters []string
	if task.DC != "" {
		notes = append(notes, "DC: "+task.DC)
	}
	if gates := gatesBeside(s.usualGates, task); gates != "" && task.ID != "" {
		notes = append(notes, gates)
	}
	if notes != nil {
		name += " (" + strings.Join(notes, "; ") + ")"
	}
	for _, set := range s.sets {
		if slices.Contains(set.marked, task.ID) {
			letters = append(letters, set.letter)
		}
	}
	if letters != nil {
		name += "\u00a0[" + strings.Join(letters, ",\u00a0") + "]"
	}
	return name
}

// openTasks lists the tasks that have no odds of their own.
func (s skillSheet) openTasks() *doc.Table {
	t := layout.WordsTable("Tasks whose DC depends on the scene", "")
	for _, task := range s.Skill.Tasks {
		if !slices.ContainsFunc(s.Tables[0].Rows, func(row chart.Row) bool { return row.Task == task.ID }) {
			t.Rows = append(t.Rows, []doc.Cell{{Text: s.annotated(task.Name, task)}})
		}
	}
	return t
}

func tablesIn(blocks []doc.Block) iter.Seq[*doc.Table] {
	return func(yield func(*doc.Table) bool) {
		for b := range doc.Walk(blocks) {
			if t, ok := b.(*doc.Table); ok && !yield(t) {
				return
			}
		}
	}
}

// legend explains the marks and dashes of all the tables among some blocks at once.
func legend(blocks []doc.Block) (caveats []doc.Caveat) {
	var all doc.Table
	for t := range tablesIn(blocks) {
		all.Rows = append(all.Rows, t.Rows...)
	}
	for _, note := range layout.Legend(&all) {
		caveats = append(caveats, doc.Caveat{Text: note})
	}
	return caveats
}

// lacks names what a ruleset does not have of the skills and tasks that were asked for.
func lacks(r *chart.Charted) []doc.Block {
	if r.Lacks == nil {
		return nil
	}
	return []doc.Block{doc.Paragraph{Text: "Not in " + r.Name + ": " + strings.Join(r.Lacks, "; ") + ".", Tone: doc.Quiet}}
}
