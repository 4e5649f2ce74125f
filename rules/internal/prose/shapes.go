package prose

import (
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// This file words the usual shapes of formula as a rulebook would. Any other is left as a formula.

// isAmount reports whether s is one name, one number that is not negative, or one term of dice.
func isAmount(s dice.Syntax) bool {
	n, isNumber := s.Number()
	return s.Name() != "" || isNumber && n >= 0 || s.IsDice()
}

// share splits an amount that is divided by a number. Anything else is its own whole, divided by 1.
func share(s dice.Syntax) (whole dice.Syntax, divisor int) {
	if divided := s.Match("/", 2); divided != nil {
		if n, isNumber := divided[1].Number(); isNumber && n > 1 {
			return divided[0], n
		}
	}
	return s, 1
}

// Modifier words a modifier to something: "+5 DC", or "+10 DC, offset by half the class ranks".
func (w Writer) Modifier(f *ruleset.Formula, to string) string {
	if text := w.offsetModifier(f, to); text != "" {
		return text
	}
	return w.signed(f) + " " + to
}

// offsetModifier words max(0, AMOUNT - OFFSET), or its negative. It returns "" for any other shape.
func (w Writer) offsetModifier(f *ruleset.Formula, to string) string {
	sign, size := "+", f.Syntax()
	if negated := size.Match("-", 1); negated != nil {
		sign, size = "-", negated[0]
	}
	floored := size.Match("max", 2)
	if len(f.Names()) == 0 || floored == nil || !isNumber(floored[0], 0) {
		return ""
	}
	difference := floored[1].Match("-", 2)
	if difference == nil {
		return ""
	}
	amount, offset := difference[0], difference[1]
	whole, divisor := share(offset)
	if !isAmount(amount) || !isAmount(whole) || w.WordsOnly && (amount.IsDice() || amount.Name() != "" || whole.IsDice() || divisor > 1 && fractions[divisor] == "") {
		return ""
	}
	style := w.style(f, nil)
	offsetText := offset.Text(style)
	if part := fractions[divisor]; part != "" {
		offsetText = part + "the " + whole.Text(style)
	}
	return fmt.Sprintf("%s%s %s, offset by %s", sign, amount.Text(style), to, offsetText)
}

func (w Writer) signed(f *ruleset.Formula) string {
	if n, constant := f.Constant(); constant {
		return fmt.Sprintf("%+d", n)
	}
	if len(f.Addends()) > 1 {
		return "+(" + w.Formula(f) + ")"
	}
	if text := w.Formula(f); strings.HasPrefix(text, "-") {
		return text
	}
	return "+" + w.Formula(f)
}

// Unsigned is Formula without a leading minus, for a term that is shown beside its own number.
func (w Writer) Unsigned(f *ruleset.Formula) string { return strings.TrimPrefix(w.Formula(f), "-") }

// Ranks words the ranks of a build: "half the ranks allowed, at least 1".
func (w Writer) Ranks(f *ruleset.Formula) string {
	if n, constant := f.Constant(); constant {
		return words.Count(n, "rank")
	}
	rest, atLeast, less := f.Syntax(), "", ""
	if floored := rest.Match("max", 2); floored != nil {
		if least, isNumber := floored[0].Number(); isNumber && least >= 0 {
			rest = floored[1]
			if least > 0 {
				atLeast = fmt.Sprint(", at least ", least)
			}
		}
	}
	if difference := rest.Match("-", 2); difference != nil && isAmount(difference[1]) {
		rest, less = difference[0], ", less "+w.term(f, difference[1])
	}
	whole, divisor := share(rest)
	part := fractions[divisor]
	if divisor == 1 {
		part = "all "
	}
	if whole.Name() != "max_ranks" || part == "" {
		return "ranks " + w.Formula(f)
	}
	return part + "the ranks allowed" + less + atLeast
}

// term words one amount of a formula.
func (w Writer) term(f *ruleset.Formula, amount dice.Syntax) string {
	if !w.WordsOnly {
		return amount.Text(w.style(f, nil))
	}
	if text, ok := w.say(func(s *speaker) string { return s.quantity(amount) }); ok {
		return text
	}
	return LeftOut
}
