package gridview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// addCheck shows a single check: its chance and outcomes first, and then how they come about.
func addCheck(d *doc.Document, g *grid.Grid, door words.Door) {
	cell := &g.Cells[0]
	e := cmp.Or(g.Explained, &grid.Explained{})
	add := func(blocks ...doc.Block) { d.Blocks = append(d.Blocks, blocks...) }
	if a := cell.Answer; a == nil {
		whyNot := cell.WhyNot.In(door)
		add(doc.Headline{Figure: "Not allowed:", Label: whyNot})
		d.Picture = plots.Sheet{Notes: []string{"Not allowed: " + whyNot + "."}}
	} else {
		outcomes := outcomeTable(cell, e.Task != nil && e.Task.Form == describe.Tiered)
		add(doc.Headline{Figure: layout.Percent(a.Success, 1) + "%", Label: "chance of success", Detail: layout.Interval(a.Success)}, outcomes)
		if tallies := tallyTable(cell); len(tallies.Rows) > 0 {
			add(tallies)
		}
		if e.Play != nil {
			add(playRules(cell, e.Play), playTable(cell, e.Play))
		}
		d.Picture = outcomeBars(cell)
		if len(a.DoneBy) > 1 {
			d.Picture = doneCurves(a.DoneBy)
			add(&doc.Figure{Plot: d.Picture, Alt: "The chance of being done by each roll"})
		}
	}
	if len(e.Bonus)+len(e.Against)+len(e.Settings) > 0 {
		add(sumTable(e.Explanation))
	}
	if notes := slices.Concat(e.Notes, takeNotes(cell, e.Takes)); len(notes) > 0 {
		add(doc.List{Items: notes})
	}
	if len(e.Trace) > 0 {
		add(traceTable(e.Trace))
	}
	var sources []string
	if e.Task != nil {
		sources = layout.SourceNotes(e.Task.Label)
	}
	if e.Procedure != nil {
		sources = append(sources, layout.SourceNotes(*e.Procedure)...)
	}
	if len(sources) > 0 {
		add(doc.Paragraph{Text: strings.Join(sources, " "), Tone: doc.Quiet})
	}
}

// outcomesOf lists the outcomes of a check with their chances, and last the chance that it never ends, if there is one.
func outcomesOf(cell *grid.Cell) ([]describe.Outcome, []odds.Estimate) {
	a := cell.Answer
	if a.Endless.Value == 0 {
		return cell.Outcomes, a.Endings
	}
	return append(slices.Clip(cell.Outcomes), describe.Outcome{ID: "never ends"}), append(slices.Clip(a.Endings), a.Endless)
}

func outcomeName(id string) string { return words.Capital(words.Spoken(id)) }

// outcomeTable starts each row with the name, the chance and the bar of an outcome.
func outcomeTable(cell *grid.Cell, tiered bool) *doc.Table {
	t := &doc.Table{Stub: 1, Columns: []doc.Column{
		layout.WordsColumn(""), layout.FiguresColumn(""), layout.BarsColumn(), layout.FiguresColumn(""), layout.WordsColumn(""),
	}}
	outcomes, chances := outcomesOf(cell)
	for i, outcome := range outcomes {
		var orBetter doc.Cell
		if tiered && outcome.Wins && cell.Procedure == "" {
			endings := cell.Answer.Endings
			orBetter = layout.PercentCell(chanceOfAny(endings[:i+1], endings[i+1:]), 1)
			orBetter.Hint = ""
			t.Columns[1].Title, t.Columns[3].Title = "Exactly", "Or better"
		}
		bar := doc.Cell{Value: chances[i].Value, Tone: doc.Quiet}
		if outcome.Wins {
			bar.Tone = doc.Plain
		}
		meaning := layout.QuietCell(words.Join(": ", outcome.When, outcome.Meaning))
		t.Rows = append(t.Rows, []doc.Cell{{Text: outcomeName(outcome.ID)}, layout.PercentCell(chances[i], 1), bar, orBetter, meaning})
	}
	return layout.DropEmptyColumns(t)
}

// chanceOfAny is the chance that any of some outcomes comes, given the others too. It has no interval.
func chanceOfAny(some, others []odds.Estimate) odds.Estimate {
	possible := func(e odds.Estimate) bool { return !e.Certain || e.Value > 0 }
	switch {
	case !slices.ContainsFunc(some, possible):
		return odds.Impossible.Computed(0)
	case !slices.ContainsFunc(others, possible):
		return odds.Certain.Computed(1)
	}
	return odds.Unproved.Computed(sum(some))
}

func sum(chances []odds.Estimate) (total float64) {
	for _, chance := range chances {
		total += chance.Value
	}
	return total
}

func outcomeBars(cell *grid.Cell) (bars plots.Bars) {
	outcomes, chances := outcomesOf(cell)
	for i, outcome := range outcomes {
		text := layout.Percent(chances[i], 1) + "%"
		bars.Bars = append(bars.Bars, plots.Bar{Label: outcomeName(outcome.ID), Text: text, Share: chances[i].Value, Faint: !outcome.Wins})
	}
	return bars
}

func doneCurves(progress []odds.Progress) plots.Curves {
	won := plots.Line{Name: "Succeeded"}
	ended := plots.Line{Name: "Ended, either way"}
	same := true
	for _, p := range progress {
		won.Points = append(won.Points, plots.Point{X: float64(p.Rolls), Y: p.Won})
		ended.Points = append(ended.Points, plots.Point{X: float64(p.Rolls), Y: p.Ended})
		same = same && p.Ended-p.Won < 1e-9
	}
	curves := plots.Curves{X: "Rolls", Y: "Chance of being done by then", Lines: []plots.Line{won, ended}}
	if same {
		curves.Lines = curves.Lines[:1]
	}
	return curves
}

