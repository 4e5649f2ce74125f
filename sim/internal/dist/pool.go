package dist

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

// pool is the kinds of dice that a roll may hold, and how many of each. Only explosions into the pool
// make more than one lineup.
type pool struct {
	kinds   []Dist
	lineups []lineup
}

type lineup struct {
	counts []int // of each kind
	weight float64
}

func (l lineup) size() (size int) {
	for _, count := range l.counts {
		size += count
	}
	return size
}

// kind returns the number of the kind of die that falls like d, adding it if it is new.
func (p *pool) kind(d Dist) int {
	d.Weights = normalized(d.Weights)
	i := slices.IndexFunc(p.kinds, func(k Dist) bool {
		return slices.Equal(k.Values, d.Values) && slices.Equal(k.Weights, d.Weights)
	})
	if i < 0 {
		i, p.kinds = len(p.kinds), append(p.kinds, d)
	}
	return i
}

// roll is the joint distribution of a roll's reads.
func (r *roller) roll(roll dice.Roll) *chain.Table {
	if onlyLargestSet(roll) {
		return tableOf(r.largestSet(r.die(roll.Pool.Die), roll.Pool.Count))
	}
	if roll = asGroup(roll); !fallsApart(roll) {
		return r.byFace(roll)
	}
	spec := roll.Pool
	if spec.Count == 0 {
		return &chain.Table{Width: len(roll.Reads), Values: make([]int, len(roll.Reads)), Weights: []float64{1}}
	}
	p := r.pool(spec)
	code := r.codeFor(roll.Reads, p, spec.Keep)
	if r.Err != nil {
		return &chain.Table{Width: len(roll.Reads)}
	}
	worth := func(face int) int { return code.of(face, 1, false, false) }
	if size := p.lineups[0].size(); len(p.kinds) == 1 && keepsMany(roll, size, float64(p.kinds[0].Len())) {
		return code.unpack(r.dropped(p.kinds[0], size, spec.Keep, worth))
	}
	if !summed(roll) {
		return code.unpack(r.ranked(p, keepOf(roll), code))
	}
	if joinsPool(spec) {
		return code.unpack(r.repeated(r.exploded(r.fuseOf(spec.Die).mapped(worth)), spec.Count))
	}
	total := Zero()
	for i, kind := range p.kinds {
		total = r.add(total, r.repeated(kind.mapped(worth), p.lineups[0].counts[i]))
	}
	return code.unpack(total)
}

// fallsApart reports whether a roll is one pool whose dice each fall, and are read, on their own, but for
// keeping. Such a roll has faster ways than byFace.
func fallsApart(roll dice.Roll) bool {
	roll.Pool.Die.ExplodeOnce = false
	return roll.Plain()
}

// asGroup returns a roll that only joins plain dice as the group of those dice, which falls apart.
// It returns any other roll as it is.
func asGroup(roll dice.Roll) dice.Roll {
	if roll.Others == nil {
		return roll
	}
	pools, of := roll.Pools(), roll.Reads[0].Of
	joined := pools[of]
	if joined.Source != dice.Joined || joined.Die.Sides > 0 {
		return roll
	}
	group := dice.Roll{Pool: dice.Pool{Count: 1, Keep: joined.Keep}}
	for _, read := range roll.Reads {
		if read.Of != of {
			return roll
		}
		read.Of = 0
		group.Reads = append(group.Reads, read)
	}
	for i, from := range joined.From {
		one := dice.Roll{Pool: pools[from], Reads: []dice.Fold{{Kind: dice.Total}}}
		if !fallsApart(one) || !summed(one) || joinsPool(one.Pool) || slices.Contains(joined.From[:i], from) {
			return roll
		}
		members := one.Pool.Members
		if members == nil {
			one.Pool.Count = 1
			members = []dice.Throw{{Rolls: []dice.Roll{one}, Values: []dice.Expr{dice.Var(0)}}}
		}
		group.Pool.Members = append(group.Pool.Members, slices.Repeat(members, pools[from].Count)...)
	}
	if !fallsApart(group) {
		return roll
	}
	return group
}

// summed reports whether each die adds to every read whatever the others show.
func summed(roll dice.Roll) bool {
	return roll.Pool.Keep.Kind == dice.KeepAll && !slices.ContainsFunc(roll.Reads, picksOne)
}

func picksOne(read dice.Fold) bool {
	return read.Kind == dice.Highest || read.Kind == dice.Lowest || read.Kind == dice.Nth
}

func joinsPool(spec dice.Pool) bool {
	return len(spec.Members) == 0 && spec.Die.Explode == dice.ExplodeIntoPool
}

// keepOf is which dice a roll keeps, narrowed to one where no read looks at any other.
func keepOf(roll dice.Roll) dice.Keep {
	keep := roll.Pool.Keep
	if keep.Kind == dice.KeepAll && len(roll.Reads) == 1 {
		switch roll.Reads[0].Kind {
		case dice.Highest:
			return dice.Keep{Kind: dice.KeepHighest, N: 1}
		case dice.Lowest:
			return dice.Keep{Kind: dice.KeepLowest, N: 1}
		}
	}
	return keep
}

