package odds

// Sum adds numbers of one sign without drifting, by carrying what each addition rounds off (Kahan).
// A plain sum of a million equal chances is wrong in the twelfth digit.
type Sum struct{ total, excess float64 }

// Add adds x.
func (s *Sum) Add(x float64) {
	x -= s.excess
	total := s.total + x
	s.total, s.excess = total, (total-s.total)-x
}

// Total is the sum so far.
func (s Sum) Total() float64 { return s.total }
