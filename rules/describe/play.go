package describe

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// PlayRule is one line of a play. At each choice, the player follows the first of its rules that applies.
type PlayRule struct {
	Step   string  // in a procedure of several
	Option string  // empty for a last line that stands for too many others
	When   []Limit // all of which must hold
	Text   string  // all that, as a sentence
}

// Limit is the values that a counter, or something read of the dice, has where a rule applies.
type Limit struct {
	Name string
	dice.Span
}

// OptionsAt lists the options among which the player chooses at a step of the story's question.
func (s *Story) OptionsAt(step int) []string {
	if choice := s.steps[step].Choice; choice != nil {
		return choice.Choose.Keys()
	}
	return nil
}

// Play puts a play into rules, given the choices that it comes to at each step of the story's question.
func (s *Story) Play(choices [][]question.Choice) (rules []PlayRule) {
	for _, step := range s.procedure.AllSteps() {
		for _, entry := range step.Value.Then {
			if all := s.situationsAt(entry, choices); all != nil {
				rules = append(rules, s.rulesOf(step.Key, entry, all)...)
			}
		}
	}
	return rules
}

func (s *Story) situationsAt(entry *ruleset.Branch, choices [][]question.Choice) (all []situation) {
	for step, told := range s.steps {
		if told.Choice != entry {
			continue
		}
		for _, choice := range choices[step] {
			at := situation{Choice: choice}
			for _, option := range s.Question.Steps[step].Cases {
				offered, _ := option.When.Eval(choice.State) // finding the play has computed it
				at.offered = append(at.offered, offered != 0)
			}
			all = append(all, at)
		}
	}
	return all
}

// rulesOf words the shortest list of rules that is found for a choice.
func (s *Story) rulesOf(step string, entry *ruleset.Branch, all []situation) (rules []PlayRule) {
	list, sum := shortestList(all)
	for _, line := range list.lines {
		rule := PlayRule{Step: step, Option: entry.Choose[line.option].Key}
		for i, span := range line.box {
			switch {
			case span == anyValue:
			case i < len(all[0].State):
				rule.When = append(rule.When, Limit{s.nameOf(i), span})
			default:
				rule.When = append(rule.When, Limit{s.nameOf(sum.first) + sum.operator() + s.nameOf(sum.second), span})
			}
		}
		rule.Text = s.ruleText(rule, entry, line.barred, rules == nil)
		rules = append(rules, rule)
	}
	if list.left > 0 {
		rules = append(rules, PlayRule{Step: step, Text: fmt.Sprintf("The rules for %s are left out.", words.Count(list.left, "further situation"))})
	}
	return rules
}

// nameOf words what the state has at a place.
func (s *Story) nameOf(place int) string {
	if own := len(s.procedure.Counters); place >= own {
		return s.prose.Formula(s.seen[place-own])
	}
	return s.prose.Name(s.procedure.Counters[place].Key)
}

// ruleText words a rule. The first of a choice says which that is, where the procedure has more to it.
func (s *Story) ruleText(rule PlayRule, entry *ruleset.Branch, barred, first bool) string {
	var tests []string
	for _, limit := range rule.When {
		tests = append(tests, limit.Name+" is "+ruleset.SpanText(limit.Span))
	}
	if barred {
		tests = append(tests, "you can")
	}
	text := words.Spoken(rule.Option)
	switch {
	case tests != nil && first:
		text += " if " + words.List(tests, "and")
	case tests != nil:
		text = "else " + text + " if " + words.List(tests, "and")
	case first:
		text = "always " + text
	default:
		text = "otherwise " + text
	}
	var where string
	isOtherChoice := func(told compose.StoryStep) bool { return told.Choice != nil && told.Choice != entry }
	if first && rule.Step != "" && slices.ContainsFunc(s.steps, isOtherChoice) {
		where = "in the step " + words.Spoken(rule.Step)
	}
	if first && entry.When != nil {
		where = words.Join(", ", where, s.prose.When(entry.When))
	}
	return words.Capital(words.Join(": ", where, text)) + "."
}
