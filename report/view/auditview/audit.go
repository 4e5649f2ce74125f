// Package auditview shows what an audit found and, where there is room, every task along the levels.
package auditview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

type view struct {
	*audit.Result
	door  words.Door
	draws bool // its medium has plots
}

const (
	mostFindings    = 8  // of one ruleset, where space is short
	mostOtherLines  = 2  // that list a finding's further tasks, where space is short
	mostNamed       = 2  // tasks in one line
	mostReadings    = 3  // of one finding, where space is short
	mostSuggestions = 20 // where space is short
	fewTasks        = 16 // are all shown, whatever their skills
)

// Document shows the findings of each ruleset, and as much of its tasks as opts leave room for.
func Document(result *audit.Result, opts layout.Options) *doc.Document {
	v := view{result, opts.Door, !opts.AsText}
	d := &doc.Document{Title: v.Title, Subtitle: layout.About(v.RulesetName, v.About), Blocks: layout.Warnings(v.Caveats, v.door)}
	var sheet plots.Sheet
	var assumed ordered.Set[plan.Assumption]
	for _, r := range v.Rulesets {
		blocks := slices.Concat(v.findings(r, opts), v.suggestions(r, opts))
		skills := bySkill(r.Tasks)
		assumptions := v.Assumptions
		switch {
		case opts.Live || opts.LikeLive:
			blocks = v.live(r, opts)
		case v.Chosen || r.Omitted == 0 && (len(skills) <= 1 || len(r.Tasks) <= fewTasks && len(v.Rulesets) == 1):
			blocks = append(blocks, v.skills(r, skills)...)
			sheet.Plots = append(sheet.Plots, v.skillBars(r, skills)...)
		case opts.InFull:
			blocks = slices.Concat(blocks, v.byDC(r), v.skills(r, skills))
		case len(v.Rulesets) > 1:
			if v.draws {
				sheet.Plots = append(sheet.Plots, v.bars(r.Name, commonDCs(r), v.Typical, dcName))
			}
			assumptions = r.Assumptions
		default:
			blocks = append(blocks, v.byDC(r)...)
			if !opts.InFolder {
				hint := fmt.Sprintf("For each of the %s, run audit with %s, or as html, pdf, xlsx, csv or json.",
					words.Count(len(r.Tasks)+r.Omitted, "task"), words.Key("skill").With("ID").In(opts.Door))
				blocks = append(blocks, doc.Paragraph{Text: hint, Tone: doc.Quiet})
			}
			sheet.Plots = v.skillBars(r, skills)
			assumptions = r.Assumptions
			if len(sheet.Plots) > plots.MaxPlots {
				sheet.Plots = []doc.Plot{v.bars("", commonDCs(r), v.Typical, dcName)}
			}
		}
		if !opts.Live && !opts.LikeLive {
			blocks = append(blocks, v.leftOut(r, opts)...)
		}
		if v.draws && !opts.InFolder {
			sheet.Lists = append(sheet.Lists, v.pictureLists(r)...)
		}
		if len(v.Rulesets) > 1 {
			blocks = []doc.Block{&doc.Section{Title: r.Name, Blocks: blocks}}
		}
		d.Blocks = append(d.Blocks, blocks...)
		for _, assumption := range assumptions {
			assumed.Add(assumption)
		}
	}
	d.Picture = sheet
	d.Caveats = layout.Caveats(grid.Caveats{Assumptions: assumed.List}, layout.Engines{Exact: 1}, v.door)
	if opts.Live || opts.LikeLive { // the page's audit has no controls for what is assumed
		d.Caveats = layout.ForPrint(d.Caveats)
	}
	return d
}

// pictureLists are all that the audit says in words, to stand above its bars.
func (v view) pictureLists(r *audit.Audited) (lists []doc.List) {
	inFull := layout.Options{InFull: true}
	if len(v.Rulesets) > 1 {
		lists = append(lists, doc.List{Title: r.Name})
	}
	for _, block := range slices.Concat(verdict(r), v.findingLists(r, inFull), suggestionsList(r), v.leftOut(r, inFull)) {
		switch block := block.(type) {
		case doc.List:
			lists = append(lists, block)
		case doc.Paragraph:
			lists = append(lists, doc.List{Items: []string{block.Text}})
		}
	}
	return lists
}

const leftOutTitle = "Not judged by their odds"

// leftOut names the tasks whose odds were not judged, and says why.
func (v view) leftOut(r *audit.Audited, opts layout.Options) []doc.Block {
	if len(r.LeftOut) == 0 {
		return nil
	}
	list := doc.List{Title: leftOutTitle, Tone: doc.Quiet}
	for _, group := range r.LeftOut {
		line := words.Count(len(group.Tasks), "task") + " where " + group.In(v.door)
		if opts.InFull || v.Chosen || len(group.Tasks) <= mostNamed {
			line += ". " + strings.Join(taskNames(group.Tasks), "; ") + "."
		} else {
			line += fmt.Sprintf(", such as %q.", group.Tasks[0].Task.Name)
		}
		list.Items = append(list.Items, line)
	}
	return []doc.Block{list}
}
