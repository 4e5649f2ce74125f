package sim

import (
	"context"
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// histogramJob is the work of counting what one throw gives.
type histogramJob struct {
	job   *job
	throw dice.Throw
	seed  uint64
	// floors, if set, are the ascending low ends of bands of the throw's one value. Only bands are counted.
	floors []int
	// read is given the result: rows that came up, in ascending order and weighted by their trials.
	read func(ctx context.Context, seen *chain.Table) error

	probed sync.Once
	misfit error

	mu        sync.Mutex
	histogram throw.Histogram
	atLeast   []int64 // for each floor
}

func newHistogramJob(t dice.Throw, cells []*cell, opts Options) *histogramJob {
	c := &histogramJob{throw: t, seed: opts.Seed}
	c.job = &job{cells: cells, trials: opts.trials(), block: throw.BlockTrials, work: c}
	c.job.price(throw.Dice(t), throw.Effort(t))
	return c
}

func (c *histogramJob) roll(ctx context.Context, p part) (err error) {
	roller := throw.NewRoller(c.throw)
	c.probed.Do(func() { c.misfit = c.probe(ctx, roller) })
	if c.misfit != nil {
		return c.misfit
	}
	var histogram throw.Histogram
	atLeast := make([]int64, len(c.floors))
	trials := min(p.end*c.job.block, c.job.trials) - p.first*c.job.block
	blocks := throw.Block{Seed: c.seed, Index: p.first, Trials: int(trials)}
	if c.floors != nil {
		atLeast[0] = trials
		err = roller.Count(ctx, blocks, c.floors[1:], atLeast[1:])
	} else {
		err = roller.Tally(ctx, blocks, &histogram)
	}
	if err != nil {
		return err
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	for i, trials := range c.atLeast {
		atLeast[i] += trials
	}
	c.atLeast = atLeast
	return c.histogram.Merge(&histogram)
}

// probe refuses at once a histogram that would only overflow after much time and memory. Of n trials
// spread over m results, about n²/2m repeat an earlier one.
func (c *histogramJob) probe(ctx context.Context, roller *throw.Roller) error {
	const n, tooMany = throw.BlockTrials, 2 * throw.MaxRows
	if c.floors != nil || c.job.trials < tooMany {
		return nil
	}
	var h throw.Histogram
	if err := roller.Tally(ctx, throw.Block{Trials: n}, &h); err != nil {
		return err
	}
	if repeats := n - h.Table().Len(); repeats < n*n/(2*tooMany) {
		return throw.ErrTooManyRows
	}
	return nil
}

func (c *histogramJob) finish(ctx context.Context) error {
	seen := c.histogram.Table()
	seen.Width = len(c.throw.Values)
	atLeast := append(slices.Clip(c.atLeast), 0)
	for i, floor := range c.floors {
		if trials := atLeast[i] - atLeast[i+1]; trials > 0 {
			seen.Values, seen.Weights = append(seen.Values, floor), append(seen.Weights, float64(trials))
		}
	}
	c.histogram = throw.Histogram{}
	return c.read(ctx, seen)
}
