package scene

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// roll is a small question with no choices, whose endings are all that the scene tells apart in it.
type roll struct {
	question *question.Question
	tallies  []string  // names the question's
	endings  []reading // one for each of the question's
	endless  float64   // the chance that it never ends
}

// reading is some numbers that a roll can come to: the results of a check, or the counters after a branch.
type reading struct {
	values []int
	chance float64
}

// rolls makes rolls, and keeps equal ones once.
type rolls struct {
	solver *exact.Solver
	known  map[string]*roll
}

var errTooManyResults = words.Errorf("these dice have over %s different results; roll fewer or smaller dice, or cap them with min", words.Grouped(maxValues))

// read makes the roll that tells apart the values of some formulas of a throw, and adds to some tallies.
func (r rolls) read(ctx context.Context, throw dice.Throw, read []dice.Expr, tallies []string, add []dice.Expr) (*roll, error) {
	key := dice.AppendInts(throw.AppendKey(nil), len(read), len(add))
	for _, e := range slices.Concat(read, add) {
		key = e.AppendKey(key)
	}
	key = appendNames(key, tallies)
	if known := r.known[string(key)]; known != nil {
		return known, nil
	}
	table, err := r.solver.Table(ctx, throw)
	if err != nil {
		return nil, err
	}
	made, endingOf := &roll{tallies: tallies}, map[string]int{}
	var cases []question.Case
	var sums []odds.Sum
	for row, weight := range table.Weights {
		values, when := make([]int, len(read)), dice.Bool(true)
		for i := range read {
			if values[i], err = read[i].Eval(table.Values[row*table.Width : (row+1)*table.Width]); err != nil {
				return nil, err
			}
		}
		id := string(dice.AppendInts(nil, values...))
		if _, known := endingOf[id]; !known {
			if len(cases) == maxValues {
				return nil, errTooManyResults
			}
			for i := range read {
				when = dice.And(when, dice.Equal(read[i], dice.Const(values[i])))
			}
			endingOf[id] = len(cases)
			cases = append(cases, question.Case{When: when, Add: add, Next: question.Target{Ends: true, Index: len(cases)}})
			made.endings, sums = append(made.endings, reading{values: values}), append(sums, odds.Sum{})
		}
		sums[endingOf[id]].Add(weight)
	}
	for i := range sums {
		made.endings[i].chance = sums[i].Total()
	}
	cases[len(cases)-1].When = dice.Bool(true)
	made.question = &question.Question{Steps: []question.Step{{Throw: throw, Cases: cases}}, Wins: make([]bool, len(cases)), Tallies: len(add)}
	r.known[string(key)] = made
	return made, nil
}

// whole makes the roll of a procedure, played for its own aim. results has that of each of its endings.
func (r rolls) whole(ctx context.Context, q *question.Question, tallies []string, results []result) (*roll, error) {
	key := []byte("procedure " + q.Key())
	for _, res := range results {
		key = dice.AppendInts(key, int(res))
	}
	key = appendNames(key, tallies)
	if known := r.known[string(key)]; known != nil {
		return known, nil
	}
	played, err := r.solver.Played(ctx, q)
	if err != nil {
		return nil, err
	}
	answer, err := r.solver.Answer(ctx, played, exact.Extras{})
	if err != nil {
		return nil, err
	}
	made := &roll{question: played, tallies: tallies, endless: answer.Endless.Value}
	for i, ending := range answer.Endings {
		made.endings = append(made.endings, reading{[]int{int(results[i])}, ending.Value})
	}
	r.known[string(key)] = made
	return made, nil
}

// result is how a check came out, as far as a way cares: its branch, and whether it was passed.
type result int

func resultOf(branch int, passed bool) result { return result(2*branch + dice.Bool(passed).N) }

func (r result) branch() int { return int(r) / 2 }

func (r result) passed() bool { return r%2 == 1 }

// resultExpr is the result of a single check, as a formula of its throw's values from first on.
func resultExpr(q *question.Question, results []result, first int) dice.Expr {
	cases := q.Steps[0].Cases
	e := dice.Const(int(results[cases[len(cases)-1].Next.Index]))
	for _, c := range slices.Backward(cases[:len(cases)-1]) {
		e = dice.If(c.When, dice.Const(int(results[c.Next.Index])), e)
	}
	return e.Substitute(func(v int) dice.Expr { return dice.Var(first + v) })
}

// joined returns one throw with the values of two, and where those of the second start. It is false
// unless they roll the same dice, but for some that one of them rolls last, such as a coin for a tie.
func joined(a, b dice.Throw) (both dice.Throw, first int, ok bool) {
	same := func(x, y dice.Throw) bool { return slices.Equal(x.AppendKey(nil), y.AppendKey(nil)) }
	if same(a, b) {
		return a, 0, true
	}
	shared := min(len(a.Rolls), len(b.Rolls))
	both = dice.Throw{Rolls: a.Rolls, Values: slices.Concat(a.Values, b.Values)}
	if len(b.Rolls) > shared {
		both.Rolls = b.Rolls
	}
	return both, len(a.Values), same(dice.Throw{Rolls: a.Rolls[:shared]}, dice.Throw{Rolls: b.Rolls[:shared]})
}

// passChance is the chance that a check's roll is passed as it falls.
func (r *roll) passChance() (chance float64) {
	for _, ending := range r.endings {
		if result(ending.values[0]).passed() {
			chance += ending.chance
		}
	}
	return min(chance, 1)
}

// appendNames adds names to a key, each after its length, so that no two lists give the same key.
func appendNames(key []byte, names []string) []byte {
	for _, name := range names {
		key = append(dice.AppendInts(key, len(name)), name...)
	}
	return key
}
