// Package party reads the files that list a table's own characters, and puts a character into a check.
package party

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Party is a table's own characters.
type Party struct {
	Place      yamldoc.Place
	Name       string       `yaml:"name"`
	Rules      string       `yaml:"rules"` // the ruleset that it was written for, if it says
	Characters []*Character `yaml:"characters"`

	Tree     *yamldoc.Node    // what it was made from; for a sheet, the same party as a YAML file would have it
	Warnings []*yamldoc.Fault // what may not have been read as it was meant
}

// Decode makes a party of a file's tree, and checks it.
func Decode(node *yamldoc.Node, warnings []*yamldoc.Fault) (*Party, error) {
	party := Party{Tree: node, Warnings: warnings}
	var faults yamldoc.Faults
	yamldoc.Decode(node, &party, &faults)
	if n := len(party.Characters); n == 0 && faults == nil || n > study.MaxPeople {
		faults.Add(party.Place, "a party lists from 1 to %d characters, as in: characters: [{name: Mira, skills: {stealth: 12}}]", study.MaxPeople)
		return nil, faults.Err()
	}
	for i, c := range party.Characters {
		switch sameName := func(other *Character) bool { return other.Name == c.Name }; {
		case c.Name == "":
			faults.Add(c.Place, "this character needs a name")
		case slices.ContainsFunc(party.Characters[:i], sameName):
			faults.Add(c.Place, "two characters are called %q; rename one", c.Name)
		case c.Level != nil && *c.Level < 0:
			faults.Add(c.Place, "a level cannot be negative")
		}
		party.checkAbilities(c, &faults)
	}
	return &party, faults.Err()
}

// lowestScore is a modifier so high that a character who has none lower was probably given scores.
const lowestScore = 8

func (p *Party) checkAbilities(c *Character, faults *yamldoc.Faults) {
	typed, scores := map[ruleset.Ability]string{}, len(c.Abilities) > 1
	for _, entry := range c.Abilities {
		id := ruleset.AbilityNamed(entry.Key)
		if earlier, again := typed[id]; again {
			faults.Add(entry.Place, "%s and %s are the same ability; keep one", earlier, entry.Key)
		}
		typed[id], scores = entry.Key, scores && entry.Value >= lowestScore
	}
	if scores {
		p.Warnings = append(p.Warnings, c.Abilities[0].Place.Fault("%s's abilities look like scores, but count as modifiers; for a score of 18, write 4", c.Name))
	}
}

// WrittenFor says which rules the party's skills belong to, so that they can be carried over to others.
func (p *Party) WrittenFor(r *ruleset.Ruleset) {
	for _, c := range p.Characters {
		c.home = &home{rules: r}
	}
}

// Home returns the rules that the party was written for, or nil if they are not known.
func (p *Party) Home() *ruleset.Ruleset {
	if home := p.Characters[0].home; home != nil {
		return home.rules
	}
	return nil
}

// Fits reports whether a ruleset has all the party's skills, as they are written.
func (p *Party) Fits(r *ruleset.Ruleset) bool {
	return !slices.ContainsFunc(p.SkillNames(), func(name string) bool {
		_, known := ruleset.Find(r.Skills, name)
		return !known
	})
}

// SkillNames lists the skills that any of the party has, as they are written.
func (p *Party) SkillNames() study.Names {
	return p.skillNames(func(c *Character) *Character { return c })
}

// SkillsUnder lists the skills that any of the party has under some rules.
func (p *Party) SkillsUnder(r *ruleset.Ruleset) study.Names {
	return p.skillNames(func(c *Character) *Character { return c.Under(r).Character })
}

func (p *Party) skillNames(as func(*Character) *Character) (names study.Names) {
	for _, c := range p.Characters {
		for _, skill := range as(c).Skills {
			names = append(names, words.ID(skill.Key))
		}
	}
	return ordered.Distinct(names)
}

// WithSkills gives a ruleset that has no skills of its own those of the party.
func (p *Party) WithSkills(r *ruleset.Ruleset) (*ruleset.Ruleset, error) {
	if len(r.Skills) > 0 {
		return r, nil
	}
	skills := &yamldoc.Node{Kind: yamldoc.Mapping}
	for _, name := range p.SkillNames() {
		skills.Append(yamldoc.Text(name), &yamldoc.Node{Kind: yamldoc.Mapping})
	}
	return rules.Extend(r, (*yamldoc.Node)(nil).With("skills", skills))
}
