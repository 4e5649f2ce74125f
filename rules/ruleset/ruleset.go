// Package ruleset holds a rule system as data: the types that a file is read into, how one file is
// laid over another, and which of its rules hold for a task. It works out no check.
//
// Every key of the file format is a tagged field of one of these types, and a row of [Keys].
package ruleset

import "github.com/oddsmith/oddsmith/rules/yamldoc"

// Ruleset is a rule system, with everything that it extends laid in. It is never changed once
// loaded, and may be used from many goroutines.
type Ruleset struct {
	Identity
	Base *Ruleset // the ruleset that every file starts from; its own Base is itself

	Name          string        `yaml:"name"`
	About         string        `yaml:"about"`
	Abbreviations yamldoc.Words `yaml:"abbreviations"`
	Levels        *Levels       `yaml:"levels"` // nil where the file names none; see LevelRange
	Rules

	Skills     yamldoc.Map[*Skill]     `yaml:"skills"`
	Kinds      yamldoc.Map[*Kind]      `yaml:"kinds"`
	Ladder     yamldoc.Map[int]        `yaml:"ladder"`
	Character  Build                   `yaml:"character"`
	Builds     yamldoc.Map[*Build]     `yaml:"builds"`
	Classes    yamldoc.Map[*Class]     `yaml:"classes"`
	Budget     *Budget                 `yaml:"budget"`
	Procedures yamldoc.Map[*Procedure] `yaml:"procedures"`
	Sources    yamldoc.Map[*Source]    `yaml:"sources"`

	tree *yamldoc.Node // what it was decoded from
}

// Identity is what the loader knows of a ruleset, as against what its file says.
type Identity struct {
	ID      string // the built-in id, or the file's name without its ending
	Origin  string // the built-in id, or the file's path
	Builtin bool
	Example bool // its id is that of a small built-in example
}

// Label says what something is called, and where it comes from.
type Label struct {
	ID       string
	Place    yamldoc.Place
	Name     string   `yaml:"name"`
	Note     string   `yaml:"note"`
	Reading  string   `yaml:"reading"`
	Conflict bool     `yaml:"conflict"` // the reading settles two statements that disagree
	Line     int      `yaml:"line"`
	Standing Standing `yaml:"standing"`
}

// Source says where a rule or a value comes from.
type Source struct{ Label }

// Standing is how firmly a number rests on its rulebook.
type Standing string

// The standings.
const (
	Stated    Standing = "stated"
	Inherited Standing = "inherited"
	Assumed   Standing = "assumed"
)

// Rules are the keys that a ruleset, a kind, a skill and a task all have. The innermost one that
// is given holds; Modifier, Harder and Requires add up.
type Rules struct {
	Limits
	Dice        *Formula                `yaml:"dice"`
	Rolls       yamldoc.Map[*Formula]   `yaml:"rolls"`
	SymbolDice  yamldoc.Map[*SymbolDie] `yaml:"symbol_dice"`
	RollUnder   *Formula                `yaml:"roll_under"`
	Bonus       *Formula                `yaml:"bonus"`
	Modifier    *Formula                `yaml:"modifier"`
	MaxRanks    *Formula                `yaml:"max_ranks"`
	DC          *Formula                `yaml:"dc"`
	Harder      *Formula                `yaml:"harder"`
	Ties        *Formula                `yaml:"ties"`
	Aid         *Aid                    `yaml:"aid"`
	Passive     *Formula                `yaml:"passive"`
	PassiveRoll *Formula                `yaml:"passive_roll"`
	Outcomes    *Outcomes               `yaml:"outcomes"`
	Wins        yamldoc.Words           `yaml:"wins"`
	Natural     Naturals                `yaml:"natural"`
	Meanings    yamldoc.Map[string]     `yaml:"meanings"`
	Tally       yamldoc.Map[*Formula]   `yaml:"tally"`
	Values      yamldoc.Map[*Formula]   `yaml:"values"`
	Conditions  yamldoc.Map[*Condition] `yaml:"conditions"`
	Intended    Intended                `yaml:"intended"`

	defined map[string]Definition // by name
}

// Limits are the rules that a condition may set as well.
type Limits struct {
	Roll        *Formula              `yaml:"roll"`
	VsRoll      *Formula              `yaml:"vs_roll"`
	Take10      *Formula              `yaml:"take10"`
	Take20      *Formula              `yaml:"take20"`
	Retry       *Formula              `yaml:"retry"`
	TrainedOnly *Formula              `yaml:"trained_only"`
	MinRanks    *Formula              `yaml:"min_ranks"`
	ClassOnly   *Formula              `yaml:"class_only"`
	Requires    yamldoc.Map[*Formula] `yaml:"requires"`
	Settings    yamldoc.Map[*Setting] `yaml:"settings"`
}

// Kind is a named bundle of rules.
type Kind struct {
	Label
	Rules
}

// Skill is a skill and its tasks.
type Skill struct {
	Label
	Ability string                     `yaml:"ability"`
	Kind    yamldoc.Words              `yaml:"kind"`
	Tasks   yamldoc.Map[*Task]         `yaml:"tasks"`
	Tables  yamldoc.Map[yamldoc.Words] `yaml:"tables"` // ids of tasks, from the easiest to the hardest
	Rules
}

