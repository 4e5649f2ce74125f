package compose

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// composer joins checks into the question of a procedure. Each step has a check of its own, with its
// own skill, task, conditions and character; several steps may have the same.
type composer struct {
	procedure *ruleset.Procedure
	whole     *Builder // binds what belongs to no step: the counters and the ends
	steps     []composedStep
	parts     []part             // the steps, and then their choices and options
	party     []*Builder         // the checks of the members who roll as whole characters, as far as they are needed
	counters  []string           // the procedure's, and then one for each of seen
	seen      []*ruleset.Formula // what options read of the check before them
	endings   []ruleset.Ending
	tallies   []string
}

// composedStep is a step of a procedure, and the check that it makes.
type composedStep struct {
	name  string
	rules *ruleset.Step
	check *Builder
}

// newComposer takes the check of each step by its index. The situation of every check must name the
// procedure, so that its formulas can see the procedure's counters and settings.
func newComposer(procedure *ruleset.Procedure, whole *Builder, checkOf func(step int) *Builder) *composer {
	c := &composer{procedure: procedure, whole: whole, counters: procedure.Counters.Keys(), endings: procedure.Endings()}
	for i, step := range procedure.AllSteps() {
		c.steps = append(c.steps, composedStep{step.Key, step.Value, checkOf(i)})
		c.parts = append(c.parts, part{step: i})
	}
	c.addChoices()
	c.tallies = talliesOf(procedure, func(i int) ruleset.Layers { return c.steps[i].check.Layers })
	return c
}

// Tallies names the tallies of a situation's questions, given its rules.
func (s Situation) Tallies(layers ruleset.Layers) []string {
	if s.Procedure == nil {
		return layers.Tallies().Keys()
	}
	return talliesOf(s.Procedure, func(int) ruleset.Layers { return layers })
}

// talliesOf lists what a procedure counts, given the rules of each step's check.
func talliesOf(procedure *ruleset.Procedure, layersOf func(step int) ruleset.Layers) []string {
	all := []string{ruleset.RollsTally}
	add := func(amounts yamldoc.Map[*ruleset.Formula]) {
		for _, amount := range amounts {
			if !slices.Contains(all, amount.Key) {
				all = append(all, amount.Key)
			}
		}
	}
	for i, step := range procedure.AllSteps() {
		if step.Value.MakesOwnCheck() {
			add(layersOf(i).Tallies())
		}
		add(step.Value.Tally)
		for _, branch := range slices.Concat(step.Value.Then, step.Value.Entries()) {
			add(branch.Tally)
		}
	}
	return all
}

// err returns the first fault of any of the checks.
func (c *composer) err() error {
	err := c.whole.Err
	for _, step := range c.steps {
		err = cmp.Or(err, step.check.Err)
	}
	for _, member := range c.party {
		if member != nil {
			err = cmp.Or(err, member.Err)
		}
	}
	return err
}

// build returns the question. It fills in a story, if it is given one.
func (c *composer) build(story *Story) (*question.Question, error) {
	q := &question.Question{Tallies: len(c.tallies), Start: c.start(), Hidden: c.hidden(), Aim: c.aim()}
	for _, ending := range c.endings {
		q.Wins = append(q.Wins, ending.Wins)
	}
	ends := c.bindEnds()
	c.buildSteps(q, ends, story)
	if story != nil {
		story.Seen = c.seen
	}
	for _, end := range ends {
		if over, _ := end.When.Eval(q.Start); over == 0 {
			continue
		}
		atOnce := question.Case{When: dice.Bool(true), Add: make([]dice.Expr, len(c.tallies)), Next: end.Next}
		q = &question.Question{Steps: []question.Step{{Cases: []question.Case{atOnce}}}, Wins: q.Wins, Tallies: q.Tallies}
		if story != nil {
			story.Steps = make([]StoryStep, 1)
		}
		break
	}
	return q, c.err()
}

func (c *composer) start() (counters []int) {
	s := c.whole.newStep(&ruleset.Step{}, nil)
	for _, counter := range c.procedure.Counters {
		start := s.bind(counter.Value)
		if start.Op != dice.OpConst {
			c.whole.Fail(counter.Value.Place.Fault("a counter must start at a plain number; to start it at a roll, set it in a first step"))
		}
		counters = append(counters, start.N)
	}
	return append(counters, make([]int, len(c.seen))...)
}

func (c *composer) ending(id string) question.Target {
	return question.Target{Ends: true, Index: slices.IndexFunc(c.endings, func(e ruleset.Ending) bool { return e.ID == words.ID(id) })}
}

