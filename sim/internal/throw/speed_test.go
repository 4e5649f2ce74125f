package throw_test

import (
	"cmp"
	"testing"
	"time"

	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// speed reports the rates of the fastest pair of blocks, which other work on the machine disturbs least.
func speed(b *testing.B, r *throw.Roller, drawn float64, roll func(*throw.Roller, throw.Block) error) {
	best := time.Hour
	block := throw.Block{Seed: 1, Trials: 2 * throw.BlockTrials}
	for b.Loop() {
		start := time.Now()
		if err := roll(r, block); err != nil {
			b.Fatal(err)
		}
		best = min(best, time.Since(start))
		block.Index += 2
	}
	trials := float64(block.Trials) / best.Seconds() / 1e6
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(trials, "Mtrials/s")
	b.ReportMetric(trials*drawn, "Mdice/s")
}

// BenchmarkCount looks for cliffs: dice a second should be alike for throws of every kind.
func BenchmarkCount(b *testing.B) {
	for _, text := range []string{
		"d20", "d20+2*(3d20cs>=7)-d20", "4d6kh3", "10d10cs>=8",
		"d7", "d100", "d1000", "d1000000", "2d6", "4dF", "3d{0,0,1,2}", "40d6", "40d10cs>=7cs=10", "30d20", "20d100", "1000d6",
		"2d20kh1", "3d20km1", "10d10kh3", "20d6kh10", "50d20kh10", "100d100kh50", "1000d6kh500",
		"2d6ro<=2", "4d6rr1kh3", "8d6min2",
		"d6!", "d6!!", "d20!!", "d100!!>=96", "d6!!>=2", "10d10!cs>=8", "10d10!!kh3", "4d6!kh3",
		"{1d8!!,1d6!!}kh1", "6{4d6dl1}kh1", "(d20+d6)/3", "d6*d6", "d1000*d1000", "d100/d6", "d1000/d100", "d1000000/d1000", "max(d20,d12+4)", "abs(d20-d20)",
		"d{1,2,4,7,11,16,22,29,37,46,56,67,79,92,106,121,137,154,172,191,211,232,254,277,301,326,352,379}",
	} {
		b.Run(text, func(b *testing.B) {
			of := parse(b, text)
			thresholds, counts := []int{of.Bounds()[0].Low + 1}, []int64{0}
			speed(b, throw.NewRoller(of), throw.Dice(of), func(r *throw.Roller, block throw.Block) error { return r.Count(b.Context(), block, thresholds, counts) })
		})
	}
}

// BenchmarkTally is the same for whole histograms. A comma and a space part the values.
func BenchmarkTally(b *testing.B) {
	for _, text := range []string{
		"d20", "3d6", "d100", "d1000", "d1000000", "40d6", "d6!!", "d20, d2", "d20, d20", "d20, d20, d2, 2d6", "d1000*d1000", "d1000000/d1000", "3d{1,1000,1000000000}",
		"d20*1000000", "d1000000/7",
	} {
		b.Run(text, func(b *testing.B) {
			of := parseValues(b, text)
			var h throw.Histogram
			r, _ := throw.NewTallier(of)
			speed(b, r, throw.Dice(of), func(r *throw.Roller, block throw.Block) error { return r.Tally(b.Context(), block, &h) })
		})
	}
}

// BenchmarkPools is BenchmarkCount for the notation of pools.
func BenchmarkPools(b *testing.B) {
	// Where a roll decides a number, more dice are drawn than a trial needs. Only those that it needs are counted.
	needed := map[string]float64{
		"(2d6)d6": 2 + 7, "(d20)d6": 1 + 10.5, "(d100)d6": 1 + 50.5, "d(2d6)": 3, "largest_set((d20)d6)": 1 + 10.5,
		"if(d20=20,10d10!!kh3,0)": 1 + 10/0.9/20, "if(d20>=11,3d4,largest_set(300d100))": 1 + 303/2.0,
		"d(d20+1)!": 2.14, "longest_run((min(d6!,20))d10)": 5.3, "(d10)d(d20)": 2 + 5.5, "highest(cancel(d100,(d8)d(d12+1)kh3))": 3 + 4.5,
	}
	for _, text := range []string{
		"(2d6)d6", "(d20)d6", "(d100)d6", "d(2d6)", "d66", "3d6ro2..5cs=6", "6d4!o", "2d8!limit3", "5d10ro<=6limit2cs>=7", "pool(3d6kh1)!",
		"(d20)d6kh3", "largest_set((d20)d6)", "(d10)d(d20)", "d(d100)", "d(d1000)", "highest(cancel(d100,(d8)d(d12+1)kh3))", "d{1,(d1000)}",
		"largest_set(pool(3d12,2d10,d8))", "nth(5d10,2)", "largest_set(10d10)", "largest_set(30d10)", "largest_set(300d10)",
		"largest_set(10d10!)", "sets(10d10,2)", "longest_run(10d10)", "beats(3d6,2d6)", "beats(10d10,10d10)", "highest(cancel(11d6,11d6))",
		"draw(3,{0,1,1,2,2,3,3,4})", "largest_set(draw(13,{1..13},4))", "draw(35,{0:113,1:26})",
		"if(d20=20,10d10!!kh3,0)", "if(d20>=11,3d4,largest_set(300d100))", "d(d20+1)!", "d6!>=2cs>=5", "longest_run((min(d6!,20))d10)", "d{1,(d100)}ro1", "d{1,(d100)}",
		"20d{1,1000,1000000000}!!", "20d{1,1000,1000000000}!!kh3", "largest_set(1000d100)", "30d1000000kh15", "100d1000000kh50", "1000d1000000kh500", "draw(30,{1..1000})", "draw(100,{1..1000})", "draw(500,{1..1000})",
	} {
		b.Run(text, func(b *testing.B) {
			of := parse(b, text)
			speed(b, throw.NewRoller(of), cmp.Or(needed[text], throw.Dice(of)), func(r *throw.Roller, block throw.Block) error {
				return r.Count(b.Context(), block, []int{2}, []int64{0})
			})
		})
	}
}
