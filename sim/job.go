package sim

import (
	"context"
	"math"
	"slices"
	"sync/atomic"
)

// A job is split in parts of about partDice dice, which take under a millisecond. There are at most
// maxParts, so memory does not grow with the trials.
const (
	partDice = 1 << 23
	maxParts = 1024
)

// job is one set of trials, and the questions that are read off it.
type job struct {
	cells  []*cell
	trials int64
	dice   float64 // that one trial draws, on average
	effort float64 // of one trial: see throw.Effort
	block  int64   // the trials that share a random stream
	work   work
}

// work is how a job is rolled.
type work interface {
	// roll runs some blocks. It is called once for each part, from any goroutine.
	roll(ctx context.Context, p part) error
	// finish answers the job's cells, once every part is rolled.
	finish(ctx context.Context) error
}

// part is a run of a job's blocks.
type part struct {
	index      int
	first, end int64
}

func (j *job) cost() float64 { return j.dice * float64(j.trials) }

func (j *job) blocks() int64 { return (j.trials + j.block - 1) / j.block }

// trialsIn returns the size of a block. The last may be short.
func (j *job) trialsIn(block int64) int { return int(min(j.block, j.trials-block*j.block)) }

// rolled is the number of trials that draw dice.
func (j *job) rolled() int64 {
	if j.dice == 0 {
		return 0
	}
	return j.trials
}

// price sets the work of one trial. A trial with no dice is the same every time, so it is run only once.
func (j *job) price(dice, effort float64) {
	if j.dice, j.effort = dice, effort; dice == 0 {
		j.trials = 1
	}
}

// parts depends on nothing but the job, so neither does the order in which its sums are taken.
func (j *job) parts() int {
	return int(max(1, min(math.Ceil(j.cost()/partDice), float64(j.blocks()), maxParts)))
}

func (j *job) part(index int) part {
	blocks, parts := j.blocks(), int64(j.parts())
	return part{index, blocks * int64(index) / parts, blocks * int64(index+1) / parts}
}

// runJobs rolls and finishes jobs, and returns how many trials that took. Their parts stand in one queue,
// which keeps every thread busy whether there is one large job or thousands of small ones.
func runJobs(ctx context.Context, jobs []*job, opts Options) (rolled int64, err error) {
	progress := meter{report: opts.Progress}
	starts := make([]int, len(jobs)+1)
	shareDice(jobs)
	for i, j := range jobs {
		starts[i+1] = starts[i] + j.parts()
		progress.total += j.cost()
		rolled += j.rolled()
	}
	done := make([]atomic.Int32, len(jobs))
	return rolled, Each(ctx, opts.Threads, starts[len(jobs)], func(n int) error {
		after, _ := slices.BinarySearch(starts, n+1)
		j, index := jobs[after-1], n-starts[after-1]
		if err := j.work.roll(ctx, j.part(index)); err != nil {
			return j.blame(err)
		}
		progress.advance(j.cost() / float64(j.parts()))
		if int(done[after-1].Add(1)) < j.parts() {
			return nil
		}
		err := j.work.finish(ctx)
		j.work = nil // its plan or histogram may be large
		return j.blame(err)
	})
}

// blame lays an error that is not yet about one question on the job's first.
func (j *job) blame(err error) error {
	return j.cells[0].blame(err)
}
