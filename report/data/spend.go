package data

import (
	"io"
	"slices"

	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/spend"
	"github.com/oddsmith/oddsmith/sim/odds"
)

type spending struct {
	*spend.Result
	door words.Door
}

// purchase is one choice of ranks.
type purchase struct {
	Ruleset   string                `json:"ruleset"`
	Dice      string                `json:"dice,omitzero" csv:",optional"`
	Character string                `json:"character,omitzero" csv:",optional"`
	Class     string                `json:"class,omitzero" csv:",optional"`
	Level     int                   `json:"level"`
	Ability   *int                  `json:"ability,omitzero" csv:",optional"`
	Misc      *int                  `json:"misc,omitzero" csv:",optional"`
	DC        *int                  `json:"dc,omitzero" csv:",optional"`
	Vs        *int                  `json:"vs,omitzero" csv:",optional"`
	Settings  members[wordOrNumber] `json:"settings,omitzero" csv:"set.,onclash"`
	Target    maybeNumber           `json:"target,omitzero" csv:",optional"`
	Budget    *int                  `json:"budget,omitzero" csv:",optional"`

	Points   int         `json:"points"`
	Reserved int         `json:"reserved"`
	Success  estimate    `json:"success" csv:"-"`
	Mean     maybeNumber `json:"-" csv:"success"`
	Low      maybeNumber `json:"-" csv:"low"`
	High     maybeNumber `json:"-" csv:"high"`
	Trials   int64       `json:"-" csv:"trials"`
	Exact    maybeNumber `json:"-" csv:"exact"`
	Even     int         `json:"even"`

	PointsNoReserve  *int        `json:"points_without_reserved,omitzero" csv:",optional"`
	SuccessNoReserve maybeNumber `json:"success_without_reserved,omitzero" csv:",optional"`

	Spent       members[int] `json:"spent" csv:"spent."`
	Unreachable []string     `json:"unreachable"`
	LeftOut     []string     `json:"left_out,omitempty" csv:",optional"`

	Tasks   []boughtCheck        `json:"tasks,omitempty" csv:"-"`
	Chances members[maybeNumber] `json:"-" csv:"task."`
}

// boughtCheck is one task, with the ranks of a purchase.
type boughtCheck struct {
	Task    string   `json:"task"`
	Skill   string   `json:"skill"`
	Ranks   *int     `json:"ranks,omitzero"`
	Bonus   *int     `json:"bonus,omitzero"`
	DC      *int     `json:"dc,omitzero"`
	Vs      *int     `json:"vs,omitzero"`
	WhyNot  string   `json:"why_not,omitzero"`
	Success estimate `json:"success"`
}

func successOf(a *odds.Answer) estimate {
	if a == nil {
		return estimate{}
	}
	return chanceOf(facts.Rolled(a).Success, a.Success, a.Method)
}

func (s spending) taskIDs(tasks []int) []string {
	return each(tasks, func(i int) string { return s.Tasks[i].ID })
}

func (s spending) purchaseOf(c *spend.Case, system *spend.System, choice *spend.Choice) purchase {
	p := purchase{
		Ruleset: system.Ruleset, Dice: c.Dice, Character: c.Character, Class: system.Class, Level: system.Level.N,
		Ability: known(&system.Ability), Misc: known(&system.Misc), DC: known(&system.DC), Vs: known(&system.Vs),
		Settings: settingsOf(system.Settings), Budget: known(&system.Budget),
		Points: choice.Points, Reserved: choice.Reserved, Success: successOf(choice.Mean), Even: choice.Even,
		Spent:       each(choice.Ranks, func(r spend.Ranks) member[int] { return member[int]{r.Skill.ID, r.N} }),
		Unreachable: s.taskIDs(system.Unreachable), LeftOut: s.taskIDs(c.LeftOut),
	}
	if s.Aim == spend.ForTarget {
		p.Target = some(c.Target)
	}
	p.Mean, p.Low, p.High, p.Exact = p.Success.value, p.Success.low, p.Success.high, p.Success.exact
	if choice.Mean != nil {
		p.Trials = facts.Rolled(choice.Mean).Trials
	}
	for i := range system.Checks {
		check := &system.Checks[i]
		id, success := s.Tasks[i].ID, successOf(check.Answer)
		p.Tasks = append(p.Tasks, boughtCheck{id, check.Skill.ID, known(&check.Ranks), known(&check.Bonus), known(&check.DC), known(&check.Vs), check.WhyNot, success})
		p.Chances = append(p.Chances, member[maybeNumber]{id, success.value})
	}
	return p
}

func (s spending) cells() (all []purchase) {
	for c, system := range s.EachSystem {
		for i := range system.Choices {
			p := s.purchaseOf(c, system, &system.Choices[i])
			switch without := system.NoReserve; {
			case without == nil:
			case s.Aim == spend.ForTarget:
				p.PointsNoReserve = &without.Best.Points
			case s.Aim == spend.ForBudget:
				p.SuccessNoReserve = some(without.Best.Mean)
			default:
				p.SuccessNoReserve = some(without.Curve.At(p.Points).Mean)
			}
			all = append(all, p)
		}
	}
	return all
}

// classes has the best purchase of each class, which a curve has beside it.
func (s spending) classes() (all []purchase) {
	for c, system := range s.EachSystem {
		for _, class := range system.Classes {
			if class.Best != nil {
				p := s.purchaseOf(c, system, class.Best)
				p.Class, p.Budget = class.ID, &class.Budget
				all = append(all, p)
			}
		}
	}
	return all
}

func (s spending) json(w io.Writer) error {
	return writeJSON(w, struct {
		caveats
		Aim     spend.Aim  `json:"aim"`
		Tasks   []string   `json:"tasks"`
		Cells   []purchase `json:"cells"`
		Classes []purchase `json:"classes,omitempty"`
	}{caveatsOf(s.Caveats, s.door), s.Aim, each(s.Tasks, func(t spend.Task) string { return t.ID }), s.cells(), s.classes()}, anyDepth)
}

func (s spending) table() *Table {
	return tableOf(slices.Concat(s.cells(), s.classes()))
}
