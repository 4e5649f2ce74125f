package scenarios

import (
	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Result is what a study finds. It holds every number that a report shows.
type Result interface{ result() }

func (*Grid) result()         {}
func (*DiceOdds) result()     {}
func (*Verification) result() {}
func (*Catalog) result()      {}
func (*Listing) result()      {}
func (*Folder) result()       {}

// Caveats say how a result was reached, and what it rests on.
type Caveats struct {
	Method odds.Method // the engine asked for; each answer names the one that gave it
	Seed   uint64
	Trials int64 // for each simulated question; 0 where nothing was simulated
	Rolled int64 // the trials really rolled, in all

	Assumptions []string
	Warnings    []string // what the user should look at, such as a character with too many ranks
}

// DiceOdds is the result of the dice command.
type DiceOdds struct {
	Caveats
	Expressions   []string // canonical
	Distributions []odds.Distribution
}

// Verification is the result of holding the simulator against the exact engine.
type Verification struct {
	Caveats
	Rulesets  []string
	Questions int         // how many distinct questions were covered
	Skipped   int         // and how many the exact engine could not answer
	Tests     []Deviation // one for each distinct tally, the worst first
}

// Deviation is how far one tally of rolls lies from its exact odds.
type Deviation struct {
	Example string  // one of the checks that are read off the tally
	Covers  int     // how many questions are
	Gap     float64 // the largest difference in chance
	Sigmas  float64
	PValue  float64
	Agrees  bool
}

// Catalog is a list of rulesets.
type Catalog struct{ Rulesets []rules.Overview }

// Listing is a part of the rules: a ruleset, a skill, a task, or the tasks that a search found.
type Listing struct {
	Focus    Focus
	Word     string           // what was searched for
	Rulesets []rules.Overview // cut down to the skills and tasks in question
}

// Focus is what a Listing is about.
type Focus int

// What can be listed.
const (
	OnRuleset Focus = iota
	OnSkill
	OnTask
	OnSearch
)

// Folder is the results of a scenario's studies.
type Folder struct {
	Name, About string
	Look        Study // holds the paper, grey, title and font that the folder is to have
	Parts       []Part
}

// Part is one study of a scenario.
type Part struct {
	Name  string // safe as a file name, and unique in any letter case
	Title string
	Note  string
	// Print is false for a study that is too long for odds.pdf, and is left to the page and the files.
	Print  bool
	Study  Study // as it was run
	Result Result
}
