package throw

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/column"
)

// program is a compiled throw. Its slots hold the reads of its pools, then the results of its steps.
type program struct {
	*table
	exprs  []dice.Expr
	pools  []*pool
	steps  []func() column.Column
	slots  []column.Column
	slotOf map[string]int // by the key of an expression, so that none is computed twice

	outputs []int // the slot of each value
	values  []column.Column
}

func newProgram(t *table, throw dice.Throw) *program {
	p := &program{table: t, exprs: throw.Values, slotOf: map[string]int{}}
	for _, roll := range throw.Rolls {
		p.pools = append(p.pools, newPool(t, roll))
		p.slots = append(p.slots, make([]column.Column, len(roll.Reads))...)
	}
	for _, value := range throw.Values {
		p.outputs = append(p.outputs, p.compile(value))
	}
	p.values = make([]column.Column, len(p.outputs))
	return p
}

// run rolls a column of trials, and returns their values.
func (p *program) run() []column.Column {
	reads := p.slots[:0]
	for _, pool := range p.pools {
		reads = pool.roll(reads)
	}
	if p.Failed {
		p.err = dice.ErrOverflow
	}
	if p.err != nil {
		return p.values
	}
	for i, step := range p.steps {
		p.slots[len(reads)+i] = step()
	}
	for i, slot := range p.outputs {
		p.values[i] = p.slots[slot]
	}
	if p.Failed {
		p.Failed = false
		p.err = p.evalByRow(reads)
	}
	return p.values
}

// evalByRow computes the values one trial at a time. The steps work from bounds and take both branches of
// an if, so only this can tell whether a trial really overflows or divides by zero.
func (p *program) evalByRow(reads []column.Column) error {
	row, results := make([]int, len(reads)), make([]int, Rows)
	for v := range p.exprs {
		for trial := range results {
			for i, read := range reads {
				read.Ints(row[i:i+1], trial)
			}
			var err error
			if results[trial], err = p.exprs[v].Eval(row); err != nil {
				return err
			}
		}
		p.values[v] = column.FromInts(new(column.Register), results)
	}
	return nil
}

// compile adds the steps that compute e, and returns the slot of the result.
func (p *program) compile(e dice.Expr) int {
	if e.Op == dice.OpVar {
		return e.N
	}
	key := string(e.AppendKey(nil))
	slot, known := p.slotOf[key]
	if !known {
		step := p.step(e)
		slot = len(p.slots)
		p.steps, p.slots, p.slotOf[key] = append(p.steps, step), append(p.slots, column.Column{}), slot
	}
	return slot
}

func (p *program) step(e dice.Expr) func() column.Column {
	dst := new(column.Register)
	binary := func(op func(*column.Register, column.Column, column.Column) column.Column) func() column.Column {
		a, b := p.compile(e.Args[0]), p.compile(e.Args[1])
		return func() column.Column { return op(dst, p.slots[a], p.slots[b]) }
	}
	switch {
	case isLinear(e):
		return p.newLinear(e).eval
	case e.Op == dice.OpMul:
		return binary(p.Mul)
	case e.Op == dice.OpDiv:
		return binary(p.Div)
	case e.Op == dice.OpMin:
		return binary(p.Min)
	case e.Op == dice.OpMax:
		return binary(p.Max)
	}
	test, a, b := p.compile(e.Args[0]), p.compile(e.Args[1]), p.compile(e.Args[2])
	return func() column.Column { return p.If(dst, p.slots[test], p.slots[a], p.slots[b]) }
}
