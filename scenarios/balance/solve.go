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
	*check
	alone bool // the cell is the study's only one

	// What it fills in. The solution points to the details here, until it gets shared ones.
	cell     *grid.Cell
	solution *Solution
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
	s.solution.Details = &s.details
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
	if s.plans.row.now != nil && !s.hasWas {
		s.was, s.wasChance = s.findWas()
		s.hasWas = true
	}
	s.solution.Was, s.solution.WasChance = s.was, s.wasChance
}

func (s *cellSolver) findWas() (was plan.Number, chance *odds.Answer) {
	r := s.plans.row
	now := s.best(s.plans.now, r.now.InputsLike(s.inputs))
	if r.setting != nil {
		return r.settingIn(now.numbers), now.answer
	}
	was = *r.unknown.In(&now.numbers)
	// Modifiers add to a DC and multiply it, so two values tell how to undo them.
	one, two := s.checkAt(1).Numbers, s.checkAt(2).Numbers
	if first, scale := r.unknown.In(&one).N, r.unknown.In(&two).N-r.unknown.In(&one).N; scale != 0 && was.Known {
		was.N = 1 + (was.N-first)/scale
	}
	return was, now.answer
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
		s.traceAround(found.Value, &curve)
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
		s.traceAround(even.Value, &curve)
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
	s.traceAround(value, &curve)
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
	if s.last.value != (plan.Number{N: value, Known: true}) {
		s.last = s.settledAt(value)
	}
	found, c, solution := s.last, s.cell, s.solution
	c.Terms, c.Answer, c.Take10Wins, s.question = found.terms, found.answer, found.take10Wins, found.question
	solution.Value, solution.Total, solution.Take20Wins = found.value, found.total, found.take20Wins
}

func (s *cellSolver) settledAt(value int) settled {
	made := s.at(value)
	found := settled{value: plan.Number{N: value, Known: true}, question: made.question, answer: made.answer}
	if total := s.solution.For.In(&made.numbers); total != nil && *total != found.value {
		found.total, *total = *total, found.value
	}
	found.terms = s.shared.terms.Share(&grid.Terms{Numbers: made.numbers, Took: made.took})
	if !made.answer.Sure() {
		found.take10Wins, found.take20Wins = s.isSure(s.plans.own.take10, value), s.isSure(s.plans.own.take20, value)
	}
	return found
}

// giveUp leaves the cell without a solution, and with those numbers that do not follow from one.
func (s *cellSolver) giveUp(tried int, why words.Text) {
	r, n := s.plans.row, s.at(tried).numbers
	given := r.GivenNumbers(s.inputs)
	if r.setting != nil {
		n.Settings = ordered.Filter(n.Settings, func(v plan.Value) bool { return v.Name != r.setting.ID })
		n.Bonus, n.DC = given.Bonus, given.DC
	} else {
		*r.unknown.In(&n) = plan.Number{}
		if !r.unknown.Opposes() {
			n.Ranks, n.Bonus = given.Ranks, given.Bonus
		}
	}
	s.cell.Terms = s.shared.terms.Share(&grid.Terms{Numbers: n, WhyNot: why})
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
