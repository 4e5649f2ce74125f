package compose

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Member is a character of a group, as far as they differ from the group's situation.
type Member struct {
	Class      *ruleset.Class
	CrossClass bool
	Inputs     []string // further ones, such as the ranks
	Values     []int    // of those
}

// asMember returns a step as the member at a place, from 1, makes it.
func asMember(step *ruleset.Step, place int) *ruleset.Step {
	own := *step
	own.Member = &ruleset.Formula{Formula: dice.Number(place)}
	return &own
}

// memberCheck returns the check of the member of the situation's Party at an index.
func (c *composer) memberCheck(index int) *Builder {
	if c.party == nil {
		c.party = make([]*Builder, len(c.whole.Situation.Party))
	}
	if c.party[index] != nil {
		return c.party[index]
	}
	s := *c.whole.Situation
	m, inputs := s.Party[index], make([]int, len(s.Inputs))
	for i := range inputs { // the group's question follows from every one of them
		inputs[i] = c.whole.read(dice.Var(i)).N
	}
	s.Class, s.CrossClass, s.Inputs = m.Class, m.CrossClass, slices.Concat(s.Inputs, m.Inputs)
	s.groupSize, s.Members, s.MustRoll, s.Party = len(s.Members), nil, nil, nil
	check := Compile(c.whole.Ruleset, s)
	c.party[index] = NewBuilder(NewFrame(&check, slices.Concat(inputs, m.Values)), nil)
	return c.party[index]
}

// forkByMember makes a variant lead on to one for each member of a party. Where the members differ only
// in their bonuses, it leads to one for those who take 10 and one for those who must roll.
func (b *stepsBuilder) forkByMember(v *variant) {
	p := b.parts[v.part]
	step := b.steps[p.step]
	situation := step.check.Situation
	s := step.check.newStep(&ruleset.Step{}, b.counters)
	place := s.bind(step.rules.Member)
	var cases []question.Case
	if situation.Party == nil {
		var rolls []int
		for _, must := range situation.MustRoll {
			rolls = append(rolls, dice.Bool(must).N)
		}
		taken := b.add(&variant{part: v.part, member: eachTakes})
		rolled := b.add(&variant{part: v.part, member: eachTakes, rolled: true})
		cases = []question.Case{b.goTo(pick(place, rolls, 1), rolled), b.goTo(dice.Bool(true), taken)}
	}
	for i := range situation.Party {
		own := b.add(&variant{part: v.part, member: i + 1, rolled: v.rolled || situation.Take == Take10 && situation.MustRoll[i]})
		cases = append(cases, b.goTo(dice.AtLeast(dice.Const(i+1), place), own))
	}
	cases[len(cases)-1].When = dice.Bool(true)
	v.step, v.told = s.finish(cases, nil, ""), StoryStep{Silent: true}

	if situation.Party != nil && p.choice == nil {
		// The group's own check must still know what the step rests on. Any fault is that of a member's too.
		before := step.check.Err
		b.cases(step.check.newStepWith(asMember(step.rules, 1), b.counters, v.rolled, nil), p.step, b.ends)
		step.check.Err = before
	}
}
