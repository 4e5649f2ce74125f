package kernel

// Count draws the sum some number of times from each of one or two generators, which have a room each.
// It adds to counts[i] how many trials come to at least least[i], before they are raised.
// One call may draw no more than 2^31 trials.
func (s *Sum) Count(gs []Generator, rooms *[2]Room, times int, least []int, counts []int64) {
	if fused != nil && s.isOneDie() && len(least) <= 2 && times > 0 {
		s.countFaces(gs, times, least, counts)
		return
	}
	count := func(room Room) {
		for i, n := range least {
			if n += s.raise; n <= s.span {
				counts[i] += int64(Bits8.CountAtLeast(room, max(n, 0), 0, s.Lanes()))
			}
		}
	}
	for range times {
		if len(gs) == 2 && fused != nil && fused.twins[store].two != nil {
			s.drawTwo(gs, rooms)
			count(rooms[1])
			count(rooms[0])
			continue
		}
		for i := range gs {
			s.Draw(&gs[i], &rooms[0], s.words)
			count(rooms[0])
		}
	}
}

func (s *Sum) drawTwo(gs []Generator, rooms *[2]Room) {
	if len(rooms[0]) < s.room || len(rooms[1]) < s.room {
		// A load waits for a store at the same place in another page, so the rooms are a quarter page out of step.
		const page = 512 // words
		apart := (s.room+page-1)/page*page + page/4
		both := make(Room, apart+s.room)
		rooms[0], rooms[1] = both[:s.room:s.room], both[apart:]
	}
	for i := range s.passes {
		p := &s.passes[i]
		twin := fused.twins[p.kind].two
		if p.operands.digits != nil {
			twin = fused.twins[p.kind].twoSmall
		}
		twin(&gs[0].state, &gs[1].state, rooms[0][p.at:][:s.words], rooms[1][p.at:][:s.words], &p.operands)
	}
}

// countFaces counts a lone die without working out its faces. A die is at least n just where its random
// bits are at least n/sides of their range.
func (s *Sum) countFaces(gs []Generator, times int, least []int, counts []int64) {
	with, twin := &s.passes[0].operands, &fused.twins[countNone+kind(len(least))]
	sides := int(with.sides)
	for i, n := range least {
		with.constants[i] = uint32(Bits16.each((min(max(n, 0), s.span)<<16 + sides - 1) / sides))
	}
	with.times, s.found = times, [2]uint64{}
	if len(gs) == 2 && twin.two != nil {
		twin.two(&gs[0].state, &gs[1].state, s.found[:], nil, with)
	} else {
		for i := range gs {
			twin.one(&gs[i].state, s.found[:], with)
		}
	}
	for i, n := range least {
		if n <= s.span {
			counts[i] += int64(s.found[i])
		}
	}
}
