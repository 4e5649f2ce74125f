package auditview

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
)

// live sets a ruleset's audit for a page that sorts tables and follows cells to their checks:
// one table of findings, and one of all the tasks, with a single figure in each cell.
// A workbook and a printout have the same tables.
func (v view) live(r *audit.Audited, opts layout.Options) []doc.Block {
	blocks := verdict(r)
	if len(r.Findings) > 0 {
		blocks = append(blocks, v.findingsTable(r))
	}
	blocks = append(blocks, v.intended(r)...)
	if !opts.Live { // for the name of a sheet, and an entry in the contents
		blocks = []doc.Block{&doc.Section{Title: "Findings", Blocks: blocks}}
	}
	blocks = append(blocks, suggestionsSection(r)...)
	switch {
	case len(r.Tasks) == 0:
	case r.StandIn == audit.PlainCheck:
		blocks = append(blocks, &doc.Section{Title: "Build by build", Blocks: v.plainCheck(r)})
	case r.Levelless:
		blocks = append(blocks, &doc.Section{Title: "Task by task", Blocks: []doc.Block{v.chances(r)}})
	default:
		blocks = append(blocks, v.careers(r, opts))
	}
	blocks = append(blocks, readingsSection(r)...)
	return append(blocks, v.leftOutSection(r)...)
}

// chances tables the tasks of a game without levels.
func (v view) chances(r *audit.Audited) *doc.Table {
	t := v.levels(r.Tasks)
	for i, task := range r.Tasks {
		t.Rows[i][0].Check = v.taskLink(r, task, v.Who[v.Typical].ID, task.Careers[v.Typical].Levels[0])
	}
	return t
}

// leftOutSection tables the tasks whose odds were not judged.
func (v view) leftOutSection(r *audit.Audited) []doc.Block {
	if len(r.LeftOut) == 0 {
		return nil
	}
	t := &doc.Table{Stub: 1, Columns: []doc.Column{layout.WordsColumn("Task"), layout.WordsColumn("Why")}}
	for _, group := range r.LeftOut {
		why := layout.QuietCell(words.Capital(group.Why.In(v.door)))
		for _, task := range group.Tasks {
			check := link{skill: task.Skill.ID, task: task.Task.ID, build: v.Who[v.Typical].ID}
			t.Rows = append(t.Rows, []doc.Cell{{Text: task.Name(), Check: check}, why})
		}
	}
	return []doc.Block{&doc.Section{Title: leftOutTitle, Blocks: []doc.Block{t}}}
}

func (v view) findingsTable(r *audit.Audited) *doc.Table {
	t := &doc.Table{Columns: []doc.Column{layout.FiguresColumn("#"), layout.WordsColumn("Finding"), layout.WordsColumn("Task"), layout.FiguresColumn("Level"), layout.WordsColumn("Why, and what to try")}}
	for i, f := range r.Findings {
		headline, why := doc.Cell{Text: f.Headline, Tone: doc.Strong}, doc.Cell{Text: f.Facts + " " + f.Advice}
		if f.Doubt != "" {
			headline.Tone, why.Text = doc.Quiet, why.Text+" "+minor(f)+"."
		}
		task, level := doc.Cell{Text: cmp.Or(f.Subject(), "Any check"), Check: v.findingLink(r, f)}, layout.IntCell(f.Level)
		if f.Readings != nil {
			task, level = layout.QuietCell("See “"+readingsTitle+"”, below"), doc.Cell{}
			why.Text = f.Facts + " The first is " + placeOf(f.Readings[0]) + ": " + f.Readings[0].Text
		}
		t.Rows = append(t.Rows, []doc.Cell{layout.IntCell(i + 1), headline, task, level, why})
		if len(f.Tasks) < 2 || f.Table != "" {
			continue
		}
		for _, other := range f.Tasks[1:] {
			task := doc.Cell{Text: other.Name(), Check: v.taskLink(r, other.Task, other.Who, other.Level)}
			t.Rows = append(t.Rows, []doc.Cell{layout.IntCell(i + 1), layout.QuietCell(f.Headline), task, layout.IntCell(other.Level), {Text: likewise(other)}})
		}
	}
	if r.Levelless {
		for _, row := range t.Rows {
			row[3] = doc.Cell{}
		}
	}
	return t
}

// likewise is the advice for a further task of a finding.
func likewise(task audit.Flagged) string {
	text := words.Join(" at ", "Likewise", dcName(task.Task)) + "."
	if task.Suggested.Known && task.DC.Known {
		text += fmt.Sprintf(" Try DC %d.", task.Suggested.N)
	} else if task.Suggested.Known {
		text += fmt.Sprintf(" Try %d.", task.Suggested.N)
	}
	return text
}

