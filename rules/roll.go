package rules

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file gives meaning to the names that depend on the dice: what a check is.

var (
	rollName    = own("roll")
	newRollName = own("new_roll")
	vsRollName  = own("vs_roll")
	bonusName   = own("bonus")
	dcName      = own("dc")
	marginName  = own("margin")
	coinToss    = own("d2 - 1")
)

// resolve gives the meaning of a name within a step.
func (s *stepBuilder) resolve(name string) (dice.Meaning, error) {
	p := s.plan
	if value, ok := s.known[name]; ok {
		return dice.Meaning{Value: value}, p.err
	}
	if formula, once := s.dice(name); formula != nil {
		p.mention(formula)
		return dice.Meaning{Formula: formula.Formula, Once: once}, p.err
	}
	if value, ok := s.result(name); ok {
		return dice.Meaning{Value: value}, p.err
	}
	meaning, err := p.resolve(name)
	if meaning.Value.Op == dice.OpVar && err == nil {
		meaning.Value = s.read(meaning.Value)
	}
	return meaning, err
}

// dice returns the formula of a name that stands for a throw, and whether all mentions share it.
func (s *stepBuilder) dice(name string) (formula *Formula, once bool) {
	p := s.plan
	switch name {
	case "new_roll":
		p.mentioned[name] = true
		if p.situation.Dice != nil {
			return p.situation.Dice, false
		}
		return p.rule("dice", func(r *Rules) *Formula { return r.Dice }), false
	case "roll":
		s.checked = true
		if !s.rolled {
			return p.taken(), true
		}
		return cmp.Or(p.rule(name, func(r *Rules) *Formula { return r.Roll }), newRollName), true
	case "vs_roll":
		return cmp.Or(p.rule(name, func(r *Rules) *Formula { return r.VsRoll }), newRollName), true
	}
	return innermost(p.layers, func(r *Rules) *Formula { return r.Rolls.Get(name) }), true
}

// taken is what the dice count as when they are not rolled.
func (p *Plan) taken() *Formula {
	if p.situation.Take != Passive {
		return own(string(p.situation.Take))
	}
	p.applied["passive_roll"] = true
	return p.layers.passiveRoll()
}

func (all layers) passiveRoll() *Formula {
	return cmp.Or(innermost(all, func(r *Rules) *Formula { return r.PassiveRoll }), own(string(Take10)))
}

// result returns a name that follows from the throws.
func (s *stepBuilder) result(name string) (value dice.Expr, ok bool) {
	switch e := s.plan.ending; name {
	case "dc":
		return dice.Add(s.read(s.plan.number(name)), s.harder), true
	case "helped":
		return s.once(name, s.helped), true
	case "total":
		return s.once(name, func() dice.Expr {
			return dice.Add(s.keyed(dice.Add(s.bind(rollName), s.support())), s.bind(bonusName))
		}), true
	case "margin":
		return s.once(name, s.margin), true
	case "success":
		return s.endsIn(func(i int) bool { return e.wins[i] }), true
	default:
		index := slices.IndexFunc(e.List, func(rule OutcomeRule) bool { return yamldoc.Fold(rule.ID) == name })
		if value, setting := s.plan.layers.lookUp(name); index < 0 || builtinNames[name] || value != nil || setting != nil {
			return dice.Expr{}, false
		}
		return s.endsIn(func(i int) bool { return i == index }), true
	}
}

// toward counts a roll as it helps the one who made it: in a roll-under system, low is good.
func (s *stepBuilder) toward(roll dice.Expr) dice.Expr {
	if under := innermost(s.plan.layers, func(r *Rules) *Formula { return r.RollUnder }); under != nil {
		return dice.If(s.bind(under), dice.Sub(dice.Const(0), roll), roll)
	}
	return roll
}

func (s *stepBuilder) helped() (passed dice.Expr) {
	if s.aid == nil {
		return passed
	}
	s.plan.mentioned["helpers"], s.plan.applied["aid"] = true, true
	for _, bonus := range s.plan.situation.Helpers {
		margin := dice.Sub(dice.Add(s.toward(s.bind(newRollName)), dice.Const(bonus)), s.bind(s.aid.DC))
		passed = dice.Add(passed, dice.AtLeast(margin, dice.Const(0)))
	}
	return passed
}

// support is what helpers, and modifiers that are dice, add to the roll.
func (s *stepBuilder) support() dice.Expr {
	return s.once("the support", func() (sum dice.Expr) {
		if s.aid != nil {
			s.plan.mentioned["helpers"] = true
			sum = s.bind(s.aid.Bonus)
		}
		if s.stage.Bonus == nil {
			sum = dice.Add(sum, s.sumOf(rolledParts(s.plan.bonusTerms())))
		}
		return sum
	})
}

func (s *stepBuilder) sumOf(formulas []*Formula) (sum dice.Expr) {
	for _, f := range formulas {
		sum = dice.Add(sum, s.bind(f))
	}
	return sum
}

func (s *stepBuilder) margin() dice.Expr {
	ours := dice.Add(s.toward(s.bind(rollName)), s.support())
	var theirs dice.Expr
	if s.stage.DC == nil && s.stage.Vs == nil {
		theirs = s.sumOf(rolledParts(s.plan.dcTerms()))
	}
	lead := s.lead()
	if s.contest {
		theirs = dice.Add(theirs, s.toward(s.bind(vsRollName)))
	}
	if !onlyDice(theirs) {
		lead, theirs = dice.Sub(lead, theirs), dice.Expr{}
	}
	swing := dice.Sub(ours, theirs)
	if !s.contest {
		return dice.Add(s.keyed(swing), lead)
	}
	return s.breakTies(swing, lead)
}

// breakTies returns the margin of a contest, in which a lost tie is a miss by 1.
func (s *stepBuilder) breakTies(swing, lead dice.Expr) dice.Expr {
	zero, two := dice.Const(0), dice.Const(2)
	ties := s.plan.rule("ties", func(r *Rules) *Formula { return r.Ties })
	switch winner := s.bind(cmp.Or(ties, own("lose"))); {
	case winner.Is(Word("win")):
		return dice.Add(s.keyed(swing), lead)
	case winner.Is(Word("coin")):
		// The coin rides in the lowest bit, so that the throw still has a single value.
		doubled := dice.Add(s.keyed(dice.Add(dice.Mul(swing, two), s.bind(coinToss))), dice.Mul(lead, two))
		return dice.Sub(dice.Binary(dice.OpDiv, doubled, two), dice.Equal(doubled, zero))
	case !winner.Is(Word("lose")) && ties != nil:
		s.plan.fail(ties.Place.Fault("ties must come to win, lose or coin, before any dice are rolled"))
	}
	margin := dice.Add(s.keyed(swing), lead)
	return dice.Sub(margin, dice.Equal(margin, zero))
}

// lead is the bonus less the DC, in this step.
func (s *stepBuilder) lead() dice.Expr {
	if !s.stage.ownCheck() || s.byMember {
		return dice.Sub(s.bind(bonusName), s.bind(dcName))
	}
	return dice.Sub(s.read(s.plan.number(lead)), s.harder)
}

// ownCheck reports whether a stage makes the task's check, and not another.
func (s *Stage) ownCheck() bool { return s.DC == nil && s.Vs == nil && s.Bonus == nil }
