package scenarios

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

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
	cell   *Cell
	index  int  // of that cell
	alone  bool // it is the study's only one

	known     map[string]*odds.Answer      // by the keys of their questions
	wait      func([]*rules.Question) bool // until these are known; false if the study is called off
	stopped   bool
	simulated bool // the exact engine could not answer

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

// run does the whole search.
func (s *search) run(known map[string]*odds.Answer, wait func([]*rules.Question) bool) {
	s.known, s.wait = known, wait
	switch {
	case !s.For.Opposes() && s.For != ForBonus:
		s.step()
	case s.row.matched != nil:
		s.match()
	default:
		s.reach()
	}
}

// learn sees to it that the row has the answers to some questions. Once the study is called off it
// gets none, so that every check seems forbidden, which soon ends the search.
func (s *search) learn(questions ...*rules.Question) {
	var unknown []*rules.Question
	for _, question := range questions {
		if question == nil || s.row.answers[question] != nil {
			continue
		}
		s.row.answers[question] = s.known[question.Key()]
		if s.row.answers[question] == nil {
			unknown = append(unknown, question)
		}
	}
	if unknown == nil || s.stopped {
		return
	}
	s.stopped = !s.wait(unknown)
	if !s.stopped {
		s.learn(unknown...)
	}
}

// learnAt asks about many values of the unknown in one round.
func (s *search) learnAt(values []int) {
	questions := make([]*rules.Question, len(values))
	for i, value := range values {
		questions[i] = s.checkAt(value).Question
	}
	s.learn(questions...)
}

// foresee looks ahead where that is cheaper than more rounds: simulated checks share one tally of rolls.
func (s *search) foresee(values func() []int) {
	if s.simulated && s.row.subject.Procedure == "" {
		s.learnAt(values())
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
	s.learn(check.Question)
	answer := s.row.answers[check.Question]
	s.simulated = s.simulated || answer != nil && answer.Method != odds.Exact
	return attempt{check, answer, took}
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

func (s *search) checkAt(value int) rules.Check {
	check, _ := s.row.plan.Check(s.inputsAt(value)...) // a fault shows as a reason, when the check is tried
	return check
}

func (s *search) at(value int) attempt { return s.best(s.row.row, s.inputsAt(value)) }

func (s *search) meets(chance float64) bool { return chance >= s.Target.Value-tolerance }

// slope surveys how the chance goes with the unknown, and notes what the rules have for it now.
func (s *search) slope() (slope, bool) {
	one, two := s.checkAt(1).Numbers, s.checkAt(2).Numbers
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
	found := slope{func(value int) float64 { return s.at(value).chance() }, s.foresee, start, usual}
	allowed := found.survey()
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
		return
	case s.meets(chance):
		s.Unbounded = true
		s.giveUp(value, fmt.Sprintf("every %s gives at least %s", s.For.Noun(), inPercent(max(chance, s.Target.Value))))
	default:
		s.miss(value, fmt.Sprintf("no %s gives more than %s", s.For.Noun(), inPercent(chance)))
	}
	if s.alone {
		if even, found := slope.hardest(0.5); found {
			s.traceAround(even, slope)
		}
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
	values, reach := s.steps()
	s.learnAt(values)
	best := forbidden
	for _, value := range values {
		if s.stopped {
			return
		}
		chance := s.at(value).chance()
		best = max(best, chance)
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
	case best == forbidden:
		s.giveUp(last, s.at(last).WhyNot)
	default:
		s.miss(last, fmt.Sprintf("%s, the best chance is %s", reach, inPercent(best)))
	}
}

// steps lists the levels or ranks to try, and says how far they reach.
func (s *search) steps() (values Numbers, reach string) {
	if s.For == ForLevel || s.among != nil {
		values = orElse(s.among, Range(1, lastLevel))
		return values, fmt.Sprintf("up to %s %d", strings.TrimSuffix(string(s.For), "s"), values[len(values)-1])
	}
	level := s.checkAt(0).Level // the plan then knows its cap
	most := min(max(s.row.plan.RankCap().N, 0), maxSteps)
	reach = fmt.Sprint("within the rank cap of ", most)
	if level.Known {
		reach += fmt.Sprint(" at level ", level.N)
	}
	return Range(0, most), reach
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
		given := s.givenNumbers(s.inputs)
		c.Ranks, c.Bonus = given.Ranks, given.Bonus
	}
}

// miss gives up on a check that is allowed, and never good enough.
func (s *search) miss(tried int, why string) {
	s.Missed = true
	s.giveUp(tried, "the target cannot be reached: "+why)
}

// traceAround samples the curve of a lone cell, in steps that suit the spread of its dice.
func (s *search) traceAround(value int, slope slope) {
	if !s.alone {
		return
	}
	// Where the chance falls in fine steps, a sample is worth about as much as a face of a d20.
	const stepWorth, steepEnough = 0.05, 0.05
	chance, stride := slope.chance(value), 1
	if fall := math.Abs(chance - slope.chance(value+slope.harder)); fall > tolerance && min(chance, 1-chance) >= steepEnough {
		stride = max(1, int(stepWorth/fall))
	}
	var values []int
	for i := -curveSteps; i <= curveSteps; i++ {
		values = append(values, bounded(value+i*stride))
	}
	s.learnAt(values)
	for _, value := range values {
		if chance := slope.chance(value); chance != forbidden {
			s.curve = append(s.curve, Sample{value, chance})
		}
	}
}

// inPercent writes a chance for a sentence. It rounds none to 0% or 100%.
func inPercent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.001:
		return "<0.1%"
	case chance < 1 && chance > 0.999:
		return ">99.9%"
	}
	return fmt.Sprint(math.Round(1000*chance)/10, "%")
}
