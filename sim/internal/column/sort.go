package column

import (
	"math/bits"
	"slices"

	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Sort returns the highest few of some columns in each row, highest first. It needs a register for every
// column, and none may hold one of them.
func (m *Machine) Sort(dsts []*Register, columns []Column, few int) []Column {
	low, high, s := columns[0].low, columns[0].high(), shape{}
	for _, c := range columns {
		low, high, s.rows = min(low, c.low), max(high, c.high()), max(s.rows, c.rows)
	}
	if s.rows == 0 { // constants fit any length, and what is made of them must too
		return slices.SortedFunc(slices.Values(columns), func(a, b Column) int { return b.low - a.low })[:few]
	}
	sorted := make([]Column, len(columns))
	for i := range columns {
		sorted[i] = dsts[i].column(low, high, s)
	}
	m.network.build(len(columns), few)
	// Going through the network a strip of rows at a time keeps its columns in the nearest caches.
	const cacheWords, leastWords = 4096, 16 * kernel.Chunk
	width, words := sorted[0].width, len(sorted[0].words())
	strip := max(leastWords, cacheWords>>bits.Len(uint(len(columns)-1)))
	for i, c := range columns {
		copy(sorted[i].words(), m.first.lanes(c, low, sorted[i].shape))
	}
	for from := 0; from < words; from += strip {
		m.strips = m.strips[:0]
		for _, c := range sorted {
			m.strips = append(m.strips, c.words()[from:min(from+strip, words)])
		}
		for _, pair := range m.network {
			greater, lesser := m.strips[pair[0]], m.strips[pair[1]]
			width.Order(lesser, greater, lesser, greater)
		}
	}
	for i := range sorted {
		sorted[i] = sorted[i].settled()
	}
	return sorted[:few]
}

// network lists pairs of places to put in order, the greater in the first. They are the same whatever
// the values are, so they sort all rows at once.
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

func (w *network) add(greater, lesser, n int) {
	if lesser < n {
		*w = append(*w, [2]int32{int32(greater), int32(lesser)})
	}
}
