package study

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Key is a flag, a key of a scenario file, and a parameter of the web API.
type Key struct {
	Name  words.Key
	Value string // what it takes, for help: "N", "FILE"; empty for a switch
	Help  string
	// Choices are the words that it takes, if they are few and fixed. OpenChoices marks a key that takes
	// such words too, but from a list that the caller has.
	Choices     []string
	OpenChoices bool
	File        bool // it may name a file

	field func(*Study) field
	read  func(string) error // tries a Word that has a syntax of its own
}

// Keys are all the keys of a study, in the order in which help lists them.
var Keys = []Key{
	{Name: "rules", Value: "ID", File: true, field: func(s *Study) field { return &s.Rules },
		Help: "ruleset ids or files, with commas; all is the five rulebooks"},
	{Name: "skill", Value: "ID", field: func(s *Study) field { return &s.Skill },
		Help: "skills, by id or name; all is every skill"},
	{Name: "task", Value: "ID", field: func(s *Study) field { return &s.Task },
		Help: "tasks, by id or name"},
	{Name: "tasks", Value: "FILE", File: true, field: func(s *Study) field { return &s.Tasks },
		Help: "a table of tasks and DCs, from CSV, TSV, xlsx or Markdown"},
	{Name: "with", Value: "ID", field: func(s *Study) field { return &s.With },
		Help: "a condition, or ID=N for one that takes a number; repeats"},
	{Name: "dc", Value: "N", field: func(s *Study) field { return &s.DC },
		Help: "the DC, instead of a task's"},
	{Name: "scene", Value: "FILE", File: true, field: func(s *Study) field { return &s.Scene },
		Help: "a scene: obstacles for a party to get through"},
	{Name: "play", Value: "HOW", Choices: []string{PlayBest, PlaySimple}, field: func(s *Study) field { return &s.Play },
		Help: "how the party plays a scene: best (the default), or simple, as most tables do"},

	{Name: "level", Value: "N", field: func(s *Study) field { return &s.Level },
		Help: "the character's level (default: the ruleset's first)"},
	{Name: "ranks", Value: "N", field: func(s *Study) field { return &s.Ranks },
		Help: "ranks in the skill (default: as many as are legal)"},
	{Name: "ability", Value: "N", field: func(s *Study) field { return &s.Ability },
		Help: "the ability modifier (default +0)"},
	{Name: "misc", Value: "N", field: func(s *Study) field { return &s.Misc },
		Help: "any other modifier, such as a feat"},
	{Name: "cross-class", field: func(s *Study) field { return &s.CrossClass },
		Help: "it is not a class skill"},
	{Name: "class", Value: "ID", field: func(s *Study) field { return &s.Class },
		Help: "a class, or several at once; it decides the class skills"},
	{Name: "build", Value: "ID", field: func(s *Study) field { return &s.Build },
		Help: "stock characters: untrained, dabbler, trained, specialist, or all"},
	{Name: "bonus", Value: "N", field: func(s *Study) field { return &s.Bonus },
		Help: "the whole skill bonus, instead of a character"},
	{Name: "party", Value: "FILE", File: true, field: func(s *Study) field { return &s.Party },
		Help: "real characters, from a YAML file or a sheet"},
	{Name: "member", Value: "N", field: func(s *Study) field { return &s.Member },
		Help: "one member of a group, by bonus; repeats"},

	{Name: "vs", Value: "N", field: func(s *Study) field { return &s.Vs },
		Help: "a contest against an opponent with this bonus"},
	{Name: "default-dc", Value: "N", field: func(s *Study) field { return &s.DefaultDC },
		Help: "the DC of the tasks that have none; the others keep their own"},
	{Name: "default-vs", Value: "N", field: func(s *Study) field { return &s.DefaultVs },
		Help: "the opponent's bonus in the tasks that are contests; the others keep their DC"},
	{Name: "helper", Value: "N", field: func(s *Study) field { return &s.Helper },
		Help: "one helper with this bonus; repeats"},
	{Name: "take", Value: "HOW", Choices: []string{"10", "20", TakeBest}, field: func(s *Study) field { return &s.Take },
		Help: "take 10 or 20; best is the better of rolling and taking 10"},
	{Name: "passive", field: func(s *Study) field { return &s.Passive },
		Help: "make a passive check"},
	{Name: "stress", field: func(s *Study) field { return &s.Stress },
		Help: "there is danger or distraction"},
	{Name: "procedure", Value: "ID", field: func(s *Study) field { return &s.Procedure },
		Help: "a task of many rolls: extended, climb, escalating, retry, group, or the ruleset's own"},
	{Name: "set", Value: "NAME=N", field: func(s *Study) field { return &s.Settings },
		Help: "a setting of the ruleset, task or procedure; repeats"},
	{Name: "dice", Value: "EXPR", field: func(s *Study) field { return &s.Dice },
		Help: "roll these dice instead, for everyone; repeats, as an axis"},

	{Name: "target", Value: "PERCENT", field: func(s *Study) field { return &s.Target },
		Help: "the chance to reach, in percent"},
	{Name: "points", Value: "N", field: func(s *Study) field { return &s.Points },
		Help: "the skill points to spend, beside any that the rules reserve"},
	{Name: "solve", Value: "WHAT", Choices: []string{"dc", "vs", "bonus", "ranks", "level"}, OpenChoices: true, field: func(s *Study) field { return &s.Solve },
		Help: "what to find: dc (the default), vs (an opponent's bonus), bonus, ranks, level, or a setting"},
	{Name: "match", Value: "ID", File: true, field: func(s *Study) field { return &s.Match },
		Help: "take each task's chance under this ruleset as its target"},
	{Name: "fit", Value: "LEVELS", field: func(s *Study) field { return &s.Fit }, read: tried(parseFit),
		Help: "squeeze or stretch the ruleset's DCs to these levels, such as 1..10"},
	{Name: "expect", Value: "LOW..HIGH", field: func(s *Study) field { return &s.Expect }, read: tried(parseBand),
		Help: "list the chances outside this band of percents, and exit 1 if there are any"},
	{Name: "trace", field: func(s *Study) field { return &s.Trace },
		Help: "show one trial, roll by roll"},

	{Name: "method", Value: "HOW", Choices: []string{"sim", "exact"}, field: func(s *Study) field { return &s.Method },
		Help: "sim rolls dice; exact works the odds out"},
	{Name: "trials", Value: "N", field: func(s *Study) field { return &s.Trials }, read: tried(parseTrials),
		Help: "trials for each question, such as 1e9 or 10M (default 10M)"},
	{Name: "seed", Value: "N", field: func(s *Study) field { return &s.Seed }, read: tried(parseSeed),
		Help: "the seed of the dice (default 1)"},
	{Name: "threads", Value: "N", field: func(s *Study) field { return &s.Threads }, read: tried(parseThreads),
		Help: "how many cores to use (default: all)"},

	{Name: "layout", Value: "NAME", Choices: []string{"screen", "booklet", "card", "party"}, field: func(s *Study) field { return &s.Layout },
		Help: "screen (the default), booklet, card or party"},
	{Name: "paper", Value: "SIZE", OpenChoices: true, field: func(s *Study) field { return &s.Paper },
		Help: "the paper of a PDF"},
	{Name: "grey", field: func(s *Study) field { return &s.Grey },
		Help: "draw in shades of grey"},
	{Name: "title", Value: "TEXT", field: func(s *Study) field { return &s.Title },
		Help: "a title of your own"},
	{Name: "note", Value: "TEXT", field: func(s *Study) field { return &s.Note },
		Help: "words of your own under the title, in simple Markdown"},
	{Name: "show", Value: "PARTS", field: func(s *Study) field { return &s.Show },
		Help: "only these parts of the report, with commas: summary, table, plot, notes"},
	{Name: "font", Value: "FILE", File: true, field: func(s *Study) field { return &s.Font },
		Help: "a TrueType font for a PDF, for other scripts than Latin, Greek and Cyrillic"},
}

