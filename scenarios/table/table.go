// Package table answers the two plainest studies: a table of chances, and one check that explains itself.
package table

import (
	"cmp"
	"context"

	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Spec is a table or a check.
type Spec struct {
	Checks   grid.Spec
	Trace    bool     // of a check: whether to show one trial
	Defaults Defaults // of a table
}

// Read makes the spec of a study.
func Read(src grid.Source, s study.Study) (Spec, []study.Unused, error) {
	src.SheetSize = grid.Spec.SizeOf
	checks, unused, err := src.Read(s)
	defaults, errDefaults := readDefaults(s)
	return Spec{checks, bool(s.Trace), defaults}, unused, cmp.Or(err, errDefaults)
}

// Size is about how large the grid is.
func (s Spec) Size() study.Size {
	checks, targets := s.targets()
	return checks.TableSize(targets)
}

// CloseSize is how large it is with the levels and DCs that the study leaves open.
func (s Spec) CloseSize(ctx context.Context) study.Size {
	checks, targets := s.targets()
	if supplied, _, err := s.Defaults.supply(ctx, checks, targets); err == nil { // Prepare tells the fault
		targets = supplied
	}
	return checks.CloseTableSize(ctx, targets)
}

// targets has a skill stand for all its tasks, unless the study says what it is rolled against.
func (s Spec) targets() (grid.Spec, []grid.Target) {
	checks := s.Checks.OrPartySkills()
	if len(checks.DC)+len(checks.Vs) > 0 {
		return checks, checks.Targets
	}
	return checks, checks.EveryTask()
}

// Run answers a table.
func Run(ctx context.Context, spec Spec) (*grid.Grid, error) { return study.Run(ctx, spec, Prepare) }

// Prepare drafts a table, with the axes that the study leaves open filled in.
func Prepare(ctx context.Context, spec Spec) (job study.Job[*grid.Grid], err error) {
	checks, targets := spec.targets()
	if job.Unused = checks.Misfits(targets); job.Unused != nil {
		return job, nil
	}
	if targets, job.Unused, err = spec.Defaults.supply(ctx, checks, targets); job.Unused != nil || err != nil {
		return job, err
	}
	d, err := checks.WithOutline(grid.OfTable).Tabulate(ctx, targets)
	if err != nil {
		return job, err
	}
	d.Grid.About = append(d.Grid.About, spec.Defaults.about()...)
	job.Size, job.Unused = d.Size(), d.Review()
	job.Run = func(ctx context.Context) (*grid.Grid, error) {
		_, err := d.Answer(ctx)
		return d.Grid, err
	}
	return job, nil
}
