package dist

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Keeping and dropping is solved face by face, from one end of the die to the other. At each face some of
// the dice that are still unplaced show it, and take the next ranks. Once the last kept die is placed,
// the others need not be looked at.

// placing is how far the placing has come.
type placing struct {
	unplaced   int // how many dice of each kind, as digits of mixed radix
	skip, keep int // how many of the next ranks are dropped, and how many are then kept
	begun      bool
}

// placings gathers the distribution of the reads so far, for each placing, in a fixed order.
type placings struct {
	index map[placing]int
	list  []placing
	parts [][]Part
}

func (h *placings) add(to placing, p Part) {
	i, ok := h.index[to]
	if !ok {
		i = len(h.list)
		h.index[to], h.list = i, append(h.list, to)
		if i == len(h.parts) {
			h.parts = append(h.parts, nil)
		}
	}
	h.parts[i] = append(h.parts[i], p)
}

// take mixes what has been gathered, and empties h.
func (h *placings) take(r *roller) ([]placing, []Dist) {
	list, reads, rows := h.list, make([]Dist, len(h.list)), 0
	for i := range list {
		if reads[i] = r.Mix(h.parts[i]); r.wasCut && r.Err == nil {
			// The tail is cut against a weight of this placing, which may itself be rare.
			reads[i] = reads[i].cropped(float64(r.tail * reads[i].Weights[reads[i].Len()/8]))
		}
		clear(h.parts[i])
		h.parts[i] = h.parts[i][:0]
		rows += reads[i].Len()
		r.Hold(rows)
	}
	clear(h.index)
	h.list = make([]placing, 0, len(list))
	return list, reads
}

// showing is one face of one kind of die, with its weight and that of the kind's faces yet to come.
type showing struct {
	face, kind int
	hit, miss  float64
}

func showings(kinds []Dist, downwards bool) (all []showing) {
	for k, kind := range kinds {
		before, from := RunningSums(kind.Weights)
		all = slices.Grow(all, kind.Len())
		for i, face := range kind.Values {
			s := showing{face, k, kind.Weights[i], from[i+1]}
			if downwards {
				s.miss = before[i]
			}
			all = append(all, s)
		}
	}
	slices.SortStableFunc(all, func(a, b showing) int { return cmp.Compare(a.face, b.face) })
	if downwards {
		slices.Reverse(all)
	}
	return all
}

// window returns how many dice are skipped and then kept, starting from the end that is done sooner.
func window(keep dice.Keep, size int) (skip, kept int, downwards bool) {
	lowest, highest := keep.Dropped(size)
	skip, downwards = highest, true
	if keep.Kind == dice.KeepLowest || keep.Kind == dice.DropHighest || keep.Kind == dice.KeepMiddle {
		skip, downwards = lowest, false
	}
	return skip, size - lowest - highest, downwards
}

// ranked is the distribution of the packed reads of the dice that are kept.
func (r *roller) ranked(p pool, keep dice.Keep, c code) Dist {
	places := []int{1}
	for k := range p.kinds {
		most := 0
		for _, l := range p.lineups {
			most = max(most, l.counts[k])
		}
		places = append(places, r.widen(places[k], most+1))
	}
	next := placings{index: map[placing]int{}}
	var finished []Part
	var downwards bool
	for _, l := range p.lineups {
		var start placing
		start.skip, start.keep, downwards = window(keep, l.size())
		for k, count := range l.counts {
			start.unplaced += count * places[k]
		}
		if nothing := (Part{Zero(), 0, l.weight}); start.keep <= 0 {
			finished = append(finished, nothing)
		} else {
			next.add(start, nothing)
		}
	}

	var terms []float64
	mixedRows, waiting := 0, 0 // in finished
	all := showings(p.kinds, downwards)
	for done, s := range all {
		left := r.Left
		list, reads := next.take(r)
		if !r.foresee(float64((left - r.Left) * float64(len(all)-done-1))) { // no later face is less work
			return Dist{}
		}
		for i, h := range list {
			n := h.unplaced % places[s.kind+1] / places[s.kind]
			if !r.Spend(placingWork * (n + 1)) {
				return Dist{}
			}
			terms = binomial(terms, n, s.hit, s.miss)
			for count, weight := range terms {
				skipped := min(count, h.skip)
				kept := count - skipped
				first, last := kept > 0 && !h.begun, kept == h.keep
				shift := c.of(s.face, kept, downwards && first || !downwards && last, downwards && last || !downwards && first)
				if last {
					finished = append(finished, Part{reads[i], shift, Sum(terms[count:])})
					waiting += reads[i].Len()
					break
				}
				if weight > 0 {
					to := placing{h.unplaced - count*places[s.kind], h.skip - skipped, h.keep - kept, h.begun || first}
					next.add(to, Part{reads[i], shift, weight})
				}
			}
		}
		if waiting > mixedRows/8+finishedAtOnce {
			mixed := r.Mix(finished)
			finished, mixedRows, waiting = append(finished[:0], Part{mixed, 0, 1}), mixed.Len(), 0
		}
	}
	return r.Mix(finished)
}

const (
	placingWork    = 10     // for each term of a binomial
	finishedAtOnce = 10_000 // rows that are held before they are mixed
)
