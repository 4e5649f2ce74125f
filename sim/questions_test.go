package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
)

// ask writes a question in short. A step is its throw, then its cases: "d20; d6 | CASE | CASE". The values
// are named a, b and c, and the counters, which start at 0, x, y and z. A case is
// "WHEN -> NEXT : COUNTERS : TALLIES", where NEXT is win, draw, lose or the number of a step. The first
// tally counts the steps and is not written.
func ask(steps ...string) *question.Question {
	endings := []string{"win", "lose", "draw"}
	q := &question.Question{Wins: []bool{true, false}}
	counters := 0
	for i, name := range []string{"x", "y", "z"} {
		if slices.Contains(strings.FieldsFunc(strings.Join(steps, " "), func(r rune) bool { return r < 'a' || r > 'z' }), name) {
			counters = i + 1
		}
	}
	q.Start = make([]int, counters)
	formulas := dice.Binder{Resolve: func(name string) (dice.Meaning, error) {
		names := slices.Concat([]string{"x", "y", "z"}[:counters], []string{"a", "b", "c"})
		return dice.Meaning{Value: dice.Var(slices.Index(names, name))}, nil
	}}
	for _, text := range steps {
		parts := strings.Split(text, "|")
		var rolls dice.Binder
		step := question.Step{Throw: rolls.Throw(bindAll(&rolls, parts[0]))}
		for _, c := range parts[1:] {
			when, effect, _ := strings.Cut(c, "->")
			fields := append(strings.Split(effect, ":"), "", "")
			next := question.Target{Ends: true, Index: slices.Index(endings, strings.TrimSpace(fields[0]))}
			if next.Index < 0 {
				next = question.Target{Index: must(strconv.Atoi(strings.TrimSpace(fields[0])))}
			} else if next.Index == len(q.Wins) {
				q.Wins = append(q.Wins, false)
			}
			adds := append([]dice.Expr{dice.Const(1)}, bindAll(&formulas, fields[2])...)
			q.Tallies = max(q.Tallies, len(adds))
			step.Cases = append(step.Cases, question.Case{
				When: append(bindAll(&formulas, when), dice.Const(1))[0], Set: bindAll(&formulas, fields[1]), Add: adds, Next: next,
			})
		}
		q.Steps = append(q.Steps, step)
	}
	for _, step := range q.Steps {
		for i, c := range step.Cases {
			step.Cases[i].Add = slices.Concat(c.Add, make([]dice.Expr, q.Tallies-len(c.Add)))
		}
	}
	return q
}

