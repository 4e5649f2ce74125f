package grid

import (
	"context"
	"encoding/binary"
	"sync"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Likeness is equal for rows of a grid whose cells have the same numbers and questions. Not all such rows have equal ones.
type Likeness struct {
	plan   plan.Likeness
	inputs string // those that the spec does not give
}

// Likeness tells which other rows this one is like, given a new plan of it.
func (r *Row) Likeness(p *plan.Plan) Likeness {
	var inputs []byte
	for _, value := range r.own {
		inputs = binary.AppendVarint(inputs, int64(value))
	}
	if r.opponents != nil {
		for all := range r.EachInputs() {
			inputs = binary.AppendVarint(inputs, int64(all[r.Place("vs")]))
		}
	}
	return Likeness{p.Likeness(), string(inputs)}
}

// filledRows are the rows of a draft that are worked out, and may be copied.
type filledRows struct {
	mu         sync.Mutex
	byLikeness map[Likeness]int
}

// fillOrCopyRow takes the cells of a row from a like one, or else works them out. A long list of tasks has many that are alike.
func (d *Draft) fillOrCopyRow(ctx context.Context, row int, filled *filledRows) error {
	r := d.Rows[row]
	if !r.HasChecks() {
		return d.fillRow(ctx, row, nil)
	}
	rolled := r.Plan()
	isAssumed := r.Task != nil && r.Task.Standing == ruleset.Assumed // its basis names the task
	if isAssumed || d.RowCells == 1 || d.Spec.Enough != nil {
		return d.fillRow(ctx, row, rolled)
	}
	likeness := r.Likeness(rolled)
	filled.mu.Lock()
	like, found := filled.byLikeness[likeness]
	filled.mu.Unlock()
	if found {
		d.copyRow(row, like)
		return ctx.Err()
	}
	err := d.fillRow(ctx, row, rolled)
	if err == nil && r.HasChecks() {
		filled.mu.Lock()
		filled.byLikeness[likeness] = row
		filled.mu.Unlock()
	}
	return err
}

func (d *Draft) copyRow(row, like int) {
	d.Rows[row].Basis = d.Rows[like].Basis
	for i := range d.RowCells {
		to, from := row*d.RowCells+i, like*d.RowCells+i
		d.Grid.Cells[to].Terms, d.Questions[to], d.Take10[to] = d.Grid.Cells[from].Terms, d.Questions[from], d.Take10[from]
	}
}
