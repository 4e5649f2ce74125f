package main

import (
	"slices"
	"sync"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// counting writes the twins that draw a die some times over, and store nothing. They add to each word of
// dst how many dice have random bits that reach a constant.
func counting(name string, thresholds int) {
	var twins setUp = func(with operands, d *die, pair bool) (func(string) taker, func()) {
		shared := counter{die: d, within: with.number("words")}
		SHRQ(U8(2), shared.within)
		groups := with.number("times")
		IMULQ(shared.within, groups)
		DECQ(shared.within)
		for i := range thresholds {
			// Mask registers cost few vector instructions, but cannot keep up with more than this.
			shared.tallies = append(shared.tallies, newTally(with.vector(i), *avx512 && (pair || i > 0)))
		}
		newCounter := func(string) taker {
			c := shared
			c.left = GP64()
			MOVQ(groups, c.left)
			return &c
		}
		return newCounter, func() {
			dst := base("dst")
			for i, t := range shared.tallies {
				ADDQ(t.total(), Mem{Base: dst, Disp: 8 * i})
			}
			finish()
		}
	}
	twins.single(name)
	twins.pair(name + "Pair")
}

// runAhead makes all but the last rounds of a counter, a few ahead of those that it takes. The processor
// starts older instructions first, so those that the next round waits for then have right of way.
func (g *generator) runAhead(c *counter) {
	const (
		lead   = 3                    // rounds
		needed = U8(2 * (2*lead + 1)) // the most groups that one turn of the loop makes or takes
	)
	var ring [lead + 1]VecVirtual
	for i := range ring {
		ring[i] = newVector()
	}
	turn := func(label string, midDraw bool) {
		Label(label)
		c.midDraw = midDraw
		for i, word := range ring {
			g.step(0, ring[(i+lead)%len(ring)])
			g.take(word)
		}
		c.midDraw = false
	}
	CMPQ(c.left, needed)
	JLS(LabelRef("level"))
	for _, word := range ring[:lead] {
		g.step(0, word)
	}
	turn("near_end", false)
	JMP(LabelRef("more"))
	turn("mid_draw", true)

	Label("more")
	ofDraw := GP64()
	LEAQ(Mem{Base: c.left, Disp: -1}, ofDraw)
	ANDQ(c.within, ofDraw)
	CMPQ(ofDraw, needed)
	JCC(LabelRef("mid_draw"))
	CMPQ(c.left, needed)
	JHI(LabelRef("near_end"))
	for _, word := range ring[:lead] {
		g.take(word)
	}
	Label("level")
}

// counter counts the dice of fair groups. Of the two dice in 16 random bits, the first is read from those
// bits, and the second from the low half of their product with the sides.
type counter struct {
	*die
	tallies []tally
	left    Register  // groups
	within  Register  // the bits of left that count the groups of one draw
	midDraw bool      // whether no draw can end in this round
	first   GPVirtual // halfway through a round, what admit returned
}

func (c *counter) compare() { TESTQ(c.left, c.left) }

// admit returns -1 if the next group counts, and otherwise 0. The second group of a round is dropped
// where the first ends a draw.
func (c *counter) admit(test func()) GPVirtual {
	counts := GP64()
	test()
	SBBQ(counts, counts)
	switch {
	case c.midDraw:
	case c.first == nil:
		c.first = counts
	default:
		alone := GP64()
		ANDNQ(counts, c.first, alone)
		TESTQ(c.within, c.left)
		CMOVQEQ(alone, counts)
		c.first = nil
	}
	ADDQ(counts, c.left)
	return counts
}

func (c *counter) take(random VecVirtual) {
	var admitted []GPVirtual
	for _, test := range c.judge(random) {
		admitted = append(admitted, c.admit(test))
	}
	if len(c.tallies) == 0 {
		return
	}
	rest := newVector()
	VPMULLW(c.sides, random, rest)
	for _, t := range slices.Backward(c.tallies) {
		t.add(random, rest, admitted)
	}
}

// tally counts the 16-bit lanes that reach a threshold, in a general register or in the words of a vector.
type tally struct {
	least, complement, sums VecVirtual
	count                   Register
	admitted                Register // the address of admittedBytes
}

// admittedBytes is a vector for each pair of results from admit. It has a 1 in each byte of a group that counts.
var admittedBytes = sync.OnceValue(func() Mem {
	table := GLOBL("admitted", RODATA|NOPTR)
	for at := 0; at < 4*vector; at += 8 {
		dropped := at / vector >> (at % vector / group) & 1
		DATA(at, U64(0x0101010101010101*uint64(1-dropped)))
	}
	return table
})

func newTally(least VecVirtual, inVector bool) tally {
	t := tally{least: least, complement: newVector()}
	xor(repeat(VPBROADCASTW, constant(0xffff)), least, t.complement)
	if inVector {
		t.sums, t.admitted = zero(), GP64()
		LEAQ(admittedBytes().Offset(3*vector), t.admitted)
	} else {
		t.count = constant(0)
	}
	return t
}

// add counts the lanes of a and b. A tally in a general register overwrites the last of admitted.
func (t tally) add(a, b VecVirtual, admitted []GPVirtual) {
	switch {
	case t.sums != nil:
		row := GP64()
		LEAQ(Mem{Base: admitted[0], Index: admitted[1], Scale: 2}, row)
		SHLQ(U8(6), row)
		ones, v := load(address(t.admitted, row)), t.reaching(a, b)
		VPSHUFB(v, ones, v) // which leaves a 1 for each lane that falls short
		VPSADBW(ones, v, v)
		VPADDQ(v, t.sums, t.sums)
	case *avx512:
		MOVW(admitted[0].As16(), admitted[1].As16())
		for _, v := range []VecVirtual{a, b} {
			where, lanes := K(), GP64()
			VPCMPUW(atLeast, t.least, v, where)
			KMOVD(where, lanes.As32())
			t.addBits(lanes, admitted[1])
		}
	default:
		lanes := GP64()
		VPMOVMSKB(t.reaching(a, b), lanes.As32())
		t.addBits(lanes, admitted[0])
	}
}

// reaching returns a byte for each lane of a and b, whose top bit is set if that reaches the threshold.
func (t tally) reaching(a, b VecVirtual) VecVirtual {
	x, y := newVector(), newVector()
	VPAVGW(t.complement, a, x) // whose top bit is the carry of a - least
	VPAVGW(t.complement, b, y)
	VPACKSSWB(x, y, y)
	return y
}

func (t tally) addBits(lanes, admitted GPVirtual) {
	ANDL(admitted.As32(), lanes.As32())
	POPCNTL(lanes.As32(), lanes.As32())
	ADDQ(lanes, t.count)
}

func (t tally) total() Register {
	if t.sums == nil {
		return t.count
	}
	half := YMM()
	VEXTRACTI64X4(U8(1), t.sums, half)
	VPADDQ(t.sums.AsY(), half, half)
	return sumOfWords(half)
}
