package kernel

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// sfc64 is one generator, written from its author's description and sharing nothing with Generator.
type sfc64 struct{ a, b, c, counter uint64 }

func (s *sfc64) next() uint64 {
	out := s.a + s.b + s.counter
	s.counter++
	s.a = s.b ^ (s.b >> 11)
	s.b = s.c * 9
	s.c = bits.RotateLeft64(s.c, 24) + out
	return out
}

// reference returns a source of whole rounds, from eight separate generators.
func reference(seed uint64) func() []uint64 {
	var all []*sfc64
	for i := range uint64(8) {
		all = append(all, &sfc64{Hash(seed, i), Hash(seed, 8+i), Hash(seed, 16+i), 1})
	}
	next := func() (words []uint64) {
		for _, s := range all {
			words = append(words, s.next())
		}
		return words
	}
	for range 12 {
		next()
	}
	return next
}

// The published first outputs of SplitMix64 for the seed 1234567.
func TestHashIsSplitMix64(t *testing.T) {
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := Hash(1234567, uint64(i)); got != want {
			t.Errorf("output %d is %d, want %d", i, got, want)
		}
	}
}

// referenceDice reads the dice of one group a lane at a time, or nil if any lane is rejected.
func referenceDice(words []uint64, d Die) (dice []int) {
	size, faces := max(16, d.width.bits()), d.sides
	if d.width == Bits8 {
		faces *= d.sides
	}
	surplus := (1<<size - faces) % faces
	for _, word := range words {
		for shift := uint(0); shift < 64; shift += size {
			face, low := bits.Mul64(word>>shift<<(64-size), faces)
			switch {
			case low>>(64-size) < surplus:
				return nil
			case d.width == Bits8:
				dice = append(dice, int(face%d.sides), int(face/d.sides))
			default:
				dice = append(dice, int(face))
			}
		}
	}
	return dice
}

func TestDrawMatchesSeparateGenerators(t *testing.T) {
	eachWay(t, func(t *testing.T) {
		for _, sides := range []int{2, 6, 7, 20, 40, 100, 128, 129, 1000, 10_000, 32_768, 1_000_000, 1 << 31, 3 << 29, 3 << 60} {
			var g Generator
			g.Seed(uint64(sides))
			d, next := NewDie(sides), reference(uint64(sides))
			for _, words := range []int{4, Chunk, 12, 5 * Chunk, 8, 64 * Chunk, 1028, Chunk} {
				var want []int
				for len(want) < d.width.Lanes(words) {
					for half := range slices.Chunk(next(), 4) {
						want = append(want, referenceDice(half, d)...)
					}
				}
				sample{w: d.width, words: words}.check(t, func(dst []uint64) { g.Draw(dst, d) }, func(i int) int { return want[i] })
			}
		}
	})
}

func TestDrawEachMatchesSeparateGenerators(t *testing.T) {
	eachWay(t, func(t *testing.T) {
		var g Generator
		g.Seed(3)
		next := reference(3)
		for _, words := range []int{4, Chunk, 12, 5 * Chunk, 64 * Chunk, Chunk} {
			s := sample{Rand: rand.New(rand.NewPCG(1, uint64(words))), w: Bits16, words: words}
			sides, packedSides := s.lanes(3000)
			rejects, packedRejects := s.lanes(3000)
			for i := range sides {
				sides[i]++
				rejects[i] = min(rejects[i], 1<<16%sides[i])
			}
			Bits16.Pack(packedSides, sides, 0)
			Bits16.Pack(packedRejects, rejects, 0)
			var want []int
			for len(want) < len(sides) {
				for half := range slices.Chunk(next(), 4) {
					start, fair := len(want), true
					for i := start; i < min(start+16, len(sides)); i++ {
						product := int(uint16(half[i%16/4]>>(i%4*16))) * sides[i]
						want, fair = append(want, product>>16), fair && product%(1<<16) >= rejects[i]
					}
					if !fair {
						want = want[:start]
					}
				}
			}
			s.check(t, func(dst []uint64) { g.DrawEach(dst, packedSides, packedRejects) }, func(i int) int { return want[i] })
		}
	})
}

// Over all 65,536 lanes, the accepted ones must give every face, or pair of faces, equally often.
func TestRejectionLeavesNoBias(t *testing.T) {
	for _, sides := range []int{3, 6, 7, 10, 20, 40, 100, 1000} {
		d, counts := NewDie(sides), map[uint64]int{}
		for lane := range 1 << 16 {
			var dice group
			word := Bits16.each(lane)
			if d.read(&dice, &group{word, word, word, word}) {
				counts[dice[0]]++
			}
		}
		faces := sides
		if d.width == Bits8 {
			faces *= sides
		}
		for face, count := range counts {
			if count != 1<<16/faces || len(counts) != faces {
				t.Fatalf("d%d: %x comes from %d lanes, and there are %d faces", sides, face, count, len(counts))
			}
		}
	}
}

// BenchmarkGenerator is the limit of all else: the plain generator's random words, with no dice read.
func BenchmarkGenerator(b *testing.B) {
	var g Generator
	var words [batch * streams]uint64
	b.SetBytes(batch * streams * 8)
	for b.Loop() {
		g.rounds(words[:])
	}
}

// BenchmarkDraw is the limit for a throw: dice, with nothing done to them. A d16 is never rejected.
func BenchmarkDraw(b *testing.B) {
	const rows = 4096
	for _, sides := range []int{16, 6, 10, 20, 100, 1000, 1_000_000} {
		b.Run(fmt.Sprint("d", sides), func(b *testing.B) {
			var g Generator
			g.Seed(1)
			d := NewDie(sides)
			words := make([]uint64, d.width.Words(rows))
			for b.Loop() {
				g.Draw(words, d)
			}
			b.ReportMetric(rows*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mdice/s")
		})
	}
}
