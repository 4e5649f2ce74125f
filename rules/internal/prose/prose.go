// Package prose puts the formulas of a ruleset into words, from their syntax trees. It stands below
// package plan, which quotes a rule when it forbids a check.
package prose

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Writer words the formulas of one ruleset.
type Writer struct {
	abbreviations yamldoc.Words
	spoken        map[string]string // the names that settings give themselves, with their words joined as in formulas
	WordsOnly     bool              // it writes no formula as one: what has no words is LeftOut
}

// For returns the writer of a ruleset.
func For(r *ruleset.Ruleset) Writer { return Writer{abbreviations: r.Abbreviations} }

// InWords returns the writer of a ruleset for a reader at the table, who is shown no formulas.
func InWords(r *ruleset.Ruleset) Writer {
	return Writer{abbreviations: r.Abbreviations, WordsOnly: true}
}

// Naming returns a writer that calls the settings of some layers by the names that they give, if they give any.
func (w Writer) Naming(layers ruleset.Layers) Writer {
	w.spoken = map[string]string{}
	for _, layer := range layers {
		for _, setting := range layer.Settings {
			if name := setting.Value.Name; name != "" {
				w.spoken[setting.Key] = strings.ReplaceAll(MidSentence(name), " ", "_")
			}
		}
	}
	return w
}

// MidSentence takes the capital off a text that begins with an ordinary word.
func MidSentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[size:]); size == 0 || unicode.IsUpper(second) {
		return text
	}
	return string(unicode.ToLower(first)) + text[size:]
}

var signs = map[string]string{">=": "≥", "<=": "≤", "!=": "≠", "*": " × "}

// Name turns a name in formulas into words: "save_dc" becomes "save DC".
func (w Writer) Name(name string) string {
	parts := strings.Split(cmp.Or(w.spoken[name], name), "_")
	for i, part := range parts {
		parts[i] = w.word(part)
	}
	return strings.Join(parts, " ")
}

func (w Writer) word(word string) string {
	if word == "dc" {
		return "DC"
	}
	for _, abbreviation := range w.abbreviations {
		if strings.EqualFold(word, abbreviation.Text) {
			return abbreviation.Text
		}
	}
	return word
}

// Formula is a formula with its names as words, and its signs as print has them.
func (w Writer) Formula(f *ruleset.Formula) string {
	if !w.WordsOnly {
		return f.Styled(w.style(f, nil))
	}
	if text, ok := w.Words(f); ok {
		return text
	}
	return LeftOut
}

// Or is Formula for a formula that may be nil.
func (w Writer) Or(f *ruleset.Formula, absent string) string {
	if f == nil {
		return absent
	}
	return w.Formula(f)
}

// style is how f and its parts are written. A phrase, if given, may word some parts in its own way.
func (w Writer) style(f *ruleset.Formula, phrase func(dice.Syntax) string) dice.Style {
	part := func(s dice.Syntax) string {
		if name := s.Name(); name != "" {
			return w.Name(name)
		}
		if phrase != nil {
			return phrase(s)
		}
		return ""
	}
	// The comma shows that "and" holds more tightly than "or".
	return dice.Style{Signs: signs, CommaBeforeOr: f.Syntax().Contains("and"), Part: part}
}

// When says when a rule holds: "when calm and DC ≤ 10". It is empty for a rule that always does, or never.
func (w Writer) When(rule *ruleset.Formula) string {
	if _, constant := rule.Constant(); constant {
		return ""
	}
	if !w.WordsOnly {
		return "when " + rule.Styled(w.style(rule, opposite))
	}
	if text, ok := w.say(func(s *speaker) string { return s.when(rule.Syntax()) }); ok {
		return text
	}
	return "by " + LeftOut
}

// opposite has a word for the absence of stress, and of an opponent.
func opposite(s dice.Syntax) string {
	if not := s.Match("not", 1); not != nil {
		switch not[0].Name() {
		case "stress":
			return "calm"
		case "contest":
			return "unopposed"
		}
	}
	return ""
}

// Qualify adds to the name of a rule when it holds, unless it always does. Since that may reach
// print as the reason for a dash, any writer says it in words where it can.
func (w Writer) Qualify(name string, rule *ruleset.Formula) string {
	if _, constant := rule.Constant(); !constant {
		if when, ok := w.say(func(s *speaker) string { return s.when(rule.Syntax()) }); ok {
			return name + " " + when
		}
	}
	if when := w.When(rule); when != "" {
		return name + " " + when
	}
	return name
}

// Compared words a formula that is to stand beside those of other rulesets. There is one spelling
// for being trained, so that rulesets which mean the same do not seem to differ.
func (w Writer) Compared(f *ruleset.Formula) string {
	if w.WordsOnly {
		return w.Formula(f)
	}
	return f.Styled(w.style(f, w.trained))
}

func (w Writer) trained(s dice.Syntax) string {
	above := s.Match(">", 2)
	if above == nil || !strings.HasSuffix(above[0].Name(), "ranks") || !isNumber(above[1], 0) {
		return ""
	}
	return w.Name(above[0].Name()) + " ≥ 1"
}

// Meaning is Compared for a named value. It tells a simple choice as a sentence would: "3 if class skill".
func (w Writer) Meaning(value *ruleset.Formula) string {
	choice := value.Syntax().Match("if", 3)
	if choice == nil || w.WordsOnly {
		return w.Compared(value)
	}
	style := w.style(value, w.trained)
	test, then, otherwise := choice[0].Text(style), choice[1].Text(style), choice[2].Text(style)
	switch {
	case strings.ContainsAny(test+then+otherwise, "(),"): // without its brackets, it would be hard to see where each part ends
		return w.Compared(value)
	case isNumber(choice[2], 0):
		return then + " if " + test
	}
	return then + " if " + test + ", else " + otherwise
}

func isNumber(s dice.Syntax, number int) bool {
	n, ok := s.Number()
	return ok && n == number
}
