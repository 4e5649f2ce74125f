package api

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// control is how the page shows a key.
type control struct {
	label   string
	choices map[string]string // the labels of its values, where they are fixed
}

// controls has the keys that the page can give. Each setting and each condition is a control of its own.
var controls = map[words.Key]control{
	"rules": {label: "Ruleset"}, "skill": {label: "Skill"}, "task": {label: "Task"}, "tasks": {label: "Your spreadsheet"},
	"dc": {label: "DC"}, "vs": {label: "Opponent"}, "default-dc": {label: "DC"}, "default-vs": {label: "Opponent"}, "helper": {label: "Helper"},
	"level": {label: "Level"}, "ranks": {label: "Ranks"}, "ability": {label: "Ability modifier"}, "misc": {label: "Other modifiers"},
	"class": {label: "Class"}, "cross-class": {label: "Not a class skill"},
	"build": {label: "Character"}, "bonus": {label: "Bonus"}, "party": {label: "Your party"},
	"with": {label: "Conditions"}, "set": {label: "Ruleset settings"}, "procedure": {label: "How many"},
	"passive": {label: "Passive"}, "stress": {label: "In danger or distracted"}, "dice": {label: "What if we rolled"},
	"target": {label: "Target chance"}, "points": {label: "Skill points"}, filesKey: {label: "Open a file…"},

	"take":   {"Dice", map[string]string{"10": "Take 10", "20": "Take 20", study.TakeBest: "Roll or take 10"}},
	"method": {"Odds", map[string]string{"exact": "Exact only", "sim": "Simulated only"}},
	"solve":  {"Find the", map[string]string{"dc": "DC", "bonus": "Bonus", "ranks": "Ranks", "level": "Level"}},
}

// ownLabels has the keys for which the view of a command has a control of its own.
var ownLabels = map[string]map[words.Key]string{
	"compare": {"rules": "Other rulesets", "dice": "Other dice"},
	"dice":    {"dice": "Dice"},
	"scene":   {"rules": "Rules", "party": "Party"},
}

// keysDoor quotes keys as a request has them.
func (*Service) keysDoor(*parsedRequest) words.Door { return words.Door{} }

// pageDoor names the controls of the page, as they are labelled for a request's rulesets.
func (s *Service) pageDoor(q *parsedRequest) words.Door {
	names := sync.OnceValue(func() entryNames { return s.namesFor(q) }) // few messages need them
	return words.Door{
		Key:     func(given words.Given) string { return spellControl(given, q.command, names) },
		Command: func(command words.Command) string { return spellView(command, q.command) },
	}
}

func spellControl(given words.Given, command string, names func() entryNames) string {
	control, onPage := controls[given.Key]
	value := given.Value
	if isPlaceholder(value) {
		value = ""
	}
	if !onPage {
		return "the command line's " + quote(string(given.Key), value)
	}
	if value == "" && (given.Key == "task" || given.Key == "skill" && command != "audit") {
		return "the search box"
	}
	label := cmp.Or(ownLabels[command][given.Key], control.label)
	if value == "" {
		return quote(label, "")
	}
	if given.Key == "set" || given.Key == "with" {
		id, number, _ := strings.Cut(value, "=")
		if _, err := strconv.Atoi(number); err != nil {
			number = "" // a formula or a stand-in, which no box takes
		}
		return quote(cmp.Or(names()[given.Key.With(id)], words.Title(id)), number)
	}
	return quote(label, cmp.Or(control.choices[value], names()[given], value))
}

// isPlaceholder reports whether a value only stands for what a user would type, as N and FILE do.
func isPlaceholder(value string) bool {
	return strings.Trim(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ,") == ""
}

func quote(label, value string) string { return "“" + words.Join(": ", label, value) + "”" }

// views names the view that does the work of a command.
var views = map[string]string{
	"check": "Explore", "table": "Explore", "rules show": "Explore",
	"compare": "Compare", "balance": "Balance", "spend": "Spend", "audit": "Audit", "dice": "Dice",
}

// spellView names the view that does a command's work, or else the bare command.
func spellView(command words.Command, asked string) string {
	if asked == "scene" && strings.HasPrefix(command.Words, "rules show") {
		return quote("Check", "") // a way has its own search for tasks
	}
	for start, view := range views {
		if strings.HasPrefix(command.Words+" ", start+" ") {
			return quote(view, "")
		}
	}
	return "the command oddsmith " + command.Words
}
