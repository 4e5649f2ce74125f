package slots

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// mostBuilds bounds those that one table stands for, as it binds the formulas of them all.
const mostBuilds = 8

// BuildsMayShare reports whether one table can stand for all the builds of a ruleset, with WhichBuild among
// its inputs. They must speak of nothing but the character, so that they leave the rest of a check alike.
func BuildsMayShare(r *ruleset.Ruleset) bool {
	if len(r.Builds) > mostBuilds {
		return false
	}
	isForeign := func(name string) bool { return !slices.Contains(characterNames, name) }
	for _, build := range r.Builds {
		for _, name := range []string{"ranks", "ability", "misc", "class_skill"} {
			if f := partOrDefault(r, build.Value, name); f != nil && slices.ContainsFunc(f.Names(), isForeign) {
				return false
			}
		}
	}
	return true
}

// buildPart is a part of the character, such as the ranks, in a table that stands for all builds.
type buildPart struct {
	computed int       // the number of the fact that a check has computed it
	brings   []FactSet // by build: the facts of its formula
}

// partOfAnyBuild binds a part of the build at a place. It keeps the facts of each formula apart, for NoteBuild.
func (b *Binding) partOfAnyBuild(name string, place dice.Expr) (part dice.Expr) {
	used, usedHere := b.Used, b.usedHere
	brings := make([]FactSet, len(b.Ruleset.Builds))
	for i, build := range b.Ruleset.Builds {
		b.Used, b.usedHere = nil, nil
		value := b.Fixed(partOrDefault(b.Ruleset, build.Value, name))
		if brings[i] = b.usedHere; i > 0 {
			value = dice.If(dice.AtLeast(place, dice.Const(i)), value, part)
		}
		part = value
	}
	b.Used, b.usedHere = used, usedHere
	if b.Err == nil {
		b.table.parts = append(b.table.parts, buildPart{b.table.facts.number(Fact{Computed, name}), brings})
	}
	return part
}

// NoteBuild adds to the facts of a check those that the formulas of its own build bring along.
func (f *Frame) NoteBuild(used *FactSet) {
	// A part comes after those that it mentions, so one pass finds them all.
	for _, part := range slices.Backward(f.table.parts) {
		if used.has(part.computed) {
			used.AddAll(part.brings[f.Values[f.table.whichBuild]])
		}
	}
}
