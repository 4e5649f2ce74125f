package chartview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/chart"
)

// density is how much of its numbers a screen shows. Those that the user asked for are all shown.
type density struct {
	bonusStep, levelStep int
	narrow               bool // fewer DCs and opponents, and the ladder as a sentence
	terse                bool // no rules in words, and fewer ways
}

// densities run from the fullest screen to the barest.
func densities() []density {
	return []density{
		{1, 1, false, false}, {1, 2, false, false}, {1, 2, false, true}, {2, 2, false, false}, {2, 2, false, true}, {2, 5, false, false}, {2, 5, false, true},
		{2, 5, true, false}, {2, 5, true, true}, {5, 5, true, false}, {5, 5, true, true}, {10, 5, true, true},
	}
}

const (
	narrowDCs, narrowOpponents = 6, 5
	roomyDensities             = 7  // the first so many are not narrow
	rowsBeside                 = 60 // of skills; no page has room for more beside the rest of a screen
	terseWays                  = 4
	fewRows                    = 8  // a table with no more is never thinned
	fineRows                   = 23 // bonuses after so many go in double steps
)

// screens puts the whole chart on one page if it can. Otherwise the skills follow on pages of their own.
func (v view) screens(opts layout.Options) ([]*doc.Document, error) {
	skills := v.skillPages(opts.Title)
	if skills == nil {
		return v.fitted(opts)
	}
	if rowsIn(skills.Blocks) <= rowsBeside {
		d, err := fullest(opts, densities()[:roomyDensities], v.wholeScreen)
		if d != nil || err != nil {
			return []*doc.Document{d}, err
		}
	}
	screens, err := v.fitted(opts)
	return append(screens, skills), err
}

func rowsIn(blocks []doc.Block) (rows int) {
	for t := range tablesIn(blocks) {
		rows += len(t.Rows)
	}
	return rows
}

// fullest lays a screen out at the first of some densities at which it fits one page. It is nil if none will do.
func fullest(opts layout.Options, fits []density, lay func(density, string) *doc.Document) (*doc.Document, error) {
	for _, fit := range fits {
		d := lay(fit, opts.Title)
		if fits, err := opts.FitsPage(d); fits || err != nil {
			return d, err
		}
	}
	return nil, nil
}

// fitted is the fullest screen that fits one page, without its skills. If none does, the rulesets are parted
// between pages. A single one that is still too much runs on.
func (v view) fitted(opts layout.Options) ([]*doc.Document, error) {
	if d, err := fullest(opts, densities(), v.screen); d != nil || err != nil {
		return []*doc.Document{d}, err
	}
	all := v.chart.Rulesets
	if len(all) == 1 {
		d := v.screen(density{bonusStep: 2, levelStep: 2}, opts.Title)
		d.Flows = true
		return []*doc.Document{d}, nil
	}
	var screens []*doc.Document
	for half := range slices.Chunk(all, (len(all)+1)/2) {
		fewer := *v.chart
		fewer.Rulesets = half
		more, err := view{&fewer, v.door}.fitted(opts)
		if err != nil {
			return nil, err
		}
		screens = append(screens, more...)
	}
	return screens, nil
}

const screenTitle = "Referee's screen"

// titled starts a page of the screen. With no title given, that of a single ruleset has its name.
func (v view) titled(title, about string) *doc.Document {
	if len(v.chart.Rulesets) > 1 {
		return &doc.Document{Title: cmp.Or(title, screenTitle), Subtitle: layout.InPercent}
	}
	name, kind := v.chart.Rulesets[0].Name, screenTitle
	if title != "" {
		kind = name // which the title no longer tells
	}
	return &doc.Document{Title: cmp.Or(title, name), Subtitle: words.Join(". ", kind, words.Capital(about), layout.InPercent)}
}

