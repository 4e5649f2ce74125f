package scenarios

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/sim/odds"
)

const (
	lastLevel  = 20   // the highest level tried, unless the study lists others
	maxSteps   = 1000 // the most levels or ranks tried
	curveSteps = 12   // the samples of a curve on each side of the solution
)

// search solves one cell.
type search struct {
	*balancer
	*Solution
	row    *balanceRow
	inputs []int
	index  int
	cell   *Cell
	alone  bool // it is the study's only one

	ask      func(*rules.Question) *odds.Answer
	question *rules.Question // at the solution
	curve    []Sample
}

// attempt is a check and its odds. It has none where the rules forbid it.
type attempt struct {
	rules.Check
	*odds.Answer
	took rules.Take
}

// chance is below every target where the check is forbidden.
func (a attempt) chance() float64 {
	if a.Answer == nil {
		return forbidden
	}
	return a.Success.Value
}

// run does the whole search. It waits for each question whose answer is not known; once the wait is
// called off, no check has an answer any more, which soon ends it.
func (s *search) run(known map[string]*odds.Answer, wait func(*rules.Question) bool) {
	stopped := false
	s.ask = func(question *rules.Question) *odds.Answer {
		if question == nil || stopped {
			return nil
		}
		if s.row.answers[question] == nil {
			key := question.Key()
			stopped = known[key] == nil && !wait(question)
			s.row.answers[question] = known[key]
		}
		return s.row.answers[question]
	}
	switch {
	case !s.For.Opposes() && s.For != ForBonus:
		s.step()
	case s.row.matched != nil:
		s.match()
	default:
		s.reach()
	}
}

// try makes one check. Numbers that the rules cannot work with count as forbidden: the search tries wild ones.
func (s *search) try(plan *rules.Plan, inputs []int, took rules.Take) attempt {
	if plan == nil {
		return attempt{}
	}
	check, err := plan.Check(inputs...)
	if err != nil {
		check.WhyNot = err.Error()
	}
	return attempt{check, s.ask(check.Question), took}
}

// best makes a row's check in the way that the study asks for.
func (s *search) best(r *row, inputs []int) attempt {
	found := s.try(r.plan, inputs, s.take())
	if s.Take == takeBest {
		if taken := s.try(r.take10, inputs, rules.Take10); taken.chance() > found.chance()+tolerance {
			return taken
		}
	}
	return found
}

// asGiven makes the cell's check in a row that has no unknown.
func (s *search) asGiven(r *row) attempt {
	return s.best(r, slices.Concat(s.inputs[:len(s.setup.inputs)], r.own))
}

func (s *search) inputsAt(value int) []int {
	inputs := slices.Clone(s.inputs)
	inputs[s.row.input] = value
	return inputs
}

func (s *search) at(value int) attempt { return s.best(s.row.row, s.inputsAt(value)) }

func (s *search) meets(chance float64) bool { return chance >= s.Target.Value-tolerance }

// slope surveys how the chance goes with the unknown, and notes what the rules have for it now.
func (s *search) slope() (slope, bool) {
	numbersAt := func(value int) rules.Numbers {
		check, _ := s.row.plan.Check(s.inputsAt(value)...) // a fault shows as a reason, when the check is tried
		return check.Numbers
	}
	one, two := numbersAt(1), numbersAt(2)
	if s.row.now != nil {
		now := s.asGiven(s.row.now)
		s.Was, s.WasChance = *s.For.In(&now.Numbers), now.Answer
		// Modifiers add to a DC and multiply it, so two values tell how to undo them.
		if first, scale := s.For.In(&one).N, s.For.In(&two).N-s.For.In(&one).N; scale != 0 && s.Was.Known {
			s.Was.N = 1 + (s.Was.N-first)/scale
		}
	}
	// Starting where bonus and DC are level, cells that differ only in those ask the same questions.
	lead := one.Bonus.N - one.DC.N - one.Vs.N
	start, usual := 1+lead, 1
	if s.For == ForBonus {
		start, usual = 1-lead, -1
	}
	found, allowed := survey(func(value int) float64 { return s.at(value).chance() }, start, usual)
	if !allowed {
		s.giveUp(start, s.at(start).WhyNot)
	}
	return found, allowed
}

