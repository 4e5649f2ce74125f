package rewrite

import (
	"maps"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// planner makes rolls of the pools and reads that a merger has left in use.
type planner struct {
	*merger
	leaders []int          // of each pool: pools with one leader are one roll
	same    map[int]int    // for each read in use, the first that is equal to it
	byKey   map[string]int // those first ones
	readsOf map[int][]int  // by leader

	rolls    []Roll
	started  map[int]bool // by leader
	numberOf map[int]int  // of each read, in the new throw
	circular bool
}

// throw reports false if some roll would need its own reads for its numbers.
func (m *merger) throw(values []dice.Expr) (Throw, bool) {
	p := &planner{merger: m, same: map[int]int{}, byKey: map[string]int{}, readsOf: map[int][]int{}, started: map[int]bool{}, numberOf: map[int]int{}}
	for pool := range m.pools {
		p.leaders = append(p.leaders, pool)
	}
	values = mapped(values, p.use)
	for _, read := range slices.Sorted(maps.Values(p.byKey)) {
		leader := p.leader(p.reads[read].of.Of)
		p.readsOf[leader] = append(p.readsOf[leader], read)
	}
	values = mapped(values, p.place)
	return Throw{p.rolls, values}, !p.circular
}

func (p *planner) leader(pool int) int {
	for p.leaders[pool] != pool {
		pool = p.leaders[pool]
	}
	return pool
}

// use takes in the reads that e needs, and returns e with one read for all that are equal.
func (p *planner) use(e dice.Expr) dice.Expr {
	return e.Substitute(func(read int) dice.Expr {
		if first, known := p.same[read]; known {
			return dice.Var(first)
		}
		p.same[read] = read
		r := &p.reads[read]
		r.formulas = mapped(r.formulas, p.use)
		key := string(dice.Throw{Rolls: []dice.Roll{{Reads: []dice.Fold{r.of}}}, Values: r.formulas}.AppendKey(nil))
		if first, known := p.byKey[key]; known {
			p.same[read] = first
			return dice.Var(first)
		}
		p.byKey[key] = read
		for _, pool := range p.poolsBehind(read) {
			p.leaders[p.leader(pool)] = p.leader(r.of.Of)
			p.pools[pool].formulas = mapped(p.pools[pool].formulas, p.use)
		}
		return dice.Var(read)
	})
}

// place adds the rolls that e needs, each after those that its numbers need, and returns e in terms of the new throw.
func (p *planner) place(e dice.Expr) dice.Expr {
	return e.Substitute(func(read int) dice.Expr {
		if leader := p.leader(p.reads[read].of.Of); !p.started[leader] {
			p.started[leader] = true
			p.addRoll(p.readsOf[leader])
		}
		number, placed := p.numberOf[read]
		if !placed {
			p.circular = true
			return dice.Const(1)
		}
		return dice.Var(number)
	})
}

func (p *planner) addRoll(reads []int) {
	var r Roll
	var pools []dice.Pool
	numberOf := map[int]int{}
	renumber := func(pool int) int { return numberOf[pool] }
	for _, read := range reads {
		for _, number := range p.poolsBehind(read) {
			if _, known := numberOf[number]; !known {
				pool := p.pools[number].of
				pool.From, numberOf[number] = mapped(pool.From, renumber), len(pools)
				r.OfPools = append(r.OfPools, p.numbers(p.pools[number].formulas, poolFields(&pool)))
				pools = append(pools, pool)
			}
		}
		fold := reading(p.reads[read].of, renumber)
		r.OfReads = append(r.OfReads, p.numbers(p.reads[read].formulas, readFields(&fold)))
		r.Reads = append(r.Reads, fold)
	}
	if r.Pool = pools[0]; len(pools) > 1 {
		r.Others = pools[1:]
	}
	for _, read := range reads {
		p.numberOf[read] = len(p.numberOf)
	}
	p.rolls = append(p.rolls, r)
}

// numbers places some formulas, and sets each field to the most that its formula can be.
func (p *planner) numbers(formulas Numbers, fields []*int) Numbers {
	placed := Numbers(mapped(formulas, p.place))
	for at, formula := range placed {
		if *fields[at] = formula.N; placed.Rolled(at) {
			// Its constants bound it, whatever the reads are.
			*fields[at] = formula.Bounds(slices.Repeat([]dice.Span{anyNumber}, len(p.numberOf))).High
		}
	}
	return placed
}

var anyNumber = dice.Span{Low: dice.NoLow, High: dice.NoHigh}