func bindAll(b *dice.Binder, list string) (exprs []dice.Expr) {
	for text := range strings.SplitSeq(list, ";") {
		if strings.TrimSpace(text) != "" {
			exprs = append(exprs, must(b.Bind(must(dice.Parse(text)))))
		}
	}
	return exprs
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func throwOf(text string) dice.Throw { return must(must(dice.Parse(text)).Throw()) }

func check(throw string, needs int) *question.Question {
	return ask(fmt.Sprintf("%s | a >= %d -> win | -> lose", throw, needs))
}

func extended(throw string, needs, successes, failures int) *question.Question {
	return ask(fmt.Sprintf("%s | a >= %[2]d and x+1 >= %d -> win | a >= %[2]d -> 0 : x+1; y | y+1 >= %[4]d -> lose | -> 0 : x; y+1",
		throw, needs, successes, failures))
}

// climb stalls on a miss by up to 4, and on a worse one does what fall says.
func climb(throw string, needs, moves int, fall string) *question.Question {
	return ask(fmt.Sprintf("%s | a >= %[2]d and x+1 >= %d -> win | a >= %[2]d -> 0 : x+1 | a+4 >= %[2]d -> 0 : x | -> %[4]s",
		throw, needs, moves, fall))
}

const restart = "0 : 0"

func escalating(throw string, needs, rounds int) *question.Question {
	return ask(fmt.Sprintf("%s | a < %d + x -> lose | x+1 >= %d -> win | -> 0 : x+1", throw, needs, rounds))
}

type named struct {
	name     string
	question *question.Question
}

// variety is questions of many shapes, for the tests and the benchmarks.
func variety() []named {
	const helped = "d20 + 2*((d20) >= 7) + 2*((d20) >= 7) + 2*((d20) >= 7)"
	return []named{
		{"check", check("d20", 8)},
		{"opposed", check(helped+" - d20", 3)},
		{"opposed-apart", ask(helped + "; d20 | a > b + 2 -> win | -> lose")},
		{"keep", check("4d6kh3", 13)},
		{"pool", check("10d10cs>=8", 3)},
		{"check-with-tally", ask("d20; d6! | a >= 15 -> win : : a*b | a >= 8 -> draw | -> lose : : -3")},

		{"extended", extended("d20", 8, 8, 3)},
		{"climb", climb("d20", 8, 10, "lose")},
		{"escalating", escalating("d20", -2, 10)},
		{"restart", climb("d20", 8, 10, restart)},

		{"extended-3d6", extended("3d6", 9, 8, 3)},
		{"extended-d1000", extended("d1000", 351, 8, 3)},
		{"extended-exploding", extended("d8!!", 3, 8, 3)},
		{"escalating-exploding", escalating("3d6!", 2, 10)},
		{"escalating-d1000", escalating("d1000", 20, 40)},
		{"escalating-opposed", ask(helped + "; d20 | a + 12 < b + x -> lose | x >= 9 -> win | -> 0 : x+1")},
		{"450-states", extended("d20", 8, 30, 15)},
		{"20000-states", extended("d20", 8, 200, 100)},
		{"long-climb", climb("d20", 5, 1000, "lose")},
		{"drunkard", ask("d2 | x >= 14 and a == 2 -> win | x <= -19 and a == 1 -> lose | -> 0 : x + 2*a - 3")},
		{"death-saves", ask("d20 | a == 20 -> draw | a >= 10 and x >= 2 -> win | a >= 10 -> 0 : x+1; y" +
			"| y + (a == 1) >= 2 -> lose | -> 0 : x; y + 1 + (a == 1)")},
		{"damage", ask("d20; d6; 2d4 | a >= 8 and x >= 9 -> win : : 0; c | a >= 8 -> 0 : x+1 : 0; c | -> 0 : x : b; c")},
		{"exploding-damage", ask("d20; d6! | a >= 8 and x >= 9 -> win | a >= 8 -> 0 : x+1 | -> 0 : x : b")},
		{"crafting", ask("d20 | a >= 8 and x + 15*(a+7) >= 3000 -> win : : 50 | a >= 8 -> 0 : x + 15*(a+7) | a >= 4 -> 0 : x | -> 0 : x : -8")},
		{"stored-opponent", ask("d20 | -> 1 : 0; 0; a",
			"d20 | x >= 3 and y + (a > z) >= 3 -> win | x >= 3 -> lose | -> 1 : x+1; y + (a > z); z")},
		{"stored-explosion", ask("d6! | -> 1 : 0; a", "d8! | a <= y -> lose | x >= 2 -> win | -> 1 : x+1; y")},
		{"random-goal", ask("2d4 | -> 1 : a", "d20; d4 | a < 4 -> 2 : x : b | x <= 1 -> win : : b | -> 1 : x-1 : b",
			"d20 | a >= 6 -> 1 : x | -> lose")},
		{"earned-dice", ask("d20; 2d20kh1; 3d20kh1 | if(x == 0, a, if(x == 1, b, c)) < 9 + y -> lose | y >= 3 -> win | -> 0 : min(x+1, 2); y+1")},
		{"wide-tally", ask("d2; d182; d182 | a == 2 -> win : : b*c | -> 0 : x : b*c")},
		{"wide-dc", ask("d100000 | a >= 50000 + 100*x -> win | x >= 40 -> lose | -> 0 : x + 1")},
		{"wide-both", ask("d20; d3000; d4 | x >= 9 -> lose : : b | a >= 18 -> win : : b + x; c | a == 1 -> 0 : x + c | -> 0 : x + 1 : 0 - b")},
		{"sometimes-endless", ask("d20 | x >= 1 -> 0 : x | a >= 15 -> win : : 2 | a == 1 -> 0 : 1 : 5 | -> 0 : x : 1")},
	}
}
