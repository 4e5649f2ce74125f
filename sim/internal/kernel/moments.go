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

// MomentsOfFew is MomentsBy for 32-bit lanes and one copy, by a pass for each group that occurs. No number is over
// most. It reports false, with nothing done, where that would be slower for so many groups, or would round otherwise.
func MomentsOfFew(moments []Moments, x []uint64, from, to int, groupBits uint, origin, most, occurring int) bool {
	const (
		passStart, passSpeedup = 12, 16             // in steps of MomentsBy
		mostLanes, mostNumber  = 1 << 13, 1<<20 - 1 // whose squares add up exactly in a float64
	)
	first := (from + 1) / 2
	words, t := (to/2-first)/Chunk*Chunk, twins[Bits32]
	if t == nil || t.sumGroup == nil || words <= 0 || to-from > mostLanes || most > mostNumber ||
		occurring*(passStart+2*words/passSpeedup) > 2*words {
		return false
	}
	for group := 0; group < len(moments); {
		count, sum, squares, skip := t.sumGroup(x[first:][:words], uint64(group), uint64(groupBits))
		gaps := int(sum) - int(count)*origin
		moments[group] = Moments{int64(count), float64(gaps), float64(int(squares) - origin*(int(sum)+gaps))}
		group += 1 + int(skip)
	}
	Bits32.MomentsBy(moments, x, from, 2*first, groupBits, 0, origin)
	Bits32.MomentsBy(moments, x, 2*(first+words), to, groupBits, 0, origin)
	return true
}
