package dice

// Const is the number n.
func Const(n int) Expr { return Expr{Op: OpConst, N: n} }

// Bool is 1 or 0.
func Bool(holds bool) Expr { return Const(truth(holds)) }

// Var is variable number i.
func Var(i int) Expr { return Expr{Op: OpVar, N: i} }

// Add is a + b.
func Add(a, b Expr) Expr { return Binary(OpAdd, a, b) }

// Sub is a - b.
func Sub(a, b Expr) Expr { return Binary(OpSub, a, b) }

// Mul is a * b.
func Mul(a, b Expr) Expr { return Binary(OpMul, a, b) }

// AtLeast is 1 where a >= b.
func AtLeast(a, b Expr) Expr { return Binary(OpAtLeast, a, b) }

// Equal is 1 where a = b.
func Equal(a, b Expr) Expr { return Binary(OpEqual, a, b) }

// Not is 1 where a is 0.
func Not(a Expr) Expr { return Equal(a, Const(0)) }

// And is 1 where neither a nor b is 0. As in Or, b is computed only where a leaves the answer open,
// so "n > 0 and 10/n > 2" never divides by zero.
func And(a, b Expr) Expr {
	if b.Op == OpConst {
		a, b = b, a
	}
	return If(a, Truth(b), Const(0))
}

// Or is 1 where a or b is not 0.
func Or(a, b Expr) Expr {
	if b.Op == OpConst {
		a, b = b, a
	}
	return If(a, Const(1), Truth(b))
}

// Truth is 1 where a is not 0.
func Truth(a Expr) Expr {
	if a.isTruth() {
		return a
	}
	return Not(Not(a))
}

func (e Expr) isTruth() bool {
	switch e.Op {
	case OpConst:
		return e.N == 0 || e.N == 1
	case OpIf:
		return e.Args[1].isTruth() && e.Args[2].isTruth()
	}
	return e.Op == OpAtLeast || e.Op == OpEqual
}

// If is then where test is not 0, and otherwise elsewhere.
func If(test, then, otherwise Expr) Expr {
	switch {
	case test.Op == OpConst && test.N != 0:
		return then
	case test.Op == OpConst:
		return otherwise
	case then.Op == OpConst && otherwise.Is(then.N):
		return then
	case then.Is(1) && otherwise.Is(0) && test.isTruth():
		return test
	}
	return Expr{Op: OpIf, Args: []Expr{test, then, otherwise}}
}

// Is reports whether e is the constant n.
func (e Expr) Is(n int) bool { return e.Op == OpConst && e.N == n }

// Binary applies a two-argument operation. It folds constants and gathers them on the right of sums
// and comparisons, so that d20+7 >= 15 and d20+2 >= 10 become the same value. A constant operation
// that fails is kept, for Eval to report.
func Binary(op Op, a, b Expr) Expr {
	if a.Op == OpConst && b.Op == OpConst {
		if n, err := op.Apply(a.N, b.N); err == nil {
			return Const(n)
		}
		return Expr{Op: op, Args: []Expr{a, b}}
	}
	switch op {
	case OpAdd, OpSub:
		return sum(op, a, b)
	case OpAtLeast, OpEqual:
		if rest, offset := a.SplitConstant(); b.Op == OpConst {
			a, b = rest, Const(b.N-offset)
		}
	case OpMul:
		if a.Op == OpConst {
			a, b = b, a
		}
		if b.Is(0) {
			return b
		}
		fallthrough
	case OpDiv:
		if b.Is(1) {
			return a
		}
	}
	return Expr{Op: op, Args: []Expr{a, b}}
}

func sum(op Op, a, b Expr) Expr {
	restA, offsetA := a.SplitConstant()
	restB, offsetB := b.SplitConstant()
	offset, err := op.Apply(offsetA, offsetB)
	if err != nil {
		return Expr{Op: op, Args: []Expr{a, b}}
	}
	rest := restA
	switch {
	case restB.Is(0):
	case restA.Is(0) && op == OpAdd:
		rest = restB
	default:
		rest = Expr{Op: op, Args: []Expr{restA, restB}}
	}
	if offset == 0 {
		return rest
	}
	return Expr{Op: OpAdd, Args: []Expr{rest, Const(offset)}}
}

// SplitConstant takes e apart as rest + offset.
func (e Expr) SplitConstant() (rest Expr, offset int) {
	switch {
	case e.Op == OpConst:
		return Const(0), e.N
	case e.Op == OpAdd && e.Args[1].Op == OpConst:
		return e.Args[0], e.Args[1].N
	}
	return e, 0
}
