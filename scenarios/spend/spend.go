// Package spend finds the best way to spend skill points on some tasks, in each of some rulesets.
//
// It works out each task's check for every number of ranks that bears on it, its own skill's and those
// of any synergies, and package knapsack then finds the true optimum.
package spend

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Spec is the tasks to buy ranks for, who buys them, and to what end.
type Spec struct {
	Checks grid.Spec
	Lines  []Line

	// There are chances to reach, or points to spend, or neither.
	Chances study.Percents
	Points  study.Numbers
}

const (
	maxCharacters = 200 // each level of each of a party is one
	checksPerCell = 3   // how many checks may be tried for each cell that a grid may have
)

// Aim is what the ranks are chosen for.
func (s Spec) Aim() Aim {
	switch {
	case len(s.Chances) > 0:
		return ForTarget
	case len(s.Points) > 0 || s.namesWho():
		return ForBudget
	}
	return ForCurve
}

// namesWho reports whether the spec names a class or a party, whose budgets the rules give.
func (s Spec) namesWho() bool { return s.Checks.Class != "" || s.Checks.Party != nil }

// Size is about how large the result is.
func (s Spec) Size() study.Size {
	size := s.Checks.SizeOf(len(s.Lines) * len(s.Checks.Rulesets))
	size.Cells *= float64(s.aims())
	return size
}

// aims is how many cases each character has.
func (s Spec) aims() int { return max(1, len(s.Chances), len(s.Points)) }

// Run finds the best ranks.
func Run(ctx context.Context, spec Spec) (*Result, error) { return study.Run(ctx, spec, Prepare) }

// Prepare prices the skills, and works out each check that some choice of ranks leads to.
func Prepare(ctx context.Context, spec Spec) (job study.Job[*Result], err error) {
	var targets []grid.Target
	for _, l := range spec.Lines {
		targets = append(targets, l.Targets...)
	}
	if job.Unused = spec.Checks.Misfits(targets); job.Unused != nil {
		return job, nil
	}
	if n := spec.Checks.SizeOf(1).Cells; n > maxCharacters {
		return job, fmt.Errorf("this would choose ranks for %.0f characters, over the limit of %d; narrow a range, or give it a step, as in 1..20:5", n, maxCharacters)
	}
	job.Size = spec.Size()
	if err := job.Size.Within(spec.Checks.Limit(), study.ThisGrid); err != nil {
		return job, err
	}
	if spec, err = spec.withoutOpenTasks(ctx); err != nil {
		return job, err
	}
	// A grid of any one task has a cell for each character.
	characters, err := spec.Checks.Layout(ctx, spec.Lines[0].Targets[:1])
	if err != nil {
		return job, err
	}
	if spec.Aim() != ForTarget { // which may be out of every character's reach
		if err := spec.Checks.Vet(grid.Outline{Layout: characters, Of: grid.OfSpending, Cells: len(characters.Grid.Cells)}); err != nil {
			return job, err
		}
	}
	buyers, err := spec.buyers(ctx, characters)
	if err != nil {
		return job, err
	}
	result := &Result{Caveats: spec.Checks.Engine.Caveats(), Title: spec.Checks.Title, Aim: spec.Aim(), About: spec.Checks.SharedFacts(characters.Rows[0])}
	for _, l := range spec.Lines {
		result.Tasks = append(result.Tasks, l.Task)
	}
	job.Unused = spec.review(buyers, &result.Caveats)
	job.Run = func(ctx context.Context) (*Result, error) { return result, spec.solve(ctx, result, characters, buyers) }
	return job, nil
}

// withoutOpenTasks leaves out the tasks that were not asked for by name and have no DC, and says so.
func (s Spec) withoutOpenTasks(ctx context.Context) (Spec, error) {
	open := make([]bool, len(s.Lines))
	err := s.Checks.Engine.Each(ctx, len(s.Lines), func(i int) error {
		probes, err := s.Checks.Probe(ctx, ordered.Filter(s.Lines[i].Targets, func(t grid.Target) bool { return t.Optional }))
		open[i] = slices.ContainsFunc(probes, func(p grid.Probe) bool { return p.Needs != "" })
		return err
	})
	var kept []Line
	var ids []string
	for i, l := range s.Lines {
		if open[i] {
			ids = append(ids, l.ID)
		} else {
			kept = append(kept, l)
		}
	}
	if kept == nil {
		return s, cmp.Or(err, words.Errorf("none of these tasks has a DC; give one with %s", words.Key("dc")))
	}
	if s.Lines = kept; ids != nil {
		s.Checks = s.Checks.Warning(words.Say("These tasks have no DC, so they are left out: %s.", words.List(words.FirstFew(ids), "and")))
	}
	return s, err
}

// buyers makes one for each ruleset and each of the rows of some characters, with all its checks.
func (s Spec) buyers(ctx context.Context, characters grid.Layout) ([]*buyer, error) {
	rulesets := len(s.Checks.Rulesets)
	all := make([]*buyer, len(characters.Rows)*rulesets)
	var checks atomic.Int64
	err := s.Checks.Engine.Each(ctx, len(all), func(i int) (err error) {
		if all[i], err = s.newBuyer(ctx, i%rulesets, *characters.Rows[i/rulesets].Cast); err != nil {
			return err
		}
		limit := checksPerCell * s.Checks.Limit()
		if own := min(all[i].countChecks(), float64(limit+1)); checks.Add(int64(own)) > int64(limit) {
			return fmt.Errorf("this would try more checks than the limit of %d; ask for fewer tasks, or fewer or lower levels", limit)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return all, s.Checks.Engine.Each(ctx, len(all), func(i int) error { return s.fill(ctx, all[i]) })
}
