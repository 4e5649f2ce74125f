package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// randomSum makes a sum of a few parts. The function returned adds them up a lane at a time, from Draw.
func randomSum(r *rand.Rand, words int) (*Sum, func(g *Generator) []int) {
	var terms []Term
	var parts []func(g *Generator, totals []int)
	for range 1 + r.IntN(4) {
		d := NewDie([]int{2, 3, 6, 8, 9, 16, 17, 20, 64, 128}[r.IntN(10)])
		low, times, count := r.IntN(d.Sides()), r.IntN(7)-3, 1
		high := low + r.IntN(d.Sides()-low)
		var worth func(faces []int) int
		switch r.IntN(5) {
		case 0, 1:
			if r.IntN(3) > 0 {
				times = 1
			}
			terms, worth = append(terms, Times(d, times)), func(f []int) int { return f[0] * times }
		case 2, 3:
			terms, worth = append(terms, Points(d, low, high, times)), func(f []int) int { return times * truth(low <= f[0] && f[0] <= high) }
		default:
			dropLowest := r.IntN(2) == 0
			count = 2 + r.IntN(1+60/d.Sides())
			terms, worth = append(terms, AllButOne(d, count, dropLowest)...), func(f []int) (total int) {
				slices.Sort(f)
				for _, face := range f[truth(dropLowest):][:count-1] {
					total += face
				}
				return total
			}
		}
		parts = append(parts, func(g *Generator, totals []int) {
			faces, lanes, drawn := make([][]int, len(totals)), make([]int, len(totals)), make([]uint64, words)
			for range count {
				g.Draw(drawn, d)
				Bits8.Unpack(lanes, drawn, 0, 0)
				for i, face := range lanes {
					faces[i] = append(faces[i], face)
				}
			}
			for i := range totals {
				totals[i] += worth(faces[i])
			}
		})
	}
	if !Fits(terms) {
		return nil, nil
	}
	return NewSum(terms, words), func(g *Generator) []int {
		totals := make([]int, Bits8.Lanes(words))
		for _, part := range parts {
			part(g, totals)
		}
		return totals
	}
}

// eachSum tries many sums in the same rooms, with two generators.
func eachSum(t *testing.T, test func(t *testing.T, r *rand.Rand, s *Sum, gs []Generator, rooms *[2]Room, slowly func(*Generator) []int)) {
	t.Helper()
	eachWay(t, func(t *testing.T) {
		r := rand.New(rand.NewPCG(1, 2))
		for _, words := range []int{Chunk, 2 * Chunk} {
			var rooms [2]Room
			for range 250 {
				gs := make([]Generator, 2)
				gs[0].Seed(r.Uint64())
				gs[1].Seed(r.Uint64())
				if s, slowly := randomSum(r, words); s != nil {
					test(t, r, s, gs, &rooms, slowly)
				}
			}
		}
	})
}

func TestSumDrawsAndAddsTheDiceOfDraw(t *testing.T) {
	eachSum(t, func(t *testing.T, _ *rand.Rand, s *Sum, gs []Generator, rooms *[2]Room, slowly func(*Generator) []int) {
		other := gs[0]
		want := slowly(&other)
		s.Draw(&gs[0], &rooms[0], s.words)
		low, high := s.Bounds()
		got := make([]int, len(want))
		Bits8.Unpack(got, rooms[0], 0, low)
		if !slices.Equal(got, want) || gs[0] != other || slices.Max(got) > high {
			t.Fatalf("%+v, up to %d: got %v, want %v; the generators agree: %v", s.terms, high, got, want, gs[0] == other)
		}
	})
}

func TestSumCountsTheDiceOfDraw(t *testing.T) {
	eachSum(t, func(t *testing.T, r *rand.Rand, s *Sum, gs []Generator, rooms *[2]Room, slowly func(*Generator) []int) {
		low, high := s.Bounds()
		for round := range 8 {
			some, least := gs[:1+round%2], make([]int, round/2)
			others, got, want := slices.Clone(some), make([]int64, len(least)), make([]int64, len(least))
			for i := range least {
				least[i] = low + r.IntN(high-low+4) - 1
			}
			for i := range others {
				for _, total := range append(slowly(&others[i]), slowly(&others[i])...) {
					for j, n := range least {
						want[j] += int64(truth(total >= n))
					}
				}
			}
			s.Count(some, rooms, 2, least, got)
			if !slices.Equal(got, want) || !slices.Equal(some, others) {
				t.Fatalf("%+v at least %v: got %v, want %v; the generators agree: %v", s.terms, least, got, want, slices.Equal(some, others))
			}
		}
	})
}

// A threshold that is off by one among 65,536 shows only in many dice, and a half round that is wrongly
// kept only in many draws.
func TestSumCountsEveryFaceOfALoneDie(t *testing.T) {
	eachWay(t, func(t *testing.T) {
		const words, times = 256, 64
		for _, sides := range []int{2, 7, 20} {
			d, drawn, start := NewDie(sides), make([]uint64, 2*times*words), make([]Generator, 2)
			start[0].Seed(3)
			start[1].Seed(4)
			end := slices.Clone(start)
			for i := range 2 * times {
				end[i/times].Draw(drawn[i*words:][:words], d)
			}
			for n := range 2 * sides {
				gs, least := slices.Clone(start[:1+n%2]), []int{n / 2, sides / 3}[:1+n/2%2]
				got := make([]int64, len(least))
				NewSum([]Term{Times(d, 1)}, words).Count(gs, new([2]Room), times, least, got)
				for i, face := range least {
					want := Bits8.CountAtLeast(drawn, face, 0, Bits8.Lanes(len(gs)*times*words))
					if int(got[i]) != want || !slices.Equal(gs, end[:len(gs)]) {
						t.Errorf("%d of d%d from %d generators reach %d, want %d", got[i], sides, len(gs), face, want)
					}
				}
			}
		}
	})
}

func TestSumRefusesWhatDoesNotFit(t *testing.T) {
	d2 := Times(NewDie(2), 1)
	for _, terms := range [][]Term{{Times(NewDie(1000), 0)}, {Times(NewDie(2), -127), d2}, slices.Repeat([]Term{d2}, mostTerms+1)} {
		if Fits(terms) {
			t.Errorf("%+v makes a sum", terms)
		}
	}
}

func TestSumDrawsFewerWordsAsAShorterOneDoes(t *testing.T) {
	eachSum(t, func(t *testing.T, _ *rand.Rand, s *Sum, gs []Generator, rooms *[2]Room, _ func(*Generator) []int) {
		other, short := gs[0], Room(nil)
		s.Draw(&gs[0], &rooms[0], Chunk)
		NewSum(s.terms, Chunk).Draw(&other, &short, Chunk)
		if !slices.Equal(rooms[0][:Chunk], short[:Chunk]) || gs[0] != other {
			t.Fatalf("%+v: drew %x, want %x", s.terms, rooms[0][:Chunk], short[:Chunk])
		}
	})
}

func TestReleasedRoomLeavesNoTrace(t *testing.T) {
	sum := NewSum([]Term{Times(NewDie(6), 2), Times(NewDie(8), 1)}, Chunk)
	draw := func(room Room) Room {
		var g Generator
		g.Seed(1)
		sum.Draw(&g, &room, Chunk)
		return room[:Chunk]
	}
	want := draw(make(Room, sum.room))
	for range 10 { // a pool may drop what it is given
		used := slices.Repeat(Room{0x0101010101010101}, 2*sum.room)
		used.Release()
		if got := draw(nil); !slices.Equal(got, want) {
			t.Fatalf("drew %x in released memory, and %x in new", got, want)
		}
	}
}
