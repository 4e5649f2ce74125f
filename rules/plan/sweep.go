package plan

import (
	"slices"
	"sort"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Sweep reads from the formulas how the chance of a plan's checks goes with one input, such as the DC.
// It works out no odds. Like a Plan, it is for one goroutine.
type Sweep struct {
	plan   *Plan
	own    opener // with a program of its own, whose slots are those of these checks alone
	opened *memo[openCheck]
}

// Sweep prepares to vary the input at a place among the situation's Inputs.
func (p *Plan) Sweep(input int) *Sweep {
	return &Sweep{plan: p, own: opener{input: input}}
}

// Moves reports whether the chance may ever rise, and whether it may ever fall, as the input grows
// and the others stay as given. A forbidden check counts as below every chance. Only a "no" is proved:
// a procedure, or dice that change with the input, may always do both.
func (s *Sweep) Moves(inputs []int) (rises, falls bool) {
	if s.plan.situation.Procedure != nil {
		return true, true
	}
	check, numbers := s.at(inputs)
	return s.own.moves(check, numbers)
}

// trend is whether a chance may rise, and whether it may fall.
type trend struct{ rises, falls bool }

// Trend is Moves for all values of the other inputs at once, as far as they give questions of the same form. It
// proves less, but costs next to nothing, as all plans of a shape share the proof.
func (s *Sweep) Trend(inputs []int) (rises, falls bool) {
	share := &s.plan.share
	if share.sharedProgram == nil || s.plan.situation.Procedure != nil {
		return true, true
	}
	all := share.lock(inputs)
	defer share.mu.Unlock()
	o := opener{share.program, s.own.input, true}
	if noQuestion, err := o.run(all, new(Check), false); noQuestion != nil || err != nil {
		return true, true
	}
	known := o.trends[o.input].find(&o.frame)
	if known == nil {
		check, reads := o.open()
		known = &trend{}
		known.rises, known.falls = o.moves(check, o.numbers())
		if o.trends == nil {
			o.trends = map[int]*memo[trend]{}
		}
		o.trends[o.input] = o.trends[o.input].with(known, reads, &o.frame)
	}
	return known.rises, known.falls
}

const (
	// usualReach stands in for what the formulas leave unbounded: how far a counter strays from its
	// start, and how far past the dice an input still matters.
	usualReach = 100
	// explodedReach is how many times its plain size an exploding roll is taken to reach.
	explodedReach = 10
)

// Matters returns the values of the input outside which the check stays the same. Where the formulas
// do not bound those, it is a wide range around the value given.
func (s *Sweep) Matters(inputs []int) dice.Span {
	check, numbers := s.at(inputs)
	tests := s.own.tests(check, numbers)
	for i := range tests {
		tests[i].vars = tests[i].likely
	}
	given, guess := inputs[s.own.input], usualReach+check.reach
	// edge is the value nearest to the other end from which nothing changes, going one way.
	edge := func(way int) int {
		const all = 2 * yamldoc.MaxInt
		steps := sort.Search(all, func(steps int) bool {
			beyond := dice.Span{Low: steps - yamldoc.MaxInt, High: dice.NoHigh}
			if way < 0 {
				beyond = dice.Span{Low: dice.NoLow, High: yamldoc.MaxInt - steps}
			}
			return !slices.ContainsFunc(tests, func(t openTest) bool { return t.changeOver(beyond) != dice.Span{} })
		})
		distance, guessed := steps-yamldoc.MaxInt, way*given+guess
		switch {
		case steps == all:
			distance = guessed
		case check.steps == nil:
			distance = max(distance, guessed)
		}
		return way * min(distance, yamldoc.MaxInt)
	}
	low, high := edge(-1), edge(1)
	switch {
	case low <= high:
	case low == yamldoc.MaxInt: // it never matters
		low, high = given, given
	default: // one edge is a guess, and lies on the wrong side of the other
		low, high = high-guess, low+guess
	}
	return dice.Span{Low: low, High: high}
}

// at returns the open check for some inputs, and each slot as an expression of the input, which is variable 0.
func (s *Sweep) at(inputs []int) (*openCheck, []dice.Expr) {
	if s.own.program == nil {
		s.own.program = newProgram(s.plan.ruleset, s.plan.situation, s.plan.cache)
	}
	var given Check
	if _, err := s.own.run(inputs, &given, true); err != nil {
		return &openCheck{}, s.own.numbers()
	}
	check := s.opened.find(&s.own.frame)
	if check == nil {
		var reads []int
		check, reads = s.own.open()
		if check.steps == nil && given.Question != nil {
			check.reach = reachOf(given.Question.Steps)
		}
		s.opened = s.opened.with(check, reads, &s.own.frame)
	}
	return check, s.own.numbers()
}
