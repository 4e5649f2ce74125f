package plan

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
)

// questionFinder spares a check the building of its question. Most checks of a plan differ only in
// their bonus less their DC, so a question is built once with that left open, and then filled in.
type questionFinder struct {
	cache *Cache
	open  *memo[openQuestion]
	whole *memo[wholeQuestion] // where the rules need that number in order to build the question at all
}

// openQuestion is a template as one plan has built it.
type openQuestion struct {
	template     *template // nil where the rules do not suit one
	bonusMinusDC slots.Slot
	ifThrown     bool  // the template holds only for the numbers at which its dice still matter
	reads        []int // with that slot
	used         slots.FactSet
	missing      *MissingError // a number that was lacking before anything was left open, and so is in the whole question too
}

// wholeQuestion is a question that was built with nothing left open.
type wholeQuestion struct {
	question *question.Question
	reads    []int
	used     slots.FactSet
}

// find returns the question of a frame and the slots that it follows from, and notes its facts.
func (q *questionFinder) find(f *compose.Frame, used *slots.FactSet) (asked *question.Question, reads []int, err error) {
	open := q.findOpen(f)
	used.AddAll(open.used)
	if open.missing != nil {
		return nil, nil, open.missing
	}
	if open.template != nil {
		if n, fault := f.Eval(&open.bonusMinusDC); fault == nil {
			if asked := open.template.at(n, q.cache); !open.ifThrown || readsThrow(asked.Steps[0]) {
				return asked, open.reads, nil
			}
		}
	}
	whole, err := q.findWhole(f)
	used.AddAll(whole.used)
	return whole.question, whole.reads, err
}

func (q *questionFinder) findOpen(f *compose.Frame) *openQuestion {
	if known := q.open.find(f); known != nil {
		return known
	}
	c := compose.NewBuilder(f, nil)
	c.LeavesOpen = true
	built, _ := c.Build(nil) // findWhole tells the fault, if it has it too
	c.BindGivenSettings()
	// Where the actor does not roll, the bonus and the DC alone may decide which other dice are thrown.
	throws := slices.ContainsFunc(built.Steps, func(s question.Step) bool { return len(s.Throw.Rolls) > 0 })
	open := &openQuestion{reads: c.Reads, used: c.Used}
	if !c.LeftOpen {
		open.missing, _ = c.Err.(*MissingError) //nolint:errorlint // never wrapped
	}
	open.ifThrown = throws && c.Situation.Take != Rolled
	hasOneValue := c.Situation.Procedure == nil && len(built.Steps[0].Throw.Values) == 1 && c.Reads == nil
	if c.Err == nil && (!open.ifThrown || hasOneValue) {
		open.template = q.cache.template(built)
	}
	if open.template != nil && c.LeftOpen {
		open.bonusMinusDC.Expr = c.Number(slots.BonusMinusDC)
		open.reads = append(slices.Clip(c.Reads), open.bonusMinusDC.N)
	}
	q.open = q.open.with(open, c.Reads, f)
	return open
}

// readsThrow reports whether the cases of a single check read its dice.
func readsThrow(step question.Step) bool {
	varies := func(e dice.Expr) bool { return e.Mentions(func(int) bool { return true }) }
	return slices.ContainsFunc(step.Cases, func(c question.Case) bool { return varies(c.When) || slices.ContainsFunc(c.Add, varies) })
}

func (q *questionFinder) findWhole(f *compose.Frame) (*wholeQuestion, error) {
	if known := q.whole.find(f); known != nil {
		return known, nil
	}
	c := compose.NewBuilder(f, nil)
	built, _ := c.Build(nil)
	c.BindGivenSettings()
	if c.Err != nil {
		return &wholeQuestion{used: c.Used}, c.Err
	}
	whole := &wholeQuestion{q.cache.keep(built), c.Reads, c.Used}
	q.whole = q.whole.with(whole, c.Reads, f)
	return whole, nil
}

// memo finds what was built before. Building depends only on the slots that it reads, so a tree of
// those reads, branching on their values, leads to it.
type memo[T any] struct {
	built   *T
	slot    int
	byValue map[int]*memo[T]
}

// find returns what was built for the values of a frame, or nil.
func (m *memo[T]) find(f *compose.Frame) *T {
	for m != nil && m.built == nil {
		if f.Fault(m.slot) != nil {
			return nil
		}
		m = m.byValue[f.Values[m.slot]]
	}
	if m == nil {
		return nil
	}
	return m.built
}

// with adds what was built from some slots of a frame. A slot with a fault has no value to find it by.
func (m *memo[T]) with(built *T, reads []int, f *compose.Frame) *memo[T] {
	switch {
	case len(reads) == 0:
		return &memo[T]{built: built}
	case f.Fault(reads[0]) != nil:
		return m
	case m == nil:
		m = &memo[T]{slot: reads[0], byValue: map[int]*memo[T]{}}
	}
	value := f.Values[m.slot]
	m.byValue[value] = m.byValue[value].with(built, reads[1:], f)
	return m
}
