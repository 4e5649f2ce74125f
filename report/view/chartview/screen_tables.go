package chartview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/chart"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

func (v view) odds(r *chart.Charted, fit density) []doc.Block {
	t := fit.middleColumns(v.byBonus(r.Screen.Odds, fit), r.Screen.OpenDCs, narrowDCs)
	if fit.narrow && len(r.Ladder) > 0 {
		t.Notes = []string{ladderText(r.Ladder)}
	}
	return []doc.Block{t}
}

// byBonus is a table with bonuses or ranks down, thinned to suit a density.
func (v view) byBonus(table *chart.Table, fit density) *doc.Table {
	t, down := v.chances(table), table.Axes[0]
	t.Title, t.TitleNamesAcross = down.Title+" against DC", true
	if len(table.Axes) == 1 {
		t.Title = "Outcomes" + atOwnDC(table) + " by " + strings.ToLower(down.Title)
	}
	if table.Open && len(t.Rows) > fewRows {
		unit := int(down.Points[1].Number - down.Points[0].Number)
		t.Rows = keepWhere(t.Rows, func(i int) bool {
			step := fit.bonusStep
			if i >= fineRows {
				step = max(step, 2)
			}
			return int(down.Points[i].Number)/unit%step == 0 || fit.bonusStep == 1 && i == len(t.Rows)-1
		})
	}
	return t
}

// atOwnDC names the DC of a table's checks, in a game whose plain check has one.
func atOwnDC(table *chart.Table) string {
	dc := table.Cells[0].DC
	if dc.N == 0 || slices.ContainsFunc(table.Cells, func(c grid.Cell) bool { return c.DC != dc }) {
		return ""
	}
	return fmt.Sprint(" at DC ", dc.N)
}

// middleColumns keeps the middle columns of a table on a narrow screen.
func (fit density) middleColumns(t *doc.Table, open bool, most int) *doc.Table {
	if extra := len(t.Columns) - t.Stub - most; fit.narrow && open && extra > 0 {
		*t = *t.Slice(t.Stub+extra/2, t.Stub+extra/2+most)
	}
	return t
}

func ladderText(ladder []describe.Rung) string {
	rungs := make([]string, len(ladder))
	for i, rung := range ladder {
		rungs[i] = fmt.Sprint(words.Spoken(rung.Name), "\u00a0", rung.DC)
	}
	return words.Capital(strings.Join(rungs, ", ")) + "."
}

// ladderAndWays is the ladder, and what the ways to make a check are worth.
func (v view) ladderAndWays(r *chart.Charted, fit density) (blocks []doc.Block) {
	s := r.Screen
	for _, ladder := range s.Ladders {
		if !fit.narrow {
			t := v.chances(ladder)
			for _, row := range t.Rows {
				row[0].Text = words.Capital(row[0].Text)
			}
			t.Title = words.Join(": ", "The ladder", strings.ToLower(ladder.For))
			blocks = append(blocks, t)
		}
	}
	ways := fit.middleColumns(v.chances(s.Ways), s.OpenDCs, narrowDCs)
	ways.Title = "Ways to try at " + s.Ways.For
	if s.Ways.For == "" {
		ways.Title = "Any success" + atOwnDC(s.Ways) + ", by build"
	}
	if fit.terse {
		ways.Rows = ways.Rows[:min(len(ways.Rows), terseWays)]
	}
	if !fit.narrow && slices.ContainsFunc(s.Ways.Cells, func(cell grid.Cell) bool { return len(cell.Helpers) > 0 }) {
		ways.Notes = []string{"Each helper has the same bonus."}
	}
	if len(ways.Rows) > 1 || s.Ways.For == "" && blocks == nil {
		blocks = append(blocks, ways)
	}
	if s.Contests != nil {
		contests := fit.middleColumns(v.chances(s.Contests), s.Contests.Open, narrowOpponents)
		contests.Title = "Contests at " + s.Contests.For
		blocks = append(blocks, contests)
	}
	return blocks
}

// guides give the DC for each level and target. With few levels, those run across.
func (fit density) guides(r *chart.Charted) (blocks []doc.Block) {
	for _, g := range r.Screen.Guides {
		shown := func(i int) bool { return !g.Open || i == 0 || int(g.Levels.Points[i].Number)%fit.levelStep == 0 }
		down := g.Levels
		across := g.Targets
		dcs := keepWhere(g.DCs, shown)
		down.Points = keepWhere(down.Points, shown)
		at := func(i, j int) plan.Number { return dcs[i][j] }
		if len(down.Points) > 1 && len(down.Points) <= narrowDCs {
			down, across = across, down
			at = func(i, j int) plan.Number { return dcs[j][i] }
		}
		t := &doc.Table{Title: "Hardest DC: " + strings.ToLower(g.For), Across: across.Title, Stub: 1, Columns: []doc.Column{layout.FiguresColumn(down.Title)}}
		for _, point := range across.Points {
			t.Columns = append(t.Columns, layout.FiguresColumn(point.Label))
		}
		for i, point := range down.Points {
			row := []doc.Cell{{Text: point.Label, Tone: doc.Strong}}
			for j := range across.Points {
				if dc := at(i, j); dc.Known {
					row = append(row, layout.IntCell(dc.N))
				} else {
					row = append(row, doc.Cell{Text: doc.Dash, Missing: true, Hint: "No DC gives that chance"})
				}
			}
			t.Rows = append(t.Rows, row)
		}
		if !fit.narrow && !fit.terse {
			t.Notes = []string{"The hardest DC that leaves at least this chance."}
		}
		blocks = append(blocks, t)
	}
	return blocks
}

func keepWhere[T any](all []T, keep func(i int) bool) (kept []T) {
	for i := range all {
		if keep(i) {
			kept = append(kept, all[i])
		}
	}
	return kept
}
