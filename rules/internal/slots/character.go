package slots

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

var characterNames = []string{"level", "ranks", "ability", "misc", "class_skill", "max_ranks"}

// ReadsCharacter reports whether a formula depends on the character.
func (s *Scope) ReadsCharacter(f *ruleset.Formula) bool { return s.Layers.Reads(f, characterNames...) }

// character binds one of the characterNames.
func (b *Binding) character(name string) Slot {
	if value, given := b.Input(name); given {
		return Slot{Expr: value}
	}
	s := &b.setup
	var formula *ruleset.Formula
	switch {
	case name == "level":
		return Slot{Expr: dice.Const(b.Ruleset.LevelRange().First)}
	case name == "max_ranks":
		formula = b.Rule("max_ranks", func(r *ruleset.Rules) *ruleset.Formula { return r.MaxRanks })
	case name == "class_skill" && s.CrossClass:
	case !b.HasCharacter():
		formula = b.partBesideBonus(name)
	case name == "class_skill" && s.Class != nil:
		b.Note(Applied, "classes")
		if value, given := b.Input(IsClassSkill); given {
			return Slot{Expr: value}
		}
		return Slot{Expr: dice.Bool(s.Class.HasSkill(s.Skill))}
	case s.Build != nil:
		b.Note(Applied, "builds")
		if place, given := b.Input(WhichBuild); given {
			return Slot{Expr: b.partOfAnyBuild(name, place)}
		}
		formula = partOrDefault(b.Ruleset, s.Build, name)
	default:
		formula = partOf(&b.Ruleset.Character, name)
	}
	return b.SlotFor(formula)
}

func partOrDefault(r *ruleset.Ruleset, build *ruleset.Build, name string) *ruleset.Formula {
	return cmp.Or(partOf(build, name), partOf(&r.Character, name))
}

func partOf(build *ruleset.Build, name string) *ruleset.Formula {
	switch name {
	case "ranks":
		return build.Ranks
	case "ability":
		return build.Ability
	case "misc":
		return build.Misc
	}
	return build.ClassSkill
}

// partBesideBonus returns a part of the default character, for a check whose bonus is given whole.
// The full training that every ruleset starts with is left out, as it would earn perks that nobody
// asked for, unless there is no rolling without it.
func (b *Binding) partBesideBonus(name string) *ruleset.Formula {
	part := partOf(&b.Ruleset.Character, name)
	if part == nil || part.Text() != partOf(&b.Ruleset.Base.Character, name).Text() || b.rollReads(name) {
		return part
	}
	if name == "ranks" {
		b.Note(RanksIgnored, "")
	}
	return nil
}

// rollReads reports whether the dice of a check, or its outcomes, mention a name.
func (s *Scope) rollReads(name string) bool {
	formulas := []*ruleset.Formula{s.setup.Dice, s.Grading.By}
	for _, l := range s.Layers {
		formulas = append(formulas, l.Dice, l.Roll, l.VsRoll)
		for _, roll := range l.Rolls {
			formulas = append(formulas, roll.Value)
		}
		for _, die := range l.SymbolDice {
			formulas = append(formulas, die.Value.Count)
		}
	}
	for _, outcome := range s.Grading.List {
		formulas = append(formulas, outcome.When)
	}
	return slices.ContainsFunc(formulas, func(f *ruleset.Formula) bool { return s.Layers.Reads(f, name) })
}
