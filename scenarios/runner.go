package scenarios

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// The types that it takes to ask for a table, and to read it.
type (
	// Study is one thing that a designer asks.
	Study = study.Study
	// Names is ids or names.
	Names = study.Names
	// Numbers is one whole number, or several that make an axis.
	Numbers = study.Numbers
	// Grid is the result of a check or a table.
	Grid = grid.Grid
)

// Range is the numbers from low to high.
func Range(low, high int) Numbers { return study.Range(low, high) }

// Runner answers studies. Its zero value knows the built-in rulesets, and reads no files.
type Runner grid.Source

// Source is where the runner gets its rulesets and other files.
func (r *Runner) Source() grid.Source { return grid.Source(*r) }

// Run checks a study and answers it.
func (r *Runner) Run(ctx context.Context, s Study) (study.Result, error) {
	prepared, err := r.Prepare(ctx, s, nil)
	if err != nil {
		return nil, err
	}
	return prepared.Run(ctx)
}

// Prepare checks a study against its rulesets, and does all the work but that of the engines. It leaves
// out those of the optional parts that have no effect, and refuses any other such with a [study.UnusedKeyError].
func (r *Runner) Prepare(ctx context.Context, s Study, optional []study.Part) (study.Fitted, error) {
	return study.Fit(s, optional, func(s Study) (job, error) {
		read, err := r.read(s)
		if read.unused != nil || err != nil {
			return job{Unused: read.unused}, err
		}
		return read.prepare(ctx)
	})
}

// measure returns about how large a study is, or else why it cannot be read.
func (r *Runner) measure(s Study, optional []study.Part) (study.Size, error) {
	return r.measureBy(s, optional, func(spec sized) study.Size { return spec.Size() })
}

// closeMeasure returns a measure that also finds the axes which a study leaves open. Its studies share their checks.
func (r *Runner) closeMeasure(ctx context.Context) func(Study, []study.Part) (study.Size, error) {
	sharing := *r
	sharing.Cache = &plan.Cache{}
	return func(s Study, optional []study.Part) (study.Size, error) {
		return sharing.measureBy(s, optional, func(spec sized) study.Size {
			if open, ok := spec.(closelySized); ok {
				return open.CloseSize(ctx)
			}
			return spec.Size()
		})
	}
}

func (r *Runner) measureBy(s Study, optional []study.Part, sizeOf func(sized) study.Size) (study.Size, error) {
	fitted, err := study.Fit(s, optional, func(s Study) (job, error) {
		read, err := r.read(s)
		if read.unused != nil || err != nil {
			return job{Unused: read.unused}, err
		}
		return job{Size: sizeOf(read.spec)}, nil
	})
	return fitted.Size, err
}

func (r *Runner) read(s Study) (reading, error) {
	all := Commands()
	_, errCommand := all.Named(s.Command)
	_, errPaper := s.PaperAmong(r.Papers)
	if err := cmp.Or(errCommand, s.Check(), errPaper); err != nil {
		return reading{}, err
	}
	if unused := append(all.Misplaced(&s), s.Clashes()...); unused != nil {
		return reading{unused: unused}, nil
	}
	return commands[slices.Index(all.Names(), s.Command)].read(r.Source(), s)
}
