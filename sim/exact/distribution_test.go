package exact

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/dist"
	"github.com/oddsmith/oddsmith/sim/odds"
)

func throwOf(t testing.TB, text string) dice.Throw {
	t.Helper()
	formula, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	throw, err := formula.Throw()
	if err != nil {
		t.Fatal(err)
	}
	return throw
}

func distributionOf(t testing.TB, throw dice.Throw) odds.Distribution {
	t.Helper()
	d, err := new(Solver).Distribution(t.Context(), throw)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// near holds got to want within a relative error.
func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if got != want && !(math.Abs(got/want-1) <= within) {
		t.Errorf("%s is %.15g, want %.15g", what, got, want)
	}
}

// The figures were published at these sources, or are the right answers to faults reported there. Each was
// recomputed with fractions and rounded to 12 digits.
func TestPublishedOdds(t *testing.T) {
	for _, c := range []struct {
		text, figure string
		want         float64
		source       string
	}{
		{"20d10", "=110", 0.0308191892374, "github.com/neilslater/games_dice"},
		{"5d10!!kh2", "mean", 18.9859925805, "github.com/neilslater/games_dice"},
		{"d6!!cs>=9", "=1", 4. / 36, "github.com/neilslater/games_dice"},
		{"2d20ro1kh1", ">=4", 0.98844375, "bg3.wiki"},
		{"{1d6ro<=2,1d6}kh1", "mean", 4.76851851852, "bg3.wiki"},
		{"6{4d6dl1}kh1", ">=18", 0.0933678835276, "anydice.catlikecoding.com/articles/4d6-drop-lowest"},
		{"{1d4!!,1d6!!}kh1", ">=8", 0.192708333333, "tablegameshub.com/savage-worlds-dice-calculator"},
		{"4dF", "=0", 19. / 81, "alexgude.com/blog/fate-dice-statistics"},
		{"5d10cs>=6f1", ">=1", 0.844, "github.com/QuentinAndre11/D10-WoD-Probabilities"},
		{"d6!", "=13", 0.00462962962963, "github.com/HighDiceRoller/icepool"},
		{"d6rr<=2", "=3", 0.25, "github.com/HighDiceRoller/icepool"},
		{"1+2d3-3*4d2/5", "mean", 1.75, "github.com/posita/dyce"},
		{"max(4d7,2d10)", "mean", 16.5967013744, "github.com/posita/dyce"},
		{"{d4,d6,d8}kh2", "mean", 8.625, "github.com/posita/dyce"},
		{"d24+d23+d20+d16+d11+d9+d7+d4", ">=65", 64800983. / 163215360, "github.com/open-thought/reasoning-gym/pull/110"},
		{"6d10!>=9cs>=8", "mean", 2.25, "github.com/dice-roller/rpg-dice-roller/issues/91"},
		{"6d10!!kh3", "mean", 26.5418219552, "github.com/ArtemGr/Sidekick/issues/71"},
		{"2d6!+1d4!", "mean", 11.7333333333, "github.com/Humblemonk/DiceMaiden/issues/30"},
		{"d10ro1!!", "=1", 0.01, "github.com/OpenNingia/l5r-character-manager-3/issues/80"},
		{"8d6ro1min2", "mean", 31.5555555556, "github.com/kakaroto/Beyond20/issues/321"},
		{"(2d10kl1-1)*10+1d10", "<=50", 0.75, "github.com/Miskatonic-Investigative-Society/CoC7-FoundryVTT/pull/757"},
	} {
		d := distributionOf(t, throwOf(t, c.text))
		figures := map[string]float64{"mean": d.Mean.Value}
		for _, total := range d.Totals {
			figures[fmt.Sprint("=", total.Total)] = total.Chance.Value
			figures[fmt.Sprint(">=", total.Total)] = total.AtLeast.Value
			figures[fmt.Sprint("<=", total.Total)] = total.AtMost.Value
		}
		near(t, c.text+" "+c.figure+" ("+c.source+")", figures[c.figure], c.want, 1e-11)
	}
}

