package dice

import (
	"slices"
	"unicode/utf8"

	"github.com/oddsmith/oddsmith/rules/words"
)

// Formula is dice notation or arithmetic as it was written, with its names still open. It never
// changes, and a Binder turns it into an Expr.
type Formula struct {
	root      *node
	names     []string
	rollsDice bool
	hints     []string
}

// Parse reads a formula, and finds every fault that does not depend on what its names mean.
// The error is an *Error.
func Parse(text string) (*Formula, error) {
	if len(text) > MaxLength && utf8.RuneCountInString(text) > MaxLength {
		return nil, errorAt(MaxLength+1, "this is too long: the limit is %s characters", words.Grouped(MaxLength))
	}
	var p parser
	p.text, p.columns = normalize(text)
	root := p.whole()
	if p.err != nil {
		return nil, p.err
	}
	f := newFormula(root)
	f.hints = p.hints
	if err := f.check(); err != nil {
		return nil, err
	}
	return f, nil
}

// Number is the formula n.
func Number(n int) *Formula { return &Formula{root: &node{column: 1, n: n}} }

// Steps is a table read by a formula: the value whose from is the last that by reaches, or the first
// value where by is below them all. From ascends, and has a number for each of one or more values.
func Steps(by *Formula, from []int, values []*Formula) *Formula {
	table := &node{kind: kindTable, column: 1, from: from, args: []*node{by.root}}
	for _, value := range values {
		table.args = append(table.args, value.root)
	}
	return newFormula(table)
}

func newFormula(root *node) *Formula {
	f := &Formula{root: root}
	f.survey(root)
	return f
}

func (f *Formula) survey(n *node) {
	if n.kind == kindName && !slices.Contains(f.names, n.word) {
		f.names = append(f.names, n.word)
	}
	f.rollsDice = f.rollsDice || n.kind == kindDice || n.kind.readsPool()
	for _, part := range n.parts() {
		f.survey(part)
	}
}

// String returns the canonical form, which Parse reads as the same formula.
func (f *Formula) String() string { return f.Syntax().Text(Style{}) }

// Names returns the names mentioned, once each and in order. The caller must not change them.
func (f *Formula) Names() []string { return slices.Clip(f.names) }

// DiceNames returns the names within the dice of f, such as their number, their size or the faces that count.
func (f *Formula) DiceNames() (names []string) {
	var walk func(n *node)
	walk = func(n *node) {
		for _, number := range n.numbers() {
			names = append(names, newFormula(number).names...)
		}
		if n.kind == kindDice {
			for _, member := range n.term.members {
				names = append(names, newFormula(member).names...)
			}
		}
		for _, part := range n.parts() {
			walk(part)
		}
	}
	walk(f.root)
	return names
}

// RollsDice reports whether f itself holds or reads dice, whatever its names may stand for.
func (f *Formula) RollsDice() bool { return f.rollsDice }

// Hints returns remarks on spellings that are legal but often meant otherwise.
func (f *Formula) Hints() []string { return slices.Clip(f.hints) }

// Name returns the name that f is, if it is no more than that.
func (f *Formula) Name() (string, bool) {
	if f.root.kind != kindName {
		return "", false
	}
	return f.root.word, true
}

// Number returns the whole number that f is, if it is no more than that.
func (f *Formula) Number() (int, bool) {
	return f.root.n, f.root.kind == kindNumber && f.root.places == 0
}

// Addends returns the terms whose sum is f. One that is subtracted comes negated.
func (f *Formula) Addends() []*Formula {
	var addends []*Formula
	n := f.root
	for ; n.kind == kindAdd || n.kind == kindSubtract; n = n.args[0] {
		addend := n.args[1]
		if n.kind == kindSubtract {
			addend = negated(addend, n.column)
		}
		addends = append(addends, newFormula(addend))
	}
	addends = append(addends, newFormula(n))
	slices.Reverse(addends)
	return addends
}

// Plus returns f + more.
func (f *Formula) Plus(more *Formula) *Formula {
	return newFormula(&node{kind: kindAdd, column: 1, args: []*node{f.root, more.root}})
}

// Throw returns a formula with no names as a Throw of one value.
func (f *Formula) Throw() (Throw, error) {
	var b Binder
	value, err := b.Bind(f)
	if err != nil {
		return Throw{}, err
	}
	return b.Throw([]Expr{value}), nil
}

// check finds the faults that no meaning of the names could mend.
func (f *Formula) check() error {
	if f.root.isWhole() {
		return nil
	}
	if _, err := checkParts(f.root, false, false); err != nil || len(f.names) > 0 {
		return err
	}
	throw, err := f.Throw()
	if err == nil && throw.Bounds()[0].overflows(throw.readBounds()) {
		return errorAt(f.root.column, "%v", ErrOverflow)
	}
	return err
}

// checkParts checks decimals, divisors and dice, even in branches that a Binder may skip.
// Fractions are exact within floor, ceil and trunc.
func checkParts(n *node, exact, inTerm bool) (named bool, err error) {
	exact = n.kind.rounds() || exact && n.kind != kindDice && !n.kind.readsPool()
	for _, part := range n.parts() {
		partNamed, err := checkParts(part, exact, inTerm || n.kind == kindDice)
		if err != nil {
			return false, err
		}
		named = named || partNamed
	}
	switch {
	case n.places > 0 && !exact:
		err = errorAt(n.column, "%s is not a whole number: say how to round the result, as in floor(%[1]s*level) or ceil(%[1]s*2d6)", n)
	case n.kind == kindDivide && n.args[1].is(0):
		err = errorAt(n.column, "this divides by zero")
	case n.kind == kindDice && !named && !inTerm: // binding the outer term checks those within it
		_, err = new(Binder).dice(n)
	}
	return named || n.kind == kindName, err
}
