// Package diff lists what changed between two rulesets, with the odds before and after.
package diff

import (
	"context"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Keys are the keys of a study that a diff takes, beside its rules: the old ruleset and the new.
var Keys = []words.Key{"level", "build", "title", "paper", "font"}

// Spec is two rulesets, and whose odds to show.
type Spec struct {
	Old, New *ruleset.Ruleset
	Level    plan.Number // if absent, one at which a change shows
	Build    string      // likewise, if empty
	Engine   grid.Engine

	was, now edition // once it runs
}

// Result is a changelog.
type Result struct {
	grid.Caveats
	Old, New string // the rulesets' names
	Entries  []*Entry
}

// Passed is true, as a changelog has nothing to pass.
func (*Result) Passed() bool { return true }

// Entry is all that changed of one part of the rules, such as a task.
type Entry struct {
	Skill, Task Named  // where the part stands; both are empty at the top of the file
	Part        Part   // what it is
	Name        string // of the part; empty for the core rules
	Within      string // the name of the task or kind that a condition belongs to, if any
	Fate        Fate
	Changes     []Change
	Odds        *Odds // nil where no chance goes with it

	id    string    // of the part
	kind  string    // the id of the kind that it is, or belongs to
	needs words.Key // the key of a study without which the changes play no part
}

// Named is a skill or a task.
type Named struct{ ID, Name string }

// Part is a kind of thing in a ruleset, by the key that such things stand under.
type Part string

// The parts.
const (
	Core      Part = ""
	Skill     Part = "skills"
	Task      Part = "tasks"
	Kind      Part = "kinds"
	Condition Part = "conditions"
	Build     Part = "builds"
	Class     Part = "classes"
	Procedure Part = "procedures"
	Rung      Part = "ladder"
)

// Fate is what became of a part.
type Fate string

// The fates.
const (
	Changed Fate = "changed"
	Added   Fate = "added"
	Removed Fate = "removed"
)

// Change is one key that differs.
type Change struct {
	Path     []string // from its task, its skill or the top of the file
	Key      []string // the end of Path that lies within its entry's part
	Was, Now Value
}

// Value is what a ruleset gives under a key.
type Value struct {
	Text   string      // empty where it gives nothing
	Number plan.Number // the same, if it is a whole number
	Words  string      // a task's DC as a rulebook would print it
	Items  []string    // if it is a list
}

// Odds is one check under the whole old ruleset and the whole new. For a condition that only one of them
// has, it is the check under that one, with the condition and without.
type Odds struct {
	Check    string      // the name of its task, unless that is the entry's own
	Task     string      // the id of its task, if it has one
	DC       plan.Number // where the check was given one
	Contest  bool        // it is against a stock opponent
	Build    Named
	Level    plan.Number // absent where it plays no part
	With     words.Key   // helper, take or passive, if the check uses that
	Was, Now Chance
}

// Chance is how a check comes out under one ruleset.
type Chance struct {
	Exists bool         // the ruleset has such a check
	Answer *odds.Answer // nil where it is forbidden
}

// Read makes the spec of a study.
func Read(src grid.Source, s study.Study) (spec Spec, err error) {
	if len(s.Rules) != 2 {
		return spec, words.Errorf("rules diff takes two rulesets, the old and the new")
	}
	if len(s.Level) > 1 || len(s.Build) > 1 || s.Build.IsAll() || len(s.Level) == 1 && s.Level[0] < 0 {
		return spec, words.Errorf("a changelog shows the odds of one character; give one %s from 0 up, and one %s", words.Key("level"), words.Key("build"))
	}
	var both []*ruleset.Ruleset
	for _, name := range s.Rules {
		loaded, err := src.Rulesets(study.Names{name})
		if err != nil {
			return spec, err
		}
		if len(loaded) > 1 {
			return spec, words.Errorf("%q is several rulesets; name one", name)
		}
		both = append(both, loaded[0])
	}
	spec.Old, spec.New = both[0], both[1]
	if len(s.Level) == 1 {
		spec.Level = plan.Number{N: s.Level[0], Known: true}
	}
	if len(s.Build) == 1 {
		for _, r := range both {
			build, found := ruleset.Find(r.Builds, s.Build[0])
			if !found {
				return spec, grid.UnknownBuild(r, s.Build[0])
			}
			spec.Build = build.ID
		}
	}
	s.Method = study.Word(odds.Exact)
	spec.Engine, err = src.Engine(s)
	return spec, err
}

// Run makes a changelog.
func Run(ctx context.Context, spec Spec) (*Result, error) {
	spec.was, spec.now = editionOf(spec.Old), editionOf(spec.New)
	result := &Result{Caveats: spec.Engine.Caveats(), Old: nameOf(spec.Old), New: nameOf(spec.New), Entries: entriesOf(spec.was, spec.now)}
	if result.Old == result.New && spec.Old.Origin != spec.New.Origin {
		result.Old, result.New = spec.Old.Origin, spec.New.Origin
	}
	result.Warn(grid.RulesetWarnings([]*ruleset.Ruleset{spec.New})...)
	if err := spec.addOdds(ctx, result); err != nil {
		return nil, err
	}
	return result, nil
}

// nameOf returns the name that a ruleset gives itself, or else that of its file.
func nameOf(r *ruleset.Ruleset) string {
	if r.Tree().Get("name") == nil {
		return r.Origin
	}
	return r.Name
}

// Ask reads a study and answers it.
func Ask(ctx context.Context, src grid.Source, s study.Study) (*Result, error) {
	spec, err := Read(src, s)
	if err != nil {
		return nil, err
	}
	return Run(ctx, spec)
}