const readingsTitle = "Readings"

// readingsSection tables the places of the findings about the rulebook's words.
func readingsSection(r *audit.Audited) []doc.Block {
	t := &doc.Table{Stub: 1, Columns: []doc.Column{layout.WordsColumn("Rule"), layout.FiguresColumn("Line"), layout.WordsColumn("How it is read"), layout.FiguresColumn("Finding")}}
	for i, f := range r.Findings {
		for _, reading := range f.Readings {
			var line doc.Cell
			if reading.Line > 0 {
				line = layout.IntCell(reading.Line)
			}
			t.Rows = append(t.Rows, []doc.Cell{{Text: reading.Of}, line, {Text: reading.Text}, layout.IntCell(i + 1)})
		}
	}
	if t.Rows == nil {
		return nil
	}
	return []doc.Block{&doc.Section{Title: readingsTitle, Blocks: layout.NonEmpty(t)}}
}

// careers has a tab for each build or, where there are no tabs to click, a section.
func (v view) careers(r *audit.Audited, opts layout.Options) *doc.Section {
	var tabs doc.Tabs
	for who := range v.Who {
		tabs = append(tabs, v.careersTable(r, who))
	}
	section := &doc.Section{Title: "Task by task", Blocks: []doc.Block{tabs},
		Subtitle: "The first level at which a roll is possible, even (50%), reliable (80%) and automatic, and at which taking 10 or 20 cannot fail. " + doc.Dash + " is never."}
	if !opts.Live {
		section.Blocks = nil
		for _, t := range tabs {
			section.Blocks = append(section.Blocks, &doc.Section{Title: t.Title, Blocks: []doc.Block{t}})
			t.Title = ""
		}
	}
	if len(r.Tasks) <= fewTasks || len(bySkill(r.Tasks)) == 1 {
		section.Blocks = append(section.Blocks, &doc.Figure{Plot: v.bars("", r.Tasks, v.Typical, taskLabel), Alt: "Each task along the levels"})
	}
	return section
}

func (v view) careersTable(r *audit.Audited, who int) *doc.Table {
	t := &doc.Table{Title: v.Who[who].Name, Stub: 1, Columns: []doc.Column{layout.WordsColumn("Task"), layout.FiguresColumn("DC")}}
	for _, reliability := range reliabilities() {
		t.Columns = append(t.Columns, layout.FiguresColumn(words.Capital(reliability.String())))
	}
	t.Columns = append(t.Columns, layout.FiguresColumn("Take 10"), layout.FiguresColumn("Take 20"), layout.WordsColumn("Skill"), layout.WordsColumn("Note"))
	notes := findingNotes(r)
	for _, task := range r.Tasks {
		career := task.Careers[who]
		last := career.Levels[len(career.Levels)-1]
		linkLevel := last
		if even := career.First(audit.Even); even.Known {
			linkLevel = even.N
		}
		row := []doc.Cell{{Text: task.Task.Name, Check: v.taskLink(r, task, v.Who[who].ID, linkLevel)}, dcCell(task)}
		for _, reliability := range reliabilities() {
			row = append(row, levelCell(career.First(reliability), last))
		}
		for _, level := range []plan.Number{career.Take10, career.Take20} {
			var cell doc.Cell
			if level.Known {
				cell = levelCell(level, last)
			}
			row = append(row, cell)
		}
		note := notes[task]
		if note == "" && career.Vs != nil && contestText(career) != "" {
			note = "wins " + contestText(career)
		}
		t.Rows = append(t.Rows, append(row, layout.QuietCell(task.Skill.Name), layout.QuietCell(cmp.Or(note, string(task.Varies)))))
	}
	return layout.DropEmptyColumns(t)
}

// findingNotes points each flagged task to its gravest finding.
func findingNotes(r *audit.Audited) map[*audit.Task]string {
	notes := map[*audit.Task]string{}
	for i, f := range slices.Backward(r.Findings) {
		for _, task := range f.Tasks {
			notes[task.Task] = fmt.Sprint("finding ", i+1)
			if task.Suggested.Known {
				notes[task.Task] += fmt.Sprint("; try ", task.Suggested.N)
			}
		}
	}
	return notes
}

// levelCell shades a later level darker.
func levelCell(level plan.Number, last int) doc.Cell {
	if !level.Known {
		return layout.MissingCell("")
	}
	cell := layout.IntCell(level.N)
	cell.Shade = doc.Rising(float64(level.N-1) / float64(max(1, last)))
	return cell
}
