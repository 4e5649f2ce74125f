package dice

import "math"

// fraction is an exact value, as whole-number expressions. Its bottom is never negative.
type fraction struct{ top, bottom Expr }

func wholeFraction(e Expr) fraction { return fraction{e, Const(1)} }

func decimalFraction(digits, places int) fraction {
	if places == 0 {
		return wholeFraction(Const(digits))
	}
	return fraction{Const(digits), Const(int(math.Pow10(places)))}.reduced()
}

func (f fraction) isConstant() bool { return f.top.Op == OpConst && f.bottom.Op == OpConst }

func (f fraction) reduced() fraction {
	if !f.isConstant() || f.bottom.N <= 1 {
		return f
	}
	common := gcd(max(f.top.N, -f.top.N), f.bottom.N)
	return fraction{Const(f.top.N / common), Const(f.bottom.N / common)}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func minus(e Expr) Expr    { return Sub(Const(0), e) }
func absolute(e Expr) Expr { return Binary(OpMax, e, minus(e)) }

func (f fraction) floor() Expr { return Binary(OpDiv, f.top, f.bottom) }

func (f fraction) ceil() Expr {
	return Binary(OpDiv, Add(f.top, Sub(f.bottom, Const(1))), f.bottom)
}

func (f fraction) unary(operation kind) fraction {
	switch operation {
	case kindNegate:
		return fraction{minus(f.top), f.bottom}
	case kindAbs:
		return fraction{absolute(f.top), f.bottom}
	case kindNot:
		return wholeFraction(Not(f.top))
	case kindFloor:
		return wholeFraction(f.floor())
	case kindCeil:
		return wholeFraction(f.ceil())
	case kindTrunc:
		if !f.bottom.Is(1) {
			return wholeFraction(If(AtLeast(f.top, Const(0)), f.floor(), f.ceil()))
		}
	}
	return f
}

func (f fraction) binary(operation kind, g fraction) fraction {
	switch operation {
	case kindAnd:
		return wholeFraction(And(f.top, g.top))
	case kindOr:
		return wholeFraction(Or(f.top, g.top))
	case kindMultiply:
		return fraction{Mul(f.top, g.top), Mul(f.bottom, g.bottom)}.reduced()
	case kindDivide:
		// The last branch is -1, but fails for a divisor of 0 even where the bottom is multiplied away.
		sign := If(AtLeast(g.top, Const(1)), Const(1), Binary(OpDiv, minus(g.top), g.top))
		return fraction{Mul(Mul(f.top, g.bottom), sign), Mul(f.bottom, absolute(g.top))}.reduced()
	}
	a, b, bottom := overCommonBottom(f, g)
	if operation.compares() {
		return wholeFraction(compare(operation, a, b))
	}
	op := [...]Op{kindAdd: OpAdd, kindSubtract: OpSub, kindMin: OpMin, kindMax: OpMax}[operation]
	return fraction{Binary(op, a, b), bottom}.reduced()
}

func overCommonBottom(f, g fraction) (a, b, bottom Expr) {
	if f.bottom.Op == OpConst && g.bottom.Is(f.bottom.N) {
		return f.top, g.top, f.bottom
	}
	scaleF, scaleG := g.bottom, f.bottom
	if scaleF.Op == OpConst && scaleG.Op == OpConst {
		common := gcd(scaleF.N, scaleG.N)
		scaleF.N /= common
		scaleG.N /= common
	}
	return Mul(f.top, scaleF), Mul(g.top, scaleG), Mul(f.bottom, scaleF)
}

// compare keeps a constant on the right, where Binary gathers it.
func compare(comparison kind, a, b Expr) Expr {
	if a.Op == OpConst && b.Op != OpConst {
		mirrored := [...]kind{
			kindAtLeast: kindAtMost, kindAtMost: kindAtLeast, kindAbove: kindBelow, kindBelow: kindAbove,
			kindEqual: kindEqual, kindUnequal: kindUnequal,
		}
		return compare(mirrored[comparison], b, a)
	}
	switch comparison {
	case kindAtLeast:
		return AtLeast(a, b)
	case kindBelow:
		return Not(AtLeast(a, b))
	case kindEqual:
		return Equal(a, b)
	case kindUnequal:
		return Not(Equal(a, b))
	case kindAbove:
		if b.Op == OpConst {
			return AtLeast(a, Const(b.N+1))
		}
		return Not(AtLeast(b, a))
	}
	if b.Op == OpConst {
		return Not(AtLeast(a, Const(b.N+1)))
	}
	return AtLeast(b, a)
}
