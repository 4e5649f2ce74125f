package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
)

// hand is the dice of a pool, held in memory: a column for each. Where a trial has fewer dice than the
// hand has columns, the others show the tray's blank. Hands may share columns, so none is written to.
type hand struct {
	dice   []column.Column
	sorted bool // highest first, and so with the blanks last
}

// tray holds the hands of one roll, and works on them.
type tray struct {
	*table
	blank int // under every face

	registers []*column.Register
	used      int
	work      [4]column.Register
}

// fresh returns a register that is the caller's until the tray is emptied.
func (t *tray) fresh() *column.Register {
	if t.used == len(t.registers) {
		t.registers = append(t.registers, new(column.Register))
	}
	t.used++
	return t.registers[t.used-1]
}

func (t *tray) freshFor(columns []column.Column) []*column.Register {
	registers := make([]*column.Register, len(columns))
	for i := range registers {
		registers[i] = t.fresh()
	}
	return registers
}

// mayBeBlank reports false where a column is sure to hold a die in every trial.
func (t *tray) mayBeBlank(die column.Column) bool {
	low, _ := die.Bounds()
	return low <= t.blank
}

// present is 1 in the trials that have the die.
func (t *tray) present(die column.Column) column.Column {
	return t.Within(&t.work[0], die, dice.Span{Low: t.blank + 1, High: dice.NoHigh})
}

// blankUnless is the die where a test is 1, and a blank elsewhere.
func (t *tray) blankUnless(test, die column.Column) column.Column {
	if test == everywhere {
		return die
	}
	return t.If(t.fresh(), test, die, column.Const(t.blank))
}

// where is x in the trials that have the die, and otherwise elsewhere.
func (t *tray) where(dst *column.Register, die, x column.Column, otherwise int) column.Column {
	if !t.mayBeBlank(die) {
		return x
	}
	return t.If(dst, t.present(die), x, column.Const(otherwise))
}

// count is how many dice of a hand lie in a span, which must not hold the blank.
func (t *tray) count(h *hand, on column.Span) column.Column {
	var count column.Column
	in := t.fresh()
	for _, die := range h.dice {
		count = t.ScoreBetween(in, count, die, on, 1)
	}
	return count
}

// sort returns the highest few dice of every trial, in order. If those are all, h is sorted from now on.
func (t *tray) sort(h *hand, few int) []column.Column {
	few = min(few, len(h.dice))
	if h.sorted || len(h.dice) < 2 || few == 0 || t.stopped() {
		return h.dice[:few]
	}
	sorted := t.Sort(t.freshFor(h.dice), h.dice, few)
	if few == len(h.dice) {
		*h = hand{dice: sorted, sorted: true}
	}
	return sorted[:few]
}

// keep returns the n dice of h that a rule keeps, or those that it leaves when it drops n.
func (t *tray) keep(h hand, rule dice.KeepKind, n column.Column) hand {
	if rule == dice.KeepAll || len(h.dice) == 0 {
		return h
	}
	if rule == dice.KeepLowest { // the highest are faster to find, and lie in the same places in every trial
		kept := t.upsideDown(h, func(h hand) hand { return t.keep(h, dice.KeepHighest, n) })
		if kept.sorted = !slices.ContainsFunc(kept.dice, t.mayBeBlank); kept.sorted {
			slices.Reverse(kept.dice)
		}
		return kept
	}
	spare := func() column.Column {
		size := column.Const(len(h.dice))
		if slices.ContainsFunc(h.dice, t.mayBeBlank) {
			size = t.count(&h, column.Span{Low: column.Const(t.blank + 1), High: column.Const(dice.NoHigh)})
		}
		return t.Max(t.fresh(), t.AddTimes(&t.work[0], size, n, -1), column.Column{})
	}
	places := column.Span{High: column.Const(len(h.dice))} // that are kept, from the top
	switch rule {
	case dice.KeepHighest:
		places.High = n.Plus(-1)
	case dice.KeepMiddle:
		places.Low = t.Div(t.fresh(), spare().Plus(1), column.Const(2))
		places.High = t.AddTimes(t.fresh(), places.Low, n.Plus(-1), 1)
	case dice.DropHighest:
		places.Low = n
	case dice.DropLowest:
		places.High = spare().Plus(-1)
	}
	first, latestFirst := places.Low.Bounds()
	_, last := places.High.Bounds()
	kept := hand{sorted: first == latestFirst}
	for place, die := range t.sort(&h, last+1) {
		if place >= first {
			kept.dice = append(kept.dice, t.blankUnless(t.Between(&t.work[0], column.Const(place), places), die))
		}
	}
	return kept
}

// upsideDown changes a hand with the order of its faces reversed meanwhile. Blanks stay under all of them.
func (t *tray) upsideDown(h hand, change func(hand) hand) hand {
	_, high := column.BoundsOf(h.dice)
	turned := func(h hand) (other hand) {
		for _, die := range h.dice {
			in := t.fresh()
			other.dice = append(other.dice, t.where(in, die, t.Times(in, die, -1).Plus(t.blank+1+high), t.blank))
		}
		return other
	}
	return turned(change(turned(h)))
}

// cancel returns a, less one die for each equal die of b.
func (t *tray) cancel(a, b *hand) hand {
	const passesToSort = 60 // for each die, with those that follow
	if len(a.dice) == 0 || len(b.dice) == 0 || t.stopped() {
		return *a
	}
	both := slices.Concat(a.dice, b.dice)
	if len(a.dice)*len(b.dice) > passesToSort*len(both) {
		return t.cancelMany(a, b)
	}
	return hand{dice: t.Cancel(t.freshFor(both), both, len(a.dice), t.blank)}
}

// cancelMany sorts both hands together, with the dice of b before their equals. A die of a is then left
// if, up to it, its face has come more often from a than from b.
func (t *tray) cancelMany(a, b *hand) (left hand) {
	var both hand
	for tag, h := range [...]*hand{a, b} {
		for _, die := range h.dice {
			both.dice = append(both.dice, t.Times(t.fresh(), die, 2).Plus(tag))
		}
	}
	t.sort(&both, len(both.dice))
	var before, lead column.Column // of b over a
	faces, inLead := [...]*column.Register{t.fresh(), t.fresh()}, t.fresh()
	for i, tagged := range both.dice {
		face := t.Div(faces[i%2], tagged, column.Const(2))
		if i > 0 {
			lead = t.If(inLead, t.AddAtLeast(&t.work[0], column.Column{}, face, before), lead, column.Column{})
		}
		fromB := column.Fit(&t.work[0], t.AddTimes(&t.work[0], tagged, face, -2), 0, 1)
		lead, before = t.AddTimes(inLead, lead.Plus(-1), fromB, 2), face
		stays := t.Within(&t.work[0], lead, dice.Span{Low: dice.NoLow, High: -1})
		left.dice = append(left.dice, t.If(t.fresh(), stays, face, column.Const(t.blank)))
	}
	return left
}
