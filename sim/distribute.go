package sim

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/chain"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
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
	listings := make([]listing, len(throws))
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
					listings[c.index] = s.list(ctx, count.throw, count.job, seen)
					c.rare = listings[c.index].hasRare()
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
	for _, c := range unsolved(cells) {
		results[c.index] = listings[c.index].distribution()
	}
	return results, nil
}

// listing is the trials that came to each total of a throw.
type listing struct {
	job    *job
	reach  dice.Span // no total can lie outside it
	totals []int     // ascending
	hits   []int64
}

// list lists the totals that came up and, where they are cheap to find, those that might have.
func (s *study) list(ctx context.Context, t dice.Throw, j *job, seen *chain.Table) listing {
	l := listing{job: j, reach: t.Bounds()[0], totals: slices.Clone(seen.Values)}
	if possible, err := s.scout.Table(ctx, t); err == nil {
		var listed []int
		listed, l.reach = exact.Listed(possible)
		l.totals = slices.Concat(l.totals, listed)
		slices.Sort(l.totals)
		l.totals = slices.Compact(l.totals)
	}
	l.hits = make([]int64, len(l.totals))
	for row, total := range seen.Values {
		i, _ := slices.BinarySearch(l.totals, total)
		l.hits[i] = int64(seen.Weights[row])
	}
	return l
}

func (l listing) chance(hits int64, proved bool) odds.Estimate {
	return odds.CertainIf(proved).Counted(hits, l.job.trials)
}

func (l listing) hasRare() bool {
	fewest := slices.Min(l.hits)
	return isRare(l.chance(fewest, l.reach.Low == l.reach.High), fewest, l.job.trials)
}

func (l listing) distribution() odds.Distribution {
	trials := l.job.trials
	mean, variance := momentsOf(l.totals, l.hits, trials)
	d := odds.Distribution{
		Method: odds.Sim, Trials: l.job.rolled(), Mean: odds.SampleMean(mean, variance, trials), Deviation: math.Sqrt(variance),
		Totals: make([]odds.Total, len(l.totals)),
	}
	var below int64
	for i, total := range l.totals {
		d.Totals[i] = odds.Total{
			Total:   total,
			Chance:  l.chance(l.hits[i], l.reach.Low == l.reach.High),
			AtLeast: l.chance(trials-below, total == l.reach.Low),
			AtMost:  l.chance(below+l.hits[i], total == l.reach.High),
		}
		below += l.hits[i]
	}
	return d
}
