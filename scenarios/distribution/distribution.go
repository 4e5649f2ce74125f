// Package distribution answers the dice command: the chance of each total of some dice expressions.
package distribution

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Spec is some dice expressions.
type Spec struct {
	Expressions []string
	Engine      grid.Engine
	MaxTotals   int // of them all together
}

// Result is the distribution of each expression.
type Result struct {
	grid.Caveats
	Expressions   []string // canonical
	Distributions []odds.Distribution
}

// Passed is true, as dice have nothing to pass.
func (*Result) Passed() bool { return true }

// Size counts the totals as cells.
func (r *Result) Size() (size study.Size) {
	for _, d := range r.Distributions {
		size.Cells += float64(len(d.Totals))
	}
	return size
}

// Read makes the spec of a study.
func Read(src grid.Source, s study.Study) (Spec, []study.Unused, error) {
	engine, err := src.Engine(s)
	return Spec{s.Dice, engine, cmp.Or(src.MaxCells, study.MaxCells)}, nil, err
}

// Size is nothing: how many totals there are shows only in the result.
func (Spec) Size() study.Size { return study.Size{} }

// Run finds the distributions.
func Run(ctx context.Context, spec Spec) (*Result, error) { return study.Run(ctx, spec, Prepare) }

// Prepare reads the expressions.
func Prepare(_ context.Context, spec Spec) (job study.Job[*Result], err error) {
	if len(spec.Expressions) == 0 {
		return job, errors.New("dice needs an expression or several, as in: oddsmith dice 3d6 4d6kh3")
	}
	result := &Result{Caveats: spec.Engine.Caveats()}
	var throws []dice.Throw
	for _, text := range spec.Expressions {
		formula, err := study.ParseDice(text)
		if err != nil {
			return job, err
		}
		throw, err := formula.Throw()
		if err != nil {
			return job, study.PointAt(text, err)
		}
		throws, result.Expressions = append(throws, throw), append(result.Expressions, formula.String())
		for _, hint := range formula.Hints() {
			result.Warn(words.Plain(hint))
		}
	}
	job.Run = func(ctx context.Context) (_ *Result, err error) {
		opts := spec.Engine.Options
		opts.MaxTotals = min(cmp.Or(spec.MaxTotals, sim.MaxTotals), sim.MaxTotals)
		result.Distributions, err = sim.Distribute(ctx, throws, opts)
		if errors.Is(err, sim.ErrTooManyTotals) {
			return nil, fmt.Errorf("these dice give over %s different totals, too many to list: use fewer dice or fewer sides", words.Grouped(opts.MaxTotals))
		} else if err != nil {
			return nil, err
		}
		for _, d := range result.Distributions {
			spec.Engine.Count(cmp.Or(d.Simulated, &d).Trials, &result.Caveats)
		}
		return result, nil
	}
	return job, nil
}
