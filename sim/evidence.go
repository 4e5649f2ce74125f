package sim

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Bins of a histogram are pooled until each expects leastPooled trials, and there are at most mostPools.
const (
	leastPooled = 100
	mostPools   = 1000
)

// errorsAcross is the width of a 95% interval, in standard errors.
const errorsAcross = 2 * 1.96

// evidence is how well one set of trials fits. A single loaded face shows best in its own bin, and a
// slight tilt of all faces in the shape of the whole.
type evidence struct {
	bins, answers gaps
	misfit        float64 // the G statistic of the pooled bins
	pools         int
}

// gaps are comparisons of simulated figures with exact ones.
type gaps struct {
	count             int
	deviation, sigmas float64 // the largest
}

// weighHistogram holds the rows that came up against their exact chances.
func weighHistogram(seen, table *chain.Table, trials int64) (e evidence) {
	hitsOf := map[string]float64{}
	for row, hits := range seen.Weights {
		hitsOf[string(dice.AppendInts(nil, seen.Row(row)...))] = hits
	}
	type pool struct{ hits, expected float64 }
	pools, full := []pool{{}}, max(leastPooled, float64(trials)/mostPools)
	left := float64(trials)
	for row, chance := range table.Weights {
		key := string(dice.AppendInts(nil, table.Row(row)...))
		hits, expected := hitsOf[key], float64(chance*float64(trials))
		delete(hitsOf, key)
		e.bins.weighChance(hits, chance, trials)
		if pools[len(pools)-1].expected >= full && left >= full {
			pools = append(pools, pool{})
		}
		last := &pools[len(pools)-1]
		last.hits, last.expected, left = last.hits+hits, last.expected+expected, left-expected
	}
	for _, hits := range hitsOf {
		e.bins.weighChance(hits, 0, trials)
	}
	for _, p := range pools {
		e.misfit += deviance(p.hits, p.expected)
	}
	e.pools = len(pools)
	return e
}

// deviance is one bin's share of a G statistic. It is about the square of its gap in standard errors.
func deviance(hits, expected float64) float64 {
	if hits == 0 {
		return 2 * expected
	}
	if expected <= 0 {
		return math.Inf(1)
	}
	return 2 * max(0, float64(hits*math.Log1p((hits-expected)/expected))-(hits-expected))
}

func (g *gaps) weigh(sigmas float64) {
	g.count++
	g.sigmas = max(g.sigmas, sigmas)
}

func (g *gaps) weighChance(hits, chance float64, trials int64) {
	n := float64(trials)
	g.deviation = max(g.deviation, math.Abs(hits/n-chance))
	g.weigh(math.Sqrt(deviance(hits, n*chance) + deviance(n-hits, n*(1-chance))))
}

// weighEndings holds the simulated chances of a cell against the exact ones.
func (g *gaps) weighEndings(c *cell, want *odds.Answer, trials int64) {
	weigh := func(got, want odds.Estimate, hits int64) {
		g.weighChance(float64(hits), want.Value, trials)
		if got.Certain && math.Abs(got.Value-want.Value) > 1e-12 {
			g.weigh(math.Inf(1))
		}
	}
	weigh(c.answer.Success, want.Success, winsOf(c.question, c.stopped))
	weigh(c.answer.Endless, want.Endless, c.stopped[len(want.Endings)])
	for i := range want.Endings {
		weigh(c.answer.Endings[i], want.Endings[i], c.stopped[i])
	}
}

// weighMean allows, as Bernstein's inequality does, for trials so rare that the interval has missed them.
// leap is about the most that one of those adds.
func (g *gaps) weighMean(got odds.Estimate, want, leap float64, trials int64) {
	gap, standardError := math.Abs(got.Value-want), (got.High-got.Low)/errorsAcross
	switch {
	case got.Value == want || gap < 1e-11*math.Abs(want):
		g.weigh(0)
	case math.IsInf(gap, 0):
		g.weigh(gap)
	default:
		g.weigh(gap / math.Sqrt(float64(standardError*standardError)+gap*leap/float64(trials)))
	}
}

// leapsIn estimates the most that a rare trial adds to each tally: its largest gain, at every step of a
// trial that goes through every loop.
func leapsIn(g *chain.Graph, usualSteps float64) []float64 {
	steps, leaps := usualSteps, slices.Repeat([]float64{1}, g.Question.Tallies)
	for _, set := range g.Components(chain.AnyEdge) {
		widestExit := 0.0
		for _, node := range set {
			exit := 0.0
			for _, e := range g.Nodes[node].Edges {
				if _, inside := slices.BinarySearch(set, e.To.Index); e.To.Ends || !inside {
					exit += e.Weight
				}
				for tally, gain := range e.Add {
					leaps[tally] = max(leaps[tally], math.Abs(float64(gain)))
				}
			}
			widestExit = max(widestExit, exit)
		}
		if widestExit > 0 {
			steps += float64(len(set)) / widestExit
		}
	}
	for tally := range leaps {
		leaps[tally] *= steps
	}
	return leaps
}

// pValue is Chernoff's bound, which holds however few hits are expected, summed over the comparisons.
func (g *gaps) pValue() float64 {
	return min(1, 2*float64(max(1, g.count))*math.Exp(-g.sigmas*g.sigmas/2))
}

// test sums up the evidence, as one of the given number of tests.
func (e *evidence) test(tests int) Test {
	shape := 1.0
	if e.pools > 1 {
		shape = mathext.GammaIncRegComp(float64(e.pools-1)/2, max(0, e.misfit)/2) // the tail of chi-squared
	}
	p := min(1, 3*min(shape, e.bins.pValue(), e.answers.pValue()))
	return Test{
		Deviation: max(e.bins.deviation, e.answers.deviation),
		Sigmas:    max(e.bins.sigmas, e.answers.sigmas),
		PValue:    p,
		Agrees:    p >= FalseAlarm/float64(tests),
	}
}
