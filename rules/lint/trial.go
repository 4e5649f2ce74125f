package lint

import (
	"errors"
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file lints by trying: it works out a check of everything that a ruleset defines.

// trial is one check of a plan, which may have failed.
type trial struct {
	plan   *plan.Plan
	inputs []int
	basis  *plan.Basis
	dc     int
	fault  error // even one that a gate hides
}

// sample tries a situation of one condition at most, with stand-ins for what the rules leave open.
func (l *linter) sample(s plan.Situation, inputs ...int) trial {
	p, inputs, _ := l.cache.Sample(l.Ruleset, s, inputs...) // the check has the error too
	check, err := p.Check(inputs...)
	if err == nil && check.Question == nil {
		err = p.Inspect(inputs...).NoQuestion
	}
	return trial{p, inputs, check.Basis, check.DC.N, err}
}

// sampleVeteran is sample for a character who is no beginner.
func (l *linter) sampleVeteran(s plan.Situation, inputs ...int) trial {
	s.Inputs = slices.Concat(s.Inputs, []string{"level", "ranks", "ability", "misc"})
	return l.sample(s, slices.Concat(inputs, []int{10, 3, 3, 3})...)
}

func (t trial) readsTotal() bool { return t.basis.Uses("total") || t.basis.Uses("margin") }

// try notes the fault of a situation, if it has one. It reports false once there are faults enough.
func (l *linter) try(s plan.Situation, near yamldoc.Place, inputs ...int) (t trial, tried bool) {
	if l.faults.Full() || l.halted {
		return t, false
	}
	t = l.sample(s, inputs...)
	// Rules that fail a beginner alone are sound: such a check says so when it is asked for.
	if errors.As(t.fault, new(slots.NumbersFault)) {
		if veteran := l.sampleVeteran(s, inputs...); veteran.fault == nil {
			t = veteran
		}
	}
	l.note(t.fault, near)
	if fault, placed := errors.AsType[*yamldoc.Fault](t.fault); placed && fault.Costly {
		l.halted = true
		return t, false
	}
	if basis := t.basis; s.Procedure == nil {
		l.bonusCounts = l.bonusCounts || basis.Uses("bonus") || t.readsTotal()
		l.dcCounts = l.dcCounts || basis.Uses("dc") || basis.Uses("margin")
	}
	return t, true
}

// likeTasks is the same for tasks that give the very same checks.
type likeTasks struct {
	skill *ruleset.Skill
	task  ruleset.Form
	dc    int
}

// tryTask is tryWhole, unless the task is inherited or another like it was sound.
func (l *linter) tryTask(s plan.Situation) {
	if l.skipsInherited(s) {
		return
	}
	key := likeTasks{skill: s.Skill}
	key.task, key.dc = s.Task.Form()
	if l.alike[key] && len(s.Task.Conditions) == 0 {
		return
	}
	before := len(l.faults)
	l.tryWhole(s)
	l.alike[key] = len(l.faults) == before
}

// tryWhole tries a check, each formula that bears on it, and each condition that is new to it.
func (l *linter) tryWhole(s plan.Situation) {
	near := l.Tree().Place
	if s.Skill != nil {
		near = s.Skill.Place
	}
	if s.Task != nil {
		near = s.Task.Place
	}
	t, tried := l.try(s, near)
	if !tried {
		return
	}
	l.checkGrading(t.plan.Grading(), near)
	l.checkClashes(t.plan)
	l.checkPool(t)
	for _, layer := range t.plan.Layers() {
		if layer.Owner == nil && s.Skill != nil {
			continue // the file's own rules were tried by themselves
		}
		l.checkMentions(t.plan, layer.Rules)
		if layer.Aid != nil || layer.Ties != nil || layer.VsRoll != nil {
			l.try(plan.Situation{Skill: s.Skill, Task: s.Task, Helpers: []int{0}}, near)
			l.try(plan.Situation{Skill: s.Skill, Task: s.Task, Inputs: []string{"vs"}}, near, 0)
		}
		if !l.tried[layer.Owner] {
			l.tried[layer.Owner] = true
			l.tryNamed(t, layer.Rules)
			for _, c := range layer.Conditions {
				l.tryCondition(s, c.Value)
			}
		}
		if s.Task != nil && len(s.Task.Settings) > 0 {
			l.checkOwnSettings(s.Task, layer.Conditions)
		}
	}
}

// checkMentions checks the names in the rules that a plain check may not have used.
func (l *linter) checkMentions(p *plan.Plan, r *ruleset.Rules) {
	l.mention(p, r.Roll, r.VsRoll, r.RollUnder, r.Take10, r.Take20, r.Retry, r.Passive, r.PassiveRoll, r.Dice, r.Bonus, r.Modifier, r.MaxRanks, r.DC, r.Harder, r.Ties)
}

// mention reports whether all the names in some formulas, which may be nil, stand for something.
func (l *linter) mention(p *plan.Plan, formulas ...*ruleset.Formula) (sound bool) {
	sound = true
	for _, f := range formulas {
		if f != nil && len(f.Names()) > 0 && !l.faults.Full() {
			err := p.CheckNames(f)
			l.note(err, f.Place)
			sound = sound && err == nil
		}
	}
	return sound
}

// tryNamed tries settings, values and rolls, used or not.
func (l *linter) tryNamed(t trial, r *ruleset.Rules) {
	for _, setting := range r.Settings {
		l.mention(t.plan, setting.Value.Default, setting.Value.Min, setting.Value.Max)
	}
	for _, die := range r.SymbolDice {
		l.mention(t.plan, die.Value.Count)
	}
	const enough = 5 // values build on each other, so more faults would mostly be echoes
	failed, check := 0, sync.OnceValue(func() *plan.Inspection { return t.plan.Inspect(t.inputs...) })
	for _, entry := range slices.Concat(r.Values, r.Rolls) {
		if !l.mention(t.plan, entry.Value) || failed >= enough || l.faults.Full() {
			continue
		}
		err := check().Try(entry.Value)
		if err != nil {
			failed++
		}
		// A value that this character cannot work out may be guarded wherever it is used.
		if !isMissing(err) && !errors.As(err, new(slots.NumbersFault)) {
			l.note(err, entry.Value.Place)
		}
	}
}

func isMissing(err error) bool { return errors.As(err, new(*plan.MissingError)) }

func (l *linter) checkOwnSettings(task *ruleset.Task, conditions yamldoc.Map[*ruleset.Condition]) {
	for _, c := range conditions {
		for _, setting := range c.Value.Settings {
			if own := task.Defines(setting.Key).Setting; own != nil && own.Place.File == setting.Place.File {
				l.faults.Add(setting.Place, "the task %q has a setting %s too; rename one", task.ID, setting.Key)
			}
		}
	}
}

func (l *linter) tryCondition(s plan.Situation, c *ruleset.Condition) {
	s.Conditions = []*ruleset.Condition{c}
	t, tried := l.try(s, c.Place)
	if !tried {
		return
	}
	rules := c.Layer().Rules
	l.checkMentions(t.plan, rules)
	l.mention(t.plan, c.DCTimes)
	l.tryNamed(t, rules)
	for _, add := range c.Add {
		l.mention(t.plan, add.Value)
		if value, setting := t.plan.Layers().LookUp(add.Key); value == nil && setting == nil && !l.faults.Full() {
			l.faults.Add(add.Place, "there is no setting or value %q to add to; %s", add.Key, words.Advice(add.Key, t.plan.Names(), "define it under values"))
		}
	}
}

// tryRest tries what no task has called on: builds, classes, the budget, and procedures for any task.
func (l *linter) tryRest() {
	for _, build := range l.Builds {
		l.try(plan.Situation{Build: build.Value}, build.Place)
	}
	for _, class := range l.Classes {
		l.try(plan.Situation{Class: class.Value}, class.Place)
	}
	if l.Budget != nil {
		l.tryBudget()
	}
	for _, procedure := range l.GeneralProcedures() {
		if !l.sound[procedure] || l.isStock(procedure) {
			continue
		}
		if t, tried := l.try(plan.Situation{Procedure: procedure}, procedure.Place); tried {
			l.checkClashes(t.plan)
			for _, roll := range procedure.Rolls {
				l.mention(t.plan, roll.Value)
			}
		}
	}
}

// isStock reports whether a procedure is as every ruleset gets it. Rules that it does not suit are
// sound, and say so when it is asked for.
func (l *linter) isStock(p *ruleset.Procedure) bool {
	if l.Ruleset == l.Base || l.Base.Procedures.Get(p.ID) == nil {
		return false
	}
	return l.Tree().Get("procedures").Get(p.ID).Equal(l.Base.Tree().Get("procedures").Get(p.ID))
}

func (l *linter) tryBudget() {
	var s plan.Situation
	if len(l.Classes) > 0 {
		s.Class = l.Classes[0].Value
	}
	if len(l.Skills) > 0 {
		s.Skill = l.Skills[0].Value
	}
	p, _ := plan.New(l.Ruleset, s) // only conditions can be at odds
	if _, err := p.Spending(); !isMissing(err) {
		l.note(err, l.Tree().Place)
	}
}
