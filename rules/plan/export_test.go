package plan

import "github.com/oddsmith/oddsmith/rules/question"

// Compose returns the question of the plans' procedure, in which each step makes the check of its own plan.
func Compose(steps []*Plan, inputs [][]int) (*question.Question, error) {
	checks := make([]*checkBuilder, len(steps))
	for i, p := range steps {
		checks[i] = newCheckBuilder(newFrame(&p.own().check, inputs[i]), nil)
	}
	return newComposer(steps[0].Situation().Procedure, checks[0], func(step int) *checkBuilder { return checks[step] }).build(nil)
}
