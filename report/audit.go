package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/scenarios"
)

// auditView shows what an audit found and, where there is room, every task along the levels.
type auditView struct{ *scenarios.Audit }

const (
	mostFindings = 8 // of one ruleset, where room is short
	mostNamed    = 3 // tasks of one finding, likewise
	fewTasks     = 40
)

func (v auditView) document(opts Options) *doc.Document {
	d := &doc.Document{Title: v.Title, Subtitle: v.About, Blocks: warnings(v.Caveats), Caveats: caveats(v.Caveats, 0, 1)}
	var sheet plots.Sheet
	for _, r := range v.Rulesets {
		blocks := v.findings(r, opts)
		skills := bySkill(r.Tasks)
		switch {
		case v.Chosen || len(r.Tasks) <= fewTasks && len(skills) <= 1:
			blocks = append(blocks, v.skills(skills)...)
			sheet.Plots = append(sheet.Plots, v.skillBars(r, skills)...)
		case opts.whole:
			blocks = slices.Concat(blocks, v.byDC(r), v.skills(skills))
		default:
			blocks = append(blocks, v.byDC(r)...)
			blocks = append(blocks, doc.Paragraph{Tone: doc.Quiet, Text: "For each of the " + count(len(r.Tasks), "task") + ", add --skill ID, or choose html, xlsx, csv or json."})
			if len(v.Rulesets) == 1 && len(skills) <= MaxPanels {
				sheet.Plots = v.skillBars(r, skills)
			} else {
				sheet.Plots = append(sheet.Plots, v.bars(r.Name, commonDCs(r), v.typical(), dcName))
			}
		}
		if len(v.Rulesets) > 1 {
			blocks = []doc.Block{&doc.Section{Title: r.Name, Blocks: blocks}}
		}
		d.Blocks = append(d.Blocks, blocks...)
	}
	d.Picture = sheet
	return d
}

func (v auditView) findings(r *scenarios.Audited, opts Options) (blocks []doc.Block) {
	if len(r.Findings) == 0 {
		return []doc.Block{doc.Paragraph{Text: "No findings.", Tone: doc.Strong}}
	}
	for i, f := range r.Findings {
		if i == mostFindings && !opts.whole {
			return append(blocks, doc.Paragraph{Tone: doc.Quiet, Text: "And " + count(len(r.Findings)-i, "lesser finding") + ", in html, xlsx and json."})
		}
		list := doc.List{Title: fmt.Sprintf("%d. %s", i+1, f.Headline), Items: []string{f.Facts, f.Advice}}
		if len(f.Tasks) > 0 {
			list.Items = slices.Insert(list.Items, 0, taskNames(f.Tasks, opts))
		}
		blocks = append(blocks, list)
	}
	return blocks
}

// taskNames lists the tasks of a finding, or the first of many.
func taskNames(tasks []*scenarios.AuditedTask, opts Options) string {
	named := tasks
	if most := map[bool]int{false: mostNamed, true: fewTasks}[opts.whole]; len(tasks) > most {
		named = tasks[:most-1]
	}
	var names []string
	for _, task := range named {
		names = append(names, task.Task.Name)
		if where := joined(", ", task.Skill.Name, dcName(task)); where != "" {
			names[len(names)-1] += " (" + where + ")"
		}
	}
	if len(named) < len(tasks) {
		names = append(names, fmt.Sprintf("and %d more", len(tasks)-len(named)))
	}
	return strings.Join(names, "; ")
}

func dcName(task *scenarios.AuditedTask) string {
	if !task.DC.Known {
		return ""
	}
	return fmt.Sprint("DC ", task.DC.N)
}
