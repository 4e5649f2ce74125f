package sim

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/chain"
	"github.com/oddsmith/oddsmith/sim/odds"
	"github.com/oddsmith/oddsmith/sim/walk"
)

// Distribute returns the odds of every total of each throw, which must have one value. The engine is
// chosen as in [Answer], each total counting as a question. An error about one throw is a [*QuestionError].
func Distribute(ctx context.Context, throws []dice.Throw, opts Options) ([]odds.Distribution, error) {
	s, err := newStudy(opts)
	if err != nil {
		return nil, err
	}
	cells, results := make([]*cell, len(throws)), make([]odds.Distribution, len(throws))
	for i, t := range throws {
		if cells[i] = (&cell{index: i}); len(t.Values) != 1 {
			return nil, cells[i].blame(errors.New("a distribution needs a throw of one value"))
		}
	}
	_, err = s.settle(ctx, cells, engines{
		solve: func(ctx context.Context, c *cell) error {
			d, err := s.solver.Distribution(ctx, throws[c.index])
			if err == nil {
				results[c.index] = d
			}
			return err
		},
		jobsFor: func(_ context.Context, cells []*cell) (jobs []*job, _ error) {
			for _, c := range cells {
				count := newCensus(throws[c.index], []*cell{c}, opts)
				count.read = func(ctx context.Context, seen *chain.Table) error {
					results[c.index], c.rare = s.distribution(ctx, count.throw, count.job, seen)
					return nil
				}
				jobs = append(jobs, count.job)
			}
			return jobs, nil
		},
	})
	if err != nil {
		return nil, err
	}
	return results, nil
}

// distribution lists the totals that came up and, where they are cheap to find, those that might have.
func (s *study) distribution(ctx context.Context, t dice.Throw, j *job, seen *chain.Table) (d odds.Distribution, rare bool) {
	totals, reach := walk.Frequencies{}, t.Bounds()[0]
	for i, total := range seen.Values {
		totals[float64(total)] = int64(seen.Weights[i])
	}
	mean, variance := momentsOf(totals, j.trials)
	d = odds.Distribution{
		Method: odds.Sim, Trials: j.rolled(), Mean: odds.SampleMean(mean, variance, j.trials), Deviation: math.Sqrt(variance),
	}

	if possible, err := s.scout.Distribution(ctx, t); err == nil {
		for _, p := range possible.Totals {
			totals[float64(p.Total)] += 0
			if p.AtLeast.Certain {
				reach.Low = p.Total
			}
			if p.AtMost.Certain {
				reach.High = p.Total
			}
		}
	}
	chance := func(hits int64, proved bool) odds.Estimate {
		if proved {
			return odds.Certain.Counted(hits, j.trials)
		}
		return odds.Unproved.Counted(hits, j.trials)
	}
	var below int64
	for _, value := range slices.Sorted(maps.Keys(totals)) {
		total, hits := int(value), totals[value]
		d.Totals = append(d.Totals, odds.Total{
			Total:   total,
			Chance:  chance(hits, reach.Low == reach.High),
			AtLeast: chance(j.trials-below, total == reach.Low),
			AtMost:  chance(below+hits, total == reach.High),
		})
		below += hits
		rare = rare || isRare(d.Totals[len(d.Totals)-1].Chance, hits, j.trials)
	}
	return d, rare
}
