package sim

import (
	"context"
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

	mu   sync.Mutex
	idle []*tallier // at the end, all that there are
}

// tallier rolls and counts one part after another, as making a large roller or histogram can take longer than a part.
type tallier struct {
	roller    *throw.Roller
	histogram throw.Histogram
	atLeast   []int64 // for each floor
}

func newHistogramJob(t dice.Throw, cells []*cell, opts Options) *histogramJob {
	c := &histogramJob{throw: t, seed: opts.Seed}
	c.job = &job{cells: cells, trials: opts.trials(), block: throw.BlockTrials, work: c}
	c.job.price(throw.Dice(t), throw.Effort(t))
	return c
}

// rolled returns the throw that is counted, and whether that is just the reads of the job's.
func (c *histogramJob) rolled() (_ dice.Throw, byReads bool) {
	if reads, smaller := throw.Reads(c.throw); smaller && c.floors == nil {
		return reads, true
	}
	return c.throw, false
}

func (c *histogramJob) roll(ctx context.Context, p part) error {
	t := c.takeTallier()
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.idle = append(c.idle, t)
	}()
	c.probed.Do(func() { c.misfit = c.probe(ctx, t.roller) })
	if c.misfit != nil {
		return c.misfit
	}
	trials := min(p.end*c.job.block, c.job.trials) - p.first*c.job.block
	blocks := throw.Block{Seed: c.seed, Index: p.first, Trials: int(trials)}
	if c.floors == nil {
		return t.roller.Tally(ctx, blocks, &t.histogram)
	}
	t.atLeast[0] += trials
	return t.roller.Count(ctx, blocks, c.floors[1:], t.atLeast[1:])
}

func (c *histogramJob) takeTallier() (t *tallier) {
	c.mu.Lock()
	if last := len(c.idle) - 1; last >= 0 {
		t, c.idle = c.idle[last], c.idle[:last]
	}
	c.mu.Unlock()
	if t == nil {
		rolled, _ := c.rolled()
		// Room to spare keeps the counts of two threads off one line of the cache.
		t = &tallier{roller: throw.NewRoller(rolled), atLeast: make([]int64, len(c.floors), len(c.floors)+16)}
	}
	return t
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

func (c *histogramJob) finish(ctx context.Context) (err error) {
	histogram, atLeast := &c.idle[0].histogram, make([]int64, len(c.floors)+1)
	for _, t := range c.idle {
		for i, trials := range t.atLeast {
			atLeast[i] += trials
		}
	}
	for _, t := range c.idle[1:] {
		if err := histogram.Merge(&t.histogram); err != nil {
			return err
		}
	}
	c.idle = nil
	if _, byReads := c.rolled(); byReads {
		if histogram, err = histogram.Mapped(c.throw.Values); err != nil {
			return err
		}
	}
	seen := histogram.Table()
	seen.Width = len(c.throw.Values)
	for i, floor := range c.floors {
		if trials := atLeast[i] - atLeast[i+1]; trials > 0 {
			seen.Values, seen.Weights = append(seen.Values, floor), append(seen.Weights, float64(trials))
		}
	}
	return c.read(ctx, seen)
}
