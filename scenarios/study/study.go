// Package study holds what a designer asks, as it was typed. Flags, scenario files and web requests
// all fill a [Study], by the same [Keys]. Nothing here reads a ruleset.
package study

import (
	"cmp"
	"fmt"

	"github.com/oddsmith/oddsmith/rules/words"
)

// Study is one thing that a designer asks. Each field is one of the Keys, and is not given while it
// is empty. Where a list has several entries, it becomes an axis of a grid.
type Study struct {
	Command string

	Rules, Skill, Task Names
	With               Names // conditions, each as ID or ID=NUMBERS
	Tasks              Word  // a spreadsheet of tasks
	DC                 Numbers
	Scene, Play        Word // a file of obstacles, and how the party plays it

	Level, Ranks, Ability, Misc Numbers
	CrossClass                  Switch
	Build                       Names
	Class                       Joined
	Party                       Word
	Bonus                       Numbers
	Member                      NumberLists

	Vs                   Numbers
	DefaultDC, DefaultVs Numbers
	Helper               NumberLists
	Take                 Word
	Passive, Stress      Switch
	Procedure            Word
	Settings             Settings
	Dice                 Texts

	Method, Trials, Seed, Threads Word

	Trace        Switch
	Expect       Word
	Target       Percents
	Points       Numbers
	Solve, Match Word
	Fit          Word

	Layout, Paper, Title, Font Word
	Grey                       Switch
	Show                       Show
	Note                       Word // in simple Markdown
}

// TakeBest is the value of the key "take" that asks for the better of rolling and taking 10.
const TakeBest = "best"

// The values of the key "play".
const (
	PlayBest   = "best"
	PlaySimple = "simple"
)

// ExampleScene is the value of the key "scene" that names the built-in scene, and no file.
const ExampleScene = "example"

// Set gives a key one more value, as typed.
func (s *Study) Set(name, value string) error {
	key, err := KeyNamed(name)
	if err != nil {
		return err
	}
	if key.Choices != nil || key.OpenChoices {
		value = words.ID(value)
	}
	if err := key.field(s).add(value); err != nil {
		return words.Errorf("%s: %v", key.Name, err)
	}
	return cmp.Or(key.check(s), s.LeastSize().Within(MaxCells, ThisGrid))
}

// Has reports whether a key is given.
func (s *Study) Has(name words.Key) bool {
	key, err := KeyNamed(string(name))
	return err == nil && len(key.Texts(s)) > 0
}

// MaxExpressions bounds how many dice expressions one study has.
const MaxExpressions = 100

// Check refuses the values that no ruleset could make sense of. Set does so too, but a Study may be filled directly.
func (s *Study) Check() error {
	for _, key := range Keys {
		if err := key.check(s); err != nil {
			return err
		}
	}
	if len(s.Dice) > MaxExpressions {
		return fmt.Errorf("%d dice expressions are over the limit of %d; give fewer at a time", len(s.Dice), MaxExpressions)
	}
	return nil
}
