package compose

import (
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Compose returns the question of the situations' procedure, in which each step makes the check of its own situation.
func Compose(r *ruleset.Ruleset, steps []Situation, inputs [][]int) (*question.Question, error) {
	checks := make([]*Builder, len(steps))
	for i, s := range steps {
		checks[i] = NewBuilder(NewFrame(new(Compile(r, s)), inputs[i]), nil)
	}
	return newComposer(steps[0].Procedure, checks[0], func(step int) *Builder { return checks[step] }).build(nil)
}
