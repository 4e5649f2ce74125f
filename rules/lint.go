package rules

import (
	"errors"
	"slices"

	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// linter finds the faults that reading a file's keys does not: names that lead nowhere, and
// formulas that cannot be worked out.
type linter struct {
	*Ruleset
	faults yamldoc.Faults
	tried  map[*Condition]bool
}

func (r *Ruleset) lint() yamldoc.Faults {
	l := &linter{Ruleset: r, tried: map[*Condition]bool{}}
	l.checkRules(&r.Rules)
	for _, kind := range r.Kinds {
		l.checkRules(&kind.Value.Rules)
	}
	for _, class := range r.Classes {
		l.checkNames(class.Value.Skills, "skill", r.Skills.Keys())
	}
	sound := map[*Procedure]bool{nil: true}
	for _, procedure := range r.Procedures {
		sound[procedure.Value] = l.checkProcedure(procedure.Value)
	}
	checkIDs(l, r.Skills)
	l.tryWhole(Situation{})
	for _, skill := range r.Skills {
		l.checkSkill(skill.Value, sound)
	}
	l.tryRest(sound)
	return l.faults
}

func (l *linter) checkSkill(skill *Skill, sound map[*Procedure]bool) {
	l.checkRules(&skill.Rules)
	l.checkNames(skill.Kind, "kind", l.Kinds.Keys())
	checkIDs(l, skill.Tasks)
	if len(skill.Tasks) == 0 {
		l.tryWhole(Situation{Skill: skill})
	}
	for _, entry := range skill.Tasks {
		if task := entry.Value; l.checkTask(task) && sound[l.ProcedureOf(task)] {
			l.tryWhole(Situation{Skill: skill, Task: task})
		}
	}
}

// checkIDs refuses two entries that only their spelling tells apart.
func checkIDs[T any](l *linter, entries yamldoc.Map[T]) {
	seen := make(map[string]bool, len(entries))
	for _, entry := range entries {
		if entry.Key == "" {
			l.faults.Add(entry.Place, "an id needs a letter or a digit in it")
		} else if seen[entry.Key] {
			l.faults.Add(entry.Place, "the id %q is given twice; rename one", entry.Key)
		}
		seen[entry.Key] = true
	}
}

func (l *linter) checkNames(names yamldoc.Words, what string, known []string) {
	for _, name := range names {
		if !slices.Contains(known, spelling.ID(name.Text)) {
			l.faults.Add(name.Place, "there is no %s %q; %s", what, name.Text, spelling.Advice(name.Text, known, "define it, or remove it here"))
		}
	}
}

func (l *linter) checkName(name string, at yamldoc.Place, what string, known []string) {
	if name != "" {
		l.checkNames(yamldoc.Words{{Text: name, Place: at}}, what, known)
	}
}

func (l *linter) checkTask(task *Task) (sound bool) {
	before := len(l.faults)
	l.checkRules(&task.Rules)
	l.checkNames(task.Kind, "kind", l.Kinds.Keys())
	l.checkName(task.Procedure, task.Place, "procedure", l.Procedures.Keys())
	l.checkName(task.Build, task.Place, "build", l.Builds.Keys())
	switch tiered := len(task.Tiers) > 0; {
	case task.DC != nil && (tiered || task.Opposed != ""), tiered && task.Opposed != "":
		l.faults.Add(task.Place, "a task has only one of dc, tiers and opposed; to add to the opponent's total, use harder")
	case tiered && task.Outcomes != nil:
		l.faults.Add(task.Outcomes.Place, "the tiers of a task are its outcomes; remove one or the other")
	case task.Level < 0:
		l.faults.Add(task.Place, "the level that a task is meant for cannot be negative")
	}
	for i := 1; i < len(task.Tiers); i++ {
		if tier := task.Tiers[i]; tier.Value <= task.Tiers[i-1].Value {
			l.faults.Add(tier.Place, "tiers must ascend, but %d follows %d", tier.Value, task.Tiers[i-1].Value)
		}
	}
	return len(l.faults) == before
}

func (l *linter) checkRules(r *Rules) {
	checkOwnNames(l, r.Values)
	checkOwnNames(l, r.Rolls)
	checkOwnNames(l, r.Settings)
	checkIDs(l, r.Conditions)
	for _, value := range r.Values {
		if r.Settings.Get(value.Key) != nil || r.Rolls.Get(value.Key) != nil {
			l.faults.Add(value.Place, "%s is a value, and also a setting or a roll; rename one", value.Key)
		}
	}
	for _, c := range r.Conditions {
		checkOwnNames(l, c.Value.Settings)
	}
}

// checkOwnNames refuses names that a formula could not mention.
func checkOwnNames[T any](l *linter, entries yamldoc.Map[T]) {
	for _, entry := range entries {
		name := ""
		if f := own(entry.Key); f != nil {
			name, _ = f.Name()
		}
		if builtinNames[entry.Key] {
			l.faults.Add(entry.Place, "%s has a meaning of its own in formulas; choose another name", entry.Key)
		} else if name != entry.Key {
			l.faults.Add(entry.Place, "a formula would not read %q as a name; use letters and underscores, as in spell_level", entry.Key)
		}
	}
}

func (l *linter) checkProcedure(p *Procedure) (sound bool) {
	before := len(l.faults)
	checkOwnNames(l, p.Counters)
	l.checkRules(&Rules{Limits: Limits{Settings: p.Settings}, Values: p.Values})
	if len(p.Steps) > 0 && (p.Then != nil || !p.ownCheck() || p.Harder != nil || p.Tally != nil || p.Member != nil || p.VsRoll != nil) {
		l.faults.Add(p.Place, "a procedure with steps has its then, dc, harder and tally inside each step; move them there")
	}
	var ids, steps []string
	wins := false
	for _, ending := range p.endings() {
		ids, wins = append(ids, ending.ID), wins || ending.Wins
	}
	if l.checkNames(p.Wins, "ending", ids); len(ids) == 0 {
		l.faults.Add(p.Place, "this procedure never ends; give it ends, or an end under then")
	} else if !wins && p.Wins == nil {
		l.faults.Add(p.Place, "no ending is called success, so list those that count as one: wins: [%s]", ids[0])
	}
	for _, stage := range p.Steps {
		steps = append(steps, spelling.ID(stage.Key))
	}
	for _, stage := range p.stages() {
		l.checkStage(p, stage, steps)
	}
	return len(l.faults) == before
}

func (l *linter) checkStage(p *Procedure, stage namedStage, steps []string) {
	branches := stage.Value.Then
	if len(branches) == 0 {
		l.faults.Add(stage.Place, "a step needs then: a list of what follows its roll")
	}
	if stage.Value.DC != nil && stage.Value.Vs != nil {
		l.faults.Add(stage.Place, "a step rolls against a dc or against vs; remove one")
	}
	for i, branch := range branches {
		switch last := i == len(branches)-1; {
		case last && branch.When != nil:
			l.faults.Add(branch.Place, "the last entry of then takes all that is left, so it has no when; remove it, or add an entry {} to roll again")
		case !last && branch.When == nil:
			l.faults.Add(branch.Place, "this entry has no when, so those after it are never reached; give it one")
		case branch.End != "" && branch.Next != "":
			l.faults.Add(branch.Place, "an entry has an end or a next step; remove one")
		}
		l.checkName(branch.Next, branch.Place, "step", steps)
		for _, change := range slices.Concat(branch.Add, branch.Set) {
			if p.Counters.Get(change.Key) == nil {
				l.faults.Add(change.Place, "there is no counter %q; %s", change.Key, spelling.Advice(change.Key, p.Counters.Keys(), "list it under counters, or tally it"))
			}
		}
	}
}

// note records the error of a trial check.
func (l *linter) note(err error, near yamldoc.Place) {
	if fault, placed := errors.AsType[*yamldoc.Fault](err); placed && fault.File != "" {
		l.faults = append(l.faults, fault)
	} else if err != nil {
		l.faults.Add(near, "%v", err)
	}
}
