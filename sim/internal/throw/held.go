package throw

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/kernel"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// mostHeld bounds the memory that explosions can make a hand take.
const mostHeld = dice.MaxDice

var errTooManyHeld = fmt.Errorf("explosions make a pool of over %d dice, too many to sort or join: use fewer dice, or give the explosion a limit", mostHeld)

// held rolls the pools of a roll that needs all its dice at once: to sort them, or to make one pool of others.
type held struct {
	tray
	pools []heldPool
	hands []hand
	folds []fold
}

// heldPool is a pool of a held roll, and the dice that it draws.
type heldPool struct {
	dice.Pool
	numbers numbers
	first   *pool  // of a rolled pool: its dice, with those modifiers that look at one die alone
	deck    *faces // of a drawn pool
	later   *pool  // has no dice of its own, and rolls those that replace or join the hand's
}

// holds reports whether a roll must hold its dice, or is faster if it does.
func holds(r rewrite.Roll) bool {
	p := r.Pool
	if !streams(r.Roll) || p.Keep.Kind != dice.KeepAll && r.OfPools[0].Rolled(rewrite.CountAt, rewrite.KeepAt) {
		return true
	}
	return p.Die.Explode == dice.NoExplosion && len(p.Members) == 0 && searchPasses(p) > heldPasses(p.Count)
}

// streams reports whether a roll can be read a die at a time, with no need to hold its pool.
func streams(roll dice.Roll) bool {
	p := roll.Pool
	needsOrder := func(read dice.Fold) bool { return read.Kind > dice.Count }
	return len(roll.Others) == 0 && p.Source == dice.Rolled && p.RerollLimit == 0 &&
		p.Keep.N <= p.Count*max(1, len(p.Members)) && !slices.ContainsFunc(roll.Reads, needsOrder)
}

func newHeld(t *table, r roll) *held {
	h := &held{tray: tray{table: t}, folds: newFolds(t, r)}
	for i, p := range r.Pools() {
		h.pools = append(h.pools, newHeldPool(t, p, r.ofPools[i]))
	}
	h.hands = make([]hand, len(h.pools))
	return h
}

func newHeldPool(t *table, p dice.Pool, n numbers) heldPool {
	made := heldPool{Pool: p, numbers: n}
	switch p.Source {
	case dice.Drawn:
		made.deck = newFaces(p.Die, 0, 0)
	case dice.Rolled:
		first := dice.Pool{Count: p.Count, Die: p.Die, Members: p.Members}
		if made.rerollsHand() {
			first.Die.Reroll = dice.NoReroll
		}
		if p.Die.Explode == dice.ExplodeIntoPool {
			first.Die.Explode = dice.NoExplosion
		}
		made.first = newPool(t, roll{Roll: dice.Roll{Pool: first}, ofPools: []numbers{n}})
	}
	if made.rerollsHand() || p.Die.Explode == dice.ExplodeIntoPool {
		made.later = &pool{table: t, Pool: dice.Pool{Die: p.Die, ExplodeLimit: p.ExplodeLimit}, numbers: n, die: newDie(t, p.Die, n)}
	}
	return made
}

// rerollsHand reports whether the rerolls must wait until all the dice are there.
func (p *heldPool) rerollsHand() bool {
	return p.Die.Reroll != dice.NoReroll && (p.Source == dice.Joined || p.RerollLimit > 0)
}

// roll rolls the pools and appends their reads.
func (h *held) roll(reads []column.Column) []column.Column {
	h.deal()
	for i := range h.pools {
		p, made := &h.pools[i], h.hands[i]
		switch p.Source {
		case dice.Joined:
			for _, from := range p.From {
				made.dice = append(made.dice, h.hands[from].dice...)
			}
		case dice.Cancelled:
			made = h.cancel(&h.hands[p.From[0]], &h.hands[p.From[1]])
		}
		if p.later != nil {
			p.later.die.renew()
		}
		if p.rerollsHand() {
			made = h.reroll(made, p)
		}
		if p.Die.Explode == dice.ExplodeIntoPool {
			made = h.explode(made, p.later)
		}
		h.hands[i] = h.keep(made, p.Keep.Kind, p.numbers.columns[rewrite.KeepAt])
	}
	for i := range h.folds {
		f := &h.folds[i]
		reads = append(reads, h.read(f, &h.hands[f.Of], &h.hands[f.Against]))
	}
	return reads
}

