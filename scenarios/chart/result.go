package chart

import (
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// Result is the numbers of a printed chart.
type Result struct {
	*grid.Grid // all the cells that its tables hold, with no axes
	Layout     Layout
	Rulesets   []*Charted
}

// Layout is a kind of chart.
type Layout string

// The layouts.
const (
	ScreenLayout  Layout = "screen"
	BookletLayout Layout = "booklet"
	CardLayout    Layout = "card"
	PartyLayout   Layout = "party"
)

// Charted is one ruleset's part of a chart.
type Charted struct {
	describe.Reference
	Assumptions []plan.Assumption // on a screen, without those of its skills
	Screen      *Screen           // of that layout
	Lacks       []string          // the skills and tasks of a booklet or a screen that only other rulesets have
	Panels      []*Panel          // the skills of a booklet or a screen, the cards, or the party's sheet
}

// Panel is tables under one heading.
type Panel struct {
	Title, About string
	Assumptions  []plan.Assumption
	Skill        describe.SkillReference // where the panel is that of a skill
	Tables       []*Table
	HasGroups    bool // the party's sheet has columns for anyone and everyone
}

// Screen is what a referee keeps in sight. What a ruleset has no use for is nil.
type Screen struct {
	About    string   // what the study changes about every check
	OpenDCs  bool     // the study left the DCs to the chart
	Odds     *Table   // bonus against DC; in a game without DCs, bonus or ranks alone
	Outcomes *Table   // each outcome by bonus, where Odds has none and the plain check has a DC of its own
	Ladders  []*Table // the named DCs against levels, for each build; without levels, against builds
	Ways     *Table   // rolling against taking 10, being helped and the like
	Contests *Table
	Guides   []*Guide
}

// Table is one table of a chart: a grid with an axis down and then, unless each row is a single check, one across.
type Table struct {
	grid.Grid
	For  string // whom it is for: "Trained", "+5"
	Rows []Row  // in a table of tasks
	// Take20Wins says for each cell of such a table that it may fail when rolled, even by taking 10, but not by taking 20.
	Take20Wins []bool
	// Open says that the study left the points of its numeric axes to the chart, which may drop some.
	Open bool
}

// Row is what a row of a table of tasks stands for.
type Row struct {
	Skill string // its name
	Task  string // its id; empty for the skill alone
}

// Guide is the hardest DC at which a build has at least some chances, level by level.
type Guide struct {
	For             string // the build
	Levels, Targets grid.Axis
	DCs             [][]plan.Number // for each level, for each target; unknown where no DC will do
	Open            bool            // the study left the levels to the chart, which may drop some
}
