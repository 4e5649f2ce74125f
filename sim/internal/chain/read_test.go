package chain

import (
	"errors"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
)

// exploreLong explores a check that is won where a formula of a d5000 holds. Each face weighs 1.
func exploreLong(t *testing.T, wins dice.Expr) (*Graph, error) {
	t.Helper()
	q := procedure(question.Case{When: wins, Next: win}, question.Case{When: always, Next: lose})
	return Explore(t.Context(), q, []*Table{die(5000, nil)})
}

func TestEveryRowOfALongTableIsWeighed(t *testing.T) {
	for _, needs := range []int{2, runRows, runRows + 1, runRows + 2, 3000, 5000} {
		g, err := exploreLong(t, atLeast(total, needs))
		if err != nil {
			t.Fatal(err)
		}
		if e := g.Nodes[0].Edges; len(e) != 2 || e[0].Weight != float64(needs-1) || e[1].Weight != float64(5001-needs) {
			t.Errorf("needing %d gives %+v", needs, e)
		}
	}
}

func TestOneRowOfALongTableThatDividesByZeroIsFound(t *testing.T) {
	quotient := dice.Binary(dice.OpDiv, dice.Const(10), dice.Sub(total, dice.Const(1000)))
	if _, err := exploreLong(t, atLeast(quotient, 11)); !errors.Is(err, dice.ErrDivideByZero) {
		t.Errorf("got %v", err)
	}
}
