package audit

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/tables"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Result is the DC tables of some rulesets, judged by level and build.
type Result struct {
	grid.Caveats
	Title       string
	RulesetName string   // if there is only one
	About       []string // what else all the checks have in common
	Who         []Named  // the builds, or the party's characters
	Typical     int      // the place among those of the one that stands for all, where there is room for one
	Chosen      bool     // the study names its skills or tasks
	Rulesets    []*Audited

	checks grid.Spec
}

// Passed is true: findings are advice, and no test.
func (*Result) Passed() bool { return true }

// Named is a skill, a task, a build or a character.
type Named struct{ ID, Name string }

// Audited is what an audit finds in one ruleset.
type Audited struct {
	ID, Name string
	Findings []Finding // the gravest first, and the minor ones last
	Intended int       // how many more there are, which the ruleset marks as intended
	// Suggestions are all the DCs to change. They keep every table in order, and leave nothing more to suggest.
	Suggestions []Suggestion
	Tasks       []*Task
	Omitted     int // how many more a full audit has than this brief one: contests, and those that are LeftOut
	StandIn     StandIn
	Levelless   bool // no check depends on the level, so each career has one step
	LeftOut     []LeftOut
	// Assumptions are those that the findings rest on.
	Assumptions []plan.Assumption

	ruleset *ruleset.Ruleset
}

// StandIn is what is audited where there are no tasks to audit, if anything.
type StandIn string

// The stand-ins.
const (
	Ladder     StandIn = "ladder"      // the ruleset's named DCs
	RoundDCs   StandIn = "round-dcs"   // it names none either
	PlainCheck StandIn = "plain-check" // its check needs no DC
)

// HasRungs reports whether the tasks are only DCs.
func (s StandIn) HasRungs() bool { return s == Ladder || s == RoundDCs }

// LeftOut is the tasks whose odds are not judged, for one reason.
type LeftOut struct {
	Reason Reason
	Why    words.Text // a clause that follows "where"
	Remedy words.Text // what would have them judged, if anything
	Tasks  []*Task    // they have careers only if they are among the audited too
}

// Reason is why the odds of a task are not judged, in a word or two.
type Reason string

// The reasons.
const (
	NoDC         Reason = "no DC"
	NoContest    Reason = "no contest"
	NoCheck      Reason = "no check"
	NoEqual      Reason = "no equal"
	NeverOpens   Reason = "never opens"
	LowestTier   Reason = "lowest tier"
	ManyRolls    Reason = "many rolls"
	DefaultDC    Reason = "default DC"
	IgnoresSkill Reason = "ignores skill"
)

// Task is how a task fares as characters grow.
type Task struct {
	Skill, Task Named
	DC, Vs      plan.Number // at the first level
	// Varies says why no finding rests on its odds, if none does: its DC is only a default, say.
	Varies   Reason
	Outcomes []describe.Outcome
	Careers  []Career // one for each of Result.Who
}

// Name names the task with its skill: "Athletics: Climb a brick wall".
func (t *Task) Name() string { return words.Join(": ", t.Skill.Name, t.Task.Name) }

// Career is how one character fares at each level.
type Career struct {
	Levels        []int // ascending
	Reliabilities []Reliability
	Answers       []*odds.Answer // of the roll; nil where the rules forbid it
	Vs            []plan.Number  // the opponent's bonus, in a contest
	// Take10 and Take20 are the first levels at which the rules allow that, and it cannot fail.
	Take10, Take20 plan.Number
}

// Reliability is how good the chance of a rolled check is.
type Reliability uint8

// The reliabilities, in order.
const (
	Forbidden Reliability = iota // by the rules
	Hopeless                     // 0
	Possible                     // above 0
	Even                         // at least 50%
	Reliable                     // at least 80%
	Automatic                    // 100%
)

const (
	evenChance     = 0.5
	reliableChance = 0.8
)

func (r Reliability) String() string {
	return [...]string{"barred", "hopeless", "possible", "even", "reliable", "automatic"}[r]
}

func reliabilityOf(answer *odds.Answer) Reliability {
	switch chance := answer.Chance(); {
	case answer == nil:
		return Forbidden
	case chance == 1:
		return Automatic
	case odds.Meets(chance, reliableChance):
		return Reliable
	case odds.Meets(chance, evenChance):
		return Even
	case chance > 0:
		return Possible
	}
	return Hopeless
}

// First returns the first level at which the character is at least so reliable.
func (c Career) First(least Reliability) plan.Number {
	if i := c.reaches(least); i >= 0 {
		return number(c.Levels[i])
	}
	return plan.Number{}
}

func (c Career) reaches(least Reliability) int {
	return slices.IndexFunc(c.Reliabilities, func(r Reliability) bool { return r >= least })
}

func number(n int) plan.Number { return plan.Number{N: n, Known: true} }

// Finding is something that a designer may want to change: in some like tasks, in a table, or in the whole ruleset.
type Finding struct {
	Kind     ruleset.Finding
	Headline string
	Facts    string // the numbers that it rests on
	Advice   string
	// Doubt says why it is minor, if it is.
	Doubt Doubt
	// Tasks are those that it holds for. The facts are of the first, unless it has a table.
	Tasks    []Flagged
	Table    string      // the id of the table that it is about, if any
	Readings []Reading   // of a finding about the rulebook's words
	DC       plan.Number // of a finding that has no tasks: the DC that its facts quote
	Evidence             // a finding that has readings has none
}

// Doubt is why a finding is minor, in words that follow "it".
type Doubt string

// The doubts.
const (
	ByAStep       Doubt = "misses by only a step"
	AssumedDice   Doubt = "rests on assumed dice"
	AssumedDC     Doubt = "rests on an assumed DC"
	DisputedRule  Doubt = "rests on a rule that the book contradicts"
	StockOpponent Doubt = "takes the opponent to be trained"
	Harmless      Doubt = "may well be meant"
)

// Subject names what the facts are of, if that is a task or a table.
func (f Finding) Subject() string {
	switch {
	case len(f.Tasks) == 0:
		return ""
	case f.Table != "":
		return words.Join(": ", f.Tasks[0].Skill.Name, words.Title(f.Table))
	}
	return f.Tasks[0].Name()
}

// Message is the whole finding in words.
func (f Finding) Message() string { return f.Headline + ". " + f.Facts + " " + f.Advice }

// Flagged is one task of a finding.
type Flagged struct {
	*Task
	Evidence
}

// Evidence is the check that a finding rests on, and what to try instead.
type Evidence struct {
	Who       string // a build or a character
	Level     int
	Chance    float64     // of a plain roll
	Suggested plan.Number // a DC or, in a contest, an opponent's bonus
}

// Reading is a place where the rulebook had to be interpreted.
type Reading struct {
	Of   string // the name of a task, a condition or the like
	Line int    // of the rulebook; 0 where the ruleset does not say
	Text string
}

// Suggestion is a new DC for a task.
type Suggestion struct {
	Skill, Task Named
	Was         plan.Number // as it is typed, before any modifiers; absent where the task has none yet
	DC          int
	// Kind is that of the finding that it mends. It is empty where the task only moves with its table.
	Kind ruleset.Finding

	change tables.Change
	tables []tables.Table // of its skill
}
