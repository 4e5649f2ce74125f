package data

import (
	"reflect"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// cellNames say who rolls what.
type cellNames struct {
	Ruleset   string `json:"ruleset,omitzero"`
	Skill     string `json:"skill,omitzero"`
	Task      string `json:"task,omitzero"`
	Procedure string `json:"procedure,omitzero" csv:",optional"`
	Dice      string `json:"dice,omitzero" csv:",optional"`
	Build     string `json:"build,omitzero" csv:",optional"`
	Character string `json:"character,omitzero" csv:",optional"`
	Class     string `json:"class,omitzero" csv:",optional"`
}

type cellNumbers struct {
	Level   *int `json:"level,omitzero"`
	Ranks   *int `json:"ranks,omitzero"`
	Ability *int `json:"ability,omitzero" csv:",optional"`
	Misc    *int `json:"misc,omitzero" csv:",optional"`
	Bonus   *int `json:"bonus,omitzero"`
	DC      *int `json:"dc,omitzero"`
}

func sameOptionalNumbers(a, b *grid.Cell) bool {
	return a.Ability.Known == b.Ability.Known && a.Misc.Known == b.Misc.Known
}

type cellCircumstances struct {
	Standing string   `json:"standing,omitzero" csv:",optional"`
	Vs       *int     `json:"vs,omitzero" csv:",optional"`
	Helpers  []int    `json:"helpers,omitempty" csv:",optional"`
	Members  []int    `json:"members,omitempty" csv:",optional"`
	With     []string `json:"with,omitempty" csv:",optional"`
	Take     string   `json:"take,omitzero" csv:",optional"`
}

type cellRemarks struct {
	Settings   members[wordOrNumber] `json:"settings" csv:"set.,onclash"`
	Take10     bool                  `json:"take10,omitzero" csv:",optional"`
	Unexpected bool                  `json:"unexpected,omitzero" csv:",optional"`
	WhyNot     string                `json:"why_not,omitzero"`
}

// parts are those of a cell, in their order. Its answer is all that JSON and CSV write differently.
func (g extendedGrid) parts(answer part) []part {
	numbers := cellPart(g.Grid, sameTerms, numbersOf)
	numbers.alike = byRow(g.Grid, sameOptionalNumbers)
	parts := []part{cellPart(g.Grid, sameSubject, namesOf), numbers, cellPart(g.Grid, sameCircumstances, circumstancesOf)}
	return append(append(parts, g.extra...), cellPart(g.Grid, sameRemarks, g.remarksOf), answer)
}

// cellPart is a part that neighbouring cells often have in common.
func cellPart[Fields any](g *grid.Grid, same func(a, b *grid.Cell) bool, fieldsOf func(*grid.Cell) Fields) part {
	return runningPart(byRow(g, same), func(i int) Fields { return fieldsOf(&g.Cells[i]) })
}

func byRow(g *grid.Grid, same func(a, b *grid.Cell) bool) func(a, b int) bool {
	return func(a, b int) bool { return same(&g.Cells[a], &g.Cells[b]) }
}

func sameSubject(a, b *grid.Cell) bool { return a.Subject == b.Subject }

func namesOf(c *grid.Cell) cellNames {
	return cellNames{c.Ruleset, c.Skill, c.Task, c.Procedure, c.Dice, c.Build, c.Character, c.Class}
}

func sameTerms(a, b *grid.Cell) bool { return a.Terms == b.Terms }

func numbersOf(c *grid.Cell) cellNumbers {
	return cellNumbers{known(&c.Level), known(&c.Ranks), known(&c.Ability), known(&c.Misc), known(&c.Bonus), known(&c.DC)}
}

func sameCircumstances(a, b *grid.Cell) bool {
	return a.Subject == b.Subject && a.Vs == b.Vs && a.Took == b.Took
}

func circumstancesOf(c *grid.Cell) cellCircumstances {
	return cellCircumstances{string(c.Standing), known(&c.Vs), c.Helpers, c.Members, c.With, string(c.Took)}
}

func sameRemarks(a, b *grid.Cell) bool {
	return a.Take10Wins == b.Take10Wins && a.Unexpected == b.Unexpected && slices.Equal(a.Settings, b.Settings) &&
		(a.WhyNot.IsZero() && b.WhyNot.IsZero() || reflect.DeepEqual(&a.WhyNot, &b.WhyNot))
}

func (g extendedGrid) remarksOf(c *grid.Cell) cellRemarks {
	return cellRemarks{settingsOf(c.Settings), c.Take10Wins, c.Unexpected, c.WhyNot.In(g.door)}
}

// answerPart is the part that fieldsOf makes from an answer, and from a subject that names its endings and tallies.
func answerPart[Fields any](g *grid.Grid, fieldsOf func(*grid.Subject, *odds.Answer) Fields) part {
	type key struct {
		naming *grid.Subject // one stands for all that give the same names
		answer *odds.Answer
	}
	namings := map[string]*grid.Subject{}
	var subject, naming *grid.Subject
	p := sharedPart(func(i int) key {
		c := &g.Cells[i]
		if c.Subject != subject {
			subject = c.Subject
			names := namesIn(subject)
			if naming = namings[names]; naming == nil {
				naming, namings[names] = subject, subject
			}
		}
		return key{naming, c.Answer}
	}, func(k key) Fields { return fieldsOf(k.naming, k.answer) })
	p.alike = byRow(g, sameSubject)
	return p
}

// namesIn lists the names that a subject gives to the figures of an answer.
func namesIn(s *grid.Subject) string {
	var names strings.Builder
	for i := range s.Outcomes {
		names.WriteString(s.Outcomes[i].ID + "\x00")
	}
	for _, tally := range s.Tallies {
		names.WriteString(tally + "\x01")
	}
	return names.String()
}
