package data

import (
	"io"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// extendedGrid is a result whose cells may each have extra facts, such as what was solved for.
type extendedGrid struct {
	*grid.Grid
	door  words.Door
	extra []part
}

func plainGrid(g *grid.Grid, door words.Door) extendedGrid { return extendedGrid{g, door, nil} }

func gridWith[Extra any](g *grid.Grid, door words.Door, extra func(cell int) Extra) extendedGrid {
	return extendedGrid{g, door, []part{ownPart(extra)}}
}

// gridHead is the JSON of a grid, without its cells.
type gridHead struct {
	caveats
	Expect *band      `json:"expect,omitzero"`
	Group  []atLeast  `json:"group,omitempty"`
	Cells  []struct{} `json:"cells"`
}

// atLeast is the chance that so many of a party pass, or more.
type atLeast struct {
	Need    int      `json:"need"`
	Ruled   bool     `json:"ruled,omitzero"`
	Success estimate `json:"success"`
}

type band struct {
	Low  number `json:"low"`
	High number `json:"high"`
}

func (g extendedGrid) head() gridHead {
	head := gridHead{caveats: caveatsOf(g.Caveats, g.door)}
	if g.Expect != nil {
		head.Expect = &band{number(g.Expect.Low), number(g.Expect.High)}
	}
	if t := g.Together; t != nil {
		head.Group = each(t.AtLeast, func(a grid.AtLeast) atLeast {
			return atLeast{a.Need, a.Need == t.Ruled, chanceOf(a.Answer.Success, a.Answer.Success, a.Answer.Method)}
		})
	}
	return head
}

// writeJSON writes the cells into an object that ends with the grid's head.
func (g extendedGrid) writeJSON(w io.Writer, object any, depth int) error {
	answers := answerPart(g.Grid, func(s *grid.Subject, a *odds.Answer) answered[answer] { return answeredWith(a, answerOf(s, a)) })
	if g.Explained != nil {
		answers = ownPart(func(i int) answered[explainedAnswer] {
			c := &g.Cells[i]
			return answeredWith(c.Answer, explain(c, g.Explained))
		})
	}
	return writeLongJSON(w, object, depth, len(g.Cells), g.parts(answers)...)
}

func (g extendedGrid) json(w io.Writer) error { return g.writeJSON(w, g.head(), anyDepth) }

func (g extendedGrid) table() *Table {
	var columns answerColumns
	return newTable(len(g.Cells), g.parts(answerPart(g.Grid, func(s *grid.Subject, a *odds.Answer) answered[answerColumns] {
		columns = answerColumnsOf(s, a, columns)
		return answeredWith(a, columns)
	}))...)
}
