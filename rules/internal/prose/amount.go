package prose

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// LeftOut stands for a formula that is too intricate to be put into words.
const LeftOut = "a formula that is left out here"

// speaker puts one formula into words, with no signs or functions.
type speaker struct {
	Writer
	failed bool // some part has no words, or only such as could be read in two ways
}

// say returns what a speaker makes of a formula, and whether that holds the whole of it.
func (w Writer) say(text func(*speaker) string) (string, bool) {
	s := &speaker{Writer: w}
	said := text(s)
	return said, !s.failed
}

func (s *speaker) fail() string {
	s.failed = true
	return ""
}

// Words is a formula in words: "10 plus half the damage". It is false where there are none.
func (w Writer) Words(f *ruleset.Formula) (string, bool) {
	return w.say(func(s *speaker) string {
		if f.Table != nil {
			return s.table(f.Table)
		}
		return s.amount(f.Syntax())
	})
}

func (s *speaker) amount(x dice.Syntax) string {
	if n, ok := x.Number(); ok {
		return fmt.Sprint(n)
	}
	if r, ok := s.rate(x); ok {
		return fmt.Sprint(r.gain, " ", r.per)
	}
	if name := x.Name(); name != "" {
		return cmp.Or(nouns[name], s.Name(name))
	}
	if term, ok := x.Term(); ok {
		return s.dice(term)
	}
	if negated := x.Match("-", 1); negated != nil {
		return "minus " + s.part(negated[0])
	}
	for _, shape := range []func(dice.Syntax) string{s.sum, s.product, s.quotient, s.bounded, s.rounded, s.choice} {
		if text := shape(x); text != "" {
			return text
		}
	}
	return s.fail()
}

// part is an amount within another, in brackets where its end could not be told without them.
func (s *speaker) part(x dice.Syntax) string {
	text := s.amount(x)
	if !isSum(x) && !strings.Contains(text, ",") && x.Match("if", 3) == nil {
		return text
	}
	if strings.Contains(text, "(") {
		return s.fail()
	}
	return "(" + text + ")"
}

func isSum(x dice.Syntax) bool { return x.Match("+", 2) != nil || x.Match("-", 2) != nil }

// leading is the first operand of several. Words are read from left to right, so a comma can end it.
func (s *speaker) leading(x dice.Syntax) string {
	if isSum(x) {
		return s.amount(x) + ","
	}
	return s.part(x)
}

func (s *speaker) sum(x dice.Syntax) string {
	terms, joint := x.Match("+", 2), " plus "
	if terms == nil {
		terms, joint = x.Match("-", 2), " minus "
	}
	if terms == nil {
		return ""
	}
	first := s.amount(terms[0])
	// A comma keeps "half the damage, plus 5" from "half the damage plus 5".
	if _, isRate := s.rate(terms[1]); isRate || strings.Contains(first, ",") || !s.isPlain(lastAddend(terms[0])) {
		joint = "," + joint
	}
	if !isSum(terms[0]) && terms[0].Match("/", 2) == nil {
		first = s.part(terms[0])
	}
	return first + joint + s.part(terms[1])
}

func lastAddend(x dice.Syntax) dice.Syntax {
	for _, sign := range []string{"+", "-"} {
		if terms := x.Match(sign, 2); terms != nil {
			return terms[1]
		}
	}
	return x
}

// isPlain reports whether an amount is told as just a name, a number or dice.
func (s *speaker) isPlain(x dice.Syntax) bool {
	_, isRate := s.rate(x)
	return isAmount(x) && !isRate
}

func (s *speaker) product(x dice.Syntax) string {
	factors := x.Match("*", 2)
	if factors == nil {
		return ""
	}
	if x.Contains("if") {
		return s.fail()
	}
	if _, ok := factors[1].Number(); ok {
		factors[0], factors[1] = factors[1], factors[0]
	}
	if isNumber(factors[0], 2) {
		return "twice " + s.quantity(factors[1])
	}
	return s.leading(factors[0]) + " times " + s.part(factors[1])
}

func (s *speaker) quotient(x dice.Syntax) string {
	divided := x.Match("/", 2)
	if divided == nil {
		return ""
	}
	if n, ok := divided[1].Number(); ok && fractions[n] != "" && divided[0].Name() != "" {
		return fractions[n] + s.noun(divided[0].Name())
	}
	return s.leading(divided[0]) + " divided by " + s.part(divided[1])
}

