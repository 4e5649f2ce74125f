// Package balanceview shows the numbers that give the chances asked for.
package balanceview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/balance"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

type view struct {
	*balance.Result
	door   words.Door
	asText bool
	hints  bool            // the solutions have them
	solved balance.Unknown // by most cells
	places int             // of the chances
}

// anyValue stands for a solution that has no bound.
const anyValue = "any"

func newView(b *balance.Result, door words.Door) view {
	v := view{Result: b, door: door, solved: b.Solve}
	if !slices.ContainsFunc(b.Solutions, func(s balance.Solution) bool { return s.For == b.Solve }) {
		v.solved = b.Solutions[0].For
	}
	for i, s := range b.Solutions {
		for _, answer := range []*odds.Answer{b.Cells[i].Answer, s.WasChance} {
			if answer != nil && !layout.IsWholePercent(answer.Success) {
				v.places = 1
			}
		}
	}
	return v
}

// Document shows one solution as a headline, and more as tables.
func Document(b *balance.Result, opts layout.Options) *doc.Document {
	if b.Fit != nil {
		return fitDocument(b, opts)
	}
	v := newView(b, opts.Door)
	v.asText, v.hints = opts.AsText, opts.InFolder || !opts.AsText && !opts.NoHints
	d := &doc.Document{Title: v.title(), Subtitle: layout.About(v.Grid.Ruleset, v.About), Blocks: layout.Warnings(v.Caveats, v.door)}
	d.Caveats = layout.Caveats(v.Caveats, gridview.Engines(v.Cells), v.door)
	if len(v.Cells) == 1 {
		v.single(d)
	} else {
		d.Subtitle = words.Join(". ", d.Subtitle, words.Capital(v.goal()))
		v.tables(d)
	}
	d.Blocks = append(d.Blocks, gridview.Unexpected(v.Grid, v.door)...)
	return d
}

// title names what was solved for, where the checks have no task, skill or procedure to go by.
func (v view) title() string {
	if !v.Untitled {
		return v.Title
	}
	for _, axis := range v.Axes {
		if axis.Numeric && axis.Key != "target" && axis.Key != string(v.solved) {
			return v.unknownTitle(v.solved) + " by " + gridview.AxisNoun(axis)
		}
	}
	if v.solved.Opposes() || v.solved.IsSetting() {
		return "The " + v.solved.Noun() + " to set"
	}
	return "The " + strings.ToLower(v.unknownTitle(v.solved)) + " needed"
}

// goal says what was looked for: "the hardest DC that gives at least 65%".
func (v view) goal() string {
	if v.Match != "" {
		return fmt.Sprintf("the %s that comes nearest to the chance under %s", v.solved.Noun(), v.Match)
	}
	extreme := map[balance.Unknown]string{
		balance.ForDC: "hardest DC", balance.ForVs: "strongest opponent", balance.ForBonus: "least bonus",
		balance.ForRanks: "least number of ranks", balance.ForLevel: "first level",
	}[v.solved]
	if v.solved.IsSetting() {
		extreme = v.settingExtreme()
	}
	first := v.Solutions[0].Target
	if first == nil || slices.ContainsFunc(v.Solutions, func(s balance.Solution) bool { return s.Target == nil || *s.Target != *first }) {
		return "the " + extreme + " that gives at least the target chance"
	}
	return fmt.Sprintf("the %s that gives at least %s", extreme, v.targetCell(first).Text)
}

func (v view) targetCell(target *odds.Estimate) doc.Cell {
	switch {
	case target == nil:
		return doc.Cell{}
	case v.Match == "":
		return doc.Cell{Text: fmt.Sprintf("%.12g%%", 100*target.Value), Value: target.Value, Unit: doc.Chance}
	case !layout.IsWholePercent(*target):
		return layout.PercentCell(*target, 1)
	}
	return layout.PercentCell(*target, 0)
}

func (v view) unknownTitle(u balance.Unknown) string {
	if u == balance.ForRanks {
		return "Ranks"
	}
	if u == v.Solve && u.IsSetting() {
		return v.Setting.Title
	}
	return words.Capital(u.Noun())
}

func unknownCell(u balance.Unknown, n plan.Number) doc.Cell {
	switch {
	case !n.Known:
		return doc.Cell{}
	case u == balance.ForVs || u == balance.ForBonus:
		return layout.SignedCell(n.N)
	}
	return layout.IntCell(n.N)
}

// unknownText is a value that can stand alone: "DC 21", "4 ranks".
func (v view) unknownText(u balance.Unknown, n plan.Number) string {
	if u == balance.ForRanks {
		return words.Count(n.N, "rank")
	}
	if u.IsSetting() {
		return v.settingText(n.N)
	}
	return u.Noun() + " " + unknownCell(u, n).Text
}

