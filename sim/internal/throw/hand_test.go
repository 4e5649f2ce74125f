package throw

import (
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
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
		h := newHeld(&table{rows: Rows}, dice.Roll{Pool: dice.Pool{Count: size, Die: dice.Die{Sides: 3 * size}}})
		h.generator.Seed(7)
		h.deal()
		dealt := h.hands[0]
		h.sort(&h.hands[0])
		want := trials(dealt)
		for trial, got := range trials(h.hands[0]) {
			slices.Sort(want[trial])
			if slices.Reverse(got); !slices.Equal(got, want[trial]) {
				t.Fatalf("got %v, want %v", got, want[trial])
			}
		}
	}
}
