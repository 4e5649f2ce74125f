package dice

import (
	"errors"
	"math"
)

// MaxNumber bounds every value that an Expr may compute, so that it is exact as a float64 too.
const MaxNumber = 1_000_000_000_000_000

// Errors of evaluation.
var (
	ErrDivideByZero = errors.New("division by zero")
	ErrOverflow     = errors.New("a number grows past 1,000,000,000,000,000")
)

// Op is what an Expr node does. Truth is 1 and falsehood 0.
type Op uint8

// The operations. All but OpConst, OpVar and OpIf take two arguments.
const (
	OpConst Op = iota // the number N
	OpVar             // variable number N
	OpAdd
	OpSub
	OpMul
	OpDiv // rounds down
	OpMin
	OpMax
	OpAtLeast // 1 if the first argument is at least the second
	OpEqual
	OpIf // the second argument where the first is not 0, else the third
)

// Expr is whole-number arithmetic over numbered variables. It is a plain value, never changed once
// built, and its zero value is the constant 0.
type Expr struct {
	Op   Op
	N    int
	Args []Expr
}

// Apply is the meaning of each two-argument operation.
func (op Op) Apply(a, b int) (int, error) {
	var result int
	switch op {
	case OpAdd:
		result = a + b
	case OpSub:
		result = a - b
	case OpMul:
		if math.Abs(float64(a)*float64(b)) > MaxNumber {
			return 0, ErrOverflow
		}
		result = a * b
	case OpDiv:
		if b == 0 {
			return 0, ErrDivideByZero
		}
		result = a / b
		if a%b != 0 && (a < 0) != (b < 0) {
			result--
		}
	case OpMin:
		result = min(a, b)
	case OpMax:
		result = max(a, b)
	case OpAtLeast:
		result = truth(a >= b)
	case OpEqual:
		result = truth(a == b)
	}
	if result > MaxNumber || result < -MaxNumber {
		return 0, ErrOverflow
	}
	return result, nil
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Eval computes e. Only the chosen branch of an OpIf is computed.
func (e *Expr) Eval(vars []int) (_ int, err error) {
	for {
		if n, ok := e.leaf(vars); ok {
			return n, nil
		}
		a, ok := e.Args[0].leaf(vars)
		if !ok {
			if a, err = e.Args[0].Eval(vars); err != nil {
				return 0, err
			}
		}
		if e.Op == OpIf {
			e = &e.Args[2-truth(a != 0)]
			continue
		}
		b, ok := e.Args[1].leaf(vars)
		if !ok {
			if b, err = e.Args[1].Eval(vars); err != nil {
				return 0, err
			}
		}
		if e.Op == OpAtLeast { // the commonest by far
			return truth(a >= b), nil
		}
		return e.Op.Apply(a, b)
	}
}

// leaf returns the value of a constant or a variable. It is inlined, which spares Eval most of its calls.
func (e *Expr) leaf(vars []int) (n int, ok bool) {
	if e.Op == OpVar {
		return vars[e.N], true
	}
	return e.N, e.Op == OpConst
}

// Substitute replaces each variable by what with returns for it, and folds constants anew.
func (e Expr) Substitute(with func(variable int) Expr) Expr {
	switch e.Op {
	case OpConst:
		return e
	case OpVar:
		return with(e.N)
	case OpIf:
		return If(e.Args[0].Substitute(with), e.Args[1].Substitute(with), e.Args[2].Substitute(with))
	}
	return Binary(e.Op, e.Args[0].Substitute(with), e.Args[1].Substitute(with))
}

// Mentions reports whether e has a variable that passes a test.
func (e Expr) Mentions(test func(variable int) bool) (found bool) {
	e.EachVar(func(variable int) { found = found || test(variable) })
	return found
}

// EachVar calls visit for every mention of a variable, from left to right.
func (e Expr) EachVar(visit func(variable int)) {
	if e.Op == OpVar {
		visit(e.N)
	}
	for _, arg := range e.Args {
		arg.EachVar(visit)
	}
}
