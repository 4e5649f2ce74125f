// Package slots works out the numbers of one check: its level, its bonus, its DC, each setting.
//
// A [Table] holds their formulas, a [Frame] their values for some inputs, and a [Binding] is one piece
// of work that asks for them by name. It gathers the [Fact]s that the work comes across, which tell
// what a check rests on.
package slots

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Table holds the formulas of one check's numbers, each in a slot. A formula is bound when something
// first mentions it, which is how a check comes to know which inputs matter, and which are missing.
// Slots are only ever added. A Table is for one goroutine.
type Table struct {
	Scope
	Slots    []Slot // the inputs come first
	named    map[string]namedSlot
	Settings []Setting // in the order in which they were bound
	facts    factTable

	whichBuild int         // the place of that input, or -1
	parts      []buildPart // in the order in which they were bound
}

// usualSlots is about how many a check has beside its inputs.
const usualSlots = 12

// NewTable returns a table with a slot for each input.
func NewTable(r *ruleset.Ruleset, setup Setup) Table {
	layers := r.Layers(setup.Selection)
	return Table{
		Scope:      Scope{Ruleset: r, Layers: layers, Grading: layers.Grading(setup.Task), setup: setup},
		Slots:      make([]Slot, len(setup.Inputs), len(setup.Inputs)+usualSlots),
		whichBuild: slices.Index(setup.Inputs, WhichBuild),
	}
}

// SlotOf returns the slot of a name, if any check has needed it.
func (t *Table) SlotOf(name string) (index int, bound bool) {
	named, bound := t.named[name]
	return named.index, bound
}

// Slot is a number that follows from earlier slots, which are the variables of its expression.
type Slot struct {
	dice.Expr
	Formula *ruleset.Formula // to blame, where it cannot be computed
	limits  *settingLimits   // if not every value will do
	inputs  inputSet         // that it follows from; known once it has its place in a table
}

// inputSet has a bit for each input of a table. The last bit stands for all further ones.
type inputSet uint64

func onlyInput(i int) inputSet { return 1 << min(i, 63) }

// add gives a slot its place.
func (t *Table) add(s Slot) (index int) {
	follow := func(earlier int) {
		if s.inputs |= t.Slots[earlier].inputs; earlier < len(t.setup.Inputs) {
			s.inputs |= onlyInput(earlier)
		}
	}
	s.EachVar(follow)
	if s.limits != nil {
		s.limits.least.EachVar(follow)
		s.limits.most.EachVar(follow)
	}
	t.Slots = append(t.Slots, s)
	return len(t.Slots) - 1
}

// namedSlot is the slot of a name, and the facts that binding it came across.
type namedSlot struct {
	index int
	used  FactSet
}

// Frame holds the value of every slot for some inputs.
//
// It also computes the slots that only other inputs need. So a slot that cannot be computed keeps
// its fault, and fails only what reads it.
type Frame struct {
	table   *Table
	Values  []int
	faults  map[int]error // by slot
	visited []bool        // memory for NoteReached
}

// Frame returns a frame of the table that has no values yet.
func (t *Table) Frame() Frame { return Frame{table: t} }

// Reset computes the frame for other inputs. It spares the slots that follow from none of those that change.
func (f *Frame) Reset(inputs []int) {
	if f.faults != nil || len(f.Values) < len(inputs) {
		f.Values, f.faults = append(f.Values[:0], inputs...), nil
	}
	var changed inputSet
	for i, value := range inputs {
		if f.Values[i] != value {
			f.Values[i] = value
			changed |= onlyInput(i)
		}
	}
	for i := len(inputs); i < len(f.Values); i++ {
		s := &f.table.Slots[i]
		if s.inputs&changed == 0 {
			continue
		}
		var fault error
		if f.Values[i], fault = s.Eval(f.Values); fault != nil || s.limits != nil && s.limits.check(f, f.Values[i]) != nil {
			f.Values = f.Values[:i] // for catchUp to tell the fault
		}
	}
	f.catchUp()
}

// Fault returns why a slot has no value, or nil.
func (f *Frame) Fault(slot int) error {
	if f.faults == nil { // far quicker than looking into no map
		return nil
	}
	return f.faults[slot]
}

// HasFaults reports whether any slot has no value.
func (f *Frame) HasFaults() bool { return f.faults != nil }

// catchUp computes the slots that have no value yet.
func (f *Frame) catchUp() {
	for i := len(f.Values); i < len(f.table.Slots); i++ {
		value, fault := f.Eval(&f.table.Slots[i])
		f.Values = append(f.Values, value)
		if fault == nil {
			continue
		}
		if f.faults == nil {
			f.faults = map[int]error{}
		}
		f.faults[i] = fault
	}
}

// Eval computes a slot, which need not be one of the check's own.
func (f *Frame) Eval(s *Slot) (value int, fault error) {
	if s.Op == dice.OpVar && s.limits == nil && f.faults == nil {
		return f.Values[s.N], nil
	}
	if fault := f.faultBehind(&s.Expr); fault != nil {
		return 0, fault
	}
	value, fault = s.Eval(f.Values)
	switch {
	case fault != nil && s.Formula != nil:
		return value, f.blame(s.Formula, fault, nil)
	case fault == nil && s.limits != nil:
		return value, s.limits.check(f, value)
	}
	return value, fault
}

// faultBehind returns the first fault among the slots that e reads.
func (f *Frame) faultBehind(e *dice.Expr) (fault error) {
	if f.faults == nil {
		return nil
	}
	f.eachRead(e, func(slot int) {
		if fault == nil {
			fault = f.faults[slot]
		}
	})
	return fault
}

// eachRead visits the slots that e reads, in the branches that are taken.
func (f *Frame) eachRead(e *dice.Expr, visit func(slot int)) {
	switch e.Op {
	case dice.OpVar:
		visit(e.N)
	case dice.OpIf:
		f.eachRead(&e.Args[0], visit)
		if holds, _ := e.Args[0].Eval(f.Values); holds != 0 {
			f.eachRead(&e.Args[1], visit)
		} else {
			f.eachRead(&e.Args[2], visit)
		}
	default:
		for i := range e.Args {
			f.eachRead(&e.Args[i], visit)
		}
	}
}
