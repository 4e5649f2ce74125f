package chartview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/chart"
)

func (v view) cards() *doc.Document {
	d := &doc.Document{Title: v.rulesetNames(), Subtitle: layout.InPercent, Caveats: slices.Concat(v.allCaveats(), v.warnings())}
	method := v.method()
	for _, r := range v.chart.Rulesets {
		for _, card := range r.Panels {
			d.Blocks = append(d.Blocks, &doc.Section{
				Title: card.Title, Subtitle: words.Capital(card.About), Caveats: method,
				Blocks: []doc.Block{foldAlike(layout.FoldForbidden(v.withBonus(card.Tables[0])))},
			})
		}
	}
	return d
}

// foldAlike lets one last row stand for those that differ only in name, where they are many and most of
// the table, as the skills of a stock build are.
func foldAlike(t *doc.Table) *doc.Table {
	const many = 12
	figures := func(row []doc.Cell) (key string) {
		for _, cell := range row[1:] {
			key += cell.Text + cell.Mark + " "
		}
		return key
	}
	if len(t.Rows) < many {
		return t
	}
	alike := slices.MaxFunc(ordered.Groups(t.Rows, figures), func(a, b [][]doc.Cell) int { return len(a) - len(b) })
	if len(alike) < many || 3*len(alike) < 2*len(t.Rows) {
		return t
	}
	named := make([]string, len(alike))
	for i, row := range alike {
		named[i] = row[0].Text
	}
	t.Rows = slices.DeleteFunc(t.Rows, func(row []doc.Cell) bool { return figures(row) == figures(alike[0]) })
	t.Rows = append(t.Rows, slices.Concat([]doc.Cell{{Text: "Each of these:"}}, alike[0][1:]))
	t.Notes = slices.Insert(t.Notes, 0, strings.Join(named, "; ")+".")
	return t
}

// withBonus is a table of chances with each row's bonus, where the game has one, before its chances.
func (v view) withBonus(table *chart.Table) *doc.Table {
	t := v.chances(table)
	bonuses, known := make([]doc.Cell, len(t.Rows)), false
	_, pn := pivot(table)
	for i := range bonuses {
		bonuses[i] = doc.Cell{Text: doc.Dash, Missing: true}
		if first, ok := pn.Cell(i, 0); ok && table.Cells[first].Bonus.Known {
			bonuses[i], known = layout.SignedCell(table.Cells[first].Bonus.N), true
			bonuses[i].Tone = doc.Strong
		}
	}
	if known {
		layout.InsertStub(t, 1, layout.FiguresColumn("Bonus"), bonuses)
	}
	return t
}

func (v view) partySheet() *doc.Document {
	d := &doc.Document{Title: "The party's odds", Blocks: layout.Warnings(v.chart.Caveats, v.door), Caveats: v.allCaveats()}
	for _, r := range v.chart.Rulesets {
		section := &doc.Section{Title: r.Name, Blocks: []doc.Block{doc.Paragraph{Text: r.Name + " has none of these tasks."}}}
		for _, sheet := range r.Panels {
			d.Title = cmp.Or(sheet.Title, d.Title)
			t := layout.WithLegend(v.withSkills(sheet.Tables[0]))
			note := "None of these can be rolled as a group check, so there is no chance for anyone or everyone."
			if sheet.HasGroups {
				note = "Anyone: all roll, and at least one succeeds. Everyone: all succeed. An opponent rolls once for all, and whoever may not try counts as failing."
			}
			t.Notes = append(t.Notes, note)
			section.Subtitle = sheet.About
			section.Blocks = []doc.Block{t}
		}
		if len(v.chart.Rulesets) == 1 {
			d.Subtitle = words.Join(". ", words.Join(", ", r.Name, section.Subtitle), layout.InPercent)
			d.Blocks = append(d.Blocks, section.Blocks...)
		} else {
			d.Subtitle = layout.InPercent
			d.Blocks = append(d.Blocks, section)
		}
	}
	return d
}

// withSkills is a table of chances with the skill of each task, unless every task's name begins with it.
func (v view) withSkills(table *chart.Table) *doc.Table {
	t := v.chances(table)
	skills, needed := make([]doc.Cell, len(t.Rows)), false
	for i, row := range table.Rows {
		skills[i] = layout.QuietCell(row.Skill)
		needed = needed || !strings.HasPrefix(rowPoints(table)[i].Label, row.Skill)
	}
	if needed {
		layout.InsertStub(t, 1, layout.WordsColumn("Skill"), skills)
	}
	return t
}
