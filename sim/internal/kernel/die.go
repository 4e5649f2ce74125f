package kernel

import "math/bits"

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
	var random [batch * streams]uint64
	for at := 0; at < len(dst); {
		words := random[:streams*min(batch, (len(dst)-at+streams-1)/streams)]
		g.rounds(words)
		for from := 0; from < len(words) && at < len(dst); from += groupWords {
			if d.read((*group)(dst[at:at+groupWords]), (*group)(words[from:from+groupWords])) {
				at += groupWords
			}
		}
	}
}

// DrawEach is Draw for 16-bit lanes that each have their own sides, and their own number to reject under.
// That is fair if the sides divide 2^16 less that number.
func (g *Generator) DrawEach(dst, sides, rejects []uint64) {
	sides, rejects = sides[:len(dst)], rejects[:len(dst)]
	if t := Bits16.twin(dst); t != nil {
		t.drawEach(&g.state, dst, sides, rejects)
		return
	}
	var random [streams]uint64
	for at := 0; at < len(dst); {
		g.rounds(random[:])
		for from := 0; from < streams && at < len(dst); from += groupWords {
			var under uint64 // as in read
			for i, word := range random[from : from+groupWords] {
				var faces uint64
				for shift := 0; shift < 64; shift += 16 {
					product := (word >> shift & 0xffff) * (sides[at+i] >> shift & 0xffff)
					faces |= product >> 16 << shift
					under |= product&0xffff - rejects[at+i]>>shift&0xffff
				}
				dst[at+i] = faces
			}
			if under>>16 == 0 {
				at += groupWords
			}
		}
	}
}

// read turns random words into dice, and reports whether to accept them.
func (d Die) read(dst, random *group) bool {
	if d.width > Bits16 {
		return d.readWide(dst, random)
	}
	// Every other 16-bit lane is multiplied at a time, so that each product has 32 bits of room. Taking
	// reject from a low half that is under it sets the bits above.
	n, reject, lows, under := d.sides, d.reject*ones[Bits32], everyOther[Bits16], uint64(0)
	single := func(x uint64) uint64 {
		product := x & lows * n
		under |= product&lows - reject
		return product &^ lows
	}
	pair := func(x uint64) uint64 {
		product := x & lows * n
		return product&^lows<<8 | single(product)
	}
	if d.width == Bits8 {
		dst[0] = pair(random[0])>>16 | pair(random[0]>>16)
		dst[1] = pair(random[1])>>16 | pair(random[1]>>16)
		dst[2] = pair(random[2])>>16 | pair(random[2]>>16)
		dst[3] = pair(random[3])>>16 | pair(random[3]>>16)
	} else {
		dst[0] = single(random[0])>>16 | single(random[0]>>16)
		dst[1] = single(random[1])>>16 | single(random[1]>>16)
		dst[2] = single(random[2])>>16 | single(random[2]>>16)
		dst[3] = single(random[3])>>16 | single(random[3]>>16)
	}
	return under&^lows == 0
}

func (d Die) readWide(dst, random *group) bool {
	const half = 1<<32 - 1
	least := d.reject
	for i, x := range random {
		var low uint64
		if d.width == Bits64 {
			dst[i], low = bits.Mul64(x, d.sides)
		} else {
			even, odd := x&half*d.sides, x>>32*d.sides
			dst[i], low = even>>32|odd&^half, min(even&half, odd&half)
		}
		least = min(least, low)
	}
	return least == d.reject
}
