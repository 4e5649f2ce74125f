package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// operandsType is a kernel.operands.
const operandsType = "*struct{ sides, reject uint64; words, times int; sum, held, hold int; constants [3]uint32; table *[64]byte; digits *[64]uint16 }"

// Whether a kind of twin is ever given dice of up to eight sides.
const anyDice, largeDice = true, false

// fusedTwins writes the twins of a kernel.fusedSet, which all work in bytes.
func fusedTwins() {
	storing("drawStore", anyDice, func(operands) use { return storeDice })
	storing("drawAdd", anyDice, func(with operands) use {
		sum := with.number("sum")
		return func(p place, dice VecVirtual) {
			VPADDB(p.operand(sum), dice, dice)
			p.store(dice, nil)
		}
	})
	storing("drawAddTimes", largeDice, func(with operands) use {
		sum, times, plus := with.number("sum"), with.constant(0), with.constant(1)
		return func(p place, dice VecVirtual) {
			VPMULLW(times, dice, dice) // whatever one byte borrows from the next, plus pays back
			VPADDW(plus, dice, dice)
			VPADDB(p.operand(sum), dice, dice)
			p.store(dice, nil)
		}
	})
	storing("drawScore", largeDice, func(with operands) use {
		sum, shift, limit, points := with.number("sum"), with.constant(0), with.constant(1), with.constant(2)
		return func(p place, dice VecVirtual) {
			VPADDB(shift, dice, dice)
			v := load(p.operand(sum))
			width{add: VPADDB, greater: VPCMPGTB}.addWhereGreater(v, dice, limit, points)
			p.store(v, nil)
		}
	})
	storing("drawLookUp", anyDice, func(with operands) use {
		sum, table, at := with.number("sum"), newVector(), Mem{Base: with.number("table")}
		move(at, table)
		return func(p place, dice VecVirtual) {
			if *avx512 {
				VPERMB(table, dice, dice)
			} else {
				VPSHUFB(dice, table, dice)
			}
			VPADDB(p.operand(sum), dice, dice)
			p.store(dice, nil)
		}
	})
	storing("drawAddHigher", anyDice, addOneOfTwo(VPMAXUB, VPMINUB))
	storing("drawAddLower", anyDice, addOneOfTwo(VPMINUB, VPMAXUB))
	counting("drawCountNone", 0)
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
			p.store(dice, hold) // first, so that it can be thrown away under the sum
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

// setUp writes what the takers of a twin share. It returns what makes the taker for a destination, and
// what ends the twin.
type setUp func(with operands, d *die, pair bool) (newTaker func(dst string) taker, end func())

func (s setUp) begin(name, parameters string, pair bool) (func(string) taker, func()) {
	function(name, "("+parameters+" []uint64, with "+operandsType+")")
	with := operands{Dereference(Param("with"))}
	return s(with, newDie(8, with.number("sides"), with.number("reject")), pair)
}

// single writes the twin for one generator.
func (s setUp) single(name string) {
	newTaker, end := s.begin(name, "first "+stateType+", dst", false)
	g := loadGenerator("first", newTaker("dst"))
	if c, counts := g.taker.(*counter); counts && *avx512 && len(c.tallies) > 0 {
		g.runAhead(c)
	}
	g.run()
	end()
}

// pair writes the twin for two generators, which pays only under AVX-512.
func (s setUp) pair(name string) {
	if *avx512 {
		newTaker, end := s.begin(name, "first, second "+stateType+", dst, other", true)
		runBoth(loadGenerator("first", newTaker("dst")), loadGenerator("second", newTaker("other")))
		end()
	}
}

// storing writes the twins of one kind. Those for small dice look the two dice of a lane up.
func storing(name string, small bool, start func(operands) use) {
	var twins setUp = func(with operands, d *die, _ bool) (func(string) taker, func()) {
		use := start(with)
		return func(dst string) taker { return newStorer(dst, d, use) }, finish
	}
	twins.single(name)
	twins.pair(name + "Pair")
	if small {
		setUp(func(with operands, d *die, pair bool) (func(string) taker, func()) {
			digits := Mem{Base: with.number("digits")}
			d.digits = []VecVirtual{load(digits), load(digits.Offset(vector))}
			return twins(with, d, pair)
		}).pair(name + "SmallPair")
	}
}
