package main

import "slices"

// stride is the vectors that one instruction loads or stores.
const stride = 4

// eachVector writes a loop over slices as long as the first. It hands body a vector of each: those of
// outputs to fill, and then those of inputs, which it may overwrite.
func eachVector(outputs, inputs []string, body func(v []vector)) {
	names := slices.Concat(outputs, inputs)
	left, bases, vs := size(names[0]), make([]scalar, len(names)), make([][]vector, len(names))
	for i, name := range names {
		bases[i], vs[i] = base(name), newVectors(stride)
	}
	label("loop")
	for i := len(outputs); i < len(names); i++ {
		loadNext(bases[i], vs[i]...)
	}
	for step := range stride {
		v := make([]vector, len(names))
		for i := range v {
			v[i] = vs[i][step]
		}
		body(v)
	}
	for i := range outputs {
		storeNext(bases[i], vs[i]...)
	}
	loopWhile(left, 16*stride)
}

var dst = []string{"dst"}

func loadNext(at scalar, vs ...vector)  { emit("VLD1.P %d(%v), %s", 16*len(vs), at, list(vs...)) }
func storeNext(at scalar, vs ...vector) { emit("VST1.P %s, %d(%v)", list(vs...), 16*len(vs), at) }
func load(at scalar, vs ...vector)      { emit("VLD1 (%v), %s", at, list(vs...)) }
func store(at scalar, vs ...vector)     { emit("VST1 %s, (%v)", list(vs...), at) }

// loopWhile takes the bytes of one turn from those that are left, and loops while there are any.
func loopWhile(left scalar, bytes int) {
	emit("SUBS $%d, %v", bytes, left)
	emit("BNE loop")
}

func fill() {
	function("fill", func() {
		at, left, word := base("dst"), size("dst"), number("word")
		words := []vector{b64.repeat(word), b64.repeat(word), b64.repeat(word), b64.repeat(word)}
		label("loop")
		storeNext(at, words...)
		loopWhile(left, 16*stride)
	})
}

// addMultiple works in 32-bit lanes for every width, as the plain loop does in 64.
func addMultiple() {
	function("addMultiple", func() {
		times, plus := b32.repeat(number("times")), b32.repeat(number("plus"))
		eachVector(dst, []string{"a", "b"}, func(v []vector) {
			b32.add(v[0], v[1], plus)
			b32.mulAdd(v[0], v[2], times)
		})
	})
}

func shiftRight() {
	function("shiftRight", func() {
		by := number("by")
		emit("NEG %v, %v", by, by)
		shift, keep := b64.repeat(by), b64.repeat(number("keep"))
		eachVector(dst, []string{"x"}, func(v []vector) {
			b64.shiftLeft(v[0], v[1], shift)
			and(v[0], v[0], keep)
		})
	})
}

func (w width) multiply() {
	w.function("multiply", func() {
		eachVector(dst, []string{"a", "b"}, func(v []vector) { w.mul(v[0], v[1], v[2]) })
	})
}

// divide takes half a vector at a time, as floats of twice the width.
func (w width) divide() {
	w.function("divide", func() {
		none, halves, divisor := zero(), newVectors(2), newVector()
		eachVector(dst, []string{"a", "b"}, func(v []vector) {
			for i, zip := range []string{"VZIP1", "VZIP2"} {
				w.do(zip, halves[i], v[1], none)
				w.do(zip, divisor, v[2], none)
				(w + 1).toFloat(halves[i])
				(w + 1).toFloat(divisor)
				(w + 1).divideFloats(halves[i], halves[i], divisor)
				(w + 1).toWhole(halves[i])
			}
			w.do("VUZP1", v[0], halves[0], halves[1])
		})
	})
}

// score tests both ends at once: x-low is under size, unsigned.
func (w width) score() {
	w.function("score", func() {
		low, size, points, plus := w.repeat(number("low")), w.repeat(number("size")), w.repeat(number("points")), w.repeat(number("plus"))
		eachVector(dst, []string{"sum", "x"}, func(v []vector) {
			w.sub(v[2], v[2], low)
			w.higher(v[2], size, v[2])
			and(v[2], v[2], points)
			w.add(v[0], v[1], plus)
			w.add(v[0], v[0], v[2])
		})
	})
}

