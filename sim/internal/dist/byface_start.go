package dist

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// start is a state from which a faceWalk sets out, with one value for each guess.
type start struct {
	state  state
	sizes  []dice.Span // how many dice each pool has, as far as its steps have been taken
	weight float64
}

// starts takes the steps of every pool in order, and branches at each guess.
func (w *faceWalk) starts() []start {
	starts := []start{{make(state, w.slots), make([]dice.Span, len(w.pools)), 1}}
	for _, p := range w.pools {
		if p == nil {
			continue
		}
		for _, s := range starts {
			p.gather(s)
		}
		starts = w.guessed(starts, p, p.unwanted, func(s start, n int, emit func(start)) {
			if s.state[p.rerolled.unplaced] = n; p.RerollLimit > 0 {
				s.state[p.rerolled.unplaced] = min(n, p.RerollLimit)
			}
			emit(s)
		})
		known := map[int][]lineup{}
		starts = w.guessed(starts, p, p.bursting, func(s start, n int, emit func(start)) {
			if known[n] == nil {
				known[n] = w.added(p, n)
			}
			for _, l := range known[n] {
				more := s.clone()
				more.state[p.bursts.unplaced], more.state[p.stops.unplaced] = l.counts[0], l.counts[1]
				more.sizes[p.index].Low += l.size()
				more.sizes[p.index].High += l.size()
				more.weight = times(s.weight, l.weight)
				emit(more)
			}
		})
		starts = w.guessed(starts, p, p.size, func(s start, n int, emit func(start)) {
			if s.sizes[p.index].Holds(n) {
				s.sizes[p.index] = dice.Span{Low: n, High: n}
				emit(s)
			}
		})
		for _, s := range starts {
			p.chooseKept(s)
		}
	}
	return starts
}

func (s start) clone() start { return start{slices.Clone(s.state), slices.Clone(s.sizes), s.weight} }

// guessed branches each start on how many of a pool's dice meet a guess, if the pool has that guess.
func (w *faceWalk) guessed(starts []start, p *walkedPool, g *guess, follow func(s start, n int, emit func(start))) (next []start) {
	if g == nil {
		return starts
	}
	emit := func(s start) {
		if w.Spend(stateWork) && w.Hold(len(next)*(w.slots+startRows)) {
			next = append(next, s)
		}
	}
	var chances []float64
	if p.parted && g == cmp.Or(p.unwanted, p.bursting) { // its own dice can be made to fit the guess
		chances = binomial(nil, p.Count, p.own[0].Mass(), p.own[1].Mass())
	}
	for _, s := range starts {
		for n := 0; n <= s.sizes[p.index].High && w.Spend(stateWork); n++ {
			branch := s.clone()
			branch.state[g.slot] = n
			if chances != nil {
				branch.state[p.own[0].unplaced], branch.state[p.own[1].unplaced] = n, p.Count-n
				branch.weight = times(s.weight, chances[n])
			}
			follow(branch, n, emit)
		}
	}
	return next
}

const startRows = 10 // a start takes as much memory as so many rows, and one more for each slot

// gather fills the pool's own supplies, and counts the dice that it begins with.
func (p *walkedPool) gather(s start) {
	var size dice.Span
	for i, supply := range p.own {
		s.state[supply.unplaced] = p.counts[i]
		size.Low, size.High = size.Low+p.counts[i], size.High+p.counts[i]
	}
	for i, from := range p.From {
		if kept := s.sizes[from]; i == 0 || p.Source == dice.Joined {
			size.Low, size.High = size.Low+kept.Low, size.High+kept.High
		} else {
			size.Low = max(0, size.Low-kept.High)
		}
	}
	s.sizes[p.index] = size
}

// chooseKept sets which dice the pool keeps. Where that hangs on its size, the size is one number by now.
func (p *walkedPool) chooseKept(s start) {
	if p.Keep.Kind == dice.KeepAll {
		return
	}
	size := s.sizes[p.index]
	_, s.state[p.skip] = p.Keep.Dropped(size.High)
	s.sizes[p.index] = dice.Span{Low: p.Keep.Kept(size.Low), High: p.Keep.Kept(size.High)}
	if p.Keep.Kind != dice.DropHighest {
		s.state[p.keep] = s.sizes[p.index].High
	}
}

// added lists how many dice that explode, and how many that do not, are added when n dice of a pool explode.
// Dice are added one by one, until n of them have not exploded or the limit is reached.
func (w *faceWalk) added(p *walkedPool, n int) (lineups []lineup) {
	burst, stop := p.bursts.Mass(), p.stops.Mass()
	going := make([]float64, n+1) // by how many have not exploded
	going[0] = 1
	for added := 0; w.Spend(lookupWork + 4*n); added++ {
		atLimit := added == p.ExplodeLimit && added > 0
		for stops, weight := range going {
			if weight > 0 && (stops == n || atLimit) {
				lineups, going[stops] = append(lineups, lineup{[]int{added - stops, stops}, weight}), 0
			}
		}
		if left := Sum(going); left < w.tail {
			w.wasCut = w.wasCut || left > 0
			break
		}
		for stops := n - 1; stops >= 0; stops-- {
			weight := going[stops]
			if going[stops] = 0; weight > 0 && stop > 0 {
				going[stops+1] += times(weight, stop)
			}
			if weight > 0 && burst > 0 {
				going[stops] = times(weight, burst)
			}
		}
	}
	return lineups
}
