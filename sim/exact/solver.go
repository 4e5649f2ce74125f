// Package exact answers questions by arithmetic on distributions, where the simulator would roll dice.
//
// Chances are right to 1e-12, and the same to the last bit on every machine. Explosions are followed until
// less than 1e-18 remains, and further where the answer hangs on so rare a roll.
package exact

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
)

// tails are the weights at which endless tails are cut: the first always, the others when it is too coarse.
var tails = [...]float64{1e-18, 1e-60, 1e-270}

// maxCached bounds the numbers that a Solver remembers.
const maxCached = 4_000_000

// Solver answers questions, and remembers the distribution of each throw that it meets, and each best play.
// Its zero value is ready, and it is safe for parallel use.
type Solver struct {
	// Limit is the most work to spend on a throw, or on the loops of a procedure; 0 means MaxWork.
	// Listing the states of a procedure has the limits of package chain.
	Limit float64

	mu     sync.RWMutex
	throws map[string]*entry
	cached atomic.Int64
	plays  sync.Map // of Best, by *question.Question
}

// entry is a throw that is solved, or being solved by whoever holds its turn.
type entry struct {
	turn  chan struct{}
	done  atomic.Bool
	table *chain.Table
	err   error
}

// Table returns the chances of a throw's joint values, which the caller must not change.
// The rows of a throw of one value ascend.
func (s *Solver) Table(ctx context.Context, t dice.Throw) (*chain.Table, error) {
	return s.table(ctx, t, 0)
}

func (s *Solver) table(ctx context.Context, t dice.Throw, depth int) (*chain.Table, error) {
	var room [256]byte
	e := s.entry(t.AppendKey(append(room[:0], byte(depth))))
	if e.done.Load() {
		return e.table, e.err
	}
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if !e.done.Load() {
		table, err := dist.Solve(s.meter(ctx, errTooManyDice), t, tails[depth])
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if e.table, e.err = table, err; err == nil {
			s.cached.Add(int64(len(table.Values) + table.Len()))
		}
		e.done.Store(true)
	}
	return e.table, e.err
}

func (s *Solver) entry(key []byte) *entry {
	s.mu.RLock()
	e := s.throws[string(key)]
	s.mu.RUnlock()
	if e != nil {
		return e
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.throws == nil || s.cached.Load() > maxCached {
		s.throws = map[string]*entry{}
		s.cached.Store(0)
	}
	if e = s.throws[string(key)]; e == nil {
		e = &entry{turn: make(chan struct{}, 1)}
		s.throws[string(key)] = e
		s.cached.Add(int64(len(key)))
	}
	return e
}

func (s *Solver) meter(ctx context.Context, overrun error) dist.Meter {
	return dist.NewMeter(ctx, cmp.Or(s.Limit, MaxWork), overrun)
}
