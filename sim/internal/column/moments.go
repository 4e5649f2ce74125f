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

	keys      Register
	occurring int // the groups that had rows last time, by which the faster way is picked
}

// Find sums the rows of x from up to to, by their number among so many groups. x is not a constant.
func (s *Moments) Find(m *Machine, x, numbers Column, groups, from, to int) {
	groupBits := uint(bits.Len(uint(groups - 1)))
	keys := m.AddTimes(&s.keys, numbers, x.Plus(-x.low), 1<<groupBits)
	if m.Failed {
		return
	}
	var first [1]int
	x.Ints(first[:], from)
	s.Origin = first[0]

	wide := shape{keys.rows, max(keys.width, kernel.Bits32)}
	lanes, origin := m.first.lanes(keys, 0, wide), s.Origin-x.low
	s.Groups = append(s.Groups[:0], make([]kernel.Moments, groups)...)
	if wide.width > kernel.Bits32 || !kernel.MomentsOfFew(s.Groups, lanes, from, to, groupBits, origin, x.span, s.occurring) {
		s.sumEach(wide.width, lanes, from, to, groupBits, origin)
	}
	s.occurring = 0
	for _, group := range s.Groups {
		s.occurring += int(min(1, group.Count))
	}
}

// sumEach takes a step for each row.
func (s *Moments) sumEach(width kernel.Width, lanes []uint64, from, to int, groupBits uint, origin int) {
	const mostCopyBits, rowsForCopy = 3, 16
	groups := len(s.Groups)
	copyBits := uint(min(bits.Len(uint((to-from)/(rowsForCopy*groups))), mostCopyBits))
	s.Groups = append(s.Groups, make([]kernel.Moments, groups<<copyBits-groups)...)
	width.MomentsBy(s.Groups, lanes, from, to, groupBits, copyBits, origin)
	for group := range groups {
		var all kernel.Moments
		for _, some := range s.Groups[group<<copyBits:][:1<<copyBits] {
			all.Count, all.Sum, all.Squares = all.Count+some.Count, all.Sum+some.Sum, all.Squares+some.Squares
		}
		s.Groups[group] = all
	}
	s.Groups = s.Groups[:groups]
}
