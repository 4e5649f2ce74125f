package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMomentsOfFewGroupsAreThoseOfThePlainLoop(t *testing.T) {
	eachWay(t, func(t *testing.T) {
		r, taken := rand.New(rand.NewPCG(1, 2)), 0
		for range 300 {
			groupBits, most := uint(r.IntN(11)), 1<<(1+r.IntN(21))-1
			groups := 1<<groupBits - r.IntN(1<<groupBits)/2
			occurring := []int{r.IntN(groups), r.IntN(groups), r.IntN(groups)}
			lanes := make([]int, 1<<13)
			for i := range lanes {
				lanes[i] = max(r.IntN(most+1), most*r.IntN(2))<<groupBits | occurring[r.IntN(len(occurring))]
			}
			x := make([]uint64, len(lanes)/2)
			Bits32.Pack(x, lanes, 0)
			from, to, origin := r.IntN(2)*r.IntN(4000), len(lanes)-r.IntN(2)*r.IntN(4000), r.IntN(most+1)

			got, want := make([]Moments, groups), make([]Moments, groups)
			if MomentsOfFew(got, x, from, to, groupBits, origin, most, len(occurring)) {
				taken++
				Bits32.MomentsBy(want, x, from, to, groupBits, 0, origin)
			}
			if !slices.Equal(got, want) {
				t.Fatalf("lanes %d to %d, with numbers to %d in groups %v: got %v, want %v", from, to, most, occurring, got, want)
			}
		}
		if t32 := twins[Bits32]; t32 != nil && t32.sumGroup != nil && taken < 200 {
			t.Errorf("the twin took only %d", taken)
		}
	})
}
