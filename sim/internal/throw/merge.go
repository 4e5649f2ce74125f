package throw

import (
	"bytes"
	"maps"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
)

// Where a roll decides a number within dice, the throw holds a pool for each value of it, and tests of
// that roll pick one. A trial sees only one, so those that differ only in their numbers can be merged
// into one pool, whose numbers are formulas of the roll. (d20)d6 is then twenty dice, and not 210.

// merger holds the pools and the reads of a throw, numbered across all its rolls.
type merger struct {
	pools    []numbered[dice.Pool]
	reads    []numbered[dice.Fold]
	mentions map[int]int // of each pool, in the whole throw
	merged   bool
}

// numbered is a pool or a read, whose numbers are those of the formulas and not its own.
type numbered[T any] struct {
	of       T
	formulas []dice.Expr
}

func formulasOf(fields []*int) (formulas []dice.Expr) {
	for _, field := range fields {
		formulas = append(formulas, dice.Const(*field))
	}
	return formulas
}

// merge returns the plan of a throw with its like pools merged, and reports whether there were any.
func merge(t dice.Throw) (plan, bool) {
	m := &merger{mentions: map[int]int{}}
	for _, r := range t.Rolls {
		first := len(m.pools)
		for _, p := range r.Pools() {
			p.From = mapped(p.From, func(from int) int { return first + from })
			m.pools = append(m.pools, numbered[dice.Pool]{p, formulasOf(poolFields(&p))})
		}
		for _, read := range r.Reads {
			read = reading(read, func(pool int) int { return first + pool })
			m.reads = append(m.reads, numbered[dice.Fold]{read, formulasOf(readFields(&read))})
		}
	}
	for _, value := range t.Values {
		m.countMentions(value, m.mentions)
	}
	values := mapped(t.Values, m.merge)
	if !m.merged {
		return plan{}, false
	}
	return m.plan(values)
}

func mapped[T, U any](all []T, f func(T) U) (results []U) {
	for _, each := range all {
		results = append(results, f(each))
	}
	return results
}

// reading returns a read with other numbers for its pools.
func reading(read dice.Fold, number func(pool int) int) dice.Fold {
	if read.Of = number(read.Of); read.Kind == dice.Beats {
		read.Against = number(read.Against)
	}
	return read
}

// countMentions counts, for each pool, the mentions in e of the reads that rest on it.
func (m *merger) countMentions(e dice.Expr, counts map[int]int) {
	e.EachVar(func(read int) {
		for _, pool := range m.poolsBehind(read) {
			counts[pool]++
		}
	})
}

// poolsBehind lists the pools that a read rests on, each after those that it is made from.
func (m *merger) poolsBehind(read int) (pools []int) {
	var visit func(pool int) int
	visit = func(pool int) int {
		if !slices.Contains(pools, pool) {
			mapped(m.pools[pool].of.From, visit)
			pools = append(pools, pool)
		}
		return pool
	}
	reading(m.reads[read].of, visit)
	return pools
}

// piece is what a formula comes to where some subject is at least from, and under that of the next piece.
type piece struct {
	from int
	dice.Expr
}

func isThreshold(e dice.Expr) bool {
	return e.Op == dice.OpIf && e.Args[0].Op == dice.OpAtLeast && e.Args[0].Args[1].Op == dice.OpConst
}

// appendPieces takes e apart at its tests of a subject, which is known to lie from from up to to.
func appendPieces(pieces []piece, e dice.Expr, subject []byte, from, to int) []piece {
	if !isThreshold(e) || !bytes.Equal(e.Args[0].Args[0].AppendKey(nil), subject) {
		return append(pieces, piece{from, e})
	}
	least := e.Args[0].Args[1].N
	if least > from {
		pieces = appendPieces(pieces, e.Args[2], subject, from, min(to, least))
	}
	if least < to {
		pieces = appendPieces(pieces, e.Args[1], subject, max(from, least), to)
	}
	return pieces
}

// joined puts pieces together again.
func joined(subject dice.Expr, pieces []piece) dice.Expr {
	if len(pieces) == 1 {
		return pieces[0].Expr
	}
	half := len(pieces) / 2
	return node(dice.OpIf, node(dice.OpAtLeast, subject, dice.Const(pieces[half].from)), joined(subject, pieces[half:]), joined(subject, pieces[:half]))
}

// node folds no constants, so that like formulas keep a like form.
func node(op dice.Op, args ...dice.Expr) dice.Expr { return dice.Expr{Op: op, Args: args} }

