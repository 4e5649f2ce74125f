package scenarios

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// TestSlope holds the searches against a walk over every value, on staircases with flats, either
// direction, and a gate at either end.
func TestSlope(t *testing.T) {
	const reach = 60
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		stairs := make([]float64, 2*reach+1) // from the easiest value to the hardest
		for i := range stairs {
			stairs[i] = float64(1+random.IntN(19)) / 20
		}
		slices.Sort(stairs)
		slices.Reverse(stairs)
		harder, easiest, hardest := 1-2*random.IntN(2), -40-random.IntN(40), 40+random.IntN(40)
		chance := func(value int) float64 {
			step := min(max(value*harder, -reach), reach)
			if step < easiest || step > hardest {
				return forbidden
			}
			return stairs[step+reach]
		}
		s := slope{chance, func(func() []int) {}, random.IntN(41) - 20, 1}
		if !s.survey() || s.harder != harder {
			t.Fatalf("the direction is %d, want %d", s.harder, harder)
		}

		target, kept := random.Float64(), random.IntN(2*reach+1)-reach
		want, wantFound, nearest := 0, false, kept
		gap := func(value int) float64 { return math.Abs(chance(value) - target) }
		for step := -reach; step <= reach; step++ {
			value := step * harder
			if chance(value) >= target {
				want, wantFound = value, step < reach
			}
			if gap(value) < gap(nearest) || gap(value) == gap(nearest) && (value-kept)*(value-kept) < (nearest-kept)*(nearest-kept) {
				nearest = value
			}
		}
		if got, found := s.hardest(target); found != wantFound || found && got != want {
			t.Fatalf("the hardest with %v is %d (%v), want %d (%v)", target, got, found, want, wantFound)
		}
		if got := s.nearest(target, kept); got != nearest {
			t.Fatalf("the nearest to %v from %d is %d, want %d", target, kept, got, nearest)
		}
	}
}
