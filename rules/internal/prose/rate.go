package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

const newRoll = "new_roll"

// nouns are the standard names that a reader knows by other words.
var nouns = map[string]string{"misc": "other bonuses", "max_ranks": "the ranks allowed", newRoll: "the dice"}

func (w Writer) noun(name string) string { return cmp.Or(nouns[name], "the "+w.Name(name)) }

var fractions = map[int]string{2: "half ", 3: "a third of ", 4: "a quarter of ", 5: "a fifth of "}

// Counted words a name that counts things, for some number of them: "earlier_tries" becomes "earlier try"
// for 1. It is empty for a name with no plural in it.
func (w Writer) Counted(name string, n int) string {
	parts := strings.Split(cmp.Or(w.spoken[name], name), "_")
	at := slices.IndexFunc(parts, func(word string) bool { return singular(word) != "" })
	if at < 0 || nouns[name] != "" || slices.Contains(parts, "per") || slices.Contains(parts, "less") {
		return ""
	}
	if n == 1 {
		parts[at] = singular(parts[at])
	}
	return w.Name(strings.Join(parts, "_"))
}

// singular is empty for a word that does not look like an English plural.
func singular(word string) string {
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
	}
	switch {
	case word == "feet":
		return "foot"
	case len(word) < 4 || !endsIn("s") || endsIn("ss", "us", "is", "ics", "'s", "’s"):
		return ""
	case endsIn("ies"):
		return strings.TrimSuffix(word, "ies") + "y"
	case endsIn("ches", "shes", "sses", "xes", "nuses"):
		return strings.TrimSuffix(word, "es")
	}
	return strings.TrimSuffix(word, "s")
}

// rate is an amount that grows in steps.
type rate struct {
	gain int
	per  string // "for every 10 feet away"
}

// rate reads GAIN * (THINGS / STEP), of which the gain or the step may be missing, and the division rounded up.
func (s *speaker) rate(x dice.Syntax) (rate, bool) {
	gain, counted, orPart := 1, x, ""
	if factors := x.Match("*", 2); factors != nil {
		if n, ok := factors[0].Number(); ok {
			gain, counted = n, factors[1]
		}
	}
	if up := counted.Match("ceil", 1); up != nil {
		counted, orPart = up[0], " or part"
	}
	counted, step := share(counted)
	name := counted.Name()
	switch difference := counted.Match("-", 2); {
	case step == 1 && orPart != "":
	case difference != nil && step == 1 && gain != 1 && isNumber(difference[1], 1) && s.Counted(difference[0].Name(), 1) != "":
		return rate{gain, "for each " + s.Counted(difference[0].Name(), 1) + " after the first"}, true
	case difference != nil && (step > 1 || gain != 1) && difference[0].Name() != "" && isAmount(difference[1]):
		per := "for each point"
		if step > 1 {
			per = fmt.Sprint("for every ", step, orPart)
		}
		return rate{gain, per + " that " + s.subject(difference[0]) + "over " + s.quantity(difference[1])}, true
	case name == "", strings.HasSuffix(name, "ranks"): // "half the ranks" is how rulebooks have it
	case step == 1 && s.Counted(name, 1) != "":
		return rate{gain, "for each " + s.Counted(name, 1)}, true
	case s.Counted(name, step) != "":
		return rate{gain, fmt.Sprint("for every ", step, " ", s.Counted(name, step), orPart)}, true
	case step > 1 && strings.HasSuffix(name, "level"):
		return rate{gain, fmt.Sprint("for every ", step, " ", s.Name(name), "s", orPart)}, true
	case step > 1 && fractions[step] == "":
		return rate{gain, fmt.Sprint("for every ", step, orPart, " of ", s.noun(name))}, true
	}
	return rate{}, false
}

// Change words what a formula adds to the check or to the DC: "+1 DC for every 10 feet away", or "subtract
// twice the load penalty from the check". The label follows a number, and the noun names what changes.
func (w Writer) Change(f *ruleset.Formula, label, noun string) (string, bool) {
	if n, constant := f.Constant(); constant {
		return fmt.Sprintf("%+d %s", n, label), true
	}
	if text := w.offsetModifier(f, label); text != "" {
		return text, true
	}
	if f.Table != nil {
		rows, ok := w.Words(f)
		return "add to " + noun + ": " + rows, ok
	}
	return w.say(func(s *speaker) string {
		size, sign := f.Syntax(), 1
		if negated := size.Match("-", 1); negated != nil {
			size, sign = negated[0], -1
		}
		if r, ok := s.rate(size); ok {
			return fmt.Sprintf("%+d %s %s", sign*r.gain, label, r.per)
		}
		if factors := size.Match("*", 2); factors != nil {
			if n, ok := factors[0].Number(); ok && factors[1].Name() != "" {
				return fmt.Sprintf("%+d %s for each point of %s", sign*n, label, s.Name(factors[1].Name()))
			}
		}
		if terms := size.Match("+", 2); terms != nil && sign > 0 && terms[1].Name() != "" {
			if n, ok := terms[0].Number(); ok {
				return fmt.Sprintf("%+d %s, plus %s", n, label, s.quantity(terms[1]))
			}
		}
		amount := s.amount(size)
		if size.Name() != "" {
			amount = s.quantity(size)
		}
		if strings.Contains(amount, ",") {
			amount += ","
		}
		if sign < 0 {
			return "subtract " + amount + " from " + noun
		}
		return "add " + amount + " to " + noun
	})
}