// Texts returns the key's values in a study, as a user would give them one by one.
func (k Key) Texts(s *Study) []string { return k.field(s).texts() }

// KeyNamed finds a key, however its hyphen and letter case are typed.
func KeyNamed(name string) (Key, error) {
	wanted := strings.ReplaceAll(yamldoc.Fold(name), "_", "-")
	for _, key := range Keys {
		if string(key.Name) == wanted {
			return key, nil
		}
	}
	return Key{}, fmt.Errorf("unknown key %q; %s", name, words.Advice(name, KeyNames(), "the keys are the long names of the flags"))
}

// MustKey finds a key that the program itself names.
func MustKey(name words.Key) Key {
	return Keys[slices.IndexFunc(Keys, func(key Key) bool { return key.Name == name })]
}

// KeyNames lists the names of the Keys.
func KeyNames() (names []string) {
	for _, key := range Keys {
		names = append(names, string(key.Name))
	}
	return names
}

// check refuses a value that no ruleset could make sense of.
func (k Key) check(s *Study) error {
	if (k.Choices == nil || k.OpenChoices) && k.read == nil {
		return nil
	}
	for _, text := range k.Texts(s) {
		if k.read != nil {
			return k.read(text)
		}
		if !slices.Contains(k.Choices, text) {
			return notAmong(k.Name, text, k.Choices)
		}
	}
	return nil
}

func notAmong(key words.Key, text string, choices []string) error {
	return words.Errorf("%s cannot be %q; %s", key, text, words.Advice(text, choices, ""))
}

func parseFit(text string) (ruleset.Levels, error) {
	levels, err := ruleset.ParseLevels(text)
	if err != nil {
		return levels, words.Errorf("%s: %v", words.Key("fit"), err)
	}
	return levels, nil
}

// tried turns a parser into a check.
func tried[T any](parse func(string) (T, error)) func(string) error {
	return func(text string) error {
		_, err := parse(text)
		return err
	}
}
