package compose

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// endsIn is 1 where the check's outcome is one of those chosen.
func (s *stepBuilder) endsIn(chosen func(outcome int) bool) dice.Expr {
	s.checked = true
	return mapLeaves(s.once(theOutcome, s.outcome), func(i int) dice.Expr { return dice.Bool(chosen(i)) })
}

// outcome is the index of the check's outcome, as a tree of choices whose leaves are constants.
func (s *stepBuilder) outcome() dice.Expr {
	g := s.check.Grading
	s.check.Note(slots.Applied, "outcomes")
	outcome := s.outcomeByRange()
	for i, rule := range slices.Backward(g.List) {
		if rule.When != nil {
			outcome = dice.If(s.bind(rule.When), dice.Const(i), outcome)
		}
	}
	outcome = s.withNaturals(outcome)
	if best := s.bestTier(); best > 0 {
		outcome = mapLeaves(outcome, func(i int) dice.Expr { return dice.Const(max(i, best)) })
	}
	return dice.If(s.mayNotTry, dice.Const(g.Shifted(len(g.List)-1, ruleset.Failure)), outcome)
}

// outcomeByRange is the outcome where none of those with a formula holds.
func (s *stepBuilder) outcomeByRange() dice.Expr {
	g := s.check.Grading
	otherwise := slices.IndexFunc(g.List, func(rule ruleset.OutcomeRule) bool { return rule.Range == nil && rule.When == nil })
	outcome, ranged := dice.Const(max(otherwise, 0)), g.Ranged()
	if len(ranged) == 0 {
		return outcome
	}
	by := s.bind(cmp.Or(g.By, marginName))
	for n, i := range ranged {
		span := *g.List[i].Range
		if otherwise < 0 { // the ranges meet, so each needs its lower end only
			span.High = dice.NoHigh
		}
		if otherwise < 0 && n == 0 {
			span.Low = dice.NoLow
		}
		outcome = dice.If(within(by, span), dice.Const(i), outcome)
	}
	return outcome
}

func (s *stepBuilder) withNaturals(byMargin dice.Expr) dice.Expr {
	g := s.check.Grading
	if len(g.Natural) == 0 || !s.rolled {
		return byMargin
	}
	s.check.Note(slots.Applied, "natural")
	roll, outcome := s.keyed(s.bind(rollName)), byMargin
	// Rolls of one effect are taken together, as each effect repeats the whole tree.
	var effects []string
	rolled := map[string]dice.Expr{}
	for _, natural := range g.Natural {
		effect := natural.Effect.Text
		if !slices.Contains(effects, effect) {
			effects = append(effects, effect)
		}
		rolled[effect] = dice.Or(rolled[effect], within(roll, natural.On))
	}
	for _, effect := range effects {
		shifted := mapLeaves(byMargin, func(i int) dice.Expr { return dice.Const(max(0, g.Shifted(i, effect))) })
		outcome = dice.If(rolled[effect], shifted, outcome)
	}
	return outcome
}

// bestTier is the best outcome that the character may reach: where only low DCs are open to the
// untrained, so are only the low tiers.
func (s *stepBuilder) bestTier() (best int) {
	c, outcomes := s.check, s.check.Grading.List
	if outcomes[0].Tier == nil || !c.HasCharacter() || !s.rules.MakesOwnCheck() {
		return 0
	}
	trainedOnly := c.Layers.Gates()[0].TrainedOnly
	if !c.Layers.Reads(trainedOnly, "dc") || c.read(c.Number("ranks")).N > 0 {
		return 0
	}
	for ; outcomes[best].Tier != nil; best++ {
		tier := c.newStep(&ruleset.Step{}, s.counters)
		tier.known["dc"] = dice.Add(c.read(c.Number("dc")), dice.Const(outcomes[best].Range.Low))
		if tier.bind(trainedOnly).Is(0) {
			break
		}
	}
	return best
}

func mapLeaves(tree dice.Expr, leaf func(int) dice.Expr) dice.Expr {
	switch tree.Op {
	case dice.OpConst:
		return leaf(tree.N)
	case dice.OpIf:
		return dice.If(tree.Args[0], mapLeaves(tree.Args[1], leaf), mapLeaves(tree.Args[2], leaf))
	}
	return dice.If(tree, leaf(1), leaf(0)) // a choice between outcomes 1 and 0 has folded into its test
}

func within(value dice.Expr, span dice.Span) dice.Expr {
	if span.Low == span.High {
		return dice.Equal(value, dice.Const(span.Low))
	}
	holds := dice.Bool(true)
	if span.Low != dice.NoLow {
		holds = dice.AtLeast(value, dice.Const(span.Low))
	}
	if span.High != dice.NoHigh {
		holds = dice.And(holds, dice.Not(dice.AtLeast(value, dice.Const(span.High+1))))
	}
	return holds
}
