package scenarios

import (
	"errors"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// MaxCells bounds a grid, and so each of its axes; and all the grids of a run together.
const MaxCells = 1_000_000

// rowCost is how many cells a combination of task, dice, character and helpers weighs against the limit.
const rowCost = 20

// size is how large grids are. It counts in floats, which cannot overflow.
type size struct{ rows, cells float64 }

func (z size) plus(other size) size { return size{z.rows + other.rows, z.cells + other.cells} }

// within refuses a size that is past the limits. what names the thing measured.
func (z size) within(maxCells int, what string) error {
	switch maxRows := max(1, maxCells/rowCost); {
	case z.cells > float64(maxCells):
		return fmt.Errorf("%s would have %.0f cells or more, over the limit of %d; narrow a range, or give it a step, as in 10..40:5", what, z.cells, maxCells)
	case z.rows > float64(maxRows):
		return fmt.Errorf("%s would have %.0f combinations of tasks, dice, characters, helpers and members, over the limit of %d; ask for fewer", what, z.rows, maxRows)
	}
	return nil
}

// combinations counts the ways to choose one number from each of the lists that are given.
func combinations(lists ...Numbers) float64 {
	n := 1.0
	for _, list := range lists {
		n *= float64(max(1, len(list)))
	}
	return n
}

// leastSize is the size that a study's numbers give it, before any file is read. Where it has no
// list of its own, it is taken to use that of the shared keys.
func (s *Study) leastSize(shared ...*Study) size {
	axes := s.numbers()
	for _, other := range shared {
		for i, list := range other.numbers() {
			axes[i] = orElse(axes[i], list)
		}
	}
	for _, setting := range s.Settings {
		axes = append(axes, setting.Numbers)
	}
	rows := combinations(slices.Concat(s.Helper, s.Member)...)
	return size{rows, rows * combinations(axes...)}
}

// checkSize refuses a grid of some targets that is too large, alone or with the others of its run.
func (s *setup) checkSize(targets int) error {
	z := size{rows: float64(targets) * float64(len(s.dice)) * float64(len(s.actors)) * combinations(slices.Concat(s.Helper, s.Member)...)}
	z.cells = z.rows
	for _, in := range s.inputs {
		z.cells *= combinations(in.values)
	}
	if err := z.within(s.maxCells(), "this grid"); err != nil {
		return err
	}
	return s.size.admit(z)
}

// runSize adds up the studies of a run, which are all held in memory at once. It is nil outside one.
type runSize struct {
	dry              bool // each study is to stop once it has been measured
	earlier, current size
	place            yamldoc.Place // of the current study
	err              error         // once the limit is passed
}

const allStudies = "the studies up to here"

var errMeasured = errors.New("the study has been measured")

func (r *runSize) isDry() bool { return r != nil && r.dry }

func (r *runSize) begin(study yamldoc.Place) {
	r.earlier, r.current, r.place = r.earlier.plus(r.current), size{}, study
}

// admit takes note of a grid of the current study, which may lay out several in place of each other.
func (r *runSize) admit(z size) error {
	if r == nil {
		return nil
	}
	r.current = size{max(r.current.rows, z.rows), max(r.current.cells, z.cells)}
	if r.err = r.earlier.plus(r.current).within(MaxCells, allStudies); r.err == nil && r.dry {
		return errMeasured
	}
	return r.err
}

// admitTotals takes note of the totals of dice, whose number is known only once they are answered.
func (r *runSize) admitTotals(totals int) error {
	if r == nil {
		return nil
	}
	if r.earlier.cells += float64(totals); r.earlier.plus(r.current).cells > MaxCells {
		return fmt.Errorf("its totals take the run over the limit of %d cells; use smaller dice, or fewer studies", MaxCells)
	}
	return nil
}

func countTasks(rulesets []*rules.Ruleset) (tasks int) {
	for _, ruleset := range rulesets {
		for _, skill := range ruleset.Skills {
			tasks += len(skill.Value.Tasks)
		}
	}
	return tasks
}
