package plan

import (
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
)

// Numbers are the figures of one check. Those that play no part in it are absent.
type Numbers struct {
	Level, Ranks, Ability, Misc Number
	Bonus, DC                   Number // with all their modifiers
	Vs                          Number
	Settings                    []Value // by name; checks may share the list
}

// Number is a whole number that may be absent.
type Number struct {
	N     int
	Known bool
}

// Value is what a setting is set to: Word if it is not empty, else N.
type Value struct {
	Name string
	N    int
	Word string
}

// numberNames are the names of the Numbers in formulas, in the order of Numbers.all.
var numberNames = [...]string{"level", "ranks", "ability", "misc", "bonus", "dc", "vs"}

func (n *Numbers) all() [len(numberNames)]*Number {
	return [...]*Number{&n.Level, &n.Ranks, &n.Ability, &n.Misc, &n.Bonus, &n.DC, &n.Vs}
}

// Named returns the number that has a name in formulas, or nil.
func (n *Numbers) Named(name string) *Number {
	if i := slices.Index(numberNames[:], name); i >= 0 {
		return n.all()[i]
	}
	return nil
}

// outline is what all checks with the same facts have in common: which numbers they show, and their Basis.
type outline struct {
	facts    string
	slotOf   [len(numberNames)]int // of each of the Numbers; -1 where it plays no part
	settings []slots.Setting       // those that are computed
	shown    []slots.Setting       // by name

	values []Value // some values of shown, which spare an allocation where a check has the same
	made   *Basis  // once it was asked for
}

// outlines holds the outline of each set of facts that has come up. A program has but a few.
type outlines []*outline

func (all *outlines) of(c *compose.Compiled, used slots.FactSet) *outline {
	for _, known := range *all {
		if known.facts == string(used) {
			return known
		}
	}
	*all = append(*all, newOutline(c, used))
	return (*all)[len(*all)-1]
}

func newOutline(c *compose.Compiled, used slots.FactSet) *outline {
	o := &outline{facts: string(used), settings: c.SettingsIn(used)}
	for i, name := range numberNames {
		ofCharacter := name == "ranks" || name == "ability" || name == "misc"
		hidden := ofCharacter && !c.HasCharacter() || name == "dc" && c.Contest
		o.slotOf[i] = -1
		if !hidden && c.Holds(used, slots.Computed, name) {
			o.slotOf[i], _ = c.SlotOf(name)
		}
	}
	for _, s := range o.settings {
		if s.Shown {
			o.shown = append(o.shown, s)
		}
	}
	slices.SortFunc(o.shown, func(a, b slots.Setting) int { return strings.Compare(a.ID, b.ID) })
	return o
}

func (o *outline) basis(c *compose.Compiled, used slots.FactSet) *Basis {
	if o.made == nil {
		o.made = newBasis(c, used)
	}
	return o.made
}

// fill gives a check the numbers of its frame.
func (o *outline) fill(n *Numbers, f *compose.Frame) {
	for i, number := range n.all() {
		*number = Number{}
		if slot := o.slotOf[i]; slot >= 0 && f.Fault(slot) == nil {
			*number = Number{f.Values[slot], true}
		}
	}
	if n.Settings = nil; o.shown == nil {
		return
	}
	values := make([]Value, 0, 8)
	for _, s := range o.shown {
		if value := f.Values[s.Slot]; f.Fault(s.Slot) == nil {
			values = append(values, Value{s.ID, value, s.Choice(value)})
		}
	}
	if !slices.Equal(values, o.values) {
		o.values = append([]Value(nil), values...)
	}
	n.Settings = o.values
}
