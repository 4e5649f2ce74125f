package dist

import "github.com/oddsmith/oddsmith/rules/dice"

// reading is a read as a faceWalk sees it. What its slot holds depends on its kind:
//
//   - Highest, Lowest and Nth: how many more dice must come, up to the one that is read.
//   - LargestSet and LongestRun: the best so far. A run has a second slot, for the run that is under way.
//   - Beats: how many more dice its pool has placed than the other has.
type reading struct {
	dice.Fold
	of, against *walkedPool
	slot, run   int
}

func (w *faceWalk) newReading(read dice.Fold) reading {
	r := reading{Fold: read, of: w.pools[read.Of], against: w.pools[read.Against]}
	if read.Kind != dice.Total && read.Kind != dice.Count && read.Kind != dice.Sets {
		r.slot = w.slot()
	}
	if read.Kind == dice.LongestRun {
		r.run = w.slot()
	}
	return r
}

func (r *reading) begin(s start) {
	switch r.Kind {
	case dice.Highest, dice.Nth:
		s.state[r.slot] = max(1, r.N)
	case dice.Lowest:
		s.state[r.slot] = s.sizes[r.Of].High
	}
}

// add takes in the dice that show a face, and returns what they add to the read.
func (r *reading) add(s state, face, lastFace int) int {
	n := r.of.shown
	switch r.Kind {
	case dice.Total, dice.Count:
		return n * r.Worth(face)
	case dice.Sets:
		return min(1, n/r.N)
	case dice.LargestSet:
		s[r.slot] = max(s[r.slot], n)
	case dice.LongestRun:
		if n == 0 || face != lastFace-1 {
			s[r.run] = 0
		}
		s[r.run] += min(1, n)
		s[r.slot] = max(s[r.slot], s[r.run])
	case dice.Beats: // each die of the other pool loses if its partner is placed already
		wins := min(max(s[r.slot], 0), r.against.shown)
		s[r.slot] += n - r.against.shown
		return wins
	default:
		wanted := s[r.slot]
		if s[r.slot] = max(0, wanted-n); wanted > 0 && wanted <= n {
			return face
		}
	}
	return 0
}

// result returns the part of the read that its slot holds, and whether no lower face can change the read.
func (r *reading) result(s state) (held int, settled bool) {
	toCome := r.of.toCome
	switch r.Kind {
	case dice.Total, dice.Count:
		return 0, toCome == 0
	case dice.Sets:
		return 0, toCome < r.N
	case dice.LargestSet:
		return s[r.slot], toCome <= s[r.slot]
	case dice.LongestRun:
		return s[r.slot], s[r.run]+toCome <= s[r.slot]
	case dice.Beats:
		return 0, r.against.toCome == 0 || s[r.slot]+toCome <= 0
	}
	return 0, s[r.slot] == 0 || toCome < s[r.slot]
}

// readBounds returns a span for each read that holds 0 and all that it can add up to from the starts.
func (w *faceWalk) readBounds(starts []start) []dice.Span {
	kinds := make([]Dist, len(w.supplies))
	for i, supply := range w.supplies {
		kinds[i] = supply.Dist
	}
	bounds := make([]dice.Span, len(w.readings))
	for i, r := range w.readings {
		kept := 0
		for _, s := range starts {
			kept = max(kept, s.sizes[r.Of].High)
		}
		if bounds[i] = (dice.Span{High: kept}); r.Kind <= dice.Nth {
			bounds[i] = w.worthBounds(r.Fold, kinds, kept)
		}
	}
	return bounds
}
