// Package knapsack finds the ranks that gain the most for each number of points.
//
// If every gain followed from the ranks in one skill, this would be a multiple-choice knapsack: each
// skill has a frontier of the choices that nothing cheaper matches, and frontiers add up. Synergies tie
// skills into groups. So the ranks of a skill that others read are cut into the spans within which
// those see no difference. Holding the skill to one span cuts its ties, and the group's frontier is the
// best over all the spans.
package knapsack

import (
	"context"
	"errors"
	"math"
	"slices"
)

// Problem is what ranks cost, and what they gain.
type Problem struct {
	Prices   [][]Price // by skill, and by ranks from 0 to the cap
	Terms    []Term    // their gains add up
	Reserved int       // free points, which pay only for reservable prices
	Limit    int       // the most points that may be spent beside those
}

// NoLimit is the limit of a problem that has none.
const NoLimit = math.MaxInt

// Price is what some ranks cost in all. It is not negative.
type Price struct {
	Cost       int
	Reservable bool
}

// Term is a gain that follows from the ranks in a few skills.
type Term struct {
	Skills []int     // distinct; it is best to put first the one whose every rank counts
	Gains  []float64 // for each combination of their ranks, the last skill's changing fastest
}

// Barred is the gain of ranks that may not be chosen.
var Barred = math.Inf(-1)

// ErrTangled refuses a problem that would take too long, as so many of its skills read each other's ranks.
var ErrTangled = errors.New("too many skills depend on each other's ranks to try every way to buy them")

// maxBranches bounds how many times the frontier of a single skill is worked out.
const maxBranches = 200_000

// Index returns the place of some ranks, which are given for all skills, among the gains of a term of some skills.
func Index(prices [][]Price, skills, ranks []int) (index int) {
	for _, skill := range skills {
		index = index*len(prices[skill]) + ranks[skill]
	}
	return index
}

// Solve returns the choices that gain more than all cheaper ones, the cheapest first. Of equally good
// choices it takes the one that needs the fewest reserved points.
func (p *Problem) Solve(ctx context.Context) ([]Choice, error) {
	s := newSolver(p)
	groups := s.groupsOf(s.allSkills())
	if s.branches(groups) > maxBranches {
		return nil, ErrTangled
	}
	// The reserved points are settled first, so that the many other skills add up with only one kind of cost.
	reservable, plain := frontier{{}}, []frontier{}
	for _, g := range groups {
		if f := s.solve(ctx, g); slices.ContainsFunc(f, func(c Choice) bool { return c.reservable > 0 }) {
			reservable = s.sum(reservable, f)
		} else {
			plain = append(plain, f)
		}
	}
	all := s.settle(reservable)
	for _, f := range plain {
		all = s.sum(all, f)
	}
	return all, ctx.Err()
}

// solver holds each skill to a span of ranks, which is all of them unless a group has narrowed it.
type solver struct {
	*Problem
	ties
	terms     [][]Term // by their first skill
	low, high []int
}

func newSolver(p *Problem) *solver {
	n := len(p.Prices)
	s := &solver{Problem: p, ties: tiesOf(p), terms: make([][]Term, n), low: make([]int, n), high: make([]int, n)}
	for _, term := range p.Terms {
		s.terms[term.Skills[0]] = append(s.terms[term.Skills[0]], term)
	}
	for skill, prices := range p.Prices {
		s.high[skill] = len(prices) - 1
	}
	return s
}

func (s *solver) allSkills() (all []int) {
	for skill := range s.Prices {
		all = append(all, skill)
	}
	return all
}

func (s *solver) solve(ctx context.Context, g group) (best frontier) {
	if g.parts == nil {
		return s.alone(g.skill)
	}
	whole := span{s.low[g.skill], s.high[g.skill]}
	for _, held := range s.spans[g.skill] {
		if ctx.Err() != nil {
			break
		}
		s.low[g.skill], s.high[g.skill] = held.low, held.high
		all := frontier{{}}
		for _, part := range g.parts {
			all = s.sum(all, s.solve(ctx, part))
		}
		best = merge(nil, best, all)
	}
	s.low[g.skill], s.high[g.skill] = whole.low, whole.high
	return best
}

// alone is the frontier of a skill, once all the skills that its terms read are held to one span.
func (s *solver) alone(skill int) frontier {
	choices := make([]Choice, 0, s.high[skill]-s.low[skill]+1)
	ranks := slices.Clone(s.low)
	for ; ranks[skill] <= s.high[skill]; ranks[skill]++ {
		c := Choice{skill: skill, ranks: ranks[skill]}
		if price := s.Prices[skill][c.ranks]; price.Reservable {
			c.reservable = price.Cost
		} else {
			c.Points = price.Cost
		}
		for _, term := range s.terms[skill] {
			c.Gain += term.Gains[Index(s.Prices, term.Skills, ranks)]
		}
		if c.Gain != Barred && s.pointsOf(&c) <= s.Limit {
			choices = append(choices, c)
		}
	}
	return frontierOf(choices)
}
