package ruleset

import (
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
func (c *Class) Form() Form { return c.rules.form(nil, "") }

// Form leaves out the skill's tasks.
func (s *Skill) Form() Form { return s.form(appendKinds(nil, s.Kind), "") }

// Form leaves out the plain numbers of the task's DC, and returns their sum beside it.
func (t *Task) Form() (form Form, dc int) {
	text := appendFields(appendKinds(make([]byte, 0, 64), t.Kind), t.Procedure, strconv.FormatBool(t.Opposed != ""), strconv.FormatBool(t.DC != nil))
	for _, tier := range t.Tiers {
		dc = t.Tiers[0].Value
		text = appendFields(text, "tier", tier.Key, strconv.Itoa(tier.Value-dc))
	}
	if t.DC != nil && len(t.Tiers) == 0 {
		text, dc = appendDC(text, t.DC)
	}
	return t.form(text, "DC"), dc
}

// appendDC adds the terms of a DC that are no plain numbers, and sums the rest.
func appendDC(text []byte, dc *Formula) (_ []byte, sum int) {
	if n, isNumber := dc.Number(); isNumber {
		return text, n
	}
	for _, term := range dc.Terms() {
		if n, isPlain := term.Constant(); isPlain {
			sum += n
		} else {
			text = appendFields(text, "dc", term.Text())
		}
	}
	return text, sum
}

// form adds the rules, but for one field, to a text. A key whose type it does not know, such as a new one,
// makes the form that of these rules alone.
func (r *Rules) form(text []byte, but string) Form {
	for name, rule := range r.given {
		if name == but {
			continue
		}
		text = appendFields(append(text, ';'), name)
		switch rule := rule.(type) {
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
					return Form{only: r}
				}
				text = appendFields(appendFields(append(text, ','), entry.Key, s.ID, s.Note, s.Place.File), s.Choices.Texts()...)
				text = appendFormula(appendFormula(appendFormula(text, s.Default), s.Min), s.Max)
			}
		default:
			return Form{only: r}
		}
	}
	return Form{text: string(text)}
}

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
