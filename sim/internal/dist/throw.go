package dist

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

// The values of a throw are solved by taking them apart. Parts that share no roll are independent, and
// their distributions are combined. A roll that they do share is fixed at each of its rows in turn, which
// leaves simpler formulas; equal ones, even but for a constant, are solved only once.

// formulaWork is what it costs to rewrite a formula, for each variable in it.
const formulaWork = 600

// thrower solves formulas over the rolls of one throw. Its tables of one value ascend.
type thrower struct {
	*roller
	rolls  []dice.Roll
	rollOf []int                   // for each variable
	first  []int                   // the first variable of each roll
	rolled map[string]*chain.Table // by the variables of its columns
	solved map[string]*chain.Table
	rows   int // held in solved
}

func tableOf(d Dist) *chain.Table {
	return &chain.Table{Width: 1, Values: d.Values, Weights: d.Weights}
}

// Column is the distribution in a table of one value.
func Column(t *chain.Table) Dist { return Dist{t.Values, t.Weights} }

// throw is the joint distribution of a throw's values.
func (r *roller) throw(throw dice.Throw) *chain.Table {
	t := &thrower{roller: r, rolls: throw.Rolls, rolled: map[string]*chain.Table{}, solved: map[string]*chain.Table{}}
	for i, roll := range throw.Rolls {
		t.first = append(t.first, len(t.rollOf))
		for range roll.Reads {
			t.rollOf = append(t.rollOf, i)
		}
	}
	return t.joint(throw.Values...)
}

// fewReads is how many reads of a pool are solved together even where only some are asked for.
const fewReads = 3

// rowsOf solves a roll when it is first needed, and returns the variable of each column. Where a rolled
// number picks among many reads or pools, it solves only those that values still mention.
func (t *thrower) rowsOf(index int, values []dice.Expr) (*chain.Table, []int) {
	roll, first := t.rolls[index], t.first[index]
	wanted := slices.Repeat([]bool{!solvedInParts(roll)}, len(roll.Reads))
	for _, value := range values {
		value.EachVar(func(v int) {
			if t.rollOf[v] == index {
				wanted[v-first] = true
			}
		})
	}
	var variables []int
	roll.Reads = nil
	for i, read := range t.rolls[index].Reads {
		if wanted[i] {
			variables, roll.Reads = append(variables, first+i), append(roll.Reads, read)
		}
	}
	key := string(dice.AppendInts(nil, variables...))
	if t.rolled[key] == nil {
		t.rolled[key] = t.roll(roll)
	}
	return t.rolled[key], variables
}

func solvedInParts(roll dice.Roll) bool { return roll.Others != nil || len(roll.Reads) > fewReads }

func (t *thrower) joint(values ...dice.Expr) *chain.Table {
	rests, offsets := make([]dice.Expr, len(values)), make([]int, len(values))
	var key []byte
	for i, value := range values {
		rests[i], offsets[i] = value.SplitConstant()
		key = rests[i].AppendKey(key)
	}
	table := t.solved[string(key)]
	if table == nil && t.Spend(lookupWork*len(key)) {
		table = t.solve(rests)
		if t.rows += len(table.Values); t.rows > maxRows {
			clear(t.solved)
			t.rows = 0
		}
		t.solved[string(key)] = table
	}
	if t.Err != nil {
		return &chain.Table{Width: len(values)}
	}
	return t.shifted(table, offsets)
}

func (t *thrower) solve(values []dice.Expr) *chain.Table {
	if roll, only := t.onlyRoll(values); only {
		return t.evaluate(values, roll)
	}
	parts := values
	if len(values) == 1 {
		parts = values[0].Args
	}
	if len(values) == 1 && values[0].Op == dice.OpIf {
		// The branches may share rolls with each other, as only one of them is ever read.
		parts = []dice.Expr{parts[0], {Op: dice.OpMax, Args: parts[1:]}}
	}
	if roll := t.sharedRoll(parts); roll >= 0 {
		return t.fix(values, roll)
	}
	if len(values) > 1 {
		return t.product(t.joint(values[0]), t.joint(values[1:]...))
	}
	args := values[0].Args
	a := Column(t.joint(args[0]))
	if values[0].Op != dice.OpIf {
		return tableOf(t.combine(values[0].Op, a, Column(t.joint(args[1]))))
	}
	var branches []Part
	fails, holds := a.split(dice.Span{})
	for i, test := range []Dist{holds, fails} {
		if test.Len() > 0 {
			branches = append(branches, Part{Column(t.joint(args[1+i])), 0, test.Mass()})
		}
	}
	return tableOf(t.Mix(branches))
}

