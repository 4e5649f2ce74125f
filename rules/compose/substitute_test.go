package compose_test

import (
	"bytes"
	"testing"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/dice"
)

func TestSubstituteGivesWhatBuildingWithTheNumberDoes(t *testing.T) {
	for _, op := range []dice.Op{dice.OpAtLeast, dice.OpEqual} {
		for roll := range 10 {
			for n := -80; n <= 80; n++ {
				test := func(open dice.Expr) dice.Expr {
					return dice.Binary(op, dice.Add(dice.Add(dice.Var(roll), open), dice.Const(3)), dice.Const(5))
				}
				got, changed := compose.Substitute(test(dice.Var(compose.OpenBonusMinusDC)), compose.OpenBonusMinusDC, n)
				if want := test(dice.Const(n)); !changed || !bytes.Equal(got.AppendKey(nil), want.AppendKey(nil)) {
					t.Fatalf("variable %d with %d: got %v, want %v", roll, n, got, want)
				}
			}
		}
	}
}
