package sim

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/odds"
)

func answerAll(t testing.TB, opts Options, questions ...*question.Question) ([]*odds.Answer, int64) {
	t.Helper()
	answers, rolled, err := Answer(t.Context(), questions, opts)
	if err != nil {
		t.Fatal(err)
	}
	return answers, rolled
}

func answerOne(t testing.TB, opts Options, q *question.Question) *odds.Answer {
	t.Helper()
	answers, _ := answerAll(t, opts, q)
	return answers[0]
}

func simulate(trials int64) Options { return Options{Method: odds.Sim, Trials: trials, Seed: 1} }

func varied() (questions []*question.Question) {
	for _, v := range variety() {
		questions = append(questions, v.question)
	}
	return questions
}

// near holds an estimate to within two and a half of its intervals, about five standard errors.
func near(t *testing.T, what string, got odds.Estimate, want float64) {
	t.Helper()
	if got.Value != want && !(math.Abs(got.Value-want) <= 1.25*(got.High-got.Low)+1e-9) {
		t.Errorf("%s is %+v, want %v", what, got, want)
	}
}

func TestSimulationAgreesWithExact(t *testing.T) {
	for _, v := range variety() {
		t.Run(v.name, func(t *testing.T) {
			opts := Options{Method: odds.Sim, Trials: 100_003, Seed: 7, Quantiles: true, DoneBy: true}
			got := answerOne(t, opts, v.question)
			opts.Method = odds.Exact
			want := answerOne(t, opts, v.question)
			if got.Method != odds.Sim || got.Trials != opts.Trials || want.Method != odds.Exact {
				t.Fatalf("answered by %s with %d trials, and by %s", got.Method, got.Trials, want.Method)
			}
			wanted := append(slices.Clone(want.Endings), want.Success, want.Endless)
			for i, chance := range append(got.Endings, got.Success, got.Endless) {
				near(t, fmt.Sprint("chance ", i), chance, wanted[i].Value)
				if chance.Certain != wanted[i].Certain {
					t.Errorf("chance %d is %+v, want %+v", i, chance, wanted[i])
				}
			}
			for i, tally := range got.Tallies {
				near(t, fmt.Sprint("mean ", i), tally.Mean, want.Tallies[i].Mean.Value)
				alike := func(a, b float64) bool { return a == b || math.Abs(a-b) <= 1+0.02*math.Abs(b) }
				if q, w := tally.Quantiles, want.Tallies[i].Quantiles; w != nil && (!alike(q.Median, w.Median) || !alike(q.P90, w.P90)) {
					t.Errorf("tally %d has quantiles %v, want %v", i, *q, *w)
				}
			}
			if len(got.DoneBy) > curvePoints || want.DoneBy != nil && got.DoneBy == nil {
				t.Errorf("the curve has %d points", len(got.DoneBy))
			}
			for _, p := range got.DoneBy {
				i := slices.IndexFunc(want.DoneBy, func(w odds.Progress) bool { return w.Rolls == p.Rolls })
				if i >= 0 && math.Abs(p.Ended-want.DoneBy[i].Ended)+math.Abs(p.Won-want.DoneBy[i].Won) > 0.02 {
					t.Errorf("done by %+v, want %+v", p, want.DoneBy[i])
				}
			}
		})
	}
}

// The rolls until a 1 in 4 chance comes up have a mean of 4 and a variance of 12. With a d6 of damage for
// each, the damage has a mean of 14 and a variance of 4*35/12 + 12*3.5².
func TestIntervalsOfMeansHaveTheRightWidth(t *testing.T) {
	const trials = 1_000_000
	for _, sides := range []float64{6, 100_000} { // the larger makes a wide step
		got := answerOne(t, simulate(trials), ask(fmt.Sprintf("d4; d%.0f | a == 1 -> win : : b | -> 0 : x : b", sides)))
		each, variance := (sides+1)/2, (sides*sides-1)/12
		for i, want := range [][2]float64{{4, 12}, {4 * each, 4*variance + 12*each*each}} {
			mean := got.Tallies[i].Mean
			near(t, "the mean", mean, want[0])
			if width := 2 * 1.96 * math.Sqrt(want[1]/trials); math.Abs((mean.High-mean.Low)/width-1) > 0.01 {
				t.Errorf("tally %d is %+v, want a width of %v", i, mean, width)
			}
		}
	}
}

