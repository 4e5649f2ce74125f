package rewrite

import (
	"bytes"
	"maps"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Where a roll decides a number within dice, the throw holds a pool for each value of it, and tests of
// that roll pick one. A trial sees only one, so those that differ only in their numbers can be merged
// into one pool, whose numbers are formulas of the roll. (d20)d6 is then twenty dice, and not 210.

// merger holds the pools and the reads of a throw, numbered across all its rolls.
type merger struct {
	pools    []numbered[dice.Pool]
	reads    []numbered[dice.Fold]
	mentions map[int]int // of each pool, in the whole throw
	bounds   []dice.Span // of the throw's own reads
	changed  bool

	// A choice that is written several times, as abs writes its argument, counts once and is merged once.
	repeated map[string]*repeat // by key
}

type repeat struct {
	dice.Expr
	merged bool
}

// numbered is a pool or a read, whose numbers are those of the formulas and not its own.
type numbered[T any] struct {
	of       T
	formulas Numbers
}

// Merged returns a throw with its like pools merged, and reports whether it changed. Each side of a two-way
// choice that has dice of its own, and is costly, becomes a group that only the trials which take it have.
func Merged(t dice.Throw, costly func(side dice.Throw) bool) (Throw, bool) {
	m := newMerger(t)
	values := mapped(t.Values, newSplitter(m, t, costly).split)
	if !m.changed {
		return Throw{}, false
	}
	return m.throw(values)
}

func newMerger(t dice.Throw) *merger {
	m := &merger{mentions: map[int]int{}, repeated: map[string]*repeat{}}
	for _, r := range t.Rolls {
		first := len(m.pools)
		for _, p := range r.Pools() {
			p.From = mapped(p.From, func(from int) int { return first + from })
			m.pools = append(m.pools, numbered[dice.Pool]{p, constants(poolFields(&p))})
		}
		for _, read := range r.Reads {
			m.bounds = append(m.bounds, r.Bounds(read))
			read = reading(read, func(pool int) int { return first + pool })
			m.reads = append(m.reads, numbered[dice.Fold]{read, constants(readFields(&read))})
		}
	}
	seen := map[string]bool{}
	for _, value := range t.Values {
		m.findRepeats(value, seen)
	}
	for _, value := range t.Values {
		m.countMentions(value, m.mentions)
	}
	for _, r := range m.repeated {
		for _, arg := range r.Args {
			m.countMentions(arg, m.mentions)
		}
	}
	return m
}

// reading returns a read with other numbers for its pools.
func reading(read dice.Fold, number func(pool int) int) dice.Fold {
	if read.Of = number(read.Of); read.Kind == dice.Beats {
		read.Against = number(read.Against)
	}
	return read
}

func (m *merger) findRepeats(e dice.Expr, seen map[string]bool) {
	if isThreshold(e) {
		key := string(e.AppendKey(nil))
		if seen[key] {
			m.repeated[key] = &repeat{Expr: e}
			return
		}
		seen[key] = true
	}
	for _, arg := range e.Args {
		m.findRepeats(arg, seen)
	}
}

// repeatOf returns nil unless e is a repeated choice.
func (m *merger) repeatOf(e dice.Expr) *repeat {
	if len(m.repeated) == 0 || !isThreshold(e) {
		return nil
	}
	return m.repeated[string(e.AppendKey(nil))]
}

// countMentions counts, for each pool, the mentions in e of the reads that rest on it. It leaves repeated choices out.
func (m *merger) countMentions(e dice.Expr, counts map[int]int) {
	if e.Op == dice.OpVar {
		for _, pool := range m.poolsBehind(e.N) {
			counts[pool]++
		}
	} else if m.repeatOf(e) == nil {
		for _, arg := range e.Args {
			m.countMentions(arg, counts)
		}
	}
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

// isThreshold reports whether e is a choice by whether its subject reaches a constant.
func isThreshold(e dice.Expr) bool {
	return e.Op == dice.OpIf && e.Args[0].Op == dice.OpAtLeast && e.Args[0].Args[1].Op == dice.OpConst
}

// pieces takes a choice apart at the tests of its subject, which is known to lie from from up to to.
func (m *merger) pieces(e dice.Expr, from, to int) (pieces []piece) {
	subject, least := e.Args[0].Args[0].AppendKey(nil), e.Args[0].Args[1].N
	add := func(side dice.Expr, from, to int) {
		switch {
		case from >= to:
		case isThreshold(side) && bytes.Equal(side.Args[0].Args[0].AppendKey(nil), subject) && m.repeatOf(side) == nil:
			pieces = append(pieces, m.pieces(side, from, to)...)
		default:
			pieces = append(pieces, piece{from, side})
		}
	}
	add(e.Args[2], from, min(to, least))
	add(e.Args[1], max(from, least), to)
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

// merge merges the choices in e, the innermost first.
func (m *merger) merge(e dice.Expr) dice.Expr {
	if r := m.repeatOf(e); r != nil {
		if !r.merged {
			*r = repeat{m.mergeChoice(e), true}
		}
		return r.Expr
	}
	if isThreshold(e) {
		return m.mergeChoice(e)
	}
	e.Args = mapped(e.Args, m.merge)
	return e
}

// mergeChoice merges each run of like pieces.
func (m *merger) mergeChoice(e dice.Expr) dice.Expr {
	subject := m.merge(e.Args[0].Args[0])
	var forms []*form
	for _, p := range m.pieces(e, dice.NoLow, dice.NoHigh) {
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
	safe := !m.mayDivideByZero(e.Args[0]) // as numbers are worked out for all trials, and not just those that come to e
	for len(forms) > 0 {
		first, like := forms[0], 1
		for safe && like < len(forms) && bytes.Equal(forms[like].key, first.key) {
			like++
		}
		if like > 1 {
			m.changed = true
			at := -1
			first.Expr = first.rewrite(func(int) dice.Expr {
				at++
				return ramps(subject, mapped(forms[:like], func(f *form) piece { return piece{f.from, dice.Const(f.constants[at])} }))
			})
		}
		runs, forms = append(runs, first.piece), forms[like:]
	}
	return joined(subject, runs)
}

func (m *merger) mayDivideByZero(e dice.Expr) bool {
	return e.Op == dice.OpDiv && e.Args[1].Bounds(m.bounds).Holds(0) || slices.ContainsFunc(e.Args, m.mayDivideByZero)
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
