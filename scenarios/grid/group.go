package grid

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// group is a party that rolls together. Each member is first worked out alone. Where their checks differ in
// their bonuses only, the rules know them by those, which makes a smaller question.
type group struct {
	members []member
	// bare has a whole bonus of 0, and so shows the modifiers that the group's own check adds for all.
	bare member
}

// member is one character's check, made alone.
type member struct {
	name      string
	situation plan.Situation
	whole     plan.Member
	own       []int       // the inputs that follow the spec's
	basis     *plan.Basis // of the checks so far
}

// enterGroup makes the party the members of the row's group.
func (r *Row) enterGroup(p *party.Party, noteByName bool) (err error) {
	inputs := r.FirstInputs()
	alone := func(c *party.Character) (member, error) {
		situation := r.Situation
		situation.Procedure, situation.Take = nil, plan.Rolled
		situation, own := c.Enter(r.Ruleset, situation)
		sample, all, err := r.Cache.Sample(r.Ruleset, situation, slices.Concat(inputs, own)...)
		if err != nil {
			return member{}, err
		}
		whole := plan.Member{Class: situation.Class, CrossClass: situation.CrossClass, Inputs: situation.Inputs[len(inputs):], Values: own}
		return member{name: c.Name, whole: whole, situation: sample.Situation(), own: all[len(inputs):]}, nil
	}
	r.group = &group{members: make([]member, len(p.Characters))}
	if r.group.bare, err = alone(party.WithBonus(r.Skill, 0)); err != nil {
		return err
	}
	for i, character := range p.Characters {
		if r.group.members[i], err = alone(character); err != nil {
			return err
		}
		r.noteTraining(character, noteByName)
	}
	_, err = newGroupChecker(r).update(r, inputs)
	return err
}

// memberChecker makes one member's checks, and adds what they rest on to the member's basis.
type memberChecker struct {
	*member
	rolled, take10 *plan.Plan
}

func newMemberChecker(r *Row, m *member) memberChecker {
	rolled, _ := r.Cache.Plan(r.Ruleset, m.situation) // entering the group has tried that
	return memberChecker{m, rolled, rolled.Taking(plan.Take10)}
}

func (m memberChecker) check(inputs, own []int) (plan.Check, error) {
	check, err := m.rolled.Check(slices.Concat(inputs, own)...)
	m.basis = m.basis.Union(check.Basis)
	return check, err
}

func (m memberChecker) mayTake10(inputs []int) bool {
	return m.take10.Question(slices.Concat(inputs, m.own)...) != nil
}

// groupChecker works out who a group's members are, for one goroutine.
type groupChecker struct {
	members []memberChecker
	bare    memberChecker
}

func newGroupChecker(r *Row) groupChecker {
	g := groupChecker{bare: newMemberChecker(r, &r.group.bare)}
	for i := range r.group.members {
		g.members = append(g.members, newMemberChecker(r, &r.group.members[i]))
	}
	return g
}

// update gives a row the members that it has under the inputs of one check, and reports whether they
// changed. They may: an untrained character can try a low DC only, say.
func (g groupChecker) update(r *Row, inputs []int) (changed bool, err error) {
	inputs = inputs[:len(r.inputs)]
	shared, err := g.bare.check(inputs, g.bare.own)
	if err != nil {
		return false, err
	}
	n := len(g.members)
	shown, counted, mustRoll, checks := make([]int, n), make([]int, n), make([]bool, n), make([]plan.Check, n)
	for i, m := range g.members {
		if checks[i], err = m.check(inputs, m.own); err != nil {
			return false, err
		}
		shown[i] = checks[i].Bonus.N - shared.Bonus.N
		counted[i], mustRoll[i] = shown[i], !m.mayTake10(inputs)
		if checks[i].WhyNot != "" {
			counted[i] = plan.MayNotTry
		}
	}
	whole := r.Situation.Party == nil && !g.bonusesTellAll(inputs, counted, checks)
	if whole {
		for _, m := range g.members {
			r.Situation.Party = append(r.Situation.Party, m.whole)
		}
	}
	if !whole && slices.Equal(counted, r.Situation.Members) && slices.Equal(shown, r.Subject.Members) && slices.Equal(mustRoll, r.Situation.MustRoll) {
		return false, nil
	}
	for i, m := range g.members {
		switch whyNot := checks[i].WhyNot; {
		case whyNot != "":
			r.note("%s counts as failing where the rules forbid a try (%s).", m.name, whyNot)
		case mustRoll[i] && r.Situation.Take == plan.Take10 && slices.Contains(mustRoll, false):
			r.note("%s rolls where the rules forbid taking 10.", m.name)
		}
	}
	subject := *r.Subject
	subject.Members = shown
	r.Subject, r.Situation.Members, r.Situation.MustRoll = &subject, counted, mustRoll
	return true, nil
}

// bonusesTellAll reports whether a bare bonus asks the same question as each member who may try does.
func (g groupChecker) bonusesTellAll(inputs, bonuses []int, checks []plan.Check) bool {
	for i, theirs := range checks {
		if theirs.Question == nil {
			continue
		}
		bare, _ := g.bare.check(inputs, slices.Concat(bonuses[i:i+1], g.bare.own[1:])) // the group's own check tells why there is no question
		if bare.Question != nil && bare.Question != theirs.Question && bare.Question.Key() != theirs.Question.Key() {
			return false
		}
	}
	return true
}

// GroupVaries reports whether the members of a row's group change across the spec's inputs, or between a
// low DC and a high one.
func (s Spec) GroupVaries(r *Row) bool {
	if r.group == nil {
		return false
	}
	if contest := len(s.Vs) > 0 || r.Task != nil && r.Task.Opposed != ""; len(s.DC) == 0 && !contest {
		s.DC = study.Numbers{0, 100}
	}
	trial, err := s.Row(*r.Target, Cast{Dice: r.Cast.Dice, Helpers: r.Cast.Helpers})
	if err != nil || !trial.HasChecks() {
		return true
	}
	members := newGroupChecker(trial)
	for inputs := range trial.EachInputs() {
		if changed, _ := members.update(trial, inputs); changed { // whoever makes the checks is told of a fault
			return true
		}
	}
	return false
}

// MemberNames lists the names of the party, where it is the row's group.
func (r *Row) MemberNames() (names []string) {
	if r.group != nil {
		for _, m := range r.group.members {
			names = append(names, m.name)
		}
	}
	return names
}

// bases lists what the row's checks rest on, and then what those of its members do.
func (r *Row) bases() []*plan.Basis {
	bases := []*plan.Basis{r.Basis}
	if r.group != nil {
		for _, m := range r.group.members {
			bases = append(bases, m.basis)
		}
	}
	return bases
}

// groupAssumptions lists what the numbers of a row's group rest on that no rulebook states.
func (r *Row) groupAssumptions() []plan.Assumption {
	ofBonus := r.group.bare.basis.Assumptions() // what is assumed of a bare bonus need not hold for the members
	all := ordered.Filter(r.Basis.Assumptions(), func(a plan.Assumption) bool { return !slices.Contains(ofBonus, a) })
	for _, m := range r.group.members {
		all = append(all, m.basis.Assumptions()...)
	}
	return all
}