func TestStepsWithTooManyTotalsToList(t *testing.T) {
	for name, c := range map[string]struct {
		steps []string
		want  float64
	}{
		"a few bands":  {[]string{"d100000 | a > 90000 -> lose | a > 30000 + 40000*x -> 0 : x+1 | x >= 1 -> win | -> lose"}, 0.6 * (0.7 + 0.2*0.9)},
		"many bands":   {[]string{"d100000 | x >= 1 and a - a/(4*x)*4*x == 0 -> win | x >= 1 -> lose | -> 0 : 1"}, 0.25},
		"many states":  {[]string{"d70000 | -> 1 : a", "d2 | a*35000 < x -> win | -> lose"}, 0.25},
		"guarded zero": {[]string{"d70000; d2 | x == 0 -> 0 : 1 | b > 1 and a / (b-1) > 35000*x -> win | -> lose"}, 0.25},
	} {
		opts := simulate(100_000)
		opts.Quantiles = true
		near(t, name, answerOne(t, opts, ask(c.steps...)).Success, c.want)
	}
}

// The quotient never reaches 11, so bounds alone would call every roll alike.
func TestDivisionByZeroIsFoundAmongTooManyTotalsToList(t *testing.T) {
	for _, step := range []string{
		"d1000000 + d1000000 | 10 / (a - 1000000) >= 11 -> win | -> lose",
		"d1000000 + d1000000 | 10 / (a - 1000000 - x) >= 11 -> win | x >= 1 -> lose | -> 0 : 1",
	} {
		if _, _, err := Answer(t.Context(), []*question.Question{ask(step)}, simulate(10_000_000)); !errors.Is(err, dice.ErrDivideByZero) {
			t.Errorf("%s: got %v", step, err)
		}
	}
}

func TestExactlyTheTrialsAskedForAreRun(t *testing.T) {
	for _, trials := range []int64{1, 2, 4095, 4097, 65537, 300_001} {
		s := must(newStudy(simulate(trials)))
		cells := []*cell{{question: check("d20", 8)}, {question: climb("d20", 8, 10, "lose")}}
		if rolled := must(s.settle(t.Context(), cells, s.engines())); rolled != 2*trials {
			t.Errorf("rolled %d of 2 × %d", rolled, trials)
		}
		for _, c := range cells {
			if c.stopped[0]+c.stopped[1] != trials {
				t.Errorf("of %d trials, %v ended", trials, c.stopped)
			}
		}
	}
}

func TestFiguresDependOnTheSeedAlone(t *testing.T) {
	questions := varied()
	opts := Options{Method: odds.Sim, Trials: 20_001, Seed: 3, Threads: 1, Quantiles: true, DoneBy: true}
	want, _ := answerAll(t, opts, questions...)
	opts.Threads = 7
	if got, _ := answerAll(t, opts, questions...); !reflect.DeepEqual(got, want) {
		t.Error("7 threads give other figures than 1")
	}

	// The same on every CPU and under the purego tag. It changes only when the streams are meant to.
	const frozen = 0x48b4652227853156
	hash := fnv.New64()
	for _, a := range want {
		a.DoneBy = nil
		for i := range a.Tallies {
			a.Tallies[i].Quantiles = nil
		}
		fmt.Fprintf(hash, "{%v %v %v %v %v %v %v}", a.Method, a.Trials, a.Success, a.Endings, a.Endless, a.Tallies, a.DoneBy)
	}
	if hash.Sum64() != frozen {
		t.Errorf("the figures hash to %#x, want %#x", hash.Sum64(), uint64(frozen))
	}

	opts.Quantiles, opts.DoneBy = false, false
	if got, _ := answerAll(t, opts, questions...); !reflect.DeepEqual(got, want) {
		t.Error("asking for quantiles changes the chances or the means")
	}
	opts.Seed++
	if got := answerOne(t, opts, questions[0]); got.Success == want[0].Success {
		t.Error("the seed changes nothing")
	}
}

func TestGridSharesTrialsAndEqualsItsCells(t *testing.T) {
	for _, throw := range []string{"d20", "2d6!", "d10000 - 4990", "d100000 * d100000 - 2000000000"} {
		var grid []*question.Question
		for needs := range 30 {
			grid = append(grid, check(throw, needs))
		}
		grid = append(grid, grid[3], check(throw, 4))
		answers, rolled := answerAll(t, simulate(100_000), grid...)
		if rolled != 100_000 || answers[30] != answers[3] || answers[31] != answers[4] {
			t.Errorf("%s: rolled %d, or equal questions do not share an answer", throw, rolled)
		}
		for i, q := range grid {
			if alone := answerOne(t, simulate(100_000), q); !reflect.DeepEqual(alone, answers[i]) {
				t.Errorf("%s: cell %d is %+v alone and %+v in the grid", throw, i, alone, answers[i])
			}
		}
	}
}