func (w width) addAtLeast() {
	w.function("addAtLeast", func() {
		eachVector(dst, []string{"sum", "a", "b"}, func(v []vector) {
			w.atLeast(v[0], v[2], v[3])
			w.sub(v[0], v[1], v[0])
		})
	})
}

func (w width) order() {
	w.function("order", func() {
		eachVector([]string{"lesser", "greater"}, []string{"a", "b"}, func(v []vector) {
			w.do("VUMIN", v[0], v[2], v[3])
			w.do("VUMAX", v[1], v[2], v[3])
		})
	})
}

func (w width) cancel() {
	w.function("cancel", func() {
		both := []string{"a", "b"}
		eachVector(both, both, func(v []vector) {
			w.do("VCMEQ", v[1], v[2], v[3])
			and(v[1], v[1], v[2])
			xor(v[0], v[1], v[2])
			xor(v[1], v[1], v[3])
		})
	})
}

func (w width) choose() {
	w.function("choose", func() {
		eachVector(dst, []string{"test", "a", "b"}, func(v []vector) {
			w.do("VCMTST", v[0], v[1], v[1])
			b8.do("VBSL", v[0], v[2], v[3])
		})
	})
}

// spread moves bytes, whatever the width. A running count of the chosen bytes tells where to take each from.
func (w width) spread() {
	w.function("spread", func() {
		x, taken, none, all, shifted, counts := base("x"), newScalar(), zero(), newVector(), newVector(), newVector()
		b8.do("VCMEQ", all, none, none)
		eachVector(dst, []string{"test"}, func(v []vector) {
			chosen := v[1]
			w.do("VCMTST", chosen, chosen, chosen)
			for by, from := 1, chosen; by < 16; by, from = 2*by, counts {
				emit("VEXT $%d, %s, %s, %s", 16-by, b8.of(from), b8.of(none), b8.of(shifted))
				b8.add(counts, from, shifted) // negative, as a chosen byte is -1
			}
			b8.lane(taken, counts, 15)
			and(counts, counts, chosen)
			xor(counts, counts, all) // the count less one; elsewhere -1, which looks up a zero
			load(x, v[0])
			lookUp(v[0], v[0], counts)
			emit("SUB %v.SXTB, %v", taken, x)
		})
	})
}

// widen runs backwards, so that it can work in place.
func (w width) widen() {
	w.function("widen", func() {
		to, from, left, narrow, wide := base("dst"), base("x"), size("x"), newVectors(stride/2), newVectors(stride)
		emit("ADD %v, %v", left, from)
		emit("ADD %v<<1, %v", left, to)
		none := zero()
		label("loop")
		emit("SUB $%d, %v", 16*len(narrow), from)
		emit("SUB $%d, %v", 16*len(wide), to)
		load(from, narrow...)
		for i, v := range narrow {
			w.do("VZIP1", wide[2*i], v, none)
			w.do("VZIP2", wide[2*i+1], v, none)
		}
		store(to, wide...)
		loopWhile(left, 16*len(narrow))
	})
}

func (w width) narrow() {
	w.function("narrow", func() {
		x, wide := base("x"), newVectors(2)
		eachVector(dst, nil, func(v []vector) {
			loadNext(x, wide...)
			w.do("VUZP1", v[0], wide[0], wide[1])
		})
	})
}

// countAtLeast counts down by one for each byte of the lanes that reach n.
func (w width) countAtLeast() {
	w.function("countAtLeast", func() {
		n, counters, step := w.repeat(number("n")), []vector{zero(), zero()}, 0
		eachVector(nil, []string{"x"}, func(v []vector) {
			w.atLeast(v[0], v[0], n)
			b8.addPairs(counters[step%2], v[0])
			step++
		})
		b16.add(counters[0], counters[0], counters[1])
		b16.total(counters[0])
		count := newScalar()
		b32.lane(count, counters[0], 0)
		emit("NEGW %v, %v", count, count)
		emit("LSR $%d, %v", w, count)
		result(count)
	})
}
