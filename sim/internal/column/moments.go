package column

import (
	"math/bits"

	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Moments sums the rows of a column by group. The zero Moments is ready for use.
type Moments struct {
	// Origin is the first row. All are measured from it, so that a large number that varies little
	// loses none of its variance to rounding.
	Origin int
	Groups []kernel.Moments

	keys Register
}

// Find sums the rows of x from up to to, by their number among so many groups. x is not a constant.
func (s *Moments) Find(m *Machine, x, numbers Column, groups, from, to int) {
	const mostCopyBits, rowsForCopy = 3, 16
	groupBits := uint(bits.Len(uint(groups - 1)))
	copyBits := uint(min(bits.Len(uint((to-from)/(rowsForCopy*groups))), mostCopyBits))
	keys := m.AddTimes(&s.keys, numbers, x.Plus(-x.low), 1<<groupBits)
	if m.Failed {
		return
	}
	var first [1]int
	x.Ints(first[:], from)
	s.Origin = first[0]

	wide := shape{keys.rows, max(keys.width, kernel.Bits32)}
	s.Groups = append(s.Groups[:0], make([]kernel.Moments, groups<<copyBits)...)
	wide.width.MomentsBy(s.Groups, m.first.lanes(keys, 0, wide), from, to, groupBits, copyBits, s.Origin-x.low)
	for group := range groups {
		var all kernel.Moments
		for _, some := range s.Groups[group<<copyBits:][:1<<copyBits] {
			all.Count, all.Sum, all.Squares = all.Count+some.Count, all.Sum+some.Sum, all.Squares+some.Squares
		}
		s.Groups[group] = all
	}
	s.Groups = s.Groups[:groups]
}
