package kernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

var widths = []Width{Bits8, Bits16, Bits32, Bits64}

// Lengths in words: on, under and over the sizes at which a loop changes its way.
var lengths = []int{1, 3, 4, 15, Chunk, 17, 3 * Chunk, 61, 33 * Chunk, longestCount + 2*Chunk + 5}

// eachWay runs a test on the plain loops, and again on each set of their twins.
func eachWay(t *testing.T, test func(t *testing.T)) {
	t.Helper()
	chosen, chosenFused := twins, fused
	defer func() { twins, fused = chosen, chosenFused }()
	for _, set := range append([]instructionSet{{name: "plain", present: true}}, instructionSets...) {
		t.Run(set.name, func(t *testing.T) {
			if !set.present {
				t.Skipf("this processor lacks %s", set.name)
			}
			twins, fused = set.twins, set.fused
			test(t)
		})
	}
}

// sample makes random lanes of one width and length.
type sample struct {
	*rand.Rand
	w     Width
	words int
	most  int // that a lane holds
}

// eachSample runs a test each way, on every width and length.
func eachSample(t *testing.T, test func(t *testing.T, s sample)) {
	t.Helper()
	eachWay(t, func(t *testing.T) {
		for _, w := range widths {
			for _, words := range lengths {
				t.Run(fmt.Sprintf("%dx%d", w.bits(), words), func(t *testing.T) {
					test(t, sample{rand.New(rand.NewPCG(uint64(w), uint64(words))), w, words, int(w.mask() >> 1)})
				})
			}
		}
	})
}

// upTo favours the ends, where a lane would spill into the next.
func (s sample) upTo(most int) int {
	return []int{0, most, int(s.Uint64N(uint64(most) + 1))}[min(s.IntN(6), 2)]
}

func (s sample) lanes(most int) ([]int, []uint64) {
	values, words := make([]int, s.w.Lanes(s.words)), make([]uint64, s.words)
	for i := range values {
		values[i] = s.upTo(most)
	}
	s.w.Pack(words, values, 0)
	return values, words
}

// check runs a kernel between guard words, and compares each lane with want.
func (s sample) check(t *testing.T, run func(dst []uint64), want func(i int) int) {
	t.Helper()
	const guard = 0xdeadbeefdeadbeef
	memory := slices.Repeat([]uint64{guard}, s.words+2)
	run(memory[1 : s.words+1])
	if memory[0] != guard || memory[s.words+1] != guard {
		t.Fatal("wrote outside the destination")
	}
	got := make([]int, s.w.Lanes(s.words))
	s.w.Unpack(got, memory[1:], 0, 0)
	for i := range got {
		if got[i] != want(i) {
			t.Fatalf("lane %d is %d, want %d", i, got[i], want(i))
		}
	}
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func TestWidthFor(t *testing.T) {
	for most, want := range map[int]Width{
		0: Bits8, 127: Bits8, 128: Bits16, 1<<15 - 1: Bits16, 1 << 15: Bits32, 1<<31 - 1: Bits32, 1 << 31: Bits64, 1 << 62: Bits64,
	} {
		if got := WidthFor(most); got != want {
			t.Errorf("%d takes %d bits, want %d", most, got.bits(), want.bits())
		}
	}
}

func TestFill(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		n := s.upTo(s.most)
		s.check(t, func(dst []uint64) { s.w.Fill(dst, n) }, func(int) int { return n })
	})
}

func TestAddTimes(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		a, x := s.lanes(s.most / 2)
		b, y := s.lanes(s.most / 6)
		for times := -3; times <= 3; times++ {
			plus := max(0, -times*(s.most/6))
			s.check(t, func(dst []uint64) { s.w.AddTimes(dst, x, y, times, plus) },
				func(i int) int { return a[i] + b[i]*times + plus })
		}
		s.check(t, func(dst []uint64) {
			s.w.AddTimes(dst, x, x, 0, 9)
			s.w.AddTimes(dst, dst, dst, 0, -9)
		}, func(i int) int { return a[i] })
	})
}

func TestMultiply(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		for _, most := range []int{1, 11, s.most / 3} {
			a, x := s.lanes(most)
			b, y := s.lanes(s.most / most)
			s.check(t, func(dst []uint64) { s.w.Multiply(dst, x, y) }, func(i int) int { return a[i] * b[i] })
		}
	})
}

