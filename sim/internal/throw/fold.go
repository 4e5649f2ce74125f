package throw

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// fold reads the kept dice of a pool as they come.
type fold struct {
	*table
	dice.Fold
	numbers numbers
	started bool
	sum     column.Sum    // for a total or a count
	best    column.Column // for the highest or the lowest

	inBest, work column.Register
}

func newFolds(t *table, r roll) (folds []fold) {
	for i, read := range r.Reads {
		folds = append(folds, fold{table: t, Fold: read, numbers: r.ofReads[i]})
	}
	return folds
}

func (f *fold) reset() {
	f.started, f.best = false, column.Column{}
	f.sum.Reset(column.Column{})
}

func (f *fold) adds() bool { return f.Kind == dice.Total || f.Kind == dice.Count }

// add takes in a die. The first is not copied, and must stay as it is until the second has been added.
func (f *fold) add(die column.Column) {
	switch {
	case !f.adds():
		f.best = f.better(&f.inBest, die)
	case f.Kind == dice.Total && !f.started:
		f.sum.Reset(die)
	default:
		f.addTimes(die, 1)
	}
	f.started = true
}

// addWhere takes in a die that only the trials with a 1 in present have.
func (f *fold) addWhere(present, die column.Column) {
	if f.adds() {
		f.sum.Add(&f.Machine, f.If(&f.work, present, f.worth(die), column.Column{}), 1)
	} else {
		f.best = f.If(&f.inBest, present, f.better(&f.work, die), f.best)
	}
	f.started = true
}

// addTimes adds a multiple of a die to a total or a count. It leaves other folds alone.
func (f *fold) addTimes(die column.Column, times int) {
	if f.Kind == dice.Total {
		f.sum.Add(&f.Machine, die, times)
	}
	for i, score := range f.Scores {
		f.sum.ScoreBetween(&f.Machine, die, f.numbers.span(rewrite.ScoresAt+2*i), score.Points*times)
	}
}

// worth is what a die adds to a total or a count.
func (f *fold) worth(die column.Column) column.Column {
	if f.Kind == dice.Total {
		return die
	}
	var points column.Column
	for i, score := range f.Scores {
		points = f.ScoreBetween(&f.work, points, die, f.numbers.span(rewrite.ScoresAt+2*i), score.Points)
	}
	return points
}

// better is the highest or the lowest so far, with one more die.
func (f *fold) better(dst *column.Register, die column.Column) column.Column {
	switch {
	case !f.started:
		return die
	case f.Kind == dice.Highest:
		return f.Max(dst, f.best, die)
	}
	return f.Min(dst, f.best, die)
}

func (f *fold) result() column.Column {
	if f.adds() {
		return f.sum.Total(&f.Machine)
	}
	return f.best
}
