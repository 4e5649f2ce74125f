// Package tables lists the DC tables of a ruleset, and keeps them in order when DCs move.
package tables

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Table is some tasks of one skill, from the easiest to the hardest.
type Table struct {
	Skill *ruleset.Skill
	// ID is empty for the tasks of one kind that the skill names in no table. They are in the order of their DCs.
	ID   string
	Rows []Row
}

// Row is one task of a table.
type Row struct {
	Task *ruleset.Task
	// DC is that of the default character and settings, with its modifiers, or the lowest tier.
	// It is unknown in a contest, and where the rules give none.
	DC plan.Number
}

// Of lists the tables of every skill. A task may be in several.
func Of(r *ruleset.Ruleset) (all []Table) {
	for _, skill := range r.Skills {
		all = append(all, OfSkill(r, skill.Value)...)
	}
	return all
}

// NamedBy lists the tables that a skill names.
func NamedBy(r *ruleset.Ruleset, skill *ruleset.Skill) []Table {
	return namedBy(r, skill, new(plan.Cache))
}

func namedBy(r *ruleset.Ruleset, skill *ruleset.Skill, cache *plan.Cache) (all []Table) {
	for _, entry := range skill.Tables {
		table := Table{Skill: skill, ID: entry.Key}
		for _, name := range entry.Value {
			// An inherited table may name a task that a house rule has removed.
			if task, found := ruleset.Find(skill.Tasks, name.Text); found {
				table.Rows = append(table.Rows, rowOf(r, skill, task, cache))
			}
		}
		all = append(all, table)
	}
	return all
}

// OfSkill lists the tables that a skill names, and then one for each kind of its other tasks that have a DC.
func OfSkill(r *ruleset.Ruleset, skill *ruleset.Skill) []Table {
	var cache plan.Cache
	all, named := namedBy(r, skill, &cache), map[*ruleset.Task]bool{}
	for _, table := range all {
		for _, row := range table.Rows {
			named[row.Task] = true
		}
	}
	var others []Row
	for _, entry := range skill.Tasks {
		if named[entry.Value] {
			continue
		}
		if row := rowOf(r, skill, entry.Value, &cache); row.DC.Known {
			others = append(others, row)
		}
	}
	for _, rows := range ordered.Groups(others, kindOf) {
		slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(a.DC.N, b.DC.N) })
		all = append(all, Table{Skill: skill, Rows: rows})
	}
	return all
}

func rowOf(r *ruleset.Ruleset, skill *ruleset.Skill, task *ruleset.Task, cache *plan.Cache) Row {
	var written plan.Number
	if formula := r.DCOf(skill, task); formula != nil && task.Opposed == "" {
		written.N, written.Known = formula.Constant()
	}
	situation := plan.Situation{Skill: skill, Task: task, NoTallies: true}
	layers := situation.Layers(r)
	isModified := ruleset.Innermost(layers, func(r *ruleset.Rules) *ruleset.Formula { return r.Harder }) != nil
	if written.Known && !isModified && len(task.Tiers) == 0 { // which spares most tasks a check
		return Row{task, written}
	}
	p, _ := cache.Plan(r, situation) // only conditions can be at odds
	check, _ := p.Check()            // one that lacks a number has no DC
	if !check.DC.Known {
		check.DC = written
	}
	return Row{task, check.DC}
}

func kindOf(row Row) string {
	var kinds []string
	for _, kind := range row.Task.Kind {
		kinds = append(kinds, words.ID(kind.Text))
	}
	slices.Sort(kinds)
	return strings.Join(kinds, " ")
}
