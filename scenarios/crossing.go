package scenarios

import (
	"context"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
)

// farthest bounds the search for a crossing, on either side of 0.
const farthest = 256

// crossing is the search for the least ease at which a check reaches a chance. Its last input is the
// ease (a bonus) or the negative of it (a DC).
type crossing struct {
	plan   *rules.Plan
	inputs []int
	sign   int
	goal   float64

	short, enough int     // eases that miss and that reach the goal
	below, above  float64 // their chances, and NaN until one is found
	beyond        float64 // the chance one step past enough
}

func newCrossing(plan *rules.Plan, inputs []int, sign int, goal float64) *crossing {
	return &crossing{
		plan: plan, inputs: append(slices.Clip(slices.Clone(inputs)), 0), sign: sign, goal: goal,
		short: -farthest, enough: farthest, below: math.NaN(), above: math.NaN(),
	}
}

// found reports whether the goal lies between two neighbouring eases.
func (x *crossing) found() bool { return !math.IsNaN(x.below + x.above) }

// interpolated is the ease at which the chance is just the goal. There is none where the chance stays at the goal.
func (x *crossing) interpolated() (ease float64, ok bool) {
	switch {
	case !x.found() || x.beyond <= x.goal+tolerance:
		return 0, false
	case x.above <= x.goal+tolerance:
		return float64(x.enough), true
	}
	return float64(x.short) + (x.goal-x.below)/(x.above-x.below), true
}

// cross halves the range of every crossing in step, so that the engine sees equal questions together.
func (e engine) cross(ctx context.Context, all []*crossing) error {
	for span := 2 * farthest; span > 1; span /= 2 {
		chances, err := e.chancesAt(ctx, all, func(x *crossing) int { return x.short + span/2 })
		if err != nil {
			return err
		}
		for i, x := range all {
			// Only a certainty meets a goal of 1, however little the rest.
			if middle := x.short + span/2; chances[i] >= x.goal-tolerance && (x.goal < 1 || chances[i] == 1) {
				x.enough, x.above = middle, chances[i]
			} else {
				x.short, x.below = middle, chances[i]
			}
		}
	}
	chances, err := e.chancesAt(ctx, all, func(x *crossing) int { return x.enough + 1 })
	for i, chance := range chances {
		all[i].beyond = chance
	}
	return err
}

// chancesAt counts a check that the rules forbid, or cannot work out at that ease, as hopeless.
func (e engine) chancesAt(ctx context.Context, all []*crossing, ease func(*crossing) int) ([]float64, error) {
	questions := make([]*rules.Question, len(all))
	for i, x := range all {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		x.inputs[len(x.inputs)-1] = x.sign * ease(x)
		check, _ := x.plan.Check(x.inputs...)
		questions[i] = check.Question
	}
	answers, err := e.decide(ctx, questions)
	chances := make([]float64, len(answers))
	for i, answer := range answers {
		if answer != nil {
			chances[i] = answer.Success.Value
		}
	}
	return chances, err
}
