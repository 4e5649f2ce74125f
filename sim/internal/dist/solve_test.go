package dist

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// The tests of package exact hold these distributions to published figures and to the oracle.

const testWork, testTail = 2e9, 1e-18

var errTestCost = errors.New("too costly")

func rollerFor(t *testing.T) *roller {
	return &roller{Mixer: Mixer{Meter: NewMeter(t.Context(), testWork, errTestCost)}, tail: testTail}
}

func parse(t *testing.T, text string) dice.Throw {
	t.Helper()
	formula, err := dice.Parse(text)
	var throw dice.Throw
	if err == nil {
		throw, err = formula.Throw()
	}
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return throw
}

// Where the estimate lets a throw through, looking ahead must stop it long before the limit.
func TestCostlyPoolsAreGivenUpEarly(t *testing.T) {
	for _, text := range []string{"highest(cancel(100d6,100d6))", "beats(30d6!,30d6!)", "longest_run(300d100)", "200d20!!kh100"} {
		r := rollerFor(t)
		r.throw(parse(t, text))
		if spent := testWork - r.Left; !errors.Is(r.Err, errTestCost) || spent > testWork/8 {
			t.Errorf("%s takes %g of work, and gives the error %v", text, spent, r.Err)
		}
	}
}

func TestCostIsNearTheWorkDone(t *testing.T) {
	for _, text := range []string{"100d6", "300d20", "50d20kh10", "10d10!!kh3", "100d6!!", "60d6dl1", "200d6km190", "largest_set(100d10)", "d100*d100", "d1000/d100", "d100*d{1,1000000,7000000}", "d6!>=2"} {
		r := rollerFor(t)
		r.throw(parse(t, text))
		if ratio := Cost(parse(t, text), testTail) / (testWork - r.Left); ratio < 0.2 || ratio > 5 {
			t.Errorf("%s: the estimate is %.2g times the work", text, ratio)
		}
	}
}

// The two ways to keep dice share nothing but their arithmetic, and ranked is held to the oracle.
func TestDroppingAgreesWithPlacing(t *testing.T) {
	count := dice.Fold{Kind: dice.Count, Scores: []dice.Score{{On: dice.Span{Low: 2, High: dice.NoHigh}, Points: 1}, {On: dice.Span{Low: 4, High: 4}, Points: -2}}}
	for _, die := range []string{"d2", "d5", "d4ro1", "d{-3,2,2,500}"} {
		for _, reads := range [][]dice.Fold{{{}}, {count}, {{}, count}} {
			for _, keep := range []string{"dl1", "dh1", "dl4", "kh1", "kl7", "km1", "km6", "km9"} {
				pool, r := parse(t, fmt.Sprint(11, die, keep)).Rolls[0].Pool, rollerFor(t)
				p := r.pool(pool)
				c := r.codeFor(reads, p, pool.Keep)
				got := r.dropped(p.kinds[0], pool.Count, pool.Keep, func(face int) int { return c.of(face, 1, false, false) })
				want := r.ranked(p, pool.Keep, c)
				near := func(a, b float64) bool { return math.Abs(a/b-1) <= 1e-12 }
				if r.Err != nil || !slices.Equal(got.Values, want.Values) || !slices.EqualFunc(got.Weights, want.Weights, near) {
					t.Errorf("11%s%s read by %v gives %v and the error %v, want %v", die, keep, reads, got, r.Err, want)
				}
			}
		}
	}
}
