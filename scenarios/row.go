package scenarios

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/spelling"
)

// row is the cells of a grid that differ only in their inputs, and so share a plan.
type row struct {
	target
	at        []int // on the axes that are not inputs
	subject   *Subject
	situation rules.Situation
	own       []int // the inputs that follow the study's: those of a party's character
	notes     []string
	rival     *rival // supplies the last input, where the target is rivalled

	plan, take10 *rules.Plan // nil where the ruleset lacks something; take10 also where it is not wanted
}

// cast is everything about a row but its target.
type cast struct {
	dice *rules.Formula
	actor
	helpers, members []int
}

// firstCast is the cast of a grid's first row.
func (s *setup) firstCast() cast {
	first := func(lists NumberLists) (values []int) {
		for _, list := range lists {
			values = append(values, list[0])
		}
		return values
	}
	return cast{s.dice[0], s.actors[0], first(s.Helper), first(s.Member)}
}

// newRow plans the checks of one target and cast.
func (s *setup) newRow(t target, c cast) (*row, error) {
	r := &row{target: t, subject: &Subject{Ruleset: t.ruleset.ID, Build: c.build, Helpers: c.helpers, Members: c.members}}
	r.situation = rules.Situation{
		Skill: t.skill, Task: t.task, CrossClass: bool(s.CrossClass),
		Dice: c.dice, Take: s.take(), Stress: bool(s.Stress), Helpers: c.helpers, Members: c.members, Shelf: s.shelf,
	}
	r.describe(c)
	if t.lacks != "" {
		return r, nil
	}
	if err := cmp.Or(s.findNamed(r, c), s.applyConditions(r)); err != nil || r.lacks != "" {
		return r, err
	}
	if c.character != nil {
		r.own = c.character.enter(t.ruleset, &r.situation)
		r.noteUntrained(c.character)
	} else if s.partyIsGroup() {
		if err := s.enterGroup(r); err != nil {
			return nil, err
		}
	}
	if class := r.situation.Class; class != nil {
		r.subject.Class = class.ID
	}
	if procedure := cmp.Or(r.situation.Procedure, t.ruleset.ProcedureOf(t.task)); procedure != nil {
		r.subject.Procedure = procedure.ID
	}
	if t.rivalled {
		s.addRival(r)
	}
	var err error
	if r.plan, err = t.ruleset.Plan(r.situation); err != nil {
		return nil, err
	}
	r.subject.Outcomes, r.subject.Tallies = r.plan.Outcomes(), r.plan.Tallies()
	return r, nil
}

func (r *row) describe(c cast) {
	if r.skill != nil && r.lacks == "" {
		r.subject.Skill = r.skill.ID
	}
	if r.task != nil {
		r.subject.Task = r.task.ID
	}
	if r.task != nil && r.lacks == "" {
		r.subject.Standing = r.task.Standing
	}
	if c.dice != nil {
		r.subject.Dice = c.dice.String()
	}
	if c.character != nil {
		r.subject.Character = c.character.Name
	}
}

// findNamed looks up the build, the class and the procedure.
func (s *setup) findNamed(r *row, c cast) error {
	ruleset, found := r.ruleset, true
	only := []*rules.Ruleset{ruleset}
	if c.build != "" {
		if r.situation.Build, found = rules.Find(ruleset.Builds, c.build); !found {
			return unknown(only, "build", c.build, ruleset.Builds.Keys())
		}
	}
	if s.Class != "" {
		if r.situation.Class, found = rules.Find(ruleset.Classes, string(s.Class)); !found {
			return unknown(only, "class", string(s.Class), ruleset.Classes.Keys())
		}
	}
	if r.skill == nil && (s.Class != "" || s.party != nil) {
		return fmt.Errorf("--%s needs to know which skill is rolled: add --skill or --task", map[bool]string{true: "class", false: "party"}[s.Class != ""])
	}
	if s.Procedure == "" {
		return nil
	}
	if r.situation.Procedure, found = rules.Find(ruleset.Procedures, string(s.Procedure)); !found {
		return unknown(only, "procedure", string(s.Procedure), ruleset.Procedures.Keys())
	}
	if own := ruleset.ProcedureOf(r.task); own != nil && own != r.situation.Procedure {
		r.lacks = fmt.Sprintf("%q is a procedure already, so --procedure cannot be laid over it", r.task.Name)
	}
	return nil
}

