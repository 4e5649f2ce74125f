// Package column does whole-number arithmetic on thousands of trials at once, on the loops of package
// kernel.
//
// A [Column] knows its own bounds, and stores how far each value is above the lower one. So every
// operation can choose the narrowest lanes as it runs, a constant costs nothing to add, and a total
// with no upper limit just moves to wider lanes when it grows.
package column

import (
	"slices"

	"github.com/oddsmith/oddsmith/sim/kernel"
)

// Step is the number of rows that every column's length is a multiple of.
const Step = 8 * kernel.Chunk

// Column is one number for each trial. It is a view of a [Register], and good until that is written
// again. A constant has no register and fits any length. The zero Column is the constant 0.
type Column struct {
	words     []uint64
	low, span int
	width     kernel.Width
}

// Register is the memory behind a column. The zero Register is ready for use.
type Register struct{ words []uint64 }

// reserve returns room for a column, leaving what it held to those who still see it.
func (r *Register) reserve(w kernel.Width, rows int) []uint64 {
	n := w.Words(rows)
	if n > len(r.words) {
		r.words = make([]uint64, n)
	}
	return r.words[:n]
}

// Const is n in every row.
func Const(n int) Column { return Column{low: n} }

// Draw rolls a die for each row. Its faces count from 0.
func Draw(dst *Register, g *kernel.Generator, die kernel.Die, rows int) Column {
	if die.Sides() == 1 {
		return Const(0)
	}
	words := dst.reserve(die.Width(), rows)
	g.Draw(words, die)
	return Column{words, 0, die.Sides() - 1, die.Width()}
}

// FromInts makes a column of the given values.
func FromInts(dst *Register, values []int) Column {
	low := slices.Min(values)
	span := slices.Max(values) - low
	width := kernel.WidthFor(span)
	words := dst.reserve(width, len(values))
	width.Pack(words, values, low)
	return Column{words, low, span, width}.settled()
}

// Bounds returns numbers that no value is under or over. They need not be reached.
func (c Column) Bounds() (low, high int) { return c.low, c.high() }

func (c Column) high() int { return c.low + c.span }

func (c Column) constant() bool { return c.span == 0 }

// settled lets go of the register of a column that has turned out to be constant.
func (c Column) settled() Column {
	if c.constant() {
		return Const(c.low)
	}
	return c
}

// rows is 0 for a constant.
func (c Column) rows() int { return c.width.Lanes(len(c.words)) }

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
	c.width.Unpack(dst, c.words, from, c.low)
}

// CountAtLeast returns how many of the rows from up to to are at least n.
func (c Column) CountAtLeast(n, from, to int) int {
	switch {
	case n <= c.low:
		return to - from
	case n > c.high():
		return 0
	}
	return c.width.CountAtLeast(c.words, n-c.low, from, to)
}

// Tally adds 1 to counts[value-low] for each of the rows from up to to, where low is the lower bound.
func (c Column) Tally(counts []int64, from, to int) {
	if c.constant() {
		counts[0] += int64(to - from)
		return
	}
	c.width.Tally(counts[:c.span+1], c.words, from, to)
}
