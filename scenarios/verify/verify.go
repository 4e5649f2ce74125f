// Package verify tests the simulator against the exact engine, on the checks of whole rulesets.
package verify

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim"
)

// Spec is the checks to verify.
type Spec struct {
	Checks  grid.Spec
	Targets []grid.Target
}

// Result is how well the engines agree.
type Result struct {
	grid.Caveats
	Rulesets  []string
	Questions int         // how many distinct questions were covered
	Skipped   int         // and how many the exact engine could not answer
	Tests     []Deviation // one for each set of trials, the worst first
}

// Deviation is how far one set of trials lies from its exact odds.
type Deviation struct {
	Example string  // one of the checks that are read off the trials
	Covers  int     // how many questions are
	Gap     float64 // the largest difference in chance
	Sigmas  float64
	PValue  float64
	Agrees  bool
}

// Passed reports whether the engines agree in every test.
func (r *Result) Passed() bool { return r.Disagreements() == 0 }

// Disagreements counts the tests in which they do not.
func (r *Result) Disagreements() int {
	return len(ordered.Filter(r.Tests, func(t Deviation) bool { return !t.Agrees }))
}

// maxLevels is low, as every procedure is rolled anew at each level.
const maxLevels = 50

// Read makes the spec of a study. Unless the study narrows it, it covers every task of the rulesets for
// every build, and their bare checks.
func Read(src grid.Source, s study.Study) (Spec, []study.Unused, error) {
	if len(s.Level) > maxLevels {
		return Spec{}, nil, fmt.Errorf("verify takes at most %d levels, not %d; narrow the range, or give it a step, as in 1..100:5", maxLevels, len(s.Level))
	}
	checks, unused, err := src.Read(s)
	if unused != nil || err != nil {
		return Spec{}, unused, err
	}
	targets := checks.OrAllSkills().EveryTask()
	if !checks.NamesAny() && targets[0].Skill != nil {
		targets = append(grid.Bare(checks.Rulesets...), targets...)
	}
	checks.Builds = ordered.Or(checks.Builds, study.Names{"all"})
	checks.Level = ordered.Or(checks.Level, checks.AllLevels())
	return Spec{checks, targets}, nil, nil
}

// Size is how many checks there are.
func (s Spec) Size() study.Size { return s.Checks.SizeOf(len(s.Targets)) }

// Run holds the engines against each other.
func Run(ctx context.Context, spec Spec) (*Result, error) { return study.Run(ctx, spec, Prepare) }

// Prepare gathers the questions.
func Prepare(ctx context.Context, spec Spec) (job study.Job[*Result], err error) {
	layout, err := spec.Checks.Layout(ctx, spec.Targets)
	if err != nil {
		return job, err
	}
	rows := layout.Rows
	samples := make([][]sample, len(rows))
	err = spec.Checks.Engine.Each(ctx, len(rows), func(i int) (err error) {
		samples[i], err = samplesOf(spec.Checks, rows[i])
		return err
	})
	job.Size = layout.Size()
	job.Run = func(ctx context.Context) (*Result, error) { return test(ctx, spec.Checks, slices.Concat(samples...)) }
	return job, err
}

// sample is a question, and a check that asks it.
type sample struct {
	question *question.Question
	subject  *grid.Subject
	level    int
	variant  string
}

func (s sample) String() string {
	return words.Join(", ", s.subject.Ruleset, s.subject.Task, s.subject.Dice, s.subject.Build, fmt.Sprint("level ", s.level), s.variant)
}

// variantsOf names the situations to try for a row: its own and, for a bare check, a contest and each procedure.
func variantsOf(r *grid.Row) map[string]plan.Situation {
	variants := map[string]plan.Situation{"": r.Situation}
	if r.Skill != nil || r.Situation.Procedure != nil {
		return variants
	}
	contest := r.Situation
	contest.Helpers, contest.Inputs = []int{3, 3}, []string{"level", "vs"}
	variants["helpers and an opponent"] = contest
	for _, procedure := range r.Ruleset.GeneralProcedures() {
		repeated := r.Situation
		repeated.Procedure = procedure
		variants[procedure.ID] = repeated
	}
	return variants
}

// samplesOf lists the questions of a row. Procedures each need trials of their own, so they are tried
// at one level unless the study lists some.
func samplesOf(checks grid.Spec, r *grid.Row) (samples []sample, err error) {
	if !r.HasChecks() {
		return nil, nil
	}
	const opponent, procedureLevel = 5, 5
	variants := variantsOf(r)
	for _, variant := range slices.Sorted(maps.Keys(variants)) {
		situation, levels := variants[variant], checks.Level
		if !checks.Has("level") && (situation.Procedure != nil || r.Subject.Procedure != "") {
			levels = study.Numbers{r.Ruleset.LevelRange().Nearest(procedureLevel)}
		}
		p, inputs, err := r.Cache.Sample(r.Ruleset, situation, []int{levels[0], opponent}[:len(situation.Inputs)]...)
		if err != nil {
			return nil, err
		}
		for _, level := range levels {
			check, err := p.Check(r.With(inputs, "level", level)...)
			if err != nil {
				return nil, err
			}
			if check.Question != nil {
				samples = append(samples, sample{check.Question, r.Subject, level, variant})
			}
		}
	}
	return samples, nil
}

func test(ctx context.Context, checks grid.Spec, samples []sample) (*Result, error) {
	questions := make([]*question.Question, len(samples))
	for i, s := range samples {
		questions[i] = s.question
	}
	found, err := sim.Verify(ctx, questions, checks.Engine.Options)
	result := &Result{Caveats: checks.Engine.Caveats(), Skipped: found.Skipped}
	checks.Engine.Count(found.Rolled, &result.Caveats)
	result.Warn(checks.Warnings...)
	for _, r := range checks.Rulesets {
		result.Rulesets = append(result.Rulesets, r.ID)
	}
	for _, t := range found.Tests {
		result.Questions += t.Covers
		result.Tests = append(result.Tests, Deviation{samples[t.Question].String(), t.Covers, t.Deviation, t.Sigmas, t.PValue, t.Agrees})
	}
	return result, err
}
