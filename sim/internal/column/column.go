// Package column does whole-number arithmetic on thousands of trials at once, on the loops of package
// kernel.
//
// A [Column] knows its own bounds, and stores how far each value is above the lower one. So every
// operation can choose the narrowest lanes as it runs, a constant costs nothing to add, and a total
// with no upper limit just moves to wider lanes when it grows.
package column

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Step is the number of rows that every column's length is a multiple of.
const Step = 8 * kernel.Chunk

// RowsFor is the length of the shortest column that has n rows.
func RowsFor(n int) int { return (n + Step - 1) / Step * Step }

// Column is one number for each trial. It is a view of a [Register], and good until that is written
// again. A constant has no register and fits any length. The zero Column is the constant 0.
type Column struct {
	// Go keeps up to four fields in the processor's registers. A fifth costs a third of the speed.
	memory    *[]uint64
	low, span int
	shape
}

// shape is the lanes of a column. That of a constant is zero.
type shape struct {
	rows  int32
	width kernel.Width
}

// with returns a shape that has room for both.
func (s shape) with(other shape) shape {
	return shape{max(s.rows, other.rows), max(s.width, other.width)}
}

// Register is the memory behind a column. The zero Register is ready for use.
type Register struct{ memory *[]uint64 }

// column makes room for values from low to high, in lanes no narrower than those of s. If the register
// must grow, the columns that see its old memory keep it.
func (r *Register) column(low, high int, s shape) Column {
	s.width = max(s.width, kernel.WidthFor(high-low))
	if n := s.width.Words(int(s.rows)) + kernel.Slack; r.memory == nil || n > len(*r.memory) {
		r.memory = new(make([]uint64, n))
	}
	return Column{r.memory, low, high - low, s}
}

// Const is n in every row.
func Const(n int) Column { return Column{low: n} }

// Draw rolls a die for each row. Its faces count from 0.
func Draw(dst *Register, g *kernel.Generator, die kernel.Die, rows int) Column {
	if die.Sides() == 1 {
		return Const(0)
	}
	c := dst.column(0, die.Sides()-1, shape{int32(rows), die.Width()})
	g.Draw(c.words(), die)
	return c
}

// DrawSum rolls a sum of dice for each row. The column is good until the room is used again.
func DrawSum(dst *kernel.Room, g *kernel.Generator, sum *kernel.Sum, rows int) Column {
	sum.Draw(g, dst, kernel.Bits8.Words(rows))
	low, high := sum.Bounds()
	return Column{(*[]uint64)(dst), low, high - low, shape{int32(rows), kernel.Bits8}}.settled()
}

// FromInts makes a column of the given values.
func FromInts(dst *Register, values []int) Column {
	return FromIntsWithin(dst, values, slices.Min(values), slices.Max(values))
}

// FromIntsWithin is FromInts for values that the caller knows to lie from low to high.
func FromIntsWithin(dst *Register, values []int, low, high int) Column {
	c := dst.column(low, high, shape{rows: int32(len(values))})
	c.width.Pack(c.words(), values, c.low)
	return c.settled()
}

// Window is the rows of x from up to to, and those around them out to the nearest multiples of Step.
func Window(dst *Register, x Column, from, to int) Column {
	from, to = from/Step*Step, RowsFor(to)
	if x.constant() || to-from == int(x.rows) {
		return x
	}
	c := dst.column(x.low, x.high(), shape{int32(to - from), x.width})
	copy(c.words(), x.words()[x.width.Words(from):])
	return c
}

// Bounds returns numbers that no value is under or over. They need not be reached.
func (c Column) Bounds() (low, high int) { return c.low, c.high() }

// BoundsOf returns numbers that no value of any column is under or over.
func BoundsOf(columns []Column) (low, high int) {
	low, high = math.MaxInt, math.MinInt
	for _, c := range columns {
		low, high = min(low, c.low), max(high, c.high())
	}
	return low, high
}

func (c Column) high() int { return c.low + c.span }

func (c Column) constant() bool { return c.span == 0 }

// settled lets go of the register of a column that has turned out to be constant.
func (c Column) settled() Column {
	if c.constant() {
		return Const(c.low)
	}
	return c
}

func (c Column) words() []uint64 { return (*c.memory)[:c.width.Words(int(c.rows))] }

// Plus is c + n, in the same register.
func (c Column) Plus(n int) Column {
	c.low += n
	return c
}

// Ints copies values into dst, starting with row from.
func (c Column) Ints(dst []int, from int) {
	if c.constant() {
		for i := range dst {
			dst[i] = c.low
		}
		return
	}
	c.width.Unpack(dst, c.words(), from, c.low)
}

// CountAtLeast returns how many of the rows from up to to are at least n.
func (c Column) CountAtLeast(n, from, to int) int {
	switch {
	case n <= c.low:
		return to - from
	case n > c.high():
		return 0
	}
	return c.width.CountAtLeast(c.words(), n-c.low, from, to)
}

// Tally adds 1 to counts[value-low] for each of the rows from up to to, where low is the lower bound.
func (c Column) Tally(counts []int64, from, to int) {
	if c.constant() {
		counts[0] += int64(to - from)
		return
	}
	c.width.Tally(counts[:c.span+1], c.words(), from, to)
}

// TallyMany is Tally from row 0, where the counts are too many for the cache. It counts in bytes, and
// carries over into the counts only when one is full. The column is no constant, and spans under 2^31.
func (m *Machine) TallyMany(bytes []uint8, counts []int64, c Column, rows int) {
	kernel.TallyInBytes(bytes, counts, m.first.lanes(c, c.low, shape{c.rows, kernel.Bits32}), rows)
}

// Fit copies x into the narrowest lanes that hold low to high. The caller knows that its values lie there.
func Fit(dst *Register, x Column, low, high int) Column {
	if x.constant() {
		return x
	}
	s := shape{x.rows, kernel.WidthFor(high - low)}
	from := dst.lanes(x, low, s)
	c := dst.column(low, high, s)
	copy(c.words(), from)
	return c.settled()
}

// lanes returns how far x is above low, in lanes of shape s: its own words if they will do, or else new
// ones in r.
func (r *Register) lanes(x Column, low int, s shape) []uint64 {
	if x.shape == s && x.low == low {
		return x.words()
	}
	return r.convert(x, low, s)
}

// convert widens x, moves its lower bound and narrows it, in that order so that no lane overflows.
func (r *Register) convert(x Column, low int, s shape) []uint64 {
	to := r.column(0, 0, s.with(x.shape))
	if x.constant() {
		s.width.Fill(to.words(), x.low-low)
		return to.words()
	}
	from := x.words()
	for to.width = x.width; to.width < s.width; from = to.words() {
		to.width++
		(to.width - 1).Widen(to.words(), from)
	}
	if x.low != low {
		to.width.AddTimes(to.words(), from, from, 0, x.low-low)
		from = to.words()
	}
	for ; to.width > s.width; from = to.words() {
		to.width--
		to.width.Narrow(to.words(), from)
	}
	return from
}
