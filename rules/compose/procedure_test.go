package compose_test

import (
	"errors"
	"testing"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/internal/rulestest"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

func TestEachStepMayMakeAnotherCheck(t *testing.T) {
	r := rulestest.Parse(t, `
conditions: {dark: {check: -2}}
skills:
  climb: {tasks: {wall: {dc: 15, tally: {minutes: 1}}}}
  locks: {dice: d10, tasks: {door: {dc: 8, tally: {picks: 1}}, safe: {}}}
procedures:
  break-in:
    steps:
      outside: {then: [{when: success, next: inside}, {end: failure}]}
      inside: {then: [{when: success, end: success}, {end: failure}]}`)
	step := func(skill, task string, with ...*ruleset.Condition) compose.Situation {
		s := rulestest.Task(r, skill, task)
		s.Procedure, s.Conditions, s.Inputs = r.Procedures.Get("break-in"), with, []string{"bonus"}
		return s
	}
	wall := step("climb", "wall")
	q, err := compose.Compose(r, []compose.Situation{wall, step("locks", "door", r.Conditions.Get("dark"))}, [][]int{{5}, {3}})
	if err != nil {
		t.Fatal(err)
	}
	// At +5, 11 faces of a d20 make DC 15. At +3 - 2, 4 faces of a d10 make DC 8.
	for i, want := range []int{11, 4} {
		step, got := q.Steps[i], 0
		for face := 1; face <= step.Throw.Rolls[0].Pool.Die.Sides; face++ {
			passes, _ := step.Cases[0].When.Eval([]int{face})
			got += passes
		}
		if got != want {
			t.Errorf("step %d passes on %v faces, want %v", i, got, want)
		}
	}
	if adds := q.Steps[1].Cases[0].Add; len(adds) != 3 || !adds[1].Is(0) || !adds[2].Is(1) {
		t.Errorf("the second step adds %v to rolls, minutes and picks", adds)
	}
	if _, err := compose.Compose(r, []compose.Situation{wall, step("locks", "safe")}, [][]int{{5}, {3}}); !errors.As(err, new(*plan.MissingError)) {
		t.Errorf("a second step with no DC gives %v", err)
	}
}
