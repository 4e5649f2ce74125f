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
	columns []column.Column
	left    int
	rolls   int64
}

// batch is some rows of a rollBuffer's columns. The first column holds the codes.
type batch struct {
	columns  []column.Column
	from, to int
}

func (s *rollBuffer) deal(ctx context.Context, most int64) (h batch, err error) {
	if s.left == 0 {
		if s.columns, err = s.roller.Next(ctx); err != nil {
			return h, err
		}
		s.left = throw.Rows
	}
	from, rows := throw.Rows-s.left, int(min(most, int64(s.left)))
	s.left -= rows
	return batch{s.columns, from, from + rows}, nil
}

func (h batch) rows() int { return h.to - h.from }

// counter is the scratch space for counting batches.
type counter struct {
	codes []int
	bins  []int64
}

// count adds the rolls of a batch to the counts of a fork's moves, in the way that is fastest for its size.
func (c *counter) count(counts []int64, f *fork, h batch) {
	codes, rows := h.columns[0], h.rows()
	low, high := codes.Bounds()
	switch {
	case f.hasFewCuts(rows):
		c.bins = c.bins[:0]
		for _, cut := range f.cuts {
			c.bins = append(c.bins, int64(codes.CountAtLeast(cut, h.from, h.to)))
		}
		f.addBands(counts, rows, c.bins)
	case high-low < rows:
		c.bins = zeroed(c.bins, high-low+1)
		codes.Tally(c.bins, h.from, h.to)
		for code := max(low, 0); code <= min(high, len(f.routes)-1); code++ {
			counts[f.routes[code]] += c.bins[code-low]
		}
	default:
		for _, code := range c.codesOf(h) {
			counts[f.routes[code]]++
		}
	}
}

// countNext adds whole columns of new rolls to the counts of a fork's moves, which is faster than dealing them.
func (c *counter) countNext(ctx context.Context, counts []int64, f *fork, roller *throw.Roller, rows int) error {
	c.bins = zeroed(c.bins, len(f.cuts))
	err := roller.CountNext(ctx, rows, f.cuts, c.bins)
	f.addBands(counts, rows, c.bins)
	return err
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
	isUnrouted := func(code int) bool { return f.routes[code] == unrouted }
	return f.hasFewCuts(throw.Rows) && !isUnrouted(0) && !slices.ContainsFunc(f.cuts, isUnrouted)
}

// addBands adds some rolls to the counts of the moves, given how many of them reach each cut.
func (f *fork) addBands(counts []int64, rows int, reaching []int64) {
	route, rest := f.routes[0], int64(rows)
	for i, cut := range f.cuts {
		counts[route] += rest - reaching[i]
		route, rest = f.routes[cut], reaching[i]
	}
	counts[route] += rest
}

// codesOf is good until the next call.
func (c *counter) codesOf(h batch) []int {
	c.codes = slices.Grow(c.codes[:0], h.rows())[:h.rows()]
	h.columns[0].Ints(c.codes, h.from)
	return c.codes
}

func zeroed(counts []int64, n int) []int64 { return append(counts[:0], make([]int64, n)...) }
