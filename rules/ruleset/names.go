package ruleset

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file finds what a name in a formula stands for.

var standardNames = map[string]bool{
	"level": true, "ranks": true, "ability": true, "misc": true, "class_skill": true, "max_ranks": true,
	"bonus": true, "dc": true, "vs": true, "contest": true, "stress": true, "rolled": true, "helpers": true, "members": true,
	"helped": true, "roll": true, "vs_roll": true, "new_roll": true, "total": true, "margin": true, "success": true,
}

// IsStandardName reports whether every formula may use a name, whatever the ruleset.
func IsStandardName(name string) bool { return standardNames[name] }

// StandardNames walks those names, in no order.
func StandardNames() iter.Seq[string] { return maps.Keys(standardNames) }

// Definition is what some rules make of a name. In sound rules only one of its parts is set.
type Definition struct {
	Value, Roll *Formula
	Setting     *Setting
	Choice      *yamldoc.Word // of a setting
	Symbol      *yamldoc.Word // a face that carries it
}

// IsRolled reports whether the name stands for dice that are thrown once for a check, or for what they show.
func (d Definition) IsRolled() bool { return d.Roll != nil || d.Symbol != nil }

// Exists reports whether the name stands for anything.
func (d Definition) Exists() bool { return d != Definition{} }

// IsNumberOutside reports whether the name is a value or a setting that some other file defines.
func (d Definition) IsNumberOutside(file string) bool {
	return d.Value != nil && d.Value.Place.File != file || d.Setting != nil && d.Setting.Place.File != file
}

func (d Definition) or(other Definition) Definition {
	return Definition{
		cmp.Or(d.Value, other.Value), cmp.Or(d.Roll, other.Roll), cmp.Or(d.Setting, other.Setting),
		cmp.Or(d.Choice, other.Choice), cmp.Or(d.Symbol, other.Symbol),
	}
}

// Defines returns what these rules themselves make of a name.
func (r *Rules) Defines(name string) Definition { return r.defined[name] }

// Names lists the names that these rules themselves define, in no order.
func (r *Rules) Names() []string { return slices.Collect(maps.Keys(r.defined)) }

// NameCount is how many those are.
func (r *Rules) NameCount() int { return len(r.defined) }

// index readies a ruleset that has just been decoded.
func (r *Ruleset) index() {
	for _, class := range r.Classes {
		class.Value.rules = &Rules{Values: class.Value.Values}
	}
	for _, entry := range r.Procedures {
		p := entry.Value
		p.rules = &Rules{Limits: Limits{Settings: p.Settings}, Values: p.Values, Rolls: p.Rolls, SymbolDice: p.SymbolDice}
	}
	r.EachRules((*Rules).indexNames)
}

func (r *Rules) indexNames() {
	define := func(name string, more Definition) {
		if r.defined == nil {
			r.defined = map[string]Definition{}
		}
		r.defined[name] = more.or(r.defined[name])
	}
	for _, value := range r.Values {
		define(value.Key, Definition{Value: value.Value})
	}
	for _, roll := range r.Rolls {
		define(roll.Key, Definition{Roll: roll.Value})
	}
	for _, die := range r.SymbolDice {
		for face := range die.Value.Faces {
			for _, symbol := range die.Value.Symbols(face) {
				define(symbol, Definition{Symbol: &die.Value.Faces[face]})
			}
		}
	}
	for _, setting := range r.Settings {
		define(setting.Key, Definition{Setting: setting.Value})
		for i, choice := range setting.Value.Choices {
			define(yamldoc.Fold(choice.Text), Definition{Choice: &setting.Value.Choices[i]})
		}
	}
}

// Definition returns the innermost of each thing that a name stands for. An inner number hides a
// named roll of another file, so that a house rule need not avoid the names within the tasks that it inherits.
func (all Layers) Definition(name string) (d Definition) {
	for _, l := range all {
		inner := l.defined[name]
		if d.Roll != nil && inner.IsNumberOutside(d.Roll.Place.File) {
			d.Roll = nil
		}
		d = inner.or(d)
	}
	return d
}

// LookUp returns the innermost value or setting of that name. An inner setting takes what it leaves
// out from the outer ones.
func (all Layers) LookUp(name string) (value *Formula, setting *Setting) {
	for _, l := range all {
		defined := l.defined[name]
		if defined.Value != nil {
			value, setting = defined.Value, nil
		}
		if defined.Setting != nil {
			value, setting = nil, defined.Setting.over(setting)
		}
	}
	return value, setting
}

func (s *Setting) over(outer *Setting) *Setting {
	if outer == nil {
		return s
	}
	merged := *s
	merged.Default = cmp.Or(s.Default, outer.Default)
	merged.Min, merged.Max = cmp.Or(s.Min, outer.Min), cmp.Or(s.Max, outer.Max)
	merged.From = cmp.Or(s.From, outer.From)
	merged.Note, merged.Unit = cmp.Or(s.Note, outer.Note), cmp.Or(s.Unit, outer.Unit)
	if s.Choices == nil {
		merged.Choices, merged.Meanings = outer.Choices, outer.Meanings
	}
	return &merged
}

// Settings lists every setting that a user can change.
func (all Layers) Settings() (found []*Setting) {
	for _, entry := range Merged(all, func(r *Rules) yamldoc.Map[*Setting] { return r.Settings }) {
		if _, setting := all.LookUp(entry.Key); setting != nil {
			found = append(found, setting)
		}
	}
	return found
}

// Added lists what conditions add to a setting or a value.
func (all Layers) Added(name string) (amounts []*Formula) {
	for _, l := range all {
		if l.Condition != nil && l.Condition.Add.Get(name) != nil {
			amounts = append(amounts, l.Condition.Add.Get(name))
		}
	}
	return amounts
}

// NamesBehind lists some names, and then all that their values mention, directly or not.
func (all Layers) NamesBehind(mentioned []string) (names []string) {
	seen := map[string]bool{}
	for open := slices.Clone(mentioned); len(open) > 0; open = open[1:] {
		name := open[0]
		if seen[name] {
			continue
		}
		seen[name] = true
		names = append(names, name)
		if value, _ := all.LookUp(name); value != nil {
			open = append(open, value.Names()...)
		}
	}
	return names
}

// Reads reports whether a formula, which may be nil, mentions any of some names, itself or through its values.
func (all Layers) Reads(f *Formula, names ...string) bool {
	return f != nil && slices.ContainsFunc(all.NamesBehind(f.Names()), func(name string) bool { return slices.Contains(names, name) })
}
