package dice

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestBounds(t *testing.T) {
	for text, want := range map[string]Span{
		"3d6+2": {5, 20}, "4dF": {-4, 4}, "4d6kh3": {3, 18}, "d6-d4": {-3, 5}, "d6rr<=2": {3, 6}, "d6rr6": {1, 5},
		"d6ro1": {1, 6}, "2d6min2max5": {4, 10}, "2d6!": {2, NoHigh}, "-d6!!": {NoLow, -1}, "3d6!kh2": {2, 12},
		"dF!=-1": {NoLow, 1}, "5d10cs>=6f1": {-5, 5}, "3d6cs>=1": {3, 3}, "3d6!!cs>=9": {0, 3}, "3d6cs>=7": {0, 0},
		"highest(3d6!)": {1, 6}, "lowest(2d6!dl2)": {0, 6}, "{d4,d8}": {2, 12}, "min(10,d6!)": {1, 10},
		"d20 >= 21": {0, 0}, "d20 >= 1": {1, 1}, "-5/d6!": {-5, -1}, "if(d6 > 6, 100, d4)": {1, 4},
	} {
		if got := mustThrow(t, text).Bounds()[0]; got != want {
			t.Errorf("%s: %v, want %v", text, got, want)
		}
	}
}

func TestBoundsSaturate(t *testing.T) {
	vars := []Span{{-MaxNumber, MaxNumber}, {NoLow, NoHigh}}
	for _, e := range []Expr{Mul(Var(0), Var(0)), Sub(Var(1), Var(1)), Mul(Var(0), Var(1)), Binary(OpDiv, Var(1), Var(1))} {
		if got := e.Bounds(vars); got != (Span{NoLow, NoHigh}) {
			t.Errorf("%+v: %v", e, got)
		}
	}
}

func pick(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

func randomDice(r *rand.Rand, depth int) string {
	selection := pick(r, "", "", "kh1", "kl2", "km1", "dl1", "dh2") + pick(r, "", "", "", "cs>=3", "cs<=2f4", "cs>=2cs=4")
	if depth == 0 {
		die := pick(r, "d4", "d5", "dF", "d{-2,0,0,3}") + pick(r, "", "", "ro1", "rr<=0", "rr>=3", "rr1")
		if r.IntN(6) == 0 {
			return "d4" + pick(r, "", "rr4", "ro1") + pick(r, "!", "!!", "!1", "!!2") + selection
		}
		return pick(r, "", "0", "2", "3") + die + pick(r, "", "", "min2", "max0") + selection
	}
	a, b := randomDice(r, depth-1), randomDice(r, r.IntN(depth))
	return fmt.Sprintf(pick(r, "(%s+%s)", "(%s-%s)", "(%s*%s)", "(%s/%s)", "min(%s,%s)", "abs(%s-%s)", "((%s) >= %s)",
		"((%s) = %s)", "if(%s,%s,7)", "(highest(%s)-lowest(%s))", "{%s,%s}"+selection), a, b)
}

func TestBoundsHoldEveryValue(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	tried := 0
	for range 2500 {
		text := randomDice(r, r.IntN(2))
		f, err := Parse(text)
		if err != nil {
			continue
		}
		tried++
		throw := mustThrow(t, f.String())
		reach, bounds := distributionOf(t, throw).reach(), throw.Bounds()[0]
		if bounds.union(reach) != bounds {
			t.Errorf("%s reaches %v, outside %v", text, reach, bounds)
		}
	}
	if tried < 1000 {
		t.Errorf("only %d of the random formulas were legal", tried)
	}
}
