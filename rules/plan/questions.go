package plan

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
)

// questionFinder spares a check the building of its question. Most checks of a plan differ only in
// their bonus less their DC, so a question is built once with that left open, and then filled in.
type questionFinder struct {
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
}

// wholeQuestion is a question that was built with nothing left open.
type wholeQuestion struct {
	question *question.Question
	reads    []int
	used     slots.FactSet
}

// find returns the question of a frame and the slots that it follows from, and notes its facts.
func (q *questionFinder) find(f *frame, used *slots.FactSet) (asked *question.Question, reads []int, err error) {
	open := q.findOpen(f)
	used.AddAll(open.used)
	if open.template != nil {
		if n, fault := f.Eval(&open.bonusMinusDC); fault == nil {
			if asked := open.template.at(n, f.check.situation.Cache); !open.ifThrown || readsThrow(asked.Steps[0]) {
				return asked, open.reads, nil
			}
		}
	}
	whole, err := q.findWhole(f)
	used.AddAll(whole.used)
	return whole.question, whole.reads, err
}

func (q *questionFinder) findOpen(f *frame) *openQuestion {
	if known := q.open.find(f); known != nil {
		return known
	}
	c := newCheckBuilder(f, nil)
	c.leavesOpen = true
	built, _ := c.build(nil) // findWhole tells the fault, if it has it too
	c.BindGivenSettings()
	// Where the actor does not roll, the bonus and the DC alone may decide which other dice are thrown.
	throws := slices.ContainsFunc(built.Steps, func(s question.Step) bool { return len(s.Throw.Rolls) > 0 })
	open := &openQuestion{reads: c.reads, used: c.Used}
	open.ifThrown = throws && c.situation.Take != Rolled
	hasOneValue := c.situation.Procedure == nil && len(built.Steps[0].Throw.Values) == 1 && c.reads == nil
	if c.Err == nil && (!open.ifThrown || hasOneValue) {
		open.template = c.situation.Cache.template(built)
	}
	if open.template != nil && c.leftOpen {
		open.bonusMinusDC.Expr = c.Number(slots.BonusMinusDC)
		open.reads = append(slices.Clip(c.reads), open.bonusMinusDC.N)
	}
	q.open = q.open.with(open, c.reads, f)
	return open
}

// readsThrow reports whether the cases of a single check read its dice.
func readsThrow(step question.Step) bool {
	varies := func(e dice.Expr) bool { return e.Mentions(func(int) bool { return true }) }
	return slices.ContainsFunc(step.Cases, func(c question.Case) bool { return varies(c.When) || slices.ContainsFunc(c.Add, varies) })
}

func (q *questionFinder) findWhole(f *frame) (*wholeQuestion, error) {
	if known := q.whole.find(f); known != nil {
		return known, nil
	}
	c := newCheckBuilder(f, nil)
	built, _ := c.build(nil)
	c.BindGivenSettings()
	if c.Err != nil {
		return &wholeQuestion{used: c.Used}, c.Err
	}
	whole := &wholeQuestion{c.situation.Cache.keep(built), c.reads, c.Used}
	q.whole = q.whole.with(whole, c.reads, f)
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
func (m *memo[T]) find(f *frame) *T {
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
func (m *memo[T]) with(built *T, reads []int, f *frame) *memo[T] {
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

// substitute returns e with a number in place of one variable. The parts that lack it are shared, and not copied.
func substitute(e dice.Expr, variable, n int) (_ dice.Expr, changed bool) {
	if e.Op == dice.OpVar && e.N == variable {
		return dice.Const(n), true
	}
	var args [3]dice.Expr
	for i, arg := range e.Args {
		var here bool
		args[i], here = substitute(arg, variable, n)
		changed = changed || here
	}
	switch {
	case !changed:
		return e, false
	case e.Op == dice.OpIf:
		return dice.If(args[0], args[1], args[2]), true
	}
	return dice.Binary(e.Op, args[0], args[1]), true
}
