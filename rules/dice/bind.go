package dice

import (
	"errors"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
)

// FirstRead is the variable of a Binder's first read of dice. Those below it are the caller's.
const FirstRead = 1 << 20

// IsRead reports whether a variable is a read of dice.
func IsRead(variable int) bool { return variable >= FirstRead }

// Meaning is what a name stands for: Formula, or Value where that is nil. A Formula is bound anew at
// each mention, with fresh dice, unless Once is set: then every mention shares one binding.
type Meaning struct {
	Value   Expr
	Formula *Formula
	Once    bool
	// Varies marks a Value that is one of many which the name takes in play, as a counter's is. Dice then
	// take it as they take a roll: a count below 1 rolls nothing, and keeping too many keeps all.
	Varies bool
	// Blame, if set, is given a fault with its column in Formula, and returns the error to report.
	Blame func(*Error) error
}

// Binder turns formulas into expressions, and collects the dice that they roll.
type Binder struct {
	// Resolve gives the meaning of a name. It may call Bind.
	Resolve func(name string) (Meaning, error)
	// InDice, if set, is shown each number within dice, such as their count, and returns what stands for it.
	InDice func(number Expr) Expr
	// Alias, if set, may give a name or a function that reads a pool another name, to be resolved instead.
	Alias func(reading *Formula) (name string, ok bool)

	rolls []boundRoll
	reads []boundRead
	once  map[string]boundName

	fixed   []fixedNumber // the numbers of the dice being bound
	varying int           // how many names that vary have been mentioned

	open      []string // the names being bound, outermost first
	parts     int      // spent of MaxParts by the outermost Bind
	diceCount int      // spent of MaxDice by it
	faceCount int      // the faces that it has listed
}

// boundName is the value of a name, and whether it rests on one that varies.
type boundName struct {
	value  Expr
	varies bool
}

// Bind returns the value of f. Each dice term becomes a new roll, whose reads are the variables from
// FirstRead on, in order of creation. The error is an *Error with a column in f.
func (b *Binder) Bind(f *Formula) (Expr, error) {
	if len(b.open) == 0 {
		b.parts, b.diceCount, b.faceCount = 0, 0, 0
	}
	return b.whole(f.root)
}

// whole binds n where division rounds down.
func (b *Binder) whole(n *node) (Expr, error) {
	value, err := b.bind(n, false)
	return value.top, err
}

// bind binds n. Unless it is exact, the fraction is a whole number.
func (b *Binder) bind(n *node, exact bool) (fraction, error) {
	if b.parts++; b.parts > MaxParts {
		return fraction{}, tooLarge(n)
	}
	var value Expr
	var err error
	switch n = b.aliased(n); n.kind {
	case kindNumber:
		return decimalFraction(n.n, n.places), nil
	case kindName:
		value, err = b.name(n)
	case kindDice:
		value, err = b.dice(n)
	case kindHighest, kindLowest, kindCount, kindNth, kindLargestSet, kindSets, kindLongestRun, kindBeats:
		value, err = b.poolRead(n)
	case kindTable:
		value, err = b.table(n)
	case kindIf:
		return b.choice(n, exact)
	default:
		return b.operation(n, exact || n.kind.rounds())
	}
	return wholeFraction(value), err
}

func tooLarge(n *node) error {
	message := "this is too large with its names written out: the limit is " + words.Grouped(MaxParts) + " parts"
	return &Error{Column: n.column, Message: message, named: true} // no one name is at fault
}

// spend counts the parts of an expression that is used once more, and reports whether they fit.
// Expressions share their parts, so this is what stops a chain of doublings.
func (b *Binder) spend(e *Expr) bool {
	b.parts++
	for i := 0; i < len(e.Args) && b.parts <= MaxParts; i++ {
		b.spend(&e.Args[i])
	}
	return b.parts <= MaxParts
}

func (b *Binder) name(n *node) (Expr, error) {
	if b.Resolve == nil {
		return Expr{}, errorAt(n.column, "%s is neither dice nor a number: %s", n.word, adviceOnWord(n.word))
	}
	if i := slices.Index(b.open, n.word); i >= 0 {
		cycle := strings.Join(b.open[i:], " -> ") + " -> " + n.word
		return Expr{}, &Error{Column: n.column, Message: n.word + " refers to itself: " + cycle, named: true}
	}
	if len(b.open) >= MaxNesting {
		return Expr{}, errorAt(n.column, "names are nested too deeply: the limit is %d levels", MaxNesting)
	}
	b.open = append(b.open, n.word)
	value, err := b.meaning(n)
	b.open = b.open[:len(b.open)-1]
	if err != nil {
		return Expr{}, atMention(n, err)
	}
	return value, nil
}

