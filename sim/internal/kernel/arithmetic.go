package kernel

// Fill sets every lane to n.
func (w Width) Fill(dst []uint64, n int) {
	word := w.each(n)
	if t := w.twin(dst); t != nil {
		t.fill(dst, word)
		return
	}
	for i := range dst {
		dst[i] = word
	}
}

// AddTimes sets dst to a + b*times + plus. Only the result need fit its lane: whatever one lane
// borrows from the next on the way, it pays back.
func (w Width) AddTimes(dst, a, b []uint64, times, plus int) {
	a, b = a[:len(dst)], b[:len(dst)]
	constant := w.each(plus)
	if t := w.twin(dst); t != nil {
		t.addTimes(dst, a, b, times, constant)
		return
	}
	for i := range dst {
		dst[i] = a[i] + b[i]*uint64(times) + constant
	}
}

// Multiply sets dst to a * b.
func (w Width) Multiply(dst, a, b []uint64) {
	a, b = a[:len(dst)], b[:len(dst)]
	if t := w.twin(dst); t != nil {
		t.multiply(dst, a, b)
		return
	}
	size, mask := w.bits(), w.mask()
	for i := range dst {
		product := uint64(0)
		for at := uint(0); at < 64; at += size {
			product |= (a[i] >> at & mask) * (b[i] & (mask << at))
		}
		dst[i] = product
	}
}

// Divide sets dst to a / b, rounded down. No lane of b is 0. The twins divide in floating point, which is
// exact here: a quotient that is not whole lies further from the next whole number than rounding can move it.
func (w Width) Divide(dst, a, b []uint64) {
	a, b = a[:len(dst)], b[:len(dst)]
	if t := w.twin(dst); t != nil && t.divide != nil {
		t.divide(dst, a, b)
		return
	}
	size, mask := w.bits(), w.mask()
	for i := range dst {
		quotients := uint64(0)
		for at := uint(0); at < 64; at += size {
			quotients |= (a[i] >> at & mask) / (b[i] >> at & mask) << at
		}
		dst[i] = quotients
	}
}

// Score sets dst to sum + plus, and adds points where low <= x <= high. Both ends must fit a lane.
func (w Width) Score(dst, sum, x []uint64, low, high, points, plus int) {
	sum, x = sum[:len(dst)], x[:len(dst)]
	if t := w.twin(dst); t != nil {
		t.score(dst, sum, x, low, high-low+1, points, plus)
		return
	}
	from, past, tops, top, constant := w.lift(low), w.lift(high+1), w.tops(), w.top(), w.each(plus)
	for i := range dst {
		hits := ((x[i] + from) ^ (x[i] + past)) & tops >> top
		dst[i] = sum[i] + hits*uint64(points) + constant
	}
}

// AddAtLeast sets dst to sum, and adds 1 where a >= b.
func (w Width) AddAtLeast(dst, sum, a, b []uint64) {
	sum, a, b = sum[:len(dst)], a[:len(dst)], b[:len(dst)]
	if t := w.twin(dst); t != nil {
		t.addAtLeast(dst, sum, a, b)
		return
	}
	tops, top := w.tops(), w.top()
	for i := range dst {
		dst[i] = sum[i] + (a[i]+tops-b[i])&tops>>top
	}
}

// Order sets lesser and greater to the minimum and the maximum of a and b.
func (w Width) Order(lesser, greater, a, b []uint64) {
	greater, a, b = greater[:len(lesser)], a[:len(lesser)], b[:len(lesser)]
	if t := w.twin(lesser); t != nil {
		t.order(lesser, greater, a, b)
		return
	}
	tops, top := w.tops(), w.top()
	for i := range lesser {
		x, y := a[i], b[i]
		difference := x + tops - y
		ahead := difference & tops
		lead := difference & (ahead - ahead>>top)
		lesser[i], greater[i] = x-lead, y+lead
	}
}

// Cancel sets both a and b to 0 where they are equal.
func (w Width) Cancel(a, b []uint64) {
	b = b[:len(a)]
	if t := w.twin(a); t != nil {
		t.cancel(a, b)
		return
	}
	lift, tops, top := w.lift(1), w.tops(), w.top()
	for i := range a {
		differ := ((a[i] ^ b[i]) + lift) & tops
		keep := differ - differ>>top
		a[i], b[i] = a[i]&keep, b[i]&keep
	}
}

// Choose sets dst to a where test is 1, and to b where it is 0.
func (w Width) Choose(dst, test, a, b []uint64) {
	test, a, b = test[:len(dst)], a[:len(dst)], b[:len(dst)]
	if t := w.twin(dst); t != nil {
		t.choose(dst, test, a, b)
		return
	}
	mask := w.mask()
	for i := range dst {
		dst[i] = b[i] ^ (a[i]^b[i])&(test[i]*mask)
	}
}

// ShiftRight sets dst to x divided by 2 to the power of by, which is less than a lane's bits.
func (w Width) ShiftRight(dst, x []uint64, by int) {
	x = x[:len(dst)]
	keep := w.each(1) * (w.mask() >> by)
	if t := w.twin(dst); t != nil {
		t.shiftRight(dst, x, uint64(by), keep)
		return
	}
	for i := range dst {
		dst[i] = x[i] >> (by & 63) & keep
	}
}
