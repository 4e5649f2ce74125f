// Command gen writes the AVX2 and the AVX-512 twins of package kernel. It is a module of its own, so that users of
// Oddsmith do not download avo. Run it with go generate in the folder above.
//
// To add a kernel, write its plain Go loop there, describe its twins here and in neon, and list it in twinSet.
package main

import (
	"flag"
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// Sizes in bytes.
const (
	group = 32  // the words whose dice are accepted or rejected together
	chunk = 128 // a kernel.Chunk
)

var avx512 = flag.Bool("avx512", false, "write the AVX-512 twins, whose names end in Z as their registers' begin")

// What differs between the two sets of instructions, besides comparisons.
var (
	vector                     = 32 // bytes
	newVector                  = YMM
	move, and, andNot, or, xor = two(VMOVDQU), three(VPAND), three(VPANDN), three(VPOR), three(VPXOR)
)

func two(instruction func(a, b Op)) func(...Op) { return func(o ...Op) { instruction(o[0], o[1]) } }

func three(instruction func(a, b, c Op)) func(...Op) {
	return func(o ...Op) { instruction(o[0], o[1], o[2]) }
}

// width is the instructions for one size of lane.
type width struct {
	bits                               int
	broadcast, extend                  func(...Op)
	add, sub, min, max, greater, equal func(...Op)
}

func main() {
	flag.Parse()
	constraint := "!purego,amd64 !purego,arm64" // the NEON twins share the declarations of AVX2's
	if *avx512 {
		constraint = "!purego"
		vector, newVector = 64, ZMM
		move, and, andNot, or, xor = VMOVDQU64, VPANDQ, VPANDNQ, VPORQ, VPXORQ
	}
	ConstraintExpr(constraint)
	fill()
	addMultiple()
	shiftRight()
	for _, w := range []width{
		{8, VPBROADCASTB, VPMOVZXBW, VPADDB, VPSUBB, VPMINUB, VPMAXUB, VPCMPGTB, VPCMPEQB},
		{16, VPBROADCASTW, VPMOVZXWD, VPADDW, VPSUBW, VPMINUW, VPMAXUW, VPCMPGTW, VPCMPEQW},
		{32, VPBROADCASTD, VPMOVZXDQ, VPADDD, VPSUBD, VPMINUD, VPMAXUD, VPCMPGTD, VPCMPEQD},
	} {
		w.draw()
		w.multiply()
		if w.bits > 8 {
			w.divide()
		}
		w.score()
		w.addAtLeast()
		w.order()
		w.cancel()
		w.choose()
		w.widen()
		w.countAtLeast()
		if !*avx512 {
			w.spread()
			w.narrow()
		}
	}
	if !*avx512 {
		drawEach()
	}
	sumGroup()
	fusedTwins()
	Generate()
}

// function starts a twin.
func function(name, signature string) {
	if *avx512 {
		name += "Z"
	}
	TEXT(name, NOSPLIT, "func"+signature)
	Pragma("noescape")
}

// function starts a twin that is named for its width.
func (w width) function(name, signature string) { function(fmt.Sprint(name, w.bits), signature) }

func finish() {
	VZEROUPPER()
	RET()
}

func number(name string) Register { return Load(Param(name), GP64()) }

func base(name string) Register { return Load(Param(name).Base(), GP64()) }

// size returns the bytes in a slice of words.
func size(name string) Register {
	n := Load(Param(name).Len(), GP64())
	SHLQ(U8(3), n)
	return n
}

// repeat returns a vector with n in every lane.
func repeat(broadcast func(...Op), n Register) VecVirtual {
	v := newVector()
	VMOVQ(n, v.AsX())
	broadcast(v.AsX(), v)
	return v
}

func constant(n uint64) Register {
	r := GP64()
	MOVQ(U64(n), r)
	return r
}

func zero() VecVirtual {
	v := newVector()
	xor(v, v, v)
	return v
}

func load(from Mem) VecVirtual {
	v := newVector()
	move(from, v)
	return v
}

// addWhereGreater adds points to the lanes of sum where a > b, signed. It may overwrite a.
func (w width) addWhereGreater(sum, a VecVirtual, b, points Op) {
	if *avx512 {
		where := K()
		w.greater(b, a, where)
		w.add(points, sum, where, sum)
		return
	}
	w.greater(b, a, a)
	and(points, a, a)
	w.add(a, sum, sum)
}

// eachVector emits a loop over slices as long as the first, and hands body one vector of each.
func eachVector(slices []string, body func(at []Mem)) {
	end, bases := size(slices[0]), make([]Register, len(slices))
	for i, name := range slices {
		bases[i] = base(name)
	}
	ADDQ(bases[0], end)
	Label("loop")
	for step := range chunk / vector {
		at := make([]Mem, len(bases))
		for i, b := range bases {
			at[i] = Mem{Base: b, Disp: step * vector}
		}
		body(at)
	}
	for _, b := range bases {
		SUBQ(I8(-chunk), b)
	}
	CMPQ(bases[0], end)
	JB(LabelRef("loop"))
}