// deal gives the rolled and the drawn pools their first dice, and finds a blank under all that can follow.
func (h *held) deal() {
	h.used, h.blank = 0, 0
	for i, p := range h.pools {
		dealt := &h.hands[i]
		*dealt = hand{}
		switch {
		case p.first != nil:
			p.first.each(func(r *rolled) { dealt.dice = append(dealt.dice, h.take(r)) })
		case p.deck != nil:
			dealt.dice = h.draw(p.deck, p.Count)
		}
		low, _ := column.BoundsOf(dealt.dice)
		if p.later != nil {
			low = min(low, p.Die.Face(0))
		}
		if i == 0 || low <= h.blank {
			h.blank = low - 1
		}
	}
	for i, p := range h.pools {
		if p.numbers.Rolled(rewrite.CountAt) {
			h.leaveOut(h.hands[i], p.numbers.columns[rewrite.CountAt], max(1, len(p.Members)))
		}
	}
}

// leaveOut puts blanks for the dice past so many copies of the members.
func (h *held) leaveOut(dealt hand, copies column.Column, members int) {
	for i, die := range dealt.dice {
		present := h.Within(&h.work[0], copies, dice.Span{Low: i/members + 1, High: dice.NoHigh})
		dealt.dice[i] = h.blankUnless(present, die)
	}
}

// take keeps a die that was just rolled, by trading its register for a spare one.
func (h *held) take(r *rolled) column.Column {
	spare := h.fresh()
	*spare, *r.in = *r.in, *spare
	return compact(spare, r.die)
}

// draw takes cards from a deck. Each is first a place among the cards that the earlier ones have left,
// and then moves up past those, from the last to the first.
func (h *held) draw(deck *faces, count int) []column.Column {
	cards, in := make([]column.Column, count), make([]*column.Register, count)
	for i := range cards {
		in[i] = h.fresh()
		cards[i] = compact(in[i], column.Draw(in[i], &h.generator, kernel.NewDie(deck.die.Sides()-i), h.rows))
	}
	for i := count - 1; i >= 0 && !h.stopped(); i-- {
		for j := range i {
			cards[i] = h.AddAtLeast(in[i], cards[i], cards[i], cards[i-1-j])
		}
		cards[i] = deck.numbered(h.table, h.fresh(), cards[i])
	}
	return cards
}

// reroll replaces the unwanted dice of a hand, from the lowest up.
func (h *held) reroll(old hand, p *heldPool) hand {
	few := len(old.dice) // that may be rerolled
	if _, from := p.numbers.columns[rewrite.RerollAt].Bounds(); p.RerollLimit > 0 && from <= p.Die.Face(0) {
		few = min(few, p.RerollLimit)
	}
	if p.RerollLimit > 0 && few > 0 && !h.stopped() {
		old = h.upsideDown(old, func(turned hand) hand { return hand{dice: h.Sort(h.freshFor(turned.dice), turned.dice, few)} })
	}
	rerolled := hand{dice: slices.Clone(old.dice)}
	var seen column.Column // unwanted dice
	for i, die := range old.dice[:few] {
		unwanted := h.Between(&h.work[0], die, p.numbers.span(rewrite.RerollAt))
		if p.RerollLimit > 0 {
			seen = h.AddTimes(&h.work[1], seen, unwanted, 1)
			unwanted = h.Min(&h.work[0], unwanted, h.Within(&h.work[2], seen, dice.Span{High: p.RerollLimit}))
		}
		again := compact(&h.work[2], p.later.die.original.draw(h.table, &h.work[2], h.rows))
		rerolled.dice[i] = h.If(h.fresh(), unwanted, again, die)
	}
	return rerolled
}

// explode adds the dice that those of a hand call for.
func (h *held) explode(old hand, later *pool) hand {
	grown := hand{dice: slices.Clone(old.dice)}
	later.size = h.count(&old, later.numbers.span(rewrite.ExplodeAt))
	later.eachExtra(func(r *rolled) {
		grown.dice = append(grown.dice, h.If(h.fresh(), r.present, r.die, column.Const(h.blank)))
		if len(grown.dice) > mostHeld {
			h.err = errTooManyHeld
		}
	})
	if h.stopped() {
		return hand{}
	}
	return grown
}
