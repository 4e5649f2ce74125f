package walk

import (
	"reflect"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

// A roll past the listed rows is read on its own. With a table that stops at 2, most rolls of an
// exploding d6 are, and the trials must go just as they do with a long table.
func TestRollsBeyondTheTable(t *testing.T) {
	formula, _ := dice.Parse("d6!")
	throw, _ := formula.Throw()
	roll, rounds := dice.Var(1), dice.Var(0)
	add := []dice.Expr{dice.Const(1), roll}
	q := &question.Question{Start: []int{0}, Wins: []bool{true}, Tallies: 2, Steps: []question.Step{{Throw: throw, Cases: []question.Case{
		{When: dice.AtLeast(rounds, dice.Const(2)), Add: add, Next: question.Target{Ends: true}},
		{When: dice.Bool(true), Add: add, Set: []dice.Expr{dice.Add(rounds, dice.Const(1))}},
	}}}}

	var samples [2]Sample
	for i, listed := range [][]int{{1, 2}, {1, 200}} {
		table := &chain.Table{Width: 1, Values: listed, Weights: []float64{1, 1}, Beyond: throw.Bounds()}
		g, err := chain.Explore(t.Context(), q, []*chain.Table{table})
		if err != nil {
			t.Fatal(err)
		}
		w := NewPlan(g, nil).NewWalker(1, nil)
		if err := w.Walk(t.Context(), 0, 100_000, &samples[i]); err != nil {
			t.Fatal(err)
		}
		if total := w.Stopped()[0].Tallies[1].Mean; total < 12.5 || total > 12.7 {
			t.Errorf("listing %v, three exploding d6 total %v, want 12.6", listed, total)
		}
	}
	if !reflect.DeepEqual(samples[0], samples[1]) {
		t.Error("the table changes the totals")
	}
}
