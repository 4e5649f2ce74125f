package spend

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/spend/internal/knapsack"
)

// buyer is one character under one ruleset. Where the spec lists several levels or other numbers,
// it has a market, and a table of each task, for each combination of them.
type buyer struct {
	rules  *ruleset.Ruleset
	checks grid.Spec
	cast   grid.Cast
	class  *ruleset.Class // if it stands for one of the ruleset's classes, beside a character who has none

	skills  []*ruleset.Skill // those whose ranks bear on some task, in the ruleset's order
	tasks   []*task          // one for each line
	prices  []*grid.Row      // one for each skill
	markets []market

	classes []*buyer
}

// newBuyer finds the skills that a character may want under one of the rulesets, and their caps.
func (s Spec) newBuyer(ctx context.Context, rules int, cast grid.Cast) (*buyer, error) {
	b := &buyer{rules: s.Checks.Rulesets[rules], checks: s.Checks, cast: cast, tasks: make([]*task, len(s.Lines))}
	if cast.Character != nil {
		b.cast.Character = withoutRanks(cast.Character, b.rules)
	}
	err := s.Checks.Engine.Each(ctx, len(s.Lines), func(i int) (err error) {
		b.tasks[i], err = b.newTask(s.Lines[i].Targets[rules])
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, entry := range b.rules.Skills {
		if slices.ContainsFunc(b.tasks, func(t *task) bool { return slices.Contains(t.skills, entry.Value) }) {
			b.skills = append(b.skills, entry.Value)
		}
	}
	return b, b.findCaps()
}

// withoutRanks returns a character who has yet to buy any ranks, but keeps all else.
func withoutRanks(c *party.Character, r *ruleset.Ruleset) *party.Character {
	var skills yamldoc.Map[*party.Training]
	for _, skill := range r.Skills {
		var training party.Training
		if own := c.Training(r, skill.Value); own != nil {
			training = *own
			training.Ranks, training.Bonus = 0, nil
		}
		skills = append(skills, yamldoc.Entry[*party.Training]{Key: skill.Key, Value: &training})
	}
	return c.WithSkills(skills)
}

// row makes the row of a target, which has the ranks among its inputs.
func (b *buyer) row(t grid.Target) (*grid.Row, error) {
	row, err := b.checks.Row(t, b.cast)
	switch {
	case err != nil:
		return nil, err
	case !row.HasChecks():
		return nil, words.Errorf("%s; name another, or leave that ruleset out of %s", row.WhyNone, words.Key("rules"))
	case row.Place("ranks") < 0:
		row = row.Given("ranks", 0)
	}
	return row, nil
}

// fedSettings lists the settings of a row that take the ranks in some skill, unless the user has set them.
func (b *buyer) fedSettings(row *grid.Row) []*ruleset.Setting {
	return ordered.Filter(b.rules.Layers(row.Situation.Selection()).Settings(), func(s *ruleset.Setting) bool {
		return s.From != nil && b.rules.Skills.Get(s.From.Skill()) != nil && row.Place(s.ID) < 0
	})
}

// countChecks is how many checks the buyer's tables hold.
func (b *buyer) countChecks() (n float64) {
	for _, t := range b.tasks {
		skills := b.placesOf(t.skills)
		for _, m := range b.markets {
			checks := 1.0
			for _, skill := range skills {
				checks *= float64(m.skills[skill].cap + 1)
			}
			n += checks
		}
	}
	return n
}

func (b *buyer) placesOf(skills []*ruleset.Skill) (places []int) {
	for _, skill := range skills {
		places = append(places, slices.Index(b.skills, skill))
	}
	return places
}

// fill works out a buyer's prices and checks, and those of the classes that are shown beside it.
func (s Spec) fill(ctx context.Context, b *buyer) error {
	if !s.namesWho() && s.Aim() != ForTarget {
		for _, class := range b.rules.Classes {
			b.classes = append(b.classes, b.as(class.Value, s.Aim() == ForCurve))
		}
	}
	if err := s.Checks.Engine.Each(ctx, len(b.classes), func(i int) error { return b.classes[i].findCaps() }); err != nil {
		return err
	}
	known := map[priceKey][]knapsack.Price{}
	for _, one := range append([]*buyer{b}, b.classes...) {
		if err := cmp.Or(one.findPrices(known), ctx.Err()); err != nil {
			return err
		}
	}
	if s.needsBudget() && !b.markets[0].limited {
		return words.Errorf("%s does not say how many points a character has; give %s", b.rules.ID, words.Key("points").With("N"))
	}
	return s.Checks.Engine.Each(ctx, len(b.tasks), func(i int) error { return b.fillTask(ctx, i) })
}

// needsBudget reports whether it is the rules that say how many points may be spent.
func (s Spec) needsBudget() bool { return s.Aim() == ForBudget && len(s.Points) == 0 }

// as returns the buyer as one of a class. Unless it buys too, it serves only to tell the class's budget.
func (b *buyer) as(class *ruleset.Class, buys bool) *buyer {
	other := &buyer{rules: b.rules, checks: b.checks, cast: b.cast, class: class, skills: b.skills[:1]}
	other.checks.Class, other.checks.CrossClass = class.ID, false
	if buys {
		other.skills, other.tasks = b.skills, make([]*task, len(b.tasks))
	}
	return other
}
