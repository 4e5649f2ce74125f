package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// read makes a number of a hand. Only dice.Beats looks at the other.
func (t *tray) read(f *fold, h, other *hand) column.Column {
	f.reset()
	switch f.Kind {
	case dice.Nth:
		n := f.numbers.columns[rewrite.NAt]
		least, _ := n.Bounds()
		for place, die := range t.sort(h, f.N) {
			if place+1 >= least {
				f.best = t.If(&f.inBest, t.Within(&t.work[1], n, dice.Span{Low: place + 1, High: place + 1}), t.where(&f.work, die, die, 0), f.best)
			}
		}
		return f.best
	case dice.LargestSet:
		t.eachOfSet(h, func(equals column.Column) { f.best = t.Max(&f.inBest, f.best, equals) })
		return f.best
	case dice.Sets:
		n := f.numbers.columns[rewrite.NAt]
		t.eachOfSet(h, func(equals column.Column) { f.sum.ScoreBetween(&t.Machine, equals, column.Span{Low: n, High: n}, 1) })
		return f.sum.Total(&t.Machine)
	case dice.LongestRun:
		t.eachOfRun(h, func(length column.Column) { f.best = t.Max(&f.inBest, f.best, length) })
		return f.best
	case dice.Beats:
		return t.beats(&f.sum, h, other)
	case dice.Highest, dice.Lowest:
		return t.extreme(f, h)
	}
	for _, die := range h.dice {
		if t.mayBeBlank(die) {
			f.addWhere(t.present(die), die)
		} else {
			f.addTimes(die, 1)
		}
	}
	return f.result()
}

// extreme is the highest or the lowest die.
func (t *tray) extreme(f *fold, h *hand) column.Column {
	if !slices.ContainsFunc(h.dice, t.mayBeBlank) {
		for _, die := range h.dice {
			f.add(die)
		}
		return f.result()
	}
	none := t.blank // what stands for a missing die, and loses to any other
	if _, high := column.BoundsOf(h.dice); f.Kind == dice.Lowest {
		none = high + 1
	}
	for i, die := range h.dice {
		if f.Kind == dice.Lowest {
			die = t.where(&t.work[1+i%2], die, die, none)
		}
		f.add(die)
	}
	return t.Score(&f.work, f.best, f.best, dice.Span{Low: none, High: none}, -none)
}

// eachOfSet goes down a hand, and tells for each die how many so far show its face: 0 for a blank.
func (t *tray) eachOfSet(h *hand, visit func(equals column.Column)) {
	t.sort(h, len(h.dice))
	equals := column.Const(1)
	for i, die := range h.dice {
		if i > 0 {
			same := compact(&t.work[1], t.AddAtLeast(&t.work[1], column.Column{}, die, h.dice[i-1]))
			equals = t.If(&t.work[2], same, equals, column.Column{}).Plus(1)
		}
		visit(t.where(&t.work[1], die, equals, 0))
	}
}

// eachOfRun goes down a hand, and tells for each die how many consecutive faces end with it: 0 for a blank.
func (t *tray) eachOfRun(h *hand, visit func(length column.Column)) {
	t.sort(h, len(h.dice))
	length := column.Const(1)
	for i, die := range h.dice {
		if i > 0 {
			gap := t.AddTimes(&t.work[1], h.dice[i-1], die, -1)
			length = t.Score(&t.work[2], length, gap, dice.Span{Low: 1, High: 1}, 1)
			length = t.If(&t.work[2], t.Within(&t.work[3], gap, dice.Span{Low: 0, High: 1}), length, column.Const(1))
		}
		visit(t.where(&t.work[1], die, length, 0))
	}
}

// beats pairs two hands from the top, and counts the pairs in which the die of a is higher.
func (t *tray) beats(wins *column.Sum, a, b *hand) column.Column {
	pairs := min(len(a.dice), len(b.dice))
	ours, theirs := t.sort(a, pairs), t.sort(b, pairs)
	_, unbeatable := column.BoundsOf(a.dice)
	for i, die := range theirs {
		wins.AddAtLeast(&t.Machine, ours[i], t.where(&t.work[1], die, die, unbeatable).Plus(1))
	}
	return wins.Total(&t.Machine)
}
