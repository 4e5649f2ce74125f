package throw

import (
	"math/bits"
	"slices"
)

// sparse numbers rows of values in the order in which they first come up. It is a hash table with open
// addressing, as a Go map would need a string for each row.
type sparse struct {
	width, rows int
	values      []int   // row after row
	slots       []int32 // a row's number plus 1, or 0; at most a quarter are in use
}

func (s *sparse) row(number int) []int { return s.values[number*s.width:][:s.width] }

// number returns the number of a row, and adds the row if it is new.
func (s *sparse) number(row []int) int {
	if 4*s.rows >= len(s.slots) {
		s.slots = make([]int32, max(1024, 2*len(s.slots)))
		for number := range s.rows {
			*s.slotOf(s.row(number)) = int32(number + 1)
		}
	}
	slot := s.slotOf(row)
	if *slot == 0 {
		s.values, s.rows = append(s.values, row...), s.rows+1
		*slot = int32(s.rows)
	}
	return int(*slot - 1)
}

func (s *sparse) slotOf(row []int) *int32 {
	var hash uint64
	for _, value := range row {
		hash = stir(hash + uint64(value))
	}
	for ; ; hash++ {
		if slot := &s.slots[hash&uint64(len(s.slots)-1)]; *slot == 0 || slices.Equal(s.row(int(*slot-1)), row) {
			return slot
		}
	}
}

func stir(n uint64) uint64 {
	high, low := bits.Mul64(n, 0x9e3779b97f4a7c15)
	return high ^ low
}

// countEach adds 1 to the count of each of some rows of one value. It returns the counts, which grow with the rows.
func (s *sparse) countEach(counts []int64, values []int) []int64 {
	for i, value := range values {
		if len(s.slots) > 0 { // most are found at the first try
			if slot := s.slots[stir(uint64(value))&uint64(len(s.slots)-1)]; slot > 0 && s.values[slot-1] == value {
				counts[slot-1]++
				continue
			}
		}
		number := s.number(values[i : i+1])
		if number == len(counts) {
			counts = append(counts, 0)
		}
		counts[number]++
	}
	return counts
}
