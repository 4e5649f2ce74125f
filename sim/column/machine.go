package column

import (
	"math"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/kernel"
)

// Machine computes with columns of equal length. Each operation leaves its result in the register dst,
// which may hold one of the operands. The zero Machine is ready for use, by one goroutine.
type Machine struct {
	// Failed is set by an operation that may have passed dice.MaxNumber or divided by zero. Its
	// result, and all that follow from it, then mean nothing.
	Failed bool

	operands [3]Register // operands, brought to the lanes of their result
	work     [3]Register // steps of the operations that are made of others
	ints     [2][]int
}

// lanes returns how far x is above low, in lanes of width w: its own words if they will do, or else
// new ones in dst.
func (dst *Register) lanes(x Column, low int, w kernel.Width, rows int) []uint64 {
	if x.width == w && x.low == low && !x.constant() {
		return x.words
	}
	if x.constant() {
		words := dst.reserve(w, rows)
		w.Fill(words, x.low-low)
		return words
	}
	for ; x.width < w; x.width++ {
		wider := dst.reserve(w, rows)[:2*len(x.words)]
		x.width.Widen(wider, x.words)
		x.words = wider
	}
	if x.low != low {
		moved := dst.reserve(x.width, rows)
		x.width.AddTimes(moved, x.words, x.words, 0, x.low-low)
		x.words = moved
	}
	for x.width > w {
		x.width--
		narrower := dst.reserve(x.width, rows)
		x.width.Narrow(narrower, x.words)
		x.words = narrower
	}
	return x.words
}

// result makes room for values from low to high, in lanes that hold the operands a and b too.
func (dst *Register) result(low, high int, a, b Column) Column {
	w := max(kernel.WidthFor(high-low), a.width, b.width)
	return Column{dst.reserve(w, max(a.rows(), b.rows())), low, high - low, w}
}

// operand returns how far x is above low, in the lanes of result.
func (m *Machine) operand(i int, x Column, low int, result *Column) []uint64 {
	return m.operands[i].lanes(x, low, result.width, result.rows())
}

// within reports whether bounds are legal, and fails the machine if not.
func (m *Machine) within(low, high int) bool {
	legal := -dice.MaxNumber <= low && high <= dice.MaxNumber
	m.Failed = m.Failed || !legal
	return legal
}

// scaled returns the bounds of x*times, or illegal ones where they would not fit an int.
func scaled(x Column, times int) (low, high int) {
	if math.Abs(float64(times))*float64(max(-x.low, x.high())) > 1<<60 {
		return -1 << 60, 1 << 60
	}
	low, high = x.low*times, x.high()*times
	return min(low, high), max(low, high)
}

// Fit copies x into the narrowest lanes that hold low to high. The caller knows that its values lie there.
func Fit(dst *Register, x Column, low, high int) Column {
	if x.constant() {
		return x
	}
	w, rows := kernel.WidthFor(high-low), x.rows()
	from := dst.lanes(x, low, w, rows)
	words := dst.reserve(w, rows)
	copy(words, from)
	return Column{words, low, high - low, w}.settled()
}

// AddTimes is a + b*times.
func (m *Machine) AddTimes(dst *Register, a, b Column, times int) Column {
	low, high := scaled(b, times)
	if !m.within(a.low+low, a.high()+high) {
		return Column{}
	}
	sum := dst.result(a.low+low, a.high()+high, a, b)
	if sum.constant() {
		return Const(sum.low)
	}
	x, y, plus := []uint64(nil), m.operand(1, b, b.low, &sum), b.low*times-low
	if a.constant() {
		x, times = y, times-1
	} else {
		x = m.operand(0, a, a.low, &sum)
	}
	sum.width.AddTimes(sum.words, x, y, times, plus)
	return sum
}

// Score is a, plus points where x lies in the span.
func (m *Machine) Score(dst *Register, a, x Column, on dice.Span, points int) Column {
	from, to := max(on.Low, x.low), min(on.High, x.high())
	switch {
	case from > to || points == 0:
		return m.AddTimes(dst, Column{}, a, 1)
	case to-from == x.span:
		return m.AddTimes(dst, Const(points), a, 1)
	}
	low, high := a.low+min(points, 0), a.high()+max(points, 0)
	if !m.within(low, high) {
		return Column{}
	}
	sum := dst.result(low, high, a, x)
	sum.width.Score(sum.words, m.operand(0, a, a.low, &sum), m.operand(1, x, x.low, &sum),
		from-x.low, to-x.low, points, a.low-low)
	return sum
}

// Within is 1 where x lies in the span, and 0 elsewhere.
func (m *Machine) Within(dst *Register, x Column, on dice.Span) Column {
	return m.Score(dst, Column{}, x, on, 1)
}

// AddAtLeast is a, plus 1 where x >= y.
func (m *Machine) AddAtLeast(dst *Register, a, x, y Column) Column {
	if y.constant() {
		return m.Score(dst, a, x, dice.Span{Low: y.low, High: dice.NoHigh}, 1)
	}
	low := min(x.low, y.low)
	w := max(kernel.WidthFor(max(x.high(), y.high())-low), kernel.WidthFor(a.span+1), a.width, x.width, y.width)
	sum := Column{dst.reserve(w, y.rows()), a.low, a.span + 1, w}
	w.AddAtLeast(sum.words, m.operand(0, a, a.low, &sum), m.operand(1, x, low, &sum), m.operand(2, y, low, &sum))
	return sum
}

// Order is the minimum and the maximum of a and b.
func (m *Machine) Order(dstLesser, dstGreater *Register, a, b Column) (lesser, greater Column) {
	low, high := min(a.low, b.low), max(a.high(), b.high())
	if a.constant() && b.constant() {
		return Const(low), Const(high)
	}
	greater = dstGreater.result(low, high, a, b)
	lesser = Column{dstLesser.reserve(greater.width, greater.rows()), low, min(a.high(), b.high()) - low, greater.width}
	greater.width.Order(lesser.words, greater.words, m.operand(0, a, low, &greater), m.operand(1, b, low, &greater))
	return lesser.settled(), greater
}

// Min is the lesser of a and b.
func (m *Machine) Min(dst *Register, a, b Column) Column {
	lesser, _ := m.Order(dst, &m.operands[2], a, b)
	return lesser
}

// Max is the greater of a and b.
func (m *Machine) Max(dst *Register, a, b Column) Column {
	_, greater := m.Order(&m.operands[2], dst, a, b)
	return greater
}

// If is a where test is not 0, and b elsewhere.
func (m *Machine) If(dst *Register, test, a, b Column) Column {
	if test.low != 0 || test.span != 1 {
		test, a, b = m.Within(&m.work[0], test, dice.Span{}), b, a
	}
	switch {
	case test.constant() && test.low == 0:
		return m.AddTimes(dst, Column{}, b, 1)
	case test.constant():
		return m.AddTimes(dst, Column{}, a, 1)
	case a.constant() && b.constant():
		return m.AddTimes(dst, b, test, a.low-b.low)
	}
	low, high := min(a.low, b.low), max(a.high(), b.high())
	w := max(kernel.WidthFor(high-low), test.width, a.width, b.width)
	chosen := Column{dst.reserve(w, test.rows()), low, high - low, w}
	w.Choose(chosen.words, m.operand(0, test, 0, &chosen), m.operand(1, a, low, &chosen), m.operand(2, b, low, &chosen))
	return chosen
}
