package column

import (
	"math/bits"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Past these sizes, a product or a quotient is found one row at a time.
const (
	longestMultiplier = 8  // bits
	longestDividend   = 24 // bits: squared, it stays under dice.MaxNumber
	mostDivisors      = 20
)

// Mul is a * b, by long multiplication over the bits of the narrower. Here dst may not hold an operand.
func (m *Machine) Mul(dst *Register, a, b Column) Column {
	if a.span < b.span {
		a, b = b, a
	}
	digits := bits.Len(uint(b.span))
	if digits > longestMultiplier {
		return m.byRow(dst, dice.OpMul, a, b)
	}
	product, rest := m.Times(dst, a, b.low), b.Plus(-b.low)
	for digit := 1 << digits >> 1; digit > 0; digit >>= 1 {
		set := m.Within(&m.work[1], rest, dice.Span{Low: digit, High: dice.NoHigh})
		rest = m.AddTimes(&m.work[2], rest, set, -digit)
		product = m.AddTimes(dst, product, m.If(&m.work[1], set, a, Column{}), digit)
	}
	return product
}

// Div is a / b, rounded down: each row takes its own from the quotients by every value of b. Here dst
// may not hold an operand.
func (m *Machine) Div(dst *Register, a, b Column) Column {
	if b.span >= mostDivisors || b.low <= 0 && b.high() >= 0 {
		return m.byRow(dst, dice.OpDiv, a, b)
	}
	quotient := m.divide(dst, a, b.low)
	for divisor := b.low + 1; divisor <= b.high(); divisor++ {
		wanted := m.Within(&m.work[1], b, dice.Span{Low: divisor, High: divisor})
		quotient = m.If(dst, wanted, m.divide(&m.work[2], a, divisor), quotient)
	}
	return quotient
}

// divide multiplies by a reciprocal that is rounded up at enough bits to be exact, after Granlund and
// Montgomery.
func (m *Machine) divide(dst *Register, a Column, divisor int) Column {
	if divisor < 0 {
		a, divisor = m.Times(dst, a, -1), -divisor
	}
	remainder := (a.low%divisor + divisor) % divisor
	low, most := (a.low-remainder)/divisor, a.span+remainder
	if most < divisor {
		return Const(low)
	}
	if bits.Len(uint(most)) > longestDividend {
		return m.byRow(dst, dice.OpDiv, a, Const(divisor))
	}
	shift := bits.Len(uint(most)) + bits.Len(uint(divisor-1))
	reciprocal := (1<<shift + divisor - 1) / divisor
	spare := bits.TrailingZeros(uint(reciprocal))
	shift, reciprocal = shift-spare, reciprocal>>spare

	x := m.Times(dst, Fit(dst, a.Plus(remainder-a.low), 0, most), reciprocal)
	x.width.ShiftRight(x.words(), x.words(), shift)
	return Fit(dst, x, 0, most/divisor).Plus(low)
}

func (m *Machine) byRow(dst *Register, op dice.Op, a, b Column) Column {
	rows := max(int(a.rows), int(b.rows), Step)
	x, y := m.unpack(0, a, rows), m.unpack(1, b, rows)
	for i := range x {
		var err error
		if x[i], err = op.Apply(x[i], y[i]); err != nil {
			m.Failed = true
			return Column{}
		}
	}
	return FromInts(dst, x)
}

// Lookup is table[x].
func (m *Machine) Lookup(dst *Register, x Column, table []int) Column {
	values := m.unpack(0, x, max(int(x.rows), Step))
	for i, at := range values {
		values[i] = table[at]
	}
	return FromInts(dst, values)
}

func (m *Machine) unpack(i int, x Column, rows int) []int {
	m.ints[i] = slices.Grow(m.ints[i][:0], rows)[:rows]
	x.Ints(m.ints[i], 0)
	return m.ints[i]
}
