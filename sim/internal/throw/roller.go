// Package throw rolls a [dice.Throw] thousands of trials at a time, and counts what comes up.
//
// Trials come in blocks, and each block has a random stream of its own that hashes the seed, the pools
// and the block's number. So blocks may be rolled in any order on any core, and throws with equal
// rolls see the same dice whatever their values, unless those pick among many or large pools.
package throw

import (
	"context"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

const (
	// BlockTrials is the number of trials in a full block.
	BlockTrials = 1 << 16
	// Rows is the number of trials in a column: enough to hide the cost of starting a kernel, and few
	// enough that four columns of bytes fit the nearest cache. The dice of a seed depend on it.
	Rows = 1 << 13
)

// Block names the trials to roll.
type Block struct {
	Seed   uint64
	Index  int64
	Trials int // those past BlockTrials are of the following blocks; a short block is the start of a full one
}

// after returns the trials that are left after some full blocks.
func (b Block) after(blocks int) Block {
	return Block{b.Seed, b.Index + int64(blocks), b.Trials - blocks*BlockTrials}
}

// Roller rolls one throw. It serves one goroutine, and any number of blocks.
type Roller struct {
	table   table
	program *program
	pools   uint64 // their hash

	// Where the whole throw is one kernel.Sum, it is counted with no columns, and two blocks at a time.
	whole *fused
	pair  [2]kernel.Generator
	least []int
}

// table is what all the dice of a Roller share.
type table struct {
	column.Machine
	generator  kernel.Generator
	rows       int            // of the columns being rolled: Rows, or fewer for dice that only some trials need
	starts     int            // how often the generator was moved to a block
	rollsAhead bool           // whether dice are kept from one column for the next
	waves      []*wave        // of the die that is exploding
	rooms      []*kernel.Room // of all the fused sums
	done       <-chan struct{}
	err        error // once set, nothing more is rolled
}

// stopped reports whether the work has failed or is no longer wanted.
func (t *table) stopped() bool {
	select {
	case <-t.done:
		return true
	default:
		return t.err != nil
	}
}

// NewRoller compiles a throw.
func NewRoller(t dice.Throw) *Roller {
	r := &Roller{table: table{rows: Rows}}
	r.program = newProgram(&r.table, t)
	if f := r.program.fused; f != nil && len(f.parts) == 1 {
		r.whole = f
	}
	var key []byte
	for _, roll := range t.Rolls {
		for _, pool := range roll.Pools() {
			key = pool.AppendKey(key)
		}
	}
	for _, b := range key {
		r.pools = kernel.Hash(r.pools, uint64(b))
	}
	return r
}

// Release hands the roller's memory on to later ones. The columns that it gave are no longer good.
func (r *Roller) Release() {
	for _, room := range r.table.rooms {
		room.Release()
	}
}

// Start moves to the start of a block's random stream. Rollers of equal pools give equal dice, unless
// they are started on different streams.
func (r *Roller) Start(seed uint64, block int64, stream int) {
	r.table.generator.Seed(r.streamOf(seed, block, stream))
	r.table.starts++
}

func (r *Roller) streamOf(seed uint64, block int64, stream int) uint64 {
	hash := r.pools
	for _, n := range [...]uint64{seed, uint64(block), uint64(stream)} {
		hash = kernel.Hash(hash, n)
	}
	return hash
}

// Place is a place between two columns of a random stream.
type Place = kernel.Generator

// CanResume reports whether the place of a column decides all of its dice.
func (r *Roller) CanResume() bool { return !r.table.rollsAhead }

// Place returns the place of the next column.
func (r *Roller) Place() Place { return r.table.generator }

// Resume moves to a place that a roller of the same throw has been at.
func (r *Roller) Resume(at *Place) { r.table.generator = *at }

// Next rolls Rows more trials, and returns a column for each value. They are good until the next call.
func (r *Roller) Next(ctx context.Context) ([]column.Column, error) {
	r.table.done, r.table.err, r.table.Failed = ctx.Done(), nil, false
	values := r.program.run()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return values, r.table.err
}

// Tally adds some trials to a histogram.
func (r *Roller) Tally(ctx context.Context, b Block, h *Histogram) error {
	for ; b.Trials > 0; b = b.after(1) {
		r.Start(b.Seed, b.Index, 0)
		for left := min(b.Trials, BlockTrials); left > 0; left -= Rows {
			values, err := r.Next(ctx)
			if err != nil {
				return err
			}
			if err := h.addColumns(values, min(left, Rows)); err != nil {
				return err
			}
		}
	}
	return nil
}