// single shows one solution as a headline, with the curve that it lies on.
func (v view) single(d *doc.Document) {
	c, s := &v.Cells[0], &v.Solutions[0]
	headline := doc.Headline{Figure: "No " + s.For.OneOf(), Label: "will do", Detail: c.WhyNot.In(v.door)}
	var facts []string
	switch {
	case s.Value.Known:
		headline = doc.Headline{Figure: words.Capital(v.unknownText(s.For, s.Value)), Label: "for a chance of " + layout.Percent(c.Answer.Success, v.places) + "%", Detail: v.goal()}
		facts = v.facts(c, s)
	case s.Unbounded:
		headline.Figure = "Any " + s.For.OneOf()
	}
	d.Blocks = append(d.Blocks, headline)
	if facts != nil {
		d.Blocks = append(d.Blocks, doc.List{Items: facts})
	}
	said := headline.Figure + " " + headline.Label
	sheet := plots.Sheet{Notes: append([]string{said + ": " + headline.Detail + "."}, facts...)}
	if len(v.Curve) > 1 {
		curves := v.curve(s)
		d.Blocks = append(d.Blocks, &doc.Figure{Plot: curves, Alt: gridview.SuccessTitle + " by " + s.For.Noun()})
		curves.Title = said
		sheet.Plots = []doc.Plot{curves}
		sheet.Notes[0] = words.Capital(headline.Detail) + "."
	}
	d.Picture = sheet
}

// facts are what a reader should know beside one solution.
func (v view) facts(c *grid.Cell, s *balance.Solution) (facts []string) {
	say := func(holds bool, format string, args ...any) {
		if holds {
			facts = append(facts, fmt.Sprintf(format, args...))
		}
	}
	say(v.Match != "", "Under %s the chance is %s.", v.Match, v.targetCell(s.Target).Text)
	if s.WasChance != nil && s.Was.Known {
		was, chance := v.unknownText(s.For, s.Was), layout.Percent(s.WasChance.Success, v.places)
		say(!s.For.IsSetting(), "As it stands, %s gives %s%%.", was, chance)
		say(s.For.IsSetting(), "As it stands, with %s, the chance is %s%%.", was, chance)
	}
	say(s.Total.Known, "With its modifiers that comes to %s.", v.unknownText(s.For, s.Total))
	say(s.For.IsSetting() && c.DC.Known && c.Procedure == "", "The DC is then %d.", c.DC.N)
	say(c.Ranks.Known && c.Bonus.Known, "The character's bonus is %+d.", c.Bonus.N)
	say(s.Lapses.Known, "At %s the target is missed again.", v.unknownText(s.For, s.Lapses))
	say(c.Take10Wins, "The roll is moot: taking 10 is allowed, and succeeds.")
	say(s.Take20Wins && !c.Take10Wins, "The roll is moot where there is time: taking 20 is allowed, and succeeds.")
	return facts
}

// curve draws the chance against the unknown, with the target across it.
func (v view) curve(s *balance.Solution) plots.Curves {
	chance := plots.Line{Name: gridview.SuccessTitle}
	target := plots.Line{Name: "Target " + v.targetCell(s.Target).Text}
	for i, sample := range v.Curve {
		chance.Points = append(chance.Points, plots.Point{X: float64(sample.At), Y: sample.Chance})
		if i == 0 || i == len(v.Curve)-1 || s.Value.Known && sample.At == s.Value.N {
			target.Points = append(target.Points, plots.Point{X: float64(sample.At), Y: s.Target.Value})
		}
	}
	return plots.Curves{X: v.unknownTitle(s.For), Y: gridview.SuccessTitle, Lines: []plots.Line{chance, target}}
}

// solution is the value found for the cell at an index of the grid.
func (v view) solution(index int) doc.Cell {
	c, s := &v.Cells[index], &v.Solutions[index]
	entry := unknownCell(s.For, s.Value)
	switch {
	case s.Unbounded:
		return doc.Cell{Text: anyValue, Hint: c.WhyNot.In(v.door), Tone: doc.Quiet}
	case !s.Value.Known:
		return layout.MissingCell(c.WhyNot.In(v.door))
	case c.Unexpected:
		entry.Mark = layout.MarkUnexpected
		entry.Tone = doc.Strong
	case s.Lapses.Known:
		entry.Mark = layout.MarkLapses
	case c.Take10Wins:
		entry.Mark = layout.MarkTake10
	case s.Take20Wins:
		entry.Mark = layout.MarkTake20
	}
	if s.For != v.solved {
		entry.Text, entry.Unit = "vs "+entry.Text, doc.NoNumber
	}
	if v.hints {
		entry.Hint = gridview.Hint(c)
	}
	return entry
}

// reached is the chance at the solution of the cell at an index of the grid.
func (v view) reached(index int) doc.Cell {
	if answer := v.Cells[index].Answer; answer != nil {
		return layout.PercentCell(answer.Success, v.places)
	}
	return doc.Cell{}
}

// legend explains the table of a panel's solutions.
func (v view) legend(t *doc.Table, pn *gridview.Panel) []string {
	for _, i := range pn.Cells {
		if v.Solutions[i].Unbounded {
			return append(layout.Legend(t), anyValue+": every "+v.solved.OneOf()+" reaches the target.")
		}
	}
	return layout.Legend(t)
}
