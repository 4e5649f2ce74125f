package scenarios

import (
	"context"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
)

// farthest bounds the search for a crossing, on either side of 0.
const farthest = 512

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

// next is the ease to try. It steps out from 0, where most crossings lie and their neighbours have
// asked the same questions, until the goal is passed; then it halves what is left.
func (x *crossing) next() int {
	switch below, above := !math.IsNaN(x.below), !math.IsNaN(x.above); {
	case below && !above:
		return min(max(1, 2*x.short), x.enough-1)
	case above && !below:
		return max(min(-1, 2*x.enough), x.short+1)
	}
	return (x.short + x.enough) >> 1
}

// cross runs the searches in step, so that the engine sees many questions at once.
func (e engine) cross(ctx context.Context, all []*crossing) error {
	known := map[*rules.Question]float64{}
	for open := slices.Clone(all); len(open) > 0; open = slices.DeleteFunc(open, func(x *crossing) bool { return x.enough-x.short == 1 }) {
		chances, err := e.chancesAt(ctx, open, (*crossing).next, known)
		if err != nil {
			return err
		}
		for i, x := range open {
			// Only a certainty meets a goal of 1, however little the rest.
			if chances[i] >= x.goal-tolerance && (x.goal < 1 || chances[i] == 1) {
				x.enough, x.above = x.next(), chances[i]
			} else {
				x.short, x.below = x.next(), chances[i]
			}
		}
	}
	chances, err := e.chancesAt(ctx, all, func(x *crossing) int { return x.enough + 1 }, known)
	for i, chance := range chances {
		all[i].beyond = chance
	}
	return err
}

// chancesAt answers what is not yet known, and adds it. A check that the rules forbid, or cannot work
// out at that ease, counts as hopeless.
func (e engine) chancesAt(ctx context.Context, all []*crossing, ease func(*crossing) int, known map[*rules.Question]float64) ([]float64, error) {
	questions := make([]*rules.Question, len(all))
	var fresh []*rules.Question
	for i, x := range all {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		x.inputs[len(x.inputs)-1] = x.sign * ease(x)
		check, _ := x.plan.Check(x.inputs...)
		questions[i] = check.Question
		if _, seen := known[check.Question]; !seen && check.Question != nil {
			known[check.Question], fresh = 0, append(fresh, check.Question)
		}
	}
	answers, err := e.decide(ctx, fresh)
	for i, answer := range answers {
		known[fresh[i]] = answer.Success.Value
	}
	chances := make([]float64, len(all))
	for i, question := range questions {
		chances[i] = known[question]
	}
	return chances, err
}
