package sim

import (
	"cmp"
	"errors"

	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Defaults of Options.
const (
	DefaultTrials = 10_000_000
	DefaultSeed   = 1
)

// MaxTrials is the most trials for one question.
const MaxTrials = 1_000_000_000_000

// Options say how questions are answered.
type Options struct {
	// Method odds.Auto with Trials 0 uses both engines: the trials confirm the exact answer wherever that
	// is cheap, and the exact engine takes over rare events and the costliest questions.
	// odds.Exact leaves to the simulator what it cannot finish.
	Method  odds.Method
	Trials  int64 // for each question; 0 means DefaultTrials
	Seed    uint64
	Threads int // 0 means every core

	Quantiles bool // whether to find the median and 90th percentile of each tally
	DoneBy    bool // whether to find the curve of being done, for procedures
	MaxTotals int  // the most that [Distribute] lists; 0 means MaxTotals

	// Solver, if set, is the exact engine to use, which keeps the distributions of dice from call to call.
	Solver *exact.Solver

	// Progress, if set, is told the share of the work that is done, from any goroutine.
	Progress func(share float64)
}

func (o Options) check() error {
	if o.Trials < 0 || o.Trials > MaxTrials {
		return errors.New("the number of trials must be from 1 to 1e12")
	}
	if o.Method != odds.Auto && o.Method != odds.Sim && o.Method != odds.Exact {
		return errors.New("the method must be sim or exact")
	}
	return nil
}

func (o Options) trials() int64 { return cmp.Or(o.Trials, DefaultTrials) }

// automatic reports whether the choice of engine is left wholly to us.
func (o Options) automatic() bool { return o.Method == odds.Auto && o.Trials == 0 }

// asksForTrials reports whether the user wants a simulation, however long it takes.
func (o Options) asksForTrials() bool { return o.Trials != 0 || o.Method == odds.Sim }
