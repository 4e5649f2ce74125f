package grid

import (
	"slices"
	"sync/atomic"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Terms are the numbers of a check, and whether and how it is made. A large grid has few different ones, and its
// cells share them: to change those of one cell, give it a copy.
type Terms struct {
	plan.Numbers
	WhyNot words.Text
	Took   plan.Take // how the dice were read; under "best", the better way or TookBoth
}

// TermsPool lets cells share equal terms. It is safe for parallel use. Of the terms with one hash it
// remembers only the last two, so it needs no lock and never grows.
type TermsPool []atomic.Pointer[Terms]

// NewTermsPool returns a pool for a grid of so many cells.
func NewTermsPool(cells int) TermsPool { return make(TermsPool, min(cells+2, 1<<17)) }

// Share returns a copy of some terms, which other cells may have too.
func (p TermsPool) Share(t *Terms) *Terms {
	slots := p[t.hash()%uint32(len(p)-1):][:2]
	for i := range slots {
		if shared := slots[i].Load(); shared != nil && shared.equal(t) {
			return shared
		}
	}
	shared := new(*t)
	if older := slots[0].Swap(shared); older != nil {
		slots[1].Store(older)
	}
	return shared
}

func (t *Terms) figures() [7]plan.Number {
	return [...]plan.Number{t.Level, t.Ranks, t.Ability, t.Misc, t.Bonus, t.DC, t.Vs}
}

func (t *Terms) hash() uint32 {
	const mix = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	h := uint64(len(t.Took))
	if !t.WhyNot.IsZero() {
		h++
	}
	for _, n := range t.figures() {
		h = (h + uint64(n.N)) * mix
	}
	for _, setting := range t.Settings {
		h = (h + uint64(setting.N) + 1) * mix
	}
	return uint32(h >> 32)
}

func (t *Terms) equal(other *Terms) bool {
	return t.figures() == other.figures() && t.Took == other.Took && slices.Equal(t.Settings, other.Settings) &&
		t.WhyNot.String() == other.WhyNot.String()
}
