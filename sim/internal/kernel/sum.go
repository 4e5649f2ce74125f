package kernel

import "sync"

// Term is what one die adds to a [Sum]: a number from 0 to its span.
type Term struct {
	die       Die
	kind      kind
	low, high int // the faces that score
	times     int // the worth of a pip, or of a face that scores
}

// kind is what a fused twin does with each die as it draws it.
type kind uint8

const (
	store kind = iota // as the held die, or as the start of a sum
	add
	addTimes
	score
	lookUp    // which does either of the last two, faster, for a die with few faces
	addHigher // of the die and the held one, and hold the other
	addLower
	countNone // at no threshold, at one and at two; these store nothing
	countOne
	countTwo
	kinds
)

// Times is a multiple of a die, raised so that its least is 0.
func Times(d Die, times int) Term {
	if times == 1 {
		return Term{die: d, kind: add, times: 1}
	}
	return Term{die: d, kind: addTimes, times: times}
}

// Points is points where low <= face <= high and 0 elsewhere, raised so that the lesser is 0.
// Both ends are faces of the die.
func Points(d Die, low, high, points int) Term { return Term{d, score, low, high, points} }

// AllButOne is some dice without their lowest, or without their highest. The first is held back, and
// each later one adds either itself or the held die, and holds the other.
func AllButOne(d Die, count int, dropLowest bool) []Term {
	terms := []Term{{die: d, kind: store}}
	later := Term{die: d, kind: addLower, times: 1}
	if dropLowest {
		later.kind = addHigher
	}
	for range count - 1 {
		terms = append(terms, later)
	}
	return terms
}

// reach is the span of a term, with the sign of its worth.
func (t Term) reach() int {
	if t.kind == score {
		return t.times
	}
	return t.times * (t.die.Sides() - 1)
}

func (t Term) span() int { return max(t.reach(), -t.reach()) }

// raise is what a term adds to every lane so that none is negative.
func (t Term) raise() int { return max(0, -t.reach()) }

// Sum is the recipe for adding up small dice as they are drawn, with no pass over memory for each sum or
// comparison. Its lanes are bytes, and it draws the dice that [Generator.Draw] would, term after term.
// It serves one goroutine.
type Sum struct {
	terms       []Term
	passes      []pass // one for each term
	words, room int
	span, raise int
	found       [2]uint64 // by the twins that count
}

// A fused twin stores every group, and moves on only past those that it accepts. So it cannot work in
// place: each term writes its result a cache line below its operand.
const (
	slide     = 8 // words
	mostTerms = 32
)

// Fits reports whether some terms can make one sum: whether they are few enough, and their dice and
// their sum fit a byte's lane.
func Fits(terms []Term) bool {
	span := 0
	for _, t := range terms {
		if span += t.span(); t.die.width != Bits8 {
			return false
		}
	}
	return len(terms) <= mostTerms && WidthFor(span) == Bits8
}

// NewSum returns the sum of some terms that fit, over words that are a power of two and at least Chunk.
func NewSum(terms []Term, words int) *Sum {
	s := &Sum{terms: terms, words: words}
	for _, t := range terms {
		s.span, s.raise = s.span+t.span(), s.raise+t.raise()
	}
	s.layOut()
	return s
}

// Lanes returns the most trials that are drawn at a time.
func (s *Sum) Lanes() int { return Bits8.Lanes(s.words) }

// Bounds returns the least and the most that the terms can come to before they are raised. A lane holds
// how far its sum is above the least.
func (s *Sum) Bounds() (low, high int) { return -s.raise, s.span - s.raise }

// Room is the memory in which sums of one length are drawn, and nothing else may write to it.
// The zero Room is ready for use.
type Room []uint64

// A room has three parts: the sum, a spare one, and the held die. To the fused twins the spare part is the
// zeros that a sum starts from; the plain loops draw each die there.
func (s *Sum) spareAt() int { return s.words + slide*(mostTerms+1) }
func (s *Sum) heldAt() int  { return s.spareAt() + s.words + slide }

func (s *Sum) fit(room *Room) {
	if len(*room) >= s.room {
		return
	}
	var memory Room
	if released, ok := releasedRooms.Get().(*Room); ok {
		memory = *released
	}
	if cap(memory) < s.room {
		*room = make(Room, s.room)
		return
	}
	*room = memory[:s.room]
	clear(*room)
}

var releasedRooms sync.Pool

// Release empties the room, and hands its memory on to another.
func (r *Room) Release() {
	if *r != nil {
		releasedRooms.Put(new(*r))
		*r = nil
	}
}

// Draw leaves the sums at the start of the room, in so many words: a multiple of Chunk, up to those of NewSum.
func (s *Sum) Draw(g *Generator, room *Room, words int) {
	s.fit(room)
	if fused == nil {
		s.drawPlain(g, *room, words)
		return
	}
	for i := range s.passes {
		p := &s.passes[i]
		fused.twins[p.kind].one(&g.state, (*room)[p.at:][:words], &p.operands)
	}
}

// drawPlain is the specification of the fused twins: it draws each die, and then takes it in.
func (s *Sum) drawPlain(g *Generator, room Room, words int) {
	part := func(at int) []uint64 { return room[at:][:words] }
	draw := func(dst []uint64, t Term) {
		g.Draw(dst, t.die)
		switch t.kind {
		case addHigher:
			Bits8.Order(part(s.heldAt()), dst, part(s.heldAt()), dst)
		case addLower:
			Bits8.Order(dst, part(s.heldAt()), part(s.heldAt()), dst)
		}
	}
	sum := part(0)
	for i, t := range s.terms {
		switch {
		case t.kind == store:
			draw(part(s.heldAt()), t)
			continue
		case i == s.first() && t.kind != score && t.kind != addTimes: // the die is the sum so far
			draw(sum, t)
			continue
		case i == s.first():
			clear(sum)
		}
		die := part(s.spareAt())
		draw(die, t)
		if t.kind == score {
			Bits8.Score(sum, sum, die, t.low, t.high, t.times, t.raise())
		} else {
			Bits8.AddTimes(sum, sum, die, t.times, t.raise())
		}
	}
}

// first is the term that starts the sum.
func (s *Sum) first() int {
	if s.terms[0].kind == store {
		return 1
	}
	return 0
}
