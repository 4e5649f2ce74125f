package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func (w width) draw() {
	w.function("draw", "(first "+stateType+", dst []uint64, sides, reject uint64)")
	s := newStorer("dst", newDie(w.bits, number("sides"), number("reject")), storeDice)
	s.exit = "first_full"
	loadGenerator("first", s).run()
	finish()
}

func drawEach() {
	function("drawEach", "(first "+stateType+", dst, sides, rejects []uint64)")
	loadGenerator("first", &eachStorer{dst: base("dst"), sides: base("sides"), rejects: base("rejects"), at: constant(0), end: size("dst")}).run()
	finish()
}

// eachStorer stores dice whose lanes have their own sides. It jumps over an unfair group, as the next
// sides could otherwise not be loaded until this one was judged.
type eachStorer struct {
	dst, sides, rejects, at, end Register
	jumps                        int
}

func (s *eachStorer) compare() { CMPQ(s.end, s.at) }

func (s *eachStorer) take(random VecVirtual) {
	s.jumps++
	sides, dice, low, lanes, unfair := load(address(s.sides, s.at)), YMM(), YMM(), GP32(), fmt.Sprint("unfair", s.jumps)
	VPMULHUW(sides, random, dice)
	VMOVDQU(dice, address(s.dst, s.at))
	VPMULLW(sides, random, low)
	VPMAXUW(address(s.rejects, s.at), low, dice)
	VPCMPEQW(dice, low, low)
	VPMOVMSKB(low, lanes)
	INCL(lanes)
	JNZ(LabelRef(unfair))
	ADDQ(U8(group), s.at)
	Label(unfair)
}

// die is the vectors with which random words are read as a kernel.Die.
type die struct {
	bits                         int
	sides, faces, carries, limit VecVirtual
	upper                        OpmaskVirtual // the second group of a round, under AVX-512
	digits                       []VecVirtual  // if set, the two dice for each of the faces
}

func newDie(bits int, sides, reject Register) *die {
	d := &die{bits: bits}
	if *avx512 {
		d.upper = K()
		KMOVQ(constant(0xf0), d.upper)
	}
	if bits == 32 {
		d.faces, d.limit = repeat(VPBROADCASTD, sides), repeat(VPBROADCASTD, reject)
		return d
	}
	if !*avx512 {
		NEGQ(reject)
		ADDQ(U32(1<<15), reject) // so that it lifts a fair lane to its top bit
	}
	d.limit = repeat(VPBROADCASTW, reject)
	if bits == 8 {
		carry := constant(1 << 8)
		SUBQ(sides, carry)
		d.sides, d.carries = repeat(VPBROADCASTW, sides), repeat(VPBROADCASTW, carry)
		IMULQ(sides, sides)
	}
	d.faces = repeat(VPBROADCASTW, sides)
	return d
}

// read turns a random vector into dice.
func (d *die) read(random VecVirtual) VecVirtual {
	dice, other := newVector(), newVector()
	if d.bits == 32 {
		VPMULUDQ(d.faces, random, dice)
		VPSRLQ(U8(32), dice, dice)
		VPSRLQ(U8(32), random, other)
		VPMULUDQ(d.faces, other, other)
		if *avx512 {
			VPSRLQ(U8(32), other, other)
			VPSLLQ(U8(32), other, other)
			or(other, dice, dice)
		} else {
			VPBLENDD(U8(0b10101010), other, dice, dice)
		}
		return dice
	}
	VPMULHUW(d.faces, random, dice)
	if d.digits != nil {
		VPERMI2W(d.digits[1], d.digits[0], dice)
	} else if d.bits == 8 {
		VPMULHUW(d.sides, random, other)
		VPMULLW(d.carries, other, other)
		VPADDW(other, dice, dice)
	}
	return dice
}

// judge returns a test for each group of a random vector. A test sets the carry flag if its group is fair.
func (d *die) judge(random VecVirtual) (tests []func()) {
	low, lanes := newVector(), GP32()
	switch {
	case *avx512 && d.bits == 32:
		unfair := K()
		VPMULLD(d.faces, random, low)
		VPCMPUD(less, d.limit, low, unfair)
		KMOVW(unfair, lanes)
		return []func(){func() { CMPB(lanes.As8(), U8(1)) }, func() { CMPL(lanes, U32(1<<8)) }}
	case *avx512:
		unfair := K()
		VPMULLW(d.faces, random, low)
		VPCMPUW(less, d.limit, low, unfair)
		KMOVD(unfair, lanes)
		return []func(){func() { CMPW(lanes.As16(), U8(1)) }, func() { CMPL(lanes, U32(1<<16)) }}
	case d.bits == 32:
		VPMULLD(d.faces, random, low)
		VPMINUD(d.limit, low, low)
		VPCMPEQD(d.limit, low, low)
	default:
		VPMULLW(d.faces, random, low)
		VPADDUSW(d.limit, low, low)
	}
	VPMOVMSKB(low, lanes)
	return []func(){func() {
		ORL(U32(0x55555555), lanes) // only the top of each 16 bits tells
		ADDL(U8(1), lanes)
	}}
}

// Conditions of VPCMPUW.
const less, atLeast = U8(1), U8(5)

// storer stores what comes of every group, and moves on only past those that are fair. That takes no branch.
type storer struct {
	*die
	use     use
	at, end Register
	exit    string // if set, where to go once dst is full; otherwise a group may be written past its end
}

// use stores what comes of a vector of dice.
type use func(p place, dice VecVirtual)

func newStorer(dst string, d *die, use use) *storer {
	s := &storer{die: d, use: use, at: base(dst), end: size(dst)}
	ADDQ(s.at, s.end)
	return s
}

func storeDice(p place, dice VecVirtual) { p.store(dice, nil) }

func (s *storer) compare() { CMPQ(s.end, s.at) }

func (s *storer) take(random VecVirtual) {
	tests, dice, next := s.judge(random), s.read(random), GP64()
	if !*avx512 {
		s.use(place{s, nil}, dice)
		LEAQ(Mem{Base: s.at, Disp: group}, next)
		tests[0]()
		CMOVQCS(next, s.at)
		return
	}
	LEAQ(Mem{Base: s.at, Disp: group}, next)
	tests[0]()
	CMOVQCC(s.at, next)
	s.use(place{s, next}, dice)
	LEAQ(Mem{Base: next, Disp: group}, s.at)
	tests[1]()
	CMOVQCC(next, s.at)
}

// place is where the groups of one vector go. Its methods take a distance from there, or nil.
type place struct {
	*storer
	second Register // of two groups; the same as the first if that is unfair
}

// operand is the lanes that line up with the vector. Where the first of two groups is unfair, what
// lines up with it does not matter.
func (p place) operand(distance Register) Mem {
	if p.second == nil {
		return address(p.at, distance)
	}
	return address(p.second, distance).Offset(-group)
}

func (p place) store(v VecVirtual, distance Register) {
	if p.second == nil {
		move(v, p.operand(distance))
		return
	}
	move(v.AsY(), address(p.at, distance))
	if p.exit != "" {
		CMPQ(p.second, p.end)
		JAE(LabelRef(p.exit))
	}
	move(v, p.upper, p.operand(distance))
}

func address(at, distance Register) Mem {
	if distance == nil {
		return Mem{Base: at}
	}
	return Mem{Base: at, Index: distance, Scale: 1}
}
