package plan

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
)

// Cache is what many plans share: one program for all whose situations are alike, and one copy of each question.
// Its zero value is ready, and it may be used from many goroutines.
type Cache struct {
	shapes               shapes
	questions, templates sync.Map
}

func (c *Cache) keep(q *question.Question) *question.Question {
	if c == nil {
		return q
	}
	kept, _ := c.questions.LoadOrStore(q.Key(), q)
	return kept.(*question.Question)
}

func (c *Cache) template(open *question.Question) *template {
	if c == nil {
		return &template{open: open}
	}
	key := open.Key()
	kept, known := c.templates.Load(key)
	if !known {
		kept, _ = c.templates.LoadOrStore(key, &template{open: open})
	}
	return kept.(*template)
}

// template is a question with the bonus less the DC left open.
type template struct {
	open *question.Question
	// The questions that are filled in, by that number: those around 0, and the rest.
	near [128]atomic.Pointer[question.Question]
	far  sync.Map
}

func (t *template) at(bonusMinusDC int, cache *Cache) *question.Question {
	if i := bonusMinusDC + len(t.near)/2; i >= 0 && i < len(t.near) {
		if t.near[i].Load() == nil {
			t.near[i].CompareAndSwap(nil, cache.keep(t.fill(bonusMinusDC)))
		}
		return t.near[i].Load()
	}
	known, ok := t.far.Load(bonusMinusDC)
	if !ok {
		known, _ = t.far.LoadOrStore(bonusMinusDC, cache.keep(t.fill(bonusMinusDC)))
	}
	return known.(*question.Question)
}

func (t *template) fill(bonusMinusDC int) *question.Question {
	fill := func(e dice.Expr) dice.Expr {
		e, _ = compose.Substitute(e, compose.OpenBonusMinusDC, bonusMinusDC)
		return e
	}
	isOpen := func(variable int) bool { return variable == compose.OpenBonusMinusDC }
	fillAll := func(all []dice.Expr) []dice.Expr {
		if !slices.ContainsFunc(all, func(e dice.Expr) bool { return e.Mentions(isOpen) }) {
			return all
		}
		filled := make([]dice.Expr, len(all))
		for i, e := range all {
			filled[i] = fill(e)
		}
		return filled
	}
	q := *t.open
	q.Steps = make([]question.Step, 0, len(q.Steps))
	for _, step := range t.open.Steps {
		cases := make([]question.Case, len(step.Cases))
		for i, c := range step.Cases {
			cases[i] = question.Case{When: fill(c.When), Set: fillAll(c.Set), Add: fillAll(c.Add), Next: c.Next}
		}
		if step.Cases = cases; !step.Chooses {
			step.Cases = compose.Possible(cases)
		}
		q.Steps = append(q.Steps, step)
	}
	return &q
}
