package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim"
)

// Eight successes before three failures, at +7 against DC 15.
func ExampleAnswer() {
	d20, err := rules.Load(nil, "d20")
	if err != nil {
		log.Fatal(err)
	}
	plan, err := d20.Plan(rules.Situation{
		Procedure: d20.Procedures.Get("extended"),
		Inputs:    []string{"bonus", "dc", "successes", "failures"},
	})
	if err != nil {
		log.Fatal(err)
	}
	check, err := plan.Check(7, 15, 8, 3)
	if err != nil {
		log.Fatal(err)
	}

	opts := sim.Options{Seed: sim.DefaultSeed, Quantiles: true}
	answers, rolled, err := sim.Answer(context.Background(), []*rules.Question{check.Question}, opts)
	if err != nil {
		log.Fatal(err)
	}
	rolls := answers[0].Tallies[0]
	fmt.Printf("%.0f%% of %d trials succeed, in %.1f rolls (median %.0f)\n",
		100*answers[0].Success.Value, rolled, rolls.Mean.Value, rolls.Quantiles.Median)
	// Output: 26% of 10000000 trials succeed, in 7.4 rolls (median 8)
}