// bindEnds returns a case for each of the procedure's ends, over the counters alone.
func (c *composer) bindEnds() (ends []question.Case) {
	s := c.whole.newStep(&ruleset.Step{}, c.counters)
	for _, end := range c.procedure.Ends {
		when := s.bind(end.Value)
		if when.Mentions(func(variable int) bool { return variable >= len(c.counters) }) {
			c.whole.Fail(end.Value.Place.Fault("ends can read only counters and settings; to end on a roll, put `end: %s` under then", end.Key))
			break
		}
		ends = append(ends, question.Case{When: when, Next: c.ending(end.Key)})
	}
	return ends
}

// hidden lists the counters that hold an opponent's roll.
func (c *composer) hidden() (hidden []int) {
	for i, counter := range c.counters {
		if slices.ContainsFunc(c.steps, func(step composedStep) bool {
			contest := step.check.Contest || step.rules.Vs != nil
			return contest && step.check.Layers.Reads(step.rules.VsRoll, counter)
		}) {
			hidden = append(hidden, i)
		}
	}
	return hidden
}

// cases returns what follows the roll of the step at an index.
func (c *composer) cases(s *stepBuilder, index int, ends []question.Case) (cases []question.Case) {
	always := make([]dice.Expr, len(c.tallies))
	c.tally(s, always, s.rules.Tally)
	for _, branch := range s.rules.Then {
		// With counters fixed, an entry that is never taken may have dice that cannot be, such as a d0.
		when := s.when(branch)
		if !s.varies || !when.Is(0) {
			cases = append(cases, c.branchCases(s, index, branch, when, always, ends)...)
		}
		if s.varies && when.Op == dice.OpConst && when.N != 0 {
			break
		}
	}
	if !s.checked {
		return cases
	}
	s.check.Note(slots.CheckMade, c.steps[index].name)
	ofCheck := make([]dice.Expr, len(c.tallies))
	ofCheck[0] = dice.Const(1) // ruleset.RollsTally
	if s.rules.MakesOwnCheck() {
		c.tally(s, ofCheck, s.check.Layers.Tallies())
	}
	for i := range cases {
		cases[i].Add = slices.Clone(cases[i].Add)
		for t, amount := range ofCheck {
			cases[i].Add[t] = dice.Add(cases[i].Add[t], amount)
		}
	}
	return cases
}

// tally adds amounts to the sums of their names.
func (c *composer) tally(s *stepBuilder, sums []dice.Expr, amounts yamldoc.Map[*ruleset.Formula]) {
	for _, amount := range amounts {
		i := slices.Index(c.tallies, amount.Key)
		sums[i] = dice.Add(sums[i], s.bind(amount.Value))
	}
}

// branchCases returns a case for each ending that a branch's changes can bring about, and one for going on.
func (c *composer) branchCases(s *stepBuilder, index int, branch *ruleset.Branch, when dice.Expr, always []dice.Expr, ends []question.Case) (cases []question.Case) {
	add := slices.Clone(always)
	c.tally(s, add, branch.Tally)
	if branch.Choose != nil {
		return []question.Case{c.toChoice(s, index, branch, when, add)}
	}
	if branch.End != "" {
		return []question.Case{{When: when, Add: add, Next: c.ending(branch.End)}}
	}
	next := c.countersAfter(s, branch)
	for _, end := range ends {
		// A counter that the branch leaves alone did not end the procedure before, and will not now.
		if end.When.Mentions(func(i int) bool { return next[i].Op != dice.OpVar || next[i].N != i }) {
			over := end.When.Substitute(func(i int) dice.Expr { return next[i] })
			cases = append(cases, question.Case{When: dice.And(when, over), Add: add, Next: end.Next})
		}
	}
	if noRetry := c.forbidsRetry(s, index); !noRetry.Is(0) && c.procedure.LeadsBack(index, branch) {
		cases = append(cases, question.Case{When: dice.And(when, noRetry), Add: add, Next: question.Target{Ends: true, Index: c.givingUp()}})
	}
	return append(cases, question.Case{When: when, Set: next, Add: add, Next: question.Target{Index: c.procedure.After(index, branch)}})
}

// when is 1 where a branch is taken, unless an earlier one is.
func (s *stepBuilder) when(branch *ruleset.Branch) dice.Expr {
	if branch.When == nil {
		return dice.Bool(true)
	}
	return s.bind(branch.When)
}

// countersAfter returns the next state, in which what was kept for a choice is 0 again.
func (c *composer) countersAfter(s *stepBuilder, branch *ruleset.Branch) []dice.Expr {
	next := make([]dice.Expr, len(c.counters))
	for i, name := range c.procedure.Counters.Keys() {
		next[i] = dice.Var(i)
		if value := branch.Set.Get(name); value != nil {
			next[i] = s.bind(value)
		}
		if amount := branch.Add.Get(name); amount != nil {
			next[i] = dice.Add(next[i], s.bind(amount))
		}
	}
	return next
}
