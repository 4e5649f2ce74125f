package dice

import (
	"maps"
	"math"
	"slices"
	"testing"
)

// The oracle lists every way in which a small throw can fall, straight from the comments on Pool.

type way struct {
	numbers []int
	chance  float64
}

// negligible is the chance at which the oracle stops following an explosion.
const negligible = 1e-11

// product joins each of a with each of b. Sorted ways that are equal are merged.
func product(a, b []way, sorted bool) []way {
	var joined []way
	seen := map[string]int{}
	for _, x := range a {
		for _, y := range b {
			numbers := slices.Concat(x.numbers, y.numbers)
			if sorted {
				slices.Sort(numbers)
			}
			key := string(AppendInts(nil, numbers...))
			if _, ok := seen[key]; !ok {
				seen[key] = len(joined)
				joined = append(joined, way{numbers: numbers})
			}
			joined[seen[key]].chance += x.chance * y.chance
		}
	}
	return joined
}

func dieWays(d Die) []way {
	var ways []way
	var show func(face int, earlier []int, chance float64)
	show = func(face int, earlier []int, chance float64) {
		if d.Clamped {
			face = min(max(face, d.Clamp.Low), d.Clamp.High)
		}
		dice := append(slices.Clone(earlier), face)
		if d.Explode == ExplodeIntoDie && len(dice) == 2 {
			dice = []int{dice[0] + dice[1]}
		}
		if d.Explode == NoExplosion || !d.ExplodeOn.Holds(face) {
			ways = append(ways, way{dice, chance})
			return
		}
		for i := 0; i < d.Sides && chance > negligible; i++ {
			show(d.Face(i), dice, chance/float64(d.Sides))
		}
	}
	sides, unwanted := float64(d.Sides), 0.0
	for i := range d.Sides {
		unwanted += float64(truth(d.Reroll != NoReroll && d.RerollOn.Holds(d.Face(i))))
	}
	for i := range d.Sides {
		stays := float64(truth(d.Reroll == NoReroll || !d.RerollOn.Holds(d.Face(i))))
		if d.Reroll != RerollUntilGone {
			show(d.Face(i), nil, (stays+unwanted/sides)/sides)
		} else if stays == 1 {
			show(d.Face(i), nil, 1/(sides-unwanted))
		}
	}
	return ways
}

func readOf(fold Fold, kept []int) int {
	switch {
	case len(kept) == 0:
		return 0
	case fold.Kind == Highest:
		return slices.Max(kept)
	case fold.Kind == Lowest:
		return slices.Min(kept)
	}
	total := 0
	for _, face := range kept {
		total += fold.Worth(face)
	}
	return total
}

func rollWays(t testing.TB, roll Roll) []way {
	one := []way{{chance: 1}}
	if roll.Pool.Members == nil {
		one = dieWays(roll.Pool.Die)
	}
	for _, member := range roll.Pool.Members {
		one = product(one, throwWays(t, member), true)
	}
	ways := []way{{chance: 1}}
	for range roll.Pool.Count {
		ways = product(ways, one, true)
	}
	for i, w := range ways {
		lowest, highest := roll.Pool.Keep.Dropped(len(w.numbers))
		ways[i].numbers = nil
		for _, read := range roll.Reads {
			ways[i].numbers = append(ways[i].numbers, readOf(read, w.numbers[lowest:len(w.numbers)-highest]))
		}
	}
	return product(ways, []way{{chance: 1}}, false)
}

func throwWays(t testing.TB, throw Throw) []way {
	ways := []way{{chance: 1}}
	for _, roll := range throw.Rolls {
		ways = product(ways, rollWays(t, roll), false)
	}
	for i, w := range ways {
		value, err := throw.Values[0].Eval(w.numbers)
		if err != nil {
			t.Fatal(err)
		}
		ways[i].numbers = []int{value}
	}
	return ways
}

type distribution map[int]float64

func distributionOf(t testing.TB, throw Throw) distribution {
	d := distribution{}
	for _, w := range throwWays(t, throw) {
		d[w.numbers[0]] += w.chance
	}
	return d
}

func (d distribution) mean() float64 {
	mean := 0.0
	for total, chance := range d {
		mean += float64(total) * chance
	}
	return mean
}

func (d distribution) reach() Span {
	totals := slices.Sorted(maps.Keys(d))
	return Span{totals[0], totals[len(totals)-1]}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-7 }

func mustParse(t testing.TB, text string) *Formula {
	t.Helper()
	f, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return f
}

func mustThrow(t testing.TB, text string) Throw {
	t.Helper()
	throw, err := mustParse(t, text).Throw()
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return throw
}

func sameThrow(a, b Throw) bool { return slices.Equal(a.AppendKey(nil), b.AppendKey(nil)) }
