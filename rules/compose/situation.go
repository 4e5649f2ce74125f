// Package compose turns the rules of a check into a question for the engines. The work is done in three parts,
// each of which knows only those before it:
//
//   - a [Compiled] check holds the formulas of its numbers, and a [Frame] their values for some inputs;
//   - a [Builder] turns one check into steps of a question;
//   - a composer joins steps into a procedure, each step from a Builder of its own.
//
// A [Gatekeeper] says whether the check may be made at all. Package plan is the way in for everyone else.
package compose

import (
	"cmp"
	"fmt"
	"math"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Situation is what stays the same across the checks of one Plan. Every part may be left out.
type Situation struct {
	Skill      *ruleset.Skill
	Task       *ruleset.Task // of Skill
	Procedure  *ruleset.Procedure
	Conditions []*ruleset.Condition

	Build      *ruleset.Build
	Class      *ruleset.Class
	CrossClass bool

	Dice   *ruleset.Formula // instead of the ruleset's
	Take   Take
	Stress bool
	// NoTallies is for those who ask only how checks end. Single checks may then go without their tallies, which
	// leaves far fewer different questions.
	NoTallies bool
	Helpers   []int // their bonuses
	Members   []int // the bonuses of a group's members, instead of a character; or MayNotTry
	// MustRoll says for each member whether the rules keep them from taking 10. Without it the
	// rules are asked once, for all.
	MustRoll []bool
	// Party has each of the Members whole, where their checks depend on more than their bonuses. It needs MustRoll.
	Party     []Member
	groupSize int // in the situation of one of a Party

	// Inputs names the numbers that Plan.Check is given, in order: level, ranks, ability, misc,
	// bonus, dc, vs, or settings. The rules supply the rest.
	Inputs []string
}

// MayNotTry stands among the Members for one whom the rules forbid the check, and who so fails
// whatever the dice show.
const MayNotTry = math.MinInt

// Selection returns the parts of the ruleset that the situation picks.
func (s Situation) Selection() ruleset.Selection {
	return ruleset.Selection{Class: s.Class, Skill: s.Skill, Task: s.Task, Procedure: s.Procedure, Conditions: s.Conditions}
}

// Layers returns the rules that bear on the situation, with its task's own procedure unless it has another.
func (s Situation) Layers(r *ruleset.Ruleset) ruleset.Layers {
	s.Procedure = cmp.Or(s.Procedure, r.ProcedureOf(s.Task))
	return r.Layers(s.Selection())
}

// CheckConditions refuses two conditions that cannot hold together.
func (s Situation) CheckConditions() error {
	conditions := s.Conditions
	differ := func(a, b *ruleset.Formula) bool { return a != nil && b != nil && a.Text() != b.Text() }
	for i, c := range conditions {
		for _, earlier := range conditions[:i] {
			var both string
			switch {
			case c.Group != "" && words.ID(c.Group) == words.ID(earlier.Group):
				both = words.Spoken(c.Group)
			case differ(c.Roll, earlier.Roll), differ(c.VsRoll, earlier.VsRoll):
				both = "roll"
			default:
				continue
			}
			return fmt.Errorf("the conditions %q and %q exclude each other (both set the %s); keep one", earlier.ID, c.ID, both)
		}
	}
	return nil
}