func TestLargePoolsKeepTheirMoments(t *testing.T) {
	// The kth lowest of n dice is above a face when fewer than k of them are at or under it.
	upperHalf := 0.0
	for face := 1; face < 40; face++ {
		for k := 21; k <= 40; k++ {
			upperHalf += distuv.Binomial{N: 40, P: float64(face) / 40}.CDF(float64(k - 1))
		}
	}
	for text, mean := range map[string]float64{
		"1000d6": 3500, "100d6!!": 420, "100d6!": 420, "d6!>=2": 21, "40d40kh20": 20 + upperHalf,
		"100d{1,1000,1000000}": 100 * 1001001. / 3, "d6!!*d4!!": 4.2 * 10 / 3, "2d10000kh1": 10001 * 39999. / 60000,
	} {
		near(t, "the mean of "+text, distributionOf(t, throwOf(t, text)).Mean.Value, mean, 1e-12)
	}
	near(t, "the deviation of 1000d6", distributionOf(t, throwOf(t, "1000d6")).Deviation, math.Sqrt(35000./12), 1e-12)
	if mean := distributionOf(t, throwOf(t, "7dF")).Mean.Value; mean != 0 {
		t.Errorf("the mean of 7dF is %g", mean)
	}
}

func TestTotalsTooRareForAFloatAreStillListed(t *testing.T) {
	totals := distributionOf(t, throwOf(t, "1000d6")).Totals
	if len(totals) != 5001 {
		t.Fatalf("%d totals, want 5001", len(totals))
	}
	for _, total := range totals {
		if total.Chance.Value <= 0 || total.Chance.Certain ||
			total.AtLeast.Certain != (total.Total == 1000) || total.AtLeast.Certain != (total.AtLeast.Value == 1) ||
			total.AtMost.Certain != (total.Total == 6000) || total.AtMost.Certain != (total.AtMost.Value == 1) {
			t.Fatalf("%+v", total)
		}
	}
}

func TestTotalsAreForeseenOnlyWithoutGaps(t *testing.T) {
	for text, want := range map[string]int{
		"50d1000": 49951, "3d6-2d4+7": 22, "9d10kh2": 19, "2d6min3": 7, "2*d6": 0, "d6!": 0, "2d{1,5}": 0, "d6rr3": 0, "1000d1000": 0,
	} {
		if got, _ := new(Solver).Totals(throwOf(t, text)); got != want {
			t.Errorf("%s has %d totals, want %d", text, got, want)
		}
	}
}

func TestEndlessListsStop(t *testing.T) {
	// d6!! is above 91 with the chance 6^-15 * 5/6 = 1.8e-12, above 93 with 1.06e-12 and above 94 with 7e-13.
	up := distributionOf(t, throwOf(t, "d6!!")).Totals
	if first, last := up[0], up[len(up)-1]; first.Total != 1 || !first.AtLeast.Certain || last.Total != 94 || last.AtMost.Certain {
		t.Errorf("d6!! runs from %+v to %+v", first, last)
	}
	down := distributionOf(t, throwOf(t, "0-d6!!")).Totals
	if first, last := down[0], down[len(down)-1]; first.Total != -94 || first.AtLeast.Certain || !last.AtMost.Certain {
		t.Errorf("0-d6!! runs from %+v to %+v", first, last)
	}
}

