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
	formulas  []dice.Expr // if set, they make the throw's values of the roller's
	histogram throw.Histogram
	atLeast   []int64 // for each floor
}

func newHistogramJob(t dice.Throw, cells []*cell, opts Options) *histogramJob {
	c := &histogramJob{throw: t, seed: opts.Seed}
	c.job = &job{cells: cells, trials: opts.trials(), block: throw.BlockTrials, work: c}
	c.job.price(throw.Dice(t), throw.Effort(t))
	return c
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
	if t != nil {
		return t
	}
	if c.floors == nil {
		t = new(tallier)
		t.roller, t.formulas = throw.NewTallier(c.throw)
		return t
	}
	// Room to spare keeps the counts of two threads off one line of the cache.
	return &tallier{roller: throw.NewRoller(c.throw), atLeast: make([]int64, len(c.floors), len(c.floors)+16)}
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
	histogram, formulas, atLeast := &c.idle[0].histogram, c.idle[0].formulas, make([]int64, len(c.floors)+1)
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
	if formulas != nil {
		if histogram, err = histogram.Mapped(formulas); err != nil {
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
