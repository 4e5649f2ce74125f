package column

import (
	"math"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Machine computes with columns of equal length. Each operation leaves its result in the register dst,
// which may hold one of the operands. The zero Machine is ready for use, by one goroutine.
type Machine struct {
	// Failed is set by an operation that may have passed dice.MaxNumber or divided by zero. Its
	// result, and all that follow from it, then mean nothing.
	Failed bool

	first, second, third Register    // operands, brought to the lanes of their result
	work                 [4]Register // steps of the operations that are made of others
	network              network
	strips               [][]uint64
}

// legal reports whether bounds are within dice.MaxNumber, and fails the machine if not.
func (m *Machine) legal(low, high int) bool {
	if low < -dice.MaxNumber || high > dice.MaxNumber {
		m.Failed = true
		return false
	}
	return true
}

// scaled returns the bounds of x*times, or illegal ones where they would not fit an int.
func scaled(x Column, times int) (low, high int) {
	const far = 1 << 60
	if math.Abs(float64(times)*float64(max(-x.low, x.high()))) > far {
		return -far, far
	}
	low, high = x.low*times, x.high()*times
	return min(low, high), max(low, high)
}

// AddTimes is a + b*times.
func (m *Machine) AddTimes(dst *Register, a, b Column, times int) Column {
	low, high := scaled(b, times)
	if !m.legal(a.low+low, a.high()+high) {
		return Column{}
	}
	if a.constant() && low == high {
		return a.Plus(low)
	}
	sum := dst.column(a.low+low, a.high()+high, a.with(b.shape))
	y, plus := m.second.lanes(b, b.low, sum.shape), b.low*times-low
	if a.constant() {
		sum.width.AddTimes(sum.words(), y, y, times-1, plus)
	} else {
		sum.width.AddTimes(sum.words(), m.first.lanes(a, a.low, sum.shape), y, times, plus)
	}
	return sum
}

// Times is x*times.
func (m *Machine) Times(dst *Register, x Column, times int) Column {
	return m.AddTimes(dst, Column{}, x, times)
}

// Score is a, plus points where x lies in the span.
func (m *Machine) Score(dst *Register, a, x Column, on dice.Span, points int) Column {
	from, to := max(on.Low, x.low), min(on.High, x.high())
	low, high := a.low+min(points, 0), a.high()+max(points, 0)
	switch {
	case from > to || points == 0:
		return m.Times(dst, a, 1)
	case to-from == x.span:
		return m.AddTimes(dst, Const(points), a, 1)
	case !m.legal(low, high):
		return Column{}
	}
	sum := dst.column(low, high, a.with(x.shape))
	sum.width.Score(sum.words(), m.first.lanes(a, a.low, sum.shape), m.second.lanes(x, x.low, sum.shape),
		from-x.low, to-x.low, points, a.low-low)
	return sum
}

// Within is 1 where x lies in the span, and 0 elsewhere.
func (m *Machine) Within(dst *Register, x Column, on dice.Span) Column {
	return m.Score(dst, Column{}, x, on, 1)
}

// Span is a dice.Span whose ends may differ from row to row.
type Span struct{ Low, High Column }

// ScoreBetween is Score for a Span.
func (m *Machine) ScoreBetween(dst *Register, a, x Column, on Span, points int) Column {
	var ends Column // that x is on the right side of
	switch {
	case on.Low.constant() && on.High.constant():
		return m.Score(dst, a, x, dice.Span{Low: on.Low.low, High: on.High.low}, points)
	case on.High.constant():
		ends = m.Within(&m.work[0], x, dice.Span{Low: dice.NoLow, High: on.High.low})
	default:
		ends = m.AddAtLeast(&m.work[0], ends, on.High, x)
	}
	return m.Score(dst, a, m.AddAtLeast(&m.work[0], ends, x, on.Low), dice.Span{Low: 2, High: 2}, points)
}

// Between is Within for a Span.
func (m *Machine) Between(dst *Register, x Column, on Span) Column {
	return m.ScoreBetween(dst, Column{}, x, on, 1)
}

// AddAtLeast is a, plus 1 where x >= y.
func (m *Machine) AddAtLeast(dst *Register, a, x, y Column) Column {
	if y.constant() {
		return m.Score(dst, a, x, dice.Span{Low: y.low, High: dice.NoHigh}, 1)
	}
	low := min(x.low, y.low)
	both := shape{width: kernel.WidthFor(max(x.high(), y.high()) - low)}.with(x.shape).with(y.shape)
	sum := dst.column(a.low, a.high()+1, a.with(both))
	sum.width.AddAtLeast(sum.words(), m.first.lanes(a, a.low, sum.shape),
		m.second.lanes(x, low, sum.shape), m.third.lanes(y, low, sum.shape))
	return sum
}

// Order is the minimum and the maximum of a and b.
func (m *Machine) Order(dstLesser, dstGreater *Register, a, b Column) (lesser, greater Column) {
	low, high := min(a.low, b.low), max(a.high(), b.high())
	if a.constant() && b.constant() {
		return Const(low), Const(high)
	}
	greater = dstGreater.column(low, high, a.with(b.shape))
	s := greater.shape
	lesser = dstLesser.column(low, min(a.high(), b.high()), s)
	s.width.Order(lesser.words(), greater.words(), m.first.lanes(a, low, s), m.second.lanes(b, low, s))
	return lesser.settled(), greater
}

// Min is the lesser of a and b, with tighter bounds and lanes than Order gives it.
func (m *Machine) Min(dst *Register, a, b Column) Column {
	lesser, _ := m.Order(dst, &m.third, a, b)
	return Fit(dst, lesser, lesser.low, lesser.high())
}

// Max is the greater of a and b, with tighter bounds and lanes than Order gives it.
func (m *Machine) Max(dst *Register, a, b Column) Column {
	_, greater := m.Order(&m.third, dst, a, b)
	return Fit(dst, greater, max(a.low, b.low), greater.high())
}

// If is a where test is not 0, and b elsewhere.
func (m *Machine) If(dst *Register, test, a, b Column) Column {
	if test.low != 0 || test.span != 1 {
		test, a, b = m.Within(&m.work[0], test, dice.Span{}), b, a
	}
	switch {
	case test.constant() && test.low == 0:
		return m.Times(dst, b, 1)
	case test.constant():
		return m.Times(dst, a, 1)
	case a.constant() && b.constant():
		return m.AddTimes(dst, b, test, a.low-b.low)
	}
	c := dst.column(min(a.low, b.low), max(a.high(), b.high()), test.with(a.shape).with(b.shape))
	tests := m.first.lanes(test, 0, c.shape)
	otherwise := tests // which are 0 wherever b is chosen, and so will do for the lower bound
	if b != Const(c.low) {
		otherwise = m.third.lanes(b, c.low, c.shape)
	}
	c.width.Choose(c.words(), tests, m.second.lanes(a, c.low, c.shape), otherwise)
	return c
}

// Head is a test (a column of 0 and 1) with its rows from n on set to 0. It writes to the test's register.
func Head(test Column, n int) Column {
	test.width.ClearFrom(test.words(), n)
	return test
}

// AddSpread is a, plus the next unused row of x wherever test is 1. So x need only have as many rows as
// test has ones.
func (m *Machine) AddSpread(dst *Register, a, test, x Column) Column {
	if test.constant() || x.constant() {
		return m.AddTimes(dst, a, m.If(&m.work[1], test, x, Column{}), 1)
	}
	low := min(x.low, 0)
	spread := m.work[1].column(0, x.high()-low, shape{test.rows, max(test.width, x.width)})
	spread.width.Spread(spread.words(), m.first.lanes(test, 0, spread.shape), m.second.lanes(x, low, shape{x.rows, spread.width}))
	if low < 0 {
		spread = m.AddTimes(&m.work[1], spread, test, low)
	}
	return m.AddTimes(dst, a, spread, 1)
}
