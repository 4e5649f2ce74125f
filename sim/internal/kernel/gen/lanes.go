package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func fill() {
	function("fill", "(dst []uint64, word uint64)")
	word := repeat(VPBROADCASTQ, number("word"))
	eachVector([]string{"dst"}, func(at []Mem) { move(word, at[0]) })
	finish()
}

// addMultiple works in 32-bit lanes for every width, as the plain loop does in 64.
func addMultiple() {
	function("addMultiple", "(dst, a, b []uint64, times int, plus uint64)")
	times, plus := repeat(VPBROADCASTD, number("times")), repeat(VPBROADCASTD, number("plus"))
	eachVector([]string{"dst", "a", "b"}, func(at []Mem) {
		v := newVector()
		VPMULLD(at[2], times, v)
		VPADDD(at[1], v, v)
		VPADDD(plus, v, v)
		move(v, at[0])
	})
	finish()
}

func shiftRight() {
	function("shiftRight", "(dst, x []uint64, by, keep uint64)")
	by, keep := repeat(VPBROADCASTQ, number("by")), repeat(VPBROADCASTQ, number("keep"))
	eachVector([]string{"dst", "x"}, func(at []Mem) {
		v := load(at[1])
		VPSRLVQ(by, v, v)
		and(keep, v, v)
		move(v, at[0])
	})
	finish()
}

func (w width) multiply() {
	w.function("multiply", "(dst, a, b []uint64)")
	even := repeat(VPBROADCASTW, constant(0x00ff))
	eachVector([]string{"dst", "a", "b"}, func(at []Mem) {
		v := load(at[1])
		switch w.bits {
		case 8: // which x86 lacks, so the odd and the even bytes go apart
			odd, other := newVector(), newVector()
			VPSRLW(U8(8), v, odd)
			andNot(at[2], even, other)
			VPMULLW(other, odd, odd)
			VPMULLW(at[2], v, v)
			and(even, v, v)
			or(odd, v, v)
		case 16:
			VPMULLW(at[2], v, v)
		case 32:
			VPMULLD(at[2], v, v)
		}
		move(v, at[0])
	})
	finish()
}

// divide takes half a vector at a time, as floats of twice the width.
func (w width) divide() {
	w.function("divide", "(dst, a, b []uint64)")
	eachVector([]string{"dst", "a", "b"}, func(at []Mem) {
		for offset := 0; offset < vector; offset += vector / 2 {
			dst, a, b := at[0].Offset(offset), newVector(), newVector()
			half := a.AsX()
			if *avx512 {
				half = a.AsY()
			}
			if w.bits == 32 {
				VCVTDQ2PD(at[1].Offset(offset), a)
				VCVTDQ2PD(at[2].Offset(offset), b)
				VDIVPD(b, a, a)
				if *avx512 {
					VCVTTPD2DQ(a, half)
				} else {
					VCVTTPD2DQY(a, half)
				}
				move(half, dst)
				continue
			}
			for i, v := range []VecVirtual{a, b} {
				w.extend(at[1+i].Offset(offset), v)
				VCVTDQ2PS(v, v)
			}
			VDIVPS(b, a, a)
			VCVTTPS2DQ(a, a)
			if *avx512 {
				VPMOVDW(a, half)
			} else {
				VEXTRACTI128(U8(1), a, b.AsX())
				VPACKUSDW(b.AsX(), half, half)
			}
			move(half, dst)
		}
	})
	finish()
}

// score tests both ends at once: it shifts the span to the top of the signed lanes.
func (w width) score() {
	w.function("score", "(dst, sum, x []uint64, low, size, points, plus int)")
	shift, limit := constant(1<<(w.bits-1)), constant(1<<(w.bits-1)-1)
	SUBQ(number("low"), shift)
	SUBQ(number("size"), shift)
	SUBQ(number("size"), limit)
	shifts, limits := repeat(w.broadcast, shift), repeat(w.broadcast, limit)
	points, plus := repeat(w.broadcast, number("points")), repeat(w.broadcast, number("plus"))
	eachVector([]string{"dst", "sum", "x"}, func(at []Mem) {
		shifted, sum := newVector(), newVector()
		w.add(at[2], shifts, shifted)
		w.add(at[1], plus, sum)
		w.addWhereGreater(sum, shifted, limits, points)
		move(sum, at[0])
	})
	finish()
}

// addAtLeast adds 1, and takes it back where b > a.
func (w width) addAtLeast() {
	w.function("addAtLeast", "(dst, sum, a, b []uint64)")
	one := repeat(w.broadcast, constant(1))
	eachVector([]string{"dst", "sum", "a", "b"}, func(at []Mem) {
		b, sum := load(at[3]), newVector()
		w.add(at[1], one, sum)
		if *avx512 {
			where := K()
			w.greater(at[2], b, where)
			w.sub(one, sum, where, sum)
		} else {
			w.greater(at[2], b, b)
			w.add(b, sum, sum)
		}
		move(sum, at[0])
	})
	finish()
}

func (w width) order() {
	w.function("order", "(lesser, greater, a, b []uint64)")
	eachVector([]string{"lesser", "greater", "a", "b"}, func(at []Mem) {
		a, b, lesser := load(at[2]), load(at[3]), newVector()
		w.min(a, b, lesser)
		w.max(a, b, b)
		move(lesser, at[0])
		move(b, at[1])
	})
	finish()
}

