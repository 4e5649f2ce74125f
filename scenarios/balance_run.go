package scenarios

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// batchCells is how many cells are searched abreast, sharing each call to the engine.
const batchCells = 2048

// run solves every cell.
func (b *balancer) run(ctx context.Context) (Result, error) {
	result := &Balance{Grid: *b.grid, Solve: b.solve, rows: b.planned}
	if b.reference != nil {
		result.Match = b.reference.rulesets[0].Name
	}
	if b.solve == ForVs && b.rows[0].skill == nil && b.Procedure == "" {
		result.Title = cmp.Or(string(b.Title), "Contest")
	}
	searches := b.searches(result)
	deciding := b.opts
	deciding.Method, deciding.Solver, deciding.Progress = odds.Exact, new(exact.Solver), nil
	e, known := newEngine(deciding, &result.Caveats), map[string]*odds.Answer{}
	for done := 0; done < len(searches); done += batchCells {
		if err := b.searchAbreast(ctx, e, known, searches[done:min(done+batchCells, len(searches))]); err != nil {
			return nil, err
		}
		if b.Progress != nil {
			b.Progress(min(1, float64(done+batchCells)/float64(len(searches))))
		}
	}
	b.judge(result)
	if len(searches) == 1 {
		result.Curve = searches[0].curve
	}
	if b.opts.Method == odds.Sim || b.Has("trials") || b.Has("seed") {
		return result, b.simulate(ctx, result, searches)
	}
	return result, nil
}

// simulate rolls the checks at the solutions, which the exact engine has still chosen.
func (b *balancer) simulate(ctx context.Context, result *Balance, searches []search) error {
	questions := make([]*rules.Question, len(searches))
	for i, s := range searches {
		questions[i] = s.question
	}
	answers, err := newEngine(b.opts, &result.Caveats).answer(ctx, questions)
	for i, answer := range answers {
		searches[i].cell.Answer = answer
	}
	return err
}

// searches lays out the result's cells, with the targets as the last axis, and returns the searches for them.
func (b *balancer) searches(result *Balance) (all []search) {
	targets := max(1, len(b.Target))
	axis := Axis{Key: "target", Title: "Target", Numeric: true}
	for _, percent := range b.Target {
		axis.Points = append(axis.Points, Point{Label: strconv.FormatFloat(float64(percent), 'f', -1, 64) + "%", Number: float64(percent)})
	}
	if targets > 1 {
		result.Axes = append(slices.Clip(result.Axes), axis)
	}
	result.Cells, result.Solutions = make([]Cell, len(b.grid.Cells)*targets), make([]Solution, len(b.grid.Cells)*targets)
	for i, r := range b.planned {
		for cell, inputs := range b.cellsOf(i) {
			inputs = slices.Clone(inputs)
			for t := range targets {
				index := cell*targets + t
				c, solution := &result.Cells[index], &result.Solutions[index]
				*c, solution.For, solution.Target = b.grid.Cells[cell], r.unknown, b.targetOf(r, t)
				if c.Numbers = b.givenNumbers(inputs); targets > 1 {
					c.At = append(slices.Clip(c.At), t)
				}
				if r.plan != nil {
					all = append(all, search{balancer: b, row: r, inputs: inputs, cell: c, Solution: solution, alone: len(result.Cells) == 1})
				}
			}
		}
	}
	return all
}

// targetOf is one of the study's targets, or else the task's own. A match has none until it is searched.
func (b *balancer) targetOf(r *balanceRow, i int) *odds.Estimate {
	var target odds.Estimate
	switch {
	case len(b.Target) > 0:
		target = odds.Exactly(float64(b.Target[i]) / 100)
	case b.reference == nil && r.task != nil && r.task.Target > 0:
		target = odds.Exactly(float64(r.task.Target) / 100)
	default:
		return nil
	}
	return &target
}

// searchAbreast runs searches as coroutines. In each round every one goes on until it needs an answer that
// is not known yet, and the engine then gives all of those at once. known holds the answers by their keys.
func (b *balancer) searchAbreast(ctx context.Context, e engine, known map[string]*odds.Answer, searches []search) error {
	var byRow [][]func() ([]*rules.Question, bool) // the searches of a row share its plans, and so a goroutine
	for i := range searches {
		s := &searches[i]
		next, stop := iter.Pull(func(wait func([]*rules.Question) bool) { s.run(known, wait) })
		defer stop()
		if i == 0 || s.row != searches[i-1].row {
			byRow = append(byRow, nil)
		}
		byRow[len(byRow)-1] = append(byRow[len(byRow)-1], next)
	}
	for {
		wanted := make([][]*rules.Question, len(byRow))
		if err := b.each(ctx, len(byRow), func(i int) error {
			for _, next := range byRow[i] {
				questions, _ := next()
				wanted[i] = append(wanted[i], questions...)
			}
			return nil
		}); err != nil {
			return err
		}
		seen := map[*rules.Question]bool{}
		questions := slices.DeleteFunc(slices.Concat(wanted...), func(question *rules.Question) (again bool) {
			again, seen[question] = seen[question], true
			return again
		})
		if len(questions) == 0 {
			return nil
		}
		answers, err := e.answer(ctx, questions)
		if err != nil {
			return err
		}
		for i, question := range questions {
			known[question.Key()] = answers[i]
		}
	}
}

// judge holds the chances reached against the study's band, and warns of matches that say little.
func (b *balancer) judge(result *Balance) {
	result.Expect = b.band
	allForbidden := !slices.ContainsFunc(result.Cells, func(c Cell) bool { return c.Answer != nil })
	settled := 0
	for i, solution := range result.Solutions {
		c := &result.Cells[i]
		if b.band != nil {
			c.Unexpected = allForbidden || solution.Missed || c.Answer != nil && !b.band.Holds(c.Answer.Success.Value)
		}
		if b.reference != nil && solution.Target != nil && solution.Target.Certain {
			settled++
		}
	}
	if settled > 0 {
		result.Warnings = append(result.Warnings, fmt.Sprintf("Under %s, %d of these %d checks cannot fail or cannot succeed. Many DCs match that, "+
			"so theirs move as little as they can; match them at a level where they are a gamble.", result.Match, settled, len(result.Cells)))
	}
}
