package compare

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// MostSeries is how many checks a report shows one by one, or how many series of them along a number.
const MostSeries = 8

// IsLong reports whether there are more than MostSeries along whichever number, so that a report sums them up.
func (r *Result) IsLong() bool {
	longest := 1
	for _, axis := range r.Axes {
		if axis.Numeric {
			longest = max(longest, len(axis.Points))
		}
	}
	return len(r.Lineups) > MostSeries*longest
}

// Mean is some lineups taken together. A check that is barred counts as one with no chance.
type Mean struct {
	Count   int       // of the lineups that all the systems have; it leaves out the others
	Chances []float64 // in each system
	Causes  []Shares  // of each system's gap from the first
}

// Mean averages some lineups.
func (r *Result) Mean(lineups []Lineup) Mean {
	lineups = r.InAll(lineups)
	m := Mean{len(lineups), make([]float64, len(r.Systems)), make([]Shares, len(r.Systems))}
	weight := 1 / float64(len(lineups))
	for system := range r.Systems {
		for _, lineup := range lineups {
			m.Chances[system] += weight * r.Chances[r.CellOf(lineup, system)]
			m.Causes[system] = m.Causes[system].Plus(r.Gaps[r.CellOf(lineup, system)].Causes, weight)
		}
		m.Causes[system] = m.Causes[system].Ranked()
	}
	return m
}

// InAll returns those of some lineups that every system has: the same list, if that is all of them.
func (r *Result) InAll(lineups []Lineup) []Lineup {
	if slices.ContainsFunc(lineups, func(lineup Lineup) bool { return !r.IsInAll(lineup) }) {
		return ordered.Filter(lineups, r.IsInAll)
	}
	return lineups
}

// IsInAll reports whether every system has the check of a lineup, allowed or not.
func (r *Result) IsInAll(lineup Lineup) bool {
	return !slices.ContainsFunc(r.peers[lineup.peers], func(row int) bool { return !r.rows[row].HasChecks() })
}

func focusOf(d *grid.Draft) []int {
	focus := make([]int, len(d.Grid.Axes))
	for i, axis := range d.Grid.Axes {
		focus[i] = len(axis.Points) / 2
		if axis.Key == "level" {
			focus[i] = (len(axis.Points) - 1) / 4
		}
		if typical := slices.Index(d.Spec.Actors(), grid.Actor{Build: rules.Builtin().Builds.Typical}); axis.Key == "build" && typical >= 0 {
			focus[i] = typical
		}
	}
	return focus
}
