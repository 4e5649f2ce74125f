package balance

import (
	"cmp"
	"fmt"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/search"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

const (
	maxSteps   = 1000 // the most levels or ranks tried
	curveSteps = 12   // the samples of a curve on each side of the solution
)

// cellSolver solves one cell.
type cellSolver struct {
	shared *shared
	plans  *rowPlans
	inputs []int
	trial  []int // memory for inputsAt
	alone  bool  // the cell is the study's only one

	// What it fills in. The cell and the solution point to the terms and details here, until they get shared ones.
	cell     *grid.Cell
	solution *Solution
	terms    grid.Terms
	details  Details
	index    int                // of that cell
	question *question.Question // at the solution
	curve    []Sample
	sampled  bool // too many values might have done, so only some were tried

	wait      func([]*question.Question) bool // until these are known; false if the study is called off
	stopped   bool
	simulated bool // the exact engine could not answer
}

// run does the whole search.
func (s *cellSolver) run(wait func([]*question.Question) bool) {
	s.wait = wait
	s.terms.Numbers, s.details.For = s.plans.row.GivenNumbers(s.inputs), s.plans.row.unknown
	s.cell.Terms, s.solution.Details = &s.terms, &s.details
	if p := s.plans; p.own.asked == nil {
		p.own, p.now, p.matched = waysOf(p.row.Row), waysOf(p.row.now), waysOf(p.row.matched)
	}
	switch unknown := s.solution.For; {
	case unknown == ForLevel || unknown == ForRanks:
		s.step()
	case s.plans.row.matched != nil:
		s.match()
	default:
		s.reach()
	}
}

// noteWas records the DC, the opponent or the setting that the rules give now, if they give one.
func (s *cellSolver) noteWas() {
	if s.plans.row.now == nil {
		return
	}
	solution, unknown := s.solution, s.solution.For
	now := s.best(s.plans.now, s.plans.row.now.InputsLike(s.inputs))
	if r := s.plans.row; r.setting != nil {
		solution.Was, solution.WasChance = r.settingIn(now.numbers), now.answer
		return
	}
	solution.Was, solution.WasChance = *unknown.In(&now.numbers), now.answer
	// Modifiers add to a DC and multiply it, so two values tell how to undo them.
	one, two := s.checkAt(1).Numbers, s.checkAt(2).Numbers
	if first, scale := unknown.In(&one).N, unknown.In(&two).N-unknown.In(&one).N; scale != 0 && solution.Was.Known {
		solution.Was.N = 1 + (solution.Was.N-first)/scale
	}
}

// reach finds the hardest value that meets the target.
func (s *cellSolver) reach() {
	s.noteWas()
	curve, target := s.chances(), s.solution.Target.Value
	found := curve.Hardest(target)
	if within := s.plans.row.within; within != nil {
		found.Value = min(max(found.Value, within.Low), within.High)
	}
	s.solution.Harder = found.Harder
	switch found.Outcome {
	case search.Found:
		s.settle(found.Value)
		s.solution.Lapses.N, s.solution.Lapses.Known = curve.Lapse(found, target)
		s.traceAround(found.Value, curve)
		return
	case search.NoneAllowed:
		s.giveUp(found.Value, s.at(found.Value).whyNot)
		return
	case search.AllMeet:
		s.solution.Unbounded = true
		s.giveUp(found.Value, words.Say("every %s gives at least %s", s.anyValue(), words.Percent(max(found.Chance, target))))
	case search.NoneMeets:
		s.miss(found.Value, fmt.Sprintf("no %s %s", s.anyValue(), beyond(found.Chance, target)))
	}
	if !s.alone {
		return
	}
	if even := curve.Hardest(0.5); even.Outcome == search.Found {
		s.traceAround(even.Value, curve)
	}
}

// anyValue names the values that were tried, after "every" or "no".
func (s *cellSolver) anyValue() string {
	if within := s.plans.row.within; within != nil {
		return fmt.Sprint(s.solution.For.OneOf(), " up to ", within.High)
	}
	return s.solution.For.OneOf()
}

// match finds the value whose chance is nearest to that under the other ruleset.
func (s *cellSolver) match() {
	s.noteWas()
	matched := s.plans.row.matched
	theirs, curve := s.best(s.plans.matched, matched.InputsLike(s.inputs)), s.chances()
	if theirs.answer == nil {
		why := words.Say("under %s: %s", matched.Ruleset.Name, theirs.whyNot)
		ours := curve.Hardest(0)
		if ours.Outcome == search.NoneAllowed {
			why = s.at(ours.Value).whyNot
		}
		s.giveUp(ours.Value, why)
		return
	}
	value, allowed := curve.Nearest(theirs.answer.Chance(), cmp.Or(s.solution.Was, *s.solution.For.In(&theirs.numbers)).N)
	if !allowed {
		s.giveUp(value, s.at(value).whyNot)
		return
	}
	s.solution.Target = &theirs.answer.Success
	s.settle(value)
	s.traceAround(value, curve)
}

// step tries every level or number of ranks in turn: with gates and caps, more is not always better.
func (s *cellSolver) step() {
	values, reach := s.steps()
	s.learnAt(values)
	best, solution := odds.Forbidden, s.solution
	for _, value := range values {
		if s.stopped {
			return
		}
		chance := s.at(value).answer.Chance()
		best = max(best, chance)
		if s.alone && chance != odds.Forbidden {
			s.curve = append(s.curve, Sample{value, chance})
		}
		if meets := odds.Meets(chance, solution.Target.Value); meets && !solution.Value.Known {
			s.settle(value)
		} else if !meets && solution.Value.Known && !solution.Lapses.Known {
			solution.Lapses = plan.Number{N: value, Known: true}
		}
	}
	switch last := values[len(values)-1]; {
	case solution.Value.Known:
	case best == odds.Forbidden:
		s.giveUp(last, s.at(last).whyNot)
	default:
		s.miss(last, fmt.Sprintf("%s, the best chance is %s", reach, words.Percent(best)))
	}
}

// steps lists the levels or ranks to try, and says how far they reach.
func (s *cellSolver) steps() (values study.Numbers, reach string) {
	among := s.shared.spec.Among
	switch {
	case s.solution.For == ForLevel:
		levels := s.plans.row.Ruleset.LevelRange()
		values = ordered.Or(among, study.Range(levels.First, levels.Last))
		return values, fmt.Sprint("up to level ", values[len(values)-1])
	case among != nil:
		return among, fmt.Sprint("up to rank ", among[len(among)-1])
	}
	most := min(max(s.plans.own.asked.RankCap(s.inputsAt(0)...).N, 0), maxSteps)
	reach = fmt.Sprint("within the rank cap of ", most)
	if level := s.checkAt(0).Level; level.Known {
		reach += fmt.Sprint(" at level ", level.N)
	}
	return study.Range(0, most), reach
}

// settle makes the cell the check at its solution.
func (s *cellSolver) settle(value int) {
	found, c, solution := s.at(value), s.cell, s.solution
	c.Numbers, c.Answer, c.Took, s.question = found.numbers, found.answer, found.took, found.question
	solution.Value = plan.Number{N: value, Known: true}
	if total := solution.For.In(&c.Numbers); total != nil && *total != solution.Value {
		solution.Total, *total = *total, solution.Value
	}
	if !found.answer.Sure() {
		c.Take10Wins = s.isSure(s.plans.own.take10, value)
		solution.Take20Wins = s.isSure(s.plans.own.take20, value)
	}
}

// giveUp leaves the cell without a solution, and with those numbers that do not follow from one.
func (s *cellSolver) giveUp(tried int, why words.Text) {
	c, unknown := s.cell, s.solution.For
	c.Numbers, c.WhyNot = s.at(tried).numbers, why
	if setting := s.plans.row.setting; setting != nil {
		c.Settings = ordered.Filter(c.Settings, func(v plan.Value) bool { return v.Name != setting.ID })
		given := s.plans.row.GivenNumbers(s.inputs)
		c.Bonus, c.DC = given.Bonus, given.DC
		return
	}
	*unknown.In(&c.Numbers) = plan.Number{}
	if !unknown.Opposes() {
		given := s.plans.row.GivenNumbers(s.inputs)
		c.Ranks, c.Bonus = given.Ranks, given.Bonus
	}
}

// miss gives up on a check that is allowed, and never good enough.
func (s *cellSolver) miss(tried int, why string) {
	s.solution.Missed = true
	s.giveUp(tried, words.Say("the target cannot be reached: %s", why))
}

// traceAround samples the curve of a lone cell.
func (s *cellSolver) traceAround(centre int, curve *search.Curve) {
	if !s.alone {
		return
	}
	values := curve.Around(centre, curveSteps)
	if within := s.plans.row.within; within != nil {
		values = ordered.Filter(values, func(value int) bool { return within.Low <= value && value <= within.High })
	}
	s.learnAt(values)
	for _, value := range values {
		if chance := curve.Chance(value); chance != odds.Forbidden {
			s.curve = append(s.curve, Sample{value, chance})
		}
	}
}

// beyond words what no value does, given the best chance that any has.
func beyond(best, target float64) string {
	switch {
	case best <= 0.999:
		return "gives more than " + words.Percent(best)
	case target == 1:
		return "makes the check certain"
	}
	return "gives that much, though some give over 99.9%"
}