func tallyTable(cell *grid.Cell) *doc.Table {
	t := &doc.Table{Stub: 1, Columns: []doc.Column{layout.WordsColumn(""), layout.FiguresColumn("Mean"), layout.FiguresColumn("Median"), layout.FiguresColumn("90% within")}}
	for i, tally := range cell.Answer.Tallies {
		if cell.Tallies[i] == ruleset.RollsTally && tally.Mean.Value == 0 {
			continue // the procedure rolls dice of its own, and makes no check
		}
		name := words.Spoken(cell.Tallies[i])
		row := []doc.Cell{{Text: words.Capital(name)}, layout.MeanCell(tally.Mean), {}, {}}
		if q := tally.Quantiles; q != nil {
			row[2], row[3] = layout.FigureCell(q.Median), layout.FigureCell(q.P90)
		} else if tally.Omitted != "" {
			t.Notes = append(t.Notes, fmt.Sprintf("No median of %s: %s.", name, strings.TrimSuffix(tally.Omitted, ".")))
		}
		t.Rows = append(t.Rows, row)
	}
	return layout.DropEmptyColumns(t)
}

// sumTable says what is rolled, adds up the bonus and what it is rolled against, and names the settings of a procedure.
func sumTable(e describe.Explanation) *doc.Table {
	t := &doc.Table{Stub: 1, Columns: []doc.Column{layout.WordsColumn(""), layout.FiguresColumn(""), layout.WordsColumn(""), layout.WordsColumn("")}}
	const longestFigure = 10
	if roll := (doc.Cell{Text: e.Dice, Tone: doc.Strong}); len(e.Dice) > longestFigure {
		t.Rows = append(t.Rows, []doc.Cell{{Text: "Roll"}, {}, roll, {}})
	} else if e.Dice != "" {
		t.Rows = append(t.Rows, []doc.Cell{{Text: "Roll"}, roll, {}, {}})
	}
	if len(e.Bonus) > 0 {
		t.Rows = append(t.Rows, sumRow("Bonus", e.Bonus, layout.SignedCell))
	}
	if len(e.Against) > 0 && e.Contest {
		t.Rows = append(t.Rows, sumRow("Opponent", e.Against, layout.SignedCell))
	} else if len(e.Against) > 0 {
		t.Rows = append(t.Rows, sumRow("DC", e.Against, layout.IntCell))
	}
	for _, setting := range e.Settings {
		t.Rows = append(t.Rows, settingRow(setting))
	}
	return layout.DropEmptyColumns(t)
}

func settingRow(s describe.SettingInForce) []doc.Cell {
	if s.Choice != "" {
		return []doc.Cell{{Text: s.Name}, {}, {Text: s.Choice, Tone: doc.Strong}, {}}
	}
	number := layout.IntCell(s.N)
	number.Tone = doc.Strong
	return []doc.Cell{{Text: s.Name}, number, {Text: s.Unit}, {}}
}

// sumRow gives the standing of its terms once, where they all have the same.
func sumRow(name string, terms []describe.Term, cell func(int) doc.Cell) []doc.Cell {
	shared := terms[0].Standing
	if slices.ContainsFunc(terms, func(term describe.Term) bool { return term.Standing != shared }) {
		shared = ""
	}
	total, parts := 0, make([]string, len(terms))
	for i, term := range terms {
		total += term.N
		switch {
		case len(terms) == 1 && term.Standing == "":
		case len(terms) == 1:
			parts[i] = term.Name
		case i == 0:
			parts[i] = fmt.Sprint("= ", term.N, " ", term.Name)
		case term.N < 0:
			parts[i] = fmt.Sprint("- ", -term.N, " ", term.Name)
		default:
			parts[i] = fmt.Sprint("+ ", term.N, " ", term.Name)
		}
		if term.Standing != shared {
			parts[i] += " (" + string(term.Standing) + ")"
		}
	}
	row := []doc.Cell{{Text: name}, cell(total), {Text: strings.Join(parts, " ")}, layout.QuietCell(string(shared))}
	row[1].Tone = doc.Strong
	return row
}

func takeNotes(cell *grid.Cell, takes []grid.Taken) (notes []string) {
	for _, taken := range takes {
		result := "is not allowed: " + strings.TrimSuffix(taken.WhyNot, ".")
		if taken.NoTake != 0 {
			result = "is not allowed " + taken.NoTake.String()
		}
		if a := taken.Answer; a != nil {
			switch {
			case !a.Success.Certain:
				result = "succeeds " + layout.Percent(a.Success, 1) + "% of the time"
			case a.Success.Value > 0:
				result = "succeeds"
			default:
				result = "fails"
			}
			i := slices.IndexFunc(a.Endings, func(e odds.Estimate) bool { return e.Certain && e.Value > 0 })
			if i >= 0 && len(a.Endings) > 2 && cell.Outcomes[i].ID != "success" {
				result += " (" + words.Spoken(cell.Outcomes[i].ID) + ")"
			}
		}
		notes = append(notes, "Taking "+string(taken.Take)+" "+result+".")
	}
	return notes
}

func traceTable(turns []describe.Turn) *doc.Table {
	t := &doc.Table{Title: "One trial", Stub: 1}
	t.Columns = []doc.Column{layout.FiguresColumn(""), layout.WordsColumn("Step"), layout.WordsColumn("Dice"), layout.WordsColumn("Result"), layout.WordsColumn("Then")}
	for i, turn := range turns {
		t.Rows = append(t.Rows, []doc.Cell{layout.IntCell(i + 1), {Text: turn.Step}, {Text: turn.Dice}, {Text: turn.Result}, {Text: turn.Changes}})
	}
	return layout.DropEmptyColumns(t)
}
