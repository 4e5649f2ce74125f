// Package lint finds what is wrong in a ruleset that has been read. A ruleset with a fault does not
// load. One with a warning does, but probably does not do what its author meant.
package lint

import (
	"errors"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// linter finds the faults that reading a file's keys does not: names that lead nowhere, and
// formulas that cannot be worked out.
type linter struct {
	*ruleset.Ruleset
	faults    yamldoc.Faults
	cache     plan.Cache
	sound     map[*ruleset.Procedure]bool // fit to be tried
	tried     map[*ruleset.Label]bool     // the layers whose values and conditions were tried
	alike     map[likeTasks]bool          // those of which one was tried, and had no fault
	inherited map[*ruleset.Task]bool
	change    *change // of the rules above the inherited tasks, if there is any

	halted                bool // by a fault that is costly to meet again: no more checks are tried
	bonusCounts, dcCounts bool // in some check that was tried
}

// Faults lists those of a ruleset. It looks for keys that have no effect only in a file that was
// read whole: a misspelled key may be what leaves another without effect. What r has
// unchanged from a sound parent, which may be nil, is not tried again.
func Faults(r, parent *ruleset.Ruleset, whole bool) yamldoc.Faults {
	l := &linter{Ruleset: r, sound: map[*ruleset.Procedure]bool{nil: true}, tried: map[*ruleset.Label]bool{}, alike: map[likeTasks]bool{}}
	r.EachRules(l.checkRules)
	checkIDs(l, r.Skills)
	checkIDs(l, r.Kinds)
	checkIDs(l, r.Builds)
	checkIDs(l, r.Classes)
	checkIDs(l, r.Procedures)
	for _, class := range r.Classes {
		checkListed(l, class.Value.Skills, "skill", r.Skills)
	}
	for _, procedure := range r.Procedures {
		l.sound[procedure.Value] = l.checkProcedure(procedure.Value)
	}
	if !l.checkSize() {
		return l.faults
	}
	l.tryWhole(plan.Situation{})
	l.findInherited(parent)
	for _, skill := range r.Skills {
		l.checkSkill(skill.Value)
	}
	l.tryRest()
	if whole && len(l.faults) == 0 {
		l.checkUnused()
	}
	return l.faults
}

func (l *linter) checkSkill(skill *ruleset.Skill) {
	checkListed(l, skill.Kind, "kind", l.Kinds)
	checkIDs(l, skill.Tasks)
	l.checkTables(skill)
	if len(skill.Tasks) == 0 {
		l.tryWhole(plan.Situation{Skill: skill})
	}
	for _, entry := range skill.Tasks {
		if task := entry.Value; l.checkTask(task) && l.sound[l.ProcedureOf(task)] {
			l.tryTask(plan.Situation{Skill: skill, Task: task})
		}
	}
}

func (l *linter) checkTables(skill *ruleset.Skill) {
	checkIDs(l, skill.Tables)
	for _, table := range skill.Tables {
		for i, name := range table.Value {
			if slices.ContainsFunc(table.Value[:i], func(w yamldoc.Word) bool { return words.ID(w.Text) == words.ID(name.Text) }) {
				l.faults.Add(name.Place, "the table %s names %s twice; remove one", table.Key, name.Text)
				break
			}
		}
		checkListed(l, table.Value, "task", skill.Tasks)
	}
}

// checkIDs refuses two entries that only their spelling tells apart.
func checkIDs[T any](l *linter, entries yamldoc.Map[T]) {
	seen := make(map[string]bool, len(entries))
	for _, entry := range entries {
		id := words.ID(entry.Key)
		if id == "" {
			l.faults.Add(entry.Place, "an id needs a letter or a digit in it")
		} else if seen[id] {
			l.faults.Add(entry.Place, "the id %q is given twice; rename one", entry.Key)
		}
		seen[id] = true
	}
}

func (l *linter) checkNames(names yamldoc.Words, what string, known []string) {
	for _, name := range names {
		if !l.faults.Full() && !slices.Contains(known, words.ID(name.Text)) {
			l.faults.Add(name.Place, "there is no %s %q; %s", what, name.Text, words.Advice(name.Text, known, "define it, or remove it here"))
		}
	}
}

// checkListed is checkNames for entries that may be many.
func checkListed[T any](l *linter, names yamldoc.Words, what string, entries yamldoc.Map[*T]) (sound bool) {
	missing := func(name yamldoc.Word) bool { return entries.Get(words.ID(name.Text)) == nil }
	sound = !slices.ContainsFunc(names, missing)
	if !sound && !l.faults.Full() {
		l.checkNames(names, what, entries.Keys())
	}
	return sound
}

// given is a list of one name, or of none if it is empty.
func given(name string, at yamldoc.Place) yamldoc.Words {
	if name == "" {
		return nil
	}
	return yamldoc.Words{{Text: name, Place: at}}
}

func (l *linter) checkTask(task *ruleset.Task) (sound bool) {
	checkListed(l, given(task.Build, task.Place), "build", l.Builds)
	checkIDs(l, task.Tiers)
	if !checkListed(l, task.Kind, "kind", l.Kinds) || !checkListed(l, given(task.Procedure, task.Place), "procedure", l.Procedures) ||
		!ruleset.WithinLimit(len(task.Tiers), "tiers", task.Place, &l.faults) {
		return false
	}
	before := len(l.faults)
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

func (l *linter) checkRules(r *ruleset.Rules) {
	checkOwnNames(l, r.Values)
	checkOwnNames(l, r.Rolls)
	checkOwnNames(l, r.Settings)
	checkIDs(l, r.Conditions)
	for _, die := range r.SymbolDice {
		l.checkSymbolDie(die.Value)
	}
	for _, setting := range r.Settings {
		if from := setting.Value.From; from != nil {
			checkListed(l, given(from.Skill(), from.Place), "skill", l.Skills)
		}
	}
	l.checkTally(r.Tally)
	for _, value := range r.Values {
		if r.Defines(value.Key).Setting != nil {
			l.faults.Add(value.Place, "%s is a value, and also a setting; rename one", value.Key)
		}
	}
	for _, c := range r.Conditions {
		checkOwnNames(l, c.Value.Settings)
	}
	if r.Outcomes != nil {
		var outcomes yamldoc.Map[bool]
		for _, rule := range r.Outcomes.List {
			outcomes = append(outcomes, yamldoc.Entry[bool]{Key: rule.ID, Place: rule.Place})
		}
		checkIDs(l, outcomes)
	}
}

func (l *linter) checkSymbolDie(die *ruleset.SymbolDie) {
	if len(die.Faces) < 2 {
		l.faults.Add(die.Place, "a die needs two faces or more, each with its symbols, as in faces: [%s, hit, hit hit]", ruleset.BlankFace)
	}
	ruleset.WithinLimit(len(die.Faces), "faces", die.Place, &l.faults)
	for i, face := range die.Faces {
		for _, symbol := range die.Symbols(i) {
			if symbol == "_" {
				l.faults.Add(face.Place, "write %s for a face with no symbol", ruleset.BlankFace)
			} else {
				checkOwnNames(l, yamldoc.Map[bool]{{Key: symbol, Place: face.Place}})
			}
		}
	}
}

func (l *linter) checkTally(amounts yamldoc.Map[*ruleset.Formula]) {
	if len(amounts) > 0 && !ruleset.WithinLimit(len(amounts), "tallies", amounts[0].Place, &l.faults) {
		l.halted = true
	}
	if amount := amounts.Get(ruleset.RollsTally); amount != nil {
		l.faults.Add(amount.Place, "every procedure counts its %s itself; give this tally another name", ruleset.RollsTally)
	}
}

// checkOwnNames refuses names that a formula could not mention.
func checkOwnNames[T any](l *linter, entries yamldoc.Map[T]) {
	for _, entry := range entries {
		name := ""
		if f, err := dice.Parse(entry.Key); err == nil {
			name, _ = f.Name()
		}
		if ruleset.IsStandardName(entry.Key) {
			l.faults.Add(entry.Place, "%s has a meaning of its own in formulas; choose another name", entry.Key)
		} else if name != entry.Key {
			l.faults.Add(entry.Place, "a formula would not read %q as a name; use letters and underscores, as in spell_level", entry.Key)
		}
	}
}

// note records the error of a trial check.
func (l *linter) note(err error, near yamldoc.Place) {
	if fault, placed := errors.AsType[*yamldoc.Fault](err); placed && fault.Line > 0 {
		l.faults.Add(fault.Place, "%s", fault.Message)
	} else if placed {
		l.faults.Add(near, "%s", fault.Message)
	} else if err != nil {
		l.faults.Add(near, "%v", err)
	}
}
