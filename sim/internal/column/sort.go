package column

import (
	"math/bits"

	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Sort returns the values of some columns with the highest few of each row in front, highest first. It needs
// a register for every column, and none may hold one of them.
func (m *Machine) Sort(dsts []*Register, columns []Column, few int) []Column {
	m.network.build(len(columns), few)
	low, _ := BoundsOf(columns)
	return m.inPairs(dsts, columns, low, func(w kernel.Width, a, b []uint64) { w.Order(b, a, b, a) })
}

// Cancel returns the first n of some columns. In each row, each of the others has turned one equal value
// of those into none, which no value is under. It needs registers as Sort does.
func (m *Machine) Cancel(dsts []*Register, columns []Column, n, none int) []Column {
	m.network = m.network[:0]
	for first := range n {
		for other := n; other < len(columns); other++ {
			m.network.add(first, other, len(columns))
		}
	}
	return m.inPairs(dsts, columns, none, kernel.Width.Cancel)[:n]
}

// inPairs copies columns into like lanes that count from low, and changes each pair of the network in turn.
// It takes a strip of rows at a time, which keeps them in the nearest caches.
func (m *Machine) inPairs(dsts []*Register, columns []Column, low int, change func(w kernel.Width, a, b []uint64)) []Column {
	var rows int32
	for _, c := range columns {
		rows = max(rows, c.rows)
	}
	fixed := rows == 0
	_, high := BoundsOf(columns)
	copies := make([]Column, len(columns))
	for i, c := range columns {
		copies[i] = dsts[i].column(low, high, shape{rows: max(rows, Step)})
		copy(copies[i].words(), dsts[i].lanes(c, low, copies[i].shape))
	}
	const cacheWords, leastWords = 4096, 16 * kernel.Chunk
	width, words := copies[0].width, len(copies[0].words())
	strip := max(leastWords, cacheWords>>bits.Len(uint(len(columns)-1)))
	for from := 0; from < words; from += strip {
		m.strips = m.strips[:0]
		for _, c := range copies {
			m.strips = append(m.strips, c.words()[from:min(from+strip, words)])
		}
		for _, pair := range m.network {
			change(width, m.strips[pair[0]], m.strips[pair[1]])
		}
	}
	for i, c := range copies {
		if copies[i] = c.settled(); fixed { // constants fit any length, and what is made of them must too
			var value [1]int
			c.Ints(value[:], 0)
			copies[i] = Const(value[0])
		}
	}
	return copies
}

// network lists pairs of places to compare. They are the same whatever the values are, so they serve all rows at once.
type network [][2]int32

// build brings the highest few of n places to the front. It sorts blocks that hold so many, and merges
// each into the first. Places from n on count as lower than all others, so they never move.
func (w *network) build(n, few int) {
	*w = (*w)[:0]
	block := 1 << bits.Len(uint(few-1))
	w.sort(0, block, n)
	for from := block; from < n; from += block {
		w.sort(from, block, n)
		for i := range block { // which leaves the higher half in the first block, falling and then rising
			w.add(i, from+block-1-i, n)
		}
		for gap := block / 2; gap > 0; gap /= 2 {
			for i := range block {
				if i&gap == 0 {
					w.add(i, i+gap, n)
				}
			}
		}
	}
}

// sort is Batcher's odd-even merge sort, of a power of two places.
func (w *network) sort(from, size, n int) {
	if size < 2 || from >= n {
		return
	}
	w.sort(from, size/2, n)
	w.sort(from+size/2, size/2, n)
	if from+size/2 < n {
		w.merge(from, from+size, 1, n)
	}
}

// merge merges the two sorted halves of every gap-th place.
func (w *network) merge(from, to, gap, n int) {
	if from+2*gap >= to {
		w.add(from, from+gap, n)
		return
	}
	w.merge(from, to, 2*gap, n)
	w.merge(from+gap, to, 2*gap, n)
	for i := from + gap; i+gap < to; i += 2 * gap {
		w.add(i, i+gap, n)
	}
}

func (w *network) add(first, second, n int) {
	if second < n {
		*w = append(*w, [2]int32{int32(first), int32(second)})
	}
}
