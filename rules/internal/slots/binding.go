package slots

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Binding is one piece of work on a Table, such as building a question or its gates. It
// gives the names of formulas their slots, and gathers the facts that it comes across.
//
// Like a bufio.Writer it keeps its first error. After that every formula counts as 0, so the code
// that puts formulas together need not ask after each.
type Binding struct {
	*Scope
	table  *Table
	frame  *Frame
	binder dice.Binder // for the formulas that roll no dice

	Used     FactSet
	usedHere FactSet // since the innermost define began
	Err      error
}

// NewBinding starts a piece of work that follows on one with the given facts, if any.
func NewBinding(f *Frame, used FactSet) *Binding {
	f.catchUp()
	b := &Binding{Scope: &f.table.Scope, table: f.table, frame: f, Used: slices.Clone(used)}
	b.binder.Resolve = b.Resolve
	return b
}

// Fail keeps an error, unless there is one already.
func (b *Binding) Fail(err error) {
	if b.Err == nil {
		b.Err = err
	}
}

// Note adds a fact to those that the work has come across.
func (b *Binding) Note(kind FactKind, name string) {
	i := b.table.facts.number(Fact{kind, name})
	b.Used.add(i)
	b.usedHere.add(i)
}

// Noted reports whether a fact is among them.
func (b *Binding) Noted(kind FactKind, name string) bool {
	return b.table.Holds(b.Used, kind, name)
}

// BonusMinusDC names a slot that no formula can mention. Most questions depend on nothing else, so
// that all checks in which it is the same share one.
const BonusMinusDC = "bonus - dc"

// Resolve gives the meaning of a name that is known before any dice are rolled.
func (b *Binding) Resolve(name string) (dice.Meaning, error) {
	// After an error no slot is made, so none is taken from an earlier check either.
	if named, ok := b.table.named[name]; ok && b.Err == nil {
		b.Used.AddAll(named.used)
		b.usedHere.AddAll(named.used)
		return dice.Meaning{Value: dice.Var(named.index)}, nil
	}
	var value dice.Expr
	switch name {
	case "contest":
		value = dice.Bool(b.setup.Contest)
	case "stress":
		value = dice.Bool(b.setup.Stress)
	case "rolled":
		value = dice.Bool(b.setup.Rolled)
	case "helpers":
		value = dice.Const(b.setup.Helpers)
	case "members":
		value = dice.Const(b.setup.Members)
	case "level", "ranks", "ability", "misc", "class_skill", "max_ranks":
		value = b.define(name, func() Slot { return b.character(name) })
	case "bonus":
		value = b.define(name, func() Slot { return b.Sum(b.BonusTerms()) })
	case "dc":
		value = b.define(name, b.wholeDC)
	case "vs":
		value = b.define(name, b.opponent)
	case BonusMinusDC:
		value = b.define(name, func() Slot { return Slot{Expr: dice.Sub(b.Number("bonus"), b.Number("dc"))} })
	default:
		return b.resolveOwn(name)
	}
	return dice.Meaning{Value: value}, b.Err
}

// resolveOwn resolves a name that the ruleset defines.
func (b *Binding) resolveOwn(name string) (dice.Meaning, error) {
	formula, setting := b.Layers.LookUp(name)
	switch {
	case setting != nil:
		value := b.define(name, func() Slot { return b.setting(setting) })
		return dice.Meaning{Value: value}, b.Err
	case formula != nil:
		b.Mention(formula)
		sum := formula.Formula
		for _, amount := range b.Layers.Added(name) {
			b.Mention(amount)
			sum = sum.Plus(amount.Formula)
		}
		return dice.Meaning{Formula: sum, Blame: b.Blamer(formula)}, b.Err
	case slices.Contains(ruleset.TieWords, name), b.Layers.Definition(name).Choice != nil:
		return dice.Meaning{Value: dice.Const(ruleset.Word(name))}, nil
	}
	return dice.Meaning{}, fmt.Errorf("%s is not known until the dice are rolled, so it cannot stand here", name)
}