// onlyRoll reports whether values read at most one roll, and which: -1 for none.
func (t *thrower) onlyRoll(values []dice.Expr) (roll int, only bool) {
	roll, only = -1, true
	for _, value := range values {
		value.EachVar(func(v int) {
			only = only && (roll < 0 || roll == t.rollOf[v])
			roll = t.rollOf[v]
		})
	}
	return roll, only
}

// sharedRoll picks a roll that several parts read, or -1. It prefers one that is read outside any branch,
// since fixing that may do away with branches, and then the one that is read most.
func (t *thrower) sharedRoll(parts []dice.Expr) int {
	type use struct{ parts, lastPart, always, reads int }
	uses := make([]use, len(t.rolls))
	var note func(e dice.Expr, part int, always bool)
	note = func(e dice.Expr, part int, always bool) {
		for i, arg := range e.Args {
			note(arg, part, always && (i == 0 || e.Op != dice.OpIf))
		}
		if e.Op != dice.OpVar {
			return
		}
		u := &uses[t.rollOf[e.N]]
		if u.reads++; u.reads == 1 || u.lastPart != part {
			u.parts, u.lastPart = u.parts+1, part
		}
		if always {
			u.always++
		}
	}
	for i, part := range parts {
		note(part, i, true)
	}
	best, most := -1, use{}
	for roll, u := range uses {
		if u.parts > 1 && (u.always > most.always || u.always == most.always && u.reads > most.reads) {
			best, most = roll, u
		}
	}
	return best
}

// evaluate computes values over the rows of the only roll that they read, if any.
func (t *thrower) evaluate(values []dice.Expr, roll int) *chain.Table {
	rows, variables := &chain.Table{Weights: []float64{1}}, []int(nil)
	if roll >= 0 {
		rows, variables = t.rowsOf(roll, values)
	}
	if rows.Width == 1 && len(values) == 1 && values[0].Op == dice.OpVar {
		return rows
	}
	merged := t.newMerger(len(values))
	vars, row := make([]int, len(t.rollOf)), make([]int, len(values))
	for i := 0; i < rows.Len() && t.Err == nil; i++ {
		for j, variable := range variables {
			vars[variable] = rows.Row(i)[j]
		}
		for v := range values {
			var err error
			row[v], err = values[v].Eval(vars)
			t.Fail(err)
		}
		merged.add(row, rows.Weights[i])
	}
	return merged.table()
}

// fix solves values for each row of one roll, and mixes the results.
func (t *thrower) fix(values []dice.Expr, roll int) *chain.Table {
	rows, variables := t.rowsOf(roll, values)
	merged := t.newMerger(len(values))
	rests := make([]dice.Expr, len(values))
	for i := 0; i < rows.Len() && t.Err == nil; i++ {
		for v, value := range values {
			rests[v] = value.Substitute(func(variable int) dice.Expr {
				t.Spend(formulaWork)
				if t.rollOf[variable] == roll {
					return dice.Const(rows.Row(i)[slices.Index(variables, variable)])
				}
				return dice.Var(variable)
			})
		}
		table := t.joint(rests...)
		for row, weight := range table.Weights {
			merged.add(table.Row(row), times(weight, rows.Weights[i]))
		}
	}
	return merged.table()
}

func (t *thrower) shifted(table *chain.Table, offsets []int) *chain.Table {
	if !slices.ContainsFunc(offsets, func(n int) bool { return n != 0 }) {
		return table
	}
	values := make([]int, len(table.Values))
	for i, value := range table.Values {
		var err error
		values[i], err = dice.OpAdd.Apply(value, offsets[i%len(offsets)])
		t.Fail(err)
	}
	return &chain.Table{Width: table.Width, Values: values, Weights: table.Weights}
}
