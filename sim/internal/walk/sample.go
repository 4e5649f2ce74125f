package walk

import (
	"math"
	"math/bits"
	"slices"
)

// Sample is the values that the tallies of some trials came to. Its zero value is empty.
type Sample struct {
	Trials int64
	// Ended and Won are the first tally of the trials that ended, and of those that ended in success.
	Ended, Won Frequencies

	// For each tally, lists of all the trials, in no order. A tally that changes for ever is an infinity.
	tallies [][][]group
}

// Frequencies is how many trials had each value.
type Frequencies map[float64]int64

// Merge adds the trials of another sample of the same procedure.
func (s *Sample) Merge(other *Sample) {
	s.prepare(len(other.tallies))
	s.Trials += other.Trials
	for tally, lists := range other.tallies {
		s.tallies[tally] = append(s.tallies[tally], lists...)
	}
	s.Ended.add(other.Ended)
	s.Won.add(other.Won)
}

func (s *Sample) prepare(tallies int) {
	if s.Ended == nil {
		s.Ended, s.Won, s.tallies = Frequencies{}, Frequencies{}, make([][][]group, tallies)
	}
}

func (f Frequencies) add(other Frequencies) {
	for value, trials := range other {
		f[value] += trials
	}
}

// note takes from the followers a block whose trials have all stopped.
func (s *Sample) note(p *Plan, tallyFollowers []tallyFollower, trials int) {
	s.prepare(len(tallyFollowers))
	s.Trials += int64(trials)
	wins := p.graph.Question.Wins
	for tally := range tallyFollowers {
		r := &tallyFollowers[tally]
		for ending := range len(wins) + 1 {
			r.leave(len(p.sites) + ending)
			s.tallies[tally] = append(s.tallies[tally], slices.Clone(r.leaving))
			if tally > 0 || ending == len(wins) {
				continue
			}
			for _, g := range r.leaving {
				if s.Ended[g.value] += g.trials; wins[ending] {
					s.Won[g.value] += g.trials
				}
			}
		}
	}
}

// Percentile returns the least value of a tally that so many percent of the trials do not pass. The values may be
// too many to sort, so it counts them in bins, and goes on with those of one bin.
func (s *Sample) Percentile(tally int, percent int64) float64 {
	const binBits = 10
	lists, rank := s.tallies[tally], (s.Trials*percent+99)/100
	for {
		low, high := uint64(math.MaxUint64), uint64(0)
		for _, list := range lists {
			for _, g := range list {
				low, high = min(low, g.order()), max(high, g.order())
			}
		}
		shift := uint(max(0, bits.Len64(high-low)-binBits)) & 63
		var bins [1 << binBits]int64
		for _, list := range lists {
			for _, g := range list {
				bins[(g.order()-low)>>shift] += g.trials
			}
		}
		var bin uint64
		for ; rank > bins[bin]; bin++ {
			rank -= bins[bin]
		}
		var kept []group
		for _, list := range lists {
			for _, g := range list {
				if (g.order()-low)>>shift == bin {
					kept = append(kept, g)
				}
			}
		}
		if lists = [][]group{kept}; shift == 0 {
			return kept[0].value
		}
	}
}

// order is a whole number that rises with the value.
func (g group) order() uint64 {
	n := math.Float64bits(g.value)
	return n ^ (uint64(int64(n)>>63) | 1<<63)
}
