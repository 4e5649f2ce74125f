package dist

import (
	"context"
)

// A bound on rows, and what some steps cost.
const (
	maxRows    = 2_000_000 // in one distribution, to bound memory
	lookupWork = 40        // a row that goes through a hash table
	CellWork   = 3         // a value within the range of a sum: it is cleared, counted and copied out
	pairWork   = 8         // a product or a quotient of two values
	storeWork  = 300       // a row that a hash table gains, with its share of growing and sorting
	pollWork   = 1e6       // between looks at the context
)

// Meter counts work before it is done, in multiplications and additions. Its first error sticks, and all that follows does nothing.
type Meter struct {
	Ctx          context.Context
	Left, unseen float64
	Overrun      error // what running out is reported as
	Err          error
}

// NewMeter allows so much work, and reports more as the error overrun.
func NewMeter(ctx context.Context, limit float64, overrun error) Meter {
	return Meter{Ctx: ctx, Left: limit, Overrun: overrun}
}

// Spend reports whether work may go ahead.
func (m *Meter) Spend(work int) bool {
	m.Left -= float64(work)
	m.unseen += float64(work)
	switch {
	case m.Left < 0:
		m.Fail(m.Overrun)
	case m.unseen > pollWork:
		m.unseen = 0
		m.Fail(m.Ctx.Err())
	}
	return m.Err == nil
}

// foresee gives up, and reports false, where work that is still to come could not be paid for.
func (m *Meter) foresee(work float64) bool {
	if work > m.Left {
		m.Fail(m.Overrun)
	}
	return m.Err == nil
}

// lookupIn is the work of a row that goes through a hash table, which is slower once it outgrows the caches.
func lookupIn(entries int) int {
	if entries > 50_000 {
		return 4 * lookupWork
	}
	return lookupWork
}

// Hold reports whether so many rows may be kept at once.
func (m *Meter) Hold(rows int) bool {
	if rows > maxRows {
		m.Fail(m.Overrun)
	}
	return m.Err == nil
}

// Fail keeps an error, unless there is one already.
func (m *Meter) Fail(err error) {
	if m.Err == nil {
		m.Err = err
	}
}