// Many procedures that see the same dice share the rolling of them.
func TestGridOfProceduresEqualsItsCells(t *testing.T) {
	opts := Options{Method: odds.Sim, Trials: 150_001, Seed: 5, Quantiles: true, DoneBy: true}
	for _, throw := range []string{"d20", "3d6", "d8!", "d(d40)", "{d(d40), d6}kh1"} {
		var grid []*question.Question
		for _, needs := range []int{7, 5, 6, 4, 9, 3, 8} {
			grid = append(grid, extended(throw, needs, 4, 3),
				ask(fmt.Sprintf("%s | x >= 3 -> win | a >= %d -> 0 : x+1 : 1000*a | -> 0 : x+1 : 7", throw, needs)))
		}
		answers, _ := answerAll(t, opts, grid...)
		for i, q := range grid {
			if alone := answerOne(t, opts, q); !reflect.DeepEqual(alone, answers[i]) {
				t.Errorf("%s: cell %d is %+v alone and %+v in the grid", throw, i, alone, answers[i])
			}
		}
	}
}

func TestWhatIsProvedIsCertain(t *testing.T) {
	for name, c := range map[string]struct {
		question *question.Question
		success  float64
		rolled   int64
	}{
		"out of reach":        {check("d20", 21), 0, 1000},
		"cannot fail":         {check("d20", 1), 1, 1000},
		"odd of even faces":   {ask("2*d6 | a == 7 -> win | -> lose"), 0, 1000},
		"dice past listing":   {check("300d1000kh150", 150), 1, 1000},
		"no dice":             {check("10", 8), 1, 0},
		"no dice, many steps": {extended("10", 8, 8, 3), 1, 0},
		"restarts":            {climb("d20", 8, 3, restart), 1, 1000},
		"never":               {climb("d20", 21, 3, restart), 0, 0},
	} {
		answers, rolled := answerAll(t, simulate(1000), c.question)
		if want := (odds.Estimate{Value: c.success, Low: c.success, High: c.success, Certain: true}); answers[0].Success != want || rolled != c.rolled {
			t.Errorf("%s: success is %+v after %d trials", name, answers[0].Success, rolled)
		}
	}
	if unseen := answerOne(t, simulate(1000), check("d6!", 100)).Success; unseen.Certain || unseen.High == 0 {
		t.Errorf("a rare success is %+v", unseen)
	}
}

func TestUnreachableGoalTakesForEver(t *testing.T) {
	for _, throw := range []string{"d20", "10", "300d1000kh150 / 10000"} {
		opts := simulate(1000)
		opts.Quantiles = true
		got := answerOne(t, opts, climb(throw, 21, 10, restart))
		if rolls := got.Tallies[0]; !math.IsInf(rolls.Mean.Value, 1) || !math.IsInf(rolls.Quantiles.Median, 1) || got.Endless.Low != 1 {
			t.Errorf("%s: %+v", throw, got)
		}
	}
}

// With dice too costly to list, the graph comes from bounds and the cost from a pilot.
func TestProcedureOnUnlistedDice(t *testing.T) {
	// By symmetry the middle dice of a pool are as often above their mean as below it, and never on it.
	got := answerOne(t, simulate(400), extended("301d1000km151", 75576, 3, 3))
	near(t, "success", got.Success, 0.5)
	near(t, "rolls", got.Tallies[0].Mean, 4.125)
}

// Seven rounds need 11 or more, on one more d20 each. As one table, their dice would have 20^7 rows.
func TestDiceThatTheStateChooses(t *testing.T) {
	q, chosen, want := ask("d20 | a < 11 -> lose | x >= 6 -> win | -> 0 : x+1"), dice.Var(1), 0.5
	var rolls dice.Binder
	q.Steps[0].Throw = rolls.Throw(bindAll(&rolls, "d20; 2d20kh1; 3d20kh1; 4d20kh1; 5d20kh1; 6d20kh1; 7d20kh1"))
	for round := 1; round < 7; round++ {
		chosen = dice.If(dice.AtLeast(dice.Var(0), dice.Const(round)), dice.Var(1+round), chosen)
		want *= 1 - math.Pow(0.5, float64(1+round))
	}
	q.Steps[0].Cases[0].When = dice.AtLeast(dice.Const(10), chosen)
	if got := answerOne(t, Options{Method: odds.Exact}, q); got.Method != odds.Exact || math.Abs(got.Success.Value-want) > 1e-12 {
		t.Errorf("got %+v, want exactly %v", got, want)
	}
	near(t, "the simulated chance", answerOne(t, simulate(100_000), q).Success, want)
}

