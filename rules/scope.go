package rules

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file finds what a ruleset defines under a name.

// definition is what some rules make of a name. In sound rules only one of its parts is set.
type definition struct {
	value, roll *Formula
	setting     *Setting
	choice      *yamldoc.Word // of a setting
}

// index readies a ruleset that has just been decoded.
func (r *Ruleset) index() {
	for _, class := range r.Classes {
		class.Value.rules = &Rules{Values: class.Value.Values}
	}
	for _, entry := range r.Procedures {
		p := entry.Value
		p.rules = &Rules{Limits: Limits{Settings: p.Settings}, Values: p.Values}
	}
	r.eachRules((*Rules).indexNames)
}

// rules is the condition as a level of rules.
func (c *Condition) rules() *Rules {
	rules := &Rules{Limits: c.Limits, Modifier: c.Check, Harder: c.DC}
	rules.indexNames()
	return rules
}

// eachRules visits every level of rules but the conditions.
func (r *Ruleset) eachRules(visit func(*Rules)) {
	visit(&r.Rules)
	for _, class := range r.Classes {
		visit(class.Value.rules)
	}
	for _, procedure := range r.Procedures {
		visit(procedure.Value.rules)
	}
	for _, kind := range r.Kinds {
		visit(&kind.Value.Rules)
	}
	for _, skill := range r.Skills {
		visit(&skill.Value.Rules)
		for _, task := range skill.Value.Tasks {
			visit(&task.Value.Rules)
		}
	}
}

func (r *Rules) indexNames() {
	define := func(name string, more definition) {
		if r.defined == nil {
			r.defined = map[string]definition{}
		}
		r.defined[name] = more.or(r.defined[name])
	}
	for _, value := range r.Values {
		define(value.Key, definition{value: value.Value})
	}
	for _, roll := range r.Rolls {
		define(roll.Key, definition{roll: roll.Value})
	}
	for _, setting := range r.Settings {
		define(setting.Key, definition{setting: setting.Value})
		for i, choice := range setting.Value.Choices {
			define(yamldoc.Fold(choice.Text), definition{choice: &setting.Value.Choices[i]})
		}
	}
}

func (d definition) or(other definition) definition {
	return definition{cmp.Or(d.value, other.value), cmp.Or(d.roll, other.roll), cmp.Or(d.setting, other.setting), cmp.Or(d.choice, other.choice)}
}

// definition returns the innermost of each thing that a name stands for.
func (all layers) definition(name string) (d definition) {
	for _, l := range all {
		d = l.defined[name].or(d)
	}
	return d
}

// lookUp returns the innermost value or setting of that name. An inner setting takes what it leaves
// out from the outer ones.
func (all layers) lookUp(name string) (value *Formula, setting *Setting) {
	for _, l := range all {
		if found := l.defined[name].value; found != nil {
			value, setting = found, nil
		}
		if found := l.defined[name].setting; found != nil {
			value, setting = nil, found.over(setting)
		}
	}
	return value, setting
}

func (s *Setting) over(outer *Setting) *Setting {
	if outer == nil {
		return s
	}
	merged := *s
	merged.Default, merged.Min, merged.Max = cmp.Or(s.Default, outer.Default), cmp.Or(s.Min, outer.Min), cmp.Or(s.Max, outer.Max)
	merged.Note, merged.Unit = cmp.Or(s.Note, outer.Note), cmp.Or(s.Unit, outer.Unit)
	if s.Choices == nil {
		merged.Choices = outer.Choices
	}
	return &merged
}

// settings lists every setting that --set can reach.
func (all layers) settings() (found []*Setting) {
	for _, entry := range named(all, func(r *Rules) yamldoc.Map[*Setting] { return r.Settings }) {
		if _, setting := all.lookUp(entry.Key); setting != nil {
			found = append(found, setting)
		}
	}
	return found
}

// added lists what conditions add to a setting or a value.
func (all layers) added(name string) (amounts []*Formula) {
	for _, l := range all {
		if l.condition != nil && l.condition.Add.Get(name) != nil {
			amounts = append(amounts, l.condition.Add.Get(name))
		}
	}
	return amounts
}

// namesBehind lists the names that f mentions, itself or through its values.
func (all layers) namesBehind(f *Formula) (names []string) {
	seen := map[string]bool{}
	for open := slices.Clone(f.Names()); len(open) > 0; open = open[1:] {
		if name := open[0]; !seen[name] {
			seen[name], names = true, append(names, name)
			if value, _ := all.lookUp(name); value != nil {
				open = append(open, value.Names()...)
			}
		}
	}
	return names
}

// sharedWithProcedure returns a name of the rules that a procedure, laid over them, would give another
// meaning by accident: one of its counters, or a setting of a procedure that every ruleset has.
func (p *Plan) sharedWithProcedure() string {
	procedure := p.situation.Procedure
	if procedure == nil || procedure == p.ruleset.ProcedureOf(p.situation.Task) {
		return ""
	}
	names := procedure.Counters.Keys()
	if common := commonProcedure(procedure.ID); common != nil {
		names = append(names, common.Settings.Keys()...)
	}
	for _, l := range p.layers {
		for _, name := range names {
			if l.Rules != procedure.rules && l.defined[name] != (definition{}) {
				return name
			}
		}
	}
	return ""
}
