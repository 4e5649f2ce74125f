package balance

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/search"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Result is the DCs, or the bonuses, ranks, levels or settings, that give the chances asked for.
//
// Each cell of its grid is the check at its solution, with the number solved for as it would be
// typed: before any modifiers. A cell with no solution has no answer, and says why.
type Result struct {
	*grid.Grid
	Solve     Unknown
	Setting   Setting    // where that is what was solved for
	Match     string     // the name of the ruleset whose chances are the targets, if any
	Fit       *Fit       // where the study fits a ruleset to other levels. The grid then has no axes
	Solutions []Solution // one for each cell
	Curve     []Sample   // for a single cell: its chance on either side of the solution

	checks grid.Spec
	tasks  []rowTask        // of the rows, each of which has an equal run of the cells
	ladder yamldoc.Map[int] // the new named DCs, if there are any
}

// rowTask is what a result keeps of a row, in order to write its DC.
type rowTask struct {
	Skill  *ruleset.Skill
	Task   *ruleset.Task
	ownAim bool
}

// Setting is how a setting is shown.
type Setting struct{ Title, Unit string }

// Unknown is a number that can be solved for, by the name of its key or of a setting.
type Unknown string

// The unknowns. A contest has no DC, so there the opponent's bonus stands for it.
const (
	ForDC    Unknown = "dc"
	ForVs    Unknown = "vs"
	ForBonus Unknown = "bonus"
	ForRanks Unknown = "ranks"
	ForLevel Unknown = "level"
)

// IsSetting reports whether the unknown is a setting of the rules, and none of the above.
func (u Unknown) IsSetting() bool {
	return !slices.Contains(study.MustKey("solve").Choices, string(u))
}

// In returns the unknown's place among the numbers of a check. It is nil for a setting.
func (u Unknown) In(n *plan.Numbers) *plan.Number { return n.Named(string(u)) }

// Noun names the unknown in a sentence.
func (u Unknown) Noun() string {
	switch u {
	case ForDC:
		return "DC"
	case ForVs:
		return "opponent"
	case ForRanks:
		return "number of ranks"
	}
	return words.Spoken(string(u))
}

// OneOf names one value of the unknown, after "any" or "no".
func (u Unknown) OneOf() string {
	if u.IsSetting() {
		return "value of " + u.Noun()
	}
	return u.Noun()
}

// Opposes reports whether the unknown is what the character is up against, and no part of the character.
func (u Unknown) Opposes() bool { return u == ForDC || u == ForVs }

// asked is the key and value that ask for the unknown.
func (u Unknown) asked() words.Given { return words.Key("solve").With(string(u)) }

// Solution is what a cell aims at, and how that came out.
type Solution struct {
	Value plan.Number // absent where nothing reaches the target, or everything does
	*Details
}

// Details are the rest of a solution. Solutions share those that are equal.
type Details struct {
	Target *odds.Estimate // nil where there is none
	For    Unknown
	Harder search.Way  // the way in which the chance falls from the value
	Total  plan.Number // with its modifiers, where those change it
	Lapses plan.Number // an easier value, such as a later level, at which the target is missed again

	Was       plan.Number // the DC or the setting that the rules give now
	WasChance *odds.Answer

	Unbounded  bool // everything reaches the target
	Missed     bool // the check is allowed, but nothing reaches the target
	Take20Wins bool // the check may fail, but a legal take 20 would succeed
}

// Sample is the chance at one value of an unknown.
type Sample struct {
	At     int
	Chance float64
}
