package grid

import (
	"context"
	"iter"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Layout is a grid whose cells have their places, but no numbers yet, and its rows.
type Layout struct {
	Grid     *Grid
	Rows     []*Row
	RowCells int // row i has the cells from i*RowCells on

	terms TermsPool
}

// Size is how large the grid is.
func (l Layout) Size() study.Size {
	return study.Size{Rows: float64(len(l.Rows)), Cells: float64(len(l.Grid.Cells))}
}

// CellsOf yields the index of each cell of a row, with its inputs. It reuses their slice.
func (l Layout) CellsOf(row int) iter.Seq2[int, []int] {
	return func(yield func(int, []int) bool) {
		cell := row * l.RowCells
		for inputs := range l.Rows[row].EachInputs() {
			if !yield(cell, inputs) {
				return
			}
			cell++
		}
	}
}

// Layout makes the rows and the axes of a grid of some targets. It refuses one that is too large.
func (s Spec) Layout(ctx context.Context, targets []Target) (Layout, error) {
	if err := s.SizeOf(len(targets)).Within(s.Limit(), study.ThisGrid); err != nil {
		return Layout{}, err
	}
	targets = slices.Clone(targets) // the rows point to them
	targetAxes, targetPlaces := s.targetAxes(targets)
	castAxes, casts, castPlaces := s.casts()
	rowAxes := slices.Concat(targetAxes, castAxes)
	rows, inputs, ends := make([]*Row, len(targets)*len(casts)), s.Inputs(), make([]endings, len(targets))
	err := s.Engine.Each(ctx, len(rows), func(i int) (err error) {
		t, c := i/len(casts), i%len(casts)
		if rows[i], err = s.row(&targets[t], &casts[c], inputs, &ends[t]); err == nil {
			rows[i].At = varying(varying(make([]int, 0, 4), targetAxes, targetPlaces[t]), castAxes, castPlaces[c])
		}
		return err
	})
	if err != nil {
		return Layout{}, err
	}
	s.markLackingConditions(rows)
	slices.SortStableFunc(rows, func(a, b *Row) int { return slices.Compare(a.At, b.At) })

	l := Layout{Grid: &Grid{Caveats: s.Engine.Caveats(), Expect: s.Expect}, Rows: rows, RowCells: 1}
	var inputAxes []Axis
	for _, in := range inputs {
		inputAxes, l.RowCells = append(inputAxes, s.inputAxis(in)), l.RowCells*len(in.Values)
	}
	l.Grid.Axes = ordered.Filter(slices.Concat(rowAxes, inputAxes), func(a Axis) bool { return len(a.Points) > 1 })
	s.entitle(l.Grid, rows)
	l.terms = NewTermsPool(len(rows) * l.RowCells)
	l.placeCells(inputAxes)
	return l, s.Vet(Outline{Layout: l, Of: s.outlineOf, Cells: len(l.Grid.Cells)})
}

func (l Layout) placeCells(inputAxes []Axis) {
	l.Grid.At = placesOf(l.Rows)
	for _, axis := range inputAxes {
		l.Grid.At = l.Grid.At.Times(len(axis.Points))
	}
	l.Grid.Cells = make([]Cell, 0, len(l.Rows)*l.RowCells)
	for _, r := range l.Rows {
		cell := Cell{Subject: r.Subject, Terms: l.terms.Share(&Terms{WhyNot: r.WhyNone})}
		for range l.RowCells {
			l.Grid.Cells = append(l.Grid.Cells, cell)
		}
	}
}

func placesOf(rows []*Row) Places {
	places := make([][]int, len(rows))
	for i, r := range rows {
		places[i] = r.At
	}
	return ListedPlaces(places)
}

// varying appends the places on those axes that have more than one point.
func varying(at []int, axes []Axis, place []int) []int {
	for i := range axes {
		if len(axes[i].Points) > 1 {
			at = append(at, place[i])
		}
	}
	return at
}

// markLackingConditions leaves a ruleset no checks if it lacks a condition that another has.
func (s Spec) markLackingConditions(rows []*Row) {
	for _, condition := range s.Conditions {
		has := map[*ruleset.Ruleset]bool{}
		for _, r := range rows {
			if r.HasChecks() && !slices.Contains(r.skipped, condition.Name) {
				has[r.Ruleset] = true
			}
		}
		for _, r := range rows {
			if r.HasChecks() && len(has) > 0 && !has[r.Ruleset] {
				r.WhyNone = words.Say("%s has no condition %q here", r.Ruleset.Name, condition.Name)
			}
		}
	}
}

// NoChecks is the error for rows of which none has any checks, or else nil.
func NoChecks(rows []*Row) error {
	if slices.ContainsFunc(rows, (*Row).HasChecks) {
		return nil
	}
	return words.Error(rows[0].WhyNone)
}
