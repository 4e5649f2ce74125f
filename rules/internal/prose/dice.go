package prose

import (
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/words"
)

// dice words a term. Plain dice keep the name that every table knows them by, such as 2d6.
func (s *speaker) dice(t dice.Term) string {
	text := s.rolled(t)
	if t.Keep != dice.KeepAll {
		text = s.kept(t, text)
	}
	counted := make([]string, len(t.Counted))
	for i, faces := range t.Counted {
		counted[i] = "each that shows " + comparisons[faces.Comparison] + s.quantity(faces.Value)
	}
	if len(counted) > 0 {
		text += ", counting " + words.List(counted, "and again")
	}
	return text
}

func (s *speaker) rolled(t dice.Term) string {
	count, isFixed := t.Count.Number()
	if t.Members != nil {
		if len(t.Members) == 1 && t.Members[0].Name() == newRoll && isFixed && !t.Explodes {
			return words.Count(count, "roll")
		}
		if !isFixed || count != 1 || t.Explodes {
			return s.fail()
		}
		members := make([]string, len(t.Members))
		for i, member := range t.Members {
			members[i] = s.quantity(member)
		}
		return words.List(members, "and")
	}
	sides, ok := t.Sides.Number()
	if !ok {
		return s.fail()
	}
	die := fmt.Sprint("d", sides)
	switch {
	case !isFixed && t.Explodes:
		return "as many exploding " + die + " as " + s.count(t.Count)
	case !isFixed:
		return "as many " + die + " as " + s.count(t.Count)
	case count == 1 && t.Explodes:
		return "an exploding " + die
	case t.Explodes:
		return fmt.Sprint(count, " exploding ", die)
	case count == 1:
		return die
	}
	return fmt.Sprint(count, die)
}

// count is a number of dice, which is never less than none.
func (s *speaker) count(x dice.Syntax) string {
	if floored := x.Match("max", 2); floored != nil && isNumber(floored[0], 0) {
		x = floored[1]
	}
	if isSum(x) {
		return s.amount(x)
	}
	return s.quantity(x)
}

var keptEnds = map[dice.KeepKind]string{
	dice.KeepHighest: "highest", dice.DropHighest: "highest", dice.KeepLowest: "lowest", dice.DropLowest: "lowest", dice.KeepMiddle: "middle",
}

func (s *speaker) kept(t dice.Term, rolled string) string {
	n, ok := t.KeepN.Number()
	if !ok {
		return s.fail()
	}
	which := "the " + keptEnds[t.Keep]
	if count, _ := t.Count.Number(); n == 1 && t.Keep != dice.KeepMiddle && count*max(1, len(t.Members)) == 2 {
		which = strings.TrimSuffix(which, "est") + "er"
	}
	if n != 1 {
		which += fmt.Sprint(" ", n)
	}
	if t.Keep == dice.DropHighest || t.Keep == dice.DropLowest {
		return rolled + " without " + which
	}
	return which + " of " + rolled
}
