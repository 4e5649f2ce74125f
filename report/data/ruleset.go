package data

import (
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// overview is all that rules show tells of one.
type overview struct {
	rulesetID
	Core       []coreRule  `json:"core"`
	Levels     *levelRange `json:"levels,omitempty"`
	Ladder     []namedDC   `json:"ladder"`
	Builds     []described `json:"builds"`
	Classes    []described `json:"classes"`
	Procedures []procedure `json:"procedures"`
	Settings   []setting   `json:"settings,omitempty"`
	Conditions []condition `json:"conditions"`
	Skills     []skill     `json:"skills"`
}

func overviewOf(o describe.Overview) overview {
	out := overview{
		rulesetID:  rulesetIDOf(o),
		Levels:     (*levelRange)(o.Levels),
		Ladder:     each(o.Ladder, func(r describe.Rung) namedDC { return namedDC{r.Name, r.DC} }),
		Builds:     each(o.Builds, describedOf),
		Classes:    each(o.Classes, describedOf),
		Settings:   each(o.Settings, settingOf),
		Conditions: each(o.Conditions, conditionOf),
		Skills:     each(o.Skills, skillOf),
	}
	for _, rule := range o.Core {
		out.Core = append(out.Core, coreRule{rule.Topic.String(), rule.Text, string(rule.Source.Standing), citationOf(rule.Source)})
	}
	for _, p := range o.Procedures {
		out.Procedures = append(out.Procedures, procedure{labelOf(p.Label), each(p.Settings, settingOf)})
	}
	return out
}

// label names a part of a ruleset, and says where it comes from.
type label struct {
	ID       string `json:"id,omitzero"`
	Name     string `json:"name,omitzero"`
	Standing string `json:"standing,omitzero"`
	citation
}

func labelOf(l ruleset.Label) label { return label{l.ID, l.Name, string(l.Standing), citationOf(l)} }

type coreRule struct {
	Topic    string `json:"topic,omitzero"`
	Text     string `json:"text,omitzero"`
	Standing string `json:"standing,omitzero"`
	citation
}

type levelRange struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

type namedDC struct {
	Name string `json:"name,omitzero"`
	DC   int    `json:"dc"`
}

type described struct {
	label
	Text string `json:"text,omitzero"`
}

func describedOf(d describe.Described) described { return described{labelOf(d.Label), d.Text} }

type procedure struct {
	label
	Settings []setting `json:"settings,omitempty"`
}

type setting struct {
	label
	Default   string            `json:"default,omitzero"`
	Unit      string            `json:"unit,omitzero"`
	Choices   []string          `json:"choices,omitempty"`
	Meanings  map[string]string `json:"meanings,omitempty"`
	ForBudget bool              `json:"for_budget,omitzero"`
}

func settingOf(s describe.SettingView) setting {
	return setting{labelOf(s.Label), s.Default, s.Unit, s.Choices, s.Meanings, s.ForBudget}
}

type condition struct {
	label
	Effect   string    `json:"effect,omitzero"`
	Group    string    `json:"group,omitzero"`
	Settings []setting `json:"settings,omitempty"`
}

func conditionOf(c describe.ConditionView) condition {
	return condition{labelOf(c.Label), c.Effect, c.Group, each(c.Settings, settingOf)}
}

type skill struct {
	label
	Ability    string      `json:"ability,omitzero"`
	Tasks      []task      `json:"tasks"`
	Conditions []condition `json:"conditions"`
}

func skillOf(s describe.SkillView) skill {
	return skill{labelOf(s.Label), s.Ability, each(s.Tasks, taskOf), each(s.Conditions, conditionOf)}
}

type task struct {
	label
	DC         wordOrNumber `json:"dc,omitzero"`
	Form       string       `json:"form,omitzero"`
	Against    string       `json:"against,omitzero"`
	Shared     bool         `json:"shared,omitzero"`
	SharedIDs  []string     `json:"shared_ids,omitempty"`
	Procedure  string       `json:"procedure,omitzero"`
	Gates      []string     `json:"gates,omitempty"`
	Takes      []string     `json:"takes,omitempty"`
	Tallies    []string     `json:"tallies,omitempty"`
	Conditions []string     `json:"conditions,omitempty"`
	Settings   []setting    `json:"settings,omitempty"`
	Outcomes   []outcome    `json:"outcomes"`
}

type outcome struct {
	ID      string `json:"id,omitzero"`
	Wins    bool   `json:"wins"`
	When    string `json:"when,omitzero"`
	Meaning string `json:"meaning,omitzero"`
}

func taskOf(t describe.TaskView) task {
	return task{
		label: labelOf(t.Label), DC: taskDC(t), Form: string(t.Form), Against: t.Against, Shared: t.Shared != nil, SharedIDs: t.Shared, Procedure: t.Procedure,
		Gates: t.Gates, Takes: t.Takes, Tallies: t.Tallies, Conditions: t.Conditions,
		Settings: each(t.Settings, settingOf),
		Outcomes: each(t.Outcomes, func(o describe.Outcome) outcome { return outcome{o.ID, o.Wins, o.When, o.Meaning} }),
	}
}

// taskDC is the task's formula, if it has one, or else its number.
func taskDC(t describe.TaskView) wordOrNumber {
	if t.Formula != "" {
		return wordOrNumber{word: t.Formula}
	}
	return wordOrNumber{number: known(&t.DC)}
}
