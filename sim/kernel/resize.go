package kernel

// Every other lane, of 8 and of 16 bits.
const (
	evenBytes  = 0x00ff00ff00ff00ff
	evenShorts = 0x0000ffff0000ffff
)

// Widen copies the lanes of x, of width w, into lanes twice as wide. So dst is twice as long as x.
// They may start at the same word.
func (w Width) Widen(dst, x []uint64) {
	dst = dst[:2*len(x)]
	if t := w.twin(x); t != nil {
		t.widen(dst, x)
		return
	}
	for i := len(x) - 1; i >= 0; i-- {
		dst[2*i], dst[2*i+1] = w.apart(x[i]&(1<<32-1)), w.apart(x[i]>>32)
	}
}

// Narrow undoes Widen: dst has lanes of width w, and x is twice as long.
func (w Width) Narrow(dst, x []uint64) {
	x = x[:2*len(dst)]
	if t := w.twin(dst); t != nil {
		t.narrow(dst, x)
		return
	}
	for i := range dst {
		dst[i] = w.together(x[2*i]) | w.together(x[2*i+1])<<32
	}
}

// apart moves the lanes of a word's low half apart.
func (w Width) apart(half uint64) uint64 {
	if w <= Bits16 {
		half = (half | half<<16) & evenShorts
	}
	if w == Bits8 {
		half = (half | half<<8) & evenBytes
	}
	return half
}

// together undoes apart.
func (w Width) together(word uint64) uint64 {
	if w == Bits8 {
		word = (word | word>>8) & evenShorts
	}
	if w <= Bits16 {
		word = (word | word>>16) & (1<<32 - 1)
	}
	return word
}
