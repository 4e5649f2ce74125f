package audit

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// check is one check of an audit: a task, for one actor, at one level.
type check struct {
	row       *grid.Row
	inputs    []int
	who, name string // the actor's id, and how a sentence calls them
	level     int
	isGroup   bool // the party rolls together, and so has no one bonus
	rolled    *odds.Answer
}

func (c check) chance() float64 { return max(0, c.rolled.Chance()) }

// numbers works the check out again, as few of an audit's are ever quoted.
func (c check) numbers() plan.Numbers {
	made, _ := c.row.Plan().Check(c.inputs...) // one that lacks a number has none
	if c.isGroup {
		made.Bonus = plan.Number{}
	}
	return made.Numbers
}

func (c check) evidence() Evidence { return Evidence{Who: c.who, Level: c.level, Chance: c.chance()} }

// at returns an actor's check of a task at one step of their career.
func (a *auditor) at(t *taskRows, who, step int) check {
	career := t.result.Careers[who]
	c := check{
		row: t.rows[who], inputs: t.rows[who].InputsAt(step), who: a.who[who].ID, name: a.who[who].Name, level: career.Levels[step],
		rolled: career.Answers[step],
	}
	if a.checks.Party == nil {
		c.name = called(c.name)
	} else if a.checks.PartyIsGroup() {
		c.name, c.isGroup = "the party", true
	}
	return c
}

// last returns an actor's check at the end of their career.
func (a *auditor) last(t *taskRows, who int) check {
	return a.at(t, who, len(t.result.Careers[who].Levels)-1)
}

// rowFor makes the row of one check, for any build and level.
func (a *auditor) rowFor(t grid.Target, build string, level int) (*grid.Row, error) {
	checks := a.checks
	checks.Level = study.Numbers{level}
	cast := checks.FirstCast()
	cast.Actor = grid.Actor{Build: build}
	return checks.Row(t, cast)
}

// called is a build's name within a sentence.
func called(build string) string {
	name := strings.ToLower(build)
	if strings.HasSuffix(name, "ed") {
		name += " character"
	}
	if strings.IndexAny(name, "aeiou") == 0 {
		return "an " + name
	}
	return "a " + name
}

// obstacle words what a check is made against.
func obstacle(n int, isContest bool) string {
	if isContest {
		return fmt.Sprintf("an opponent of %+d", n)
	}
	return fmt.Sprint("DC ", n)
}

// tell words a check: "a specialist (+32) has 15% against DC 50".
func (c check) tell() string {
	text, numbers := c.name, c.numbers()
	if numbers.Bonus.Known {
		text += fmt.Sprintf(" (%+d)", numbers.Bonus.N)
	}
	text += " has " + words.Percent(c.chance())
	if against := cmp.Or(numbers.Vs, numbers.DC); against.Known {
		text += " against " + obstacle(against.N, numbers.Vs.Known)
	}
	return text
}

// atLevel starts a sentence with a level, in a game that has them.
func (a *auditor) atLevel(level int, sentence string) string {
	if a.levelless {
		return words.Capital(sentence)
	}
	return fmt.Sprintf("At level %d %s", level, sentence)
}
