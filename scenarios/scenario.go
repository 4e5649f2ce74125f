package scenarios

import (
	"cmp"
	"context"
	_ "embed"
	"io/fs"
	"sync"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

//go:embed main.yaml
var mainScenario []byte

// MainScenario returns the built-in scenario.
func MainScenario() (*batch.Scenario, error) {
	return batch.Parse(nil, "main.yaml", mainScenario, Commands())
}

// ReadScenario reads a scenario file.
func ReadScenario(files fs.FS, name string) (*batch.Scenario, error) {
	text, err := yamldoc.ReadFile(files, name, yamldoc.MaxBytes)
	if err != nil {
		return nil, err
	}
	return batch.Parse(files, name, text, Commands())
}

// RunScenarios checks every study of the scenarios, and only then answers them. The keys of
// overrides replace those at the top of each.
func (r *Runner) RunScenarios(ctx context.Context, all []*batch.Scenario, overrides Study) (*batch.Folder, error) {
	_, errOptions := overrides.Options()
	_, errPaper := overrides.PaperAmong(r.Papers)
	if err := cmp.Or(errOptions, errPaper, study.Refuse(overrides.Clashes())); err != nil {
		return nil, err
	}
	runner := *r
	runner.Cache = &plan.Cache{Programs: 16_000} // enough for one study to use what another has compiled
	defer runner.Cache.Clear()                   // the results point to it, and would keep it while they are written
	if r.Load == nil {
		runner.Load = loadOnce()
	}
	var done, studies int
	if r.Progress != nil {
		runner.Progress = func(share float64) { r.Progress((float64(done) + share) / float64(studies)) }
	}
	return batch.Run(ctx, batch.Spec{
		Scenarios: all, Overrides: overrides, Files: r.Files, Papers: r.Papers,
		Rulesets: runner.Source().Rulesets, Measure: runner.measure, Prepare: runner.Prepare,
		OnAnswer: func(i, n int) {
			if done, studies = i, n; i == 0 {
				runner.Cache.Clear() // all are drafted by now, and each has its own questions
				runner.Cache.Programs = 0
			}
		},
	})
}

// loadOnce returns a rules.Load that keeps each ruleset for the studies that follow.
func loadOnce() func(fs.FS, string) (*rules.Ruleset, error) {
	loaded := map[string]func() (*rules.Ruleset, error){}
	return func(files fs.FS, name string) (*rules.Ruleset, error) {
		if loaded[name] == nil {
			loaded[name] = sync.OnceValues(func() (*rules.Ruleset, error) { return rules.Load(files, name) })
		}
		return loaded[name]()
	}
}