func (w width) cancel() {
	w.function("cancel", "(a, b []uint64)")
	eachVector([]string{"a", "b"}, func(at []Mem) {
		both := []VecVirtual{load(at[0]), load(at[1])}
		var same Op = newVector()
		if *avx512 {
			same = K()
		}
		w.equal(both[0], both[1], same)
		for i, v := range both {
			if *avx512 {
				w.sub(v, v, same, v)
			} else {
				andNot(v, same, v)
			}
			move(v, at[i])
		}
	})
	finish()
}

func (w width) choose() {
	w.function("choose", "(dst, test, a, b []uint64)")
	none := zero()
	eachVector([]string{"dst", "test", "a", "b"}, func(at []Mem) {
		mask, v := newVector(), load(at[3])
		w.sub(at[1], none, mask)
		if *avx512 {
			VPTERNLOGQ(U8(0b1011_1000), at[2], mask, v) // each bit from a where the mask is set
		} else {
			VPBLENDVB(mask, at[2], v, v)
		}
		move(v, at[0])
	})
	finish()
}

// spread moves bytes, whatever the width. In each half of a vector, a running count of the chosen bytes
// tells a shuffle where to take each from.
func (w width) spread() {
	w.function("spread", "(dst, test, x []uint64)")
	x, none, all := base("x"), zero(), repeat(VPBROADCASTB, constant(0xff))
	eachVector([]string{"dst", "test"}, func(at []Mem) {
		chosen, from, shifted, v := YMM(), YMM(), YMM(), YMM()
		w.sub(at[1], none, chosen)
		counts := chosen // negative, as a chosen byte is -1
		for by := 1; by < vector/2; by *= 2 {
			VPSLLDQ(U8(by), counts, shifted)
			VPADDB(shifted, counts, from)
			counts = from
		}
		VPAND(chosen, from, from)
		VPXOR(all, from, from) // the count less one; elsewhere -1, which shuffles in a zero

		whole, half := GP64(), GP64()
		VPMOVMSKB(chosen, whole.As32())
		MOVWLZX(whole.As16(), half.As32())
		POPCNTQ(half, half)
		POPCNTQ(whole, whole)
		VMOVDQU(Mem{Base: x}, v.AsX())
		VINSERTI128(U8(1), Mem{Base: x, Index: half, Scale: 1}, v, v)
		ADDQ(whole, x)
		VPSHUFB(from, v, v)
		VMOVDQU(v, at[0])
	})
	finish()
}

// widen runs backwards, so that it can work in place.
func (w width) widen() {
	w.function("widen", "(dst, x []uint64)")
	dst, x, left := base("dst"), base("x"), size("x")
	Label("loop")
	for step := 1; step <= chunk/vector; step++ {
		v := newVector()
		w.extend(Mem{Base: x, Index: left, Scale: 1, Disp: -step * vector / 2}, v)
		move(v, Mem{Base: dst, Index: left, Scale: 2, Disp: -step * vector})
	}
	SUBQ(U8(chunk/2), left)
	JNZ(LabelRef("loop"))
	finish()
}

func (w width) narrow() {
	w.function("narrow", "(dst, x []uint64)")
	x := base("x")
	eachVector([]string{"dst"}, func(at []Mem) {
		v, next := load(Mem{Base: x}), Mem{Base: x, Disp: vector}
		switch w.bits {
		case 8:
			VPACKUSWB(next, v, v)
		case 16:
			VPACKUSDW(next, v, v)
		case 32:
			VSHUFPS(U8(0b10_00_10_00), next, v, v)
		}
		VPERMQ(U8(0b11_01_10_00), v, v) // each half of the vector was packed by itself
		VMOVDQU(v, at[0])
		ADDQ(U8(2*vector), x)
	})
	finish()
}

// countAtLeast counts the lanes that are under n, and takes them from the whole.
func (w width) countAtLeast() {
	w.function("countAtLeast", "(x []uint64, n int) int")
	n, countUnder := repeat(w.broadcast, number("n")), w.countInVectors
	if *avx512 {
		countUnder = w.countInMasks
	}
	under, count := countUnder(n), size("x")
	SHRQ(U8(w.bits/16), count) // by 0, 1 or 2: bytes to lanes
	SUBQ(under, count)
	Store(count, ReturnIndex(0))
	finish()
}

func (w width) countInMasks(n VecVirtual) Register {
	count := constant(0)
	eachVector([]string{"x"}, func(at []Mem) {
		under, lanes := K(), GP64()
		w.greater(at[0], n, under)
		KMOVQ(under, lanes)
		POPCNTQ(lanes, lanes)
		ADDQ(lanes, count)
	})
	return count
}

// countInVectors has a counter for each byte, whatever the width.
func (w width) countInVectors(n VecVirtual) Register {
	counters := make([]VecVirtual, chunk/vector)
	for i := range counters {
		counters[i] = zero()
	}
	eachVector([]string{"x"}, func(at []Mem) {
		under, counter := YMM(), counters[at[0].Disp/vector]
		w.greater(at[0], n, under)
		VPSUBB(under, counter, counter)
	})
	none, sums := zero(), zero()
	for _, counter := range counters {
		VPSADBW(none, counter, counter)
		VPADDQ(counter, sums, sums)
	}
	count := sumOfWords(sums)
	SHRQ(U8(w.bits/16), count)
	return count
}

// sumOfWords adds up the four words of an AVX2 vector, which it overwrites.
func sumOfWords(v VecVirtual) Register {
	half, sum := XMM(), GP64()
	VEXTRACTI128(U8(1), v, half)
	VPADDQ(half, v.AsX(), v.AsX())
	VPSRLDQ(U8(8), v.AsX(), half)
	VPADDQ(half, v.AsX(), half)
	VMOVQ(half, sum)
	return sum
}
