package auditview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/sim/odds"
)

type taskList = []*audit.Task

const mostDCs = 8

func reliabilities() []audit.Reliability {
	return []audit.Reliability{audit.Possible, audit.Even, audit.Reliable, audit.Automatic}
}

func bySkill(tasks taskList) []taskList {
	return ordered.Groups(tasks, func(task *audit.Task) string { return task.Skill.ID })
}

// skills gives each skill its table and, in a game that has levels, its bars for each build.
func (v view) skills(r *audit.Audited, skills []taskList) (blocks []doc.Block) {
	for _, tasks := range skills {
		own := []doc.Block{v.levels(tasks)}
		if r.StandIn == audit.PlainCheck {
			own = v.plainCheck(r)
		}
		for who := range v.Who {
			if v.draws && len(tasks[0].Careers[who].Levels) > 1 && (len(skills) == 1 || who == v.Typical) {
				bars := v.bars("", tasks, who, taskLabel)
				own = append(own, &doc.Figure{Plot: bars, Alt: words.Join(", ", tasks[0].Skill.Name, v.Who[who].Name) + ": each task along the levels"})
			}
		}
		if title := tasks[0].Skill.Name; title != "" {
			own = []doc.Block{&doc.Section{Title: title, Blocks: own}}
		}
		blocks = append(blocks, own...)
	}
	return blocks
}

// plainCheck tables the outcomes of the one check of a game without DCs, by build.
func (v view) plainCheck(r *audit.Audited) []doc.Block {
	task := r.Tasks[0]
	t := &doc.Table{Stub: 1, Columns: []doc.Column{layout.WordsColumn("Who"), layout.FiguresColumn("Level"), layout.FiguresColumn("Succeeds")}}
	for _, outcome := range task.Outcomes {
		t.Columns = append(t.Columns, layout.FiguresColumn(words.Title(outcome.ID)))
	}
	for who, career := range task.Careers {
		for _, step := range slices.Compact([]int{0, len(career.Levels) - 1}) {
			row := make([]doc.Cell, len(t.Columns))
			row[0] = doc.Cell{Text: v.Who[who].Name, Check: v.taskLink(r, task, v.Who[who].ID, career.Levels[step])}
			row[2] = chanceCell(career.Answers[step])
			if !r.Levelless {
				row[1] = layout.IntCell(career.Levels[step])
			}
			if answer := career.Answers[step]; answer != nil && len(answer.Endings) > 2 {
				for i, ending := range answer.Endings[:min(len(answer.Endings), len(task.Outcomes))] {
					row[3+i] = layout.PercentCell(ending, 0)
				}
			}
			t.Rows = append(t.Rows, row)
		}
	}
	return []doc.Block{layout.DropEmptyColumns(t)}
}

func chanceCell(answer *odds.Answer) doc.Cell {
	if answer == nil {
		return layout.QuietCell(audit.Forbidden.String())
	}
	return layout.PercentCell(answer.Success, 0)
}

// byDC sums a ruleset up by its commonest DCs.
func (v view) byDC(r *audit.Audited) []doc.Block {
	examples := commonDCs(r)
	if examples == nil {
		return nil
	}
	t := v.levels(examples)
	t.Title, t.Columns = "The commonest DCs, as most of their tasks go", t.Columns[1:]
	for i, row := range t.Rows {
		t.Rows[i] = row[1:]
	}
	if !v.draws || len(examples[0].Careers[v.Typical].Levels) == 1 {
		return []doc.Block{t}
	}
	const title = "When the commonest DCs come within reach"
	return []doc.Block{t, &doc.Figure{Plot: v.bars(title, examples, v.Typical, dcName), Alt: title}}
}

// commonDCs returns, for each of the DCs that most tasks have, a task that goes as most of them do.
func commonDCs(r *audit.Audited) (examples taskList) {
	fixed := slices.DeleteFunc(slices.Clone(r.Tasks), func(task *audit.Task) bool { return task.Varies != "" || !task.DC.Known })
	uses := map[int]int{}
	for _, task := range fixed {
		uses[task.DC.N]++
	}
	like := ordered.Groups(fixed, func(task *audit.Task) string {
		shape := []byte(dcName(task))
		for _, career := range task.Careers {
			for _, reliability := range career.Reliabilities {
				shape = append(shape, byte(reliability))
			}
			shape = append(shape, byte(career.Take10.N), byte(career.Take20.N))
		}
		return string(shape)
	})
	slices.SortStableFunc(like, func(a, b taskList) int {
		return cmp.Or(uses[b[0].DC.N]-uses[a[0].DC.N], a[0].DC.N-b[0].DC.N, len(b)-len(a))
	})
	for _, tasks := range slices.CompactFunc(like, func(a, b taskList) bool { return a[0].DC == b[0].DC }) {
		examples = append(examples, tasks[0])
	}
	examples = examples[:min(len(examples), mostDCs)]
	slices.SortFunc(examples, func(a, b *audit.Task) int { return a.DC.N - b.DC.N })
	return examples
}

