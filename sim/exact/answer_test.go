package exact

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/combin"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/odds"
)

var (
	always    = dice.Const(1)
	win, lose = question.Target{Ends: true}, question.Target{Ends: true, Index: 1}
)

func plus(v, n int) dice.Expr    { return dice.Add(dice.Var(v), dice.Const(n)) }
func atLeast(v, n int) dice.Expr { return dice.AtLeast(dice.Var(v), dice.Const(n)) }
func set(e ...dice.Expr) []dice.Expr {
	return e
}

// procedureOf has one step. Cases that name no additions count one check.
func procedureOf(t testing.TB, text string, start []int, cases ...question.Case) *question.Question {
	for i := range cases {
		if cases[i].Add == nil {
			cases[i].Add = set(always)
		}
	}
	return &question.Question{
		Start: start, Steps: []question.Step{{Throw: throwOf(t, text), Cases: cases}},
		Wins: []bool{true, false}, Tallies: len(cases[0].Add),
	}
}

func check(t testing.TB, text string, need int) *question.Question {
	q := procedureOf(t, text, nil, question.Case{When: atLeast(0, need), Next: win}, question.Case{When: always, Next: lose})
	q.Tallies, q.Steps[0].Cases[0].Add, q.Steps[0].Cases[1].Add = 0, nil, nil
	return q
}

func retry(t testing.TB, text string, need int) *question.Question {
	return procedureOf(t, text, nil, question.Case{When: atLeast(0, need), Next: win}, question.Case{When: always})
}

func extended(t testing.TB, need, successes, failures int) *question.Question {
	return procedureOf(t, "d20", []int{0, 0},
		question.Case{When: dice.And(atLeast(2, need), atLeast(0, successes-1)), Next: win},
		question.Case{When: atLeast(2, need), Set: set(plus(0, 1), dice.Var(1))},
		question.Case{When: atLeast(1, failures-1), Next: lose},
		question.Case{When: always, Set: set(dice.Var(0), plus(1, 1))})
}

func climb(t testing.TB, need, moves int, restart bool) *question.Question {
	fall := question.Case{When: always, Next: lose}
	if restart {
		fall = question.Case{When: always, Set: set(dice.Const(0))}
	}
	return procedureOf(t, "d20", []int{0},
		question.Case{When: dice.And(atLeast(1, need), atLeast(0, moves-1)), Next: win},
		question.Case{When: atLeast(1, need), Set: set(plus(0, 1))},
		question.Case{When: atLeast(1, need-4), Set: set(dice.Var(0))},
		fall)
}

// ruin bets one coin at a time, until it has none or goal. The second tally is its winnings.
func ruin(t testing.TB, need, coins, goal int) *question.Question {
	up, down := set(always, always), set(always, dice.Const(-1))
	return procedureOf(t, "d20", []int{coins},
		question.Case{When: dice.And(atLeast(1, need), atLeast(0, goal-1)), Add: up, Next: win},
		question.Case{When: atLeast(1, need), Set: set(plus(0, 1)), Add: up},
		question.Case{When: atLeast(0, 2), Set: set(plus(0, -1)), Add: down},
		question.Case{When: always, Add: down, Next: lose})
}

