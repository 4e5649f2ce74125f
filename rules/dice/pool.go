package dice

import "math"

// Throw is some dice and the values read from them. The variables of Values are the reads of Rolls,
// numbered in order across all of them.
type Throw struct {
	Rolls  []Roll
	Values []Expr
}

// Roll is one pool of dice, independent of all others, and the ways in which its kept dice are read.
type Roll struct {
	Pool  Pool
	Reads []Fold
}

// Pool is Count dice or, where Members is not empty, Count copies of each member of a group.
// A member is a Throw of one value, and stands in the pool as a die does.
type Pool struct {
	Count   int
	Die     Die
	Members []Throw
	Keep    Keep
}

// Die is one die with its modifiers, which apply in this order: reroll, then explode or clamp.
type Die struct {
	Sides int   // the faces are 1 to Sides, unless Faces lists them
	Faces []int // Sides equally likely faces, ascending, with repeats

	Reroll   Reroll // only the original die is rerolled, never those that its explosions add
	RerollOn Span

	Explode   Explode
	ExplodeOn Span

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
	spare := size - k.N
	switch k.Kind {
	case KeepHighest:
		return spare, 0
	case KeepLowest:
		return 0, spare
	case KeepMiddle:
		return spare / 2, spare - spare/2
	case DropHighest:
		return 0, k.N
	case DropLowest:
		return k.N, 0
	}
	return 0, 0
}

// Fold turns the kept dice into one number. With no dice kept, every fold gives 0.
type Fold struct {
	Kind   FoldKind
	Scores []Score // for Count
}

// FoldKind names a way to read dice.
type FoldKind uint8

// The ways to read dice.
const (
	Total FoldKind = iota
	Highest
	Lowest
	Count // the sum, over the dice, of the points of every Score that holds the die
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

// Face returns face number i, counted from 0.
func (d Die) Face(i int) int {
	if d.Faces != nil {
		return d.Faces[i]
	}
	return i + 1
}
