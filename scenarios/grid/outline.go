package grid

import (
	"iter"

	"github.com/oddsmith/oddsmith/rules/plan"
)

// Outline is a grid whose cells have their places, but are not worked out yet.
type Outline struct {
	Layout
	Of    Kind
	Cells int // that the result will have, at the places of the grid
}

// Kind is what an outline will become.
type Kind uint8

// The kinds of outline. A grid that only serves to work out another result has none.
const (
	OfTable       Kind = iota + 1
	OfComparison       // that keeps all its rows
	OfSolutions        // of a balance
	OfChosenFit        // a fit of tasks that the study names
	OfChosenAudit      // an audit of such tasks
	OfSpending         // a cell for each character, all of whom buy for some task
)

// WithOutline returns the spec with each grid that it lays out held against CheckOutline.
// The spec of a draft has no kind, as other grids may be made from it.
func (s Spec) WithOutline(of Kind) Spec {
	s.outlineOf = of
	return s
}

// Vet holds an outline against CheckOutline, if that is set.
func (s Spec) Vet(o Outline) error {
	if s.CheckOutline == nil || o.Of == 0 {
		return nil
	}
	return s.CheckOutline(o)
}

// FirstCheck works out the first check of a row, allowed or not. It reports whether the row is sure to keep its checks,
// as one that lacks a number does not.
func (o Outline) FirstCheck(row int) (check plan.Check, sure bool) {
	r := o.Rows[row]
	if !r.HasChecks() || r.group != nil {
		return check, false
	}
	check, err := r.Plan().WithoutNumbers(r.InputsAt(0)...)
	return check, err == nil
}

// Allowed yields the cells of a row whose checks the rules are sure to allow. It works out each as it goes.
func (o Outline) Allowed(row int) iter.Seq[int] {
	return func(yield func(int) bool) {
		r := o.Rows[row]
		if !r.HasChecks() || r.group != nil { // a group's plan changes from cell to cell
			return
		}
		p := r.Plan()
		for cell, inputs := range o.CellsOf(row) {
			if p.Question(inputs...) != nil && !yield(cell) {
				return
			}
		}
	}
}
