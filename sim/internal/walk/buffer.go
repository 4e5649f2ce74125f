package walk

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// rollBuffer deals out the rolls of one step, each to one trial.
type rollBuffer struct {
	roller  *throw.Roller
	grouper *grouper // if the step is wide
	rolls   int64

	// The stream of the block.
	stream  stream
	next    int     // the column that is to be rolled next
	record  *record // once it has been asked for, if the stream has one
	columns []column.Column
	left    int // the rows of columns that are yet to be dealt
}

// batch is some rows of a rollBuffer's columns. The first column holds the codes.
type batch struct {
	columns  []column.Column
	from, to int
}

func (s *rollBuffer) start(block int64) {
	s.stream.block, s.next, s.record, s.left = block, 0, nil, 0
	s.stream.start(s.roller)
}

func (s *rollBuffer) deal(ctx context.Context, most int64) (h batch, err error) {
	if s.left == 0 {
		if s.columns, err = s.roller.Next(ctx); err != nil {
			return h, err
		}
		s.next, s.left = s.next+1, throw.Rows
	}
	from, rows := throw.Rows-s.left, int(min(most, int64(s.left)))
	s.left -= rows
	return batch{s.columns, from, from + rows}, nil
}

// countWhole counts the moves of whole columns without dealing them, which is faster. It takes at most so
// many rolls, and returns how many. That is none where it cannot tell their moves.
func (s *rollBuffer) countWhole(ctx context.Context, c *counter, f *fork, most int64, shared *Shared) (int64, error) {
	columns := int(most / throw.Rows)
	if s.left > 0 || columns == 0 {
		return 0, nil
	}
	if s.record == nil && f.routes != nil && s.roller.CanResume() {
		s.record = shared.recordOf(s.stream)
	}
	if s.record != nil {
		if recalled, err := s.record.recall(ctx, s, c, f, columns); recalled > 0 || err != nil {
			s.next += recalled
			return int64(recalled) * throw.Rows, err
		}
	}
	if !f.countsByCuts() {
		return 0, nil
	}
	c.bins = zeroed(c.bins, len(f.cuts))
	err := s.roller.CountNext(ctx, columns*throw.Rows, f.cuts, c.bins)
	c.countBands(f, columns*throw.Rows)
	s.next += columns
	return int64(columns) * throw.Rows, err
}

func (h batch) rows() int { return h.to - h.from }

// counter counts how many rolls make each move of a fork.
type counter struct {
	counts []int64 // by move, of the rolls that were counted last
	codes  []int
	bins   []int64
}

// count counts a batch, in the way that is fastest for its size.
func (c *counter) count(f *fork, h batch) {
	codes, rows := h.columns[0], h.rows()
	if f.hasFewCuts(rows) || f.routes == nil {
		c.bins = c.bins[:0]
		for _, cut := range f.cuts {
			c.bins = append(c.bins, int64(codes.CountAtLeast(cut, h.from, h.to)))
		}
		c.countBands(f, rows)
		return
	}
	c.counts = zeroed(c.counts, len(f.moves))
	if len(f.routes) < rows {
		for code, rolls := range c.tally(h, len(f.routes)) {
			c.counts[f.routes[code]] += rolls
		}
		return
	}
	for _, code := range c.codesOf(h) {
		c.counts[f.routes[code]]++
	}
}

// tally returns how many rolls of a batch have each code. It is good until the next count.
func (c *counter) tally(h batch, codes int) []int64 {
	low, high := h.columns[0].Bounds() // which may reach past the codes
	if high-low >= codes+h.rows() {
		c.bins = zeroed(c.bins, codes)
		for _, code := range c.codesOf(h) {
			c.bins[code]++
		}
		return c.bins
	}
	least := min(low, 0)
	c.bins = zeroed(c.bins, max(codes, high+1)-least)
	h.columns[0].Tally(c.bins[low-least:], h.from, h.to)
	return c.bins[-least:][:codes]
}

// countBands counts some rolls, given in bins how many of them reach each cut.
func (c *counter) countBands(f *fork, rows int) {
	c.counts = zeroed(c.counts, len(f.moves))
	rest := int64(rows)
	for i, reaching := range c.bins {
		c.counts[f.bands[i]] += rest - reaching
		rest = reaching
	}
	c.counts[f.bands[len(f.cuts)]] += rest
}

// hasFewCuts reports whether a pass over some rows for each cut is faster than looking each row up.
func (f *fork) hasFewCuts(rows int) bool {
	const (
		passStart   = 16 // what it costs to start a pass of the counting kernel, in rows looked up
		passSpeedup = 12 // how much faster it then is
	)
	return len(f.cuts)*(passStart+rows/passSpeedup) <= passStart+rows
}

// countsByCuts reports whether all that matters of a column is how many of its codes reach each of a few cuts.
func (f *fork) countsByCuts() bool {
	return f.hasFewCuts(throw.Rows) && !slices.Contains(f.bands, unrouted)
}

// codesOf is good until the next call.
func (c *counter) codesOf(h batch) []int {
	c.codes = slices.Grow(c.codes[:0], h.rows())[:h.rows()]
	h.columns[0].Ints(c.codes, h.from)
	return c.codes
}

func zeroed(counts []int64, n int) []int64 { return append(counts[:0], make([]int64, n)...) }
