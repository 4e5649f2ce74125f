package throw

import (
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

func TestHandsOfEverySizeAreSorted(t *testing.T) {
	trials := func(h hand) [][]int {
		faces := make([][]int, sampled)
		for _, die := range h.dice {
			for trial, face := range ints(die) {
				faces[trial] = append(faces[trial], face)
			}
		}
		return faces
	}
	for _, size := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 16, 17, 31, 33, 100, 257} {
		h := newHeld(&table{rows: Rows}, newRoll(rewrite.FixedRoll(dice.Roll{Pool: dice.Pool{Count: size, Die: dice.Die{Sides: 3 * size}}})))
		h.generator.Seed(7)
		h.deal()
		want := trials(h.hands[0])
		for _, few := range []int{1, 2, 3, 5, size/2 + 1, size} {
			for trial, got := range trials(hand{dice: h.sort(&hand{dice: h.hands[0].dice}, few)}) {
				slices.Sort(want[trial])
				if slices.Reverse(got); !slices.Equal(got, want[trial][max(0, size-few):]) {
					t.Fatalf("got %v as the highest %d of %v", got, few, want[trial])
				}
			}
		}
	}
}
