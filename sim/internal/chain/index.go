package chain

import "slices"

// index numbers lists of integers, in the order in which they are added. A map would allocate a key for
// each list, and could not be emptied cheaply: this keeps its memory for the next use.
type index struct {
	lists []int   // end to end
	ends  []int   // of each list
	slots []int32 // a hash table with linear probing, of each list's number plus 1; at most half full
}

func (x *index) reset() { x.lists, x.ends, x.slots = x.lists[:0], x.ends[:0], x.slots[:0] }

func (x *index) list(number int) []int {
	start := 0
	if number > 0 {
		start = x.ends[number-1]
	}
	return x.lists[start:x.ends[number]:x.ends[number]]
}

// slotOf returns the slot that holds a list, or the empty one where it belongs.
func (x *index) slotOf(list []int) *int32 {
	const mix = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	var hash uint64
	for _, n := range list {
		hash = (hash + uint64(n)) * mix
		hash ^= hash >> 32
	}
	for ; ; hash++ {
		slot := &x.slots[hash&uint64(len(x.slots)-1)]
		if *slot == 0 || slices.Equal(x.list(int(*slot)-1), list) {
			return slot
		}
	}
}

// find returns the number of a list, if it was added.
func (x *index) find(list []int) (number int, found bool) {
	if len(x.slots) == 0 {
		return 0, false
	}
	slot := *x.slotOf(list)
	return max(0, int(slot)-1), slot != 0
}

// add returns the number of a list, of which it keeps a copy if it is new.
func (x *index) add(list []int) (number int, isNew bool) {
	if 2*len(x.ends) >= len(x.slots) {
		x.slots = append(x.slots[:0], make([]int32, max(16, 2*len(x.slots)))...)
		for earlier := range x.ends {
			*x.slotOf(x.list(earlier)) = int32(earlier + 1)
		}
	}
	slot := x.slotOf(list)
	if isNew = *slot == 0; isNew {
		x.lists = append(x.lists, list...)
		x.ends = append(x.ends, len(x.lists))
		*slot = int32(len(x.ends))
	}
	return int(*slot) - 1, isNew
}