func (s *speaker) bounded(x dice.Syntax) string {
	pair, bound, pick := x.Match("max", 2), ", at least ", "the higher of "
	if pair == nil {
		pair, bound, pick = x.Match("min", 2), ", at most ", "the lower of "
	}
	if pair == nil {
		return ""
	}
	if offset := pair[1].Match("-", 2); offset != nil && x.Match("max", 2) != nil && isNumber(pair[0], 0) && !isSum(offset[1]) {
		return s.amount(offset[0]) + ", offset by " + s.quantity(offset[1])
	}
	for i, limit := range pair {
		if n, ok := limit.Number(); ok {
			return fmt.Sprint(s.amount(pair[1-i]), bound, n)
		}
	}
	if pair[0].Name() == newRoll && pair[1].Name() == newRoll {
		return pick + "two rolls"
	}
	return pick + s.part(pair[0]) + " and " + s.part(pair[1])
}

func (s *speaker) rounded(x dice.Syntax) string {
	if inner := x.Match("ceil", 1); inner != nil {
		return s.amount(inner[0]) + ", rounded up"
	}
	if inner := x.Match("floor", 1); inner != nil {
		return s.amount(inner[0]) + ", rounded down"
	}
	return ""
}

func (s *speaker) choice(x dice.Syntax) string {
	choice := x.Match("if", 3)
	if choice == nil {
		return ""
	}
	if choice[1].Contains("if") || strings.Contains(s.amount(choice[1])+s.amount(choice[2]), "(") {
		return s.fail()
	}
	text := s.amount(choice[1])
	if ranks, ok := leastRanks(choice[0]); ok && ranks == 1 && !isNumber(choice[2], 0) && !choice[2].Contains("if") {
		return s.quantity(choice[1]) + ", or " + s.amount(choice[2]) + " " + noRanks
	}
	if _, isNumber := choice[1].Number(); !isNumber && !isAmount(choice[1]) {
		text += ","
	}
	text += " " + s.when(choice[0])
	if isNumber(choice[2], 0) {
		return text
	}
	return text + ", else " + s.amount(choice[2])
}

// when says when a test holds: "when calm, or with at least 10 ranks in a class skill".
func (s *speaker) when(test dice.Syntax) string {
	text := s.test(test)
	if strings.HasPrefix(text, "with ") {
		return text
	}
	return "when " + text
}

const noRanks = "with no ranks"

// comparisons stand between two amounts, or before one.
var comparisons = map[string]string{">=": "at least ", "<=": "at most ", ">": "over ", "<": "under ", "=": "", "!=": "not "}

// states are the standard names that hold or do not.
var states = map[string]string{"stress": "under stress", "contest": "opposed", "class_skill": "it is a class skill"}

func (s *speaker) test(x dice.Syntax) string {
	if text := opposite(x); text != "" {
		return text
	}
	if ranks, ok := leastRanks(x); ok {
		return "with at least " + words.Count(ranks, "rank")
	}
	if sides := x.Match("=", 2); sides != nil && sides[0].Name() == "ranks" && isNumber(sides[1], 0) {
		return noRanks
	}
	if name := x.Name(); states[name] != "" {
		return states[name]
	} else if name != "" {
		return s.Name(name)
	}
	if not := x.Match("not", 1); not != nil && not[0].Name() == "class_skill" {
		return "it is no class skill"
	} else if not != nil && not[0].Name() != "" {
		return "not " + s.test(not[0])
	}
	if either := x.Match("or", 2); either != nil {
		return s.test(either[0]) + ", or " + s.test(either[1])
	}
	if both := x.Match("and", 2); both != nil && !x.Contains("or") {
		if _, ok := leastRanks(both[1]); ok && both[0].Name() == "class_skill" {
			return s.test(both[1]) + " in a class skill"
		}
		return s.test(both[0]) + " and " + s.test(both[1])
	}
	for sign, comparison := range comparisons {
		if sides := x.Match(sign, 2); sides != nil {
			return s.subject(sides[0]) + comparison + s.quantity(sides[1])
		}
	}
	return s.fail()
}

// quantity is a part in which a name has its article, and is never told as a rate.
func (s *speaker) quantity(x dice.Syntax) string {
	if name := x.Name(); name != "" {
		return s.noun(name)
	}
	return s.part(x)
}

// subject is a quantity with its verb.
func (s *speaker) subject(x dice.Syntax) string {
	if s.Counted(x.Name(), 1) != "" {
		return s.quantity(x) + " are "
	}
	return s.quantity(x) + " is "
}

// leastRanks reads a test that asks for so many ranks or more.
func leastRanks(x dice.Syntax) (n int, ok bool) {
	for more, sign := range []string{">=", ">"} {
		if sides := x.Match(sign, 2); sides != nil && sides[0].Name() == "ranks" {
			n, ok = sides[1].Number()
			return n + more, ok
		}
	}
	return 0, false
}
