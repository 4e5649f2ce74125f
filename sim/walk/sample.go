package walk

import "slices"

// Sample is the tallies of trials that were followed one by one. Its zero value is empty.
type Sample struct {
	Trials  int64
	Tallies []Frequencies // of all the trials; a tally that changes for ever is an infinity
	// Ended and Won are the first tally of the trials that ended, and of those that ended in success.
	Ended, Won Frequencies
}

// Frequencies is how many trials had each value.
type Frequencies map[float64]int64

// Merge adds the trials of another sample of the same procedure.
func (s *Sample) Merge(other *Sample) {
	s.prepare(len(other.Tallies))
	s.Trials += other.Trials
	for i, f := range other.Tallies {
		s.Tallies[i].add(f)
	}
	s.Ended.add(other.Ended)
	s.Won.add(other.Won)
}

func (s *Sample) prepare(tallies int) {
	if s.Ended == nil {
		s.Ended, s.Won = Frequencies{}, Frequencies{}
	}
	for len(s.Tallies) < tallies {
		s.Tallies = append(s.Tallies, Frequencies{})
	}
}

func (f Frequencies) add(other Frequencies) {
	for value, trials := range other {
		f[value] += trials
	}
}

func frequenciesOf(values []float64) Frequencies {
	f := Frequencies{}
	var small [1024]int64 // most tallies are, and a map is slow
	for _, value := range values {
		if value >= 0 && value < float64(len(small)) {
			small[int(value)]++
		} else {
			f[value]++
		}
	}
	for value, trials := range small {
		if trials > 0 {
			f[float64(value)] = trials
		}
	}
	return f
}

// rosters follows each trial of a block, beside the counts of the cohorts and without changing them.
type rosters struct {
	lists  [][][]float64 // for each tally and place, the trials that are there
	routes []int32       // the move of each trial in the cohort that is rolling
	ends   []int
	sorted []float64
}

func newRosters(p *Plan, trials int) *rosters {
	r := &rosters{lists: make([][][]float64, len(p.drift))}
	start := p.entries[0]
	for tally := range r.lists {
		r.lists[tally] = make([][]float64, p.endless()+1)
		r.lists[tally][start.to] = slices.Repeat(start.add[tally:tally+1], trials)
	}
	return r
}

// follow sends the trials at a site along their routes. counts has the trials that make each move.
func (r *rosters) follow(at int, moves []move, counts []int64) {
	r.sorted = slices.Grow(r.sorted[:0], len(r.routes))[:len(r.routes)]
	for tally, lists := range r.lists {
		r.ends = r.ends[:0]
		start := 0
		for _, count := range counts {
			r.ends = append(r.ends, start)
			start += int(count)
		}
		leaving, ends, sorted := lists[at], r.ends, r.sorted
		for i, route := range r.routes {
			sorted[ends[route]] = leaving[i] + moves[route].add[tally]
			ends[route]++
		}
		lists[at] = nil
		for route, count := range counts {
			if to := moves[route].to; count > 0 {
				lists[to] = append(lists[to], sorted[ends[route]-int(count):ends[route]]...)
			}
		}
	}
	r.routes = r.routes[:0]
}

// report adds the trials, which must all have stopped, to a sample.
func (r *rosters) report(p *Plan, s *Sample) {
	s.prepare(len(r.lists))
	wins := p.graph.Question.Wins
	for tally, lists := range r.lists {
		for ending, list := range lists[len(p.sites):] {
			f := frequenciesOf(list)
			s.Tallies[tally].add(f)
			if tally == 0 && ending < len(wins) {
				s.Ended.add(f)
				if wins[ending] {
					s.Won.add(f)
				}
			}
		}
	}
}
