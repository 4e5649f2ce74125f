// Package data writes every figure of a result for programs to read, as JSON or as CSV.
//
// Both come from structs, of which a row may have several: see part. A field's json tag names its key
// and its column. A csv tag, where there is one, holds another name for the column or "-" for none, and
// may end in ",optional" for a column that is left out unless some row fills it. On a field of members
// it holds what goes before each key, and may end in ",onclash" to put that only before a key that
// another column has too.
//
// Where both engines answered, people are shown the exact figures. Data gives those of the
// trials, with the exact ones beside them.
package data

import (
	"fmt"
	"io"
	"iter"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/balance"
	"github.com/oddsmith/oddsmith/scenarios/browse"
	"github.com/oddsmith/oddsmith/scenarios/chart"
	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/diff"
	"github.com/oddsmith/oddsmith/scenarios/distribution"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/scene"
	"github.com/oddsmith/oddsmith/scenarios/sheet"
	"github.com/oddsmith/oddsmith/scenarios/spend"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/scenarios/verify"
)

// source is a result that is ready to be written in either format.
type source interface {
	json(w io.Writer) error
	table() *Table
}

func sourceOf(result study.Result, door words.Door) (source, error) {
	switch r := result.(type) {
	case *grid.Grid:
		return plainGrid(r, door), nil
	case *chart.Result:
		return plainGrid(r.Grid, door), nil
	case *balance.Result:
		return balanceGrid(r, door), nil
	case *compare.Result:
		return comparison{r, door}, nil
	case *spend.Result:
		return spending{r, door}, nil
	case *scene.Result:
		return playedScene{r, door}, nil
	case *chart.SceneSheet:
		return playedScene{r.Result, door}, nil
	case *balance.SceneResult:
		return shiftGrid(r, door), nil
	case *audit.Result:
		return auditResult{r, door}, nil
	case *distribution.Result:
		return diceOdds{r, door}, nil
	case *verify.Result:
		return verification{r, door}, nil
	case *diff.Result:
		return changelog{r, door}, nil
	case *sheet.Listing:
		return taskSheet{r}, nil
	case *browse.Catalog:
		return catalog{r}, nil
	case *browse.Listing:
		return listing{r}, nil
	}
	return nil, fmt.Errorf("report: a %T is not one report; see WriteFolder", result)
}

// WriteJSON writes a result as one object. The door spells the keys that its notes name.
func WriteJSON(w io.Writer, result study.Result, door words.Door) error {
	s, err := sourceOf(result, door)
	if err != nil {
		return err
	}
	return s.json(w)
}

// NewTable makes a result ready to be written as CSV. The door spells the keys that its notes name.
func NewTable(result study.Result, door words.Door) (*Table, error) {
	s, err := sourceOf(result, door)
	if err != nil {
		return nil, err
	}
	return s.table(), nil
}

// rows is a list whose elements are made one at a time, as a study may have a million.
type rows[T any] iter.Seq[T]

// numbered makes a row for each number from 0 to n-1.
func numbered[T any](n int, row func(i int) T) rows[T] {
	return func(yield func(T) bool) {
		for i := range n {
			if !yield(row(i)) {
				return
			}
		}
	}
}

// each converts every element of a list.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = convert(element)
	}
	return converted
}
