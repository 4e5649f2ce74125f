package slots

import (
	"errors"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// NumbersFault is a fault in a formula that other numbers might not have, as 10 / ranks at 0 ranks.
type NumbersFault struct{ *yamldoc.Fault }

func (f NumbersFault) Unwrap() error { return f.Fault }

// blame places an error in a formula, with the numbers that it was given: it may fail for those alone.
// Given the facts of a check, it tells only the numbers which that check has computed.
func (f *Frame) blame(formula *ruleset.Formula, err error, used FactSet) error {
	if placed, ok := errors.AsType[NumbersFault](err); ok {
		return placed
	}
	if placed, ok := errors.AsType[*yamldoc.Fault](err); ok {
		return placed
	}
	fault := formula.Fault(err)
	if formula.IsProgramsOwn() {
		fault.File = f.table.Ruleset.Tree().Place.File
	}
	numbers := f.numbersBehind(formula, used)
	if numbers == nil {
		return fault
	}
	fault.Message = words.Say("%s (here %s)", fault.Message, words.List(numbers, "and"))
	return NumbersFault{fault}
}

func (f *Frame) numbersBehind(formula *ruleset.Formula, used FactSet) (numbers []string) {
	const enough = 5
	for _, name := range f.table.Layers.NamesBehind(formula.Names()) {
		named, bound := f.table.named[name]
		known := bound && named.index < len(f.Values) && (used == nil || f.table.Holds(used, Computed, name))
		if known && len(numbers) < enough && !ruleset.IsWord(f.Values[named.index]) && f.faults[named.index] == nil {
			numbers = append(numbers, fmt.Sprint(name, " is ", f.Values[named.index]))
		}
	}
	slices.Sort(numbers)
	return numbers
}
