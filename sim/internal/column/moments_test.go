package column

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

func TestMomentsByGroup(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var got Moments
	for range 300 {
		rows, groups, span := Step<<r.IntN(7), 1+r.IntN(1<<r.IntN(9)), 2<<r.IntN(36)
		low, from := r.IntN(1<<40)-1<<39, r.IntN(rows)
		to := from + 1 + r.IntN(rows-from)
		values, numbers := make([]int, rows), make([]int, rows)
		for row := range values {
			values[row], numbers[row] = low+r.IntN(span), r.IntN(groups)
		}
		want := make([]kernel.Moments, groups)
		for row := from; row < to; row++ {
			m, n := &want[numbers[row]], float64(values[row]-values[from])
			m.Count, m.Sum, m.Squares = m.Count+1, m.Sum+n, m.Squares+n*n
		}

		got.Find(new(Machine), FromInts(new(Register), values), FromInts(new(Register), numbers), groups, from, to)
		for group, m := range got.Groups {
			if w := want[group]; m.Count != w.Count || m.Sum != w.Sum || math.Abs(m.Squares-w.Squares) > 1e-12*w.Squares {
				t.Fatalf("rows %d to %d, group %d of %d: got %v, want %v", from, to, group, groups, m, w)
			}
		}
		if got.Origin != values[from] || len(got.Groups) != groups {
			t.Fatalf("%d groups from %d, want %d from %d", len(got.Groups), got.Origin, groups, values[from])
		}
	}
}
