package lint

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// A house rule mostly changes a few general rules, under hundreds of built-in tasks. A formula that rests only on
// such a task is known to be sound, and one that rests only on the general rules is tried with a plain check.
// So a task is tried again only where some formula rests on both.

// generalKeys are the keys at the top of a file whose changes can be followed so.
var generalKeys = []string{"dice", "natural", "bonus", "modifier", "harder", "max_ranks", "ties", "aid", "values", "settings"}

// change is how the general rules of a ruleset differ from those of its parent.
type change struct {
	*ruleset.Ruleset
	names map[string]bool // of the values and settings that are changed, added or removed
	reads []string        // the names behind the general formulas that may come out otherwise now
}

// changeFrom returns the change from a parent, or nil if it may bear on every task.
func (l *linter) changeFrom(parent *ruleset.Ruleset) *change {
	if len(l.faults) > 0 || !sameBut(l.Tree(), parent.Tree(), slices.Concat(asideKeys, generalKeys)...) {
		return nil
	}
	c := &change{Ruleset: l.Ruleset, names: map[string]bool{}}
	for _, key := range []string{"values", "settings"} {
		c.noteNames(l.Tree().Get(key), parent.Tree().Get(key))
	}
	if len(c.names) > fewNames {
		return nil
	}
	general := l.Layers(ruleset.Selection{})
	changed := slices.DeleteFunc(l.Formulas(), func(f *ruleset.Formula) bool { return c.leaves(general, f) })
	var plain bool
	if c.reads, _, plain = c.behind(general, changed...); !plain || !l.plainChecksHold() {
		return nil
	}
	return c
}

// fewNames is far more than a house rule changes. With many more, following them would cost more than it saves.
const fewNames = 100

func (c *change) noteNames(now, was *yamldoc.Node) {
	only := map[*yamldoc.Node]string{} // the values that just one of them has
	for _, entries := range []*yamldoc.Node{now, was} {
		for key, value := range entries.Pairs() {
			if _, both := only[value]; both {
				delete(only, value)
			} else {
				only[value] = yamldoc.Fold(key.Text)
			}
		}
	}
	for _, name := range only {
		c.names[name] = true
	}
}

// plainChecksHold reports whether the general rules work, for a beginner and a veteran, in every way that a task may
// call on them, and with numbers that leave room for any that it may add.
func (l *linter) plainChecksHold() bool {
	const far = yamldoc.MaxInt
	for _, s := range []plan.Situation{{}, {Helpers: []int{0}}, {Inputs: []string{"vs"}}, {Inputs: []string{"dc"}}} {
		for _, against := range []int{-far, far} {
			inputs := slices.Repeat([]int{against}, len(s.Inputs))
			for _, t := range []trial{l.sample(s, inputs...), l.sampleVeteran(s, inputs...)} {
				if t.fault != nil || !t.basis.Uses("max_ranks") || max(t.dc, -t.dc) > 2*far {
					return false
				}
			}
		}
	}
	return true
}

// spares reports whether the checks under some layers, of which the first is the general rules, are sure to stay sound.
func (c *change) spares(layers ruleset.Layers) bool {
	var own []*ruleset.Formula
	for _, layer := range layers[1:] {
		own = append(own, layer.Formulas()...)
		if condition := layer.Condition; condition != nil {
			if len(condition.Add) > 0 {
				return false
			} else if condition.DCTimes != nil {
				own = append(own, condition.DCTimes)
			}
		}
		feedsChange := func(name string) bool {
			return layer.Defines(name).Exists() || name == "max_ranks" && layer.MaxRanks != nil
		}
		if slices.ContainsFunc(c.reads, feedsChange) || slices.ContainsFunc(layer.Names(), c.changes) {
			return false
		}
	}
	return !slices.ContainsFunc(own, func(f *ruleset.Formula) bool { return f.RollsDice() }) && c.leaves(layers, own...)
}

func (c *change) changes(name string) bool { return c.names[name] }

// leaves reports whether some formulas are built in, and come out as they did.
func (c *change) leaves(layers ruleset.Layers, formulas ...*ruleset.Formula) bool {
	isUsers := func(f *ruleset.Formula) bool { return !ruleset.IsBuiltin(f.Place) }
	if slices.ContainsFunc(formulas, isUsers) {
		return false
	}
	names, all, plain := c.behind(layers, formulas...)
	return plain && !slices.ContainsFunc(names, c.changes) && !slices.ContainsFunc(all, isUsers)
}

// behind returns the names that some formulas rest on, and those formulas with all that define these names. They are
// not plain if any name is unknown, or stands for what a whole check comes to, as the bonus, the DC and the roll do.
func (c *change) behind(layers ruleset.Layers, formulas ...*ruleset.Formula) (names []string, all []*ruleset.Formula, plain bool) {
	all = slices.Clone(formulas)
	seen := map[string]bool{}
	for i := 0; i < len(all); i++ {
		for _, name := range all[i].Names() {
			if seen[name] {
				continue
			}
			defining, plain := c.defining(layers, name)
			if !plain {
				return nil, nil, false
			}
			seen[name], names = true, append(names, name)
			all = append(all, slices.DeleteFunc(defining, func(f *ruleset.Formula) bool { return f == nil })...)
		}
	}
	return names, all, true
}

// defining returns the formulas, some of which may be nil, that give a plain name its value.
func (c *change) defining(layers ruleset.Layers, name string) (formulas []*ruleset.Formula, plain bool) {
	var value *ruleset.Formula
	switch name {
	case "level", "stress", "contest", "rolled", "helpers", "helped":
		return nil, true
	case "ranks":
		value = c.Character.Ranks
	case "ability":
		value = c.Character.Ability
	case "misc":
		value = c.Character.Misc
	case "class_skill":
		value = c.Character.ClassSkill
	case "max_ranks":
		value = ruleset.Innermost(layers, func(r *ruleset.Rules) *ruleset.Formula { return r.MaxRanks })
	default:
		var setting *ruleset.Setting
		if value, setting = layers.LookUp(name); setting != nil {
			return []*ruleset.Formula{setting.Default, setting.Min, setting.Max}, true
		} else if value == nil {
			return nil, slices.Contains(ruleset.TieWords, name) || layers.Definition(name).Choice != nil
		}
	}
	return []*ruleset.Formula{value}, value != nil
}