// levels tables the first level of each reliability or, where there is only one level, the chance.
func (v view) levels(tasks taskList) *doc.Table {
	t := &doc.Table{Stub: 1, Columns: []doc.Column{layout.WordsColumn("Task"), layout.FiguresColumn("DC")}}
	for _, who := range v.Who {
		t.Columns = append(t.Columns, layout.FiguresColumn(who.Name))
	}
	hasLevels := len(tasks[0].Careers[0].Levels) > 1
	takes := layout.FiguresColumn("Takes")
	if !hasLevels {
		takes = layout.WordsColumn("Needs no roll")
	}
	t.Columns = append(t.Columns, takes, layout.WordsColumn(""))
	hasTakes := false
	for _, task := range tasks {
		row := []doc.Cell{{Text: task.Task.Name}, dcCell(task)}
		for _, career := range task.Careers {
			row = append(row, careerCell(career))
		}
		taken := doc.Cell{Text: v.sureTakers(task)}
		if career := task.Careers[v.Typical]; hasLevels && (career.Take10.Known || career.Take20.Known) {
			taken.Text, hasTakes = levelText(career.Take10)+"/"+levelText(career.Take20), true
		}
		t.Rows = append(t.Rows, append(row, taken, layout.QuietCell(string(task.Varies))))
	}
	if hasLevels {
		t.Notes = []string{"The first level at which a roll is possible/even (50%)/reliable (80%)/automatic. " + doc.Dash + " is never."}
	}
	if hasLevels && slices.ContainsFunc(tasks, func(task *audit.Task) bool { return task.Vs.Known }) {
		t.Notes = append(t.Notes, "A contest (vs) has its chance, from the first level to the last.")
	}
	if hasTakes {
		t.Notes = append(t.Notes, fmt.Sprintf("Takes: the first level at which taking 10/20 cannot fail (%s).", v.Who[v.Typical].Name))
	}
	return layout.DropEmptyColumns(t)
}

// sureTakers names those who could fail a roll at their one level, but not by taking 10, or else 20.
func (v view) sureTakers(task *audit.Task) string {
	var by10, by20 []string
	for who, career := range task.Careers {
		switch {
		case len(career.Levels) > 1 || career.Reliabilities[0] == audit.Automatic:
		case career.Take10.Known:
			by10 = append(by10, v.Who[who].Name)
		case career.Take20.Known:
			by20 = append(by20, v.Who[who].Name)
		}
	}
	var texts []string
	for i, names := range [][]string{by10, by20} {
		if names != nil {
			texts = append(texts, fmt.Sprintf("take %d: %s", 10*(i+1), strings.Join(names, ", ")))
		}
	}
	return strings.Join(texts, "; ")
}

func dcCell(task *audit.Task) doc.Cell {
	switch {
	case task.DC.Known:
		return layout.IntCell(task.DC.N)
	case task.Vs.Known:
		return layout.QuietCell("vs")
	}
	return doc.Cell{}
}

func levelText(level plan.Number) string {
	if !level.Known {
		return doc.Dash
	}
	return strconv.Itoa(level.N)
}

// contestText gives the first chance and the last, as an opponent who keeps pace leaves few levels to name.
func contestText(career audit.Career) string {
	allowed := ordered.Filter(career.Answers, func(a *odds.Answer) bool { return a != nil })
	if allowed == nil {
		return ""
	}
	return strings.Join(slices.Compact([]string{chanceCell(allowed[0]).Text, chanceCell(allowed[len(allowed)-1]).Text}), " to ")
}

func careerCell(career audit.Career) doc.Cell {
	if len(career.Levels) == 1 {
		return chanceCell(career.Answers[0])
	}
	if slices.Max(career.Reliabilities) == audit.Forbidden {
		return layout.QuietCell(audit.Forbidden.String())
	}
	if career.Vs != nil {
		return doc.Cell{Text: contestText(career)}
	}
	var texts []string
	for _, reliability := range reliabilities() {
		texts = append(texts, levelText(career.First(reliability)))
	}
	return doc.Cell{Text: strings.Join(texts, "/")}
}