func TestFormulasOverManyRolls(t *testing.T) {
	rolls := func(texts ...string) (all []dice.Roll) {
		for _, text := range texts {
			all = append(all, throwOf(t, text).Rolls...)
		}
		return all
	}
	twenty := rolls(strings.Fields(strings.Repeat("d20 ", 21))...)
	var helped, beaten, routed dice.Expr
	for i := range 20 {
		helped = dice.Add(helped, dice.If(dice.AtLeast(dice.Var(i), dice.Const(10)), dice.Const(2), dice.Const(0)))
		beaten = dice.Add(beaten, dice.AtLeast(dice.Var(i), dice.Var(20)))
		routed = dice.Add(routed, dice.AtLeast(dice.Var(i), dice.Add(dice.Var(20), dice.Const(10))))
	}
	helped = dice.Add(helped, dice.Var(20))
	picked := dice.Var(7)
	for i := 6; i > 0; i-- {
		picked = dice.If(dice.Equal(dice.Var(0), dice.Const(i)), dice.Var(i), picked)
	}
	pools := rolls("d7", "10d4", "10d6", "10d8", "10d10", "10d12", "10d20", "10d100")

	for name, c := range map[string]struct {
		rolls  []dice.Roll
		values []dice.Expr
		mean   float64 // of the first value
	}{
		"helpers":             {twenty, []dice.Expr{helped, dice.Var(20)}, 32.5},
		"helpers, read twice": {twenty, []dice.Expr{helped, dice.AtLeast(helped, dice.Const(30))}, 32.5},
		"one opponent":        {twenty, []dice.Expr{beaten, routed}, 10.5},
		"pick a pool":         {pools, []dice.Expr{picked}, 835. / 7},
		"pick a pool twice":   {pools, []dice.Expr{picked, dice.Mul(picked, picked)}, 835. / 7},
	} {
		table, err := (&Solver{Limit: 5e8}).Table(t.Context(), dice.Throw{Rolls: c.rolls, Values: c.values})
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		mean := 0.0
		for i, weight := range table.Weights {
			mean += weight * float64(table.Row(i)[0])
		}
		near(t, name, mean, c.mean, 1e-12)
	}
}

func TestCostlyThrowsAreRefusedBeforeAnyWork(t *testing.T) {
	for _, text := range []string{"10000d1000000", "1000d1000kh500", "d1000000+d1000000", "d5000*d5000", "100d100!>=2"} {
		throw := throwOf(t, text)
		if _, err := new(Solver).Table(t.Context(), throw); dist.Cost(throw, tails[0]) <= MaxWork || !errors.Is(err, ErrTooCostly) {
			t.Errorf("%s costs %g and gives the error %v", text, dist.Cost(throw, tails[0]), err)
		}
	}
}

func TestFailedFormulasAreErrorsOnlyWhereReached(t *testing.T) {
	rolls := throwOf(t, "d6+d6").Rolls
	a, b := dice.Var(0), dice.Sub(dice.Var(1), dice.Const(3))
	for _, c := range []struct {
		value dice.Expr
		want  error
	}{
		{dice.Binary(dice.OpDiv, a, b), dice.ErrDivideByZero},
		{dice.If(b, dice.Binary(dice.OpDiv, a, b), a), nil},
		{dice.If(dice.AtLeast(a, dice.Const(7)), dice.Binary(dice.OpDiv, b, b), a), nil},
		{dice.Mul(dice.Mul(a, dice.Const(1e14)), b), dice.ErrOverflow},
		{dice.Add(dice.Mul(a, dice.Const(1e14)), dice.Mul(dice.Var(1), dice.Const(1e14))), dice.ErrOverflow},
	} {
		if _, err := new(Solver).Table(t.Context(), dice.Throw{Rolls: rolls, Values: []dice.Expr{c.value}}); !errors.Is(err, c.want) {
			t.Errorf("%v: the error is %v, want %v", c.value, err, c.want)
		}
	}
}

func TestSolverSharesTablesButNotCancellation(t *testing.T) {
	var s Solver
	throw := throwOf(t, "1000d6")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.Table(ctx, throw); !errors.Is(err, context.Canceled) {
		t.Fatalf("a cancelled call gives %v", err)
	}
	var group sync.WaitGroup
	var weights [8]*float64
	for i := range weights {
		group.Go(func() {
			if table, err := s.Table(t.Context(), throw); err == nil {
				weights[i] = &table.Weights[0]
			}
		})
	}
	group.Wait()
	for _, w := range weights {
		if w == nil || w != weights[0] {
			t.Fatal("an equal throw failed, or was solved again")
		}
	}
}

func BenchmarkDistribution(b *testing.B) {
	for _, text := range []string{"10d10!!kh3", "100d6", "50d20kh10", "1000d6", "100d100kh50", "1000d6dl1", "largest_set(300d10)",
		"highest(cancel(11d6,11d6))", "beats(10d10,10d10)", "largest_set(30d10)", "largest_set(draw(13,{1..13},4))"} {
		throw := throwOf(b, text)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				distributionOf(b, throw)
			}
		})
	}
}