// screen lays out what holds for every skill: a panel for each ruleset, or three for a single one.
func (v view) screen(fit density, title string) *doc.Document {
	d := v.titled(title, v.chart.Rulesets[0].Screen.About)
	for _, r := range v.chart.Rulesets {
		odds, ways, guides := v.odds(r, fit), v.ladderAndWays(r, fit), fit.guides(r)
		if outcomes := r.Screen.Outcomes; outcomes != nil && !fit.terse {
			guides = append(guides, v.byBonus(outcomes, fit))
		}
		if len(v.chart.Rulesets) > 1 {
			d.Blocks = append(d.Blocks, &doc.Section{Title: r.Name, Subtitle: r.Screen.About, Blocks: slices.Concat(odds, ways, guides)})
			continue
		}
		switch {
		case fit.terse:
		case len(r.Screen.Guides) > 0:
			guides = append(guides, rulesInBrief(r))
		default:
			ways = append(ways, rulesInBrief(r))
		}
		if !fit.terse && len(r.Panels) == 0 { // else they stand with those of the skills
			ways = append(ways, modifiers(forAnySkill, r.Modifiers, false)...)
		}
		for _, blocks := range [][]doc.Block{odds, ways, guides} {
			if len(blocks) > 0 {
				d.Blocks = append(d.Blocks, &doc.Section{Blocks: blocks})
			}
		}
	}
	v.sign(d, nil)
	return d
}

func rulesInBrief(r *chart.Charted) *doc.Table {
	if r.Screen.Contests == nil {
		return coreRules("The rules", r, describe.TopicDice, describe.TopicBonus, describe.TopicOutcomes)
	}
	return coreRules("The rules", r,
		describe.TopicDice, describe.TopicNaturals, describe.TopicContests, describe.TopicTake10, describe.TopicTake20, describe.TopicHelpers)
}

// sign says at the foot of a screen what its marks mean, how its numbers were reached, and what they rest on.
func (v view) sign(d *doc.Document, ofSkills []doc.Caveat) {
	d.Caveats = slices.Concat(legend(d.Blocks), v.allCaveats(), ofSkills, v.warnings())
}

// wholeScreen is the screen and its skills as one document. Several rulesets each keep their skills in their panel.
func (v view) wholeScreen(fit density, title string) *doc.Document {
	d := v.screen(fit, title)
	var assumed []doc.Caveat
	for i, r := range v.chart.Rulesets {
		skills, shared := v.skillsOf(r, "")
		assumed = append(assumed, shared...)
		if len(v.chart.Rulesets) == 1 {
			d.Blocks, d.Flows = append(d.Blocks, skills...), true
			continue
		}
		panel := d.Blocks[i].(*doc.Section)
		panel.Blocks = append(panel.Blocks, skills...)
	}
	v.sign(d, ordered.Distinct(assumed))
	return d
}

// skillPages is the skills of a screen by themselves, or nil if it has none.
func (v view) skillPages(title string) *doc.Document {
	d := v.titled(title, "")
	d.Flows = true
	var assumed []doc.Caveat
	for _, r := range v.chart.Rulesets {
		var owner string
		if len(v.chart.Rulesets) > 1 {
			owner = r.Name
		}
		skills, shared := v.skillsOf(r, owner)
		d.Blocks, assumed = append(d.Blocks, skills...), append(assumed, shared...)
	}
	if d.Blocks == nil {
		return nil
	}
	v.sign(d, ordered.Distinct(assumed))
	return d
}

// skillsOf lays out the skills of a ruleset, with the name of their owner if that is given. What only one skill
// assumes is said under it; the assumptions that several share are returned.
func (v view) skillsOf(r *chart.Charted, owner string) (blocks []doc.Block, shared []doc.Caveat) {
	if len(r.Panels) == 0 {
		return lacks(r), nil
	}
	makers := map[string]int{}
	for _, panel := range r.Panels {
		for _, a := range panel.Assumptions {
			makers[a.Note]++
		}
	}
	wide := isWide(r.Panels[0].Tables[0])
	blocks = modifiers(words.Join(": ", owner, forAnySkill), r.Modifiers, wide)
	for _, panel := range r.Panels {
		section := v.skill(panel, wide)
		section.Title = words.Join(": ", owner, section.Title)
		section.Subtitle = words.Join(". ", section.Subtitle, "Build: "+whom(panel))
		var own []string
		for _, a := range panel.Assumptions {
			switch {
			case slices.Contains(r.Assumptions, a):
			case makers[a.Note] > 1:
				shared = append(shared, doc.Caveat{Label: layout.Assumed, Text: a.Note})
			default:
				own = append(own, a.Note)
			}
		}
		if own != nil {
			section.Blocks = append(section.Blocks, doc.Paragraph{Text: layout.Assumed + ": " + strings.Join(ordered.Distinct(own), " "), Tone: doc.Quiet})
		}
		blocks = append(blocks, section)
	}
	return append(blocks, lacks(r)...), shared
}

// isWide reports whether a table of tasks has so many levels that it needs half a page.
func isWide(table *chart.Table) bool {
	return len(table.Axes) > 1 && len(table.Axes[1].Points) > narrowDCs
}
