package balance

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/search"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// batchCells is how many cells are searched side by side, sharing each call to the engine.
const batchCells = 2048

// solve finds the solution of every cell.
func (s Spec) solve(ctx context.Context, layout grid.Layout, rows []*row) (*Result, error) {
	result := s.newResult(layout, rows)
	engine := s.Checks.Engine
	deciding := engine
	deciding.Method, deciding.Solver, deciding.Progress = odds.Exact, new(exact.Solver), nil
	result.Method = odds.Exact

	shared := &shared{spec: s, plays: grid.NewPlayFinder(ctx), known: map[*question.Question]*odds.Answer{}}
	shared.terms, shared.details = grid.NewTermsPool(len(result.Cells)), map[Details]*Details{}
	var questions []*question.Question // at the solutions
	if s.Simulate {
		questions = make([]*question.Question, len(result.Cells))
	}
	sampled := false
	for batch := range s.batches(layout, rows, result, shared) {
		if err := shared.solveTogether(ctx, deciding, &result.Caveats, batch); err != nil {
			return nil, err
		}
		for i := range batch {
			c := &batch[i]
			c.solution.Details = shared.shareDetails(c.details)
			result.Curve, sampled = c.curve, sampled || c.sampled
			if s.Simulate {
				questions[c.index] = c.question
			}
		}
		if engine.Progress != nil {
			engine.Progress(float64(batch[len(batch)-1].index+1) / float64(len(result.Cells)))
		}
	}
	if err := shared.plays.Finish(&result.Caveats); err != nil {
		return nil, err
	}
	if sampled {
		result.Warn(search.SampledWarning)
	}
	result.markUnexpected()
	result.Warn(result.matchWarnings()...)
	if !s.Simulate {
		return result, nil
	}
	result.Method = engine.Method
	answers, err := engine.Answer(ctx, questions, &result.Caveats)
	for i, answer := range answers {
		result.Cells[i].Answer = answer
	}
	return result, err
}

// newResult has a cell for each of the layout's and each chance, which are the last axis.
func (s Spec) newResult(layout grid.Layout, rows []*row) *Result {
	result := &Result{Grid: layout.Grid, Solve: s.Solve, checks: s.Checks}
	for _, r := range rows {
		result.tasks = append(result.tasks, rowTask{r.Skill, r.Task, r.ownAim})
	}
	if s.Match != nil {
		result.Match = s.Match.Rulesets[0].Name
	}
	if i := slices.IndexFunc(rows, func(r *row) bool { return r.setting != nil }); i >= 0 {
		result.Setting = Setting{describe.Title(rows[i].Ruleset, rows[i].setting.ID), rows[i].setting.Unit}
	}
	if s.Solve == ForVs && rows[0].Skill == nil && s.Checks.Procedure == "" {
		result.Title, result.Untitled = cmp.Or(s.Checks.Title, "Contest"), false
	}
	s.addChanceAxis(result.Grid)
	if len(s.Chances) > 1 {
		result.Cells = make([]grid.Cell, len(result.Cells)*len(s.Chances))
	}
	result.Solutions = make([]Solution, len(result.Cells))
	return result
}

// ChanceAxis is the axis of the chances to reach.
func ChanceAxis(chances study.Percents) grid.Axis {
	axis := grid.Axis{Key: "target", Title: "Target", Numeric: true, Percent: true}
	for _, percent := range chances {
		axis.Points = append(axis.Points, grid.Point{Label: strconv.FormatFloat(float64(percent), 'f', -1, 64) + "%", Number: float64(percent)})
	}
	return axis
}

// batches fills in what is given of each cell, and yields the solvers for the rest. It reuses their slice.
func (s Spec) batches(layout grid.Layout, rows []*row, result *Result, shared *shared) iter.Seq[[]cellSolver] {
	return func(yield func([]cellSolver) bool) {
		var batch []cellSolver
		given := estimatesOf(s.Chances)
		for i, r := range rows {
			targets, plans := given, &rowPlans{row: r}
			if given == nil {
				targets = []*odds.Estimate{s.ownTarget(r)}
			}
			for cell, inputs := range layout.CellsOf(i) {
				check := &check{plans: plans, inputs: slices.Clone(inputs)}
				for t, target := range targets {
					index := cell*len(targets) + t
					c, solution := &result.Cells[index], &result.Solutions[index]
					*c = grid.Cell{Subject: r.Subject}
					details := Details{Target: target, For: r.unknown}
					if r.HasChecks() {
						batch = append(batch, cellSolver{shared: shared, check: check, cell: c, solution: solution, details: details, index: index, alone: len(result.Cells) == 1})
					} else {
						c.Terms = shared.terms.Share(&grid.Terms{Numbers: r.GivenNumbers(inputs), WhyNot: r.WhyNone})
						solution.Details = shared.shareDetails(details)
					}
					if len(batch) == batchCells {
						if !yield(batch) {
							return
						}
						batch = batch[:0]
					}
				}
			}
		}
		if len(batch) > 0 {
			yield(batch)
		}
	}
}

