package grid

import (
	"cmp"
	"context"
	"errors"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Draft is a grid whose cells have their numbers and their questions, but no answers yet.
type Draft struct {
	Layout
	Spec Spec
	// Questions has that of each cell, and Take10 that of taking 10 instead. They are nil where that is not allowed.
	Questions, Take10 []*question.Question
}

// mostRuns is how many runs of rows the threads share out.
const mostRuns = 128

// Draft lays out a grid of some targets, and works out each cell.
func (s Spec) Draft(ctx context.Context, targets []Target) (*Draft, error) {
	layout, err := s.Layout(ctx, targets)
	if err != nil {
		return nil, err
	}
	cells := len(layout.Grid.Cells)
	d := &Draft{Layout: layout, Spec: s.WithOutline(0), Questions: make([]*question.Question, cells), Take10: make([]*question.Question, cells)}
	// Neighbouring rows mostly share a program, which two threads would each have to compile.
	run := 1 + len(d.Rows)/mostRuns
	filled := &filledRows{byLikeness: map[likeness]int{}}
	err = s.Engine.Each(ctx, (len(d.Rows)+run-1)/run, func(i int) (err error) {
		for row := i * run; row < min((i+1)*run, len(d.Rows)) && err == nil; row++ {
			err = d.fillOrCopyRow(ctx, row, filled)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return d, NoChecks(d.Rows)
}

// Review gives the grid its caveats, and returns the keys that have no effect.
func (d *Draft) Review() []study.Unused { return d.Spec.Review(d.Rows, &d.Grid.Caveats) }

// fillRow works out the cells of a row by its plan. It reports whether it came to them all.
func (d *Draft) fillRow(ctx context.Context, row int, rolled *plan.Plan) (whole bool, err error) {
	r, first := d.Rows[row], row*d.RowCells
	c := newChecker(r, rolled, d.wantsTake10(r), d.Spec.TakeBest)
	for i, inputs := range d.CellsOf(row) {
		err := d.fillCell(c, i, inputs)
		if missing, ok := errors.AsType[*plan.MissingError](err); ok && i == first {
			r.WhyNone = missing.Message
			d.fillBareRow(row)
			return false, ctx.Err()
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return false, err
		}
		if i == first && d.Spec.Enough != nil && d.Spec.Enough(r) {
			d.Questions[i], d.Take10[i] = nil, nil
			return false, nil
		}
	}
	return true, nil
}

// fillBareRow gives the cells of a row that has no checks the numbers that the spec gives.
func (d *Draft) fillBareRow(row int) {
	r := d.Rows[row]
	for i, inputs := range d.CellsOf(row) {
		d.Grid.Cells[i].Terms = d.terms.Share(&Terms{Numbers: r.GivenNumbers(inputs), WhyNot: r.WhyNone})
	}
}

// wantsTake10 reports whether taking 10 is worked out for a row. For the procedures of a large grid that costs too much.
func (d *Draft) wantsTake10(r *Row) bool {
	s := &d.Spec
	if s.Take != plan.Rolled || s.NoTake10 {
		return false
	}
	return r.Subject.Procedure == "" || s.TakeBest || s.Stress || len(d.Grid.Cells) == 1
}

func (d *Draft) fillCell(c *checker, i int, inputs []int) error {
	numbered := !d.Spec.FewNumbers || i%d.RowCells == 0
	check, taken, err := c.check(inputs, numbered)
	if d.Questions[i], d.Take10[i] = check.Question, taken; err != nil || !numbered {
		return err
	}
	cell, terms := &d.Grid.Cells[i], Terms{check.Numbers, words.Plain(check.WhyNot), d.Spec.Take}
	c.row.fillAxes(&terms.Numbers, inputs)
	cell.Subject, cell.Terms = c.row.Subject, d.terms.Share(&terms)
	return nil
}

// checker works out the checks of one row, and adds what they rest on to its basis.
type checker struct {
	row            *Row
	rolled, take10 *plan.Plan // take10 is nil where that is not known or not wanted
	group          *groupChecker
	mayTake        bool // a cell may take 10 in place of rolling; else it matters only whether that would pass
}

func newChecker(r *Row, rolled *plan.Plan, withTake10, mayTake bool) *checker {
	c := &checker{row: r, mayTake: mayTake}
	c.plan(rolled, withTake10)
	if r.group != nil {
		c.group = new(newGroupChecker(r))
	}
	return c
}

func (c *checker) plan(rolled *plan.Plan, withTake10 bool) {
	c.rolled = rolled
	if withTake10 && c.rolled.Knows(plan.Take10) {
		taken := c.row.Situation
		taken.Take, taken.NoTallies = plan.Take10, !c.mayTake
		c.take10, _ = c.row.Cache.Plan(c.row.Ruleset, taken) // making the row has tried its conditions
	}
}

// check returns one check, and the question of taking 10 instead, if there is one.
func (c *checker) check(inputs []int, numbered bool) (check plan.Check, taken *question.Question, err error) {
	if c.group != nil {
		changed, err := c.group.update(c.row, inputs)
		if err != nil {
			return check, nil, err
		}
		if changed {
			c.plan(c.row.Plan(), c.take10 != nil)
		}
	}
	if numbered {
		check, err = c.rolled.Check(inputs...)
	} else {
		check, err = c.rolled.WithoutNumbers(inputs...)
	}
	if err != nil {
		return check, nil, err
	}
	c.row.Basis = c.row.Basis.Union(check.Basis)
	if c.take10 == nil || check.Question == nil {
		return check, nil, nil
	}
	return check, c.take10.Question(inputs...), nil
}

// Keep drops all rows but some, and the assumptions that only those made.
func (d *Draft) Keep(keep func(*Row) bool) {
	rows, cells := 0, 0
	for i, r := range d.Rows {
		if keep(r) {
			from, to := i*d.RowCells, (i+1)*d.RowCells
			copy(d.Grid.Cells[cells:], d.Grid.Cells[from:to])
			copy(d.Questions[cells:], d.Questions[from:to])
			copy(d.Take10[cells:], d.Take10[from:to])
			d.Rows[rows], rows, cells = r, rows+1, cells+d.RowCells
		}
	}
	d.Rows, d.Grid.Cells, d.Questions, d.Take10 = d.Rows[:rows], d.Grid.Cells[:cells], d.Questions[:cells], d.Take10[:cells]
	d.Grid.At.rows = placesOf(d.Rows).rows
	d.Grid.Assumptions = d.Spec.assumptionsOf(d.Rows)
}
