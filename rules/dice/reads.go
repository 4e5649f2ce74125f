package dice

import "slices"

type boundRoll struct {
	pool   Pool
	reads  []int // indexes into the Binder's reads
	shared bool  // by every mention of a name
}

type boundRead struct {
	roll int
	fold Fold
}

func (b *Binder) isRead(variable int) bool {
	return FirstRead <= variable && variable < FirstRead+len(b.reads)
}

// isOwnRead reports whether variable reads a roll, from firstRoll on, that nothing else can see.
func (b *Binder) isOwnRead(variable, firstRoll int) bool {
	if !b.isRead(variable) {
		return false
	}
	roll := b.reads[variable-FirstRead].roll
	return roll >= firstRoll && !b.rolls[roll].shared
}

// read returns the variable for a way of reading a roll.
func (b *Binder) read(roll int, fold Fold) Expr {
	bound := &b.rolls[roll]
	if fold.Kind != Count && bound.pool.keepsOne() {
		fold.Kind = Total
	}
	for _, i := range bound.reads {
		if known := b.reads[i].fold; known.Kind == fold.Kind && slices.Equal(known.Scores, fold.Scores) {
			return Var(FirstRead + i)
		}
	}
	bound.reads = append(bound.reads, len(b.reads))
	b.reads = append(b.reads, boundRead{roll, fold})
	return Var(FirstRead + len(b.reads) - 1)
}

// poolRead binds highest, lowest or count.
func (b *Binder) poolRead(n *node) (Expr, error) {
	dice := n.args[0]
	if n.kind == kindCount {
		dice = dice.args[0]
	}
	value, err := b.whole(dice)
	if err != nil {
		return Expr{}, err
	}
	if value.Op != OpVar || !b.isRead(value.N) || dice.kind.readsPool() {
		return Expr{}, errorAt(dice.column, "%s reads the dice of one pool, such as 4d6 or a name for it, and %s is not one", spellings[n.kind], dice)
	}
	fold := Fold{Kind: Highest}
	switch n.kind {
	case kindLowest:
		fold.Kind = Lowest
	case kindCount:
		test := n.args[0]
		on, err := b.span(target{comparison: test.kind, value: test.args[1]})
		if err != nil {
			return Expr{}, err
		}
		fold = Fold{Count, []Score{{on, 1}}}
		if test.kind == kindUnequal {
			fold.Scores = []Score{{Span{NoLow, on.Low - 1}, 1}, {Span{on.High + 1, NoHigh}, 1}}
		}
	}
	return b.read(b.reads[value.N-FirstRead].roll, fold), nil
}

// Throw returns values with just the rolls and reads that they use, numbered from 0 in order of first
// mention, so that equal dice give equal throws. Every variable in values must be a read of b.
func (b *Binder) Throw(values []Expr) Throw {
	throw := Throw{Values: make([]Expr, len(values))}
	var used [][]int       // for each roll of the throw, its variables
	place := map[int]int{} // of each of the Binder's rolls in the throw
	for i, value := range values {
		throw.Values[i] = b.withoutEmptyPools(value)
		throw.Values[i].EachVar(func(variable int) {
			read := b.reads[variable-FirstRead]
			at, placed := place[read.roll]
			if !placed {
				at, place[read.roll] = len(used), len(used)
				used = append(used, nil)
				throw.Rolls = append(throw.Rolls, Roll{Pool: b.rolls[read.roll].pool})
			}
			if !slices.Contains(used[at], variable) {
				used[at] = append(used[at], variable)
				throw.Rolls[at].Reads = append(throw.Rolls[at].Reads, read.fold)
			}
		})
	}
	numbers := map[int]int{}
	for _, variables := range used {
		for _, variable := range variables {
			numbers[variable] = len(numbers)
		}
	}
	for i, value := range throw.Values {
		throw.Values[i] = value.Substitute(func(variable int) Expr { return Var(numbers[variable]) })
	}
	return throw
}

// withoutEmptyPools puts 0 for each read of no dice, so that no engine meets an empty pool.
func (b *Binder) withoutEmptyPools(e Expr) Expr {
	isEmpty := func(variable int) bool { return b.rolls[b.reads[variable-FirstRead].roll].pool.Count == 0 }
	found := false
	e.EachVar(func(variable int) { found = found || isEmpty(variable) })
	if !found {
		return e
	}
	return e.Substitute(func(variable int) Expr {
		if isEmpty(variable) {
			return Const(0)
		}
		return Var(variable)
	})
}