func estimatesOf(percents study.Percents) (targets []*odds.Estimate) {
	for _, percent := range percents {
		targets = append(targets, new(odds.Exactly(float64(percent)/100)))
	}
	return targets
}

// ownTarget is that of a row's task, if it has one. That of a match is nil until it is solved.
func (s Spec) ownTarget(r *row) *odds.Estimate {
	if s.Match != nil || r.Task == nil || r.Task.Target <= 0 {
		return nil
	}
	return estimatesOf(study.Percents{r.Task.Target})[0]
}

// shared is what all the solvers of a study have in common.
type shared struct {
	spec  Spec
	plays *grid.PlayFinder
	known map[*question.Question]*odds.Answer // written only between rounds

	terms   grid.TermsPool
	details map[Details]*Details // used only between batches
}

func (s *shared) shareDetails(d Details) *Details {
	kept := s.details[d]
	if kept == nil {
		kept = new(d)
		s.details[d] = kept
	}
	return kept
}

// solveTogether runs solvers side by side. In each round every one goes on until it needs an answer that
// is not known yet, and the engine then gives all of those at once.
func (s *shared) solveTogether(ctx context.Context, engine grid.Engine, caveats *grid.Caveats, solvers []cellSolver) error {
	var rows []*rowSolvers // those of a row share its plans, and so a goroutine
	for i := range solvers {
		if i == 0 || solvers[i].plans != solvers[i-1].plans {
			rows = append(rows, &rowSolvers{queue: solvers[i:i]})
			defer rows[len(rows)-1].stop()
		}
		last := rows[len(rows)-1]
		last.queue = last.queue[:len(last.queue)+1]
	}
	for {
		wanted := make([][]*question.Question, len(rows))
		err := engine.Each(ctx, len(rows), func(i int) error {
			wanted[i] = rows[i].round(ctx)
			return nil
		})
		questions := ordered.Distinct(slices.Concat(wanted...))
		if err != nil || len(questions) == 0 {
			return err
		}
		answers, err := engine.Answer(ctx, questions, caveats)
		if err != nil {
			return err
		}
		for i, q := range questions {
			s.known[q] = answers[i]
		}
	}
}

// rowSolvers runs the solvers of a row in coroutines. One of those takes solver after solver until it has to
// wait, as most find every answer known.
type rowSolvers struct {
	queue   []cellSolver // not yet begun
	waiting []coroutine
}

type coroutine struct {
	resume func() (wanted []*question.Question, waits bool)
	stop   func()
}

// round lets every solver go as far as it can, and returns the questions that they wait for.
func (r *rowSolvers) round(ctx context.Context) (wanted []*question.Question) {
	drain := func(wait func([]*question.Question) bool) {
		for len(r.queue) > 0 && ctx.Err() == nil {
			next := &r.queue[0]
			r.queue = r.queue[1:]
			next.run(wait)
		}
	}
	for i := 0; ctx.Err() == nil && (i < len(r.waiting) || len(r.queue) > 0); i++ {
		if i == len(r.waiting) {
			resume, stop := iter.Pull(drain)
			r.waiting = append(r.waiting, coroutine{resume, stop})
		}
		questions, _ := r.waiting[i].resume()
		wanted = append(wanted, questions...)
	}
	return wanted
}

func (r *rowSolvers) stop() {
	r.queue = nil
	for _, c := range r.waiting {
		c.stop()
	}
}

// markUnexpected holds the chances reached against the band that was expected. A target that is missed fails too.
func (r *Result) markUnexpected() {
	if r.Expect == nil {
		return
	}
	answers := make([]*odds.Answer, len(r.Cells))
	for i, c := range r.Cells {
		answers[i] = c.Answer
	}
	r.MarkUnexpected(answers)
	for i, solution := range r.Solutions {
		r.Cells[i].Unexpected = r.Cells[i].Unexpected || solution.Missed
	}
}

// matchWarnings point out the checks of a match that say little.
func (r *Result) matchWarnings() (warnings []words.Text) {
	if r.Match == "" {
		return nil
	}
	certain, unmatched := 0, 0
	for _, solution := range r.Solutions {
		if solution.saysLittle() {
			certain++
		} else if !solution.Value.Known {
			unmatched++
		}
	}
	if unmatched > 0 {
		warnings = append(warnings, words.Say("%d of these %d checks have no chance to match, as one of the rulesets lacks them or their DC, "+
			"or bars this character. Their DCs stay as they are.", unmatched, len(r.Cells)))
	}
	if certain > 0 {
		warnings = append(warnings, words.Say("Under %s, %d of these %d checks cannot fail or cannot succeed. Many DCs match that, "+
			"so theirs move as little as they can; match them at a level where they are a gamble.", r.Match, certain, len(r.Cells)))
	}
	return warnings
}

// addChanceAxis gives a grid an axis of the targets, if they are several, but no cells for it yet.
func (s Spec) addChanceAxis(g *grid.Grid) {
	if len(s.Chances) > 1 {
		g.Axes, g.At = append(slices.Clip(g.Axes), ChanceAxis(s.Chances)), g.At.Times(len(s.Chances))
	}
}
