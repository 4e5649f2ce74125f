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
	size.Dice = true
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

// Size counts the totals that are sure to be listed, which are those of plain sums. The rest show only in the result.
func (s Spec) Size() study.Size {
	size := study.Size{Dice: true}
	for _, text := range s.Expressions {
		if _, throw, err := parse(text); err == nil { // Prepare tells the error
			size.Cells += float64(sim.SureTotals(throw, s.Engine.Options))
		}
	}
	return size
}

func parse(text string) (*dice.Formula, dice.Throw, error) {
	formula, err := study.ParseDice(text)
	if err != nil {
		return nil, dice.Throw{}, err
	}
	throw, err := formula.Throw()
	if err != nil {
		return nil, throw, study.PointAt(text, err)
	}
	return formula, throw, nil
}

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
		formula, throw, err := parse(text)
		if err != nil {
			return job, err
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
