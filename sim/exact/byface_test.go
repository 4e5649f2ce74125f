package exact

import (
	"testing"

	"github.com/oddsmith/oddsmith/sim/internal/oracle"
)

func TestMeansOfPools(t *testing.T) {
	for _, c := range []struct {
		text string
		mean float64
	}{
		// From Icepool 2.2.2.
		{"largest_set(30d10)", 5.90693477811193},
		{"highest(cancel(11d6, 11d6))", 4.76713015424404},
		{"beats(10d10, 10d10)", 3.64797639435202},
		{"longest_run(draw(13, {1..13}, 4))", 4.8692336131589},
		{"draw(7, {1..13}, 4)kh3", 30.8954407294833},
		{"sets(12d8, 3)", 1.45599504292477},
		{"nth(pool(4d6, 3d8, 2d10), 4)", 4.83449514130015},
		{"cancel(7d6, 5d8)kl2", 4.57620555710237},
		{"beats(6d8kl4, 5d6)", 0.985143337720706},
		{"(2d4)d(2*d3)kh3", 9.01805586016155},

		// By hand. Each kind of die takes the modifiers of a pool in its own way.
		{"pool(2d6, d8)!", 2*4.2 + 36.0/7},
		{"pool(d4, d6)min3", 3.25 + 4},
		{"pool(d4, pool(2d6kh1))ro1", (2.5+9)/4 + 161.0/36 + 2.5/36},
		{"pool(d6ro1)ro1", 47.0/12 + 2.5/36},
		{"d6!o>=1", 7},
		{"d1!limit5", 6},
		{"40d6ro<=5limit1cs=6", 41.0 / 6},
		{"draw(40, {0:113, 1:3})", 40 * 3.0 / 116},
		{"(d4-2)d6", 3.5 * 3 / 4},
		{"(d2)d6dl2", 0},
		{"draw(d4, {5,7})", 6.0/4 + 12*3.0/4},

		// A named roll is the same dice wherever it stands.
		{"beats(a, a) + cancel(a, a) + 1", 1},
		{"pool(a, b) = a + b", 1},
		{"cancel(pool(a, b), b) = a", 1},
		{"cancel(a, b) - cancel(b, a) = a - b", 1},
		{"beats(a, b) + beats(b, a) <= 2", 1},
		{"largest_set(pool(a, a)) = 2*largest_set(a)", 1},
		{"highest(a) + nth(a, 2) + lowest(a) = a", 1},
		{"count(pool(a)ro2..5 = 6) >= count(a = 6)", 1},
		{"count(a = highest(a)) <= largest_set(a)", 1},
		{"count(rolled >= 1) + 0*sets(rolled, 1)", 2},
		{"cancel(pool(rolled, b), b) = rolled", 1},
	} {
		throw := oracle.Bind(c.text, map[string]string{"a": "3d6", "b": "2d6", "rolled": "(d3)d4"})
		d := distributionOf(t, throw)
		near(t, c.text, d.Mean.Value, c.mean, 1e-12)
		if bounds := throw.Bounds()[0]; !bounds.Holds(d.Totals[0].Total) || !bounds.Holds(d.Totals[len(d.Totals)-1].Total) {
			t.Errorf("%s reaches outside its bounds, %v", c.text, bounds)
		}
	}
}
