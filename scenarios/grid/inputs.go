package grid

import (
	"iter"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// A check of a row is picked by its inputs: a value for each name in the row's Situation.Inputs.

// Place returns where an input stands among those of the row's checks, or -1.
func (r *Row) Place(name string) int { return slices.Index(r.Situation.Inputs, name) }

// Given returns a copy of the row with one more input, which has the same value in all its checks.
func (r *Row) Given(name string, value int) *Row {
	given := *r
	given.Situation.Inputs, given.own = append(slices.Clip(r.Situation.Inputs), name), append(slices.Clip(r.own), value)
	return &given
}

// FirstInputs returns the inputs of the row's first check.
func (r *Row) FirstInputs() []int {
	inputs := make([]int, len(r.inputs), len(r.inputs)+len(r.own))
	for i, in := range r.inputs {
		inputs[i] = in.Values[0]
	}
	return append(inputs, r.own...)
}

// InputsLike returns the inputs of the row's check that stands where another row's does.
func (r *Row) InputsLike(others []int) []int { return slices.Concat(others[:len(r.inputs)], r.own) }

// With returns a copy of some inputs with one changed, if the row has it.
func (r *Row) With(inputs []int, name string, value int) []int {
	inputs = slices.Clone(inputs)
	if at := r.Place(name); at >= 0 {
		inputs[at] = value
	}
	return inputs
}

// Value returns one of the inputs that the spec gives to a check, if it gives that one.
func (r *Row) Value(inputs []int, name string) plan.Number {
	at := slices.IndexFunc(r.inputs, func(in Input) bool { return in.Name == name })
	if at < 0 {
		return plan.Number{}
	}
	return plan.Number{N: inputs[at], Known: true}
}

func (r *Row) levelIn(inputs []int) int {
	if at := r.Place("level"); at >= 0 {
		return inputs[at]
	}
	return r.Ruleset.LevelRange().First
}

// EachInputs yields the inputs of each of the row's checks, in the order of their cells. It reuses their slice.
func (r *Row) EachInputs() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		inputs, counts := r.FirstInputs(), make([]int, len(r.inputs))
		for i, in := range r.inputs {
			counts[i] = len(in.Values)
		}
		for place := range everyPlace(counts) {
			for i, point := range place {
				inputs[i] = r.inputs[i].Values[point]
			}
			if !yield(r.withOpponent(inputs)) {
				return
			}
		}
	}
}

// InputsAt returns the inputs of one of the row's checks, by its place among them.
func (r *Row) InputsAt(check int) []int {
	inputs := r.FirstInputs()
	for i, in := range slices.Backward(r.inputs) {
		inputs[i], check = in.Values[check%len(in.Values)], check/len(in.Values)
	}
	return r.withOpponent(inputs)
}

// withOpponent gives some inputs the stock opponent of their level, if the row has one.
func (r *Row) withOpponent(inputs []int) []int {
	if r.opponents != nil {
		inputs[r.Place("vs")] = r.opponents[r.levelIn(inputs)]
	}
	return inputs
}

// everyPlace yields all combinations of so many points on each axis, the last axis fastest. It reuses the slice.
func everyPlace(counts []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		place := make([]int, len(counts))
		for yield(place) {
			i := len(counts) - 1
			for ; i >= 0 && place[i] == counts[i]-1; i-- {
				place[i] = 0
			}
			if i < 0 {
				return
			}
			place[i]++
		}
	}
}

// GivenNumbers returns the numbers of a check that has not been worked out: just those that the spec gives.
func (r *Row) GivenNumbers(inputs []int) (n plan.Numbers) {
	for i, in := range r.inputs {
		in.fill(&n, inputs[i])
	}
	return n
}

// fillAxes adds the axes that a check took no notice of, so that its row of a CSV file can be told from the next.
func (r *Row) fillAxes(n *plan.Numbers, inputs []int) {
	for i, in := range r.inputs {
		if len(in.Values) > 1 {
			in.fill(n, inputs[i])
		}
	}
}

// fill puts the input's value among some numbers, unless they have it.
func (in Input) fill(n *plan.Numbers, value int) {
	if at := slices.Index(study.NumberKeys, words.Key(in.Name)); at >= 0 {
		if number := [...]*plan.Number{&n.Level, &n.Ranks, &n.Ability, &n.Misc, &n.Bonus, &n.DC, &n.Vs}[at]; !number.Known {
			*number = plan.Number{N: value, Known: true}
		}
		return
	}
	if in.Name == "" || slices.ContainsFunc(n.Settings, func(v plan.Value) bool { return v.Name == in.Name }) {
		return
	}
	setting := plan.Value{Name: in.Name, N: value}
	if in.Words != nil {
		setting.Word = in.Words[slices.Index(in.Values, value)]
	}
	n.Settings = append(slices.Clip(n.Settings), setting)
}
