package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Basis is what one or more checks rest on. It never changes, and equal checks of a plan share one.
// A nil Basis rests on nothing.
type Basis struct {
	uses, settings []string     // sorted
	assumptions    []assumption // sorted
}

// Assumption is something that a check rests on, and that no rulebook states.
type Assumption struct {
	Note   string      // a sentence
	Change words.Given // what a user gives to change it, with the value that it has now; or nothing
}

// assumption is an Assumption with its place in a list of them.
type assumption struct {
	Assumption
	topic assumptionTopic
	place [2]int // within the topic
}

type assumptionTopic uint8

const (
	aboutRule assumptionTopic = iota
	aboutSetting
	aboutTask
	aboutCondition
	aboutGates
	aboutRanks
)

func compareAssumptions(a, b assumption) int {
	if a == b {
		return 0
	}
	return cmp.Or(cmp.Compare(a.topic, b.topic), slices.Compare(a.place[:], b.place[:]),
		strings.Compare(a.Note, b.Note), strings.Compare(a.Change.Value, b.Change.Value))
}

// Uses reports whether the checks could depend on a name of formulas, such as an input, or on one of:
// stress, helpers, members, class_skill, build, new_roll (the ruleset's dice), take.
func (b *Basis) Uses(name string) bool { return b != nil && slices.Contains(b.uses, name) }

// Settings lists those that the checks could depend on. The caller must not change the list.
func (b *Basis) Settings() []string {
	if b == nil {
		return nil
	}
	return b.settings
}

// UsesSetting reports whether a setting is among them.
func (b *Basis) UsesSetting(name string) bool { return slices.Contains(b.Settings(), name) }

// Assumptions lists those of the checks: about rules, settings, the task, conditions and the character.
func (b *Basis) Assumptions() (list []Assumption) {
	if b == nil {
		return nil
	}
	for _, a := range b.assumptions {
		list = append(list, a.Assumption)
	}
	return list
}

// IsAboutTask reports whether an assumption of the checks is that of their task's own numbers.
func (b *Basis) IsAboutTask(a Assumption) bool {
	return b != nil && slices.ContainsFunc(b.assumptions, func(own assumption) bool { return own.topic == aboutTask && own.Assumption == a })
}

// Union returns what the checks of both rest on. It allocates only where neither holds the other.
func (b *Basis) Union(other *Basis) *Basis {
	switch {
	case b.holds(other):
		return b
	case other.holds(b):
		return other
	}
	return &Basis{
		uses:        union(b.uses, other.uses, strings.Compare),
		settings:    union(b.settings, other.settings, strings.Compare),
		assumptions: union(b.assumptions, other.assumptions, compareAssumptions),
	}
}

// with returns the basis with more assumptions.
func (b *Basis) with(more []assumption) *Basis {
	if more == nil {
		return b
	}
	return &Basis{b.uses, b.settings, union(b.assumptions, more, compareAssumptions)}
}

func (b *Basis) holds(other *Basis) bool {
	if b == other || other == nil {
		return true
	}
	return b != nil && includes(b.assumptions, other.assumptions) && includes(b.uses, other.uses) && includes(b.settings, other.settings)
}

// includes reports whether a sorted list has all that another has.
func includes[T comparable](all, some []T) bool {
	for _, one := range all {
		if len(some) > 0 && some[0] == one {
			some = some[1:]
		}
	}
	return len(some) == 0
}

func union[T comparable](a, b []T, compare func(T, T) int) []T {
	both := slices.Concat(a, b)
	slices.SortFunc(both, compare)
	return slices.Compact(both)
}

func newBasis(c *compose.Compiled, used slots.FactSet) *Basis {
	b := &Basis{assumptions: assumptionsOf(c, used)}
	uses := make([]string, 0, 48) // room for most, on the stack
	for f := range c.Facts(used) {
		if name := inputBehind(f); name != "" {
			uses = append(uses, name)
		}
		if f.Kind == slots.Mentioned && !ruleset.IsStandardName(f.Name) {
			if _, setting := c.Layers.LookUp(f.Name); setting != nil {
				b.settings = append(b.settings, f.Name)
			}
		}
	}
	if c.TakingCounts(used) {
		uses = append(uses, "take")
	}
	b.uses = slices.Clone(uses) // no longer than it need be
	slices.Sort(b.uses)
	slices.Sort(b.settings)
	slices.SortFunc(b.assumptions, compareAssumptions)
	return b
}

// inputBehind returns the name that a fact makes a check depend on, or "".
func inputBehind(f slots.Fact) string {
	switch f.Kind {
	case slots.Mentioned:
		// A step may mention the bonus or the DC, and mean its own.
		if !slices.Contains([]string{"bonus", "dc", "members", "take", slots.BonusMinusDC}, f.Name) {
			return f.Name
		}
	case slots.Computed:
		if f.Name == "bonus" || f.Name == "dc" {
			return f.Name
		}
	case slots.Applied:
		return inputOfRule[f.Name]
	}
	return ""
}

// inputOfRule has the inputs that play a part where the rule under some key does.
var inputOfRule = map[string]string{"members": "members", "builds": "build"}

// assumptionsOf lists those of a check with these facts, in no order.
func assumptionsOf(c *compose.Compiled, used slots.FactSet) (all []assumption) {
	add := func(topic assumptionTopic, place int, note string) {
		all = append(all, assumption{Assumption{Note: note}, topic, [2]int{place}})
	}
	for i, source := range c.Ruleset.Sources {
		if source.Value.Standing != ruleset.Assumed {
			continue
		}
		isOwnName := !ruleset.IsStandardName(source.Key)
		if c.Holds(used, slots.Applied, source.Key) || isOwnName && c.Holds(used, slots.Mentioned, source.Key) {
			add(aboutRule, i, cmp.Or(source.Value.Note, "The rule for "+words.Spoken(source.Key)+" is assumed."))
		}
	}
	for _, s := range c.Settings {
		if s.IsAssumed() && c.Holds(used, slots.Reached, s.ID) {
			assumed := Assumption{cmp.Or(s.Note, "Assumed."), s.Change()}
			all = append(all, assumption{assumed, aboutSetting, [2]int{s.Place.Line, s.Place.Column}})
		}
	}
	all = append(all, taskAssumptions(&c.Situation)...)
	for i, condition := range c.Situation.Conditions {
		if condition.Standing == ruleset.Assumed {
			add(aboutCondition, i, cmp.Or(condition.Note, fmt.Sprintf("The modifier for %q is assumed.", condition.Name)))
		}
	}
	if c.Holds(used, slots.GateWaived, "") {
		add(aboutGates, 0, "With the bonus given whole, gates on ranks and training count as passed.")
	}
	if c.Holds(used, slots.RanksIgnored, "") {
		add(aboutRanks, 0, "With the bonus given whole, other rules that read the ranks count them as 0.")
	}
	return all
}

// taskAssumptions has that of the task's own numbers, if they are assumed. A shared program has no task of its own.
func taskAssumptions(s *Situation) []assumption {
	if s.Task == nil || s.Task.Standing != ruleset.Assumed || slices.Contains(s.Inputs, slots.HarderBy) || slices.Contains(s.Inputs, "dc") {
		return nil
	}
	note := cmp.Or(s.Task.Note, fmt.Sprintf("The numbers of %q are assumed.", s.Task.Name))
	return []assumption{{Assumption: Assumption{Note: note}, topic: aboutTask}}
}
