package gridview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// Chances makes the tables and plots of a grid's chances of success.
type Chances struct {
	Pivot
	Door      words.Door // spells the reasons for dashes
	NoHints   bool
	Places    int  // after the decimal point
	mixed     bool // some cells take 10 and some roll
	foldsRows bool // rows that are never allowed are named under their table, and not in it
}

// NewChances chooses the decimal places and the marks that suit all the cells of a grid.
func NewChances(p Pivot, opts layout.Options) Chances {
	p.realDCs, p.indexed = true, opts.InFolder
	c := Chances{Pivot: p, Door: opts.Door, NoHints: opts.NoHints || opts.AsText}
	anyRolled, taken := false, false
	for i := range p.Cells {
		cell := &p.Cells[i]
		if cell.Answer == nil {
			continue
		}
		anyRolled = anyRolled || cell.Took == plan.Rolled
		taken = taken || cell.Took == plan.Take10
		if !layout.IsWholePercent(cell.Answer.Success) && (p.Across == None || len(p.Axes[p.Across].Points) <= FinestColumns) {
			c.Places = 1
		}
	}
	c.mixed = anyRolled && taken
	return c
}

// panel returns a table, and the same as a plot whose title can stand alone.
func (c Chances) panel(pn *Panel) (*doc.Table, doc.Plot) {
	title := c.PlaceName(pn.At, slices.Concat(c.Sections, c.Splits)...)
	if c.Across == None {
		return c.list(pn), c.listPlot(pn, title)
	}
	t := c.heatTable(pn)
	named := *t
	named.Title = title
	return t, plots.HeatMap{Table: &named}
}

func (c Chances) heatTable(pn *Panel) *doc.Table {
	if c.foldsRows {
		return layout.FoldForbidden(c.Table(pn, c.Cell))
	}
	return layout.WithLegend(c.Table(pn, c.Cell))
}

// meanRolls is a second table for a panel that holds only procedures, whose chance may say little.
func (c Chances) meanRolls(pn *Panel) *doc.Table {
	for _, i := range pn.Cells {
		if c.Across == None || !slices.Contains(c.Cells[i].Tallies, ruleset.RollsTally) {
			return nil
		}
	}
	t := c.Table(pn, func(index int) doc.Cell {
		cell := &c.Cells[index]
		if cell.Answer == nil {
			return c.Cell(index)
		}
		mean := layout.MeanCell(cell.Answer.Tallies[slices.Index(cell.Tallies, ruleset.RollsTally)].Mean)
		mean.Check = Link{c.Grid, index}
		return mean
	})
	t.Title = words.Join(": ", t.Title, "Mean rolls")
	return t
}

// Cell is the chance of the cell at an index of the grid.
func (c Chances) Cell(index int) doc.Cell {
	cell := &c.Cells[index]
	if cell.Answer == nil {
		missing := layout.MissingCell(cell.WhyNot.In(c.Door))
		missing.Check = Link{c.Grid, index}
		return missing
	}
	entry := layout.ChanceCell(cell.Answer.Success, c.Places)
	entry.Shade = doc.Rising(entry.Value + 0.002) // so that noise does not part equal chances that lie between two shades
	switch {
	case cell.Unexpected:
		entry.Mark = layout.MarkUnexpected
		entry.Tone = doc.Strong
	case c.mixed && cell.Took == plan.Take10:
		entry.Mark = layout.MarkTaken
	case cell.Take10Wins:
		entry.Mark = layout.MarkTake10
	}
	if !c.NoHints {
		entry.Hint = Hint(cell)
		entry.Check = Link{c.Grid, index}
	}
	return entry
}

// Hint tells more of a cell that has an answer: its interval, its sum, its outcomes and its means.
func Hint(cell *grid.Cell) string {
	a := cell.Answer
	parts := append(make([]string, 0, 8), layout.Percent(a.Success, 2)+"% ("+layout.Interval(a.Success)+")")
	switch bonus, against := bonusText(cell), againstText(cell); {
	case bonus != "" && against != "":
		parts = append(parts, bonus+" against "+against)
	case bonus+against != "":
		parts = append(parts, bonus+against)
	}
	if len(a.Endings) > 2 {
		for i, ending := range a.Endings {
			parts = append(parts, words.Spoken(cell.Outcomes[i].ID)+" "+layout.Percent(ending, 1)+"%")
		}
	}
	for i, tally := range a.Tallies {
		parts = append(parts, "mean "+words.Spoken(cell.Tallies[i])+" "+layout.Figure(tally.Mean.Value))
	}
	return strings.Join(parts, " · ")
}

func bonusText(cell *grid.Cell) string {
	if !cell.Bonus.Known {
		return ""
	}
	return "bonus " + layout.SignedCell(cell.Bonus.N).Text
}

func againstText(cell *grid.Cell) string {
	switch {
	case cell.Vs.Known:
		return fmt.Sprintf("an opponent's %+d", cell.Vs.N)
	case cell.DC.Known:
		return "DC " + strconv.Itoa(cell.DC.N)
	}
	return ""
}
