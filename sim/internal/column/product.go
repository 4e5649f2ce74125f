package column

import (
	"math/bits"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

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

var negative = dice.Span{Low: dice.NoLow, High: -1}

// Div is a / b, rounded down. Here dst may not hold an operand.
func (m *Machine) Div(dst *Register, a, b Column) Column {
	if zero := m.Within(dst, b, dice.Span{}); zero.CountAtLeast(1, 0, max(1, int(zero.rows))) > 0 {
		m.Failed = true
		return Column{}
	}
	if b.low < 0 {
		turned := m.Within(&m.work[3], b, negative)
		a = m.If(&m.work[1], turned, m.Times(&m.work[1], a, -1), a)
		b = m.If(&m.work[2], turned, m.Times(&m.work[2], b, -1), b)
	}
	if m.Failed {
		return Column{}
	}
	least := max(1, b.low)
	low, high := min(floor(a.low, least), floor(a.low, b.high())), max(floor(a.high(), least), floor(a.high(), b.high()))
	switch {
	case low == high:
		return Const(low)
	case b.constant():
		// Whole multiples of the divisor can be taken off first, which leaves no negative number.
		return m.divideByConstant(dst, a.Plus(-low*b.low), b.low).Plus(low)
	case a.low >= 0:
		return Fit(dst, m.divide(dst, a, b), low, high)
	}
	// Rounding down, -1-n divided by d is -1 less the quotient of n.
	below, most := m.Within(&m.work[3], a, negative), max(a.high(), -1-a.low)
	a = Fit(&m.work[1], m.If(&m.work[1], below, m.Times(dst, a, -1).Plus(-1), a), 0, most)
	quotient := m.divide(dst, a, b)
	return Fit(dst, m.If(dst, below, m.Times(&m.work[1], quotient, -1).Plus(-1), quotient), low, high)
}

// floor is n / d, rounded down, for a positive d.
func floor(n, d int) int { return (n - (n%d+d)%d) / d }

// divide is Div where a is not negative and b is positive.
func (m *Machine) divide(dst *Register, a, b Column) Column {
	quotient := dst.column(0, a.high(), shape{max(a.rows, b.rows), max(kernel.Bits16, kernel.WidthFor(b.high()))})
	quotient.width.Divide(quotient.words(), m.first.lanes(a, 0, quotient.shape), m.second.lanes(b, 0, quotient.shape))
	return quotient
}

// divideByConstant is faster for a small dividend, which is not negative. It multiplies by a reciprocal
// that is rounded up at enough bits to be exact, after Granlund and Montgomery.
func (m *Machine) divideByConstant(dst *Register, a Column, divisor int) Column {
	most := a.high()
	if kernel.WidthFor(most) > kernel.Bits16 {
		return Fit(dst, m.divide(dst, a, Const(divisor)), 0, most/divisor)
	}
	shift := bits.Len(uint(most)) + bits.Len(uint(divisor-1))
	reciprocal := (1<<shift + divisor - 1) / divisor
	spare := bits.TrailingZeros(uint(reciprocal))
	shift, reciprocal = shift-spare, reciprocal>>spare

	x := m.Times(dst, Fit(dst, a, 0, most), reciprocal)
	x.width.ShiftRight(x.words(), x.words(), shift)
	return Fit(dst, x, 0, most/divisor)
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
