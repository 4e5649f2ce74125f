package kernel

import "math/bits"

// group is the words that are accepted or rejected together: half a round, and one AVX2 vector.
type group = [streams / 2]uint64

const groupWords = len(group{})

// Die is the recipe for drawing a fair die, by Lemire's method. A random lane times the number of
// sides has a face in its high half. Of all lanes, 2^bits mod sides too many would give some faces,
// and those are just the ones whose low half is under that number, so they are rejected.
//
// Small dice come two from a 16-bit lane: the low half, times the sides again, gives the second. That
// is one draw of a die with sides² faces, read as two digits.
//
// One rejected lane drops its whole group. This costs no branch, and leaves the lanes of the
// accepted groups independent.
type Die struct {
	sides, reject uint64
	width         Width
}

// NewDie returns the recipe for a die with the faces 0 to sides-1, in the narrowest lanes where at
// least half of the groups are accepted.
func NewDie(sides int) Die {
	n := uint64(sides)
	for w := WidthFor(sides - 1); w < Bits64; w++ {
		source, faces := w, n
		if w == Bits8 {
			source, faces = Bits16, n*n
		}
		values, lanes := source.mask()+1, uint64(source.Lanes(groupWords))
		if reject := values % faces; 3*reject*lanes <= 2*values {
			return Die{n, reject, w}
		}
	}
	return Die{n, -n % n, Bits64}
}

// Sides returns the number of faces.
func (d Die) Sides() int { return int(d.sides) }

// Width returns the lanes that d is drawn in.
func (d Die) Width() Width { return d.width }

// Draw fills every lane of dst with a die. The length of dst must be a multiple of 4. Where dst is full
// halfway through a round, the other half is dropped.
func (g *Generator) Draw(dst []uint64, d Die) {
	if t := d.width.twin(dst); t != nil {
		t.draw(&g.state, dst, d.sides, d.reject)
		return
	}
	var random [batch][streams]uint64
	for len(dst) > 0 {
		rounds := random[:min(batch, (len(dst)+streams-1)/streams)]
		g.rounds(rounds)
		for i := 0; i < 2*len(rounds) && len(dst) > 0; i++ {
			if d.read((*group)(dst), (*group)(rounds[i/2][i%2*groupWords:])) {
				dst = dst[groupWords:]
			}
		}
	}
}

// read turns random words into dice, and reports whether to accept them.
func (d Die) read(dst, random *group) bool {
	// Alternate 16-bit lanes are multiplied two to a word, with 32 bits of room each.
	const lows, carries = 0x0000ffff0000ffff, 0x0001000000010000
	lift, fair := carries-Bits32.each(int(d.reject)), uint64(carries)
	switch d.width {
	case Bits8:
		for i, x := range random {
			even, odd := x&lows*d.sides, x>>16&lows*d.sides
			first := even>>16&lows | odd&^lows
			even, odd = even&lows*d.sides, odd&lows*d.sides
			dst[i] = first | (even>>16&lows|odd&^lows)<<8
			fair &= (even&lows + lift) & (odd&lows + lift)
		}
	case Bits16:
		for i, x := range random {
			even, odd := x&lows*d.sides, x>>16&lows*d.sides
			dst[i] = even>>16&lows | odd&^lows
			fair &= (even&lows + lift) & (odd&lows + lift)
		}
	case Bits32:
		const low = 1<<32 - 1
		for i, x := range random {
			even, odd := x&low*d.sides, x>>32*d.sides
			dst[i] = even>>32 | odd&^low
			if min(even&low, odd&low) < d.reject {
				return false
			}
		}
	case Bits64:
		for i, x := range random {
			face, low := bits.Mul64(x, d.sides)
			dst[i] = face
			if low < d.reject {
				return false
			}
		}
	}
	return fair == carries
}
