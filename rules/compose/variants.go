package compose

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// A throw never sees the state. So where the dice of a step depend on a counter or on who rolls, the step
// only leads on to variants of itself, each with its own dice.

// variant is one step of the question.
type variant struct {
	part   int
	rolled bool        // whether the actor rolls, or takes
	member int         // who does, from 1; 0 where that is open, and eachTakes where it is only known whether they roll
	fixed  map[int]int // the counters whose values are known, by their place

	step  question.Step
	told  StoryStep
	needs []int          // the counters that its dice depend on; it then only leads on
	leads map[string]int // by their values, to the variants so far
}

const eachTakes = -1

// stepsBuilder builds all the steps of a procedure's question. The first are those of its parts.
type stepsBuilder struct {
	*composer
	ends     []question.Case
	tells    bool // whether a story is wanted
	variants []*variant
}

// errNeedsNumbers keeps a template from being built. No user sees it.
var errNeedsNumbers = errors.New("the states of this procedure follow from its numbers")

func (c *composer) buildSteps(q *question.Question, ends []question.Case, story *Story) {
	b := &stepsBuilder{composer: c, ends: ends, tells: story != nil}
	for i, p := range c.parts {
		b.variants = append(b.variants, &variant{part: i, rolled: c.steps[p.step].check.Situation.Take == Rolled})
	}
	for _, v := range b.variants[:len(c.parts)] {
		b.build(v)
	}
	if slices.ContainsFunc(b.variants, func(v *variant) bool { return v.needs != nil }) {
		if c.whole.LeavesOpen {
			c.whole.Fail(errNeedsNumbers)
		}
		b.reach(q.Start)
	}
	for i, v := range b.variants {
		if v.needs != nil { // no state of this question is left over, but one of a mix of two might be
			v.step.Cases = append(v.step.Cases, b.goTo(dice.Bool(true), i))
		}
		q.Steps = append(q.Steps, v.step)
		if story != nil {
			story.Steps = append(story.Steps, v.told)
		}
	}
	q.Variants = len(q.Steps) - len(c.parts)
}

func (b *stepsBuilder) goTo(when dice.Expr, step int) question.Case {
	return question.Goto(when, step, len(b.counters), len(b.tallies))
}

// add builds a further variant, and returns its index.
func (b *stepsBuilder) add(v *variant) int {
	index := len(b.variants)
	b.variants = append(b.variants, v)
	b.build(v)
	return index
}

// build makes the step of a variant, or finds the counters that it needs to know.
func (b *stepsBuilder) build(v *variant) {
	p := b.parts[v.part]
	step := b.steps[p.step]
	check, rules, situation := step.check, step.rules, step.check.Situation
	if rules.Member != nil && v.member == 0 {
		someRoll := !v.rolled && situation.Take == Take10 && slices.Contains(situation.MustRoll, true)
		if situation.Party != nil || someRoll && p.choice == nil {
			b.forkByMember(v)
			return
		}
	}
	if v.member > 0 {
		if rules = asMember(rules, v.member); situation.Members[v.member-1] != MayNotTry {
			check = b.memberCheck(v.member - 1)
		}
	}
	if p.choice != nil {
		rules = &ruleset.Step{}
	}
	sound := check.Err == nil
	s := check.newStepWith(rules, b.counters, v.rolled, v.fixed)
	b.finish(v, s, b.casesOf(s, v.part))
	if sound && s.forgetNeeds() {
		v.step, v.told, v.needs, v.leads = question.Step{}, StoryStep{Silent: true}, s.needs, map[string]int{}
	} else if fault, placed := errors.AsType[*yamldoc.Fault](check.Err); sound && placed && v.fixed != nil {
		check.Err = slots.NumbersFault{Fault: fault.Fault("%s, once %s", fault.Message, b.stateText(v.fixed))}
	}
}

func (b *stepsBuilder) casesOf(s *stepBuilder, index int) []question.Case {
	p := b.parts[index]
	if p.choice == nil {
		return b.cases(s, p.step, b.ends)
	}
	s.readSeen()
	if p.option == nil {
		s.chooses = true
		return b.options(s, index)
	}
	return b.branchCases(s, p.step, p.option.Value, dice.Bool(true), make([]dice.Expr, len(b.tallies)), b.ends)
}

func (b *stepsBuilder) finish(v *variant, s *stepBuilder, cases []question.Case) {
	p := b.parts[v.part]
	var story *Story
	if b.tells {
		story = &Story{}
	}
	v.step = s.finish(cases, story, b.steps[p.step].name)
	v.step.Option = p.option != nil
	if !b.tells {
		return
	}
	if v.told = story.Steps[0]; p.option != nil {
		v.told.Option = p.option.Key
	} else if s.chooses {
		v.told.Choice, v.told.Silent = p.choice, true
	}
}

func (b *stepsBuilder) stateText(counters map[int]int) string {
	var told []string
	for _, i := range slices.Sorted(maps.Keys(counters)) {
		told = append(told, fmt.Sprint(b.counterName(i), " is ", counters[i]))
	}
	return words.List(told, "and")
}

// counterName is that of a counter of the procedure, or the formula that a further one keeps.
func (c *composer) counterName(i int) string {
	if own := len(c.procedure.Counters); i >= own {
		return c.seen[i-own].String()
	}
	return c.counters[i]
}

// leadOn returns the variant that one which needs some counters leads to in a state.
func (b *stepsBuilder) leadOn(v *variant, state []int) int {
	var key []byte
	for _, counter := range v.needs {
		key = dice.AppendInts(key, state[counter])
	}
	if index, known := v.leads[string(key)]; known {
		return index
	}
	next, when := &variant{part: v.part, rolled: v.rolled, member: v.member, fixed: map[int]int{}}, dice.Bool(true)
	maps.Copy(next.fixed, v.fixed)
	for _, counter := range v.needs {
		next.fixed[counter], when = state[counter], dice.And(when, dice.Equal(dice.Var(counter), dice.Const(state[counter])))
	}
	index := b.add(next)
	v.leads[string(key)], v.step.Cases = index, append(v.step.Cases, b.goTo(when, index))
	return index
}

// inDice is given each number within dice. It notes the counters that it depends on, and writes the
// values of the throw as the dice that they are, for the binder to follow.
func (s *stepBuilder) inDice(number dice.Expr) dice.Expr {
	return number.Substitute(func(variable int) dice.Expr {
		switch {
		case variable >= firstValue && !dice.IsRead(variable):
			return s.values[variable-firstValue]
		case variable < len(s.counters) && !slices.Contains(s.needs, variable):
			s.needs = append(s.needs, variable)
		}
		return dice.Var(variable)
	})
}

// forgetNeeds reports whether the step has failed for want of the value of a counter, and then forgets
// that fault. The check must have had none before.
func (s *stepBuilder) forgetNeeds() bool {
	if s.check.Err == nil || s.needs == nil {
		return false
	}
	s.check.Err = nil
	return true
}
