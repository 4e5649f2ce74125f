package compose

import (
	"slices"
	"sort"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Limits on following a procedure whose dice depend on its counters.
const (
	maxVariants = 1000    // of its steps, each with other dice
	maxWork     = 500_000 // boxes and states, in all

	// A step whose dice can fall in up to fewPoints ways is followed into each state that it leads to. From a wider
	// one, counters go on as spans, and it is cut into maxWideBoxes at most.
	fewPoints    = 256
	maxWideBoxes = 64
)

// visit is a variant, and the states in which it is taken: a span for each counter.
type visit struct {
	step  int
	state []dice.Span
}

// key is the same for visits that differ only within their spans of several values.
func (v visit) key() string {
	return string(dice.AppendInts(dice.AppendInts(nil, v.step), v.values()...))
}

// values returns the state with question.AnyNumber for each counter that has several values.
func (v visit) values() (values []int) {
	for _, span := range v.state {
		if span.Low != span.High {
			span.Low = question.AnyNumber
		}
		values = append(values, span.Low)
	}
	return values
}

// points is how many values some spans can have together.
func points(spans ...dice.Span) float64 {
	n := 1.0
	for _, span := range spans {
		n *= float64(span.High) - float64(span.Low) + 1
	}
	return n
}

// reacher follows a procedure through all that the bounds of its dice allow, which may be more than they can show.
type reacher struct {
	*stepsBuilder
	queue  []visit
	known  map[string][]visit
	bounds map[int][]dice.Span // of the throw of each variant
	work   int
}

// reach builds a variant for each value that the counters which dice depend on can come to.
func (b *stepsBuilder) reach(start []int) {
	r := &reacher{stepsBuilder: b, known: map[string][]visit{}, bounds: map[int][]dice.Span{}}
	rolledInstead := map[int]int{}
	for r.add(visit{0, question.BoxOf(start, nil)}); len(r.queue) > 0 && b.err() == nil; r.queue = r.queue[1:] {
		at := r.queue[0]
		r.follow(at)
		// Whoever may take 10 may also roll at some steps, and so come to the states that rolling leads to.
		if v := b.variants[at.step]; at.step < len(b.steps) && b.whole.Situation.Take == Take10 {
			if rolledInstead[at.step] == 0 {
				rolledInstead[at.step] = b.add(&variant{part: v.part, rolled: true})
			}
			r.add(visit{rolledInstead[at.step], at.state})
		}
		if r.work > maxWork {
			b.whole.Fail(b.procedure.Place.Fault("the dice of this procedure depend on its counters, and those have too many states to follow: " +
				"lower its goals, and make sure that every counter has an end"))
		}
	}
}

func (r *reacher) add(v visit) {
	if r.work++; !r.covers(v) {
		key := v.key()
		r.known[key], r.queue = append(r.known[key], v), append(r.queue, v)
	}
}

// covers reports whether an earlier visit holds all the states of v.
func (r *reacher) covers(v visit) bool {
	holds := func(a, b dice.Span) bool { return a.Low <= b.Low && b.High <= a.High }
	return slices.ContainsFunc(r.known[v.key()], func(earlier visit) bool { return slices.EqualFunc(earlier.state, v.state, holds) })
}

// narrow cuts from the spans of a state the values at which the procedure surely ends, and reports whether any are left.
func (r *reacher) narrow(state []dice.Span) bool {
	isOver := func() bool {
		return slices.ContainsFunc(r.ends, func(end question.Case) bool { return !end.When.Bounds(state).Holds(0) })
	}
	for i, span := range state {
		if span.Low == span.High || isOver() {
			continue
		}
		isOverIn := func(low, high int) bool {
			state[i] = dice.Span{Low: low, High: high}
			return isOver()
		}
		low, high := max(span.Low, -dice.MaxNumber), min(span.High, dice.MaxNumber)
		if isOverIn(span.Low, low) {
			span.Low = low + sort.Search(high-low, func(n int) bool { return !isOverIn(span.Low, low+n) })
		}
		if isOverIn(high, span.High) {
			span.High = high - sort.Search(high-low, func(n int) bool { return !isOverIn(high-n, span.High) })
		}
		if state[i] = span; span.Low > span.High {
			return false
		}
	}
	return !isOver()
}

func (r *reacher) follow(at visit) {
	switch v := r.variants[at.step]; {
	case v.needs != nil:
		r.followNeeds(at, v)
	case v.step.Chooses:
		for _, option := range v.step.Cases {
			if option.When.Bounds(at.state) != (dice.Span{}) {
				r.add(visit{option.Next.Index, at.state})
			}
		}
	case slices.ContainsFunc(v.step.Cases, func(c question.Case) bool { return !c.Next.Ends }):
		r.followDice(at, v.step)
	}
}

// followNeeds goes on with each value of the counters that the dice of a variant depend on.
func (r *reacher) followNeeds(at visit, v *variant) {
	for _, counter := range v.needs {
		span := at.state[counter]
		if points(span) > maxVariants || len(r.variants) > maxVariants+len(r.parts) {
			r.tooManyValues(counter)
			return
		}
		if span.Low == span.High {
			continue
		}
		for n := span.Low; n <= span.High; n++ {
			one := slices.Clone(at.state)
			one[counter] = dice.Span{Low: n, High: n}
			r.add(visit{at.step, one})
		}
		return
	}
	r.add(visit{r.leadOn(v, at.values()), at.state})
}

func (r *reacher) tooManyValues(counter int) {
	place := r.procedure.Place
	if own := r.procedure.Counters; counter < len(own) {
		place = own[counter].Place
	}
	r.whole.Fail(place.Fault("dice depend on %s, which has no bound or takes over %s values: lower it, or keep it within bounds with min and max",
		r.counterName(counter), words.Grouped(maxVariants)))
}

// followDice halves the bounds of a throw until it is clear where each part leads.
func (r *reacher) followDice(at visit, step question.Step) {
	if _, known := r.bounds[at.step]; !known {
		r.bounds[at.step] = step.Throw.Bounds()
	}
	cases, boxes := question.CasesIn(at.values(), step.Cases), [][]dice.Span{slices.Concat(at.state, r.bounds[at.step])}
	wide, cutBy := points(boxes[0]...) > fewPoints, slices.Clone(cases)
	for i := 0; wide && i < len(cutBy); i++ {
		cutBy[i].Set = nil // so that only what the conditions read is cut
	}
	for i := 0; i < len(boxes); i++ { //nolint:intrange // boxes grows
		var next []visit
		unclear := false
		for _, exit := range question.ExitsOf(cases, boxes[i]) {
			to := visit{step: exit.Index}
			for _, counter := range cases[exit.Case].Set {
				to.state = append(to.state, counter.Bounds(boxes[i]))
			}
			if !exit.Ends && r.narrow(to.state) && !r.covers(to) {
				next, unclear = append(next, to), unclear || exit.Doubtful || !wide && points(to.state...) > 1
			}
		}
		if unclear && (!wide || len(boxes) < maxWideBoxes) {
			if low, high, ok := question.Halve(boxes[i], cutBy); ok {
				boxes = append(boxes, low, high)
				continue
			}
		}
		for _, to := range next {
			r.add(to)
		}
	}
	r.work += len(boxes)
}
