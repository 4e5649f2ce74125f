package scenarios_test

import (
	"context"
	"fmt"
	"log"

	"github.com/oddsmith/oddsmith/scenarios"
)

func Example() {
	var runner scenarios.Runner
	result, err := runner.Run(context.Background(), scenarios.Study{
		Command: "table",
		Rules:   scenarios.Names{"pathfinder"},
		Task:    scenarios.Names{"brick-wall"},
		Build:   scenarios.Names{"trained"},
		Level:   scenarios.Numbers{1, 5, 10},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, cell := range result.(*scenarios.Grid).Cells {
		fmt.Printf("level %d: %.0f%%\n", cell.Level.N, 100*cell.Answer.Success.Value)
	}
	// Output:
	// level 1: 10%
	// level 5: 30%
	// level 10: 55%
}