// applyConditions applies those of the study's conditions that the row's task knows, and names the inputs.
func (s *setup) applyConditions(r *row) error {
	found := map[string]*rules.Condition{}
	if len(s.with) > 0 {
		known := r.ruleset.ConditionsOf(r.skill, r.task)
		for _, name := range s.with {
			if c, ok := rules.Find(known, name); ok && !slices.Contains(r.situation.Conditions, c) {
				found[name] = c
				r.situation.Conditions, r.subject.With = append(r.situation.Conditions, c), append(r.subject.With, c.ID)
			}
		}
	}
	for _, in := range s.inputs {
		name := in.name
		switch c := found[in.condition]; {
		case c == nil:
		case len(c.Settings) == 0:
			return fmt.Errorf("the condition %q takes no number; write just --with %[1]s", c.ID)
		default:
			name = c.Settings[0].Key
		}
		if name != "" && slices.Contains(r.situation.Inputs, name) {
			return fmt.Errorf("--with %s gives %s a number, but it has one already; keep one", in.condition, name)
		}
		r.situation.Inputs = append(r.situation.Inputs, name)
	}
	return nil
}

func (r *row) noteUntrained(c *Character) {
	if c.training(r.skill) == nil {
		r.notes = append(r.notes, fmt.Sprintf("%s does not list %s, and so counts as untrained in it.", c.Name, r.skill.Name))
	}
}

// hopeless is the bonus of a member who may not try: one that no roll makes up for.
const hopeless = -1000

// enterGroup makes the party the members of a group, each with the bonus that they would have alone.
func (s *setup) enterGroup(r *row) error {
	for _, key := range []string{"level", "ranks", "ability", "misc"} {
		if s.Has(key) {
			return idle(key, "in a group, each of the party has the numbers that the file gives")
		}
	}
	alone := r.situation
	alone.Procedure, alone.Take = nil, rules.Rolled
	check := func(situation rules.Situation, own []int) (rules.Check, error) {
		plan, inputs, err := r.ruleset.Sample(situation, append(s.firstInputs(), own...)...)
		if err != nil {
			return rules.Check{}, err
		}
		return plan.Check(inputs...)
	}
	// The group's plan adds the modifiers that all share, so they are taken off again.
	nobody := alone
	nobody.Inputs = append(slices.Clip(alone.Inputs), "bonus")
	shared, err := check(nobody, []int{0})
	if err != nil {
		return err
	}
	for _, character := range s.party.Characters {
		situation := alone
		own := character.enter(r.ruleset, &situation)
		theirs, err := check(situation, own)
		if err != nil {
			return err
		}
		r.noteUntrained(character)
		r.subject.Members = append(r.subject.Members, theirs.Bonus.N-shared.Bonus.N)
		r.situation.Members = append(r.situation.Members, theirs.Bonus.N-shared.Bonus.N)
		if theirs.WhyNot != "" {
			r.situation.Members[len(r.situation.Members)-1] = hopeless
			r.notes = append(r.notes, fmt.Sprintf("%s may not try (%s), and counts as failing.", character.Name, theirs.WhyNot))
		}
	}
	return nil
}

// taking plans the row's checks with the dice taken another way. It returns nil where the rules do not know that way.
func (r *row) taking(take rules.Take) *rules.Plan {
	if r.plan == nil || !r.plan.Knows(take) {
		return nil
	}
	situation := r.situation
	situation.Take = take
	plan, _ := r.ruleset.Plan(situation) // the row's own plan has passed
	return plan
}

// checkConditions refuses a condition that no row knows, and marks the rulesets that lack one.
func (s *setup) checkConditions(rows []*row) error {
	for _, name := range s.with {
		var known []string
		applies := map[*rules.Ruleset]int{}
		rolled := 0
		for _, r := range rows {
			if r.lacks != "" {
				continue
			}
			conditions := r.ruleset.ConditionsOf(r.skill, r.task)
			if _, ok := rules.Find(conditions, name); ok {
				applies[r.ruleset]++
			} else if len(applies) == 0 {
				known = append(known, conditions.Keys()...)
			}
		}
		if len(applies) == 0 {
			return unknownCondition(rows[0], name, slices.Compact(slices.Sorted(slices.Values(known))))
		}
		reached := 0
		for _, r := range rows {
			if r.lacks == "" && applies[r.ruleset] == 0 {
				r.lacks, r.plan = fmt.Sprintf("%s has no condition %q here", r.ruleset.Name, name), nil
			} else if r.lacks == "" {
				rolled++
			}
		}
		for _, n := range applies {
			reached += n
		}
		if reached < rolled {
			s.warnings = append(s.warnings, fmt.Sprintf("The condition %q applies to only some of these tasks; the others are shown without it.", name))
		}
	}
	return nil
}

func unknownCondition(r *row, name string, known []string) error {
	where, show := r.ruleset.ID, "oddsmith rules show "+r.ruleset.Origin
	if r.skill == nil && len(r.ruleset.Skills) > 0 {
		where += " with no --skill or --task"
	}
	if r.skill != nil {
		where, show = r.skill.ID, show+" --skill "+r.skill.ID
	}
	if r.task != nil {
		where, show = r.task.ID, show+" --task "+r.task.ID
	}
	return fmt.Errorf("there is no condition %q for %s; %s", name, where, spelling.Advice(name, known, "see what there is with: "+show))
}
