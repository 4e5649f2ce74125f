package walk_test

import (
	"context"
	"fmt"
	"log"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/walk"
)

// Roll a d4 until it shows a 4.
func Example() {
	d4 := dice.Throw{
		Rolls:  []dice.Roll{{Pool: dice.Pool{Count: 1, Die: dice.Die{Sides: 4}}, Reads: []dice.Fold{{Kind: dice.Total}}}},
		Values: []dice.Expr{dice.Var(0)},
	}
	oneRoll := []dice.Expr{dice.Const(1)}
	q := &question.Question{Wins: []bool{true}, Tallies: 1, Steps: []question.Step{{Throw: d4, Cases: []question.Case{
		{When: dice.Equal(dice.Var(0), dice.Const(4)), Add: oneRoll, Next: question.Target{Ends: true}},
		{When: dice.Bool(true), Add: oneRoll},
	}}}}

	ctx := context.Background()
	graph, err := chain.Explore(ctx, q, []*chain.Table{chain.Unlisted(d4)})
	if err != nil {
		log.Fatal(err)
	}
	walker := walk.NewPlan(graph, graph.Prove().Never).NewWalker(1, nil)
	if err := walker.Walk(ctx, 0, 1_000_000, nil); err != nil {
		log.Fatal(err)
	}
	won := walker.Stopped()[0]
	fmt.Printf("%d trials, mean %.1f, variance %.0f\n", won.Trials, won.Tallies[0].Mean, won.Tallies[0].Variance)
	// Output: 1000000 trials, mean 4.0, variance 12
}
