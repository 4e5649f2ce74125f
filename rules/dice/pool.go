package dice

import (
	"math"
	"slices"
)

// Throw is some dice and the values read from them. The variables of Values are the reads of Rolls,
// numbered in order across all of them.
type Throw struct {
	Rolls  []Roll
	Values []Expr
}

// Roll is some dice, independent of all others, and the ways in which they are read. It has several
// pools where one is made from others, or where a read compares two.
type Roll struct {
	Pool   Pool   // number 0
	Others []Pool // from number 1 on, each after the pools that it is made from
	Reads  []Fold
}

// Pools lists the pools of r by their numbers.
func (r Roll) Pools() []Pool { return append([]Pool{r.Pool}, r.Others...) }

// Reading returns r with other reads of its pools, and with only the pools that those rest on.
func (r Roll) Reading(reads []Fold) Roll {
	var pools []Pool
	numbers := map[int]int{}
	var number func(pool int) int
	number = func(pool int) int {
		if _, known := numbers[pool]; !known {
			p := r.Pool
			if pool > 0 {
				p = r.Others[pool-1]
			}
			p.From = slices.Clone(p.From)
			for i, from := range p.From {
				p.From[i] = number(from)
			}
			numbers[pool], pools = len(pools), append(pools, p)
		}
		return numbers[pool]
	}
	reading := Roll{Reads: slices.Clone(reads)}
	for i, read := range reads {
		if reading.Reads[i].Of = number(read.Of); read.Kind == Beats {
			reading.Reads[i].Against = number(read.Against)
		}
	}
	if reading.Pool = pools[0]; len(pools) > 1 {
		reading.Others = pools[1:]
	}
	return reading
}

// Plain reports whether r is one pool of dice that fall independently, each explosion running its
// course, and whose reads take in one die at a time.
func (r Roll) Plain() bool {
	return r.Others == nil && r.Pool.plain() && !slices.ContainsFunc(r.Reads, func(f Fold) bool { return !f.plain() })
}

// Pool is dice from a Source, which are then rerolled, exploded or clamped as Die says, and kept.
type Pool struct {
	Source  Source
	Count   int
	Die     Die
	Members []Throw // of a group: each is a Throw of one value, and stands in the pool as a die does
	From    []int   // the numbers of other pools of the roll, which are not changed by this one
	Keep    Keep

	// The most dice that are rerolled, the lowest first, and the most that explosions add to the
	// pool. 0 is no limit. Neither comes with ExplodeIntoDie, nor RerollLimit with a clamp.
	RerollLimit, ExplodeLimit int
}

func (p Pool) plain() bool {
	return p.Source == Rolled && p.RerollLimit == 0 && p.ExplodeLimit == 0 && !p.Die.ExplodeOnce
}

// Source says where the dice of a pool come from.
type Source uint8

// The sources of dice.
const (
	// Rolled is Count dice or, where there are Members, Count copies of each.
	Rolled Source = iota
	// Drawn is Count of the faces of Die, which has no modifiers, drawn as cards without replacement.
	Drawn
	// Joined is the kept dice of the pools From. Its Die has sides only if it rerolls or explodes
	// into the pool, and is then the die that all of them are.
	Joined
	// Cancelled is the kept dice of From[0], less one for each equal kept die of From[1].
	Cancelled
)

// Die is one die with its modifiers, which apply in this order: reroll, then explode or clamp.
type Die struct {
	Sides int   // the faces are 1 to Sides, unless Faces lists them
	Faces []int // Sides equally likely faces, ascending, with repeats

	Reroll   Reroll // only the original die is rerolled, never those that its explosions add
	RerollOn Span

	Explode     Explode
	ExplodeOn   Span
	ExplodeOnce bool // the rolls that an explosion adds do not explode

	Clamped bool
	Clamp   Span
}

// Reroll says how often a die that shows an unwanted face is rolled again.
type Reroll uint8

// The ways to reroll.
const (
	NoReroll Reroll = iota
	RerollOnce
	RerollUntilGone
)

// Explode says where the further dice of an explosion go.
type Explode uint8

// The ways to explode.
const (
	NoExplosion     Explode = iota
	ExplodeIntoPool         // each further die joins the pool
	ExplodeIntoDie          // each further die adds to the one that exploded
)

// Keep selects dice by rank. It is applied to the pool as it stands after explosions.
type Keep struct {
	Kind KeepKind
	N    int
}

// KeepKind says which N dice are kept or dropped.
type KeepKind uint8

// The ways to keep. Where the dice left over by KeepMiddle are odd in number, the extra one dropped
// is a high one.
const (
	KeepAll KeepKind = iota
	KeepHighest
	KeepLowest
	KeepMiddle
	DropHighest
	DropLowest
)

// Dropped returns how many of the lowest and of the highest dice go, in a pool of the given size.
func (k Keep) Dropped(size int) (lowest, highest int) {
	spare := max(0, size-k.N)
	switch k.Kind {
	case KeepHighest:
		return spare, 0
	case KeepLowest:
		return 0, spare
	case KeepMiddle:
		return spare / 2, spare - spare/2
	case DropHighest:
		return 0, size - spare
	case DropLowest:
		return size - spare, 0
	}
	return 0, 0
}

// Fold turns the kept dice into one number. With no dice kept, every fold gives 0.
type Fold struct {
	Kind    FoldKind
	Scores  []Score // for Count
	N       int     // for Nth and Sets
	Of      int     // the number of the pool that is read
	Against int     // for Beats, that of the other pool
}

func (f Fold) plain() bool { return f.Kind <= Count }

// FoldKind names a way to read dice.
type FoldKind uint8

// The ways to read dice.
const (
	Total FoldKind = iota
	Highest
	Lowest
	Count      // the sum, over the dice, of the points of every Score that holds the die
	Nth        // the N-th highest die, or 0 if there are fewer
	LargestSet // the most dice that show one face
	Sets       // how many faces show at least N times
	LongestRun // the most consecutive numbers that all show
	Beats      // with both pools sorted and paired from the top, the pairs in which the die of Of is higher
)

// Score gives points to each die in a span: 1 for a success, -1 for a failure.
type Score struct {
	On     Span
	Points int
}

// Worth is what one die showing face adds to a Total or a Count.
func (f Fold) Worth(face int) int {
	if f.Kind != Count {
		return face
	}
	points := 0
	for _, score := range f.Scores {
		if score.On.Holds(face) {
			points += score.Points
		}
	}
	return points
}

// Span is the whole numbers from Low to High, both included.
type Span struct{ Low, High int }

// The ends of a Span that is open on one side.
const (
	NoLow  = math.MinInt
	NoHigh = math.MaxInt
)

// Holds reports whether n lies in s.
func (s Span) Holds(n int) bool { return s.Low <= n && n <= s.High }

// Len is how many numbers s holds. It must have both ends.
func (s Span) Len() int { return s.High - s.Low + 1 }

// Face returns face number i, counted from 0.
func (d Die) Face(i int) int {
	if d.Faces != nil {
		return d.Faces[i]
	}
	return i + 1
}
