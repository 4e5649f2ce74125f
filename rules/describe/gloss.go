package describe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// mostVariants is how many other meanings of a name, in some skills, are told.
const mostVariants = 4

// glossed is a formula in words, followed by what the ruleset's own names in it mean.
func glossed(w prose.Writer, r *ruleset.Ruleset, f *ruleset.Formula) string {
	parts := []string{w.Formula(f)}
	for _, name := range f.Names() {
		title := words.Capital(w.Name(name))
		if setting := r.Settings.Get(name); setting != nil && setting.Default != nil {
			parts = append(parts, title+": "+w.Formula(setting.Default)+", unless changed")
		} else if r.Values.Get(name) != nil {
			usual := meaningIn(w, r, nil, name)
			parts = append(append(parts, title+": "+usual), variants(w, r, name, usual)...)
		} else if roll := r.Rolls.Get(name); roll != nil {
			parts = append(parts, title+": "+w.Formula(roll))
		}
	}
	return strings.Join(parts, ". ")
}

// variants tell what a value means in the skills where that is not the usual.
func variants(w prose.Writer, r *ruleset.Ruleset, name, usual string) (told []string) {
	type variant struct{ where, meaning string }
	var all []variant
	for _, skill := range r.Skills {
		meaning, kinds := meaningIn(w, r, skill.Value, name), kindsBehind(r, skill.Value, name)
		if meaning != usual || len(kinds) > 1 { // two kinds that cancel are an exception to each
			all = append(all, variant{strings.Join(kinds, " "), meaning})
		}
	}
	for _, alike := range ordered.Groups(ordered.Distinct(all), func(v variant) string { return v.meaning }) {
		var kinds []string
		for _, v := range alike {
			kinds = append(kinds, v.where)
		}
		if slices.Contains(kinds, "") || len(told) == mostVariants {
			return []string{"It differs in some skills"}
		}
		told = append(told, "In "+words.List(kinds, "or")+" skills: "+alike[0].meaning)
	}
	return told
}

// kindsBehind names the kinds of a skill that bear on a value, and none if the skill itself does.
func kindsBehind(r *ruleset.Ruleset, skill *ruleset.Skill, name string) (kinds []string) {
	layers := r.Layers(ruleset.Selection{Skill: skill})
	behind := layers.NamesBehind([]string{name})
	for _, layer := range layers[1:] {
		if !slices.ContainsFunc(behind, func(name string) bool { return layer.Values.Get(name) != nil || layer.Settings.Get(name) != nil }) {
			continue
		}
		if layer.Owner == &skill.Label {
			return nil
		}
		kinds = append(kinds, words.Spoken(layer.Owner.ID))
	}
	return kinds
}

// meaningIn words a value as it is in a skill, which may be nil. The values within it that
// only stand for a number give way to that, as a reader has nowhere to look them up.
func meaningIn(w prose.Writer, r *ruleset.Ruleset, skill *ruleset.Skill, name string) string {
	layers := r.Layers(ruleset.Selection{Skill: skill})
	value, _ := layers.LookUp(name)
	if value == nil {
		return "as it is set" // the skill has made it a setting
	}
	if value.Table != nil {
		return w.Formula(value)
	}
	style := withNumbers(func(x dice.Syntax) (int, bool) { return fixedNumber(r, layers, x.Name()) })
	if filled, err := dice.Parse(value.Styled(style)); err == nil {
		value = ruleset.NewFormula(filled, "")
	}
	return w.Formula(value)
}

// withNumbers writes a formula with numbers for some of its names, and without the factors that then come to 1.
func withNumbers(numberOf func(dice.Syntax) (int, bool)) (style dice.Style) {
	// apart takes one of those numbers off the end of a product or a quotient.
	apart := func(x dice.Syntax, sign string) (rest dice.Syntax, n int) {
		if operands := x.Match(sign, 2); operands != nil {
			if n, ok := numberOf(operands[1]); ok && n != 0 {
				return operands[0], n
			}
		}
		return x, 0
	}
	style.Part = func(x dice.Syntax) string {
		if n, ok := numberOf(x); ok {
			return "(" + strconv.Itoa(n) + ")"
		}
		dividend, divisor := apart(x, "/")
		rest, factor := apart(dividend, "*")
		switch {
		case factor != 0 && factor == cmp.Or(divisor, 1):
			return "(" + rest.Text(style) + ")"
		case divisor == 1:
			return "(" + dividend.Text(style) + ")"
		}
		return ""
	}
	return style
}

// fixedNumber is the number that a value is, or that the setting which it passes on has by default.
// A value that a condition changes has none.
func fixedNumber(r *ruleset.Ruleset, layers ruleset.Layers, name string) (n int, ok bool) {
	value, _ := layers.LookUp(name)
	if value == nil {
		return 0, false
	}
	for _, c := range r.Conditions {
		own := ruleset.Layers{c.Value.Layer()}
		if other, _ := own.LookUp(name); other != nil || own.Added(name) != nil {
			return 0, false
		}
	}
	if passed, isName := value.Name(); isName {
		if _, setting := layers.LookUp(passed); setting != nil && setting.Default != nil {
			value = setting.Default
		}
	}
	return value.Constant()
}
