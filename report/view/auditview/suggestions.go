package auditview

import (
	"fmt"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
)

const suggestionsTitle = "Suggested DCs"

// suggestions tables the DCs to change, as many as opts leave room for.
func (v view) suggestions(r *audit.Audited, opts layout.Options) []doc.Block {
	if len(r.Suggestions) == 0 {
		return nil
	}
	t := suggestionsTable(r)
	t.Title = suggestionsTitle
	if left := len(t.Rows) - mostSuggestions; left > 0 && !opts.InFull {
		t.Rows = t.Rows[:mostSuggestions]
		t.Notes = append(t.Notes, fmt.Sprintf("And %d more, in html, pdf, xlsx and json.", left))
	}
	if !opts.InFolder && len(v.Rulesets) == 1 {
		t.Notes = append(t.Notes, "To write them as a ruleset, add "+words.Key("output").With("FILE.yaml").In(v.door)+".")
	}
	return []doc.Block{t}
}

func suggestionsTable(r *audit.Audited) *doc.Table {
	t := &doc.Table{Stub: 1, Columns: []doc.Column{
		layout.WordsColumn("Task"), layout.FiguresColumn("Now"), layout.FiguresColumn("Try"), layout.WordsColumn("Why"),
	}}
	for _, s := range r.Suggestions {
		was, why := doc.Cell{Text: doc.Dash}, doc.Cell{Text: string(s.Kind)}
		if s.Was.Known {
			was = layout.IntCell(s.Was.N)
		}
		if s.Kind == "" {
			why = layout.QuietCell("moves with its table")
		}
		t.Rows = append(t.Rows, []doc.Cell{{Text: words.Join(": ", s.Skill.Name, s.Task.Name)}, was, layout.IntCell(s.DC), why})
	}
	return t
}

// suggestionsSection stands under the table of findings, and so gives a finding by its number and its words.
func suggestionsSection(r *audit.Audited) []doc.Block {
	if len(r.Suggestions) == 0 {
		return nil
	}
	t := suggestionsTable(r)
	for row, s := range r.Suggestions {
		if i := r.FindingOf(s); i >= 0 {
			t.Rows[row][3].Text = fmt.Sprintf("%s (finding %d)", r.Findings[i].Headline, i+1)
		}
	}
	return []doc.Block{&doc.Section{Title: suggestionsTitle, Blocks: []doc.Block{t}}}
}

// suggestionsList is for a picture, which has no tables.
func suggestionsList(r *audit.Audited) []doc.Block {
	if len(r.Suggestions) == 0 {
		return nil
	}
	list := doc.List{Title: suggestionsTitle}
	for _, s := range r.Suggestions {
		item := fmt.Sprintf("%s: try %d", words.Join(": ", s.Skill.Name, s.Task.Name), s.DC)
		if s.Was.Known {
			item += fmt.Sprint(" instead of ", s.Was.N)
		}
		list.Items = append(list.Items, item)
	}
	return []doc.Block{list}
}
