package chart

import (
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// addSkills gives each skill among some entries a panel, with a table of tasks against levels for each build.
// The panel also describes those of the targets that have no entry.
func (d *drafter) addSkills(all []entry, targets []grid.Target) {
	for _, t := range targets {
		switch t.Missing {
		case grid.NoSkill:
			d.part.Lacks = append(d.part.Lacks, t.Skill.Name)
		case grid.NoTask:
			d.part.Lacks = append(d.part.Lacks, t.Task.Name)
		}
	}
	all = ordered.Filter(all, func(e entry) bool { return e.row.Missing == "" })
	for _, own := range ordered.Groups(all, func(e entry) *ruleset.Skill { return e.row.Skill }) {
		panel := &Panel{Title: "Any skill", About: own[0].circumstances(), Assumptions: assumptionsOf(own)}
		for _, theirs := range ordered.Groups(own, entry.who) {
			panel.Tables = append(panel.Tables, d.taskTable(theirs, theirs[0].who(), along("level"), func(e entry) grid.Point { return e.point("level") }))
		}
		if skill := own[0].row.Skill; skill != nil {
			panel.Title, panel.Skill = skill.Name, describe.ReferToSkill(d.ruleset, skill, tasksOf(skill, targets))
		}
		d.part.Panels = append(d.part.Panels, panel)
	}
}

func tasksOf(skill *ruleset.Skill, targets []grid.Target) (tasks []*ruleset.Task) {
	for _, t := range targets {
		if t.Skill == skill && t.Task != nil && t.Missing == "" {
			tasks = append(tasks, t.Task)
		}
	}
	return ordered.Distinct(tasks)
}
