// Package grid turns a [Spec], which says what is rolled and by whom, into cells with their odds.
//
// It goes in steps, and each gives a plain value: a [Source] reads a study into a Spec; [Spec.Layout]
// makes a [Row] for each task and character; [Spec.Draft] works out the numbers and the question of each
// cell; and [Draft.Answer] has the engines answer them. [Spec.Review] tells what the rows rest on, and
// which keys had no effect.
package grid

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Grid is the odds of one check or of many.
type Grid struct {
	Caveats
	Title    string   // what is rolled: "Climb a brick wall"
	Untitled bool     // the title is a stand-in, as the checks have no task, procedure or skill in common
	Ruleset  string   // its name, if all cells have the same
	About    []string // what else they have in common: "trained", "level 5", "take 10"

	// Axes are what varies, in this order: ruleset, skill, task, dice, build or character, and then
	// numbers. A single check has none.
	Axes []Axis
	// Cells ascend by their place on the axes. They need not fill the axes: a task stands only
	// under its own ruleset and skill.
	Cells []Cell
	At    Places // of the cells

	Explained *Explained  // of the one cell, for the check command
	Together  *Together   // for the check command, where the cells are the members of a party
	Expect    *study.Band // the band that every chance was expected in
}

// Passed reports whether every chance lies in the band that was expected.
func (g *Grid) Passed() bool {
	return !slices.ContainsFunc(g.Cells, func(c Cell) bool { return c.Unexpected })
}

// Caveats say how a result was reached, and what it rests on.
type Caveats struct {
	Method odds.Method // the engine asked for; each answer names the one that gave it
	Seed   uint64
	Trials int64 // for each simulated question; 0 where nothing was simulated
	Rolled int64 // the trials really rolled, in all

	Assumptions []plan.Assumption
	Warnings    []words.Text // what the user should look at, such as a character with too many ranks
}

// Warn adds the warnings that are not there yet.
func (c *Caveats) Warn(warnings ...words.Text) {
	c.Warnings = ordered.DistinctBy(slices.Concat(c.Warnings, warnings), words.Text.String)
}

// Warned returns the warnings.
func (c *Caveats) Warned() []words.Text { return c.Warnings }

// Cell is one check and its odds.
type Cell struct {
	*Subject
	*Terms

	Answer     *odds.Answer // nil where the rules forbid the check
	Take10Wins bool         // the check was rolled and may fail, but a legal take 10 would succeed
	Unexpected bool         // the chance lies outside Grid.Expect
}

// Subject is what many cells share. What does not apply is empty.
type Subject struct {
	Ruleset, Skill, Task, Build, Class, Procedure string // ids
	Character, Dice                               string
	With                                          []string
	Helpers, Members                              []int
	Standing                                      ruleset.Standing // of the task's DC

	Outcomes []describe.Outcome // names the endings of the answer
	Tallies  []string           // names its tallies
}

// Explained is how one check adds up.
type Explained struct {
	describe.Explanation
	Play  *Play           // nil where the player has nothing to choose
	Takes []Taken         // what taking 10 and taking 20 would give, where the ruleset knows them
	Trace []describe.Turn // one trial, if it was asked for
}

// Taken is a check with the dice read as a fixed number.
type Taken struct {
	Take   plan.Take
	Answer *odds.Answer // nil where that is not allowed
	WhyNot string
	NoTake plan.NoTake // why not, if it is this way of taking that the rules forbid
}

// Together is how a party fares when all its members make one check.
type Together struct {
	Size              int
	AtLeast           []AtLeast // for one, half and all, and for Ruled; nil for a party that is too large
	Ruled             int       // how many must pass in the rules' own group check
	OpponentRollsOnce bool      // in a contest, all are held against the same roll
}

// AtLeast is the odds that so many of a party pass, or more.
type AtLeast struct {
	Need   int
	Answer *odds.Answer
}
