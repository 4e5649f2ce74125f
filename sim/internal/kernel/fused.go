package kernel

// fusedSet is the twins that take in each die as they draw it, by kind. A round of the generator must
// wait for the one before, which leaves the widest vector units idle: two generators keep them busy.
type fusedSet struct {
	twins        [kinds]fusedTwin
	longestTable int // the most faces that lookUp takes
}

type fusedTwin struct {
	one func(g *state, dst []uint64, with *operands)
	// These are nil where they would be no faster. twoSmall takes only a die that has a table of digits.
	two, twoSmall func(g, h *state, dst, other []uint64, with *operands)
}

// fused is nil where there are no such twins.
var fused *fusedSet

// operands is what a fused twin needs besides its generator. Its fields are listed again in gen.
type operands = struct {
	sides, reject   uint64
	words, times    int       // of a draw, and how many draws a twin counts
	sum, held, hold int       // how many bytes from dst it reads the sum and the held die, and writes the latter
	constants       [3]uint32 // each fills every lane
	table           *[64]byte // the worth of each face
	digits          *[64]uint16
}

// digits lists, by their sides, the two small dice that each face of a die with sides² faces stands for.
var digits = func() (tables [9][64]uint16) {
	for sides := range tables {
		for face := range sides * sides {
			tables[sides][face] = uint16(face/sides<<8 | face%sides)
		}
	}
	return tables
}()

// pass is a term, made ready for its fused twin.
type pass struct {
	kind     kind
	at       int // of dst, in the room
	operands operands
}

// layOut works out where each pass reads and writes, from the last, whose sum is at the room's start.
func (s *Sum) layOut() {
	const wordBytes = 8
	s.passes = make([]pass, len(s.terms))
	sum, held, holds := 0, s.heldAt(), false
	for i := len(s.terms) - 1; i >= 0; i-- {
		t, p := s.terms[i], &s.passes[i]
		*p = pass{t.kind, sum, operands{sides: t.die.sides, reject: t.die.reject, words: s.words, constants: t.constants()}}
		if t.die.Sides() < len(digits) {
			p.operands.digits = &digits[t.die.sides]
		}
		if (t.kind == score || t.kind == addTimes) && fused != nil && t.die.Sides() <= fused.longestTable {
			p.kind, p.operands.table = lookUp, t.table(fused.longestTable)
		}
		if t.kind == store {
			p.at = held
			continue
		}
		if t.kind == addHigher || t.kind == addLower {
			p.operands.held = (held + slide - p.at) * wordBytes
			if i+1 < len(s.terms) && s.terms[i+1].kind == t.kind { // or else the die is dropped, and the sum overwrites it
				p.operands.hold = (held - p.at) * wordBytes
			}
			held, holds = held+slide, true
		}
		sum += slide
		if i == s.first() {
			sum = s.spareAt()
		}
		p.operands.sum = (sum - p.at) * wordBytes
		if i == s.first() && t.kind == add {
			p.kind = store
		}
	}
	switch {
	case s.isOneDie():
		s.room = s.words + slide
	case holds:
		s.room = held + s.words + slide
	default:
		s.room = s.heldAt()
	}
}

func (s *Sum) isOneDie() bool { return len(s.terms) == 1 && s.terms[0].kind == add }

// table lists what each face adds, again and again at the given length.
func (t Term) table(length int) *[64]byte {
	var table [64]byte
	for i := range table {
		face, worth := i%length, t.raise()
		if t.kind == addTimes {
			worth += face * t.times
		} else if t.low <= face && face <= t.high {
			worth += t.times
		}
		table[i] = byte(worth)
	}
	return &table
}

// constants returns what the twin of a term computes with: times and plus, or a shift, a limit and points.
func (t Term) constants() [3]uint32 {
	bytes := func(n int) uint32 { return uint32(Bits8.each(n & 0xff)) }
	if t.kind != score {
		return [3]uint32{uint32(Bits16.each(t.times & 0xffff)), bytes(t.raise())}
	}
	// Bytes wrap around, so the faces outside a span are a span too. The twin shifts those that score to
	// the top of the signed bytes, where one comparison finds them.
	past, size, points := t.high+1, t.high+1-t.low, t.times
	if points < 0 {
		past, size, points = t.low, 256-size, -points
	}
	return [3]uint32{bytes(128 - past), bytes(127 - size), bytes(points)}
}
