package ruleset

import (
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Ability is the id of an ability: the first three letters of its name, so that Dex and Dexterity are one.
type Ability string

// AbilityNamed returns the id of an ability.
func AbilityNamed(name string) Ability {
	letters := []rune(words.ID(name))
	return Ability(letters[:min(3, len(letters))])
}

// KeyAbilities lists the abilities that a task, or else its skill, may be rolled with. A text such as
// "Dex or Int" names several. Skill and task may be nil.
func KeyAbilities(skill *Skill, task *Task) (abilities []Ability) {
	text := ""
	if task != nil && task.Ability != "" {
		text = task.Ability
	} else if skill != nil {
		text = skill.Ability
	}
	for name := range strings.SplitSeq(strings.ReplaceAll(strings.ReplaceAll(text, " or ", ","), "/", ","), ",") {
		if fields := strings.Fields(name); len(fields) == 1 {
			abilities = append(abilities, AbilityNamed(fields[0]))
		}
	}
	return abilities
}

// From says which number of a character's sheet a setting takes. It has one of its fields.
type From struct {
	Ranks      string `yaml:"ranks"`       // in the skill of this id
	ClassRanks string `yaml:"class_ranks"` // likewise, but only if it is a class skill
	Ability    string `yaml:"ability"`
	Place      yamldoc.Place
}

// Skill is the id of the skill whose ranks are taken, if any are.
func (f *From) Skill() string { return words.ID(f.Ranks + f.ClassRanks) }

// DecodeYAML reads where a setting comes from.
func (f *From) DecodeYAML(n *yamldoc.Node, faults *yamldoc.Faults) {
	before := len(*faults)
	yamldoc.DecodeFields(n, f, faults)
	f.Place = n.Place
	given := 0
	for _, field := range []string{f.Ranks, f.ClassRanks, f.Ability} {
		given += min(1, len(field))
	}
	if given != 1 && len(*faults) == before {
		faults.Add(n.Place, "from names one thing, as in {ranks: tumble}, {class_ranks: tumble} or {ability: int}")
	}
}
