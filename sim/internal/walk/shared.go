package walk

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

const (
	// Counting every code of a column costs a few times as much as counting for one fork. So a column is
	// recorded only once this many procedures have rolled it.
	usesToRecord = 3

	mostRecordedCodes = 512
	mostSharedBytes   = 16 << 20 // which also keeps the counts of a stream within 32 bits
	placeBytes        = 200
)

// Shared lets procedures that see the same dice roll them just once. Those of a table mostly do, as they differ
// only in their bonus, DC or goal. It holds how the codes fell in the columns that were rolled, so each figure
// is what the procedure gives alone. Its zero value is ready, and it is safe for parallel use.
type Shared struct {
	mu      sync.Mutex
	records map[stream]*record
	bytes   atomic.Int64
}

// stream is all that decides the codes which a step rolls in a block.
type stream struct {
	throw       string
	codes, step int
	seed        uint64
	block       int64
}

func (s stream) start(r *throw.Roller) { r.Start(s.seed, s.block, s.step) }

// record is what the first columns of a stream came to.
type record struct {
	shared *Shared

	mu   sync.Mutex
	uses [usesToRecord]int // the most columns that procedures have taken, ascending
	// These have an entry for the start of each column, and one for the end of the last.
	places  []throw.Place
	atLeast []uint32 // for each code, how many of the rolls until there reach it
}

// recordOf returns the record of a stream, or nil if it is to have none.
func (s *Shared) recordOf(of stream) *record {
	if s == nil || of.codes > mostRecordedCodes {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.records == nil {
		s.records = map[stream]*record{}
	}
	if s.records[of] == nil && s.reserve(1, of.codes) {
		s.records[of] = &record{shared: s}
	}
	return s.records[of]
}

// reserve reports whether there is memory for some more columns.
func (s *Shared) reserve(columns, codes int) bool {
	return s.bytes.Add(int64(columns*(placeBytes+4*codes))) <= mostSharedBytes
}

// noteUse notes that a procedure took so many columns in all.
func (r *record) noteUse(columns int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.uses[0] = max(r.uses[0], columns)
	slices.Sort(r.uses[:])
}

// recall counts the moves of a buffer's next columns, at most so many, and moves its roller past them.
// It returns how many those were: none if they are not on record, or if the fork does not route all their rolls.
func (r *record) recall(ctx context.Context, b *rollBuffer, c *counter, f *fork, columns int) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	codes, end := b.stream.codes, min(b.next+columns, r.uses[0])
	if missing := end + 1 - len(r.places); end > b.next && missing > 0 && r.shared.reserve(missing, codes) {
		if err := r.extend(ctx, b, c, end); err != nil {
			return 0, err
		}
	}
	if end = min(end, len(r.places)-1); end <= b.next {
		return 0, nil
	}
	before, after := r.atLeast[b.next*codes:], r.atLeast[end*codes:]
	c.bins = c.bins[:0]
	for _, cut := range f.cuts {
		c.bins = append(c.bins, int64(after[cut]-before[cut]))
	}
	if c.countBands(f, (end-b.next)*throw.Rows); c.counts[unrouted] > 0 {
		return 0, nil
	}
	b.roller.Resume(&r.places[end])
	return end - b.next, nil
}

// extend rolls and records the columns before end, with a roller that it then puts back in its place.
func (r *record) extend(ctx context.Context, b *rollBuffer, c *counter, end int) error {
	codes, place := b.stream.codes, b.roller.Place()
	defer b.roller.Resume(&place)
	if r.places == nil {
		b.stream.start(b.roller)
		r.places = append(make([]throw.Place, 0, r.uses[0]+1), b.roller.Place())
		r.atLeast = make([]uint32, codes, codes*cap(r.places))
	}
	b.roller.Resume(&r.places[len(r.places)-1])
	for len(r.places) <= end {
		columns, err := b.roller.Next(ctx)
		if err != nil {
			return err
		}
		r.places = append(r.places, b.roller.Place())
		r.atLeast = append(r.atLeast, r.atLeast[len(r.atLeast)-codes:]...)
		atLeast, reaching := r.atLeast[len(r.atLeast)-codes:], int64(0)
		for code, rolls := range slices.Backward(c.tally(batch{columns, 0, throw.Rows}, codes)) {
			reaching += rolls
			atLeast[code] += uint32(reaching)
		}
	}
	return nil
}
