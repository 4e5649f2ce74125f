package throw

import (
	"iter"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// program is a compiled throw. Its slots hold the reads of its pools, then the results of its steps.
type program struct {
	*table
	exprs  []dice.Expr
	fused  *fused                                        // if that is the whole throw, and so its only roll
	rolls  []func(reads []column.Column) []column.Column // each appends its reads
	steps  []func() column.Column
	slots  []column.Column
	slotOf map[string]int // by the key of a step, so that nothing is computed twice
	tests  []dice.Expr    // of slots: what leads to the branch that is being compiled

	outputs []int // the slot of each value
	values  []column.Column
}

// newProgram compiles a throw in the way that takes the least effort.
func newProgram(t *table, throw dice.Throw) *program {
	p := &program{table: t, slotOf: map[string]int{}}
	if p.fused = fuseThrow(t, throw); p.fused != nil {
		p.rolls, p.slots, p.exprs = append(p.rolls, p.fused.roll), make([]column.Column, 1), []dice.Expr{dice.Var(0)}
	} else if way := wayOf(throw, t.rows == Rows); way.dealt != nil {
		t.rollsAhead = true
		p.rolls, p.slots = append(p.rolls, newDealer(t, way.dealt).roll), make([]column.Column, len(throw.Values))
		for i := range throw.Values {
			p.exprs = append(p.exprs, dice.Var(i))
		}
	} else {
		p.exprs = way.Values
		for _, r := range way.Rolls {
			p.addRoll(r)
		}
	}
	p.compileAll()
	return p
}

// newFormulas is a program that rolls nothing, and computes some formulas of so many reads.
func newFormulas(t *table, exprs []dice.Expr, reads int) *program {
	p := &program{table: t, exprs: exprs, slotOf: map[string]int{}, slots: make([]column.Column, reads)}
	p.compileAll()
	return p
}

func (p *program) addRoll(of rewrite.Roll) {
	var f *fused
	r := newRoll(of)
	if r.rolled == nil {
		f = fusePool(p.table, r.Roll)
	} else {
		formulas := newFormulas(p.table, of.RolledNumbers(), len(p.slots))
		p.rolls = append(p.rolls, func(reads []column.Column) []column.Column {
			for i, value := range formulas.compute(formulas.slots[:copy(formulas.slots, reads)]) {
				*r.rolled[i] = value
			}
			return reads
		})
	}
	switch {
	case f != nil:
		p.rolls = append(p.rolls, f.roll)
	case holds(of):
		p.rolls = append(p.rolls, newHeld(p.table, r).roll)
	default:
		p.rolls = append(p.rolls, newPool(p.table, r).roll)
	}
	p.slots = append(p.slots, make([]column.Column, len(r.Reads))...)
}

func (p *program) compileAll() {
	for _, value := range p.exprs {
		p.outputs = append(p.outputs, p.compile(value))
	}
	p.values = make([]column.Column, len(p.outputs))
}

// run rolls a column of trials, and returns their values.
func (p *program) run() []column.Column {
	reads := p.slots[:0]
	for _, roll := range p.rolls {
		if reads = roll(reads); p.stopped() {
			return p.values
		}
	}
	return p.compute(reads)
}

// compute returns the values, once the first slots hold the reads.
func (p *program) compute(reads []column.Column) []column.Column {
	if p.Failed {
		p.err = dice.ErrOverflow
	}
	p.runSteps(len(reads))
	if p.Failed && !p.stopped() {
		p.Failed = false
		p.err = p.evalByRow(reads)
	}
	return p.values
}

// runSteps computes the values, once so many slots hold the reads.
func (p *program) runSteps(reads int) {
	for i, step := range p.steps {
		if p.stopped() {
			return
		}
		p.slots[reads+i] = step()
	}
	for i, slot := range p.outputs {
		p.values[i] = p.slots[slot]
	}
}

// evalByRow computes the values one trial at a time. The steps work from bounds and take both branches of
// an if, so only this can tell whether a trial really overflows.
func (p *program) evalByRow(reads []column.Column) error {
	results := make([]int, 0, p.rows)
	for i := range p.exprs {
		for row := range byRow(reads, p.rows) {
			value, err := p.exprs[i].Eval(row)
			if err != nil || p.stopped() {
				return err
			}
			results = append(results, value)
		}
		p.values[i], results = column.FromInts(new(column.Register), results), results[:0]
	}
	return nil
}

// byRow yields the first rows of some columns, in a slice that it reuses.
func byRow(columns []column.Column, rows int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		row, strips := make([]int, len(columns)), make([][column.Step]int, len(columns))
		for at := range rows {
			for i := range columns {
				if at%column.Step == 0 {
					columns[i].Ints(strips[i][:], at)
				}
				row[i] = strips[i][at%column.Step]
			}
			if !yield(row) {
				return
			}
		}
	}
}

// compile adds the steps that compute e, and returns the slot of the result.
func (p *program) compile(e dice.Expr) int {
	if e.Op == dice.OpVar {
		return e.N
	}
	if isLinear(e) {
		l := &linear{program: p}
		l.add(e, 1)
		return p.addStep(l.key(), l.eval)
	}
	dst, a := new(column.Register), p.compile(e.Args[0])
	if e.Op == dice.OpIf {
		b, c := p.compileBranch(e.Args[1], dice.Var(a)), p.compileBranch(e.Args[2], dice.Not(dice.Var(a)))
		return p.addStep(dice.AppendInts(nil, int(e.Op), a, b, c), func() column.Column { return p.If(dst, p.slots[a], p.slots[b], p.slots[c]) })
	}
	b := p.compile(e.Args[1])
	if e.Op == dice.OpDiv && (e.Args[1].Op != dice.OpConst || e.Args[1].N == 0) {
		b = p.guardDivisor(b)
	}
	key := dice.AppendInts(nil, int(e.Op), a, b)
	apply := map[dice.Op]func(*column.Register, column.Column, column.Column) column.Column{
		dice.OpMul: p.Mul, dice.OpDiv: p.Div, dice.OpMin: p.Min, dice.OpMax: p.Max,
	}[e.Op]
	return p.addStep(key, func() column.Column { return apply(dst, p.slots[a], p.slots[b]) })
}

// compileBranch compiles a formula that only the trials which pass a test need.
func (p *program) compileBranch(e, test dice.Expr) int {
	p.tests = append(p.tests, test)
	defer func() { p.tests = p.tests[:len(p.tests)-1] }()
	return p.compile(e)
}

// guardDivisor returns the slot of a divisor that is 1 for the trials which take another branch,
// so that only those which need the quotient can divide by zero.
func (p *program) guardDivisor(slot int) int {
	needed := dice.Bool(true)
	for _, test := range p.tests {
		needed = dice.And(needed, test)
	}
	return p.compile(dice.If(needed, dice.Var(slot), dice.Const(1)))
}

// addStep returns the slot of a step, and adds it unless one with the same key is there.
func (p *program) addStep(key []byte, step func() column.Column) int {
	slot, known := p.slotOf[string(key)]
	if !known {
		slot = len(p.slots)
		p.steps, p.slots, p.slotOf[string(key)] = append(p.steps, step), append(p.slots, column.Column{}), slot
	}
	return slot
}
