package compose

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// While a step is built, its expressions have three kinds of variable: counters from 0, values of
// the throw from firstValue, and reads of dice from dice.FirstRead.
const firstValue = dice.FirstRead / 2

// stepBuilder turns the rules of one check into a step of a question.
type stepBuilder struct {
	check    *Builder
	rules    *ruleset.Step // what a procedure does differently here
	counters []string
	binder   dice.Binder
	known    map[string]dice.Expr // the names that have a value of this step's own

	contest, rolled, byMember bool
	aid                       *ruleset.Aid // nil with no helpers
	varies                    bool         // whether some counter, or the member, is fixed for this variant of the step
	chooses                   bool         // whether the step's cases are options
	needs                     []int        // the counters that its dice depend on, and that are not fixed
	harder                    dice.Expr
	mayNotTry                 dice.Expr // whether the member is MayNotTry

	checked bool        // whether the step makes the check
	threw   bool        // whether the actor's roll was mentioned
	values  []dice.Expr // of the throw, over reads
	keys    [][]byte    // of the values
	order   []int       // the values that the finished step uses, by first mention
}

// newStep starts a step that sees some counters.
func (c *Builder) newStep(rules *ruleset.Step, counters []string) *stepBuilder {
	return c.newStepWith(rules, counters, c.Situation.Take == Rolled, nil)
}

// newStepWith is newStep for an actor who rolls or not, whatever the situation says, and with the
// counters at some places fixed.
func (c *Builder) newStepWith(rules *ruleset.Step, counters []string, rolled bool, fixed map[int]int) *stepBuilder {
	s := &stepBuilder{check: c, rules: rules, counters: counters, contest: c.Contest, rolled: rolled || rules.Bonus != nil}
	s.binder.Resolve, s.binder.InDice = s.resolve, s.inDice
	s.known = map[string]dice.Expr{"rolled": dice.Bool(s.rolled)}
	for i, name := range counters {
		s.known[name] = dice.Var(i)
	}
	for i, value := range fixed {
		s.known[counters[i]], s.varies = dice.Const(value), true
	}
	if rules.Bonus == nil && len(c.Situation.Helpers) > 0 {
		s.aid = c.Layers.Aid()
	}
	s.bindOwnRules()
	return s
}

// bindOwnRules binds what the step does differently. Its formulas still see the task's own bonus and DC.
func (s *stepBuilder) bindOwnRules() {
	rules, changed := s.rules, map[string]dice.Expr{}
	var harder dice.Expr
	if rules.Harder != nil {
		harder = s.bind(rules.Harder)
	}
	if against := cmp.Or(rules.Vs, rules.DC); against != nil {
		s.contest = rules.Vs != nil
		number := s.bind(against)
		changed["dc"], changed["contest"] = dice.Add(number, harder), dice.Bool(s.contest)
		if s.contest {
			changed["vs"] = number
		}
	}
	if rules.VsRoll != nil && s.contest {
		changed["vs_roll"] = s.bind(rules.VsRoll)
	}
	switch members := s.check.Situation.Members; {
	case rules.Bonus != nil:
		changed["bonus"] = s.bind(rules.Bonus)
	case rules.Member != nil && len(members) > 0:
		s.byMember, s.varies = true, true
		s.check.Note(slots.Applied, "members")
		var bonus dice.Expr
		bonus, s.mayNotTry = member(s.bind(rules.Member), members)
		changed["bonus"] = dice.Add(bonus, s.bind(bonusName))
	}
	maps.Copy(s.known, changed)
	s.harder = harder
}

// member returns the bonus of the member at a place, and whether they are MayNotTry.
func member(place dice.Expr, members []int) (bonus, mayNotTry dice.Expr) {
	const hopeless = -1000 // for the formulas that read the margin, and not the outcome
	bonuses, forbidden := slices.Clone(members), make([]int, len(members))
	for i := range members {
		if members[i] == MayNotTry {
			bonuses[i], forbidden[i] = hopeless, 1
		}
	}
	return pick(place, bonuses, 1), pick(place, forbidden, 1)
}

