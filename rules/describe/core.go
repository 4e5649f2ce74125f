package describe

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// CoreRule is one rule that holds for every check, in words.
type CoreRule struct {
	Topic  Topic
	Text   string
	Source ruleset.Label
	Absent bool // the game does without it, and a summary need not say so
}

// Topic is what a core rule is about.
type Topic uint8

// The topics, in the order in which they are told.
const (
	TopicDice Topic = iota
	TopicBonus
	TopicModifiers
	TopicRankCap
	TopicOutcomes
	TopicNaturals
	TopicContests
	TopicTake10
	TopicTake20
	TopicPassive
	TopicHelpers
)

// topics has the title of each topic, the key under which a ruleset gives its source, and its wording.
var topics = [...]struct {
	title, key string
	text       func(prose.Writer, *ruleset.Ruleset) string
}{
	TopicDice:      {"Dice", "dice", diceText},
	TopicBonus:     {"Bonus", "bonus", func(w prose.Writer, r *ruleset.Ruleset) string { return spelledOut(w, r, r.Bonus, "none") }},
	TopicModifiers: {"Modifiers", "modifier", func(w prose.Writer, r *ruleset.Ruleset) string { return w.Or(r.Modifier, "none") }},
	TopicRankCap:   {"Most ranks", "max_ranks", func(w prose.Writer, r *ruleset.Ruleset) string { return spelledOut(w, r, r.MaxRanks, "0") }},
	TopicOutcomes:  {"Outcomes", "outcomes", outcomesText},
	TopicNaturals:  {"Natural rolls", "natural", func(_ prose.Writer, r *ruleset.Ruleset) string { return cmp.Or(naturalsText(r.Natural), "ordinary") }},
	TopicContests:  {"Contests", "ties", contestText},
	TopicTake10:    {"Take 10", "take10", func(w prose.Writer, r *ruleset.Ruleset) string { return allowedText(w, r.Take10) }},
	TopicTake20:    {"Take 20", "take20", func(w prose.Writer, r *ruleset.Ruleset) string { return allowedText(w, r.Take20) }},
	TopicPassive:   {"Passive checks", "passive", passiveText},
	TopicHelpers:   {"Helpers", "aid", aidText},
}

// String is the topic's title.
func (t Topic) String() string { return topics[t].title }

// CoreRules puts the rules that hold for every check into words. Every ruleset has the same topics
// in the same order, so that they can be compared.
func CoreRules(r *ruleset.Ruleset) []CoreRule { return coreRules(prose.For(r), r) }

func coreRules(w prose.Writer, r *ruleset.Ruleset) []CoreRule {
	core := make([]CoreRule, len(topics))
	for i, topic := range topics {
		core[i] = CoreRule{Topic(i), topic.text(w, r), r.SourceOf(topic.key), false}
	}
	if w.WordsOnly && !r.Bonus.MayHold() {
		core[TopicBonus].Text, core[TopicBonus].Absent = "none", true
	}
	return core
}

// spelledOut is a formula followed by what the values in it mean.
func spelledOut(w prose.Writer, r *ruleset.Ruleset, f *ruleset.Formula, absent string) string {
	if f == nil {
		return absent
	}
	if w.WordsOnly {
		return glossed(w, r, f)
	}
	parts := []string{w.Compared(f)}
	for _, name := range f.Names() {
		if value := r.Values.Get(name); value != nil {
			parts = append(parts, words.Spoken(name)+" is "+w.Meaning(value))
		}
	}
	return strings.Join(parts, "; ")
}

func diceText(w prose.Writer, r *ruleset.Ruleset) string {
	text := w.Or(r.Dice, "none")
	if w.WordsOnly && r.Dice != nil {
		text = glossed(w, r, r.Dice)
	}
	if r.SymbolDice != nil {
		symbols := "dice with symbols: " + words.List(r.SymbolDice.Keys(), "and")
		if p, inputs, _ := plan.Sample(r, plan.Situation{}); !p.Inspect(inputs...).Basis.Uses("new_roll") {
			return symbols
		}
		text += ", and " + symbols
	}
	if r.RollUnder.MayHold() {
		text += ", rolled under"
	}
	return text
}

func outcomesText(_ prose.Writer, r *ruleset.Ruleset) string {
	var names []string
	for _, outcome := range r.Layers(ruleset.Selection{}).Grading(nil).List {
		names = append(names, words.Spoken(outcome.ID))
	}
	return strings.Join(names, ", ")
}

func allowedText(w prose.Writer, allowed *ruleset.Formula) string {
	if !allowed.MayHold() {
		return "no"
	}
	return cmp.Or(w.When(allowed), "yes")
}

func passiveText(w prose.Writer, r *ruleset.Ruleset) string {
	if !r.Passive.MayHold() {
		return "no"
	}
	return w.Qualify(passiveTotal(w, r.Layers(ruleset.Selection{})), r.Passive)
}

func passiveTotal(w prose.Writer, layers ruleset.Layers) string {
	if w.WordsOnly {
		return "the bonus plus " + w.Formula(plan.Passive.Counts(layers))
	}
	return w.Formula(plan.Passive.Counts(layers)) + " + bonus"
}

// The rules for contests and helpers are told as they work out under the default settings.

func contestText(_ prose.Writer, r *ruleset.Ruleset) string {
	in := sample(r, plan.Situation{Inputs: []string{"vs"}}, 0)
	if in.Err != nil || !in.Basis.Uses("vs_roll") {
		return "none"
	}
	contest, mayTie := in.Contest()
	if !mayTie {
		return opponentText(contest)
	}
	text := tieText(contest)
	if contest.FixedRoll.Known {
		text = opponentText(contest) + "; " + text
	}
	if r.Ties != nil && len(r.Ties.Names()) > 1 {
		text += ", unless the settings say otherwise"
	}
	return text
}

func aidText(w prose.Writer, r *ruleset.Ruleset) string {
	aid := r.Layers(ruleset.Selection{}).Aid()
	if aid == nil {
		return "no"
	}
	in := sample(r, plan.Situation{Helpers: []int{0}})
	if in.Err != nil {
		return "no"
	}
	help := in.Help()
	if !help.DC.Known || !help.Least.Known || !help.Most.Known {
		return fmt.Sprintf("%s, against DC %s", w.Formula(aid.Bonus), w.Formula(aid.DC))
	}
	return fmt.Sprintf("%+d for one who makes DC %d", help.Most.N-help.Least.N, help.DC.N)
}

// sample inspects one check of a situation that has no conditions, with stand-ins for what the rules leave open.
func sample(r *ruleset.Ruleset, s plan.Situation, inputs ...int) *plan.Inspection {
	p, inputs, _ := plan.Sample(r, s, inputs...) // the inspection has the error too
	return p.Inspect(inputs...)
}
