package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// gate is something that must hold for a check to be made.
type gate struct {
	holds  slot
	reason func() string
}

// whyNot returns the first reason why the latest check may not be made.
func (p *Plan) whyNot() string {
	if !p.gated {
		p.gates = nil
		p.bindGates()
		p.gated = p.err == nil
	}
	if reason := p.overRankCap(); reason != "" {
		return reason
	}
	for i := range p.gates {
		if p.eval(&p.gates[i].holds) == 0 {
			return p.gates[i].reason()
		}
	}
	return ""
}

func (p *Plan) require(holds dice.Expr, blame *Formula, reason func() string) {
	p.gates = append(p.gates, gate{slot{Expr: holds, formula: blame}, reason})
}

func saying(reason string) func() string { return func() string { return reason } }

func (p *Plan) bindGates() {
	if name := p.sharedWithProcedure(); name != "" {
		reason := fmt.Sprintf("the procedure %s and these rules each mean something else by %q; rename it in the rules", p.situation.Procedure.ID, name)
		p.require(dice.Bool(false), nil, saying(reason))
	}
	for _, limits := range p.layers.limits() {
		p.bindTraining(limits)
		for _, entry := range limits.Requires {
			if formula := entry.Value; !p.hasCharacter() && p.asksOfCharacter(formula) {
				p.waived = true
			} else {
				p.require(p.fixed(formula), formula, saying(formula.key))
			}
		}
	}
	p.bindTake()
	if aid := p.layers.aid(); len(p.situation.Helpers) > 0 && aid == nil {
		p.mentioned["helpers"] = true
		p.require(dice.Bool(false), nil, saying("the rules allow no helpers here"))
	}
}

// RankCap is the most ranks that the character of the latest check may hold, if ranks play a part in it.
func (p *Plan) RankCap() Number {
	if i, ok := p.slotOf["max_ranks"]; ok && i < len(p.values) {
		return Number{p.values[i], true}
	}
	return Number{}
}

// overRankCap says so if the character holds more ranks than are allowed.
func (p *Plan) overRankCap() string {
	ranks, given := p.input("ranks")
	if !given && !p.mentioned["ranks"] || !p.hasCharacter() {
		return ""
	}
	if !given {
		ranks = p.number("ranks")
	}
	most := p.eval(&slot{Expr: p.number("max_ranks")})
	if p.eval(&slot{Expr: ranks}) <= most || p.err != nil {
		return ""
	}
	reason := "over the cap of " + count(most, "rank")
	if level, ok := p.slotOf["level"]; ok {
		reason += fmt.Sprint(" at level ", p.values[level])
	}
	return reason
}

// limits returns the gates that hold: the innermost of the rules, then those of each condition.
func (all layers) limits() []Limits {
	limits := make([]Limits, 1)
	for _, l := range all {
		if l.condition != nil {
			limits = append(limits, l.Limits)
			continue
		}
		base := &limits[0]
		base.TrainedOnly, base.MinRanks, base.ClassOnly = cmp.Or(l.TrainedOnly, base.TrainedOnly), cmp.Or(l.MinRanks, base.MinRanks), cmp.Or(l.ClassOnly, base.ClassOnly)
		base.Requires = mergeEntries(base.Requires, l.Requires)
	}
	return limits
}

func (p *Plan) bindTraining(limits Limits) {
	binds := func(f *Formula) bool {
		if f == nil || f.never() {
			return false
		}
		p.waived = p.waived || !p.hasCharacter()
		return p.hasCharacter()
	}
	if f := limits.ClassOnly; binds(f) {
		p.require(dice.Or(dice.Not(p.fixed(f)), p.number("class_skill")), f, saying(f.qualify("class skill only")))
	}
	if f := limits.TrainedOnly; binds(f) {
		p.require(dice.Or(dice.Not(p.fixed(f)), dice.AtLeast(p.number("ranks"), dice.Const(1))), f, saying(f.qualify("trained only")))
	}
	if f := limits.MinRanks; binds(f) {
		least := p.slotFor(f)
		p.require(dice.AtLeast(p.number("ranks"), least.Expr), f, func() string { return "needs " + count(p.eval(&least), "rank") })
	}
}

// never reports whether f is plainly "no".
func (f *Formula) never() bool {
	n, constant := f.constant()
	return constant && n == 0
}

// qualify says when a rule holds, unless it always does.
func (f *Formula) qualify(rule string) string {
	if _, constant := f.constant(); constant {
		return rule
	}
	return rule + " when " + f.Prose()
}

func (p *Plan) asksOfCharacter(f *Formula) bool {
	return slices.ContainsFunc(p.layers.namesBehind(f), func(name string) bool { return slices.Contains(characterNames, name) })
}

// permission returns the key and the formula that say when a way of taking is allowed.
func (all layers) permission(take Take) (key string, allowed *Formula) {
	switch take {
	case Take10:
		return "take10", innermost(all, func(r *Rules) *Formula { return r.Take10 })
	case Take20:
		return "take20", innermost(all, func(r *Rules) *Formula { return r.Take20 })
	}
	return "passive", innermost(all, func(r *Rules) *Formula { return r.Passive })
}

// Knows reports whether the rules that bear on a plan speak of a way of taking at all.
func (p *Plan) Knows(take Take) bool { return p.layers.know(take) }

func (all layers) know(take Take) bool {
	_, allowed := all.permission(take)
	_, general := all[:1].permission(take)
	return allowed != nil && (!allowed.never() || general != nil && !general.never())
}

func (p *Plan) bindTake() {
	take := p.situation.Take
	if take == Rolled {
		return
	}
	key, allowed := p.layers.permission(take)
	p.applied[key] = true
	reason := "no " + take.String()
	switch {
	case allowed != nil && p.situation.Stress && slices.Contains(allowed.Names(), "stress"):
		reason += " under stress"
	case allowed != nil && p.contest && slices.Contains(allowed.Names(), "contest"):
		reason += " in a contest"
	default:
		reason += " here"
	}
	p.mentioned["stress"] = true // whether or not this task minds it
	p.require(p.fixed(allowed), allowed, saying(reason))
	// Of several conditions, any may bar it, in whatever order they were given.
	for _, c := range p.situation.Conditions {
		if _, theirs := c.layers().permission(take); theirs != nil && theirs != allowed {
			p.require(p.fixed(theirs), theirs, saying("no "+take.String()+" here"))
		}
	}
}

func (t Take) String() string {
	switch t {
	case Rolled:
		return "rolled"
	case Passive:
		return "passive check"
	}
	return "take " + string(t)
}

// aid returns the rule for helpers, or nil where there can be none.
func (all layers) aid() *Aid {
	if aid := innermost(all, func(r *Rules) *Aid { return r.Aid }); aid != nil && aid.DC != nil && aid.Bonus != nil {
		return aid
	}
	return nil
}

func (all layers) tallies() yamldoc.Map[*Formula] {
	return named(all, func(r *Rules) yamldoc.Map[*Formula] { return r.Tally })
}

func count(n int, unit string) string {
	if n == 1 {
		return "1 " + unit
	}
	return fmt.Sprintf("%d %ss", n, unit)
}
