package report_test

import (
	"context"
	"log"
	"os"

	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/scenarios"
)

func ExampleWrite() {
	study := scenarios.Study{Command: "table", Bonus: scenarios.Range(0, 3), DC: scenarios.Numbers{15, 20}, Method: "exact"}
	result, err := new(scenarios.Runner).Run(context.Background(), study)
	if err != nil {
		log.Fatal(err)
	}
	if err := report.Write(os.Stdout, result, report.Markdown, report.Options{Title: "Hard checks"}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// # Hard checks
	//
	// Plain d20. Chance of success in percent
	//
	// | DC | Bonus +0 | +1 | +2 | +3 |
	// | --: | --: | --: | --: | --: |
	// | 15 | 30 | 35 | 40 | 45 |
	// | 20 | 5 | 10 | 15 | 20 |
	//
	// *Calculated exactly.*
}
