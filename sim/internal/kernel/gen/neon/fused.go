package main

import (
	"go/types"
	"slices"
)

// fusedTwins writes the twins of a kernel.fusedSet, which all work in bytes.
func fusedTwins() {
	fused("drawStore", func(_ operands, d *die) { d.drawInto(asTheyAre) })
	adding("drawAdd", func(operands) func(vector) { return func(vector) {} })
	adding("drawAddTimes", func(with operands) func(vector) {
		times, plus := with.constant(0), with.constant(1)
		return func(dice vector) {
			b16.mul(dice, dice, times) // whatever one byte borrows from the next, plus pays back
			b16.add(dice, dice, plus)
		}
	})
	adding("drawScore", func(with operands) func(vector) {
		shift, limit, points := with.constant(0), with.constant(1), with.constant(2)
		return func(dice vector) {
			b8.add(dice, dice, shift)
			b8.greater(dice, dice, limit)
			and(dice, dice, points)
		}
	})
	adding("drawLookUp", func(with operands) func(vector) {
		table := newVector()
		load(with.number("table"), table)
		return func(dice vector) { lookUp(dice, table, dice) }
	})
	addOneOfTwo("drawAddHigher", "VUMAX", "VUMIN")
	addOneOfTwo("drawAddLower", "VUMIN", "VUMAX")
	counting("drawCountNone", 0)
	counting("drawCountOne", 1)
	counting("drawCountTwo", 2)
}

// operands reads the fields of a kernel.operands.
type operands struct {
	at     scalar
	fields []*types.Var
}

func (o operands) number(name string) scalar {
	_, offset := find(o.fields, name)
	r := newScalar()
	emit("MOVD %d(%v), %v", offset, o.at, r)
	return r
}

func (o operands) constant(i int) vector {
	_, offset := find(o.fields, "constants")
	r := newScalar()
	emit("MOVWU %d(%v), %v", offset+4*int64(i), o.at, r)
	return b32.repeat(r)
}

func fused(name string, body func(with operands, d *die)) {
	function(name, func() {
		pointer, _ := find(twin.frame, "with")
		with := operands{number("with"), slices.Collect(pointer.Type().(*types.Pointer).Elem().(*types.Struct).Fields())}
		body(with, newDie(b8, with.number("sides"), with.number("reject")))
	})
}

// beside returns the address that lies some distance from another. It is good until the die is judged.
func (d *die) beside(at, distance scalar) scalar {
	emit("ADD %v, %v, %v", distance, at, d.lowest)
	return d.lowest
}

func (d *die) addSum(at, sum scalar, group []vector) {
	load(d.beside(at, sum), d.work[:2]...)
	for i, v := range group {
		b8.add(v, v, d.work[i])
	}
}

// adding writes a twin that adds the worth of each die to the sum. start returns what makes dice into their worth.
func adding(name string, start func(operands) func(dice vector)) {
	fused(name, func(with operands, d *die) {
		sum, worth := with.number("sum"), start(with)
		d.drawInto(func(at scalar, group []vector) {
			for _, dice := range group {
				worth(dice)
			}
			d.addSum(at, sum, group)
		})
	})
}

// addOneOfTwo adds one of a die and the held die to the sum, and holds the other.
func addOneOfTwo(name, toAdd, toHold string) {
	fused(name, func(with operands, d *die) {
		sum, held, hold, kept := with.number("sum"), with.number("held"), with.number("hold"), d.work[2:]
		d.drawInto(func(at scalar, group []vector) {
			load(d.beside(at, held), d.work[:2]...)
			for i, dice := range group {
				b8.do(toHold, kept[i], dice, d.work[i])
				b8.do(toAdd, dice, dice, d.work[i])
			}
			store(d.beside(at, hold), kept...) // first, so that it can be thrown away under the sum
			d.addSum(at, sum, group)
		})
	})
}

// counting writes a twin that draws a die some times over, and stores nothing. It adds to each word of dst
// how many dice have random bits that reach a constant. Of the two dice in 16 random bits, the first is
// read from those bits, and the second from the low half of their product with the sides.
func counting(name string, thresholds int) {
	fused(name, func(with operands, d *die) {
		var least, sums []vector // the sums count down
		for i := range thresholds {
			least, sums = append(least, with.constant(i)), append(sums, zero())
		}
		words, times, left, fair, g := with.number("words"), with.number("times"), newScalar(), newScalar(), loadGenerator()
		admitted, hits, hit := d.work[0], d.work[1], d.work[2]
		label("draw")
		emit("LSR $2, %v, %v", words, left)
		g.run(func(group []vector) {
			for i, random := range group {
				b16.mul(d.lows[i], random, d.faces)
			}
			d.judge()
			emit("CSETM HS, %v", fair)
			if thresholds > 0 {
				emit("VDUP %v, %s", fair, b16.of(admitted))
				b16.mul(d.lows[0], group[0], d.sides)
				b16.mul(d.lows[1], group[1], d.sides)
			}
			for i := range thresholds {
				b16.atLeast(hits, group[0], least[i])
				for _, bits := range []vector{group[1], d.lows[0], d.lows[1]} {
					b16.atLeast(hit, bits, least[i])
					b16.add(hits, hits, hit)
				}
				and(hits, hits, admitted)
				b16.addPairs(sums[i], hits)
			}
			emit("ADDS %v, %v", fair, left)
		})
		emit("SUBS $1, %v", times)
		emit("BNE draw")
		g.save()

		dst := base("dst")
		for i, sum := range sums {
			b32.total(sum)
			b64.lane(fair, sum, 0)
			emit("MOVD %d(%v), %v", 8*i, dst, left)
			emit("SUB %v, %v", fair, left)
			emit("MOVD %v, %d(%v)", left, 8*i, dst)
		}
	})
}
