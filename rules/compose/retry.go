package compose

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file looks at what follows a failed check: whether it may be tried again, and at what cost.

// retries lists what must hold for a retry: the innermost rule, and that of each condition, so that
// any of them can forbid it.
func retries(layers ruleset.Layers) (rules []*ruleset.Formula) {
	innermost := layers.Retry()
	for _, l := range layers {
		if l.Retry != nil && (l.Retry == innermost || l.Condition != nil) {
			rules = append(rules, l.Retry)
		}
	}
	return rules
}

// retriesForTake20 lists the rules on retries that bear on taking 20, which stands for many tries.
// Those further out than the rule on taking 20 give way to it.
func retriesForTake20(layers ruleset.Layers) []*ruleset.Formula {
	from := 0
	for i, l := range layers {
		if l.Take20 != nil {
			from = i
		}
		if l.Take20 != nil && l.Condition != nil { // conditions rank alike, in whatever order they were given
			from = slices.IndexFunc(layers, func(l ruleset.Layer) bool { return l.Condition != nil })
		}
	}
	return retries(layers[from:])
}

// RetriesForbidTake20 reports whether the rules on retries keep everyone from taking 20, whatever
// the rule on taking 20 says.
func (c *Compiled) RetriesForbidTake20() bool {
	limits := func(allowed *ruleset.Formula) bool { return allowed.Never() || c.ReadsResult(allowed) }
	return slices.ContainsFunc(retriesForTake20(c.Layers), limits)
}

// judgeProcedure refuses a procedure that does not suit its check, although the rules for one roll allow it.
func judgeProcedure(f *Frame, used *slots.FactSet) (refused Refusal, err error) {
	s := f.Check
	takes20 := s.Situation.Take == Take20
	if s.Situation.Procedure == nil || !takes20 && (s.Layers.Retry() == nil || s.HasOwnProcedure()) {
		return Refusal{}, nil
	}
	check := NewBuilder(f, *used)
	c := check.repeated()
	if takes20 && c.failureSetsBack() {
		refused = Take20.refusal(FailureSetsBack)
	} else {
		refused.Reason = c.whyNoRetry()
	}
	used.AddAll(check.Used)
	f.NoteBuild(used)
	return refused, c.err()
}

// whyNoRetry refuses a procedure of retries for a check that allows none.
func (c *composer) whyNoRetry() string {
	for i, step := range c.steps {
		check := step.check
		if check.Layers.Retry() == nil || !c.isRetried(i) {
			continue
		}
		check.Note(slots.Applied, "retry")
		for _, allowed := range retries(check.Layers) {
			switch byResult := check.ReadsResult(allowed); {
			case byResult && c.givingUp() < 0:
				return "some misses allow no retry here, and this procedure has no ending for them"
			case !byResult && check.Value(allowed) == 0:
				return "no retries here"
			}
		}
	}
	return ""
}

// isRetried reports whether a step makes the task's check again after a failure, but not after a
// success. A task's own procedure is how its rules mean it to be played, and so never counts.
func (c *composer) isRetried(index int) bool {
	step := c.steps[index]
	if step.check.HasOwnProcedure() || !step.rules.MakesOwnCheck() || step.rules.Member != nil {
		return false
	}
	repeats := func(branch *ruleset.Branch) bool { return c.procedure.LeadsBack(index, branch) }
	return slices.ContainsFunc(c.branchesAfter(step, false), repeats) && !slices.ContainsFunc(c.branchesAfter(step, true), repeats)
}

// forbidsRetry is 1 where the result of a step's check allows no retry, as a bad miss may.
func (c *composer) forbidsRetry(s *stepBuilder, index int) (forbidden dice.Expr) {
	for _, allowed := range retries(s.check.Layers) {
		if s.check.ReadsResult(allowed) && c.isRetried(index) {
			forbidden = dice.Or(forbidden, dice.Not(s.bind(allowed)))
		}
	}
	return forbidden
}

// givingUp is the ending of a trial that may not try again: failure, or else the first that loses, or -1.
func (c *composer) givingUp() int {
	if i := c.ending(ruleset.Failure).Index; i >= 0 {
		return i
	}
	return slices.IndexFunc(c.endings, func(e ruleset.Ending) bool { return !e.Wins })
}

// failureSetsBack reports whether a failed check of the actor's can do more to the procedure than
// call for another try. The checks must have the facts of their question.
func (c *composer) failureSetsBack() bool {
	for i, step := range c.steps {
		check := step.check
		if check.HasOwnProcedure() && check.Situation.Task.Take20 != nil {
			continue // a task that speaks of taking 20 has the last word on its own procedure
		}
		setsBack := func(branch *ruleset.Branch) bool {
			if step.rules.Member != nil { // a group moves on to its next member, pass or fail
				return branch.End != "" || branch.Choose != nil
			}
			movesOn := branch.Choose != nil || branch.End != "" || c.procedure.After(i, branch) != i
			return movesOn || len(branch.Add)+len(branch.Set)+len(branch.Tally) > 0
		}
		if check.Noted(slots.CheckMade, step.name) && step.rules.Bonus == nil && slices.ContainsFunc(c.branchesAfter(step, false), setsBack) {
			return true
		}
	}
	return false
}

// branchesAfter lists the branches that a step might take when its check succeeds, or when it fails.
func (c *composer) branchesAfter(step composedStep, success bool) (branches []*ruleset.Branch) {
	const margin, widest = OpenBonusMinusDC, 100
	sound := step.check.Err == nil
	supposed := step.check.newStepWith(step.rules, c.counters, true, nil)
	supposed.known["margin"], supposed.known["success"] = dice.Var(margin), dice.Bool(success)
	for i, outcome := range step.check.Grading.List {
		if step.check.Grading.Wins[i] != success {
			supposed.known[yamldoc.Fold(outcome.ID)] = dice.Bool(false)
		}
	}
	margins := make([]int, widest) // those that no earlier branch is sure to take
	for i := range margins {
		margins[i] = i
		if !success {
			margins[i] = -1 - i
		}
	}
	for _, branch := range step.rules.Then {
		when, possible := supposed.when(branch), false
		if sound && supposed.forgetNeeds() { // its dice depend on a counter, so it may hold or not
			when, supposed.needs = dice.Var(0), nil
		}
		margins = slices.DeleteFunc(margins, func(by int) bool {
			holds, _ := Substitute(when, margin, by)
			possible = possible || !holds.Is(0)
			return holds.Op == dice.OpConst && holds.N != 0
		})
		if possible {
			branches = append(branches, branch)
		}
	}
	return branches
}
