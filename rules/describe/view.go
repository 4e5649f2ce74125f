// Package describe puts rulesets and checks into words for a reader: overviews, explanations, outcomes
// and the story of a trial. It words formulas from their syntax trees, and checks from the facts that
// package plan gives.
package describe

import (
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Overview is a ruleset as a reader browses it.
type Overview struct {
	ID, Name, About string
	Example         bool // one of the small built-in examples, and no rulebook
	Core            []CoreRule
	Levels          *ruleset.Levels // nil where the ruleset names none
	Ladder          []Rung
	Builds          []Described
	Classes         []Described
	Procedures      []ProcedureView
	Settings        []SettingView   // those that hold for every skill
	Conditions      []ConditionView // likewise
	Skills          []SkillView
}

// Rung is a named DC.
type Rung struct {
	Name string
	DC   int
}

// Described is something with a name and a line of description.
type Described struct {
	ruleset.Label
	Text string
}

// ProcedureView describes a procedure.
type ProcedureView struct {
	ruleset.Label
	Settings []SettingView
}

// SkillView describes a skill.
type SkillView struct {
	ruleset.Label
	Ability    string
	Tasks      []TaskView
	Conditions []ConditionView // those of the skill and of any of its tasks
}

// TaskView describes a task.
type TaskView struct {
	ruleset.Label
	Form    Form
	DC      plan.Number // of a fixed task, or the first tier
	Formula string      // of a task whose DC follows from settings
	Against string      // for display: "25", "10 + damage", "10/15/20", "vs Perception", "referee"
	Shared  []string    // the ids that it stands for

	Gates      []string // "trained only", "6 ranks"
	Takes      []string // "take 10 when calm", "no take 20", "passive at 0 + bonus", "no retry"
	Outcomes   []Outcome
	Tallies    []string
	Procedure  string
	Settings   []SettingView // its own, its kinds' and its procedure's
	Conditions []string      // the ids of all that apply to it
}

// Form is how a task gets its DC.
type Form string

// The forms of task.
const (
	Fixed       Form = "fixed"
	ByFormula   Form = "formula"
	Tiered      Form = "tiers"
	Opposed     Form = "opposed"
	Open        Form = "open"
	ByProcedure Form = "procedure"
)

// SettingView describes a setting.
type SettingView struct {
	ruleset.Label
	Default   string // empty where it must be given
	Unit      string
	Choices   []string
	Meanings  map[string]string // of those choices that have one
	ForBudget bool              // it decides how many ranks a party may buy, and changes no odds
}

// ConditionView describes a condition.
type ConditionView struct {
	ruleset.Label
	Effect   string // "+5 DC", "-2 on the check"
	Group    string
	Settings []SettingView
}
