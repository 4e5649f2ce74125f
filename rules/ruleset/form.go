package ruleset

import (
	"reflect"
	"strconv"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Form is what a class, a skill or a task does to a check, without its names and places. Within a ruleset, those of
// equal forms give equal checks, so that one need be compiled for all. Most tasks differ only in their DCs.
type Form struct {
	text string
	only *Rules // where no text is made of the rules, so that they equal no others
}

// Form leaves out which skills are class skills.
func (c *Class) Form() Form { return c.rules.form(c.rules, nil) }

// Form leaves out the skill's tasks.
func (s *Skill) Form() Form { return s.form(&s.Rules, appendKinds(nil, s.Kind)) }

// Form leaves out the plain numbers of the task's DC, and returns their sum beside it.
func (t *Task) Form() (form Form, dc int) {
	text := appendFields(appendKinds(nil, t.Kind), t.Procedure, strconv.FormatBool(t.Opposed != ""), strconv.FormatBool(t.DC != nil))
	for _, tier := range t.Tiers {
		dc = t.Tiers[0].Value
		text = appendFields(text, "tier", tier.Key, strconv.Itoa(tier.Value-dc))
	}
	if t.DC != nil && len(t.Tiers) == 0 {
		for _, term := range t.DC.Terms() {
			if n, isPlain := term.Constant(); isPlain {
				dc += n
			} else {
				text = appendFields(text, "dc", term.Text())
			}
		}
	}
	rest := t.Rules
	rest.DC = nil
	return rest.form(&t.Rules, text), dc
}

// form adds the rules to a text. A key whose type it does not know, such as a new one, makes the form that of owner alone.
func (r *Rules) form(owner *Rules, text []byte) Form {
	rules := *r
	rules.Conditions, rules.Meanings, rules.Intended = nil, nil, nil // no check reads these
	all := reflect.ValueOf(&rules).Elem()
	for _, key := range ruleKeys {
		field := all.FieldByIndex(key.Index)
		if key.Anonymous || !key.IsExported() || field.IsZero() {
			continue
		}
		text = appendFields(append(text, ';'), key.Name)
		switch rule := field.Interface().(type) {
		case *Formula:
			text = appendFormula(text, rule)
		case *Aid:
			text = appendFormula(appendFormula(text, rule.DC), rule.Bonus)
		case yamldoc.Map[*Formula]:
			for _, entry := range rule {
				// Whether a value hides a named roll depends on its file.
				text = appendFormula(appendFields(text, entry.Key, entry.Value.Place.File), entry.Value)
			}
		case yamldoc.Map[*Setting]:
			for _, entry := range rule {
				s := entry.Value
				if s.Standing == Assumed { // a check lists such settings in the order of their places
					return Form{only: owner}
				}
				text = appendFields(appendFields(append(text, ','), entry.Key, s.ID, s.Note, s.Place.File), s.Choices.Texts()...)
				text = appendFormula(appendFormula(appendFormula(text, s.Default), s.Min), s.Max)
			}
		default:
			return Form{only: owner}
		}
	}
	return Form{text: string(text)}
}

var ruleKeys = reflect.VisibleFields(reflect.TypeFor[Rules]())

func appendKinds(text []byte, kinds yamldoc.Words) []byte {
	for _, kind := range kinds {
		text = appendFields(text, "kind", kind.Text)
	}
	return text
}

func appendFormula(text []byte, f *Formula) []byte {
	if f == nil {
		return appendFields(text, "", "")
	}
	return appendFields(text, f.heading, f.Text())
}

// appendFields puts its length before each field, so that no two lists give the same text.
func appendFields(text []byte, fields ...string) []byte {
	for _, field := range fields {
		text = append(append(strconv.AppendInt(text, int64(len(field)), 10), ':'), field...)
	}
	return text
}
