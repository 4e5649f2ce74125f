package study

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
)

// MaxCells bounds a grid, and so each of its axes; and all the grids of a run together.
const MaxCells = 1_000_000

// rowCost is how many cells a row weighs against the limit.
const rowCost = 20

// Size is how large a study's grids are. It counts in floats, which cannot overflow.
type Size struct {
	Rows   float64 // the combinations of task, dice, character, helpers and members
	Cells  float64
	Unsure float64 // about the most cells that a study's default levels and DCs may add
	Dice   bool    // some of the cells are totals of dice
}

// Plus adds two sizes.
func (z Size) Plus(other Size) Size {
	return Size{z.Rows + other.Rows, z.Cells + other.Cells, z.Unsure + other.Unsure, z.Dice || other.Dice}
}

// Scope is what a size is of, in the words of an error.
type Scope string

// What the limits hold for.
const (
	ThisGrid     Scope = "this grid"
	StudiesSoFar Scope = "the studies up to here"
)

// Within refuses a size that is past the limits.
func (z Size) Within(maxCells int, of Scope) error {
	switch maxRows := max(1, maxCells/rowCost); {
	case z.Cells > float64(maxCells) && z.Dice:
		return fmt.Errorf("%s would have %.0f cells and totals or more, over the limit of %d; use smaller dice, or fewer studies", of, z.Cells, maxCells)
	case z.Cells > float64(maxCells):
		return fmt.Errorf("%s would have %.0f cells or more, over the limit of %d; narrow a range, or give it a step, as in 10..40:5", of, z.Cells, maxCells)
	case z.Rows > float64(maxRows):
		return fmt.Errorf("%s would have at least %.0f combinations of tasks, dice, characters, helpers and members, over the limit of %d; ask for fewer", of, z.Rows, maxRows)
	}
	return nil
}

// Combinations counts the ways to choose one number from each of the lists that are not empty.
func Combinations(lists ...Numbers) float64 {
	n := 1.0
	for _, list := range lists {
		n *= float64(max(1, len(list)))
	}
	return n
}

// NumberKeys are the keys that are numbers of a check, in the order of their axes.
var NumberKeys = []words.Key{"level", "ranks", "ability", "misc", "bonus", "dc", "vs"}

func (s *Study) numbers() []Numbers {
	return []Numbers{s.Level, s.Ranks, s.Ability, s.Misc, s.Bonus, s.DC, s.Vs}
}

// LeastSize is the size that a study's numbers give it, before any file is read. Where it has no
// list of its own, it is taken to use that of the shared keys.
func (s *Study) LeastSize(shared ...*Study) Size {
	axes := s.numbers()
	for _, other := range shared {
		for i, list := range other.numbers() {
			axes[i] = ordered.Or(axes[i], list)
		}
	}
	for _, setting := range s.Settings {
		axes = append(axes, setting.Numbers)
	}
	rows := Combinations(slices.Concat(s.Helper, s.Member)...)
	return Size{Rows: rows, Cells: rows * Combinations(axes...)}
}
