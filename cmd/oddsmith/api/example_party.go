package api

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/party"
)

// characters writes the members of a party as items of a list. Each is best at another skill.
func (e examples) characters() string {
	var text strings.Builder
	var classes []string
	for i, name := range []string{"Mira", "Bram", "Sera", "Tobin"} {
		skills := e.skills()
		best := i % len(skills)
		c := &party.Character{Name: name, Level: &e.Level}
		c.Class = party.Classes(e.classFor(skills[best], classes))
		classes = append(classes, string(c.Class))
		for k, skill := range slices.Concat(skills[best:], skills[:best]) {
			e.train(c, skill, k+i/len(skills))
		}
		slices.SortFunc(c.Skills, func(a, b yamldoc.Entry[*party.Training]) int {
			return slices.Index(skills, a.Key) - slices.Index(skills, b.Key)
		})
		e.write(&text, c)
	}
	return text.String()
}

// classFor returns a class that has a skill and is not taken, or else the first. It is empty where the rules have none.
func (e examples) classFor(id string, taken []string) string {
	for _, class := range e.rules.Classes {
		if class.Value.HasSkill(e.rules.Skills.Get(id)) && !slices.Contains(taken, class.Key) {
			return class.Key
		}
	}
	return cmp.Or(e.rules.Classes.Keys()...)
}

// train gives a character the numbers of a build in a skill, as far as the points last. The first place is that of the strongest build.
func (e examples) train(c *party.Character, id string, place int) {
	b := rules.Builtin().Builds
	builds := []string{b.Strongest, b.Typical, b.Occasional, b.Weakest}
	skill := e.rules.Skills.Get(id)
	situation := plan.Situation{Skill: skill, Build: e.rules.Builds.Get(builds[min(place, len(builds)-1)]), Inputs: []string{"level"}}
	situation.Class = e.rules.Classes.Get(string(c.Class))
	p, inputs, err := plan.Sample(e.rules, situation, e.Level)
	training := &party.Training{}
	c.Skills = append(c.Skills, yamldoc.Entry[*party.Training]{Key: id, Value: training})
	if err != nil {
		return // the skill cannot be rolled by itself, so it stays untrained
	}
	check, _ := p.Check(inputs...) // as the sample has
	training.Ranks = check.Ranks.N
	switch keys := ruleset.KeyAbilities(skill, nil); {
	case len(keys) == 0 && slices.Contains(e.Uses, "ability"):
		training.Ability = &check.Ability.N
	case len(keys) > 0 && !slices.Contains(c.Abilities.Keys(), string(keys[0])):
		c.Abilities = append(c.Abilities, yamldoc.Entry[int]{Key: string(keys[0]), Value: check.Ability.N})
	}
	for cost := c.Cost(e.rules); training.Ranks > 0 && cost.Granted.Known && cost.Spent > cost.Granted.N; cost = c.Cost(e.rules) {
		training.Ranks--
	}
}

func (e examples) write(text *strings.Builder, c *party.Character) {
	fmt.Fprintf(text, "  - name: %s\n", c.Name)
	if slices.Contains(e.Uses, "level") {
		fmt.Fprintf(text, "    level: %d\n", *c.Level)
	}
	if c.Class != "" {
		fmt.Fprintf(text, "    class: %s\n", c.Class)
	}
	var abilities []string
	for _, ability := range c.Abilities {
		abilities = append(abilities, fmt.Sprint(ability.Key, ": ", ability.Value))
	}
	if abilities != nil {
		fmt.Fprintf(text, "    abilities: {%s}\n", strings.Join(abilities, ", "))
	}
	text.WriteString("    skills:\n")
	for _, skill := range c.Skills {
		var parts []string
		if slices.Contains(e.Uses, "ranks") {
			parts = append(parts, fmt.Sprint("ranks: ", skill.Value.Ranks))
		}
		if ability := skill.Value.Ability; ability != nil {
			parts = append(parts, fmt.Sprint("ability: ", *ability))
		}
		fmt.Fprintf(text, "      %s: {%s}\n", skill.Key, strings.Join(parts, ", "))
	}
}
