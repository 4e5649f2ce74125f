package rewrite_test

import (
	"fmt"
	"log"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// Package throw holds what is rewritten against the exact engine.
func ExampleMerged() {
	formula, err := dice.Parse("(d20)d6")
	if err != nil {
		log.Fatal(err)
	}
	t, err := formula.Throw()
	if err != nil {
		log.Fatal(err)
	}
	merged, _ := rewrite.Merged(t, func(dice.Throw) bool { return false })
	fmt.Println(len(t.Rolls), "rolls become:")
	for _, r := range merged.Rolls {
		fmt.Printf("%dd%d, count rolled: %t\n", r.Pool.Count, r.Pool.Die.Sides, r.OfPools[0].Rolled(rewrite.CountAt))
	}
	// Output:
	// 21 rolls become:
	// 1d20, count rolled: false
	// 20d6, count rolled: true
}
