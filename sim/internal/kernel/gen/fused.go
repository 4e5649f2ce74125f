package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// operandsType is a kernel.operands.
const operandsType = "*struct{ sides, reject uint64; words int; sum, held, hold int; constants [3]uint32 }"

// fusedTwins writes the twins of a kernel.fusedSet, which all work in bytes.
func fusedTwins() {
	storing("drawStore", func(operands) use { return storeDice })
	storing("drawAdd", func(with operands) use {
		sum := with.number("sum")
		return func(p place, dice VecVirtual) {
			VPADDB(p.operand(sum), dice, dice)
			p.store(dice, nil)
		}
	})
	storing("drawAddTimes", func(with operands) use {
		sum, times, plus := with.number("sum"), with.constant(0), with.constant(1)
		return func(p place, dice VecVirtual) {
			VPMULLW(times, dice, dice) // whatever one byte borrows from the next, plus pays back
			VPADDW(plus, dice, dice)
			VPADDB(p.operand(sum), dice, dice)
			p.store(dice, nil)
		}
	})
	storing("drawScore", func(with operands) use {
		sum, shift, limit, points := with.number("sum"), with.constant(0), with.constant(1), with.constant(2)
		return func(p place, dice VecVirtual) {
			VPADDB(shift, dice, dice)
			v := load(p.operand(sum))
			width{add: VPADDB, greater: VPCMPGTB}.addWhereGreater(v, dice, limit, points)
			p.store(v, nil)
		}
	})
	storing("drawAddHigher", addOneOfTwo(VPMAXUB, VPMINUB))
	storing("drawAddLower", addOneOfTwo(VPMINUB, VPMAXUB))
	counting("drawCountOne", 1)
	counting("drawCountTwo", 2)
}

// addOneOfTwo adds one of a die and the held die to the sum, and holds the other.
func addOneOfTwo(toAdd, toHold func(...Op)) func(operands) use {
	return func(with operands) use {
		sum, held, hold := with.number("sum"), with.number("held"), with.number("hold")
		return func(p place, dice VecVirtual) {
			old, added := load(p.operand(held)), newVector()
			toAdd(old, dice, added)
			toHold(old, dice, dice)
			VPADDB(p.operand(sum), added, added)
			p.store(dice, hold)
			p.store(added, nil)
		}
	}
}

// operands reads the fields of a kernel.operands.
type operands struct{ gotypes.Component }

func (o operands) number(field string) Register { return Load(o.Field(field), GP64()) }

func (o operands) vector(i int) VecVirtual {
	return repeat(VPBROADCASTD, Load(o.Field("constants").Index(i), GP32()).(GPVirtual).As64())
}

// constant is an operand that fills a vector. AVX2 has no register to spare for it.
func (o operands) constant(i int) Op {
	v := o.vector(i)
	if *avx512 {
		return v
	}
	aligned := GP64()
	LEAQ(AllocLocal(2*vector).Offset(vector), aligned)
	ANDQ(I8(-vector), aligned)
	move(v, Mem{Base: aligned})
	return Mem{Base: aligned}
}

// fusedTwin writes a twin for one generator and, under AVX-512, another for two. start sets up what the
// takers share. It returns what makes the taker for a destination, and what ends the twin.
func fusedTwin(name string, start func(with operands, d *die) (newTaker func(dst string) taker, end func())) {
	begin := func(name, parameters string) (func(string) taker, func()) {
		function(name, "("+parameters+" []uint64, with "+operandsType+")")
		with := operands{Dereference(Param("with"))}
		return start(with, newDie(8, with.number("sides"), with.number("reject")))
	}
	newTaker, end := begin(name, "first "+stateType+", dst")
	loadGenerator("first", newTaker("dst")).run()
	end()
	if *avx512 {
		newTaker, end = begin(name+"Pair", "first, second "+stateType+", dst, other")
		runBoth(loadGenerator("first", newTaker("dst")), loadGenerator("second", newTaker("other")))
		end()
	}
}

func storing(name string, start func(operands) use) {
	fusedTwin(name, func(with operands, d *die) (func(string) taker, func()) {
		use := start(with)
		return func(dst string) taker { return newStorer(dst, d, use) }, finish
	})
}

// counting adds to each word of dst how many dice have random bits that reach a constant.
func counting(name string, thresholds int) {
	fusedTwin(name, func(with operands, d *die) (func(string) taker, func()) {
		shared := counter{die: d, none: constant(0)}
		for i := range thresholds {
			least := with.vector(i)
			if !*avx512 {
				xor(repeat(VPBROADCASTW, constant(0xffff)), least, least)
			}
			shared.least, shared.counts = append(shared.least, least), append(shared.counts, constant(0))
		}
		newCounter := func(string) taker {
			c := shared
			c.left = with.number("words")
			SHRQ(U8(2), c.left)
			return &c
		}
		return newCounter, func() {
			dst := base("dst")
			for i, count := range shared.counts {
				ADDQ(count, Mem{Base: dst, Disp: 8 * i})
			}
			finish()
		}
	})
}

// counter counts the dice of fair groups. Of the two dice in 16 random bits, the first is read from those
// bits, and the second from the low half of their product with the sides.
type counter struct {
	*die
	least  []VecVirtual // under AVX2, their complements
	counts []Register
	left   Register // groups
	none   Register // 0
}

func (c *counter) compare() { CMPQ(c.none, c.left) }

func (c *counter) take(random VecVirtual) {
	tests, rest := c.judge(random), newVector()
	VPMULLW(c.sides, random, rest)
	var fair []GPVirtual // -1 or 0, for each group
	for _, test := range tests {
		all := GP64()
		test()
		SBBQ(all, all)
		fair = append(fair, all)
	}
	ADDQ(fair[0], c.left)
	if *avx512 {
		CMOVQEQ(c.left, fair[1]) // the second group is dropped if the first was the last
		ADDQ(fair[1], c.left)
		MOVW(fair[0].As16(), fair[1].As16())
	}
	counted := fair[len(fair)-1].As32()
	for i, least := range c.least {
		for _, lanes := range reaching(least, random, rest) {
			ANDL(counted, lanes.As32())
			POPCNTL(lanes.As32(), lanes.As32())
			ADDQ(lanes, c.counts[i])
		}
	}
}

// reaching returns masks with a bit for each 16-bit lane of a and b that reaches least.
func reaching(least, a, b VecVirtual) (masks []GPVirtual) {
	if *avx512 {
		for _, v := range []VecVirtual{a, b} {
			where, lanes := K(), GP64()
			VPCMPUW(atLeast, least, v, where)
			KMOVD(where, lanes.As32())
			masks = append(masks, lanes)
		}
		return masks
	}
	x, y, lanes := newVector(), newVector(), GP64()
	VPAVGW(least, a, x) // whose top bit is the carry of a - least
	VPAVGW(least, b, y)
	VPACKSSWB(x, y, y)
	VPMOVMSKB(y, lanes.As32())
	return []GPVirtual{lanes}
}
