package compose

import (
	"cmp"
	"maps"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// This file gives meaning to the names that depend on the dice: what a check is.

var (
	rollName    = ruleset.MustFormula("roll")
	newRollName = ruleset.MustFormula("new_roll")
	vsRollName  = ruleset.MustFormula("vs_roll")
	bonusName   = ruleset.MustFormula("bonus")
	dcName      = ruleset.MustFormula("dc")
	marginName  = ruleset.MustFormula("margin")
	coinToss    = ruleset.MustFormula("d2 - 1")
)

// The parts of a check that a step builds once, as it does names. No formula can mention them.
const (
	theHelp      = "the help"
	theBonusDice = "the dice of the bonus"
	theDCDice    = "the dice of the DC"
	theOutcome   = "the outcome"
)

// resolve gives the meaning of a name within a step.
func (s *stepBuilder) resolve(name string) (dice.Meaning, error) {
	c := s.check
	if value, ok := s.known[name]; ok {
		return dice.Meaning{Value: value, Varies: s.varies}, c.Err
	}
	if formula, once := s.dice(name); formula != nil {
		c.Mention(formula)
		return dice.Meaning{Formula: formula.Formula, Once: once, Blame: c.Blamer(formula)}, c.Err
	}
	if value, ok := s.result(name); ok {
		return dice.Meaning{Value: value}, c.Err
	}
	meaning, err := c.Resolve(name)
	if meaning.Value.Op == dice.OpVar && err == nil {
		meaning.Value = c.read(meaning.Value)
	}
	return meaning, err
}

// dice returns the formula of a name that stands for a throw, and whether all mentions share it.
func (s *stepBuilder) dice(name string) (formula *ruleset.Formula, once bool) {
	c := s.check
	switch name {
	case "new_roll":
		c.Note(slots.Mentioned, name)
		if c.Situation.Dice != nil {
			return c.Situation.Dice, false
		}
		return c.Rule("dice", func(r *ruleset.Rules) *ruleset.Formula { return r.Dice }), false
	case "roll":
		s.checked, s.threw = true, true
		if !s.rolled {
			return c.taken(), true
		}
		return cmp.Or(c.Rule(name, func(r *ruleset.Rules) *ruleset.Formula { return r.Roll }), newRollName), true
	case "vs_roll":
		c.Note(slots.Mentioned, name)
		return cmp.Or(c.Rule(name, func(r *ruleset.Rules) *ruleset.Formula { return r.VsRoll }), newRollName), true
	}
	return c.Layers.Definition(name).Roll, true
}

// result returns a name that follows from the throws.
func (s *stepBuilder) result(name string) (value dice.Expr, ok bool) {
	switch g := s.check.Grading; name {
	case "bonus":
		return dice.Add(s.check.read(s.check.Number(name)), s.bonusDice()), true
	case "dc":
		return dice.Add(dice.Add(s.check.read(s.check.Number(name)), s.harder), s.dcDice()), true
	case "helped":
		return s.once(name, s.helped), true
	case "total":
		return s.once(name, s.total), true
	case "margin":
		return s.once(name, s.margin), true
	case "success":
		return s.endsIn(func(i int) bool { return g.Wins[i] }), true
	default:
		if s.check.Layers.Definition(name).Symbol != nil {
			return s.once(name, func() dice.Expr { return s.symbols(name) }), true
		}
		index := g.Named(name)
		if value, setting := s.check.Layers.LookUp(name); index < 0 || ruleset.IsStandardName(name) || value != nil || setting != nil {
			return dice.Expr{}, false
		}
		return s.endsIn(func(i int) bool { return i == index }), true
	}
}

// toward counts a roll as it helps the one who made it: in a roll-under system, low is good.
func (s *stepBuilder) toward(roll dice.Expr) dice.Expr {
	if under := ruleset.Innermost(s.check.Layers, func(r *ruleset.Rules) *ruleset.Formula { return r.RollUnder }); under != nil {
		return dice.If(s.bind(under), dice.Sub(dice.Const(0), roll), roll)
	}
	return roll
}

func (s *stepBuilder) helped() (passed dice.Expr) {
	if s.aid == nil {
		return passed
	}
	s.check.Note(slots.Mentioned, "helpers")
	s.check.Note(slots.Applied, "aid")
	for _, bonus := range s.check.Situation.Helpers {
		margin := dice.Sub(dice.Add(s.toward(s.bind(newRollName)), dice.Const(bonus)), s.bind(s.aid.DC))
		passed = dice.Add(passed, dice.AtLeast(margin, dice.Const(0)))
	}
	return passed
}

// help is what the helpers add to the roll.
func (s *stepBuilder) help() dice.Expr {
	if s.aid == nil {
		return dice.Expr{}
	}
	s.check.Note(slots.Mentioned, "helpers")
	return s.once(theHelp, func() dice.Expr { return s.bind(s.aid.Bonus) })
}

// bonusDice is what the dice among the bonus and its modifiers show.
func (s *stepBuilder) bonusDice() dice.Expr {
	return s.once(theBonusDice, func() dice.Expr { return s.sumOf(s.check.RolledParts(s.check.BonusTerms())) })
}

// dcDice is what the dice among the DC and its modifiers show.
func (s *stepBuilder) dcDice() dice.Expr {
	return s.once(theDCDice, func() dice.Expr {
		c := s.check
		terms := c.DcTerms()
		base, modifiers := s.sumOf(c.RolledParts(terms[:1])), s.sumOf(c.RolledParts(terms[1:]))
		if base.Is(0) && modifiers.Is(0) {
			return base
		}
		return c.MultiplyDC(base, modifiers, func(times *ruleset.Formula) dice.Expr { return c.read(c.Add(c.SlotFor(times))) })
	})
}

func (s *stepBuilder) sumOf(formulas []*ruleset.Formula) (sum dice.Expr) {
	for _, f := range formulas {
		sum = dice.Add(sum, s.bind(f))
	}
	return sum
}

func (s *stepBuilder) total() dice.Expr {
	ours := dice.Add(s.bind(rollName), s.help())
	if bonus, ofStep := s.known["bonus"]; ofStep {
		return dice.Add(s.keyed(ours), bonus)
	}
	return dice.Add(s.keyed(dice.Add(ours, s.bonusDice())), s.check.read(s.check.Number("bonus")))
}

// margin keeps what the dice show apart from the fixed numbers, so that checks with other bonuses
// and DCs have the same throw.
func (s *stepBuilder) margin() dice.Expr {
	ours := dice.Add(s.toward(s.bind(rollName)), s.help())
	var theirs, fixed dice.Expr
	if s.rules.MakesOwnCheck() && !s.byMember {
		ours, theirs = dice.Add(ours, s.bonusDice()), s.dcDice()
		fixed = dice.Sub(s.check.bonusMinusDC(), s.harder)
	} else {
		fixed = dice.Sub(s.bind(bonusName), s.bind(dcName))
	}
	if s.contest {
		theirs = dice.Add(theirs, s.toward(s.bind(vsRollName)))
	}
	if !onlyDice(theirs) {
		fixed, theirs = dice.Sub(fixed, theirs), dice.Expr{}
	}
	thrown := dice.Sub(ours, theirs)
	if !s.contest {
		return dice.Add(s.keyed(thrown), fixed)
	}
	return s.breakTies(thrown, fixed)
}

// breakTies returns the margin of a contest, in which a lost tie is a miss by 1.
func (s *stepBuilder) breakTies(thrown, fixed dice.Expr) dice.Expr {
	zero, two := dice.Const(0), dice.Const(2)
	switch s.tieWinner() {
	case ruleset.WinsTie:
		return dice.Add(s.keyed(thrown), fixed)
	case ruleset.CoinToss:
		// The coin rides in the lowest bit, so that the throw still has a single value.
		doubled := dice.Add(s.keyed(dice.Add(dice.Mul(thrown, two), s.bind(coinToss))), dice.Mul(fixed, two))
		return dice.Sub(dice.Binary(dice.OpDiv, doubled, two), dice.Equal(doubled, zero))
	}
	margin := dice.Add(s.keyed(thrown), fixed)
	return dice.Sub(margin, dice.Equal(margin, zero))
}

// tieWinner returns which of the ruleset.TieWords a tied contest comes to.
func (s *stepBuilder) tieWinner() string {
	ties := s.check.Rule("ties", func(r *ruleset.Rules) *ruleset.Formula { return r.Ties })
	if ties == nil {
		return ruleset.LosesTie
	}
	// Here these are words, even in rules that have outcomes of the same names.
	outside := s.known
	s.known = maps.Clone(outside)
	for _, word := range ruleset.TieWords {
		s.known[word] = dice.Const(ruleset.Word(word))
	}
	winner := s.bind(ties)
	s.known = outside
	for _, word := range ruleset.TieWords {
		if winner.Is(ruleset.Word(word)) {
			return word
		}
	}
	s.check.Fail(ties.Place.Fault("ties must come to win, lose or coin, before any dice are rolled"))
	return ruleset.LosesTie
}
