package party

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Cost is what a character's ranks cost under some rules, in skill points.
type Cost struct {
	Spent int
	// Granted is what the character has for these skills, if the rules say. Of several classes the most generous counts,
	// as a party file does not say how the levels are split.
	Granted plan.Number
	// Reserve is the further points that only some skills may take. Reserved is those spent, and counts in Spent and Granted.
	Reserve, Reserved int
}

// Cost prices the character's ranks. Whole bonuses, and rules with no budget, cost nothing.
func (c *Character) Cost(r *ruleset.Ruleset) Cost {
	cost := c.costAs(r, nil)
	if classes, _ := r.FindClasses(string(c.Class)); len(classes) > 1 {
		for _, class := range classes {
			cost.Granted.N = max(cost.Granted.N, c.costAs(r, class).Granted.N)
		}
	}
	return cost
}

func (c *Character) costAs(r *ruleset.Ruleset, class *ruleset.Class) (cost Cost) {
	var budget plan.Spending
	reservable := 0
	for _, entry := range c.Under(r).Skills {
		skill, known := ruleset.Find(r.Skills, entry.Key)
		if !known || entry.Value.Bonus != nil {
			continue
		}
		situation, inputs := c.Enter(r, plan.Situation{Skill: skill, Class: class})
		own, _ := plan.New(r, situation) // only conditions can be at odds
		spending, err := own.Spending(inputs...)
		if err != nil {
			continue // the budget rests on a setting that this character does not give
		}
		budget, cost.Spent = spending, cost.Spent+spending.Cost
		if spending.Reserved {
			reservable += spending.Cost
		}
	}
	cost.Reserve, cost.Reserved = budget.ReservedPoints, min(reservable, budget.ReservedPoints)
	cost.Granted = plan.Number{N: budget.Points + cost.Reserved, Known: budget.Limited}
	return cost
}

// Carrying says how the character was carried over to some rules, and at what cost. It is empty if the
// skills hold as they were written.
func (c *Character) Carrying(r *ruleset.Ruleset) string {
	if carried := c.Under(r); carried.From != nil {
		return carried.told()
	}
	return ""
}

func (c *Character) tell(r *ruleset.Ruleset) string {
	carried := c.Under(r)
	text := fmt.Sprintf("In %s, %s keeps the training written for %s", r.Name, c.Name, carried.From.Name)
	if carried.Capped != nil {
		text += fmt.Sprintf(", as far as the cap allows in %s", skillList(carried.Capped))
	}
	if carried.Lost != nil {
		text += fmt.Sprintf(", but has nothing for %s", skillList(carried.Lost))
	}
	if cost := c.Cost(r); cost.Spent > 0 {
		text += ". That costs " + words.Count(cost.Spent, "skill point")
		if cost.Granted.Known {
			text += fmt.Sprintf(", of %d granted", cost.Granted.N)
		}
	}
	if len(c.Abilities) == 0 && carried.changesAbility(r) {
		text += ". With no abilities listed, each modifier stays with its training, though the key ability differs"
	}
	return text + "."
}

// changesAbility reports whether a modifier was written for a skill of another key ability than it now serves.
func (c Carried) changesAbility(r *ruleset.Ruleset) bool {
	return slices.ContainsFunc(c.Skills, func(e yamldoc.Entry[*Training]) bool {
		return e.Value.Ability != nil && !e.Value.suits(r.Skills.Get(e.Key), nil)
	})
}

func skillList(skills []*ruleset.Skill) string {
	names := make([]string, len(skills))
	for i, skill := range skills {
		names[i] = skill.Name
	}
	return words.List(words.FirstFew(names), "and")
}
