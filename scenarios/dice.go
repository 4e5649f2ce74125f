package scenarios

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// MaxExpressions bounds how many dice expressions one study has.
const MaxExpressions = 100

// dice prepares the distribution of each expression.
func (q *request) dice() (Job, error) {
	if len(q.Dice) == 0 {
		return nil, errors.New("dice needs an expression or several, as in: oddsmith dice 3d6 4d6kh3")
	}
	result := &DiceOdds{}
	var throws []dice.Throw
	for _, text := range q.Dice {
		formula, err := parseDice(text)
		if err != nil {
			return nil, err
		}
		throw, err := formula.Throw()
		if err != nil {
			return nil, pointAt(text, err)
		}
		throws, result.Expressions = append(throws, throw), append(result.Expressions, formula.String())
		result.Warnings = distinct(append(result.Warnings, formula.Hints()...))
	}
	return func(ctx context.Context) (_ Result, err error) {
		newEngine(q.opts, &result.Caveats)
		result.Distributions, err = sim.Distribute(ctx, throws, q.opts)
		totals := 0
		for _, distribution := range result.Distributions {
			result.Rolled += distribution.Trials
			totals += len(distribution.Totals)
			err = cmp.Or(err, q.size.admitTotals(len(distribution.Totals)))
		}
		if totals > q.maxCells() {
			return nil, fmt.Errorf("these dice give %d different totals, over the limit of %d; use fewer dice or fewer sides", totals, q.maxCells())
		}
		if q.opts.Method != odds.Exact || result.Rolled > 0 {
			result.Trials = cmp.Or(q.opts.Trials, sim.DefaultTrials)
		}
		return result, err
	}, nil
}

// parseDice reads dice that a user typed outside a ruleset.
func parseDice(text string) (*rules.Formula, error) {
	formula, err := dice.Parse(text)
	if err != nil {
		return nil, pointAt(text, err)
	}
	return rules.NewFormula(formula, "--dice"), nil
}

// pointAt shows the text of an expression, with a mark under the column of its fault.
func pointAt(text string, err error) error {
	const widest = 70
	fault, ok := errors.AsType[*dice.Error](err)
	if letters := []rune(text); ok && fault.Column <= len(letters)+1 {
		start := max(0, fault.Column-widest)
		shown := string(letters[start:min(len(letters), start+widest+8)])
		return fmt.Errorf("%w\n  %s\n  %*s", err, shown, max(1, fault.Column-start), "^")
	}
	return err
}
