package data

import (
	"io"
	"math"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

type comparison struct {
	*compare.Result
	door words.Door
}

// gap is what a cell of a comparison adds to that of a grid.
type gap struct {
	Difference maybeNumber `json:"difference,omitzero"`
	AsBonus    maybeNumber `json:"as_bonus,omitzero"`
	Activity   string      `json:"activity,omitzero" csv:",optional"`
	Change     string      `json:"change,omitzero" csv:",optional"`

	Causes       []share         `json:"causes,omitzero" csv:"-"`
	CauseColumns members[number] `json:"-" csv:"cause."`
}

type share struct {
	Cause      compare.Cause `json:"cause"`
	Difference number        `json:"difference"`
}

type ruleGap struct {
	Topic string   `json:"topic,omitzero"`
	Texts []string `json:"texts"`
}

type price struct {
	Ruleset   string `json:"ruleset"`
	Dice      string `json:"dice,omitzero"`
	Build     string `json:"build,omitzero"`
	Character string `json:"character,omitzero"`
	Level     *int   `json:"level,omitzero"`
	Points    int    `json:"points"`
	Skills    int    `json:"skills,omitzero"`
}

func (c comparison) grid() extendedGrid { return gridWith(c.Grid, c.door, c.gapAt) }

func (c comparison) gapAt(cell int) gap {
	// A difference has fewer sound digits than the chances that it lies between.
	const unit = 1e9
	g := c.Gaps[cell]
	out := gap{Activity: c.RowOf(cell).Activity, Change: string(g.Change)}
	if g.HasBonus {
		out.AsBonus = some(math.Round(g.Bonus*unit) / unit)
	}
	if !g.Known {
		return out
	}
	left := math.Round(g.Chance * unit)
	out.Difference, out.Causes = some(left/unit), make([]share, len(g.Causes))
	for i, s := range g.Causes {
		units := math.Round(s.Chance * unit)
		if i == len(g.Causes)-1 { // so that they still add up
			units = left
		}
		left -= units
		out.Causes[i] = share{s.Cause, number(units / unit)}
		out.CauseColumns = append(out.CauseColumns, member[number]{string(s.Cause), number(units / unit)})
	}
	return out
}

func (c comparison) priceOf(p compare.Price) price {
	cell := &c.Cells[p.Cell]
	return price{cell.Ruleset, cell.Dice, cell.Build, cell.Character, known(&cell.Level), p.Points, p.Skills}
}

func (c comparison) json(w io.Writer) error {
	head := struct {
		Systems   []string  `json:"systems"`
		Rules     []ruleGap `json:"rules"`
		Unchanged int       `json:"unchanged,omitzero"`
		Partial   int       `json:"not_in_all,omitzero"`
		Prices    []price   `json:"prices"`
		Grid      gridHead  `json:",inline"`
	}{
		Systems:   c.Systems,
		Rules:     each(c.Rules, func(r compare.RuleGap) ruleGap { return ruleGap{r.Topic, r.Texts} }),
		Unchanged: c.Unchanged,
		Partial:   c.Partial,
		Prices:    each(c.Prices, c.priceOf),
		Grid:      c.grid().head(),
	}
	const depth = 1 // so that a cell keeps to one line, with its causes
	return c.grid().writeJSON(w, head, depth)
}

func (c comparison) table() *Table { return c.grid().table() }
