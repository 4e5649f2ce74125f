package party

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Check holds the party against some rulesets. Each skill and class must be known to one of them.
// A setting may be that of another game, unless it looks like a slip.
func (p *Party) Check(rulesets []*ruleset.Ruleset) error {
	var classes, settings []string
	for _, r := range rulesets {
		settings = append(settings, r.SettingNames()...)
		// Where the classes are only assumed, the game may well have one that the ruleset lacks.
		if source := r.Sources.Get("classes"); source == nil || source.Standing != ruleset.Assumed {
			classes = append(classes, r.Classes.Keys()...)
		}
	}
	return p.check(rulesets, classes, settings)
}

// CheckSkills is Check for the skills alone.
func (p *Party) CheckSkills(rulesets []*ruleset.Ruleset) error { return p.check(rulesets, nil, nil) }

func (p *Party) check(rulesets []*ruleset.Ruleset, classes, settings []string) error {
	var skills []string
	for _, r := range rulesets {
		for _, skill := range r.Skills {
			skills = append(skills, skill.Key, words.ID(skill.Value.Name))
		}
	}
	var faults yamldoc.Faults
	mustKnow := func(at yamldoc.Place, what, typed, id string, known []string) {
		// A ruleset with no skills or classes takes any.
		if id != "" && !slices.Contains(known, id) && known != nil {
			advice := words.AdviceOr(typed, known, words.Say("see %s", words.Command{Words: "rules show " + rulesets[0].Origin}))
			faults.Add(at, "%s has no %s %q; %s", rulesets[0].ID, what, typed, advice)
		}
	}
	for _, c := range p.Characters {
		_, lacking := rulesets[0].FindClasses(string(c.Class))
		for _, class := range lacking {
			if !slices.ContainsFunc(rulesets, func(r *ruleset.Ruleset) bool { found, _ := r.FindClasses(class); return found != nil }) {
				mustKnow(c.Place, "class", class, words.ID(class), classes)
			}
		}
		for _, skill := range c.Skills {
			mustKnow(skill.Place, "skill", skill.Key, words.ID(skill.Key), skills)
		}
		for _, setting := range c.Set {
			if wantsNumber(rulesets, setting.Key, setting.Value) {
				faults.Add(setting.Place, "%s is a whole number, not %q", setting.Key, setting.Value)
			}
			if id := yamldoc.Fold(setting.Key); len(words.Nearest(id, settings)) > 0 {
				mustKnow(setting.Place, "setting", setting.Key, id, settings)
			}
		}
	}
	return faults.Err()
}

// Abilities lists the key abilities of some rulesets.
func Abilities(rulesets []*ruleset.Ruleset) (known []string) {
	for _, r := range rulesets {
		for _, skill := range r.Skills {
			for _, ability := range ruleset.KeyAbilities(skill.Value, nil) {
				known = append(known, string(ability))
			}
			for _, task := range skill.Value.Tasks {
				for _, ability := range ruleset.KeyAbilities(nil, task.Value) {
					known = append(known, string(ability))
				}
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(known)))
}

// CheckAbilities refuses the abilities that are not among the known ones.
func (p *Party) CheckAbilities(known []string) error {
	var faults yamldoc.Faults
	for _, c := range p.Characters {
		for _, entry := range c.Abilities {
			if !slices.Contains(known, string(ruleset.AbilityNamed(entry.Key))) {
				faults.Add(entry.Place, "no skill has the key ability %q; choose from %s", entry.Key, words.List(known, "or"))
			}
		}
	}
	return faults.Err()
}

// wantsNumber reports whether a word is given for a setting that the rulesets count with.
func wantsNumber(rulesets []*ruleset.Ruleset, name, value string) bool {
	_, errInt := yamldoc.ParseInt(value)
	_, errBool := yamldoc.ParseBool(value)
	return errInt != nil && errBool != nil && slices.ContainsFunc(rulesets, func(r *ruleset.Ruleset) bool {
		setting := r.Settings.Get(yamldoc.Fold(name))
		return setting != nil && setting.Choices == nil
	})
}

// Misfits points out what a ruleset lacks of the characters, and those who have more ranks than it grants.
func (p *Party) Misfits(r *ruleset.Ruleset) []words.Text {
	return append(p.ignored(r), p.overspent(r)...)
}

func (p *Party) ignored(r *ruleset.Ruleset) (warnings []words.Text) {
	var lacks ordered.Set[string]
	owners := map[string][]string{}
	note := func(lack string, c *Character) {
		lacks.Add(lack)
		owners[lack] = append(owners[lack], c.Name)
	}
	settings, hasAbilities := r.SettingNames(), Abilities([]*ruleset.Ruleset{r}) != nil
	for _, c := range p.Characters {
		if _, lacking := r.FindClasses(string(c.Class)); lacking != nil && len(r.Classes) == 0 {
			note("classes", c)
		} else if lacking != nil {
			note(fmt.Sprintf("class %q", lacking[0]), c)
		}
		if len(c.Abilities) > 0 && !hasAbilities {
			note("key abilities", c)
		}
		for _, setting := range c.Set {
			if !slices.Contains(settings, yamldoc.Fold(setting.Key)) {
				note(fmt.Sprintf("setting %q", setting.Key), c)
			}
		}
	}
	for _, lack := range lacks.List {
		warnings = append(warnings, words.Say("%s has no %s, so the odds of %s do not count that.", r.Name, lack, words.List(words.FirstFew(owners[lack]), "and")))
	}
	return warnings
}

// overspent leaves out those who were carried over: what they cost is a result, not a slip.
func (p *Party) overspent(r *ruleset.Ruleset) (warnings []words.Text) {
	for _, c := range p.Characters {
		if c.Under(r).From != nil {
			continue
		}
		if cost := c.Cost(r); cost.Granted.Known && cost.Spent > cost.Granted.N {
			warnings = append(warnings, words.Say("%s has spent %d on ranks, but %s grants only %d for these skills.", c.Name, cost.Spent, r.Name, cost.Granted.N))
		}
	}
	return warnings
}
