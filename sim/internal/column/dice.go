package column

import (
	"math"

	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// MostSides is the most sides that one of some [Dice] may have. Larger ones would be rejected too often.
const MostSides = 2048

// Dice is a die for each row, each with its own number of sides.
type Dice struct {
	sides, rejects     []uint64
	most, rows         int
	inSides, inRejects Register
}

// SetSides makes dice of so many sides, from 1 to MostSides. They are good as long as that column is.
func (m *Machine) SetSides(d *Dice, sides Column, rows int) {
	s := shape{int32(rows), kernel.Bits16}
	d.most, d.rows, d.sides = sides.high(), rows, d.inSides.lanes(sides, 0, s)
	// 2^16 is too large for a lane. But if 2^15-1 leaves r over, rejecting 2r+2 of the 2^16 leaves a multiple of the sides.
	const largest = math.MaxInt16
	d.rejects = d.inRejects.lanes(Const(largest), 0, s)
	multiples := m.first.column(0, 0, s).words()
	s.width.Divide(multiples, d.rejects, d.sides)
	s.width.Multiply(multiples, multiples, d.sides)
	s.width.AddTimes(d.rejects, d.rejects, multiples, -1, 0)
	s.width.AddTimes(d.rejects, d.rejects, d.rejects, 1, 2)
}

// Draw rolls the dice. Their faces count from 0.
func (d *Dice) Draw(dst *Register, g *kernel.Generator) Column {
	c := dst.column(0, d.most-1, shape{int32(d.rows), kernel.Bits16})
	g.DrawEach(c.words(), d.sides, d.rejects)
	return Fit(dst, c, 0, d.most-1)
}
