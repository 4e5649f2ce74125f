package sim

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
	"github.com/oddsmith/oddsmith/sim/internal/walk"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Large blocks make large cohorts, which walk faster. Many blocks keep many threads busy, but none is made
// smaller than a part for that.
const (
	wantedBlocks       = 64
	minBlock, maxBlock = 1 << 12, 1 << 20
)

// Quantiles and the curve of being done come from the first blocks, in which the values of tallies are followed.
// Those hold sampleTrials trials, or fewer where that would draw over sampleDice dice.
const (
	sampleTrials = 1_000_000
	sampleDice   = 100_000_000
)

// A block whose work was guessed is given up once it has taken guessError times as many turns as its trials
// should draw dice, and spareTurns more. That is a second or two.
const (
	guessError = 10
	spareTurns = 5_000_000
)

// procedure is the work of walking one question.
type procedure struct {
	study  *study
	job    *job
	shared *walk.Shared // if it has dice in common with others
	// isGuessed marks a job whose dice were counted in a few trials, which may have missed a rare and very long way.
	isGuessed bool

	laidOut sync.Once // when the first part starts, so that only the plans in use take memory
	plan    *walk.Plan
	proof   chain.Proof
	err     error
	parts   [][]walk.Cohort

	mu     sync.Mutex
	sample walk.Sample
	idle   []*walk.Walker // between parts, as making one can take longer than a part
}

// procedureJob counts the work of a procedure.
func (s *study) procedureJob(ctx context.Context, c *cell) (*job, error) {
	j := &job{cells: []*cell{c}, trials: s.opts.trials()}
	p := &procedure{study: s, job: j}
	j.work = p

	visits, err := s.visits(ctx, c)
	if p.isGuessed = errors.Is(err, exact.ErrTooCostly); p.isGuessed {
		visits, err = s.guessVisits(ctx, c, err)
	}
	var dice, effort float64
	for step, n := range visits {
		t := c.question.Steps[step].Throw
		if each := throw.Dice(t); each > 0 || math.IsInf(n, 1) {
			dice, effort = dice+float64(n*max(1, each)), effort+float64(n*max(1, throw.Effort(t)))
		}
	}
	j.price(dice, effort)
	j.block = int64(min(max(float64(j.trials/wantedBlocks+1), partDice/max(1, dice), minBlock), maxBlock))
	return j, err
}

// guessVisits is visits from a few trials, where the exact engine has failed with some error.
func (s *study) guessVisits(ctx context.Context, c *cell, failure error) ([]float64, error) {
	tables, err := s.tables(ctx, c.question)
	if err != nil {
		return nil, err
	}
	isCut := func(t *chain.Table) bool { return t.Beyond != nil }
	if errors.Is(failure, chain.ErrTooManyStates) && !slices.ContainsFunc(tables, isCut) {
		return nil, chain.ErrTooManyStates // as listing them again would find
	}
	g, err := chain.Explore(ctx, c.question, tables)
	if err != nil {
		return nil, err
	}
	return walk.NewPlan(g, g.Prove().Never).Visits(ctx)
}

// shareDice lets the procedures among some jobs roll once the dice that they have in common,
// where enough of them have such dice for that to pay.
func shareDice(jobs []*job) {
	const fewest = 10
	users := map[string][]*procedure{}
	var key []byte
	for _, j := range jobs {
		if p, ok := j.work.(*procedure); ok {
			for i, step := range j.cells[0].question.Steps {
				key = step.Throw.AppendKey(dice.AppendInts(key[:0], i))
				users[string(key)] = append(users[string(key)], p)
			}
		}
	}
	shared := new(walk.Shared)
	for _, procedures := range users {
		if len(procedures) >= fewest {
			for _, p := range procedures {
				p.shared = shared
			}
		}
	}
}

func (p *procedure) layOut(ctx context.Context) {
	g, err := p.study.explore(ctx, p.job.cells[0].question)
	if p.err = err; err == nil {
		p.proof = g.Prove()
		p.plan, p.parts = walk.NewPlan(g, p.proof.Never), make([][]walk.Cohort, p.job.parts())
	}
}

func (p *procedure) roll(ctx context.Context, blocks part) error {
	p.laidOut.Do(func() { p.layOut(ctx) })
	if p.err != nil {
		return p.err
	}
	walker := p.takeWalker()
	var followed walk.Sample
	for block := blocks.first; block < blocks.end; block++ {
		var sample *walk.Sample
		if p.follows(block) {
			sample = &followed
		}
		if err := walker.Walk(ctx, block, p.job.trialsIn(block), sample); errors.Is(err, walk.ErrTooLong) {
			return p.refusal()
		} else if err != nil {
			return err
		}
	}
	p.parts[blocks.index] = walker.Stopped()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, walker)
	if followed.Trials > 0 {
		p.sample.Merge(&followed)
	}
	return nil
}

func (p *procedure) takeWalker() (w *walk.Walker) {
	p.mu.Lock()
	if last := len(p.idle) - 1; last >= 0 {
		w, p.idle = p.idle[last], p.idle[:last]
	}
	p.mu.Unlock()
	if w == nil {
		w = p.plan.NewWalker(p.study.opts.Seed, p.shared)
	}
	if p.isGuessed && !p.study.opts.asksForTrials() {
		w.MaxTurns = spareTurns + int64(guessError*p.job.dice*float64(p.job.block))
	}
	return w
}

// refusal is the error for trials that run far longer than was guessed.
func (p *procedure) refusal() error {
	endless := job{dice: math.Inf(1), effort: math.Inf(1)}
	if p.study.opts.Method == odds.Exact {
		return endless.refusal(odds.Exact)
	}
	return endless.refusal(odds.Sim) // the exact engine has only been tried briefly
}

func (p *procedure) follows(block int64) bool {
	before := float64(block * p.job.block)
	return (p.study.opts.Quantiles || p.study.opts.DoneBy) && before < sampleTrials && before*p.job.dice < sampleDice
}

func (p *procedure) finish(context.Context) error {
	for _, walker := range p.idle {
		walker.Release()
	}
	c, opts := p.job.cells[0], p.study.opts
	q := c.question
	all := walk.Cohort{Tallies: make([]walk.Moments, q.Tallies)}
	c.stopped = make([]int64, len(q.Wins)+1)
	for _, cohorts := range p.parts {
		for ending, cohort := range cohorts {
			c.stopped[ending] += cohort.Trials
			all.Join(cohort.Trials, cohort.Tallies, nil)
		}
	}
	c.count(p.proof, p.job)

	for i, m := range all.Tallies {
		t := odds.Tally{Mean: odds.SampleMean(m.Mean, m.Variance, all.Trials)}
		if drift := p.plan.Drift(i); drift != 0 {
			t.Mean = odds.Exactly(drift)
		} else if math.IsNaN(m.Mean) || math.IsInf(m.Mean, 0) {
			t.Mean = odds.Exactly(math.Inf(1))
		}
		if opts.Quantiles {
			t.Quantiles = &odds.Quantiles{Median: p.sample.Percentile(i, 50), P90: p.sample.Percentile(i, 90)}
		}
		c.answer.Tallies = append(c.answer.Tallies, t)
	}
	if opts.DoneBy {
		c.answer.DoneBy = doneBy(&p.sample, c.answer)
	}
	return nil
}
