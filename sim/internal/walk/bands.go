package walk

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
)

// MaxSpans is the most that [Floors] looks at. It is enough to halve the widest span for each of ten bands.
const MaxSpans = 1000

// Floors splits the one value of a throw into bands, in each of which some cases have one effect in a state.
// It returns their low ends, or nil if they are too many to find by halving.
func Floors(cases []question.Case, state []int, whole dice.Span) (floors []int) {
	var vars []dice.Span
	for _, n := range state {
		vars = append(vars, dice.Span{Low: n, High: n})
	}
	var last []int
	pieces := []dice.Span{whole} // the lowest is last
	for range MaxSpans {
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

// effectOver returns the case that is taken, and what it sets and adds, or nil if that may differ within vars.
func effectOver(cases []question.Case, vars []dice.Span) []int {
	chosen := 0
	for ; chosen < len(cases)-1; chosen++ {
		when := cases[chosen].When.Bounds(vars)
		if !when.Holds(0) {
			break
		}
		if when.Low != when.High {
			return nil
		}
	}
	effect := []int{chosen}
	for _, formulas := range [][]dice.Expr{cases[chosen].Set, cases[chosen].Add} {
		for _, formula := range formulas {
			result := formula.Bounds(vars)
			if result.Low != result.High {
				return nil
			}
			effect = append(effect, result.Low)
		}
	}
	return effect
}
