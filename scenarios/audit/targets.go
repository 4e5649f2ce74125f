package audit

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// chosen is the targets of an audit, and what it passes over.
type chosen struct {
	targets  []grid.Target
	standIns map[*ruleset.Ruleset]StandIn
	skipped  []grid.Target // tasks that have nothing to roll against
	without  []words.Text  // why some rulesets have no targets
	cache    *plan.Cache

	summedUp map[*ruleset.Ruleset]bool // in a brief audit
}

// choose finds the tasks that have something to roll against or, where there are none, what stands in for them.
func choose(checks grid.Spec) chosen {
	c := chosen{standIns: map[*ruleset.Ruleset]StandIn{}, cache: checks.Cache}
	checks = checks.OrPartySkills().OrAllSkills()
	all := checks.EveryTask()
	c.targets = make([]grid.Target, 0, len(all))
	for _, r := range checks.Rulesets {
		var first *grid.Target
		before, seen := len(c.targets), map[*ruleset.Task]bool{} // one task may stand for several that were named
		for i, t := range all {
			if t.Ruleset == r && t.Missing == "" && !seen[t.Task] {
				first, seen[t.Task] = cmp.Or(first, &all[i]), true
				c.consider(t, len(checks.Vs) > 0)
			}
		}
		switch {
		case len(c.targets) > before:
		case len(checks.Vs) > 0:
			c.without = append(c.without, words.Say("%s has no contests here", r.Name))
		case checks.Skills.IsAll():
			c.standIn(r, nil)
		case first == nil:
			c.without = append(c.without, words.Say("%s has none of these skills or tasks", r.Name))
		default:
			c.standIn(r, first.Skill)
		}
	}
	return c
}

// consider takes a task that was asked for by name, or that belongs in the audit.
func (c *chosen) consider(t grid.Target, onlyContests bool) {
	if t.Task == nil {
		return
	}
	form := describe.FormOf(t.Ruleset, t.Skill, t.Task)
	t.StockOpponent = form == describe.Opposed && !onlyContests
	suits := form != describe.Open && form != describe.ByProcedure || t.Task.Target > 0 || !c.needsDC(t)
	if onlyContests {
		suits = form == describe.Opposed
	}
	if suits || !t.Optional {
		c.targets = append(c.targets, t)
	} else {
		c.skipped = append(c.skipped, t)
	}
}

func (c *chosen) needsDC(t grid.Target) bool {
	if t.Ruleset.DCOf(t.Skill, t.Task) != nil {
		return false
	}
	p, _ := c.cache.Plan(t.Ruleset, plan.Situation{Skill: t.Skill, Task: t.Task}) // only conditions can be at odds
	_, err := p.Check()
	missing, isMissing := errors.AsType[*plan.MissingError](err)
	return isMissing && missing.Name == "dc"
}

// standIn makes a task of each named DC, or of the plain check of a game that needs none. The skill may be nil.
func (c *chosen) standIn(r *ruleset.Ruleset, skill *ruleset.Skill) {
	add := func(kind StandIn, id, name string, dc *ruleset.Formula) {
		task := &ruleset.Task{Label: ruleset.Label{ID: id, Name: name}}
		task.DC, c.standIns[r] = dc, kind
		c.targets = append(c.targets, grid.Target{Ruleset: r, Skill: skill, Task: task, Line: r.ID + "/" + id})
	}
	fixed := func(dc int) *ruleset.Formula { return ruleset.NewFormula(dice.Number(dc), "") }
	switch {
	case len(r.Ladder) > 0:
		for _, rung := range r.Ladder {
			add(Ladder, rung.Key, words.Title(rung.Key), fixed(rung.Value))
		}
	case c.needsDC(grid.Target{Ruleset: r, Skill: skill}):
		for _, dc := range plan.UsualDCs(r) {
			add(RoundDCs, fmt.Sprint("dc-", dc), fmt.Sprint("DC ", dc), fixed(dc))
		}
	default:
		add(PlainCheck, "any-check", "Any check", nil)
	}
}

func namesOf(t grid.Target) (skill, task Named) {
	if t.Skill != nil {
		skill = Named{t.Skill.ID, t.Skill.Name}
	}
	return skill, Named{t.Task.ID, t.Task.Name}
}

func layersOf(t grid.Target) ruleset.Layers {
	return plan.Situation{Skill: t.Skill, Task: t.Task}.Layers(t.Ruleset)
}