// define gives a name its slot, and keeps with it the facts that every later mention brings along.
func (b *Binding) define(name string, bind func() Slot) (variable dice.Expr) {
	outer := b.usedHere
	b.usedHere = nil
	if s := bind(); b.Err == nil {
		variable = b.Add(s)
		b.Note(Mentioned, name)
		b.Note(Computed, name)
		if b.table.named == nil {
			b.table.named = map[string]namedSlot{}
		}
		b.table.named[name] = namedSlot{variable.N, b.usedHere}
	}
	outer.AddAll(b.usedHere)
	b.usedHere = outer
	return variable
}

// Add gives s its place among the slots, and returns its variable.
func (b *Binding) Add(s Slot) dice.Expr {
	if b.Err != nil || s.Op == dice.OpVar && s.limits == nil {
		return s.Expr
	}
	index := b.table.add(s)
	b.frame.catchUp()
	return dice.Var(index)
}

// Number is the slot of a standard name or of a setting.
func (b *Binding) Number(name string) dice.Expr {
	meaning, _ := b.Resolve(name) // b keeps the error
	return meaning.Value
}

// Bind binds a formula with some binder.
func (b *Binding) Bind(binder *dice.Binder, f *ruleset.Formula) dice.Expr {
	b.Mention(f)
	if b.Err != nil {
		return dice.Expr{}
	}
	value, err := binder.Bind(f.Formula)
	if err != nil && b.Err == nil {
		b.Err = b.frame.blame(f, err, b.Used)
	}
	if b.Err != nil {
		return dice.Expr{}
	}
	return value
}

// Blamer keeps a fault in the formula of a name there, and not where the name is mentioned.
func (b *Binding) Blamer(f *ruleset.Formula) func(*dice.Error) error {
	if f.IsProgramsOwn() {
		return nil
	}
	return func(err *dice.Error) error { return b.frame.blame(f, err, b.Used) }
}

// Fixed binds a formula that must not roll dice. One that is absent is 0.
func (b *Binding) Fixed(f *ruleset.Formula) dice.Expr {
	if f == nil {
		return dice.Expr{}
	}
	value := b.Bind(&b.binder, f)
	if value.Mentions(dice.IsRead) {
		b.Fail(f.Place.Fault("this must be a plain number, and cannot roll dice"))
		return dice.Expr{}
	}
	return value
}

// SlotFor is Fixed, in a slot that knows which formula to blame.
func (b *Binding) SlotFor(f *ruleset.Formula) Slot { return Slot{Expr: b.Fixed(f), Formula: f} }

// Eval is the value of a slot in the frame.
func (b *Binding) Eval(s Slot) int {
	value, fault := b.frame.Eval(&s)
	b.Fail(fault)
	return value
}

// Value is that of a formula in the frame.
func (b *Binding) Value(f *ruleset.Formula) int { return b.Eval(b.SlotFor(f)) }

// Mention notes the names of a formula, also in branches that are not taken, and checks that they exist.
func (b *Binding) Mention(f *ruleset.Formula) {
	for _, name := range f.Names() {
		_, seen := b.table.facts.find(Fact{Mentioned, name})
		if seen || b.exists(name) {
			b.Note(Mentioned, name)
		} else if b.Err == nil {
			b.Err = b.unknownName(f, name)
		}
	}
}

// Rule returns the innermost formula under a key, or nil, and notes that the check rests on it.
func (b *Binding) Rule(key string, formula func(*ruleset.Rules) *ruleset.Formula) *ruleset.Formula {
	b.Note(Applied, key)
	return ruleset.Innermost(b.Layers, formula)
}

func (b *Binding) opponent() Slot {
	value, given := b.Input("vs")
	if given {
		return Slot{Expr: value}
	}
	b.Fail(Missing("vs", b.setup.Task))
	return Slot{}
}
