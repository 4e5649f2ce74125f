package dice

import (
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
)

// This file answers the spellings of other dice rollers, and rules written out in words, with ours.

// refuseX refuses an x straight after dice. Books multiply with it, and some rollers explode.
func (p *parser) refuseX(t *term) {
	column, ours := p.nextColumn(), *t
	ours.explode, ours.explodeOnce = ExplodeIntoPool, p.take("xo")
	p.take("x")
	number := p.amount()
	ours.explodeOn = target{comparison: kindEqual, value: number}
	if comparison, compared := p.takeComparison(); compared {
		ours.explodeOn, ours.explodeLimit = inclusive(comparison, p.signedAmount("x"+spellings[comparison])), number
	}
	switch {
	case t.members != nil || t.keep != KeepAll || t.scores != nil || t.explode != NoExplosion:
		p.fail(column, "x is not a modifier: * multiplies, and dice explode with ! before they are kept or counted, as in 4d6!kh3")
	case ours.explodeLimit != nil:
		p.fail(column, "x is not a modifier: write %s to add at most %s dice to the pool", &ours, number)
	case ours.explodeOnce:
		p.fail(column, "xo is not a modifier: write %s to explode once", &ours)
	case number != nil:
		p.fail(column, "x could multiply or explode: write *%s to multiply the total, or !%[1]s to explode on that face", amountText(number))
	default:
		p.fail(column, "x is not a modifier: dice explode with !, as in %s, and * multiplies", &ours)
	}
}

// inclusive writes > and < as >= and <=, where the value is a plain number.
func inclusive(comparison kind, value *node) target {
	switch {
	case value.isWhole() && comparison == kindAbove:
		return target{comparison: kindAtLeast, value: &node{n: value.n + 1}}
	case value.isWhole() && comparison == kindBelow:
		return target{comparison: kindAtMost, value: &node{n: value.n - 1}}
	}
	return target{comparison: comparison, value: value}
}

var (
	keepInWords      = words.Pattern(`^[,(]?\s*(keep|take|drop|discard)\s*(?:the\s+)?(\d{0,5})\s*(?:(highest|high|best|top)|(lowest|low|worst|bottom))?\s*(\d{0,5})(?:\W|$)`)
	advantageInWords = words.Pattern(`^[,(]?\s*(?:with\s+)?(adv|advantage|dis|disadv|disadvantage)(?:\W|$)`)
)

// refuseWords refuses a rule for the latest dice that comes next in words, such as "drop lowest", and reports whether one does.
func (p *parser) refuseWords() bool {
	if p.latest == nil || p.latest.keep != KeepAll {
		return false
	}
	column, rest, ours := p.nextColumn(), p.text[p.next():], *p.latest
	if said := advantageInWords().FindStringSubmatch(rest); said != nil {
		twice, better := term{count: &node{n: 2}, members: []*node{{kind: kindDice, term: p.latest}}}, "better"
		if !ours.sumsSeveral() && ours.scores == nil && !ours.function.makesPool() {
			twice = ours
			twice.count = &node{n: 2}
		}
		if twice.keep, twice.keepN = KeepHighest, (&node{n: 1}); strings.HasPrefix(said[1], "dis") {
			twice.keep, better = KeepLowest, "worse"
		}
		p.fail(column, "to roll %s twice and take the %s, write %s in its place", p.latest, better, &twice)
		return true
	}
	said := keepInWords().FindStringSubmatch(rest)
	if said == nil {
		return false
	}
	ours.keepN = &node{n: 1}
	if n, err := strconv.Atoi(said[2] + said[5]); err == nil {
		ours.keepN.n = n
	}
	verb, highest, lowest := "keep", ours, ours
	if highest.keep, lowest.keep = KeepHighest, KeepLowest; said[1][0] == 'd' {
		verb, highest.keep, lowest.keep = "drop", DropHighest, DropLowest
	}
	switch {
	case said[3] != "":
		p.fail(column, "write %s to %s the highest", &highest, verb)
	case said[4] != "":
		p.fail(column, "write %s to %s the lowest", &lowest, verb)
	default:
		p.fail(column, "write %s to %s the lowest, or %s to %[2]s the highest", &lowest, verb, &highest)
	}
	return true
}

// refuseSecondRoll refuses more dice after a whole formula of dice, and reports whether they come next.
func (p *parser) refuseSecondRoll(first *node) bool {
	rest := parser{scanner: p.scanner}
	_ = rest.take(",") || rest.take(";")
	second := rest.formula(precedenceOr)
	if p.latest == nil || rest.latest == nil || rest.err != nil || p.peek() == '(' {
		return false
	}
	p.fail(p.nextColumn(), "these are two rolls with no operator between them: write %s for their sum, or give %s and %s each on its own",
		&node{kind: kindAdd, args: []*node{first, second}}, first, second)
	return true
}

// adviceOnWord says what to write for a word that stands alone, as it does where a shell has split "4d6 drop lowest".
func adviceOnWord(word string) string {
	switch {
	case advantageInWords().MatchString(word):
		return "write 2d20kh1 for advantage, and 2d20kl1 for disadvantage"
	case keepInWords().MatchString(word):
		return "write 4d6dl1 to drop the lowest die, and 4d6kh3 to keep the highest three"
	}
	return "write dice as in 2d6+3; names have a meaning only in a ruleset"
}