func TestDivide(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		for _, most := range []int{3, 100, s.most >> (s.w.bits() / 2), s.most} {
			a, x := s.lanes(s.most)
			b, y := s.lanes(most - 1)
			for i := range b {
				if b[i]++; i%2 == 0 && a[i] >= b[i] { // on or just under a multiple, where rounding would tell
					a[i] -= a[i]%b[i] + s.IntN(2)
				}
			}
			s.w.Pack(x, a, 0)
			s.w.Pack(y, b, 0)
			s.check(t, func(dst []uint64) { s.w.Divide(dst, x, y) }, func(i int) int { return a[i] / b[i] })
		}
	})
}

func TestScore(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		sums, sum := s.lanes(s.most - 2)
		values, x := s.lanes(s.most)
		for points := -2; points <= 2; points++ {
			one, other, plus := s.upTo(s.most), s.upTo(s.most), max(0, -points)
			low, high := min(one, other), max(one, other)
			s.check(t, func(dst []uint64) { s.w.Score(dst, sum, x, low, high, points, plus) },
				func(i int) int { return sums[i] + plus + points*truth(low <= values[i] && values[i] <= high) })
		}
	})
}

func TestComparisons(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		a, x := s.lanes(s.most)
		b, y := s.lanes(s.most)
		sums, sum := s.lanes(s.most - 1)
		tests, test := s.lanes(1)
		other := make([]uint64, s.words)
		s.check(t, func(dst []uint64) { s.w.AddAtLeast(dst, sum, x, y) }, func(i int) int { return sums[i] + truth(a[i] >= b[i]) })
		s.check(t, func(dst []uint64) { s.w.Order(dst, other, x, y) }, func(i int) int { return min(a[i], b[i]) })
		s.check(t, func(dst []uint64) { s.w.Order(other, dst, x, y) }, func(i int) int { return max(a[i], b[i]) })
		s.check(t, func(dst []uint64) { s.w.Cancel(dst[:copy(dst, x)], slices.Clone(y)) }, func(i int) int { return a[i] * truth(a[i] != b[i]) })
		s.check(t, func(dst []uint64) { s.w.Cancel(slices.Clone(x), dst[:copy(dst, y)]) }, func(i int) int { return b[i] * truth(a[i] != b[i]) })
		s.check(t, func(dst []uint64) { s.w.Choose(dst, test, x, y) }, func(i int) int { return []int{b[i], a[i]}[tests[i]] })
	})
}

func TestShiftRight(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		values, x := s.lanes(s.most)
		for _, by := range []int{0, 1, int(s.w.top()) - 1} {
			s.check(t, func(dst []uint64) { s.w.ShiftRight(dst, x, by) }, func(i int) int { return values[i] >> by })
		}
	})
}

func TestSpread(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		tests, test := s.lanes(1)
		values, x := s.lanes(s.most)
		head := s.upTo(len(tests))
		s.w.ClearFrom(test, head)
		want := make([]int, len(tests))
		for i := range head {
			if tests[i] == 1 {
				want[i], values = values[0], values[1:]
			}
		}
		s.check(t, func(dst []uint64) { s.w.Spread(dst, test, slices.Grow(x, Slack)) }, func(i int) int { return want[i] })
	})
}

func TestResizeInPlace(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		if s.w == Bits64 {
			return
		}
		values, x := s.lanes(s.most)
		want, wide := func(i int) int { return values[i] }, make([]uint64, 2*s.words)
		sample{w: s.w + 1, words: 2 * s.words}.check(t, func(dst []uint64) {
			s.w.Widen(dst, dst[:copy(dst, x)])
			copy(wide, dst)
		}, want)
		s.check(t, func(dst []uint64) {
			s.w.Narrow(wide[:s.words], wide)
			copy(dst, wide)
		}, want)
	})
}

func TestCounts(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		for _, most := range []int{0, 3, 100, min(s.most, 500), s.most} {
			values, x := s.lanes(most)
			one, other, n := s.upTo(len(values)), s.upTo(len(values)), s.upTo(max(most, 1))
			from, to := min(one, other), max(one, other)
			want, tally := 0, map[int]int64{}
			for _, value := range values[from:to] {
				want += truth(value >= n)
				tally[value]++
			}
			if got := s.w.CountAtLeast(x, n, from, to); got != want {
				t.Fatalf("%d of lanes %d to %d are at least %d, want %d", got, from, to, n, want)
			}
			if most > 500 {
				continue
			}
			counts := make([]int64, most+1)
			s.w.Tally(counts, x, from, to)
			for value, got := range counts {
				if got != tally[value] {
					t.Fatalf("%d of lanes %d to %d are %d, want %d", got, from, to, value, tally[value])
				}
			}
		}
	})
}
