package data

import (
	"io"

	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// extendedGrid is a result whose cells each have some Extra facts, such as what was solved for.
type extendedGrid[Extra any] struct {
	*grid.Grid
	door  words.Door
	extra func(cell int) Extra
}

func plainGrid(g *grid.Grid, door words.Door) extendedGrid[struct{}] {
	return extendedGrid[struct{}]{g, door, func(int) struct{} { return struct{}{} }}
}

// cell is one check. Its Answer is all that JSON and CSV write differently.
type cell[Extra, Answer any] struct {
	Ruleset   string   `json:"ruleset,omitzero"`
	Skill     string   `json:"skill,omitzero"`
	Task      string   `json:"task,omitzero"`
	Procedure string   `json:"procedure,omitzero" csv:",optional"`
	Dice      string   `json:"dice,omitzero" csv:",optional"`
	Build     string   `json:"build,omitzero" csv:",optional"`
	Character string   `json:"character,omitzero" csv:",optional"`
	Class     string   `json:"class,omitzero" csv:",optional"`
	Level     *int     `json:"level,omitzero"`
	Ranks     *int     `json:"ranks,omitzero"`
	Ability   *int     `json:"ability,omitzero" csv:",optional"`
	Misc      *int     `json:"misc,omitzero" csv:",optional"`
	Bonus     *int     `json:"bonus,omitzero"`
	DC        *int     `json:"dc,omitzero"`
	Standing  string   `json:"standing,omitzero" csv:",optional"`
	Vs        *int     `json:"vs,omitzero" csv:",optional"`
	Helpers   []int    `json:"helpers,omitempty" csv:",optional"`
	Members   []int    `json:"members,omitempty" csv:",optional"`
	With      []string `json:"with,omitempty" csv:",optional"`
	Take      string   `json:"take,omitzero" csv:",optional"`

	Extra    Extra                 `json:",inline"`
	Settings members[wordOrNumber] `json:"settings" csv:"set.,onclash"`

	Take10     bool   `json:"take10,omitzero" csv:",optional"`
	Unexpected bool   `json:"unexpected,omitzero" csv:",optional"`
	WhyNot     string `json:"why_not,omitzero"`
	Method     string `json:"method,omitzero"`
	Answer     Answer `json:",inline"`
}

func cellOf[Extra, Answer any](c *grid.Cell, door words.Door, extra Extra, answer Answer) cell[Extra, Answer] {
	row := cell[Extra, Answer]{
		Ruleset: c.Ruleset, Skill: c.Skill, Task: c.Task, Procedure: c.Procedure, Dice: c.Dice,
		Build: c.Build, Character: c.Character, Class: c.Class,
		Level: known(&c.Level), Ranks: known(&c.Ranks), Ability: known(&c.Ability), Misc: known(&c.Misc),
		Bonus: known(&c.Bonus), DC: known(&c.DC), Standing: string(c.Standing), Vs: known(&c.Vs),
		Helpers: c.Helpers, Members: c.Members, With: c.With, Take: string(c.Took),
		Extra: extra, Settings: settingsOf(c.Settings), Take10: c.Take10Wins, Unexpected: c.Unexpected, WhyNot: c.WhyNot.In(door), Answer: answer,
	}
	if c.Answer != nil {
		row.Method = string(facts.Rolled(c.Answer).Method)
	}
	return row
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

func (g extendedGrid[Extra]) head() gridHead {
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
func (g extendedGrid[Extra]) writeJSON(w io.Writer, object any) error {
	if g.Explained != nil {
		return writeLongJSON(w, object, anyDepth, len(g.Cells), func(i int) cell[Extra, explainedAnswer] {
			c := &g.Cells[i]
			return cellOf(c, g.door, g.extra(i), explain(c, g.Explained))
		})
	}
	return writeLongJSON(w, object, anyDepth, len(g.Cells), func(i int) cell[Extra, answer] {
		c := &g.Cells[i]
		return cellOf(c, g.door, g.extra(i), answerOf(c.Subject, c.Answer))
	})
}

func (g extendedGrid[Extra]) json(w io.Writer) error { return g.writeJSON(w, g.head()) }

func (g extendedGrid[Extra]) csv(w csvOutput) error {
	var answer answerColumns
	return writeCSV(w, numbered(len(g.Cells), func(i int) cell[Extra, answerColumns] {
		answer = answerColumnsOf(&g.Cells[i], answer)
		return cellOf(&g.Cells[i], g.door, g.extra(i), answer)
	}))
}
