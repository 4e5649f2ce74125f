package throw

import (
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// sampled is how many trials of a column are checked.
const sampled = 200

var everyRead = []dice.Fold{
	{Kind: dice.Total}, {Kind: dice.Highest}, {Kind: dice.Lowest},
	{Kind: dice.Count, Scores: []dice.Score{{On: dice.Span{Low: 3, High: dice.NoHigh}, Points: 2}, {On: dice.Span{Low: 1, High: 1}, Points: -1}}},
}

func ints(c column.Column) []int {
	values := make([]int, sampled)
	c.Ints(values, 0)
	return values
}

// checkKeep rolls the same dice twice: once to keep and read them, and once to list and sort them.
func checkKeep(t *testing.T, of dice.Pool) {
	t.Helper()
	shared := table{rows: Rows}
	p := newPool(&shared, newRoll(rewrite.FixedRoll(dice.Roll{Pool: of, Reads: everyRead})))
	shared.generator.Seed(7)
	p.roll(nil) // leaves old dice in the registers
	start := shared.generator
	var got [][]int
	for _, read := range p.roll(nil) {
		got = append(got, ints(read))
	}
	end, trials := shared.generator, make([][]int, sampled)
	shared.generator = start
	p.each(func(r *rolled) {
		present := ints(r.present)
		for trial, face := range ints(r.die) {
			if present[trial] == 1 {
				trials[trial] = append(trials[trial], face)
			}
		}
	})
	if shared.generator != end {
		t.Errorf("%+v: keeping changed which dice are drawn", of)
	}
	for trial, faces := range trials {
		slices.Sort(faces)
		low, high := of.Keep.Dropped(len(faces))
		var want [4]int
		for _, face := range faces[low : len(faces)-high] {
			want = [4]int{want[0] + face, face, faces[low], want[3] + everyRead[3].Worth(face)}
		}
		for i := range want {
			if got[i][trial] != want[i] {
				t.Fatalf("%+v: read %d of %v is %d, want %d", of, i, faces, got[i][trial], want[i])
			}
		}
	}
}

func TestEveryWayToKeepAgreesWithSorting(t *testing.T) {
	top := dice.Span{Low: 4, High: dice.NoHigh}
	for _, die := range []dice.Die{
		{Sides: 1}, {Sides: 6}, {Sides: 128}, {Sides: 1000}, {Sides: 3, Faces: []int{-300, 0, 70_000}},
		{Sides: 4, Explode: dice.ExplodeIntoDie, ExplodeOn: top},
		{Sides: 4, Explode: dice.ExplodeIntoPool, ExplodeOn: top},
		{Sides: 3, Faces: []int{-2, 1, 200}, Explode: dice.ExplodeIntoPool, ExplodeOn: top, Reroll: dice.RerollUntilGone, RerollOn: dice.Span{Low: -2, High: 1}},
	} {
		for kind := dice.KeepAll; kind <= dice.DropLowest; kind++ {
			for _, size := range [][2]int{{1, 0}, {1, 1}, {2, 1}, {5, 2}, {6, 3}, {7, 7}, {12, 11}, {21, 2}, {21, 10}, {140, 69}} {
				checkKeep(t, dice.Pool{Count: size[0], Die: die, Keep: dice.Keep{Kind: kind, N: size[1]}})
			}
		}
	}
}

func TestPoolsTooLargeToStore(t *testing.T) {
	exploding := dice.Die{Sides: 4, Explode: dice.ExplodeIntoPool, ExplodeOn: dice.Span{Low: 4, High: 4}}
	checkKeep(t, dice.Pool{Count: mostStored + 1, Die: dice.Die{Sides: 20}, Keep: dice.Keep{Kind: dice.KeepMiddle, N: 400}})
	checkKeep(t, dice.Pool{Count: mostStored - 100, Die: exploding, Keep: dice.Keep{Kind: dice.DropHighest, N: 400}})
}