func answerOf(t testing.TB, q *question.Question) odds.Answer {
	t.Helper()
	answer, err := new(Solver).Answer(t.Context(), q, Extras{Quantiles: true, DoneBy: true})
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func wantQuantiles(t *testing.T, tally odds.Tally, median, p90 float64) {
	t.Helper()
	if want := (odds.Quantiles{Median: median, P90: p90}); tally.Quantiles == nil || *tally.Quantiles != want {
		t.Errorf("the quantiles are %v (%s), want %v", tally.Quantiles, tally.Omitted, want)
	}
}

func TestExtendedChecksAreNegativeBinomial(t *testing.T) {
	const p, q = 0.65, 0.35
	for _, goal := range [][2]int{{1, 1}, {8, 3}, {30, 15}} {
		s, f := goal[0], goal[1]
		answer := answerOf(t, extended(t, 8, s, f))
		var won, ended, rolls float64
		var quantiles []float64
		for n := 1; n < s+f; n++ {
			lastOf := func(k int, p, q float64) float64 {
				if n < k {
					return 0
				}
				return float64(combin.Binomial(n-1, k-1)) * math.Pow(p, float64(k)) * math.Pow(q, float64(n-k))
			}
			now := lastOf(s, p, q) + lastOf(f, q, p)
			won, ended, rolls = won+lastOf(s, p, q), ended+now, rolls+float64(n)*now
			for len(quantiles) < 2 && ended >= []float64{0.5, 0.9}[len(quantiles)] {
				quantiles = append(quantiles, float64(n))
			}
			if n <= len(answer.DoneBy) {
				point := answer.DoneBy[n-1]
				near(t, "the rolls of a point", float64(point.Rolls), float64(n), 0)
				near(t, "ended", point.Ended, ended, 1e-12)
				near(t, "won", point.Won, won, 1e-12)
			} else if ended-now < 0.995 && s > 1 {
				t.Errorf("%v: the curve stops before %d rolls", goal, n)
			}
		}
		near(t, "success", answer.Success.Value, won, 1e-12)
		near(t, "rolls", answer.Tallies[0].Mean.Value, rolls, 1e-12)
		wantQuantiles(t, answer.Tallies[0], quantiles[0], quantiles[1])
	}
}

func TestClimbs(t *testing.T) {
	// Of the rolls that do not stall, 13 in 16 move. A run of n moves takes (1 - m^n) / (1 - m) such rolls.
	const move = 13. / 16
	for _, moves := range []int{10, 200, 2000} {
		top := math.Pow(move, float64(moves))
		rolls := (1 - top) / (1 - move) / 0.8
		once := answerOf(t, climb(t, 8, moves, false))
		near(t, "success", once.Success.Value, top, 1e-12)
		near(t, "rolls", once.Tallies[0].Mean.Value, rolls, 1e-12)

		again := answerOf(t, climb(t, 8, moves, true))
		near(t, "rolls with restarts", again.Tallies[0].Mean.Value, rolls/top, 1e-12)
		if again.Success != odds.Certain.Computed(1) || again.Endless != odds.Impossible.Computed(0) {
			t.Errorf("with restarts: %+v", again)
		}
		if tally := again.Tallies[0]; (tally.Quantiles == nil) != (moves > 10) || (tally.Omitted != "") != (moves > 10) {
			t.Errorf("%d moves with restarts: %+v", moves, tally)
		}
	}
	if _, err := new(Solver).Answer(t.Context(), climb(t, 20, 1000, true), Extras{}); !errors.Is(err, ErrTooCostly) {
		t.Errorf("a mean too large for a float gives the error %v", err)
	}
}

func TestGoalOutOfReachTakesForEver(t *testing.T) {
	answer := answerOf(t, climb(t, 21, 10, true))
	if answer.Success != odds.Impossible.Computed(0) || answer.Endless != odds.Certain.Computed(1) ||
		!math.IsInf(answer.Tallies[0].Mean.Value, 1) || answer.DoneBy != nil {
		t.Errorf("%+v", answer)
	}
	wantQuantiles(t, answer.Tallies[0], math.Inf(1), math.Inf(1))
}

func TestTrapsFreezeSomeTalliesAndNotOthers(t *testing.T) {
	// The first roll wins on 7 or more. Otherwise the trial is caught, having paid 5, and then drifts downwards.
	answer := answerOf(t, procedureOf(t, "d20", []int{0},
		question.Case{When: dice.Var(0), Set: set(always), Add: set(always, dice.Const(0), plus(1, -11))},
		question.Case{When: atLeast(1, 7), Add: set(always, always, dice.Const(0)), Next: win},
		question.Case{When: always, Set: set(always), Add: set(always, dice.Const(5), dice.Const(0))}))
	near(t, "endless", answer.Endless.Value, 0.3, 1e-12)
	for i, mean := range []float64{math.Inf(1), 2.2, math.Inf(-1)} {
		near(t, fmt.Sprint("tally ", i), answer.Tallies[i].Mean.Value, mean, 1e-12)
	}
	wantQuantiles(t, answer.Tallies[0], 1, math.Inf(1))
	wantQuantiles(t, answer.Tallies[1], 1, 5)
	wantQuantiles(t, answer.Tallies[2], 0, 0)
	if answer.Success.Certain || len(answer.DoneBy) != 1 {
		t.Errorf("%+v", answer)
	}
}

func TestGamblersRuin(t *testing.T) {
	const p, q, coins, goal = 0.45, 0.55, 8, 12
	answer := answerOf(t, ruin(t, 12, coins, goal))
	won := (1 - math.Pow(q/p, coins)) / (1 - math.Pow(q/p, goal))
	near(t, "success", answer.Success.Value, won, 1e-12)
	near(t, "rolls", answer.Tallies[0].Mean.Value, (coins-goal*won)/(q-p), 1e-12)
	near(t, "winnings", answer.Tallies[1].Mean.Value, goal*won-coins, 1e-12)
	wantQuantiles(t, answer.Tallies[1], -coins, goal-coins)

	fair := answerOf(t, ruin(t, 11, 300, 1000))
	near(t, "success at fair odds", fair.Success.Value, 0.3, 1e-12)
	near(t, "rolls at fair odds", fair.Tallies[0].Mean.Value, 300*700, 1e-12)
}

func TestQuantilesOfRetries(t *testing.T) {
	wantQuantiles(t, answerOf(t, retry(t, "d20", 11)).Tallies[0], 1, 4)
	wantQuantiles(t, answerOf(t, retry(t, "d10", 2)).Tallies[0], 1, 1)
	long := answerOf(t, retry(t, "d1000", 1000))
	wantQuantiles(t, long.Tallies[0], math.Ceil(math.Log(0.5)/math.Log(0.999)), math.Ceil(math.Log(0.1)/math.Log(0.999)))
	if n := len(long.DoneBy); n > maxPoints || long.DoneBy[n-1].Ended < 0.995 || long.DoneBy[n-1].Ended > 0.9951 {
		t.Errorf("the curve has %d points and ends at %+v", n, long.DoneBy[n-1])
	}
}

func TestStepsThatAddNothing(t *testing.T) {
	// Only one roll in 1000 counts, and half of those win.
	answer := answerOf(t, procedureOf(t, "d2000", nil,
		question.Case{When: atLeast(0, 2000), Next: win},
		question.Case{When: atLeast(0, 1999)},
		question.Case{When: always, Add: set(dice.Const(0))}))
	near(t, "rolls", answer.Tallies[0].Mean.Value, 2, 1e-12)
	wantQuantiles(t, answer.Tallies[0], 1, 4)
	near(t, "done by 3", answer.DoneBy[2].Ended, 0.875, 1e-12)
}

func TestTalliesOfASingleCheck(t *testing.T) {
	answer := answerOf(t, procedureOf(t, "d20", nil, question.Case{When: always, Add: set(dice.Var(0), plus(0, -15)), Next: win}))
	near(t, "the mean", answer.Tallies[1].Mean.Value, -4.5, 1e-12)
	wantQuantiles(t, answer.Tallies[0], 10, 18)
	wantQuantiles(t, answer.Tallies[1], -5, 3)
	if answer.DoneBy != nil || !answer.Success.Certain {
		t.Errorf("%+v", answer)
	}
}

func TestValuesThatDifferentCasesRead(t *testing.T) {
	// A d4 says which of four d1000 is paid. Jointly they have 4e12 rows.
	q := procedureOf(t, "d4+d1000+d1000+d1000+d1000", nil, question.Case{})
	step := &q.Steps[0]
	step.Throw.Values, step.Cases = set(dice.Var(0)), nil
	for i := 1; i <= 4; i++ {
		step.Throw.Values = append(step.Throw.Values, dice.Var(i))
		step.Cases = append(step.Cases, question.Case{When: atLeast(0, 5-i), Add: set(plus(i, i)), Next: win})
	}
	near(t, "the pay", answerOf(t, q).Tallies[0].Mean.Value, 503, 1e-12)
}

func TestManyFacesAddUpWithoutDrift(t *testing.T) {
	near(t, "a check", answerOf(t, check(t, "d300000", 30001)).Success.Value, 0.9, 1e-14)
	near(t, "retries", answerOf(t, retry(t, "d300000", 150001)).Tallies[0].Mean.Value, 2, 1e-14)
	near(t, "a count", distributionOf(t, throwOf(t, "d300000cs>=30001")).Mean.Value, 0.9, 1e-14)
	d := distributionOf(t, throwOf(t, "d300000"))
	near(t, "the mean", d.Mean.Value, 150000.5, 1e-14)
	near(t, "at least 30001", d.Totals[30000].AtLeast.Value, 0.9, 1e-14)
}

func TestCheckWithoutDice(t *testing.T) {
	q := procedureOf(t, "d20", nil, question.Case{When: always, Next: lose})
	q.Steps[0].Throw = dice.Throw{}
	if answer := answerOf(t, q); answer.Success != odds.Impossible.Computed(0) || answer.Tallies[0].Mean.Value != 1 {
		t.Errorf("%+v", answer)
	}
}

func TestRareRollsAreNeitherImpossibleNorLost(t *testing.T) {
	rare := math.Pow(6, -33) * 5 / 6
	for _, c := range []struct {
		text string
		need int
		want float64
	}{{"d6!!", 200, rare}, {"100d6", 600, math.Pow(6, -100)}, {"1000d6", 6000, odds.LeastChance}, {"d6!!", 1e6, odds.LeastChance}} {
		answer := answerOf(t, check(t, c.text, c.need))
		near(t, c.text, answer.Success.Value, c.want, 1e-12)
		if answer.Success.Certain || answer.Endings[1].Certain || answer.Endings[1].Value >= 1 {
			t.Errorf("%s: %+v", c.text, answer)
		}
	}
	if answer := answerOf(t, check(t, "d6!!", 1)); answer.Success != odds.Certain.Computed(1) {
		t.Errorf("d6!! at least 1: %+v", answer.Success)
	}
	near(t, "rolls until 200", answerOf(t, retry(t, "d6!!", 200)).Tallies[0].Mean.Value, 1/rare, 1e-12)
	caught := answerOf(t, procedureOf(t, "d6!!", []int{0},
		question.Case{When: dice.Or(dice.Var(0), atLeast(1, 200)), Set: set(always)}, question.Case{When: always, Next: win}))
	near(t, "caught on 200", caught.Endless.Value, rare, 1e-12)
	near(t, "rolls if caught on 200", caught.Tallies[0].Mean.Value, math.Inf(1), 0)
	if _, err := new(Solver).Answer(t.Context(), retry(t, "d6!!", 1e6), Extras{}); !errors.Is(err, ErrTooCostly) {
		t.Errorf("a way out beyond every cut gives the error %v", err)
	}
}

func TestTwoSteps(t *testing.T) {
	// A d4, which is no check, says how many checks in a row must pass.
	q := procedureOf(t, "d20", []int{0},
		question.Case{When: dice.Not(atLeast(1, 11)), Next: lose},
		question.Case{When: atLeast(0, 2), Set: set(plus(0, -1)), Next: question.Target{Index: 1}},
		question.Case{When: always, Next: win})
	setUp := question.Case{When: always, Set: set(dice.Var(1)), Add: set(dice.Const(0)), Next: question.Target{Index: 1}}
	q.Steps = []question.Step{{Throw: throwOf(t, "d4"), Cases: []question.Case{setUp}}, q.Steps[0]}
	near(t, "success", answerOf(t, q).Success.Value, 15./64, 1e-12)
	_, visits, err := new(Solver).AnswerAndVisits(t.Context(), q, Extras{})
	if err != nil {
		t.Fatal(err)
	}
	near(t, "set-ups", visits[0], 1, 1e-12)
	near(t, "checks", visits[1], (1+1.5+1.75+1.875)/4, 1e-12)
}

func TestLongRaceAgreesWithBinomial(t *testing.T) {
	answer := answerOf(t, extended(t, 11, 100, 90))
	near(t, "success", answer.Success.Value, distuv.Binomial{N: 189, P: 0.5}.Survival(99), 1e-11)
}

func TestEndlessCounterIsTooCostly(t *testing.T) {
	q := procedureOf(t, "d2", []int{0}, question.Case{When: atLeast(1, 2), Next: win}, question.Case{When: always, Set: set(plus(0, 1))})
	if _, err := new(Solver).Answer(t.Context(), q, Extras{}); !errors.Is(err, ErrTooCostly) {
		t.Errorf("the error is %v", err)
	}
}

func BenchmarkAnswer(b *testing.B) {
	for _, c := range []struct {
		name string
		q    *question.Question
	}{
		{"check", check(b, "d20", 8)},
		{"exploding check", check(b, "{d8!!,d6!!}kh1", 4)},
		{"8 before 3", extended(b, 8, 8, 3)},
		{"30 before 15", extended(b, 8, 30, 15)},
		{"200 moves with restarts", climb(b, 8, 200, true)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			var s Solver
			for b.Loop() {
				if _, err := s.Answer(b.Context(), c.q, Extras{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
