package rules

import (
	"cmp"
	"errors"
	"slices"

	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file lints by trying: it works out a check of everything that a ruleset defines.

// Sample plans a situation and works out one check of it, with stand-ins for the numbers that the
// rules leave open. It returns the inputs that it used; the plan's situation names them.
func (r *Ruleset) Sample(s Situation, inputs ...int) (*Plan, []int, error) {
	for {
		p, err := r.Plan(s)
		if err != nil {
			return nil, nil, err
		}
		_, err = p.Check(inputs...)
		missing, ok := errors.AsType[*MissingError](err)
		if !ok {
			return p, inputs, err
		}
		s.Inputs, inputs = append(slices.Clip(s.Inputs), missing.Name), append(slices.Clip(inputs), p.standIn(missing.Name))
	}
}

func (p *Plan) standIn(name string) int {
	switch _, setting := p.layers.lookUp(name); {
	case setting == nil:
		return 10
	case len(setting.Choices) > 0:
		return Word(setting.Choices[0].Text)
	case setting.Min != nil:
		p.err = nil
		return p.now(setting.Min)
	}
	return 1
}

func (l *linter) try(s Situation, near yamldoc.Place) *Plan {
	p, _, err := l.Sample(s)
	l.note(err, near)
	return p
}

// tryWhole tries a check, each formula that bears on it, and each condition that is new to it.
func (l *linter) tryWhole(s Situation) {
	near := l.tree.Place
	if s.Skill != nil {
		near = s.Skill.Place
	}
	if s.Task != nil {
		near = s.Task.Place
	}
	p := l.try(s, near)
	l.checkEnding(p.ending, near)
	bare := s.Skill == nil
	for i, layer := range p.layers {
		if (i == 0) != bare {
			continue
		}
		l.tryFormulas(p, layer.Rules)
		if layer.Aid != nil || layer.Ties != nil || layer.VsRoll != nil {
			l.try(Situation{Skill: s.Skill, Task: s.Task, Helpers: []int{0}}, near)
			l.tryContest(s, near)
		}
		for _, c := range layer.Conditions {
			l.tryCondition(s, p, c.Value)
		}
	}
}

func (l *linter) tryContest(s Situation, near yamldoc.Place) {
	s.Inputs = []string{"vs"}
	_, _, err := l.Sample(s, 0)
	l.note(err, near)
}

// tryFormulas checks the names in a layer's formulas, and binds its values, used or not.
func (l *linter) tryFormulas(p *Plan, r *Rules) {
	formulas := []*Formula{r.Roll, r.VsRoll, r.Take10, r.Take20, r.Passive, r.PassiveRoll, r.Dice, r.Bonus, r.MaxRanks, r.DC, r.Ties}
	for _, setting := range r.Settings {
		formulas = append(formulas, setting.Value.Default, setting.Value.Min, setting.Value.Max)
	}
	for _, f := range formulas {
		if p.err = nil; f != nil {
			p.mention(f)
			l.note(p.err, f.Place)
		}
	}
	enough := len(l.faults) + 5 // values build on each other, so more would mostly be echoes
	for _, entry := range slices.Concat(r.Values, r.Rolls) {
		if len(l.faults) >= enough {
			break
		}
		p.err = nil
		p.newStep().bind(entry.Value)
		if _, missing := errors.AsType[*MissingError](p.err); !missing {
			l.note(p.err, entry.Value.Place)
		}
	}
}

func (l *linter) tryCondition(s Situation, without *Plan, c *Condition) {
	for _, setting := range c.Settings {
		if _, other := without.layers.lookUp(setting.Key); other != nil && s.Task != nil && s.Task.Settings.Get(setting.Key) != nil {
			l.faults.Add(setting.Place, "the task %q has a setting %s too; rename one", s.Task.ID, setting.Key)
		}
	}
	if l.tried[c] {
		return
	}
	l.tried[c] = true
	s.Conditions = []*Condition{c}
	p := l.try(s, c.Place)
	l.tryFormulas(p, &Rules{Limits: c.Limits, Bonus: c.Check, DC: c.DC, Dice: c.DCTimes})
	for _, add := range c.Add {
		if value, setting := p.layers.lookUp(add.Key); value == nil && setting == nil {
			l.faults.Add(add.Place, "there is no setting or value %q to add to; %s", add.Key, spelling.Advice(add.Key, p.names(), "define it under values"))
		}
	}
}

func (l *linter) checkEnding(e ending, near yamldoc.Place) {
	var ids []string
	for _, rule := range e.List {
		ids = append(ids, rule.ID)
	}
	l.checkNames(e.winners, "outcome", ids)
	if e.winners == nil && !slices.Contains(e.wins, true) {
		l.faults.Add(cmp.Or(e.Place, near), "no outcome is called success, so list those that count as one: wins: [%s]", ids[0])
	}
	for _, natural := range e.natural {
		l.checkNames(yamldoc.Words{natural.Effect}, "outcome", append(ids, "success", "failure", "better", "worse"))
	}
}

// tryRest tries what no task has called on: builds, classes, the budget, and procedures for any task.
func (l *linter) tryRest(sound map[*Procedure]bool) {
	for _, build := range l.Builds {
		l.try(Situation{Build: build.Value}, build.Place)
	}
	for _, class := range l.Classes {
		l.try(Situation{Class: class.Value}, class.Place)
	}
	if l.Budget != nil {
		l.tryBudget()
	}
	for _, procedure := range l.GeneralProcedures() {
		if sound[procedure] {
			l.try(Situation{Procedure: procedure}, procedure.Place)
		}
	}
}

func (l *linter) tryBudget() {
	var s Situation
	if len(l.Classes) > 0 {
		s.Class = l.Classes[0].Value
	}
	if len(l.Skills) > 0 {
		s.Skill = l.Skills[0].Value
	}
	p, _ := l.Plan(s)
	if _, err := p.Spending(); err != nil {
		if _, missing := errors.AsType[*MissingError](err); !missing {
			l.note(err, l.tree.Place)
		}
	}
}
