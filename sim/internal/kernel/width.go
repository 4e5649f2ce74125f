// Package kernel holds the simulator's inner loops: draw dice, add, compare, select, count. They know
// no rules. Each works on whole numbers packed several to a uint64, in lanes of one [Width].
//
// The plain Go loop is a kernel's specification. Where the processor has AVX2, AVX-512 or NEON, and the
// purego build tag is not set, an assembly twin gives the same bits faster. The twins of a [Sum] also fuse
// the commonest loops with the drawing of their dice.
//
// Lane 0 is the low end of word 0. Lanes are never negative and keep their top bit clear, so a
// comparison has a bit to borrow from. Callers choose a width that holds every operand and result.
// A destination may be one of the operands, and all are of the same length unless a kernel says otherwise.
package kernel

import "math/bits"

// Width is the size of a lane.
type Width uint8

// The widths, each twice the one before.
const (
	Bits8 Width = iota
	Bits16
	Bits32
	Bits64
)

// WidthFor returns the narrowest width whose lanes hold 0 to most.
func WidthFor(most int) Width {
	return Width(bits.Len(uint(bits.Len(uint(most))) >> 3))
}

// Words returns how many words the given number of lanes fill.
func (w Width) Words(lanes int) int { return lanes << w >> 3 }

// Lanes returns how many lanes the given number of words hold.
func (w Width) Lanes(words int) int { return words << 3 >> w }

// bits is the number of bits in a lane.
func (w Width) bits() uint { return 8 << (w & 3) }

// top is the position of a lane's top bit. The mask spares the compiler a test for long shifts.
func (w Width) top() uint { return (w.bits() - 1) & 63 }

// mask has every bit of lane 0 set.
func (w Width) mask() uint64 { return 2<<w.top() - 1 }

// For each width, the word with 1 in every lane, and the mask of lanes 0, 2, 4...
var (
	ones       = [...]uint64{0x0101010101010101, 0x0001000100010001, 0x0000000100000001, 1}
	everyOther = [...]uint64{0x00ff00ff00ff00ff, 0x0000ffff0000ffff}
)

// each is the word with n in every lane.
func (w Width) each(n int) uint64 { return ones[w&3] * uint64(n) }

// tops has the top bit of every lane set.
func (w Width) tops() uint64 { return w.each(1) << w.top() }

// lift is the word that, added to another, sets the top bit of just the lanes that are at least n.
func (w Width) lift(n int) uint64 { return w.tops() - w.each(n) }
