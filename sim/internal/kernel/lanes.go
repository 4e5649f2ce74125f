package kernel

// Unpack sets each dst[i] to offset plus lane from+i of x.
func (w Width) Unpack(dst []int, x []uint64, from, offset int) {
	size, mask := w.bits(), w.mask()
	for at := uint(from) * size; len(dst) > 0; at += size {
		if words := w.Words(len(dst)); at%64 == 0 && words > 0 {
			w.unpackWords(dst, x[at/64:][:words], offset)
			dst, at = dst[w.Lanes(words):], at+64*uint(words)-size
			continue
		}
		dst[0], dst = offset+int(x[at/64]>>(at%64)&mask), dst[1:]
	}
}

// unpackWords spells each width out, as shifts by constants are several times as fast.
func (w Width) unpackWords(dst []int, x []uint64, offset int) {
	switch w {
	case Bits8:
		for i, word := range x {
			d := dst[8*i:][:8]
			d[0], d[1], d[2], d[3] = offset+int(uint8(word)), offset+int(uint8(word>>8)), offset+int(uint8(word>>16)), offset+int(uint8(word>>24))
			d[4], d[5], d[6], d[7] = offset+int(uint8(word>>32)), offset+int(uint8(word>>40)), offset+int(uint8(word>>48)), offset+int(word>>56)
		}
	case Bits16:
		for i, word := range x {
			d := dst[4*i:][:4]
			d[0], d[1], d[2], d[3] = offset+int(uint16(word)), offset+int(uint16(word>>16)), offset+int(uint16(word>>32)), offset+int(word>>48)
		}
	case Bits32:
		for i, word := range x {
			d := dst[2*i:][:2]
			d[0], d[1] = offset+int(uint32(word)), offset+int(word>>32)
		}
	default:
		for i, word := range x {
			dst[i] = offset + int(word)
		}
	}
}

// Pack sets lane i of dst to values[i] less offset. There is a value for every lane.
func (w Width) Pack(dst []uint64, values []int, offset int) {
	less := w.each(offset) // lanes that it borrows from are paid back by their values
	switch w {
	case Bits8:
		for i := range dst {
			v := values[8*i:][:8]
			dst[i] = uint64(v[0]+v[1]<<8+v[2]<<16+v[3]<<24+v[4]<<32+v[5]<<40+v[6]<<48+v[7]<<56) - less
		}
	case Bits16:
		for i := range dst {
			v := values[4*i:][:4]
			dst[i] = uint64(v[0]+v[1]<<16+v[2]<<32+v[3]<<48) - less
		}
	case Bits32:
		for i := range dst {
			v := values[2*i:][:2]
			dst[i] = uint64(v[0]+v[1]<<32) - less
		}
	default:
		for i := range dst {
			dst[i] = uint64(values[i]) - less
		}
	}
}

// Lookup sets each lane of dst to table[x] less offset.
func (w Width) Lookup(dst, x []uint64, table []int, offset int) {
	less := w.each(offset) // as in Pack
	for i, word := range x[:len(dst)] {
		var found int
		switch w {
		case Bits8:
			found = table[uint8(word)] + table[uint8(word>>8)]<<8 + table[uint8(word>>16)]<<16 + table[uint8(word>>24)]<<24 +
				table[uint8(word>>32)]<<32 + table[uint8(word>>40)]<<40 + table[uint8(word>>48)]<<48 + table[word>>56]<<56
		case Bits16:
			found = table[uint16(word)] + table[uint16(word>>16)]<<16 + table[uint16(word>>32)]<<32 + table[word>>48]<<48
		case Bits32:
			found = table[uint32(word)] + table[word>>32]<<32
		default:
			found = table[word]
		}
		dst[i] = uint64(found) - less
	}
}