// reach finds the hardest value that meets the target.
func (s *search) reach() {
	slope, allowed := s.slope()
	if !allowed {
		return
	}
	value, found := slope.hardest(s.Target.Value - tolerance)
	switch chance := s.at(value).chance(); {
	case found:
		s.settle(value)
		s.traceAround(value, slope)
	case s.meets(chance):
		s.Unbounded = true
		s.giveUp(value, fmt.Sprintf("every %s gives at least %s", s.For.Noun(), roughly(max(chance, s.Target.Value))))
	default:
		s.Missed = true
		s.giveUp(value, fmt.Sprintf("no %s gives more than %s", s.For.Noun(), roughly(chance)))
	}
}

// match finds the value whose chance is nearest to that under the other ruleset.
func (s *search) match() {
	theirs := s.asGiven(s.row.matched)
	slope, allowed := s.slope()
	switch {
	case !allowed:
	case theirs.Answer == nil:
		s.giveUp(slope.start, fmt.Sprintf("under %s: %s", s.row.matched.ruleset.Name, theirs.WhyNot))
	default:
		s.Target = &theirs.Success
		value := slope.nearest(s.Target.Value, cmp.Or(s.Was, *s.For.In(&theirs.Numbers)).N)
		s.settle(value)
		s.traceAround(value, slope)
	}
}

// step tries every level or number of ranks in turn: with gates and caps, more is not always better.
func (s *search) step() {
	values, limit := s.among, ""
	switch {
	case values != nil:
	case s.For == ForLevel:
		values = Range(1, lastLevel)
	default:
		s.at(0)
		values, limit = Range(0, min(max(s.row.plan.RankCap().N, 0), maxSteps)), " (the most allowed)"
	}
	best := Sample{values[0], forbidden}
	for _, value := range values {
		chance := s.at(value).chance()
		if chance > best.Chance {
			best = Sample{value, chance}
		}
		if s.alone && chance != forbidden {
			s.curve = append(s.curve, Sample{value, chance})
		}
		if !s.Value.Known && s.meets(chance) {
			s.settle(value)
		} else if s.Value.Known && !s.Lapses.Known && !s.meets(chance) {
			s.Lapses = rules.Number{N: value, Known: true}
		}
	}
	switch last := values[len(values)-1]; {
	case s.Value.Known:
	case best.Chance == forbidden:
		s.giveUp(last, s.at(last).WhyNot)
	default:
		s.Missed = true
		place := map[Unknown]string{ForLevel: "level", ForRanks: "rank"}[s.For]
		s.giveUp(last, fmt.Sprintf("not reached by %s %d%s: the best chance is %s", place, last, limit, roughly(best.Chance)))
	}
}

// settle makes the cell the check at its solution.
func (s *search) settle(value int) {
	found, c := s.at(value), s.cell
	c.Numbers, c.Answer, c.Took, s.question = found.Numbers, found.Answer, found.took, found.Question
	s.Value = rules.Number{N: value, Known: true}
	if total := s.For.In(&c.Numbers); *total != s.Value {
		s.Total, *total = *total, s.Value
	}
	if !sure(found.Answer) {
		c.Take10Wins = sure(s.try(s.row.take10, s.inputsAt(value), rules.Take10).Answer)
		s.Take20Wins = sure(s.try(s.row.take20, s.inputsAt(value), rules.Take20).Answer)
	}
}

// giveUp leaves the cell without a solution, and with those numbers that do not follow from one.
func (s *search) giveUp(tried int, why string) {
	c := s.cell
	c.Numbers, c.WhyNot = s.at(tried).Numbers, why
	*s.For.In(&c.Numbers) = rules.Number{}
	if !s.For.Opposes() {
		c.Ranks, c.Bonus = s.givenNumbers(s.inputs).Ranks, s.givenNumbers(s.inputs).Bonus
	}
}

// traceAround samples the curve of a lone cell, in steps that suit the spread of its dice.
func (s *search) traceAround(value int, slope slope) {
	if !s.alone {
		return
	}
	const likely, unlikely, stepsBetween = 0.75, 0.25, 10
	stride := 1
	if easy, ok := slope.hardest(likely); ok {
		if hard, ok := slope.hardest(unlikely); ok {
			stride = max(1, (hard-easy)*slope.harder/stepsBetween)
		}
	}
	for i := -curveSteps; i <= curveSteps; i++ {
		if chance := s.at(value + i*stride).chance(); chance != forbidden {
			s.curve = append(s.curve, Sample{value + i*stride, chance})
		}
	}
}

// roughly writes a chance for a sentence. It rounds none to 0% or 100%.
func roughly(chance float64) string {
	switch {
	case chance > 0 && chance < 0.001:
		return "<0.1%"
	case chance < 1 && chance > 0.999:
		return ">99.9%"
	}
	return fmt.Sprint(math.Round(1000*chance)/10, "%")
}
