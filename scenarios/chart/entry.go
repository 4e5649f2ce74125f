package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// entry is a cell of a draft, with what it stands for.
type entry struct {
	draft  *grid.Draft
	row    *grid.Row
	cell   *grid.Cell
	inputs []int
}

func entriesOf(d *grid.Draft) (all []entry) {
	for i, r := range d.Rows {
		for cell, inputs := range d.CellsOf(i) {
			all = append(all, entry{d, r, &d.Grid.Cells[cell], slices.Clone(inputs)})
		}
	}
	return all
}

// point is where the entry stands on an input. It has no label if its grid does not give that input.
func (e entry) point(name string) grid.Point {
	n := e.row.Value(e.inputs, name)
	if !n.Known {
		return grid.Point{}
	}
	point := grid.NumberPoint(name, n.N)
	for _, rung := range e.row.Ruleset.Ladder {
		if name == "dc" && rung.Value == n.N {
			point.Detail = strings.ToLower(words.Title(rung.Key))
		}
	}
	return point
}

// who names the build or the character.
func (e entry) who() string {
	if build := e.row.Situation.Build; build != nil {
		return build.Name
	}
	return e.row.Subject.Character
}

// name names what is rolled.
func (e entry) name() string {
	if e.row.Task != nil {
		return e.row.Task.Name
	}
	return cmp.Or(e.skillName(), "Any skill")
}

func (e entry) skillName() string {
	if e.row.Skill == nil {
		return ""
	}
	return e.row.Skill.Name
}

// rowID is the same for the entries that share a row of a table of tasks.
type rowID struct {
	skill  *ruleset.Skill
	task   *ruleset.Task
	dc, vs plan.Number
}

func (e entry) id() rowID {
	return rowID{e.row.Skill, e.row.Task, e.row.Value(e.inputs, "dc"), e.row.Value(e.inputs, "vs")}
}

// headingOf names the row of some entries: what is rolled, in what circumstances, and against what.
func headingOf(row []entry) (heading grid.Point) {
	e, id := row[0], row[0].id()
	heading.Label = e.name()
	if id.task != nil && e.row.HasChecks() {
		circumstances := describe.Circumstances(e.row.Ruleset, id.skill, id.task, sharedSettings(row))
		heading.Label = strings.Join(slices.Insert(circumstances, 0, heading.Label), ", ")
	}
	switch {
	case id.vs.Known:
		heading.Against = grid.Against{Contest: true, Number: id.vs}
		if id.task != nil && id.task.Opposed != "" {
			heading.Label += ", against " + id.task.Opposed
		}
	case id.dc.Known:
		heading.Label, heading.Against.Number = words.Join(": ", heading.Label, e.nameOf(id.dc.N)), id.dc
	case id.task != nil, e.cell.DC.N != 0: // some games have a DC for the plain check
		heading.Against = ownDC(row)
	}
	return heading
}

// sharedSettings lists the values that all of some entries have.
func sharedSettings(all []entry) []plan.Value {
	return ordered.Filter(all[0].cell.Settings, func(v plan.Value) bool {
		return !slices.ContainsFunc(all, func(e entry) bool {
			return slices.ContainsFunc(e.cell.Settings, func(theirs plan.Value) bool { return theirs.Name == v.Name && theirs != v })
		})
	})
}

// ownDC is the DC of a task or, where that changes with the character, the lowest and the highest.
func ownDC(row []entry) grid.Against {
	var dcs []int
	for _, e := range row {
		if e.cell.DC.Known {
			dcs = append(dcs, e.cell.DC.N)
		}
	}
	switch {
	case dcs == nil:
		return grid.Against{}
	case slices.Min(dcs) == slices.Max(dcs):
		return grid.Against{Number: plan.Number{N: dcs[0], Known: true}}
	}
	return grid.Against{Text: fmt.Sprint(slices.Min(dcs), "–", slices.Max(dcs))}
}

// nameOf names the entry's DC: as a tier of the task or, where there is no task, as a rung of the ladder.
func (e entry) nameOf(dc int) string {
	if e.row.Task == nil {
		return e.point("dc").Detail
	}
	for _, tier := range e.row.Task.Tiers {
		if tier.Value == dc {
			return strings.ToLower(words.Title(tier.Key))
		}
	}
	return ""
}

// circumstances says what the study changes about every check: its dice, conditions and helpers.
func (e entry) circumstances() string {
	checks := impersonal(e.draft.Spec)
	var facts []string
	for _, dice := range checks.Dice {
		facts = append(facts, describe.DiceInWords(e.row.Ruleset, dice))
	}
	checks.Dice = nil
	facts = append(facts, checks.SharedFacts(e.row)...)
	if procedure := e.row.Situation.Procedure; procedure != nil {
		facts = append(facts, strings.ToLower(procedure.Name))
	}
	return strings.Join(facts, ", ")
}

// assumptionsOf lists what some entries rest on.
func assumptionsOf(all []entry) []plan.Assumption {
	var rows []*grid.Row
	for _, e := range all {
		rows = append(rows, e.row)
	}
	return grid.BriefAssumptions(slices.Compact(rows))
}
