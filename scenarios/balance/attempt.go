package balance

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/search"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// ways are the plans of one row's check: as the spec asks, and taking 10 and 20 where it is rolled and the rules know those.
type ways struct{ asked, take10, take20 *plan.Plan }

func waysOf(r *grid.Row) ways {
	if r == nil || !r.HasChecks() {
		return ways{}
	}
	w := ways{asked: r.Plan()}
	if r.Situation.Take == plan.Rolled {
		w.take10, w.take20 = grid.Taking(w.asked, plan.Take10), grid.Taking(w.asked, plan.Take20)
	}
	return w
}

// rowPlans are what the cells of one row share. They are for one goroutine at a time.
type rowPlans struct {
	row               *row
	own, now, matched ways          // made by the first cell
	varied            *search.Input // made by the first search for a DC, an opponent or a bonus
	trial             []int         // memory for inputsAt
}

// check is what the cells share that differ only in their targets.
type check struct {
	plans  *rowPlans
	inputs []int

	hasWas    bool // the next two are worked out
	was       plan.Number
	wasChance *odds.Answer

	last settled // near targets often have the same solution
}

// settled is a check at a solution.
type settled struct {
	value, total           plan.Number
	terms                  *grid.Terms
	question               *question.Question
	answer                 *odds.Answer
	take10Wins, take20Wins bool
}

// attempt is a check and its odds. It has none where the rules forbid it.
type attempt struct {
	numbers  plan.Numbers
	question *question.Question
	answer   *odds.Answer
	whyNot   words.Text
	took     plan.Take
}

// learn sees to it that the answers to some questions are known. Once the study is called off
// there are no more, so that every check seems forbidden, which soon ends the search.
func (s *cellSolver) learn(questions ...*question.Question) {
	unknown := ordered.Filter(questions, func(q *question.Question) bool { return q != nil && s.shared.known[q] == nil })
	if unknown != nil && !s.stopped {
		s.stopped = !s.wait(unknown)
	}
}

// learnAt asks about many values of the unknown in one round.
func (s *cellSolver) learnAt(values []int) {
	questions := make([]*question.Question, len(values))
	for i, value := range values {
		questions[i] = s.plans.own.asked.Question(s.inputsAt(value)...)
	}
	s.learn(questions...)
}

// Answer implements search.Odds.
func (s *cellSolver) Answer(q *question.Question) *odds.Answer {
	answer := s.shared.known[q]
	if answer == nil && q != nil {
		s.learn(q)
		answer = s.shared.known[q]
	}
	s.simulated = s.simulated || answer != nil && answer.Method != odds.Exact
	return answer
}

// LooksAhead where that is cheaper than more rounds: simulated checks of the same dice share their trials.
func (s *cellSolver) LooksAhead() bool { return s.simulated && s.cell.Procedure == "" }

// Expect implements search.Odds.
func (s *cellSolver) Expect(questions []*question.Question) {
	ahead := ordered.Filter(questions, func(q *question.Question) bool { return q != nil })
	throw := func(q *question.Question) string { return string(q.Steps[0].Throw.AppendKey(nil)) }
	if !slices.ContainsFunc(ahead, func(q *question.Question) bool { return throw(q) != throw(ahead[0]) }) {
		s.learn(ahead...)
	}
}

// try makes one check. Numbers that the rules cannot work with count as forbidden: the search tries wild ones.
func (s *cellSolver) try(p *plan.Plan, inputs []int) attempt {
	if p == nil {
		return attempt{}
	}
	check, err := p.Check(inputs...)
	whyNot := words.Plain(check.WhyNot)
	if err != nil {
		whyNot = words.Of(err)
	}
	return attempt{check.Numbers, check.Question, s.Answer(check.Question), whyNot, p.Situation().Take}
}

// best makes a check in the way that the spec asks for.
func (s *cellSolver) best(w ways, inputs []int) attempt {
	if !s.shared.spec.Checks.TakeBest {
		return s.try(w.asked, inputs)
	}
	inputs = slices.Clone(inputs) // other solvers run while this one waits
	rolled := s.try(w.asked, inputs)
	found, taken := rolled, s.try(w.take10, inputs)
	if taken.answer != nil && !odds.Meets(rolled.answer.Chance(), taken.answer.Chance()) {
		found = taken
	}
	if best := s.shared.plays.Find(rolled.question, taken.question); best.Beats(found.answer) {
		found.question, found.answer, found.took = best.Question, s.Answer(best.Question), grid.TookBoth
	}
	return found
}

// inputsAt returns the cell's inputs with a value of the unknown. They are good until any solver of the row asks again.
func (s *cellSolver) inputsAt(value int) []int {
	p := s.plans
	p.trial = append(p.trial[:0], s.inputs...)
	p.trial[p.row.Place(string(s.solution.For))] = value
	return p.trial
}

// isSure reports whether a check cannot fail. The plan may be nil.
func (s *cellSolver) isSure(p *plan.Plan, value int) bool {
	return p != nil && s.Answer(p.Question(s.inputsAt(value)...)).Sure()
}

func (s *cellSolver) checkAt(value int) plan.Check {
	check, _ := s.plans.own.asked.Check(s.inputsAt(value)...) // a fault shows as a reason, when the check is tried
	return check
}

// at makes the cell's check at one value of the unknown.
func (s *cellSolver) at(value int) attempt { return s.best(s.plans.own, s.inputsAt(value)) }

// chances returns the cell's chance against its unknown.
func (s *cellSolver) chances() search.Curve {
	p := s.plans
	if p.varied == nil {
		plans := []*plan.Plan{p.own.asked}
		if s.shared.spec.Checks.TakeBest && p.own.take10 != nil {
			plans = append(plans, p.own.take10)
		}
		harder := search.Down
		if s.solution.For.Opposes() || p.row.setting != nil {
			harder = search.Up
		}
		plays := s.shared.plays
		p.varied = search.NewInput(p.row.Place(string(s.solution.For)), harder, plans...)
		p.varied.StartsAsGiven, p.varied.Within = p.row.setting != nil, p.row.within
		p.varied.Mix = func(rolled, taken *question.Question) *question.Question {
			if best := plays.Find(rolled, taken); best != nil {
				return best.Question
			}
			return nil
		}
	}
	curve := p.varied.Curve(s.inputs, s)
	s.sampled = curve.Sampled
	return *curve
}
