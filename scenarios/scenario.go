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

// OpenScenarios reads every study of the scenarios, for the folder's Parts to answer. The keys of
// overrides replace those at the top of each.
func (r *Runner) OpenScenarios(ctx context.Context, all []*batch.Scenario, overrides Study) (*batch.Folder, error) {
	_, errOptions := overrides.Options()
	_, errPaper := overrides.PaperAmong(r.Papers)
	if err := cmp.Or(errOptions, errPaper, study.Refuse(overrides.Clashes())); err != nil {
		return nil, err
	}
	runner := *r
	if r.Load == nil {
		runner.Load = loadOnce()
	}
	var done, studies int
	if r.Progress != nil {
		runner.Progress = func(share float64) { r.Progress((float64(done) + share) / float64(studies)) }
	}
	prepare := func(ctx context.Context, s Study, optional []study.Part) (study.Fitted, error) {
		own := runner
		own.Cache = &plan.Cache{}
		// The study has its questions by then, and would keep the full cache while it is answered and written.
		defer func() { *own.Cache = plan.Cache{} }()
		return own.Prepare(ctx, s, optional)
	}
	return batch.Open(ctx, batch.Spec{
		Scenarios: all, Overrides: overrides, Files: r.Files, Papers: r.Papers,
		Rulesets: runner.Source().Rulesets, Prepare: prepare,
		Measure: runner.measure, MeasureClosely: runner.closeMeasure(ctx),
		OnAnswer: func(i, n int) { done, studies = i, n },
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