func TestChecksOnDiceWithNoLowestTotal(t *testing.T) {
	q := ask("2*(d20! - d20!) + d2 - 1 | (a - 2) / 2 >= -1 and a != 0 -> win | -> lose")
	near(t, "an even contest", answerOne(t, simulate(100_000), q).Success, 0.5)
}

func TestChoiceOfEngine(t *testing.T) {
	const both = odds.Auto
	astronomical := climb("d20", 15, 60, restart)
	for name, c := range map[string]struct {
		opts     Options
		question *question.Question
		want     odds.Method
	}{
		"everyday":               {Options{}, check("d20", 8), both},
		"proved":                 {Options{}, check("d20", 21), both},
		"too costly to confirm":  {Options{}, check("d3000 * d3000", 1_000_000), odds.Sim},
		"few hits":               {Options{}, check("8d6", 48), odds.Exact},
		"few misses":             {Options{}, check("8d6", 9), odds.Exact},
		"few hits, trials given": {Options{Trials: 1000}, check("8d6", 48), odds.Sim},
		"few hits, method given": {Options{Method: odds.Sim}, check("8d6", 48), odds.Sim},
		"many dice":              {Options{}, check("2000d6", 7000), odds.Exact},
		"astronomical":           {Options{Trials: 1000}, astronomical, odds.Exact},
		"beyond exact":           {Options{Method: odds.Exact, Trials: 1000}, check("d1000000 * d1000000", 500_000_000), odds.Sim},
	} {
		got := answerOne(t, c.opts, c.question)
		if byBoth := got.Simulated != nil; byBoth != (c.want == both) || !byBoth && got.Method != c.want {
			t.Errorf("%s: answered by %s, with the trials %v", name, got.Method, got.Simulated)
		}
	}
}

func TestCostliestOfAStudyGoToExact(t *testing.T) {
	s := must(newStudy(Options{}))
	var jobs []*job
	for i, dice := range []float64{600, 1, 500, 400, 2e7} {
		jobs = append(jobs, &job{cells: []*cell{{index: i}}, trials: DefaultTrials, dice: dice})
	}
	var got []int
	for _, c := range s.costliest(jobs) {
		got = append(got, c.index)
	}
	if want := []int{0, 4}; !slices.Equal(got, want) {
		t.Errorf("handed over %v, want %v", got, want)
	}
}

func TestErrorsNameTheQuestion(t *testing.T) {
	for name, c := range map[string]struct {
		opts     Options
		question *question.Question
		says     string
	}{
		"astronomical":      {Options{Method: odds.Sim}, climb("d20", 15, 60, restart), `use "method: exact"`},
		"too many trials":   {simulate(1e11), climb("d20", 12, 12, restart), `lower "trials" to 1`},
		"slow unasked":      {Options{}, check("10000d1000000", 5e9), `about 10000 dice: lower "trials" to 1000000,`},
		"beyond both":       {Options{}, climb("d20", 20, 500, restart), "too much work for the exact engine"},
		"counter runs away": {Options{}, ask("d20 | a == 20 -> win | -> 0 : x+1"), chain.ErrTooManyStates.Error()},
		"divides by zero":   {simulate(1000), ask("d6 | 6 / (a-1) >= 2 -> win | -> lose"), dice.ErrDivideByZero.Error()},
	} {
		_, _, err := Answer(t.Context(), []*question.Question{check("10", 3), check("10", 3), c.question}, c.opts)
		if about, ok := errors.AsType[*QuestionError](err); !ok || about.Index != 2 || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, _, err := Answer(t.Context(), nil, simulate(MaxTrials+1)); err == nil {
		t.Error("no limit on trials")
	}
}

func TestProgressRisesToTheEnd(t *testing.T) {
	var shares []float64
	opts := simulate(5_000_000)
	opts.Progress = func(share float64) { shares = append(shares, share) }
	answerAll(t, opts, check("4d6kh3", 13), extended("d20", 8, 8, 3))
	if len(shares) < 5 || !slices.IsSorted(shares) || math.Abs(shares[len(shares)-1]-1) > 0.002 {
		t.Errorf("progress was %v", shares)
	}
}

func TestCancellingStopsAtOnce(t *testing.T) {
	for _, q := range []*question.Question{check("100d6", 350), climb("d20", 8, 10, restart)} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		start := time.Now()
		_, _, err := Answer(ctx, []*question.Question{q}, simulate(MaxTrials))
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || time.Since(start) > 2*time.Second {
			t.Errorf("%v after %v", err, time.Since(start))
		}
	}
}
