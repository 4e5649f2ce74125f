package throw

import (
	"context"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

// Count adds to counts[i] the trials whose first value is at least thresholds[i]. For a few thresholds it
// is faster than Tally, and it sees the same dice.
func (r *Roller) Count(ctx context.Context, b Block, thresholds []int, counts []int64) error {
	for ; r.whole != nil && b.Trials >= 2*BlockTrials; b = b.after(2) {
		r.pair[0].Seed(r.streamOf(b.Seed, b.Index, 0))
		r.pair[1].Seed(r.streamOf(b.Seed, b.Index+1, 0))
		if err := r.countWhole(ctx, r.pair[:], BlockTrials/Rows, thresholds, counts); err != nil {
			return err
		}
	}
	for ; b.Trials > 0; b = b.after(1) {
		r.Start(b.Seed, b.Index, 0)
		if err := r.CountNext(ctx, min(b.Trials, BlockTrials), thresholds, counts); err != nil {
			return err
		}
	}
	return nil
}

// CountNext is Count for the next trials of the stream. It uses up whole columns.
func (r *Roller) CountNext(ctx context.Context, trials int, thresholds []int, counts []int64) error {
	if r.whole != nil {
		r.pair[0] = r.table.generator
		err := r.countWhole(ctx, r.pair[:1], trials/Rows, thresholds, counts)
		r.table.generator, trials = r.pair[0], trials%Rows
		if err != nil {
			return err
		}
	}
	for ; trials > 0; trials -= Rows {
		values, err := r.Next(ctx)
		if err != nil {
			return err
		}
		for i, threshold := range thresholds {
			counts[i] += int64(values[0].CountAtLeast(threshold, 0, min(trials, Rows)))
		}
	}
	return nil
}

// countWhole counts some columns from each generator, where one kernel.Sum is the whole throw.
func (r *Roller) countWhole(ctx context.Context, gs []kernel.Generator, columns int, thresholds []int, counts []int64) error {
	r.least = r.least[:0]
	for _, threshold := range thresholds {
		r.least = append(r.least, min(max(threshold, -dice.MaxNumber), dice.MaxNumber)-r.whole.constant)
	}
	r.whole.parts[0].Count(gs, &r.whole.rooms, columns, r.least, counts)
	return ctx.Err()
}
