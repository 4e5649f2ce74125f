package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"strings"

	"golang.org/x/arch/arm64/arm64asm"
)

type (
	scalar int // a general register
	vector int // a NEON register, of 16 bytes
	width  int // of a lane, as the size field of an instruction gives it
)

const (
	b8 width = iota
	b16
	b32
	b64
)

func (r scalar) String() string { return fmt.Sprint("R", int(r)) }

func newScalar() scalar {
	if twin.scalars++; twin.scalars > 18 { // R18 is the system's
		log.Panic("out of general registers")
	}
	return scalar(twin.scalars - 1)
}

// newVectors returns neighbouring registers, as loads and stores of several need.
func newVectors(n int) []vector {
	vs := make([]vector, n)
	for i := range vs {
		vs[i] = vector(twin.vectors + i)
	}
	if twin.vectors += n; twin.vectors > 32 {
		log.Panic("out of vector registers")
	}
	return vs
}

func newVector() vector { return newVectors(1)[0] }

func (w width) letter() string { return "BHSD"[w : w+1] }

// of spells a vector in lanes of this width, for Go's assembler.
func (w width) of(v vector) string { return fmt.Sprintf("V%d.%s%d", v, w.letter(), 16>>w) }

func list(vs ...vector) string {
	names := make([]string, len(vs))
	for i, v := range vs {
		names[i] = b8.of(v)
	}
	return "[" + strings.Join(names, ", ") + "]"
}

// Here the destination comes first, as in Arm's manual. Go's assembler has the operands the other way round.

// do writes an instruction that Go's assembler knows.
func (w width) do(mnemonic string, dst, a, b vector) {
	emit("%s %s, %s, %s", mnemonic, w.of(b), w.of(a), w.of(dst))
}

func (w width) add(dst, a, b vector) { w.do("VADD", dst, a, b) }
func (w width) sub(dst, a, b vector) { w.do("VSUB", dst, a, b) }
func and(dst, a, b vector)           { b8.do("VAND", dst, a, b) }
func xor(dst, a, b vector)           { b8.do("VEOR", dst, a, b) }

// lookUp takes the bytes of a table by their numbers, and gives 0 for those past its end.
func lookUp(dst, table, numbers vector) {
	emit("VTBL %s, %s, %s", b8.of(numbers), list(table), b8.of(dst))
}

func (w width) repeat(n scalar) vector {
	v := newVector()
	emit("VDUP %v, %s", n, w.of(v))
	return v
}

func zero() vector {
	v := newVector()
	xor(v, v, v)
	return v
}

func (w width) lane(dst scalar, v vector, i int) { emit("VMOV V%d.%s[%d], %v", v, w.letter(), i, dst) }

// The instructions that Go's assembler lacks, with their bits from Arm's manual.

func (w width) mul(dst, a, b vector)    { w.same("mul", 0x4e209c00, dst, a, b) }
func (w width) mulAdd(dst, a, b vector) { w.same("mla", 0x4e209400, dst, a, b) }

// Comparisons set all the bits of the lanes where they hold. Only greater is signed.
func (w width) greater(dst, a, b vector) { w.same("cmgt", 0x4e203400, dst, a, b) }
func (w width) higher(dst, a, b vector)  { w.same("cmhi", 0x6e203400, dst, a, b) }
func (w width) atLeast(dst, a, b vector) { w.same("cmhs", 0x6e203c00, dst, a, b) }

// shiftLeft shifts right where by is negative.
func (w width) shiftLeft(dst, a, by vector) { w.same("ushl", 0x6e204400, dst, a, by) }

// mulLong gives whole products: of the first half of the lanes, and of the second.
func (w width) mulLong(first, second, a, b vector) {
	w.encode(0x2e20c000, first, a, b, "umull %s, %s, %s", (w+1).arm(first, 16), w.arm(a, 8), w.arm(b, 8))
	w.encode(0x6e20c000, second, a, b, "umull2 %s, %s, %s", (w+1).arm(second, 16), w.arm(a, 16), w.arm(b, 16))
}

// least puts the least lane of v in its first.
func (w width) least(v vector) {
	w.encode(0x6e31a800, v, v, 0, "uminv %s%d, %s", w.letter(), v, w.arm(v, 16))
}

// addPairs adds each two signed lanes of a to one of twice the width.
func (w width) addPairs(dst, a vector) {
	w.encode(0x4e206800, dst, a, 0, "sadalp %s, %s", (w+1).arm(dst, 16), w.arm(a, 16))
}

// total puts the sum of the signed lanes of v in its first lane of twice the width.
func (w width) total(v vector) {
	w.encode(0x4e303800, v, v, 0, "saddlv %s%d, %s", (w + 1).letter(), v, w.arm(v, 16))
}

// Floats are of 32 or 64 bits, and only the low bit of the size field tells which.

func (w width) toFloat(v vector) {
	(w - b32).encode(0x6e21d800, v, v, 0, "ucvtf %s, %[1]s", w.arm(v, 16))
}

// toWhole rounds down.
func (w width) toWhole(v vector) {
	(w - b32).encode(0x6ea1b800, v, v, 0, "fcvtzu %s, %[1]s", w.arm(v, 16))
}

func (w width) divideFloats(dst, a, b vector) {
	(w - b32).encode(0x6e20fc00, dst, a, b, "fdiv %s, %s, %s", w.arm(dst, 16), w.arm(a, 16), w.arm(b, 16))
}

func (w width) same(name string, bits uint32, dst, a, b vector) {
	w.encode(bits, dst, a, b, "%s %s, %s, %s", name, w.arm(dst, 16), w.arm(a, 16), w.arm(b, 16))
}

// arm spells some bytes of a vector as Arm's manual does.
func (w width) arm(v vector, bytes int) string {
	return fmt.Sprintf("v%d.%d%s", v, bytes>>w, w.letter())
}

// encode writes an instruction as a number, once a disassembler agrees that it is the one meant.
func (w width) encode(bits uint32, dst, a, b vector, format string, args ...any) {
	word, meant := bits|uint32(w)<<22|uint32(b<<16|a<<5|dst), strings.ToLower(fmt.Sprintf(format, args...))
	decoded, err := arm64asm.Decode(binary.LittleEndian.AppendUint32(nil, word))
	if err != nil {
		log.Panicf("%#x is not %s: %v", word, meant, err)
	}
	if found := arm64asm.GNUSyntax(decoded); found != meant {
		log.Panicf("%#x is %s, not %s", word, found, meant)
	}
	emit("WORD $%#08x // %s", word, meant)
}
