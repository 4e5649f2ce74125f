package audit

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// way is one way to go about a check. The zero value is a plain roll.
type way struct {
	take   plan.Take
	tool   *ruleset.Condition
	helper plan.Number // their bonus
}

func (w way) enter(s plan.Situation) plan.Situation {
	s.Take = w.take
	if w.tool != nil {
		s.Conditions = append(slices.Clip(s.Conditions), w.tool)
	}
	if w.helper.Known {
		s.Helpers = []int{w.helper.N}
	}
	return s
}

// String words a way after a chance: "by taking 20 with a helper". It is empty for a plain roll.
func (w way) String() string {
	var take, with string
	var aids []string
	if w.take != plan.Rolled {
		take = "by taking " + string(w.take)
	}
	if w.tool != nil {
		aids = append(aids, "tools")
	}
	if w.helper.Known {
		aids = append(aids, "a helper")
	}
	if aids != nil {
		with = "with " + words.List(aids, "and")
	}
	return words.Join(" ", take, with)
}

// ways lists those that the players may choose among, the plainest first. The rules may still forbid some.
func (a *auditor) ways(t *taskRows, c check) []way {
	all := []way{{}}
	for _, take := range []plan.Take{plan.Take10, plan.Take20} {
		if take.Rule(c.row.Layers()).MayHold() {
			all = append(all, way{take: take})
		}
	}
	toolless := all
	for _, condition := range c.row.Ruleset.ConditionsOf(c.row.Skill, c.row.Task) {
		if condition.Value.Tool && !slices.Contains(c.row.Situation.Conditions, condition.Value) {
			for _, w := range toolless {
				w.tool = condition.Value
				all = append(all, w)
			}
		}
	}
	if helper := a.helper(t, c); helper.Known {
		for _, w := range all {
			w.helper = helper
			all = append(all, w)
		}
	}
	return all
}

// helper returns the bonus of one who may both try the task and help with it: the best of the rest of
// the party, or else the occasional build at the same level.
func (a *auditor) helper(t *taskRows, c check) (bonus plan.Number) {
	if len(a.checks.Helpers) > 0 || a.checks.PartyIsGroup() || c.row.Layers().Aid() == nil {
		return bonus
	}
	if a.checks.Party != nil {
		for who := range a.who {
			other := a.last(t, who)
			if other.row == c.row || other.rolled == nil {
				continue
			}
			if theirs := other.numbers().Bonus; !bonus.Known || theirs.N > bonus.N {
				bonus = theirs
			}
		}
		return bonus
	}
	r, err := a.rowFor(t.Target, a.roles.Occasional, c.level)
	if err != nil || !r.HasChecks() {
		return bonus
	}
	if theirs, _ := r.Plan().Check(r.FirstInputs()...); theirs.Question != nil {
		bonus = theirs.Bonus
	}
	return bonus
}

// played is a check, made in the best of some ways.
type played struct {
	check
	ways []way
	best way
	odds float64
}

func (a *auditor) play(c check, ways ...way) played {
	p := played{check: c, ways: ways}
	for _, w := range ways {
		planned, err := c.row.Cache.Plan(c.row.Ruleset, w.enter(c.row.Situation))
		if err != nil { // the study gives a condition that excludes the tool
			continue
		}
		made, _ := planned.Check(c.inputs...) // rules that read single dice cannot take
		if made.Question == nil {
			continue
		}
		if chance := a.odds.Answer(made.Question).Chance(); chance > p.odds+odds.Rounding {
			p.best, p.odds = w, chance
		}
	}
	return p
}

// asPlayed makes a check in the best way that the rules allow.
func (a *auditor) asPlayed(t *taskRows, c check) played { return a.play(c, a.ways(t, c)...) }

// asRolled makes a check by a plain roll.
func asRolled(c check) played { return played{check: c, ways: []way{{}}, odds: c.chance()} }

// chanceAndWay words the chance: "85% by taking 20 with a helper".
func (p played) chanceAndWay() string { return words.Join(" ", words.Percent(p.odds), p.best.String()) }

// tell words the check, and what the best way makes of it.
func (p played) tell() string {
	switch {
	case p.best != way{}:
		return p.check.tell() + ", or " + p.chanceAndWay()
	case len(p.ways) > 1:
		return p.check.tell() + ", however it is played"
	}
	return p.check.tell()
}
