package sim

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// MaxTotals is the most totals that [Distribute] lists, for all its throws together.
const MaxTotals = 1_000_000

// ErrTooManyTotals says that some throws pass MaxTotals, or the lower limit of their [Options].
var ErrTooManyTotals = errors.New("these dice give too many different totals to list: use fewer dice or fewer sides")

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
	var totals atomic.Int64
	counted := make([]int, len(throws))
	// makeRoom counts a cell's totals, in place of those that it was known to have before.
	makeRoom := func(c *cell, n int) error {
		more := n - counted[c.index]
		if counted[c.index] = n; totals.Add(int64(more)) > int64(cmp.Or(opts.MaxTotals, MaxTotals)) {
			return ErrTooManyTotals
		}
		return nil
	}
	err = Each(ctx, opts.Threads, len(cells), func(i int) error {
		return cells[i].blame(makeRoom(cells[i], s.fewestTotals(ctx, throws[i], len(throws) > 1)))
	})
	if err == nil && opts.automatic() {
		err = Each(ctx, opts.Threads, len(cells), func(i int) error {
			results[i] = s.solveIfRare(ctx, throws[i])
			cells[i].solved = results[i].Totals != nil
			return cells[i].blame(makeRoom(cells[i], max(counted[i], len(results[i].Totals))))
		})
	}
	if err != nil {
		return nil, err
	}
	_, err = s.settle(ctx, cells, engines{
		solve: func(ctx context.Context, c *cell) error {
			table, err := s.solver.Table(ctx, throws[c.index])
			if err != nil {
				return err
			}
			listed, _ := exact.Listed(table)
			if err := makeRoom(c, len(listed)); err != nil {
				return err
			}
			results[c.index], err = s.solver.Distribution(ctx, throws[c.index])
			return err
		},
		jobsFor: func(_ context.Context, cells []*cell) (jobs []*job, _ error) {
			for _, c := range cells {
				count := newHistogramJob(throws[c.index], []*cell{c}, opts)
				count.read = func(ctx context.Context, seen *chain.Table) error {
					l := s.list(ctx, count.throw, count.job, seen)
					err := makeRoom(c, len(l.totals))
					listings[c.index], c.rare = l, l.hasRare()
					return err
				}
				jobs = append(jobs, count.job)
			}
			return jobs, nil
		},
		confirm: func(ctx context.Context, jobs []*job) error {
			return Each(ctx, opts.Threads, len(jobs), func(i int) (err error) {
				if c := jobs[i].cells[0]; !c.rare {
					results[c.index], err = s.confirmTotals(ctx, throws[c.index], listings[c.index], len(jobs))
					c.solved = true
				}
				return jobs[i].blame(err)
			})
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

// SureTotals is how many totals [Distribute] lists for a plain sum of dice. It is 0 where it takes work to tell.
func SureTotals(t dice.Throw, opts Options) (n int) {
	if opts.automatic() || opts.Method == odds.Exact {
		n, _ = cmp.Or(opts.Solver, new(exact.Solver)).Totals(t)
	}
	return n
}

// fewestTotals is how many totals a throw is sure to list, as far as that can be told at once. With probe,
// a throw that is costly to calculate rolls its first block of trials to tell.
func (s *study) fewestTotals(ctx context.Context, t dice.Throw, probe bool) int {
	if n := SureTotals(t, s.opts); n > 0 {
		return n
	}
	if table, err := s.quick.Table(ctx, t); err == nil {
		listed, _ := exact.Listed(table)
		return len(listed)
	}
	const mostEffort = 2e8 // a fiftieth of a second
	trials := min(s.opts.trials(), throw.BlockTrials, int64(mostEffort/max(1, throw.Effort(t))))
	var h throw.Histogram
	if !probe || trials < throw.Rows || throw.NewRoller(t).Tally(ctx, throw.Block{Seed: s.opts.Seed, Trials: int(trials)}, &h) != nil {
		return 0 // an error shows again when the throw is answered
	}
	return h.Table().Len()
}

// solveIfRare returns the distribution of a throw that has a total so unlikely that its trials would only be
// thrown away. It gives up, and returns no totals, rather than take longer than those would.
func (s *study) solveIfRare(ctx context.Context, t dice.Throw) odds.Distribution {
	const effortPerWork = 10
	solver := &s.quick
	if limit := throw.Effort(t) * DefaultTrials / effortPerWork; limit > quickWork {
		solver = &exact.Solver{Limit: min(limit, exact.MaxWork)}
	}
	d, err := solver.Distribution(ctx, t)
	if err != nil || !slices.ContainsFunc(d.Totals, func(total odds.Total) bool { return total.Chance.Value*DefaultTrials < rareHits/5 }) {
		return odds.Distribution{}
	}
	return d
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
	if possible, err := s.quick.Table(ctx, t); err == nil {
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

// confirmTotals returns the exact distribution of a throw where that is cheap, and else the simulated one.
// None of its totals is rare, so the two list the same ones.
func (s *study) confirmTotals(ctx context.Context, t dice.Throw, l listing, tests int) (odds.Distribution, error) {
	simulated := l.distribution()
	table, err := s.quick.Table(ctx, t)
	if errors.Is(err, exact.ErrTooCostly) {
		return simulated, nil
	} else if err != nil {
		return simulated, err
	}
	seen := &chain.Table{Width: 1, Values: l.totals}
	for _, hits := range l.hits {
		seen.Weights = append(seen.Weights, float64(hits))
	}
	e := weighHistogram(seen, table, l.job.trials)
	if err := e.disagreement(tests); err != nil {
		return simulated, err
	}
	calculated, err := s.quick.Distribution(ctx, t)
	calculated.Simulated = &simulated
	return calculated, err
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
