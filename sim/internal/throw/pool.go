package throw

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// pool rolls a pool of dice, keeps some, and reads them.
type pool struct {
	*table
	dice.Pool
	numbers numbers
	die     *die
	members []*program
	folds   []fold
	keep    func() // rolls the dice, and hands those that are kept to the folds

	size   column.Column // of each trial's pool, as far as it has been rolled
	latest rolled

	spots                             [2]column.Register // dice take turns in them, so that each outlasts the next one's roll
	turn                              int
	inSize, hits, inPresent, unspread column.Register
}

// rolled is one more die for each trial. Whoever is handed it may write to its register.
type rolled struct {
	die column.Column
	in  *column.Register

	// Explosions and rolled counts make some trials' pools larger than others. The die is there only where present is 1.
	// Elsewhere stands a filler, so low or so high as to leave the same real dice kept.
	present column.Column
}

var everywhere = column.Const(1)

func newPool(t *table, r roll) *pool {
	p := &pool{table: t, Pool: r.Pool, numbers: r.ofPools[0], folds: newFolds(t, r)}
	for _, member := range p.Members {
		p.members = append(p.members, newProgram(t, member))
	}
	if rewrite.OnlyAddsExplosions(r.Roll) && !rollsWhatExplodes(p.numbers.Numbers) {
		p.Die.Explode = dice.ExplodeIntoDie // which is faster, and comes to the same total
	}
	if len(p.members) == 0 && p.Count > 0 {
		p.die = newDie(t, p.Die, p.numbers)
	}
	p.keep = p.chooseKeep()
	return p
}

func rollsWhatExplodes(n rewrite.Numbers) bool {
	return n.Rolled(rewrite.SidesAt, rewrite.ExplodeAt, rewrite.ExplodeAt+1)
}

// originals is the number of dice before any explode.
func (p *pool) originals() int { return p.Count * max(1, len(p.members)) }

func (p *pool) grows() bool { return p.die != nil && p.Die.Explode == dice.ExplodeIntoPool }

// keepsFillers reports whether a fixed number of dice are dropped from a pool that grows. Otherwise
// every filler is dropped.
func (p *pool) keepsFillers() bool {
	return p.grows() && (p.Keep.Kind == dice.DropLowest || p.Keep.Kind == dice.DropHighest)
}

// roll rolls the pool and appends its reads.
func (p *pool) roll(reads []column.Column) []column.Column {
	for i := range p.folds {
		p.folds[i].reset()
	}
	p.keep()
	for i := range p.folds {
		reads = append(reads, p.folds[i].result())
	}
	return reads
}

// read hands every fold a die that is kept where present is 1.
func (p *pool) read(die, present column.Column) {
	for i := range p.folds {
		if present == everywhere {
			p.folds[i].add(die)
		} else {
			p.folds[i].addWhere(present, die)
		}
	}
}

// each rolls the dice one by one.
func (p *pool) each(visit func(*rolled)) {
	p.size = column.Const(p.originals())
	if p.die != nil {
		p.die.renew()
	}
	for i := range p.originals() {
		present := everywhere
		if count := p.numbers.columns[rewrite.CountAt]; p.numbers.Rolled(rewrite.CountAt) {
			copies := i/max(1, len(p.members)) + 1
			if count.CountAtLeast(copies, 0, p.rows) == 0 {
				break
			}
			present = p.Within(&p.inPresent, count, dice.Span{Low: copies, High: dice.NoHigh})
		}
		if i > 0 && p.stopped() {
			return
		}
		r := p.next(present)
		if p.die != nil {
			r.die = p.die.roll(r.in)
		} else {
			r.die = p.rollMember(p.members[i%len(p.members)], r)
		}
		if p.grows() {
			p.explode(r)
		}
		visit(r)
	}
	if p.grows() {
		p.eachExtra(visit)
	}
}

// rollMember rolls only as many rows as there are trials that have the member, and spreads them to those.
func (p *pool) rollMember(member *program, r *rolled) column.Column {
	all := p.rows
	p.rows = column.RowsFor(r.present.CountAtLeast(1, 0, all))
	values := member.run()[0]
	p.rows = all
	switch {
	case p.stopped(): // and the values are old ones, of any length
		return column.Column{}
	case r.present == everywhere:
		return compact(r.in, values)
	}
	low, _ := values.Bounds()
	return p.AddSpread(r.in, column.Const(low), r.present, compact(&p.unspread, values).Plus(-low))
}

// next makes room for a die.
func (p *pool) next(present column.Column) *rolled {
	p.turn = 1 - p.turn
	p.latest = rolled{in: &p.spots[p.turn], present: present}
	return &p.latest
}

// explode makes the pool larger where a die explodes.
func (p *pool) explode(r *rolled) {
	on := p.numbers.span(rewrite.ExplodeAt)
	if r.present == everywhere {
		p.size = p.ScoreBetween(&p.inSize, p.size, r.die, on, 1)
		return
	}
	p.size = p.Score(&p.inSize, p.size, p.ScoreBetween(&p.hits, r.present, r.die, on, 1), dice.Span{Low: 2, High: 2}, 1)
}

// eachExtra rolls the dice that explosions add, until every trial has its pool's full size.
func (p *pool) eachExtra(visit func(*rolled)) {
	for i := p.originals(); p.size.CountAtLeast(i+1, 0, p.rows) > 0 && !p.stopped(); i++ {
		if p.ExplodeLimit > 0 && i == p.originals()+p.ExplodeLimit {
			return
		}
		r := p.next(p.has(i))
		r.die = p.die.all.draw(p.table, r.in, p.rows)
		if !p.Die.ExplodeOnce {
			p.explode(r)
		}
		if p.Keep.Kind != dice.KeepAll {
			r.die = p.If(r.in, r.present, r.die, column.Const(p.filler(i)))
		}
		visit(r)
	}
}

// has is 1 for the trials whose pool has a die number i.
func (p *pool) has(i int) column.Column {
	return p.Within(&p.inPresent, p.size, dice.Span{Low: i + 1, High: dice.NoHigh})
}

// filler stands in for die number i where there is none. Where a fixed number are kept, it goes to the
// end at which one more die is dropped. Where a fixed number are dropped, it stays clear of them.
func (p *pool) filler(i int) int {
	before, _ := p.Keep.Dropped(i)
	after, _ := p.Keep.Dropped(i + 1)
	if after > before || p.Keep.Kind == dice.DropHighest {
		return p.Die.Face(0)
	}
	return p.Die.Face(p.Die.Sides - 1)
}

// compact copies x into the narrowest lanes that hold it.
func compact(dst *column.Register, x column.Column) column.Column {
	low, high := x.Bounds()
	return column.Fit(dst, x, low, high)
}
