package main

import (
	"fmt"
	"sync"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A kernel.Generator is eight words each of a, b and c, then the counter.
const (
	stateType = "*[25]uint64"
	round     = 2 * group // bytes
)

// table returns a vector in memory that repeats two words.
func table(name string, even, odd uint64) func() Mem {
	return sync.OnceValue(func() Mem {
		at := GLOBL(name, RODATA|NOPTR)
		for i := range vector / 8 {
			DATA(8*i, U64([]uint64{even, odd}[i%2]))
		}
		return at
	})
}

var (
	ones     = table("ones", 1, 1)
	rotation = table("rotation", 0x0403020100070605, 0x0c0b0a09080f0e0d) // shuffles each word left by 24 bits
)

// generator keeps a kernel.Generator in registers, and hands its words to a taker.
type generator struct {
	taker
	name    string
	abc     []VecVirtual // the vectors of a, then of b, then of c
	counter VecVirtual

	// While count is set, the counter is there and in memory, which spares the vector units an addition.
	count   Register
	countAt Mem
}

// taker uses up random words, a vector at a time. It drops each group that has an unfair lane.
type taker interface {
	take(random VecVirtual)
	// compare leaves the flags at "higher" while more groups are wanted.
	compare()
}

func loadGenerator(name string, t taker) *generator {
	g, state := &generator{taker: t, name: name, counter: newVector()}, Mem{Base: number(name)}
	for at := 0; at < 3*round; at += vector {
		g.abc = append(g.abc, load(state.Offset(at)))
	}
	VPBROADCASTQ(state.Offset(3*round), g.counter)
	return g
}

// step fills and returns one vector of the round's words. After the last, the round is over.
func (g *generator) step(part int, word VecVirtual) VecVirtual {
	parts := round / vector
	a, b, c := g.abc[part], g.abc[parts+part], g.abc[2*parts+part]
	if g.count != nil {
		VPADDQ_BCST(g.countAt, a, word)
		INCQ(g.count)
		MOVQ(g.count, g.countAt)
	} else {
		VPADDQ(a, g.counter, word)
	}
	VPADDQ(b, word, word)
	VPSRLQ(U8(11), b, a)
	xor(b, a, a)
	VPSLLQ(U8(3), c, b)
	VPADDQ(c, b, b)
	if *avx512 {
		VPROLQ(U8(24), c, c)
	} else {
		VPSHUFB(rotation(), c, c)
	}
	VPADDQ(word, c, c)
	if part == parts-1 && g.count == nil {
		VPADDQ(ones(), g.counter, g.counter)
	}
	return word
}

func (g *generator) label(what string) string { return fmt.Sprint(g.name, "_", what) }

func (g *generator) jumpIfFull(label string) {
	g.compare()
	JLS(LabelRef(label))
}

func (g *generator) jumpUnlessFull(label string) {
	g.compare()
	JHI(LabelRef(label))
}

// run makes rounds until the taker is full, and saves the generator.
func (g *generator) run() {
	g.jumpIfFull(g.label("full"))
	Label(g.label("round"))
	for part := range round / vector {
		word := g.step(part, newVector())
		switch g.taker.(type) {
		case *storer, *eachStorer:
			if part > 0 {
				g.jumpIfFull(g.label("full"))
			}
		}
		g.take(word)
	}
	g.jumpUnlessFull(g.label("round"))

	Label(g.label("full"))
	state := Mem{Base: number(g.name)}
	for i, v := range g.abc {
		move(v, state.Offset(i*vector))
	}
	VMOVQ(g.counter.AsX(), state.Offset(3*round))
}

// runBoth takes turns between two generators until one is full. Then the other goes on alone.
func runBoth(g, h *generator) {
	both := []*generator{g, h}
	if _, isStorer := g.taker.(*storer); isStorer { // counting dice keeps the general units busy already
		for _, g := range both {
			g.count, g.countAt = GP64(), AllocLocal(8)
			VMOVQ(g.counter.AsX(), g.count)
			MOVQ(g.count, g.countAt)
		}
	}
	Label("both")
	first, second := g.step(0, newVector()), h.step(0, newVector())
	g.take(first)
	h.take(second)
	g.jumpIfFull("apart")
	h.jumpUnlessFull("both")
	Label("apart")
	for _, g := range both {
		if g.count != nil {
			VPBROADCASTQ(g.countAt, g.counter)
			g.count = nil
		}
		g.run()
	}
}