func (r *roller) pool(spec dice.Pool) (p pool) {
	if joinsPool(spec) {
		return r.growingPool(spec)
	}
	if len(spec.Members) == 0 {
		return pool{[]Dist{r.die(spec.Die)}, []lineup{{[]int{spec.Count}, 1}}}
	}
	counts := make([]int, len(spec.Members))
	for _, member := range spec.Members {
		counts[p.kind(Column(r.throw(member)))] += spec.Count
	}
	p.lineups = []lineup{{counts[:len(p.kinds)], 1}}
	return p
}

// growingPool sorts the dice of a pool that explodes into itself by whether they exploded. Given how
// many did, it is an ordinary pool of unlike dice.
func (r *roller) growingPool(spec dice.Pool) (p pool) {
	f := r.fuseOf(spec.Die)
	firstBursts, firstStops := p.kind(f.firstBursts), p.kind(f.firstStops)
	bursts, stops := p.kind(f.bursts), p.kind(f.stops)

	// Explosions of original dice count 1 and later ones count later, which is 1 too if they are alike.
	later := spec.Count + 1
	if firstBursts == bursts && firstStops == stops {
		later = 1
	}
	counting := f.mapped(func(int) int { return 0 })
	counting.firstBursts = f.firstBursts.mapped(func(int) int { return 1 })
	counting.bursts = f.bursts.mapped(func(int) int { return later })
	explosions := r.repeated(r.exploded(counting), spec.Count)
	for i, n := range explosions.Values {
		counts := make([]int, len(p.kinds))
		counts[firstStops] += spec.Count - n%later
		counts[firstBursts] += n % later
		counts[bursts] += n / later
		counts[stops] += n % later
		p.lineups = append(p.lineups, lineup{counts, explosions.Weights[i]})
	}
	return p
}

// code packs all the reads of a roll into one number, as digits of mixed radix, so that adding numbers
// adds reads and one distribution holds them jointly.
type code []digit

type digit struct {
	read              dice.Fold
	low, radix, place int
}

func (r *roller) codeFor(reads []dice.Fold, p pool, keep dice.Keep) code {
	kept := 0
	for _, l := range p.lineups {
		lowest, highest := keep.Dropped(l.size())
		kept = max(kept, l.size()-lowest-highest)
	}
	bounds := make([]dice.Span, len(reads))
	for i, read := range reads {
		bounds[i] = r.worthBounds(read, p.kinds, kept)
	}
	c := r.codeOf(bounds)
	for i, read := range reads {
		c[i].read = read
	}
	return c
}

// worthBounds returns a span that holds 0 and all that a total, a count or one die can come to, with so many dice kept.
func (m *Meter) worthBounds(read dice.Fold, kinds []Dist, kept int) dice.Span {
	low, high := 0, 0
	for _, kind := range kinds {
		m.Spend(kind.Len() * (1 + len(read.Scores)))
		for _, face := range kind.Values {
			low, high = min(low, read.Worth(face)), max(high, read.Worth(face))
		}
	}
	if picksOne(read) {
		kept = 1
	}
	if _, err := dice.OpMul.Apply(kept, max(-low, high)); err != nil {
		m.Fail(err)
		return dice.Span{}
	}
	return dice.Span{Low: kept * low, High: kept * high}
}

func (m *Meter) codeOf(bounds []dice.Span) code {
	c, place := make(code, len(bounds)), 1
	for i, span := range bounds {
		c[i] = digit{low: span.Low, radix: span.High - span.Low + 1, place: place}
		place = m.widen(place, c[i].radix)
	}
	return c
}

// widen returns the next place of a mixed-radix number, which must leave room to subtract two of them.
func (m *Meter) widen(place, radix int) int {
	if place > (1<<61)/radix {
		m.Fail(m.Overrun)
		return 1
	}
	return place * radix
}

// of is what n kept dice that show face add to the reads, given whether the highest and the lowest
// kept die are among them.
func (c code) of(face, n int, highest, lowest bool) (packed int) {
	for _, d := range c {
		switch {
		case !picksOne(d.read):
			packed += d.place * n * d.read.Worth(face)
		case d.read.Kind == dice.Highest && highest, d.read.Kind == dice.Lowest && lowest:
			packed += d.place * face
		}
	}
	return packed
}

func (c code) unpack(packed Dist) *chain.Table {
	if len(c) == 1 {
		return tableOf(packed)
	}
	least := 0
	for _, d := range c {
		least += d.low * d.place
	}
	table := &chain.Table{Width: len(c), Values: make([]int, 0, len(c)*packed.Len()), Weights: packed.Weights}
	for _, n := range packed.Values {
		for _, d := range c {
			table.Values = append(table.Values, (n-least)/d.place%d.radix+d.low)
		}
	}
	return table
}