// pick chooses among numbers by their place, which counts from first.
func pick(place dice.Expr, numbers []int, first int) dice.Expr {
	half := len(numbers) / 2
	if half == 0 {
		return dice.Const(numbers[0])
	}
	return dice.If(dice.AtLeast(place, dice.Const(first+half)), pick(place, numbers[half:], first+half), pick(place, numbers[:half], first))
}

func (s *stepBuilder) bind(f *ruleset.Formula) dice.Expr { return s.check.Bind(&s.binder, f) }

// once builds something that all its mentions share.
func (s *stepBuilder) once(name string, build func() dice.Expr) dice.Expr {
	value, ok := s.known[name]
	if !ok {
		value = build()
		s.known[name] = value
	}
	return value
}

// keyed makes a value of the throw out of an expression of dice alone. Its constant part stays
// outside, so that checks with other bonuses have the same throw.
func (s *stepBuilder) keyed(e dice.Expr) dice.Expr {
	rest, offset := e.SplitConstant()
	if rest.Op == dice.OpConst || !onlyDice(rest) {
		return e
	}
	key := rest.AppendKey(nil)
	i := slices.IndexFunc(s.keys, func(known []byte) bool { return bytes.Equal(known, key) })
	if i < 0 {
		i = len(s.keys)
		s.keys, s.values = append(s.keys, key), append(s.values, rest)
	}
	return dice.Add(dice.Var(firstValue+i), dice.Const(offset))
}

func onlyDice(e dice.Expr) bool {
	return !e.Mentions(func(variable int) bool { return !dice.IsRead(variable) })
}

// bareDice reports whether e is made of reads and nothing else: a number in it might be a bonus or a DC.
func bareDice(e dice.Expr) bool {
	if len(e.Args) == 0 {
		return e.Op == dice.OpVar && dice.IsRead(e.N)
	}
	return !slices.ContainsFunc(e.Args, func(arg dice.Expr) bool { return !bareDice(arg) })
}

// final numbers the variables of an expression as a question.Case does.
func (s *stepBuilder) final(e dice.Expr) dice.Expr {
	switch {
	case bareDice(e):
		return s.final(s.keyed(e))
	case e.Op == dice.OpVar && e.N >= firstValue:
		i := slices.Index(s.order, e.N-firstValue)
		if i < 0 {
			i = len(s.order)
			s.order = append(s.order, e.N-firstValue)
		}
		return dice.Var(len(s.counters) + i)
	}
	e.Args = s.finalAll(e.Args)
	return e
}

func (s *stepBuilder) finalAll(all []dice.Expr) []dice.Expr {
	all = slices.Clone(all)
	for i, e := range all {
		all[i] = s.final(e)
	}
	return all
}

// finish makes the step. It drops the cases that can never be taken, and the dice that only they read.
// Given a story, it adds the step to it under a name.
func (s *stepBuilder) finish(cases []question.Case, story *Story, name string) question.Step {
	if !s.chooses {
		cases = Possible(cases)
	}
	for i := range cases {
		c := &cases[i]
		c.When, c.Set, c.Add = s.final(c.When), s.finalAll(c.Set), s.finalAll(c.Add)
	}
	if story != nil {
		story.Steps = append(story.Steps, s.storyStep(name))
	}
	values := make([]dice.Expr, len(s.order))
	for i, value := range s.order {
		values[i] = s.values[value]
	}
	return question.Step{Throw: s.binder.Throw(values), Cases: cases, Chooses: s.chooses}
}

// Possible drops the cases that can never be taken.
func Possible(cases []question.Case) []question.Case {
	cases = slices.DeleteFunc(cases, func(c question.Case) bool { return c.When.Is(0) })
	if last := slices.IndexFunc(cases, func(c question.Case) bool { return c.When.Op == dice.OpConst }); last >= 0 {
		cases = cases[:last+1]
	}
	return cases
}
