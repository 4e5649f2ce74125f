package kernel

import "math/bits"

// longestCount is the most words that a twin can count before its byte counters overflow.
const longestCount = 255 * Chunk

// CountAtLeast returns how many of the lanes from up to to are at least n, which must fit a lane.
func (w Width) CountAtLeast(x []uint64, n, from, to int) int {
	start, end := uint(from)*w.bits(), uint(to)*w.bits()
	lift, tops := w.lift(n), w.tops()
	below := func(bit uint) int { // counts within one word
		if bit%64 == 0 {
			return 0
		}
		return bits.OnesCount64((x[bit/64] + lift) & tops & (1<<(bit%64) - 1))
	}
	count := below(end) - below(start)
	x = x[start/64 : end/64]
	for t := twins[w]; t != nil && len(x) >= Chunk; {
		words := min(len(x)/Chunk*Chunk, longestCount)
		count += t.countAtLeast(x[:words], n)
		x = x[words:]
	}
	for ; len(x) >= 4; x = x[4:] {
		count += bits.OnesCount64((x[0]+lift)&tops | (x[1]+lift)&tops>>1 | (x[2]+lift)&tops>>2 | (x[3]+lift)&tops>>3)
	}
	for _, word := range x {
		count += bits.OnesCount64((word + lift) & tops)
	}
	return count
}

// Tally adds to counts[n] how many of the lanes from up to to hold n. All must be under len(counts).
func (w Width) Tally(counts []int64, x []uint64, from, to int) {
	if w.fewValues(len(counts), to-from) {
		rest := to - from
		for n := range counts {
			above := 0
			if n+1 < len(counts) {
				above = w.CountAtLeast(x, n+1, from, to)
			}
			counts[n] += int64(rest - above)
			rest = above
		}
		return
	}
	size, mask := w.bits(), w.mask()
	at, end := uint(from)*size, uint(to)*size
	for at < end {
		if at%64 == 0 && end-at >= 64 && w <= Bits32 {
			w.tallyWords(counts, x[at/64:end/64])
			at = end &^ 63
			continue
		}
		counts[x[at/64]>>(at%64)&mask]++
		at += size
	}
}

// TallyInBytes adds 1 to bytes[n] for each n in so many 32-bit lanes, and 256 to counts[n] when that wraps.
func TallyInBytes(bytes []uint8, counts []int64, x []uint64, lanes int) {
	add := func(n uint32) {
		if bytes[n]++; bytes[n] == 0 {
			counts[n] += 1 << 8
		}
	}
	for _, word := range x[:lanes/2] {
		add(uint32(word))
		add(uint32(word >> 32))
	}
	if lanes%2 == 1 {
		add(uint32(x[lanes/2]))
	}
}

// fewValues reports whether a pass over the lanes for each value beats a step for each lane.
func (w Width) fewValues(values, lanes int) bool {
	const call = 25 // what a pass costs to start, in steps
	pass := call + w.Words(lanes)
	if twins[w] != nil {
		pass = call + w.Words(lanes)/8
	}
	return (values-1)*pass < lanes
}

// tallyWords spreads few counts over four copies, as one that comes up again and again must wait for itself each time.
func (w Width) tallyWords(counts []int64, x []uint64) {
	const few = 256
	if len(counts) > few || len(x) < 2*few {
		w.tallyInTurn(counts, counts, counts, counts, x)
		return
	}
	var copies [3][few]int64
	w.tallyInTurn(counts, copies[0][:], copies[1][:], copies[2][:], x)
	for n := range counts {
		counts[n] += copies[0][n] + copies[1][n] + copies[2][n]
	}
}

func (w Width) tallyInTurn(a, b, c, d []int64, x []uint64) {
	b, c, d = b[:len(a)], c[:len(a)], d[:len(a)]
	switch w {
	case Bits32:
		for _, word := range x {
			a[uint32(word)]++
			b[word>>32]++
		}
	case Bits16:
		for _, word := range x {
			a[uint16(word)]++
			b[uint16(word>>16)]++
			c[uint16(word>>32)]++
			d[word>>48]++
		}
	default:
		for _, word := range x {
			a[uint8(word)]++
			b[uint8(word>>8)]++
			c[uint8(word>>16)]++
			d[uint8(word>>24)]++
			a[uint8(word>>32)]++
			b[uint8(word>>40)]++
			c[uint8(word>>48)]++
			d[word>>56]++
		}
	}
}