// merge merges each run of like pieces in e, the innermost first.
func (m *merger) merge(e dice.Expr) dice.Expr {
	if !isThreshold(e) {
		e.Args = mapped(e.Args, m.merge)
		return e
	}
	subject := e.Args[0].Args[0]
	var forms []*form
	for _, p := range appendPieces(nil, e, subject.AppendKey(nil), dice.NoLow, dice.NoHigh) {
		own := map[int]int{}
		m.countMentions(p.Expr, own)
		maps.DeleteFunc(own, func(pool, mentions int) bool { return mentions < m.mentions[pool] })
		f := &form{merger: m, piece: piece{p.from, m.merge(p.Expr)}, own: own}
		f.rewrite(func(n int) dice.Expr {
			f.constants = append(f.constants, n)
			return dice.Const(n)
		})
		forms = append(forms, f)
	}
	var runs []piece
	for len(forms) > 0 {
		first, like := forms[0], 1
		for like < len(forms) && bytes.Equal(forms[like].key, first.key) {
			like++
		}
		if at := 0; like > 1 {
			m.merged = true
			first.Expr = first.rewrite(func(int) dice.Expr {
				at++
				return ramps(subject, mapped(forms[:like], func(f *form) piece { return piece{f.from, dice.Const(f.constants[at-1])} }))
			})
		}
		runs, forms = append(runs, first.piece), forms[like:]
	}
	return joined(subject, runs)
}

// ramps joins pieces that are constants. Where they rise or fall in step with the subject, that takes no test.
func ramps(subject dice.Expr, steps []piece) dice.Expr {
	steps = slices.CompactFunc(steps, func(a, b piece) bool { return a.N == b.N })
	var pieces []piece
	for len(steps) > 1 {
		first, slope, end := steps[0], steps[1].N-steps[0].N, 1
		if slope == 1 || slope == -1 {
			offset := steps[1].N - slope*steps[1].from
			for end < len(steps) && steps[end].N == steps[end-1].N+slope && steps[end].N == slope*steps[end].from+offset {
				end++
			}
			line, last := node(dice.OpAdd, node(dice.OpMul, subject, dice.Const(slope)), dice.Const(offset)), steps[end-1].N
			first.Expr = node(dice.OpMin, node(dice.OpMax, line, dice.Const(min(first.N, last))), dice.Const(max(first.N, last)))
		}
		pieces, steps = append(pieces, first), steps[end:]
	}
	return joined(subject, append(pieces, steps...))
}

// form is a piece taken apart into the constants that may differ, and a key for all else.
type form struct {
	*merger
	piece
	own       map[int]int // has the pools that nothing else mentions
	constants []int
	key       []byte

	replace func(constant int) dice.Expr
	places  map[int]int // of its own pools, in the order of their first mention
}

// rewrite replaces the constants, in an order that depends only on the key. It changes the piece's own pools.
func (f *form) rewrite(replace func(constant int) dice.Expr) dice.Expr {
	f.key, f.replace, f.places = nil, replace, map[int]int{}
	return f.formula(f.Expr)
}

func (f *form) formula(e dice.Expr) dice.Expr {
	f.key = append(f.key, byte(e.Op))
	switch {
	case e.Op == dice.OpVar:
		return dice.Var(f.read(e.N))
	case e.Op == dice.OpConst && -dice.MaxFace <= e.N && e.N <= dice.MaxFace:
		f.key = dice.AppendInts(f.key, 0)
		return f.replace(e.N)
	case e.Op == dice.OpConst: // such as the open end of a span
		f.key = dice.AppendInts(f.key, e.N)
	}
	e.Args = mapped(e.Args, f.formula)
	return e
}

// read returns the read to use in place of one. It leaves that one alone, as others may use it.
func (f *form) read(old int) int {
	read := f.reads[old]
	form := reading(read.of, f.pool)
	f.key = dice.AppendInts(f.key, int(form.Kind), form.Of, form.Against, len(form.Scores))
	for _, score := range form.Scores {
		f.key = dice.AppendInts(f.key, score.Points)
	}
	read.formulas = mapped(read.formulas, f.formula)
	f.reads = append(f.reads, read)
	return len(f.reads) - 1
}

// pool returns what stands for a pool in the key.
func (f *form) pool(number int) int {
	if f.own[number] == 0 {
		return number
	}
	if _, known := f.places[number]; !known {
		f.places[number] = -1 - len(f.places)
		p := &f.pools[number]
		form, formulas := p.of, slices.Clone(p.formulas)
		form.From = mapped(form.From, f.pool)
		for at, field := range poolFields(&form) {
			if mayBeRolled(p.of, at) {
				*field, formulas[at] = dice.NoLow, f.formula(formulas[at])
			}
		}
		f.key, p.formulas = form.AppendKey(f.key), formulas
	}
	return f.places[number]
}

// mayBeRolled reports whether a pool can be rolled with the number at some place differing between trials.
func mayBeRolled(p dice.Pool, at int) bool {
	compounds := p.Die.Explode == dice.ExplodeIntoDie // whose later dice are not drawn in the rows of their trials
	anySides := p.Die.Faces == nil && p.Die.Sides <= column.MostSides
	switch at {
	case countAt:
		return p.Count > 0
	case sidesAt:
		return anySides && !compounds
	case rerollAt, rerollAt + 1:
		return anySides || p.Die.Reroll != dice.RerollUntilGone
	case explodeAt, explodeAt + 1:
		return !compounds
	}
	return true
}
