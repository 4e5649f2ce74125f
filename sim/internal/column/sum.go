package column

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Sum adds up many columns. It gathers terms in their own narrow lanes for as long as they fit, and
// only then carries them over into wider ones. The zero Sum is 0.
type Sum struct {
	part, whole     Column
	inPart, inWhole Register
}

// Reset starts again from first, which must stay as it is until the next term has been added.
func (s *Sum) Reset(first Column) { s.part, s.whole = first, Column{} }

// Add adds x*times.
func (s *Sum) Add(m *Machine, x Column, times int) {
	low, high := scaled(x, times)
	s.makeRoom(m, high-low, x.width)
	s.part = m.AddTimes(&s.inPart, s.part, x, times)
}

// Score adds points where x lies in the span.
func (s *Sum) Score(m *Machine, x Column, on dice.Span, points int) {
	s.ScoreBetween(m, x, Span{Const(on.Low), Const(on.High)}, points)
}

// ScoreBetween is Score for a Span.
func (s *Sum) ScoreBetween(m *Machine, x Column, on Span, points int) {
	s.makeRoom(m, max(points, -points), x.width)
	s.part = m.ScoreBetween(&s.inPart, s.part, x, on, points)
}

// AddAtLeast adds 1 where x >= y.
func (s *Sum) AddAtLeast(m *Machine, x, y Column) {
	s.makeRoom(m, 1, x.width)
	s.part = m.AddAtLeast(&s.inPart, s.part, x, y)
}

// makeRoom carries the part over if a term of this span and width would push it into wider lanes.
func (s *Sum) makeRoom(m *Machine, span int, width kernel.Width) {
	if kernel.WidthFor(s.part.span+span) > max(width, kernel.WidthFor(2*span)) {
		s.whole = m.AddTimes(&s.inWhole, s.whole, s.part, 1)
		s.part = Column{}
	}
}

// Total returns the sum.
func (s *Sum) Total(m *Machine) Column {
	if s.whole.constant() {
		total := s.part.Plus(s.whole.low)
		m.legal(total.Bounds())
		return total
	}
	return m.AddTimes(&s.inWhole, s.whole, s.part, 1)
}
