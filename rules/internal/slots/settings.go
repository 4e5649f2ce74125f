package slots

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// setKey is the key under which a user changes a setting.
const setKey words.Key = "set"

// Setting is a setting that some check depends on.
type Setting struct {
	*ruleset.Setting
	Slot  int // of its value, before conditions add to it
	given bool
	Shown bool // it was given, or is particular to this roll
}

// IsAssumed reports whether the setting has a value that no rulebook states.
func (s Setting) IsAssumed() bool { return s.Standing == ruleset.Assumed && !s.given }

// Change is what a user gives to set an assumed setting to the value that it has.
func (s Setting) Change() words.Given { return setKey.With(s.ID + "=" + s.Default.Text()) }

// setting binds a setting, with what conditions add to it.
func (b *Binding) setting(s *ruleset.Setting) Slot {
	value, given := b.Input(s.ID)
	switch {
	case given:
	case s.Default == nil:
		b.Fail(Missing(s.ID, b.setup.Task))
	default:
		value = b.Fixed(s.Default)
	}
	limits := &settingLimits{s, given, b.SlotFor(s.Min), b.SlotFor(s.Max)}
	base := b.Add(Slot{Expr: value, Formula: s.Default, limits: limits})
	total := base
	for _, amount := range b.Layers.Added(s.ID) {
		total = dice.Add(total, b.Add(b.SlotFor(amount)))
	}
	if b.Err == nil {
		_, general := b.Layers[:1].LookUp(s.ID)
		b.table.Settings = append(b.table.Settings, Setting{s, base.N, given, given || general == nil})
	}
	return Slot{Expr: total}
}

// BindGivenSettings binds those that only a branch not taken has mentioned, so that their values are checked too.
func (b *Binding) BindGivenSettings() {
	for _, name := range b.setup.Inputs {
		if _, setting := b.Layers.LookUp(name); setting != nil && b.Noted(Mentioned, name) {
			b.Number(name)
		}
	}
}

// SettingsIn lists the settings that a check with these facts has computed.
func (t *Table) SettingsIn(used FactSet) (settings []Setting) {
	for _, s := range t.Settings {
		if t.Holds(used, Computed, s.ID) {
			settings = append(settings, s)
		}
	}
	return settings
}

// RefusedSetting returns the fault of a setting that was given, whether or not the question reads it.
func (f *Frame) RefusedSetting(settings []Setting) error {
	for _, s := range settings {
		if s.given && f.Fault(s.Slot) != nil {
			return f.faults[s.Slot]
		}
	}
	return nil
}

// NoteReached notes the assumed settings that a question really rests on, given the slots that it reads,
// and reports whether there are any. An assumed penalty for the untrained, say, is no assumption of a
// trained character's check.
func (f *Frame) NoteReached(settings []Setting, reads []int, used *FactSet) (found bool) {
	if !slices.ContainsFunc(settings, Setting.IsAssumed) {
		return false
	}
	f.visited = append(f.visited[:0], make([]bool, len(f.Values))...)
	for _, slot := range reads {
		f.visit(slot)
	}
	for _, s := range settings {
		if s.IsAssumed() && f.visited[s.Slot] {
			used.add(f.table.facts.number(Fact{Reached, s.ID}))
			found = true
		}
	}
	return found
}

func (f *Frame) visit(slot int) {
	if !f.visited[slot] {
		f.visited[slot] = true
		f.eachRead(&f.table.Slots[slot].Expr, f.visit)
	}
}

// settingLimits are the values that a setting takes.
type settingLimits struct {
	setting     *ruleset.Setting
	given       bool
	least, most Slot
}

// check refuses a value that the setting does not take.
func (l *settingLimits) check(f *Frame, value int) error {
	low, errLow := f.Eval(&l.least)
	high, errHigh := f.Eval(&l.most)
	if err := cmp.Or(errLow, errHigh); err != nil {
		return err
	}
	s := l.setting
	var wanted string
	switch {
	case s.Choices != nil && s.Choice(value) != "":
		return nil
	case s.Choices != nil:
		wanted = words.List(s.Choices.Texts(), "or")
	case ruleset.IsWord(value):
		wanted = "a whole number"
	case s.Min != nil && value < low:
		wanted = fmt.Sprintf("at least %s, not %d", f.table.limitText(s.Min, low), value)
	case s.Max != nil && value > high:
		wanted = fmt.Sprintf("at most %s, not %d", f.table.limitText(s.Max, high), value)
	}
	switch {
	case wanted == "":
		return nil
	case l.given:
		return words.Errorf("%s must be %s", setKey.With(s.ID), wanted)
	}
	return s.Default.Place.Fault("the default of %s must be %s", s.ID, wanted)
}

// limitText is a setting's limit, and what it follows from.
func (s *Scope) limitText(f *ruleset.Formula, limit int) string {
	from := slices.DeleteFunc(slices.Clone(f.Names()), func(name string) bool { return name == "members" && s.setup.Members == 0 })
	if len(from) == 0 {
		return fmt.Sprint(limit)
	}
	return fmt.Sprintf("%d (given the %s)", limit, words.Spoken(words.List(from, "and")))
}
