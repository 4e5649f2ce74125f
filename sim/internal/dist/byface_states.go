package dist

import "slices"

// move is one way into a state: from which, what it adds to the sums, and its chance.
type move struct {
	from, shift int
	weight      float64
}

// states gathers the moves into each state, in a fixed order. Looking a state up is most of the work of a
// faceWalk, and a map would need each one written out as a string, so it has a hash table of its own.
type states struct {
	list  []state
	moves [][]move
	table []int32 // 1 more than an index into list, or 0; its length is a power of 2
}

func (h *states) add(s state, m move) {
	if 2*len(h.list) >= len(h.table) {
		h.table = make([]int32, max(64, 4*len(h.table)))
		for i, known := range h.list {
			*h.entry(known) = int32(i + 1)
		}
	}
	entry := h.entry(s)
	if *entry == 0 {
		if len(h.list) == len(h.moves) {
			h.moves = append(h.moves, nil)
		}
		h.moves[len(h.list)] = h.moves[len(h.list)][:0]
		h.list = append(h.list, slices.Clone(s))
		*entry = int32(len(h.list))
	}
	h.moves[*entry-1] = append(h.moves[*entry-1], m)
}

// entry returns the place in the table that holds s, or the free one where it belongs.
func (h *states) entry(s state) *int32 {
	var hash uint64
	for _, n := range s {
		hash = (hash + uint64(n)) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	for ; ; hash++ {
		entry := &h.table[hash&uint64(len(h.table)-1)]
		if *entry == 0 || slices.Equal(h.list[*entry-1], s) {
			return entry
		}
	}
}

func (h *states) clear() {
	clear(h.table)
	h.list = h.list[:0]
}
