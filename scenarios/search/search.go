// Package search finds the value of one input of a check, such as its DC, that gives a target chance.
//
// Where the rules prove that the chance moves only one way as the input grows, it halves. Otherwise it
// tries each value in the range where the input matters. The caller supplies the odds.
package search

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Way is a direction along the values of an input.
type Way int

// The two ways. A DC usually gets harder going Up, and a bonus going Down.
const (
	Down Way = -1
	Up   Way = 1
)

// From returns the value that lies some steps this way from another.
func (w Way) From(value, steps int) int { return value + int(w)*steps }

// Input is the input to vary, in one or more ways of making the same check. It is for one goroutine.
type Input struct {
	// Mix, if set, is given the questions of two plans, and may return one that uses each at some steps.
	Mix func(first, second *rules.Question) *rules.Question
	// StartsAsGiven starts a search at the value that the input is given, as suits one that is no DC or bonus.
	StartsAsGiven bool
	// Within, if set, holds all the values that may be tried. Beyond it the chance is taken to stay as it is.
	Within *dice.Span

	place  int
	usual  Way
	plans  []*plan.Plan
	sweeps []*plan.Sweep

	inputs []int // memory for inputsAt
	last   Curve
	recent [37]knownChance // by value, as a search comes back to many. No stride is a multiple of the length
}

// knownChance is an exact chance on the curve with some number.
type knownChance struct {
	curve, value int
	chance       float64
}

// NewInput varies the input at a place among those of some plans, of which the one with the best chance
// counts. usual is the way in which it gets harder, unless the rules turn that round.
func NewInput(place int, usual Way, plans ...*plan.Plan) *Input {
	in := &Input{place: place, usual: usual, plans: plans}
	for _, plan := range plans {
		in.sweeps = append(in.sweeps, plan.Sweep(place))
	}
	return in
}

// Odds answers the questions of a search.
type Odds interface {
	// Answer returns nil only once the search is called off. Every check then seems forbidden, which soon ends it.
	Answer(question *rules.Question) *odds.Answer
	// LooksAhead reports whether it may be cheaper to answer many questions together.
	LooksAhead() bool
	// Expect is told which questions may come next, if it looks ahead.
	Expect(questions []*rules.Question)
}

// Curve returns the chance against the input, with the other inputs as given. It shares the work of the
// curve before it, if that has the same inputs.
func (in *Input) Curve(inputs []int, source Odds) *Curve {
	return new(in.curve(inputs, source)) // so short that it is inlined, and the curve can stay on the caller's stack
}

func (in *Input) curve(inputs []int, source Odds) Curve {
	if !slices.Equal(in.last.given, inputs) {
		in.last = in.newCurve(inputs)
	}
	c := in.last
	c.source = source
	return c
}

func (in *Input) newCurve(inputs []int) Curve {
	c := Curve{in: in, given: slices.Clone(inputs), number: in.last.number + 1, harder: in.usual, start: inputs[in.place]}
	if !in.StartsAsGiven {
		// Starting where bonus and DC are level, checks that differ only in those ask the same questions.
		one, _ := in.plans[0].Check(c.inputsAt(1)...)
		c.start = bounded(in.usual.From(1, one.Bonus.N-one.DC.N-one.Vs.N))
	}
	in.inputs = append(in.inputs[:0], inputs...)
	in.inputs[in.place] = c.start
	in.survey(&c, in.inputs)
	return c
}

// inputsAt returns the inputs of the check at a value. They are good until the next call.
func (c *Curve) inputsAt(value int) []int {
	in := c.in
	if in.Within != nil {
		value = min(max(value, in.Within.Low), in.Within.High)
	}
	in.inputs = append(in.inputs[:0], c.given...)
	in.inputs[in.place] = value
	return in.inputs
}

// Chance is that of the best way to make the check at a value, or odds.Forbidden. Values that the rules cannot
// work with count as forbidden: a search tries wild ones.
func (c *Curve) Chance(value int) float64 {
	in := c.in
	known := &in.recent[uint(value)%uint(len(in.recent))]
	if known.curve == c.number && known.value == value {
		return known.chance
	}
	questions, inputs := make([]*rules.Question, 0, 4), c.inputsAt(value)
	for _, planned := range in.plans {
		questions = append(questions, planned.Question(inputs...))
	}
	if in.Mix != nil && len(questions) == 2 {
		questions = append(questions, in.Mix(questions[0], questions[1]))
	}
	best, isExact := odds.Forbidden, true
	for _, question := range questions {
		if question != nil {
			answer := c.source.Answer(question)
			best, isExact = max(best, answer.Chance()), isExact && answer != nil && answer.Method == odds.Exact
		}
	}
	if isExact { // a source looks ahead only once it has given a simulated answer
		*known = knownChance{c.number, value, best}
	}
	return best
}

// expect tells the source which values may be asked about next.
func (c *Curve) expect(values []int) {
	var questions []*rules.Question
	for _, value := range values {
		questions = append(questions, c.in.plans[0].Question(c.inputsAt(value)...))
	}
	c.source.Expect(questions)
}

// survey gives a curve the way in which it is known to get harder, or else the values to try one by one.
func (in *Input) survey(c *Curve, inputs []int) {
	mayTurn := func(sweep *plan.Sweep) bool {
		rises, falls := sweep.Trend(inputs)
		return in.usual == Up && rises || in.usual == Down && falls
	}
	if !slices.ContainsFunc(in.sweeps, mayTurn) {
		return
	}
	var mayRise, mayFall bool
	for _, sweep := range in.sweeps {
		rises, falls := sweep.Moves(inputs)
		mayRise, mayFall = mayRise || rises, mayFall || falls
	}
	switch {
	case mayRise && mayFall:
		all := dice.Span{Low: bound, High: -bound}
		for _, sweep := range in.sweeps {
			matters := sweep.Matters(inputs)
			all = dice.Span{Low: min(all.Low, matters.Low), High: max(all.High, matters.High)}
		}
		c.tried, c.Sampled = spread(all, c.start, in.usual)
	case mayRise:
		c.harder = Down
	case mayFall:
		c.harder = Up
	}
}

// MaxTried is the most values that a search tries one by one.
const MaxTried = 5000

// spread lists the values of a span from the hardest to the easiest. Of too many, it takes evenly spaced
// samples, and those near a centre.
func spread(span dice.Span, centre int, harder Way) (values []int, sampled bool) {
	const samples = 200
	step := 1
	if sampled = span.High-span.Low >= MaxTried; sampled {
		step = (span.High - span.Low) / samples
		for i := range samples {
			values = append(values, bounded(centre+i-samples/2))
		}
	}
	for value := span.Low; value < span.High; value += step {
		values = append(values, value)
	}
	values = slices.Compact(slices.Sorted(slices.Values(append(values, span.High))))
	if harder == Up {
		slices.Reverse(values)
	}
	return values, sampled
}
