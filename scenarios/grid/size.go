package grid

import (
	"context"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/sheet"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// This file judges the size of a grid from counts, before the work that a grid past a limit would make long.

// refuseSheet refuses a spreadsheet that is sure to give too large a grid, before it is laid over the rulesets.
func (src Source) refuseSheet(spec Spec, tasks []sheet.Task) error {
	if src.SheetSize == nil {
		return nil
	}
	skills, named := idsOf(spec.Skills), idsOf(spec.Tasks)
	rolled := 0
	for _, task := range tasks {
		if len(spec.Skills) > 0 && !spec.Skills.IsAll() && !skills[words.ID(task.Skill)] {
			continue
		}
		if len(spec.Tasks) == 0 && task.DC != "" {
			rolled++
		} else if id := words.ID(task.Name); named[id] {
			rolled, named[id] = rolled+1, false
		}
	}
	return src.SheetSize(spec, len(spec.Rulesets)*rolled).Within(spec.Limit(), study.ThisGrid)
}

func idsOf(names study.Names) map[string]bool {
	ids := map[string]bool{}
	for _, name := range names {
		ids[words.ID(name)] = true
	}
	return ids
}

// refuseEarly refuses targets of which too many can be rolled as they stand. Of tasks that differ only in
// their DCs it probes one, and it stops where more would add nothing to the refusal but time.
func (s Spec) refuseEarly(ctx context.Context, targets []Target) error {
	within := func(targets int) error { return s.SizeOf(targets).Within(s.Limit(), study.ThisGrid) }
	if within(len(targets)) == nil {
		return nil
	}
	type likeness struct {
		Target // but for its task
		form   ruleset.Form
	}
	const enough = 1000 // probes
	rollable, count := map[likeness]bool{}, 0
	for _, t := range targets {
		like := likeness{Target: t}
		like.Line, like.Activity = "", ""
		if t.Task != nil && len(s.Conditions) == 0 { // a task may have conditions of its own
			like.Task = nil
			like.form, _ = t.Task.Form()
		}
		if _, known := rollable[like]; !known {
			if len(rollable) >= enough && within(count) != nil {
				break
			}
			probes, err := s.Probe(ctx, []Target{t})
			if err != nil {
				return err
			}
			rollable[like] = probes[0].HasChecks() && probes[0].Needs == ""
		}
		if rollable[like] || count > 0 && !t.Optional { // with one to roll, none that was asked for is left out
			count++
		}
	}
	return within(count)
}

// TableSize is about how large [Spec.Tabulate] makes a grid of some targets. It probes none of them.
func (s Spec) TableSize(targets []Target) study.Size {
	const rungs = 10 // about the most that a ladder has
	size, most := s.SizeOf(len(targets)), len(targets)
	for _, t := range targets {
		if len(s.DC)+len(s.Vs) == 0 && (t.Task == nil || t.Task.DC == nil && t.Task.Tiers == nil && t.Task.Opposed == "") {
			most += rungs - 1
		}
	}
	if !s.HasNumberAxis() && s.Party == nil && len(s.Level)+len(s.Bonus) == 0 {
		most *= len(s.AllLevels())
	}
	size.Unsure = s.SizeOf(most).Cells - size.Cells
	return size
}

// CloseTableSize is TableSize with nothing unsure. It leaves any fault for Tabulate to tell.
func (s Spec) CloseTableSize(ctx context.Context, targets []Target) study.Size {
	size := s.SizeOf(len(targets))
	if filled, rolled, err := s.withDefaults(ctx, targets); err == nil {
		size = filled.SizeOf(len(rolled))
	}
	return size
}
