package compose

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// A choice takes three steps of a question. The procedure's own step rolls, and keeps in the state what the
// options read of its check. At the next the player chooses, by that state. The last is the option's, with its own dice.

// part is what a step of the question stands for: a step of the procedure, a choice within it, or an option of that.
type part struct {
	step   int
	choice *ruleset.Branch                 // nil for the step itself
	option *yamldoc.Entry[*ruleset.Branch] // nil for the choosing
}

// addChoices adds the parts of every choice, and a counter for each thing that their options read of a check.
func (c *composer) addChoices() {
	for i, step := range c.steps {
		for _, branch := range step.rules.Then {
			if branch.Choose == nil {
				continue
			}
			c.parts = append(c.parts, part{i, branch, nil})
			for n := range branch.Choose {
				c.parts = append(c.parts, part{i, branch, &branch.Choose[n]})
			}
			for _, f := range c.seenAt(i, branch) {
				if name := seenName(f.Formula); !slices.Contains(c.counters, name) {
					c.counters, c.seen = append(c.counters, name), append(c.seen, f)
				}
			}
		}
	}
}

// seenName names the counter that keeps a part of a formula. No formula can mention it.
func seenName(f *dice.Formula) string { return "seen " + f.String() }

// seenAt lists what the options of a choice read of their step's check, such as margin or count(roll = 6).
func (c *composer) seenAt(step int, choice *ruleset.Branch) (seen []*ruleset.Formula) {
	check, opened := c.steps[step].check, map[string]bool{}
	var search func(f *ruleset.Formula)
	search = func(f *ruleset.Formula) {
		f.EachReading(func(reading *dice.Formula) (within bool) {
			if check.isSeen(reading) {
				seen = append(seen, &ruleset.Formula{Formula: reading, Place: f.Place, Key: f.Key})
				return false
			}
			name, _ := reading.Name()
			if value, _ := check.Layers.LookUp(name); value != nil && !opened[name] {
				opened[name] = true
				for _, addend := range append(check.Layers.Added(name), value) {
					search(addend)
				}
			}
			return true
		})
	}
	for _, option := range choice.Choose {
		for _, f := range option.Value.Formulas() {
			search(f)
		}
	}
	for _, allowed := range retries(check.Layers) {
		if check.ReadsResult(allowed) && c.isRetried(step) {
			search(allowed)
		}
	}
	return seen
}

// ofTheCheck are the standard names whose value a step gives.
var ofTheCheck = []string{"roll", "vs_roll", "total", "margin", "success", "helped", "bonus", "dc", "vs", "contest", "rolled"}

// isSeen reports whether a formula reads the check that a step has made, and throws no dice of its own.
func (c *Builder) isSeen(f *dice.Formula) bool {
	reads, throws := false, f.ThrowsDice()
	for _, name := range c.Layers.NamesBehind(f.Names()) {
		if value, _ := c.Layers.LookUp(name); value != nil {
			throws = throws || value.ThrowsDice() || slices.ContainsFunc(c.Layers.Added(name), c.RollsDice)
			continue
		}
		throws = throws || name == "new_roll"
		reads = reads || slices.Contains(ofTheCheck, name) || c.Layers.Definition(name).IsRolled() || c.Grading.Named(name) >= 0
	}
	return reads && !throws
}

// toChoice is the case that leads from a step to one of its choices.
func (c *composer) toChoice(s *stepBuilder, step int, choice *ruleset.Branch, when dice.Expr, add []dice.Expr) question.Case {
	way := question.Goto(when, slices.Index(c.parts, part{step, choice, nil}), len(c.counters), 0)
	way.Add = add
	for _, f := range c.seenAt(step, choice) {
		way.Set[slices.Index(c.counters, seenName(f.Formula))] = s.bind(f)
	}
	return way
}

// readSeen makes the step of a choice or an option take the check from the counters that keep it.
func (s *stepBuilder) readSeen() {
	s.binder.Alias = func(reading *dice.Formula) (string, bool) {
		name := seenName(reading)
		return name, slices.Contains(s.counters, name)
	}
}

// options returns the cases among which the player chooses, at the part of an index.
func (c *composer) options(s *stepBuilder, index int) (cases []question.Case) {
	for i, option := range c.parts[index].choice.Choose {
		when := s.when(option.Value)
		if when.Mentions(func(variable int) bool { return variable >= len(c.counters) && variable != OpenBonusMinusDC }) {
			s.check.Fail(option.Value.When.Place.Fault("the when of an option says whether it is on offer, so it cannot roll dice; " +
				"roll them in a step of their own, and lead there with next"))
		}
		cases = append(cases, question.Goto(when, index+1+i, len(c.counters), len(c.tallies)))
	}
	return cases
}

// aim is what the player chooses for.
func (c *composer) aim() question.Aim {
	if len(c.parts) == len(c.steps) {
		return question.Aim{}
	}
	aim := question.Aim{Thrifty: true, Counters: len(c.procedure.Counters), Place: c.procedure.Place.String()}
	if given := c.procedure.Aim; given != nil {
		name, sign := given.Tally()
		if aim.Tally, aim.Sign = slices.Index(c.tallies, name), sign; aim.Tally < 0 {
			c.whole.Fail(given.Place.Fault("there is no tally %q to aim at; %s", name, words.Advice(name, c.tallies, "add it under tally")))
		}
	}
	return aim
}
