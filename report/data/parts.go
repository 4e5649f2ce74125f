package data

// A part is some neighbouring fields of every row, as a tagged struct. Rows are put together from parts so
// that the text of what many of them have in common, such as a task or an answer, is made only once.
type part struct {
	fields any           // points to the struct
	load   func(row int) // fills it in
	// alike reports whether two rows are sure to have the same keys and words in it, and to fill the same optional fields.
	alike     func(a, b int) bool
	newFinder func() finder
}

// A finder tells in which slot the text of a row's part is kept, and whether it is there already.
// It hands out the slots in order, and starts again from 0 when it forgets them all.
type finder func(row int) (slot int, found bool)

// ownPart is a part in which every row differs.
func ownPart[Fields any](fieldsAt func(row int) Fields) part {
	return runningPart(func(int, int) bool { return false }, fieldsAt)
}

// runningPart is a part that often stays the same from one row to the next.
func runningPart[Fields any](same func(a, b int) bool, fieldsAt func(row int) Fields) part {
	fields := new(Fields)
	return part{fields, func(row int) { *fields = fieldsAt(row) }, same, func() finder {
		last := -1
		return func(row int) (slot int, found bool) {
			found = last >= 0 && same(last, row)
			last = row
			return 0, found
		}
	}}
}

// mostTexts is how many texts of one part are kept, so that memory does not grow with the rows.
const mostTexts = 1 << 13

// sharedPart is a part that follows from a key, which rows far apart may share.
func sharedPart[Key comparable, Fields any](keyAt func(row int) Key, fieldsOf func(Key) Fields) part {
	p := ownPart(func(row int) Fields { return fieldsOf(keyAt(row)) })
	p.newFinder = func() finder {
		slots := map[Key]int{}
		return func(row int) (slot int, found bool) {
			key := keyAt(row)
			if slot, found = slots[key]; !found {
				if len(slots) == mostTexts {
					clear(slots)
				}
				slot = len(slots)
				slots[key] = slot
			}
			return slot, found
		}
	}
	return p
}

// texts returns a function that gives the text of a row's part, which is valid until the next call.
// It has appendText make that from the fields, unless an earlier row had the same.
func (p part) texts(appendText func(out []byte) []byte) func(row int) []byte {
	find := p.newFinder()
	var all []byte
	starts := []int{0} // of the slots in all, and of the next
	return func(row int) []byte {
		slot, found := find(row)
		if !found {
			p.load(row)
			all = appendText(all[:starts[slot]])
			starts = append(starts[:slot+1], len(all))
		}
		return all[starts[slot]:starts[slot+1]]
	}
}
