package scenarios

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim/exact"
)

// crossing is the least ease at which a check reaches a chance. The check's last input is the ease
// (a bonus) or the negative of it (a DC).
type crossing struct {
	plan   *rules.Plan
	inputs []int
	sign   int
	goal   float64

	found                bool
	enough               int     // the ease
	below, above, beyond float64 // the chances one step short of it, at it, and one step past it
}

func newCrossing(plan *rules.Plan, inputs []int, sign int, goal float64) *crossing {
	return &crossing{plan: plan, inputs: slices.Concat(inputs, []int{0}), sign: sign, goal: goal}
}

// check has no question where the rules cannot work with that ease.
func (x *crossing) check(ease int) rules.Check {
	x.inputs[len(x.inputs)-1] = x.sign * ease
	check, _ := x.plan.Check(x.inputs...)
	return check
}

// interpolated is the ease at which the chance is just the goal. There is none where the chance stays at the goal.
func (x *crossing) interpolated() (ease float64, ok bool) {
	switch {
	case !x.found || x.below == forbidden || x.beyond <= x.goal+tolerance:
		return 0, false
	case x.above <= x.goal+tolerance:
		return float64(x.enough), true
	}
	return float64(x.enough-1) + (x.goal-x.below)/(x.above-x.below), true
}

// prober answers checks one by one, each question once. After an error every check seems forbidden,
// which soon ends a search.
type prober struct {
	engine
	known map[*rules.Question]float64
	err   error
}

func (e engine) prober() *prober {
	e.opts.Solver = new(exact.Solver) // so that the dice are worked out once, and not for each check
	return &prober{engine: e, known: map[*rules.Question]float64{}}
}

func (p *prober) chance(ctx context.Context, x *crossing, ease int) float64 {
	check := x.check(ease)
	if p.err = cmp.Or(p.err, ctx.Err()); p.err != nil || check.Question == nil {
		return forbidden
	}
	if _, seen := p.known[check.Question]; !seen {
		answers, err := p.decide(ctx, []*rules.Question{check.Question})
		if p.err = err; err != nil {
			return forbidden
		}
		p.known[check.Question] = answers[0].Success.Value
	}
	return p.known[check.Question]
}

func (p *prober) find(ctx context.Context, x *crossing) {
	s := slope{chance: func(ease int) float64 { return p.chance(ctx, x, ease) }, foresee: func(func() []int) {}, harder: -1}
	least := x.goal - tolerance
	if x.goal == 1 { // only a certainty meets it, however little the rest
		least = 1
	}
	x.enough, x.found = s.hardest(least)
	x.below, x.above, x.beyond = s.chance(x.enough-1), s.chance(x.enough), s.chance(x.enough+1)
}

// cross finds the crossings.
func (e engine) cross(ctx context.Context, all ...*crossing) error {
	p := e.prober()
	for _, x := range all {
		p.find(ctx, x)
	}
	return p.err
}
