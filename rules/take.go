package rules

import (
	"cmp"
	"slices"
)

// Take is how the actor's dice are read.
type Take string

// The ways to make a check.
const (
	Rolled  Take = ""
	Take10  Take = "10"
	Take20  Take = "20"
	Passive Take = "passive"
)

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
