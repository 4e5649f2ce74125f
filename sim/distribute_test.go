package sim

import (
	"errors"
	"math"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/odds"
)

func TestDistributionOfTwoDice(t *testing.T) {
	d := must(Distribute(t.Context(), []dice.Throw{throwOf("2d6")}, simulate(500_000)))[0]
	near(t, "the mean", d.Mean, 7)
	if d.Method != odds.Sim || d.Trials != 500_000 || len(d.Totals) != 11 || math.Abs(d.Deviation-math.Sqrt(35.0/6)) > 0.01 {
		t.Fatalf("%+v", d)
	}
	below := 0.0
	for _, total := range d.Totals {
		chance := (6 - math.Abs(float64(total.Total-7))) / 36
		near(t, "exactly", total.Chance, chance)
		near(t, "at least", total.AtLeast, 1-below)
		near(t, "at most", total.AtMost, below+chance)
		if below += chance; total.AtLeast.Certain != (total.Total == 2) || total.AtMost.Certain != (total.Total == 12) {
			t.Errorf("%+v", total)
		}
	}
}

func TestDistributionOfScatteredTotals(t *testing.T) {
	for text, want := range map[string][]float64{"d2*1000000+d2": {1, 1, 1, 1}, "max(d4,3)*1000000": {3, 1}, "2d{1,1000000000}": {1, 2, 1}} {
		d := must(Distribute(t.Context(), []dice.Throw{throwOf(text)}, simulate(100_000)))[0]
		if len(d.Totals) != len(want) {
			t.Fatalf("%s has the totals %v", text, d.Totals)
		}
		for i, ways := range want {
			near(t, text, d.Totals[i].Chance, ways/4)
		}
	}
}

func TestDistributionListsTotalsThatDidNotComeUp(t *testing.T) {
	d := must(Distribute(t.Context(), []dice.Throw{throwOf("20d6")}, simulate(100)))[0]
	if last := d.Totals[len(d.Totals)-1]; len(d.Totals) != 101 || last.Chance.Value != 0 || last.Chance.Certain || last.Chance.High == 0 {
		t.Errorf("%d totals, the last %+v", len(d.Totals), last)
	}
}

func TestDistributionChoosesItsEngine(t *testing.T) {
	throws := []dice.Throw{throwOf("3d6"), throwOf("10d6"), throwOf("d6!"), throwOf("1500d2"), throwOf("4")}
	for i, d := range must(Distribute(t.Context(), throws, Options{})) {
		if simulated := []bool{true, false, false, false, true}[i]; d.Method != odds.Exact || (d.Simulated != nil) != simulated {
			t.Errorf("throw %d was answered by %s, with the trials %v", i, d.Method, d.Simulated)
		}
	}
}

func TestDistributionErrorsNameTheThrow(t *testing.T) {
	for name, bad := range map[string]dice.Throw{"no value": {}, "too many totals": throwOf("d1000000 * d1000000")} {
		_, err := Distribute(t.Context(), []dice.Throw{throwOf("3d6"), bad}, Options{})
		if about, ok := errors.AsType[*QuestionError](err); !ok || about.Index != 1 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTotalsAreLimitedOverAllThrows(t *testing.T) {
	throws := []dice.Throw{throwOf("d600000"), throwOf("d400001")}
	for _, opts := range []Options{{Method: odds.Exact}, simulate(10)} {
		if _, err := Distribute(t.Context(), throws, opts); !errors.Is(err, ErrTooManyTotals) {
			t.Errorf("by %s: got the error %v", opts.Method, err)
		}
	}
}
