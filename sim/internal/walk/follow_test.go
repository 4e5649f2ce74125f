package walk

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// someValues come close together, far apart, rising, falling or infinite.
func someValues(r *rand.Rand) []group {
	span, slope, far := 1<<r.IntN(20), r.IntN(5)-2, r.IntN(3)
	groups := make([]group, 1+r.IntN(1<<r.IntN(12)))
	for i := range groups {
		groups[i] = group{float64(r.IntN(span) - span/2 + slope*i), 1 + r.Int64N(3)}
		if r.IntN(100) < far {
			groups[i].value = []float64{math.Inf(-1), -1e18, 1e18, math.Inf(1)}[r.IntN(4)]
		}
	}
	return groups
}

func TestAPlaceKeepsEveryValue(t *testing.T) {
	r, follower := rand.New(rand.NewPCG(1, 2)), tallyFollower{places: make([]values, 1)}
	for range 500 {
		got, want := Frequencies{}, Frequencies{}
		for _, g := range someValues(r) {
			follower.send(&move{add: []float64{3}}, g.value, g.trials)
			want[g.value+3] += g.trials
		}
		follower.leave(0)
		for _, g := range follower.leaving {
			got[g.value] += g.trials
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestPercentilesAreThoseOfTheSortedTrials(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		lists := [][]group{someValues(r), nil, someValues(r)}
		var each []float64
		for _, g := range slices.Concat(lists...) {
			each = append(each, slices.Repeat([]float64{g.value}, int(g.trials))...)
		}
		slices.Sort(each)
		s := Sample{Trials: int64(len(each)), tallies: [][][]group{lists}}
		for _, percent := range []int{50, 90} {
			want := each[0]
			for below := 0; 100*below < percent*len(each); below++ {
				want = each[below]
			}
			if got := s.Percentile(0, int64(percent)); got != want {
				t.Fatalf("percentile %d of %d trials is %v, want %v", percent, len(each), got, want)
			}
		}
	}
}
