package column

import (
	"math"
	"math/bits"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Past these sizes, a quotient is found one row at a time.
const (
	longestDividend = 24 // bits: squared, it stays under dice.MaxNumber
	mostDivisors    = 20
)

// mostReciprocals is the largest divisor for which a table beats the processor's division.
const mostReciprocals = 1 << 16

// Mul is a * b. Here dst may not hold an operand.
func (m *Machine) Mul(dst *Register, a, b Column) Column {
	low, high := scaled(a, b.low)
	otherLow, otherHigh := scaled(a, b.high())
	low, high = min(low, otherLow), max(high, otherHigh)
	if !m.legal(low, high) {
		return Column{}
	}
	// The kernel multiplies how far each is above its lower bound, and the other terms are multiples.
	var product Column
	if !a.constant() && !b.constant() {
		product = dst.column(0, a.span*b.span, a.with(b.shape))
		product.width.Multiply(product.words(), m.first.lanes(a, a.low, product.shape), m.second.lanes(b, b.low, product.shape))
	}
	product = m.AddTimes(dst, product, a.Plus(-a.low), b.low)
	return Fit(dst, m.AddTimes(dst, product, b, a.low), low, high)
}

// Div is a / b, rounded down: each row takes its own from the quotients by every value of b. Here dst
// may not hold an operand.
func (m *Machine) Div(dst *Register, a, b Column) Column {
	if b.span >= mostDivisors || b.low <= 0 && b.high() >= 0 {
		return m.divideByRow(dst, a, b)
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
		return m.divideByRow(dst, a, Const(divisor))
	}
	shift := bits.Len(uint(most)) + bits.Len(uint(divisor-1))
	reciprocal := (1<<shift + divisor - 1) / divisor
	spare := bits.TrailingZeros(uint(reciprocal))
	shift, reciprocal = shift-spare, reciprocal>>spare

	x := m.Times(dst, Fit(dst, a.Plus(remainder-a.low), 0, most), reciprocal)
	x.width.ShiftRight(x.words(), x.words(), shift)
	return Fit(dst, x, 0, most/divisor).Plus(low)
}

// divideByRow multiplies each row by the reciprocal of its divisor, where there is a table of those.
func (m *Machine) divideByRow(dst *Register, a, b Column) Column {
	most := max(-a.low, a.high())
	if b.low > 0 && b.high() > most+1 && !b.constant() { // all divisors past the dividend give the same
		b = m.Min(&m.work[1], b, Const(most+1))
	}
	rows := max(int(a.rows), int(b.rows), Step)
	if b.low <= 0 || b.high() > mostReciprocals || most > math.MaxInt64/(2*mostReciprocals) {
		return m.divideSlowly(dst, m.unpack(0, a, rows), m.unpack(1, b, rows))
	}
	reciprocals := m.reciprocalsUpTo(b.high())
	reach := dice.Binary(dice.OpDiv, dice.Var(0), dice.Var(1)).Bounds([]dice.Span{{Low: a.low, High: a.high()}, {Low: b.low, High: b.high()}})
	if a.low >= 0 && kernel.WidthFor(max(most, b.high())) <= kernel.Bits16 {
		quotient := dst.column(0, reach.High, shape{int32(rows), kernel.Bits16})
		kernel.Divide16(quotient.words(), m.first.lanes(a, 0, quotient.shape), m.second.lanes(b, 0, quotient.shape), reciprocals)
		return quotient.settled()
	}
	x, y := m.unpack(0, a, rows), m.unpack(1, b, rows)
	for i, n := range x {
		sign := n >> 63 // rounding down, -n/d is the complement of (n-1)/d
		quotient, _ := bits.Mul64(uint64(n^sign)<<1, reciprocals[y[i]])
		x[i] = int(quotient) ^ sign
	}
	return FromIntsWithin(dst, x, reach.Low, reach.High)
}

// divideSlowly divides x by y, in place.
func (m *Machine) divideSlowly(dst *Register, x, y []int) Column {
	for i := range x {
		var err error
		if x[i], err = dice.OpDiv.Apply(x[i], y[i]); err != nil {
			m.Failed = true
			return Column{}
		}
	}
	return FromInts(dst, x)
}

// reciprocalsUpTo returns 2^63/d, rounded up, for each divisor d. That divides exactly whatever is under 2^63/d.
func (m *Machine) reciprocalsUpTo(most int) []uint64 {
	for d := len(m.reciprocals); d <= most; d++ {
		m.reciprocals = append(m.reciprocals, math.MaxInt64/uint64(max(1, d))+1)
	}
	return m.reciprocals
}

// Lookup is table[x], for a table that ascends.
func Lookup(dst *Register, x Column, table []int) Column {
	if x.constant() {
		return Const(table[x.low])
	}
	c := dst.column(table[0], table[len(table)-1], x.shape)
	c.width.Lookup(c.words(), dst.lanes(x, 0, c.shape), table, c.low)
	return c.settled()
}

func (m *Machine) unpack(i int, x Column, rows int) []int {
	m.ints[i] = slices.Grow(m.ints[i][:0], rows)[:rows]
	x.Ints(m.ints[i], 0)
	return m.ints[i]
}
