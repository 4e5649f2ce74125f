package rules_test

import (
	"cmp"
	"fmt"
	"log"

	"github.com/oddsmith/oddsmith/rules"
)

func Example() {
	ruleset, err := rules.Parse(nil, "house.yaml", []byte(`
extends: pathfinder
skills:
  athletics:
    tasks:
      castle-wall: {name: Climb a castle wall, dc: 22}`))
	if err != nil {
		log.Fatal(err)
	}
	skill := ruleset.Skills.Get("athletics")
	plan, err := ruleset.Plan(rules.Situation{Skill: skill, Task: skill.Tasks.Get("castle-wall"), Inputs: []string{"level", "ranks"}})
	if err != nil {
		log.Fatal(err)
	}
	for _, ranks := range []int{5, 6} {
		check, err := plan.Check(5, ranks)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%+d against DC %d: %s\n", check.Bonus.N, check.DC.N, cmp.Or(check.WhyNot, "allowed"))
	}
	// Output:
	// +8 against DC 22: allowed
	// +9 against DC 22: over the cap of 5 ranks at level 5
}
