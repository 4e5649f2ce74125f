package scenarios

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim"
)

// Runner answers studies. Its zero value knows the built-in rulesets, and reads no files.
type Runner struct {
	Files    fs.FS               // where the files that studies name are found; nil refuses them all
	MaxCells int                 // a limit below the constant of that name, if not 0
	Progress func(share float64) // told how far long work has come, from any goroutine

	common *rules.Shelf // if set, the studies of a scenario keep their questions on it, once for all
	size   *runSize     // and are counted against one limit

	// Load, if set, stands in for rules.Load, so that a server can keep rulesets between studies.
	Load func(files fs.FS, name string) (*rules.Ruleset, error)
}

// Job is a study that has been checked, and only waits for the engines. It runs once.
type Job func(ctx context.Context) (Result, error)

// Run checks a study and answers it.
func (r *Runner) Run(ctx context.Context, study Study) (Result, error) {
	job, err := r.Prepare(ctx, study)
	if err != nil {
		return nil, err
	}
	return job(ctx)
}

// Prepare checks a study against its rulesets, and does all the work but that of the engines.
func (r *Runner) Prepare(ctx context.Context, study Study) (Job, error) {
	if err := study.validate(); err != nil {
		return nil, err
	}
	opts, err := study.Options()
	if err != nil {
		return nil, err
	}
	opts.Progress = r.Progress
	q := &request{Runner: r, Study: study, opts: opts}
	switch study.Command {
	case "check":
		return q.check(ctx)
	case "balance":
		return q.balance(ctx)
	case "chart":
		return q.chart(ctx)
	case "audit":
		return q.audit(ctx)
	case "compare":
		return q.compare(ctx)
	case "dice":
		return q.dice()
	case "verify":
		return q.verify(ctx)
	}
	return q.table(ctx)
}

// request is a study on its way through a runner.
type request struct {
	*Runner
	Study
	opts   sim.Options
	listed map[*rules.Task]int // the tasks of the spreadsheet, each with its place in it
}

// Rulesets loads rulesets by id or file. "all" is the rulebooks, and none is the default ruleset.
func (r *Runner) Rulesets(names Names) (rulesets []*rules.Ruleset, err error) {
	var expanded []string
	for _, name := range names {
		if strings.EqualFold(name, "all") {
			expanded = append(expanded, rules.Builtin().Rulebooks...)
		} else {
			expanded = append(expanded, name)
		}
	}
	if len(names) == 0 {
		expanded = []string{rules.Builtin().Base}
	}
	load := r.Load
	if load == nil {
		load = rules.Load
	}
	var builtins sync.WaitGroup // each is read only once, so this is a head start for the loop below
	defer builtins.Wait()
	for _, id := range rules.Builtin().IDs() {
		if slices.Contains(expanded, id) {
			builtins.Go(func() { _, _ = rules.Load(nil, id) })
		}
	}
	for i, name := range expanded {
		ruleset, err := load(r.Files, name)
		switch {
		case err != nil:
			return nil, err
		case slices.Contains(expanded[:i], name) || slices.Contains(rulesets, ruleset):
		default:
			rulesets = append(rulesets, ruleset)
		}
	}
	return tellApart(rulesets), nil
}

// tellApart renames a file's ruleset where its id or name is also another's, as a house-ruled copy's may be.
func tellApart(rulesets []*rules.Ruleset) []*rules.Ruleset {
	apart := slices.Clone(rulesets)
	for i, ruleset := range rulesets {
		sameID := func(other *rules.Ruleset) bool { return other != ruleset && other.ID == ruleset.ID }
		sameName := func(other *rules.Ruleset) bool { return other != ruleset && other.Name == ruleset.Name }
		renamed := *ruleset
		if slices.ContainsFunc(rulesets, sameID) {
			renamed.ID = ruleset.Origin
		}
		if slices.ContainsFunc(rulesets, sameName) && ruleset.Origin != ruleset.ID {
			renamed.Name += " (" + ruleset.Origin + ")"
		}
		apart[i] = &renamed
	}
	return apart
}

func (r *Runner) maxCells() int { return cmp.Or(r.MaxCells, MaxCells) }

// Passed reports whether every test that a result holds came out well: expected bands, and verification.
func Passed(result Result) bool {
	switch result := result.(type) {
	case *Grid:
		return !slices.ContainsFunc(result.Cells, func(c Cell) bool { return c.Unexpected })
	case *Comparison:
		return Passed(result.Grid)
	case *Balance:
		return Passed(&result.Grid)
	case *Verification:
		return !slices.ContainsFunc(result.Tests, func(t Deviation) bool { return !t.Agrees })
	case *Folder:
		return !slices.ContainsFunc(result.Parts, func(p Part) bool { return !Passed(p.Result) })
	}
	return true
}
