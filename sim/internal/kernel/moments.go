package kernel

// Moments sums some numbers, and their squares.
type Moments struct {
	Count        int64
	Sum, Squares float64
}

// MomentsBy reads the lanes from up to to, which have 32 or 64 bits. The low bits of each are a group, and
// the rest a number, which less origin it adds to that group's moments. Those have 1<<copyBits copies, in which
// lanes take turns so that none waits for the one before.
func (w Width) MomentsBy(moments []Moments, x []uint64, from, to int, groupBits, copyBits uint, origin int) {
	groupBits, copyBits = groupBits&63, copyBits&63
	groups, copies := uint64(1)<<groupBits-1, uint64(1)<<copyBits-1
	add := func(lane uint64, at int) {
		m, n := &moments[lane&groups<<copyBits|uint64(at)&copies], float64(int(lane>>groupBits)-origin)
		m.Count, m.Sum, m.Squares = m.Count+1, m.Sum+n, m.Squares+float64(n*n)
	}
	if w == Bits64 {
		for at := from; at < to; at++ {
			add(x[at], at)
		}
		return
	}
	if from%2 == 1 {
		add(x[from/2]>>32, from)
		from++
	}
	for i, word := range x[from/2 : to/2] {
		add(uint64(uint32(word)), 2*i)
		add(word>>32, 2*i+1)
	}
	if to%2 == 1 {
		add(uint64(uint32(x[to/2])), 0)
	}
}
