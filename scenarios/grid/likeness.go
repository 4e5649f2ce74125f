package grid

import (
	"cmp"
	"context"
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// likeness is equal for rows of a grid whose cells have the same numbers and questions. Not all such rows have equal ones.
type likeness struct {
	plan   plan.Likeness
	inputs string // those that the spec does not give
}

// likenessOf is that of a row, given a new plan of it.
func likenessOf(r *Row, p *plan.Plan) likeness {
	inputs := dice.AppendInts(nil, r.own...)
	if r.opponents != nil {
		for all := range r.EachInputs() {
			inputs = dice.AppendInts(inputs, all[r.Place("vs")])
		}
	}
	return likeness{p.Likeness(), string(inputs)}
}

// filledRows are the rows of a draft that are worked out, and may be copied.
type filledRows struct {
	mu         sync.Mutex
	byLikeness map[likeness]int
}

// fillOrCopyRow takes the cells of a row from a like one, or else works them out. A long list of tasks has many that are alike.
func (d *Draft) fillOrCopyRow(ctx context.Context, row int, filled *filledRows) error {
	r := d.Rows[row]
	if !r.HasChecks() {
		d.fillBareRow(row)
		return nil
	}
	rolled := r.Plan()
	if r.Task != nil && r.Task.Standing == ruleset.Assumed { // its basis names the task
		_, err := d.fillRow(ctx, row, rolled)
		return err
	}
	key := likenessOf(r, rolled)
	filled.mu.Lock()
	like, found := filled.byLikeness[key]
	filled.mu.Unlock()
	if found {
		d.copyRow(row, like)
		return ctx.Err()
	}
	whole, err := d.fillRow(ctx, row, rolled)
	if whole {
		filled.mu.Lock()
		filled.byLikeness[key] = row
		filled.mu.Unlock()
	}
	return err
}

// Original is the row whose cells a draft has copied to this one, or else this one. Rows with the same original
// differ only in their names.
func (r *Row) Original() *Row { return cmp.Or(r.copyOf, r) }

func (d *Draft) copyRow(row, like int) {
	d.Rows[row].Basis, d.Rows[row].copyOf = d.Rows[like].Basis, d.Rows[like]
	for i := range d.RowCells {
		to, from := row*d.RowCells+i, like*d.RowCells+i
		d.Grid.Cells[to].Terms, d.Questions[to], d.Take10[to] = d.Grid.Cells[from].Terms, d.Questions[from], d.Take10[from]
	}
}
