package throw

import (
	"reflect"
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// unfused gives each roll of one read another that nothing uses, so that it is rolled as any pool is.
func unfused(of dice.Throw) dice.Throw {
	rolls := slices.Clone(of.Rolls)
	for i := range rolls {
		rolls[i].Reads = []dice.Fold{rolls[i].Reads[0], {Kind: dice.Highest}}
	}
	return dice.Throw{Rolls: rolls, Values: []dice.Expr{of.Values[0].Substitute(func(read int) dice.Expr { return dice.Var(2 * read) })}}
}

func TestFusedThrowsGiveWhatPoolsGive(t *testing.T) {
	block := Block{Seed: 5, Index: 3, Trials: 3*BlockTrials + Rows + 77}
	thresholds := []int{dice.NoLow, -4, 2, 9, 140, dice.NoHigh}
	for text, whole := range map[string]bool{
		"d20": true, "d20+7": true, "-d20": true, "3d6-2*d8+7": true, "d20+2*(3d20cs>=7)-d20": true, "d20-3*(d6==2)": true,
		"4d6kh3": true, "5d6dh1": true, "2d20kl1+2d20kh1": true, "10d10cs>=8": true, "6d6cs<=2": true, "4d6cs>=7": true, "4d6cs>=1": true,
		"40d6": true, "70d2-30d20": true,
		"d6*2d6": false, "max(3d6,4d6kh3)": false, "2*4d6kh3": false, "(2d6)>=7": false, "200*2d6": false, "3d6+d1000": false,
	} {
		expr, err := dice.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		of, err := expr.Throw()
		if err != nil {
			t.Fatal(err)
		}
		fast, slow := NewRoller(of), NewRoller(unfused(of))
		if whole && fast.program.fused == nil || slow.program.fused != nil {
			t.Errorf("%s is not rolled in two ways", text)
		}
		var got, want Histogram
		if fast.Tally(t.Context(), block, &got) != nil || slow.Tally(t.Context(), block, &want) != nil || !reflect.DeepEqual(got.Table(), want.Table()) {
			t.Errorf("%s: tallied %v, want %v", text, got.Table(), want.Table())
		}
		for from := range thresholds {
			some := thresholds[from:min(from+1+from%3, len(thresholds))]
			got, want := make([]int64, len(some)), make([]int64, len(some))
			if fast.Count(t.Context(), block, some, got) != nil || slow.Count(t.Context(), block, some, want) != nil || !slices.Equal(got, want) {
				t.Errorf("%s at least %v: counted %v, want %v", text, some, got, want)
			}
		}
	}
}
