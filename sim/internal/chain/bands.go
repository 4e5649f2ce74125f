package chain

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
)

// MaxSpans is enough for [Floors] to halve the widest span for each of ten bands.
const MaxSpans = 1000

// Floors splits the one value of a throw into bands, in each of which some cases have one effect in a state.
// It returns their low ends, or nil if halving does not find them within so many spans.
func Floors(cases []question.Case, state []int, whole dice.Span, spans int) (floors []int) {
	var vars []dice.Span
	for _, n := range state {
		vars = append(vars, dice.Span{Low: n, High: n})
	}
	var last []int
	pieces := []dice.Span{whole} // the lowest is last
	for range spans {
		span := pieces[len(pieces)-1]
		pieces = pieces[:len(pieces)-1]
		switch effect := effectOver(cases, append(vars, span)); {
		case effect == nil && span.Low == span.High:
			return nil
		case effect == nil:
			middle := span.Low + (span.High-span.Low)/2
			pieces = append(pieces, dice.Span{Low: middle + 1, High: span.High}, dice.Span{Low: span.Low, High: middle})
		case !slices.Equal(effect, last):
			floors, last = append(floors, span.Low), effect
		}
		if len(pieces) == 0 {
			return floors
		}
	}
	return nil
}

// effectOver returns the case that is taken, and what it sets and adds. It is nil if that may differ within vars,
// or if it may divide by zero there.
func effectOver(cases []question.Case, vars []dice.Span) []int {
	chosen := 0
	for ; chosen < len(cases)-1; chosen++ {
		when := cases[chosen].When.Bounds(vars)
		if when.Holds(0) && when.Low != when.High || mayDivideByZero(&cases[chosen].When, vars) {
			return nil
		}
		if !when.Holds(0) {
			break
		}
	}
	effect := []int{chosen}
	for _, formulas := range [][]dice.Expr{cases[chosen].Set, cases[chosen].Add} {
		for i := range formulas {
			result := formulas[i].Bounds(vars)
			if result.Low != result.High || mayDivideByZero(&formulas[i], vars) {
				return nil
			}
			effect = append(effect, result.Low)
		}
	}
	return effect
}

// mayDivideByZero tells what the bounds of a formula do not, as they leave out a divisor of 0.
func mayDivideByZero(e *dice.Expr, vars []dice.Span) bool {
	if e.Op == dice.OpIf {
		test := e.Args[0].Bounds(vars)
		return mayDivideByZero(&e.Args[0], vars) ||
			test != dice.Span{} && mayDivideByZero(&e.Args[1], vars) || test.Holds(0) && mayDivideByZero(&e.Args[2], vars)
	}
	for i := range e.Args {
		if mayDivideByZero(&e.Args[i], vars) {
			return true
		}
	}
	return e.Op == dice.OpDiv && e.Args[1].Bounds(vars).Holds(0)
}
