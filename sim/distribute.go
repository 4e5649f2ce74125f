package sim

import (
	"context"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/chain"
	"github.com/oddsmith/oddsmith/sim/exact"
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
	results := make([]odds.Distribution, len(throws))
	solve := func(cells []*cell) error {
		return parallel(ctx, opts.Threads, len(cells), func(i int) error {
			d, err := s.solver.Distribution(ctx, throws[cells[i].index])
			if errors.Is(err, exact.ErrTooCostly) {
				return nil
			}
			results[cells[i].index] = d
			return cells[i].blame(err)
		})
	}

	var jobs []*job
	var cells []*cell
	for i, t := range throws {
		cells = append(cells, &cell{index: i})
		if len(t.Values) != 1 {
			return nil, cells[i].blame(errors.New("a distribution needs a throw of one value"))
		}
		c := newCensus(t, opts)
		c.job.cells = []*cell{cells[i]}
		c.read = func(ctx context.Context, seen *chain.Table) error {
			results[i] = s.distribution(ctx, t, c.job, seen)
			return nil
		}
		jobs = append(jobs, c.job)
	}

	switch opts.Method {
	case odds.Exact:
		err = solve(cells)
	case odds.Auto:
		err = solve(s.costliest(jobs))
	}
	if err != nil {
		return nil, err
	}
	jobs = slices.DeleteFunc(jobs, func(j *job) bool { return results[j.cells[0].index].Method == odds.Exact })
	if i := slices.IndexFunc(jobs, (*job).tooLong); i >= 0 {
		return nil, jobs[i].blame(jobs[i].refusal(opts.Method))
	}
	if _, err := runJobs(ctx, jobs, opts); err != nil {
		return nil, err
	}
	if opts.automatic() {
		err = solve(slices.DeleteFunc(cells, func(c *cell) bool { return !hasRareTotal(results[c.index]) }))
	}
	return results, err
}

func hasRareTotal(d odds.Distribution) bool {
	return d.Method == odds.Sim && slices.ContainsFunc(d.Totals, func(t odds.Total) bool {
		return !t.Chance.Certain && t.Chance.Value*float64(d.Trials) < rareHits
	})
}

// distribution lists the totals that came up and, where they are cheap to find, those that might have.
func (s *study) distribution(ctx context.Context, t dice.Throw, j *job, seen *chain.Table) odds.Distribution {
	totals, reach := walk.Frequencies{}, t.Bounds()[0]
	for i, total := range seen.Values {
		totals[float64(total)] = int64(seen.Weights[i])
	}
	mean, variance := momentsOf(totals, j.trials)
	d := odds.Distribution{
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
	}
	return d
}
