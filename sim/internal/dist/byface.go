package dist

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

// Pools that are matched, paired, joined or drawn are solved face by face, from the highest down. At each
// face, some of the dice that are still unplaced show it. Each pool turns those numbers into how many of
// its own dice show the face, and each read takes that in. Whatever they must remember for lower faces is
// a few small numbers, the state. What reads have added up so far is no part of it: each state has a
// distribution of those sums, packed as a code.

// state holds a number for each slot that a supply, a pool or a read has taken.
type state []int

// Units of work for each way from a state to the next, and for each slot of a state.
const (
	moveWork = 90
	slotWork = 6
)

// faceWalk solves one roll.
type faceWalk struct {
	*roller
	supplies []*supply
	pools    []*walkedPool // nil where no read needs the pool
	guesses  []guess
	readings []reading
	code     code
	slots    int
	sumsUp   bool // whether any read adds as it goes; if none does, every state has the one sum 0

	face, lastFace int
	moving         []*supply // those that have the face
	moved          state     // scratch for move
	next           states
	parts          []Part // scratch for sumsAfter
	finished       []Part
}

// slot adds a number to the state.
func (w *faceWalk) slot() int {
	w.slots++
	return w.slots - 1
}

// byFace is the joint distribution of a roll's reads.
func (r *roller) byFace(roll dice.Roll) *chain.Table {
	w := &faceWalk{roller: r}
	w.addPools(roll)
	for _, read := range roll.Reads {
		w.readings = append(w.readings, w.newReading(read))
		w.sumsUp = w.sumsUp || read.Kind != dice.LargestSet && read.Kind != dice.LongestRun
	}
	starts := w.starts()
	w.code = w.codeOf(w.readBounds(starts))
	w.moved = make(state, w.slots)
	for _, s := range starts {
		for i := range w.readings {
			w.readings[i].begin(s)
		}
		w.next.add(s.state, move{0, 0, s.weight})
	}

	faces := w.faces()
	now, sums := w.take([]Dist{Zero()}, dice.NoHigh)
	for i := 0; i < len(faces) && len(now) > 0 && w.Err == nil; i++ {
		w.turnTo(faces[i])
		if !w.affords(now, sums, len(faces)-i) {
			break
		}
		for from, s := range now {
			w.spread(s, from, w.moving, 1)
		}
		below := dice.NoLow
		if i+1 < len(faces) {
			below = faces[i+1]
		}
		now, sums = w.take(sums, below)
	}
	if total := w.Mix(w.finished); w.Err == nil {
		return w.code.unpack(total)
	}
	return &chain.Table{Width: len(roll.Reads)}
}

// faces lists what any die can show, the highest first.
func (w *faceWalk) faces() (faces []int) {
	for _, s := range w.supplies {
		faces = append(faces, s.Values...)
	}
	slices.Sort(faces)
	faces = slices.Compact(faces)
	slices.Reverse(faces)
	return faces
}

func (w *faceWalk) turnTo(face int) {
	w.lastFace, w.face, w.moving = w.face, face, w.moving[:0]
	for _, s := range w.supplies {
		if s.turnTo(face) {
			w.moving = append(w.moving, s)
		}
	}
}

// affords pays for the moves at this face, before any is made.
func (w *faceWalk) affords(now []state, sums []Dist, facesLeft int) bool {
	var moves, rows float64
	for i, s := range now {
		ways := 1.0
		for _, supply := range w.moving {
			ways *= float64(supply.ways(s))
		}
		moves, rows = moves+ways, rows+float64(ways*float64(sums[i].Len()))
	}
	work := float64(moves * float64(moveWork+slotWork*w.slots))
	ahead := max(1, float64(facesLeft-1)/2) // fewer dice are left for the lower faces
	return w.foresee(float64((work+rows+float64(lookupWork*moves))*ahead)) && w.Hold(int(moves/2)) && w.Spend(int(work))
}

// spread makes a move for each way in which the dice of some supplies can show the face.
func (w *faceWalk) spread(s state, from int, supplies []*supply, weight float64) {
	if len(supplies) == 0 {
		if shift, possible := w.move(s); possible {
			w.next.add(w.moved, move{from, shift, weight})
		}
		return
	}
	supply := supplies[0]
	for shown, chance := range supply.chances(s[supply.unplaced]) {
		if chance > 0 {
			supply.shown = shown
			w.spread(s, from, supplies[1:], times(weight, chance))
		}
	}
}

// move puts into w.moved the state that follows s once the supplies have shown their dice, and returns what the reads add.
func (w *faceWalk) move(s state) (shift int, possible bool) {
	copy(w.moved, s)
	for _, supply := range w.moving {
		w.moved[supply.unplaced] -= supply.shown
	}
	for _, pool := range w.pools {
		if pool != nil && !pool.place(w.moved, w.face) {
			return 0, false
		}
	}
	for i := range w.readings {
		shift += w.code[i].place * w.readings[i].add(w.moved, w.face, w.lastFace)
	}
	return shift, true
}

// take returns the states that have been reached and must go on to the face below, with the sums of each.
// It drops those that have guessed wrong, and sets aside those whose reads can no longer change.
func (w *faceWalk) take(before []Dist, below int) (now []state, sums []Dist) {
	guessing := slices.ContainsFunc(w.guesses, func(g guess) bool { return g.isOpen(below) })
	rows := 0
	for i, moves := range w.next.moves[:len(w.next.list)] {
		s := w.next.list[i]
		if slices.ContainsFunc(w.guesses, func(g guess) bool { return !g.isOpen(below) && s[g.slot] != 0 }) {
			continue
		}
		mixed := w.sumsAfter(moves, before)
		if rows += mixed.Len(); !w.Hold(rows) || !w.Spend(stateWork) {
			return nil, nil
		}
		if shift, settled := w.settled(s); below == dice.NoLow || settled && !guessing {
			w.finished = append(w.finished, Part{mixed, shift, 1})
		} else {
			now, sums = append(now, s), append(sums, mixed)
		}
	}
	w.next.clear()
	if len(w.finished) > 1 {
		w.finished = append(w.finished[:0], Part{w.Mix(w.finished), 0, 1})
	}
	return now, sums
}

// sumsAfter mixes the sums of the states that some moves come from.
func (w *faceWalk) sumsAfter(moves []move, before []Dist) Dist {
	if !w.sumsUp {
		weight := 0.0
		for _, m := range moves {
			weight += times(before[m.from].Weights[0], m.weight)
		}
		return Dist{before[0].Values, []float64{weight}}
	}
	w.parts = w.parts[:0]
	for _, m := range moves {
		w.parts = append(w.parts, Part{before[m.from], m.shift, m.weight})
	}
	return w.Mix(w.parts)
}

const stateWork = 500 // for storing a state and its sums

// settled returns what the reads hold in s that they have not added yet, and whether no lower face can change any of them.
func (w *faceWalk) settled(s state) (shift int, settled bool) {
	for _, pool := range w.pools {
		if pool != nil {
			pool.countToCome(s)
		}
	}
	settled = true
	for i := range w.readings {
		held, done := w.readings[i].result(s)
		shift, settled = shift+w.code[i].place*held, settled && done
	}
	return shift, settled
}
