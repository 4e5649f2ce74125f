package kernel

import "math/bits"

// group is the words that are accepted or rejected together: half a round, and one AVX2 vector.
type group = [streams / 2]uint64

const groupWords = len(group{})

// Die is the recipe for drawing a fair die, by Lemire's method. A random lane times the number of
// sides has a face in its high half. Of all lanes, 2^bits mod sides too many would give some faces,
// and those are just the ones whose low half is under that number, so they are rejected.
//
// Small dice come two from a 16-bit lane, as the two digits of a die with sides² faces.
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
	var random [2 * batch]group
	for len(dst) > 0 {
		// No more groups than are wanted, but for the second half of the last round.
		wanted := min(len(random), len(dst)/groupWords)
		g.rounds(random[:wanted+wanted%2])
		dst = dst[d.read(dst, random[:wanted]):]
		if wanted%2 == 1 && len(dst) > 0 {
			dst = dst[d.read(dst, random[wanted:wanted+1]):]
		}
	}
}

// read turns random groups into dice, and returns how many words of them it accepted.
func (d Die) read(dst []uint64, random []group) int {
	switch d.width {
	case Bits8:
		return d.readPairs(dst, random)
	case Bits16:
		return d.readShorts(dst, random)
	}
	return d.readWide(dst, random)
}

// shorts multiplies 16-bit lanes by the faces of a die: the even ones and the odd ones apart, so that
// each product has 32 bits of room.
type shorts struct {
	faces, reject, even uint64
	borrows             uint64
}

// draw returns the high halves of the products. Taking reject from a low half that is under it borrows
// from the high half, and that is noted.
func (s shorts) draw(x uint64) (faces, borrows uint64) {
	even, odd := x&s.even*s.faces, x>>16&s.even*s.faces
	return s.highs(even, odd), (even - s.reject) ^ even | ((odd - s.reject) ^ odd)
}

func (s shorts) highs(even, odd uint64) uint64 { return even>>16&s.even | odd&^s.even }

const borrowed = 0x0001000000010000

func (d Die) readShorts(dst []uint64, random []group) (filled int) {
	s := shorts{faces: d.sides, reject: Bits32.each(int(d.reject)), even: evenShorts}
	for i := range random {
		dice, borrows := (*group)(dst[filled:]), uint64(0)
		for j, x := range &random[i] {
			faces, borrow := s.draw(x)
			dice[j], borrows = faces, borrows|borrow
		}
		if borrows&borrowed == 0 {
			filled += groupWords
		}
	}
	return filled
}

func (d Die) readPairs(dst []uint64, random []group) (filled int) {
	n, faces, carry, reject := d.sides, d.sides*d.sides, 256-d.sides, Bits32.each(int(d.reject))
	lows, highs := masks[0], masks[1]
	pair := func(x, borrows uint64) (uint64, uint64) {
		even, odd := x&lows, x>>16&lows
		even, odd = even*n&highs*carry+even*faces, odd*n&highs*carry+odd*faces
		return even>>16&lows | odd&highs, borrows | ((even - reject) ^ even) | ((odd - reject) ^ odd)
	}
	for i := range random {
		dice, words, borrows := (*group)(dst[filled:]), &random[i], uint64(0)
		dice[0], borrows = pair(words[0], borrows)
		dice[1], borrows = pair(words[1], borrows)
		dice[2], borrows = pair(words[2], borrows)
		dice[3], borrows = pair(words[3], borrows)
		if borrows&borrowed == 0 {
			filled += groupWords
		}
	}
	return filled
}

var masks = [2]uint64{evenShorts, evenShorts << 16}

func (d Die) readWide(dst []uint64, random []group) (filled int) {
	const half = 1<<32 - 1
	for i := range random {
		dice, least := (*group)(dst[filled:]), d.reject
		for j, x := range &random[i] {
			var low uint64
			if d.width == Bits64 {
				dice[j], low = bits.Mul64(x, d.sides)
			} else {
				even, odd := x&half*d.sides, x>>32*d.sides
				dice[j], low = even>>32|odd&^half, min(even&half, odd&half)
			}
			least = min(least, low)
		}
		if least == d.reject {
			filled += groupWords
		}
	}
	return filled
}