// Task is something that a skill is rolled for.
type Task struct {
	Label
	Kind      yamldoc.Words    `yaml:"kind"`
	Tiers     yamldoc.Map[int] `yaml:"tiers"`
	Opposed   string           `yaml:"opposed"`
	Procedure string           `yaml:"procedure"`
	Shared    Shared           `yaml:"shared"`
	Ability   string           `yaml:"ability"` // where it is not the skill's
	Rules

	// Whom the task is meant for. Level and Target (in percent) are 0 where it does not say.
	Level  int             `yaml:"level"`
	Build  string          `yaml:"build"`
	Target yamldoc.Percent `yaml:"target"`
}

// StatesAim reports whether the task says at what level, or at what chance, it is meant to be tried.
func (t *Task) StatesAim() bool { return t.Level > 0 || t.Target > 0 }

// Condition is a modifier that a situation may call for.
type Condition struct {
	Label
	Check    *Formula              `yaml:"check"`
	DC       *Formula              `yaml:"dc"`
	DCTimes  *Formula              `yaml:"dc_times"`
	BaseOnly bool                  `yaml:"base_only"` // DCTimes leaves the modifiers alone
	Add      yamldoc.Map[*Formula] `yaml:"add"`
	Group    string                `yaml:"group"`
	Tool     bool                  `yaml:"tool"` // any character may carry it
	Limits
}

// Setting is a number or a word that the user may change.
type Setting struct {
	Label
	Default *Formula      `yaml:"default"`
	Min     *Formula      `yaml:"min"`
	Max     *Formula      `yaml:"max"`
	Choices yamldoc.Words `yaml:"choices"`
	// Meanings are the words in which its choices are shown.
	Meanings yamldoc.Map[string] `yaml:"meanings"`
	Unit     string              `yaml:"unit"`
	From     *From               `yaml:"from"`
}

// Aid is how helpers help.
type Aid struct {
	Forbidden bool
	DC        *Formula `yaml:"dc"`
	Bonus     *Formula `yaml:"bonus"`
}

// Build is a stock character. What it leaves out comes from the ruleset's default character.
type Build struct {
	Label
	Ranks      *Formula `yaml:"ranks"`
	Ability    *Formula `yaml:"ability"`
	Misc       *Formula `yaml:"misc"`
	ClassSkill *Formula `yaml:"class_skill"`
}

// Class decides which skills are class skills.
type Class struct {
	Label
	Skills yamldoc.Words         `yaml:"skills"`
	Values yamldoc.Map[*Formula] `yaml:"values"`

	rules *Rules // the class as a layer of rules
}

// Budget is how many ranks a character may buy.
type Budget struct {
	Points      *Formula `yaml:"points"`
	Cost        *Formula `yaml:"cost"`
	Reserved    *Formula `yaml:"reserved"`
	ReservedFor *Formula `yaml:"reserved_for"`
}

// Procedure is a task of many rolls. It has either Steps, or the keys of one step itself.
type Procedure struct {
	Label
	Settings   yamldoc.Map[*Setting]   `yaml:"settings"`
	Values     yamldoc.Map[*Formula]   `yaml:"values"`
	Rolls      yamldoc.Map[*Formula]   `yaml:"rolls"`
	SymbolDice yamldoc.Map[*SymbolDie] `yaml:"symbol_dice"`
	Counters   yamldoc.Map[*Formula]   `yaml:"counters"`
	Aim        *Aim                    `yaml:"aim"` // nil for the highest chance of success
	Step
	Steps    yamldoc.Map[*Step]    `yaml:"steps"`
	Ends     yamldoc.Map[*Formula] `yaml:"ends"`
	Wins     yamldoc.Words         `yaml:"wins"`
	Meanings yamldoc.Map[string]   `yaml:"meanings"`

	rules *Rules // its own names as a layer of rules
}

// Step is one step of a procedure: a roll, and what follows from it.
type Step struct {
	Harder *Formula              `yaml:"harder"`
	DC     *Formula              `yaml:"dc"`
	Vs     *Formula              `yaml:"vs"`
	Bonus  *Formula              `yaml:"bonus"`
	Member *Formula              `yaml:"member"`
	VsRoll *Formula              `yaml:"vs_roll"`
	Tally  yamldoc.Map[*Formula] `yaml:"tally"`
	Then   []*Branch             `yaml:"then"`
}

// Branch is what follows from one result of a step.
type Branch struct {
	Place yamldoc.Place
	When  *Formula              `yaml:"when"`
	Add   yamldoc.Map[*Formula] `yaml:"add"`
	Set   yamldoc.Map[*Formula] `yaml:"set"`
	Tally yamldoc.Map[*Formula] `yaml:"tally"`
	End   string                `yaml:"end"`
	Next  string                `yaml:"next"`
	// Choose has the options among which the player picks. The When of each says whether it is on offer.
	Choose yamldoc.Map[*Branch] `yaml:"choose"`
}

// Aim names the tally whose mean the player's choices should make highest, or lowest.
type Aim struct {
	Place yamldoc.Place
	Most  string `yaml:"most"`
	Least string `yaml:"least"`
}
