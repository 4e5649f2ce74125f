package party

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Character is one of a party.
type Character struct {
	Place     yamldoc.Place
	Name      string                 `yaml:"name"`
	Level     *int                   `yaml:"level"`
	Class     Classes                `yaml:"class"`
	Abilities yamldoc.Map[int]       `yaml:"abilities"` // modifiers
	Skills    yamldoc.Map[*Training] `yaml:"skills"`
	Set       yamldoc.Map[string]    `yaml:"set"` // the character's own settings, such as armor

	home *home // nil unless the rules that the skills were written for are known
}

// Classes is the name of a class, or those of several with slashes between them.
type Classes string

// DecodeYAML reads one class or a list.
func (c *Classes) DecodeYAML(n *yamldoc.Node, faults *yamldoc.Faults) {
	var names []string
	for _, item := range n.AsList() {
		if item.Is(yamldoc.Scalar, faults) {
			names = append(names, item.Text)
		}
	}
	*c = Classes(strings.Join(names, "/"))
}

// Training is a character's whole bonus in a skill, or its parts.
type Training struct {
	Bonus      *int `yaml:"bonus"`
	Ranks      int  `yaml:"ranks"`
	Ability    *int `yaml:"ability"`
	Misc       *int `yaml:"misc"`
	CrossClass bool `yaml:"cross_class"`

	writtenFor *ruleset.Skill // the skill of other rules that it was carried over from
}

// DecodeYAML reads a whole bonus, or its parts.
func (t *Training) DecodeYAML(n *yamldoc.Node, faults *yamldoc.Faults) {
	if n.Kind == yamldoc.Scalar {
		t.Bonus = new(n.Int(faults))
		return
	}
	if yamldoc.DecodeFields(n, t, faults); t.Bonus != nil && len(n.Keys) > 1 {
		faults.Add(n.Place, "a skill has a whole bonus or its parts, not both; remove one or the other")
	} else if t.Ranks < 0 {
		faults.Add(n.Place, "ranks cannot be negative")
	}
}

// WithBonus is a character who has nothing but a whole bonus in a skill.
func WithBonus(skill *ruleset.Skill, bonus int) *Character {
	return &Character{Skills: yamldoc.Map[*Training]{{Key: skill.ID, Value: &Training{Bonus: &bonus}}}}
}

// WithSkills returns the character with other skills, which hold as they are under any rules.
func (c *Character) WithSkills(skills yamldoc.Map[*Training]) *Character {
	other := *c
	other.Skills, other.home = skills, nil
	return &other
}

// Training returns what a character has in a skill of a ruleset, or nil.
func (c *Character) Training(r *ruleset.Ruleset, skill *ruleset.Skill) *Training {
	if skill == nil {
		return nil
	}
	name := words.ID(skill.Name)
	for _, entry := range c.Under(r).Skills {
		if id := words.ID(entry.Key); id == skill.ID || id == name {
			return entry.Value
		}
	}
	return nil
}

// Enter returns a situation with the character in it, and the values of the inputs that this adds.
// What the situation gives already overrides the character's own.
func (c *Character) Enter(r *ruleset.Ruleset, s plan.Situation) (_ plan.Situation, values []int) {
	const usual = 6
	s.Inputs, values = append(make([]string, 0, len(s.Inputs)+usual), s.Inputs...), make([]int, 0, usual)
	give := func(name string, value *int) {
		if value != nil && !slices.Contains(s.Inputs, name) {
			s.Inputs, values = append(s.Inputs, name), append(values, *value)
		}
	}
	training := cmp.Or(c.Training(r, s.Skill), &Training{})
	give("level", c.Level)
	give("bonus", training.Bonus)
	if training.Bonus == nil {
		give("ranks", &training.Ranks)
		give("ability", c.keyAbility(training, s.Skill, s.Task))
		give("misc", training.Misc)
	}
	for _, setting := range c.Set {
		give(yamldoc.Fold(setting.Key), new(ruleset.Word(setting.Value)))
	}
	s.Class, s.CrossClass = cmp.Or(s.Class, c.classIn(r)), s.CrossClass || training.CrossClass
	for _, layer := range r.Layers(s.Selection()) {
		for _, setting := range layer.Settings {
			if from := setting.Value.From; from != nil {
				give(setting.Value.ID, c.number(r, s.Class, from))
			}
		}
	}
	s.Inputs = slices.Clip(s.Inputs)
	return s, slices.Clip(values)
}

func (c *Character) classIn(r *ruleset.Ruleset) *ruleset.Class {
	classes, _ := r.FindClasses(string(c.Class))
	return ruleset.Multiclass(classes)
}

// keyAbility is the modifier for a skill or a task, or nil if the character gives none. One that is given
// with the training holds unless this is rolled with another ability, and the character lists abilities.
func (c *Character) keyAbility(t *Training, skill *ruleset.Skill, task *ruleset.Task) *int {
	if len(c.Abilities) == 0 || t.Ability != nil && t.suits(skill, task) {
		return t.Ability
	}
	return c.best(ruleset.KeyAbilities(skill, task)...)
}

// suits reports whether a skill or a task may be rolled with the ability that the training's modifier was written for.
func (t *Training) suits(skill *ruleset.Skill, task *ruleset.Task) bool {
	keys, meant := ruleset.KeyAbilities(skill, task), ruleset.KeyAbilities(cmp.Or(t.writtenFor, skill), nil)
	return len(keys) == 0 || slices.ContainsFunc(meant, func(a ruleset.Ability) bool { return slices.Contains(keys, a) })
}

// best is the highest of the character's modifiers in some abilities, or nil.
func (c *Character) best(abilities ...ruleset.Ability) (modifier *int) {
	for _, entry := range c.Abilities {
		if slices.Contains(abilities, ruleset.AbilityNamed(entry.Key)) && (modifier == nil || entry.Value > *modifier) {
			modifier = &entry.Value
		}
	}
	return modifier
}

// number is what a setting takes from the character, or nil if the character has no such number.
func (c *Character) number(r *ruleset.Ruleset, class *ruleset.Class, from *ruleset.From) *int {
	if from.Ability != "" {
		return c.best(ruleset.AbilityNamed(from.Ability))
	}
	skill := r.Skills.Get(from.Skill())
	t := c.Training(r, skill)
	if t == nil || t.Ranks == 0 || from.ClassRanks != "" && (t.CrossClass || class != nil && !class.HasSkill(skill)) {
		return nil
	}
	return &t.Ranks
}
