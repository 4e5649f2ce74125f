package chain

import "slices"

// index numbers lists of integers, in the order in which they are added. A map would allocate a key for
// each list, and could not be emptied cheaply: this keeps its memory for the next use.
type index struct {
	lists []int  // end to end
	ends  []int  // of each list
	slots []slot // a hash table with linear probing, at most half full

	earlier []slot // the memory of the slots before they last grew
}

// slot keeps the hash of its list, as fetching the list itself would miss the cache.
type slot struct {
	hash   uint32
	number int32 // plus 1; 0 if the slot is empty
}

func (x *index) reset() { x.lists, x.ends, x.slots = x.lists[:0], x.ends[:0], x.slots[:0] }

func (x *index) list(number int) []int {
	start := 0
	if number > 0 {
		start = x.ends[number-1]
	}
	return x.lists[start:x.ends[number]:x.ends[number]]
}

func hashOf(list []int) uint32 {
	const mix = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	var hash uint64
	for _, n := range list {
		hash = (hash + uint64(n)) * mix
		hash ^= hash >> 32
	}
	return uint32(hash)
}

// slotOf returns the slot that holds a list, or the empty one where it belongs.
func (x *index) slotOf(hash uint32, list []int) *slot {
	for at := int(hash); ; at++ {
		s := &x.slots[at&(len(x.slots)-1)]
		if s.number == 0 || s.hash == hash && slices.Equal(x.list(int(s.number)-1), list) {
			return s
		}
	}
}

// find returns the number of a list, if it was added.
func (x *index) find(list []int) (number int, found bool) {
	if len(x.slots) == 0 {
		return 0, false
	}
	s := x.slotOf(hashOf(list), list)
	return max(0, int(s.number)-1), s.number != 0
}

// add returns the number of a list, of which it keeps a copy if it is new.
func (x *index) add(list []int) (number int, isNew bool) {
	if 2*len(x.ends) >= len(x.slots) {
		x.grow()
	}
	hash := hashOf(list)
	s := x.slotOf(hash, list)
	if isNew = s.number == 0; isNew {
		x.lists = append(x.lists, list...)
		x.ends = append(x.ends, len(x.lists))
		*s = slot{hash, int32(len(x.ends))}
	}
	return int(s.number) - 1, isNew
}

// grow doubles the slots, and makes room for the lists that will fill them.
func (x *index) grow() {
	x.slots, x.earlier = x.earlier, x.slots
	x.slots = append(x.slots[:0], make([]slot, max(16, 2*len(x.earlier)))...)
	for _, s := range x.earlier {
		if s.number != 0 {
			at := int(s.hash)
			for x.slots[at&(len(x.slots)-1)].number != 0 {
				at++
			}
			x.slots[at&(len(x.slots)-1)] = s
		}
	}
	x.lists, x.ends = slices.Grow(x.lists, len(x.lists)), slices.Grow(x.ends, len(x.ends))
}
