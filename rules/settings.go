package rules

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// firstWord lies above every number that a user can give.
const firstWord = 1 << 48

// Word is the number that stands for a word, such as a setting's choice, in inputs and in formulas.
func Word(word string) int {
	if n, err := yamldoc.ParseInt(word); err == nil {
		return n
	}
	if yes, err := yamldoc.ParseBool(word); err == nil {
		return dice.Bool(yes).N
	}
	hash := fnv.New64a()
	hash.Write([]byte(yamldoc.Fold(word)))
	return firstWord + int(hash.Sum64()%firstWord)
}

// The words for who gets a tied contest.
var tieWords = []string{"win", "lose", "coin"}

// choices lists the words that formulas may use.
func (p *Plan) choices() []string {
	all := slices.Clone(tieWords)
	for _, l := range p.layers {
		for _, entry := range l.Settings {
			for _, choice := range entry.Value.Choices {
				all = append(all, yamldoc.Fold(choice.Text))
			}
		}
	}
	return all
}

// Settings lists the settings that a check of the plan can be given.
func (p *Plan) Settings() []*Setting { return p.layers.settings() }

// UsesSetting reports whether the checks so far could depend on a setting.
func (p *Plan) UsesSetting(name string) bool {
	_, setting := p.layers.lookUp(name)
	return setting != nil && p.mentioned[name]
}

// settingSlot is a setting that the checks depend on.
type settingSlot struct {
	*Setting
	value, min, max slot
	shown           bool // it was given, or is particular to this roll
}

// setting returns the value of a setting, before conditions add to it.
func (p *Plan) setting(s *Setting) dice.Expr {
	value, given := p.input(s.ID)
	switch {
	case given:
	case s.Default == nil:
		p.fail(&MissingError{s.ID, fmt.Sprintf("the rules leave %s open: give it with --set %s=N", words(s.ID), s.ID)})
	default:
		value = p.fixed(s.Default)
	}
	bound := settingSlot{s, slot{Expr: value, formula: s.Default}, p.slotFor(s.Min), p.slotFor(s.Max), given || p.ruleset.Settings.Get(s.ID) == nil}
	if p.err == nil {
		p.settings = append(p.settings, bound)
	}
	return value
}

// checkSettings refuses a value that a setting does not take.
func (p *Plan) checkSettings() {
	for i := range p.settings {
		s := &p.settings[i]
		var wanted string
		switch value := p.eval(&s.value); {
		case s.Choices != nil:
			if s.word(value) == "" {
				wanted = spelling.List(s.Choices.Texts(), "or")
			}
		case value >= firstWord:
			wanted = "a whole number"
		case s.Min != nil && value < p.eval(&s.min):
			wanted = fmt.Sprintf("at least %d, not %d", p.eval(&s.min), value)
		case s.Max != nil && value > p.eval(&s.max):
			wanted = fmt.Sprintf("at most %d, not %d", p.eval(&s.max), value)
		}
		if wanted != "" && p.given(s.ID) {
			p.fail(fmt.Errorf("--set %s must be %s", s.ID, wanted))
		} else if wanted != "" {
			p.fail(s.Default.Place.Fault("the default of %s must be %s", s.ID, wanted))
		}
	}
}

func (s *Setting) word(value int) string {
	for _, choice := range s.Choices {
		if Word(choice.Text) == value {
			return choice.Text
		}
	}
	return ""
}

// shownSettings lists the settings of the latest check by name.
func (p *Plan) shownSettings() []Value {
	values := make([]Value, 0, 8)
	for i := range p.settings {
		if s := &p.settings[i]; s.shown {
			n := p.eval(&s.value)
			values = append(values, Value{s.ID, n, s.word(n)})
		}
	}
	slices.SortFunc(values, func(a, b Value) int { return strings.Compare(a.Name, b.Name) })
	if !slices.Equal(values, p.shown) {
		p.shown = slices.Clone(values)
	}
	return p.shown
}

// SettingNames lists the settings of the ruleset, its kinds, its skills and its tasks.
func (r *Ruleset) SettingNames() []string {
	names := r.Settings.Keys()
	for _, kind := range r.Kinds {
		names = append(names, kind.Value.Settings.Keys()...)
	}
	for _, skill := range r.Skills {
		names = append(names, skill.Value.Settings.Keys()...)
		for _, task := range skill.Value.Tasks {
			names = append(names, task.Value.Settings.Keys()...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