// atMention moves a fault within the meaning of a name to where the name is mentioned.
func atMention(name *node, err error) error {
	moved := &Error{Column: name.column, Message: err.Error(), cause: err}
	if inner, ok := errors.AsType[*Error](err); ok && inner.Error() == moved.Message {
		moved.Message, moved.cause, moved.named, moved.Costly = inner.Message, inner.cause, inner.named, inner.Costly
	}
	return moved
}

func (b *Binder) meaning(name *node) (Expr, error) {
	meaning, err := b.Resolve(name.word)
	if err != nil {
		return Expr{}, err
	}
	bound, known := boundName{meaning.Value, meaning.Varies}, meaning.Formula == nil
	if !known && meaning.Once {
		bound, known = b.once[name.word]
	}
	if known {
		b.varying += truth(bound.varies)
		if !b.spend(&bound.value) {
			return Expr{}, tooLarge(name)
		}
		return bound.value, nil
	}
	firstRoll, varying := len(b.rolls), b.varying
	value, err := b.whole(meaning.Formula.root)
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.Costly = b.parts > MaxParts/10 || len(b.open) >= MaxNesting
		switch {
		case fault.named:
		case meaning.Blame != nil:
			err = meaning.Blame(fault)
		default:
			fault.Message, fault.named = "in "+name.word+": "+fault.Message, true
		}
	}
	if err != nil || !meaning.Once {
		return value, err
	}
	if b.once == nil {
		b.once = map[string]boundName{}
	}
	b.once[name.word] = boundName{value, b.varying > varying}
	for i := firstRoll; i < len(b.rolls); i++ {
		b.rolls[i].shared = true
	}
	return value, nil
}

func (b *Binder) choice(n *node, exact bool) (fraction, error) {
	test, err := b.bind(n.args[0], exact)
	if err != nil {
		return fraction{}, err
	}
	if test.top.Op == OpConst {
		return b.bind(n.args[2-truth(test.top.N != 0)], exact)
	}
	then, err := b.bind(n.args[1], exact)
	if err != nil {
		return fraction{}, err
	}
	otherwise, err := b.bind(n.args[2], exact)
	if err != nil {
		return fraction{}, err
	}
	chosen := fraction{If(test.top, then.top, otherwise.top), If(test.top, then.bottom, otherwise.bottom)}
	return chosen, b.checkSize(n, &chosen, exact)
}

func (b *Binder) table(n *node) (Expr, error) {
	by, err := b.whole(n.args[0])
	if err != nil {
		return Expr{}, err
	}
	values := n.args[1:]
	if by.Op == OpConst {
		reached, _ := slices.BinarySearch(n.from, by.N+1)
		return b.whole(values[max(reached-1, 0)])
	}
	var table Expr
	for i, from := range n.from {
		value, err := b.whole(values[i])
		switch {
		case err != nil:
			return Expr{}, err
		case !b.spend(&by):
			return Expr{}, tooLarge(n)
		case i == 0:
			table = value
		default:
			table = If(AtLeast(by, Const(from)), value, table)
		}
	}
	return table, nil
}

// operation binds an operator, or a function of plain values.
func (b *Binder) operation(n *node, exact bool) (fraction, error) {
	result, err := b.bind(n.args[0], exact)
	if err != nil {
		return fraction{}, err
	}
	if len(n.args) == 1 {
		result = result.unary(n.kind)
		return result, b.checkSize(n, &result, exact || n.kind == kindAbs)
	}
	if first := result.top; first.Op == OpConst && (n.kind == kindAnd && first.N == 0 || n.kind == kindOr && first.N != 0) {
		return wholeFraction(Truth(first)), nil
	}
	for _, arg := range n.args[1:] {
		next, err := b.bind(arg, exact)
		if err == nil && n.kind == kindDivide {
			err = b.checkDivisor(n, next.top)
		}
		if err != nil {
			return fraction{}, err
		}
		constant := result.isConstant() && next.isConstant()
		fractional := !result.bottom.Is(1) || !next.bottom.Is(1)
		if n.kind == kindDivide && !exact {
			result.top = Binary(OpDiv, result.top, next.top)
		} else {
			result = result.binary(n.kind, next)
		}
		if constant && !result.isConstant() || overflowed(result.bottom) {
			return fraction{}, errorAt(n.column, "%v", ErrOverflow)
		}
		if err := b.checkSize(n, &result, fractional || exact && n.kind == kindDivide); err != nil {
			return fraction{}, err
		}
	}
	return result, nil
}

// overflowed reports whether e is an operation on constants that could not be folded.
func overflowed(e Expr) bool {
	return len(e.Args) == 2 && e.Args[0].Op == OpConst && e.Args[1].Op == OpConst
}

// checkSize counts a result anew where making it may have repeated its operands.
func (b *Binder) checkSize(n *node, result *fraction, repeats bool) error {
	if repeats && (!b.spend(&result.top) || !b.spend(&result.bottom)) {
		return tooLarge(n)
	}
	return nil
}
