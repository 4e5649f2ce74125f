package exact_test

import (
	"context"
	"fmt"
	"log"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/exact"
)

func ExampleSolver_Distribution() {
	formula, err := dice.Parse("4d6dl1")
	if err != nil {
		log.Fatal(err)
	}
	throw, err := formula.Throw()
	if err != nil {
		log.Fatal(err)
	}
	var solver exact.Solver
	odds, err := solver.Distribution(context.Background(), throw)
	if err != nil {
		log.Fatal(err)
	}
	best := odds.Totals[len(odds.Totals)-1]
	fmt.Printf("mean %.2f; %d comes up %.2f%% of the time\n", odds.Mean.Value, best.Total, 100*best.Chance.Value)
	// Output: mean 12.24; 18 comes up 1.62% of the time
}
