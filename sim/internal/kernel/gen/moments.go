package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// sumGroup sums the lanes of one group, and finds how many groups after it have none.
func sumGroup() {
	function("sumGroup", "(x []uint64, group, groupBits uint64) (count, sum, squares, skip uint64)")
	group, groupBits := repeat(VPBROADCASTD, number("group")), repeat(VPBROADCASTD, number("groupBits"))
	ones, mask := repeat(VPBROADCASTD, constant(1<<32-1)), newVector()
	VPSLLVD(groupBits, ones, mask)
	xor(ones, mask, mask)
	VPSUBD(ones, group, group) // so that the group lies at a gap of -1, and the next at the least unsigned one
	counts, sums, squares, skips := zero(), zero(), zero(), newVector()
	move(ones, skips)
	eachVector([]string{"x"}, func(at []Mem) {
		n, gap, odd := load(at[0]), newVector(), newVector()
		and(mask, n, gap)
		VPSUBD(group, gap, gap)
		VPMINUD(gap, skips, skips)
		if *avx512 {
			where := K()
			VPCMPEQD(ones, gap, where)
			VPSUBD(ones, counts, where, counts)
			VPSRLVD_Z(groupBits, n, where, n)
		} else {
			VPCMPEQD(ones, gap, gap)
			VPSUBD(gap, counts, counts)
			VPSRLVD(groupBits, n, n)
			and(gap, n, n)
		}
		VPADDD(n, sums, sums)
		VPSRLQ(U8(32), n, odd)
		VPMULUDQ(n, n, n)
		VPMULUDQ(odd, odd, odd)
		VPADDQ(odd, n, n)
		VPADDQ(n, squares, squares)
	})
	Store(folded(counts, 32, VPADDD), Return("count"))
	Store(folded(addedInPairs(sums), 64, VPADDQ), Return("sum"))
	Store(folded(squares, 64, VPADDQ), Return("squares"))
	Store(folded(skips, 32, VPMINUD), Return("skip"))
	finish()
}

// addedInPairs returns in each word the sum of its two halves.
func addedInPairs(v VecVirtual) VecVirtual {
	high := newVector()
	VPSRLQ(U8(32), v, high)
	VPSLLQ(U8(32), v, v)
	VPSRLQ(U8(32), v, v)
	VPADDQ(high, v, v)
	return v
}

// folded joins all the lanes of a vector, of 32 or 64 bits, into one number. It overwrites the vector.
func folded(v VecVirtual, bits int, join func(...Op)) Register {
	half, n := YMM(), GP64()
	if *avx512 {
		VEXTRACTI64X4(U8(1), v, half)
		join(half, v.AsY(), v.AsY())
	}
	VEXTRACTI128(U8(1), v.AsY(), half.AsX())
	join(half.AsX(), v.AsX(), v.AsX())
	for bytes := 8; 8*bytes >= bits; bytes /= 2 {
		VPSRLDQ(U8(bytes), v.AsX(), half.AsX())
		join(half.AsX(), v.AsX(), v.AsX())
	}
	VMOVQ(v.AsX(), n)
	if bits == 32 {
		SHLQ(U8(32), n)
		SHRQ(U8(32), n)
	}
	return n
}
