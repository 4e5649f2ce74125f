package chart

import (
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// booklet gives each skill a panel.
func (d *drafter) booklet(ctx context.Context, targets []grid.Target) (err error) {
	usual := study.Numbers{1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20}
	if d.spec.SmallPaper {
		usual = study.Numbers{1, 2, 4, 6, 8, 10, 15, 20}
	}
	checks := d.checks
	if checks.Level, err = d.levels(ctx, d.spread(usual)); err != nil {
		return err
	}
	if len(d.ruleset.Skills) > 0 {
		checks.Builds = d.builds
	}
	checks.Builds = ordered.Or(checks.Builds, study.Names{"all"})
	targets = ordered.Or(targets, d.bare())
	all, err := d.rolls(ctx, checks, targets)
	d.addSkills(all, targets)
	return err
}

// spread fits some of the usual levels to those of the ruleset. A game with no more levels than that shows them all.
func (d *drafter) spread(usual study.Numbers) (levels study.Numbers) {
	if all := d.checks.AllLevels(); len(all) <= len(usual) {
		return all
	}
	for _, level := range usual {
		levels = append(levels, ruleset.UsualLevels.Scale(level, d.ruleset.LevelRange()))
	}
	return slices.Compact(levels)
}

// cardDCs is how many rungs of the ladder a card has room for.
const cardDCs = 6

// cards gives each character a panel, or each build at each level. In a game without skills, a card has the levels down.
func (d *drafter) cards(ctx context.Context, targets []grid.Target) error {
	noSkills, usual := len(targets) == 0 || targets[0].Skill == nil, study.Numbers{d.ruleset.LevelRange().First}
	if noSkills {
		targets, usual = d.bare(), d.checks.AllLevels()
	}
	targets = ordered.Filter(targets, func(t grid.Target) bool { return t.Missing == "" })
	if len(targets) == 0 {
		return nil
	}
	levels, err := d.levels(ctx, usual)
	if err != nil {
		return err
	}
	checks := d.checks
	if checks.Party == nil {
		checks.Level, checks.Builds = levels, ordered.Or(checks.Builds, study.Names{"all"})
	}
	ofTasks, draft := targets[0].Task != nil, d.againstAll
	if ofTasks {
		draft = d.rolls
	}
	all, err := draft(ctx, checks, targets)
	if err != nil {
		return err
	}
	if checks.Party != nil && !checks.NamesAny() {
		all = ordered.Filter(all, func(e entry) bool { return !e.row.Untrained && e.row.HasChecks() }) // the other skills are others'
	}
	owner := func(e entry) [2]string {
		if noSkills {
			return [2]string{e.who()}
		}
		return [2]string{e.who(), e.point("level").Label}
	}
	for _, own := range ordered.Groups(all, owner) {
		var level string
		if n := own[0].cell.Level; n.Known && !noSkills {
			level = fmt.Sprint("level ", n.N)
		}
		card := &Panel{Title: own[0].who(), Assumptions: assumptionsOf(own)}
		card.About = words.Join(", ", d.describe(own[0], level), d.ruleset.Name, own[0].circumstances())
		if ofTasks {
			card.Tables = []*Table{d.taskTable(own, "", along("dc"), func(entry) grid.Point { return grid.Point{} })}
		} else {
			card.Tables = []*Table{d.skillTable(own, noSkills && len(levels) > 0)}
		}
		d.part.Panels = append(d.part.Panels, card)
	}
	return nil
}

// describe gives a character's level and class as their file does, or else the level of a build.
func (d *drafter) describe(e entry, level string) string {
	who := e.row.Cast.Character
	if who == nil {
		return level
	}
	if who.Level != nil && len(d.checks.Level) == 0 {
		level = fmt.Sprint("level ", *who.Level)
	}
	if d.checks.Class != "" {
		return level
	}
	return words.Join(" ", level, string(who.Class))
}

// againstAll drafts skills against the study's opponents or DCs, or else the middle of the ladder if the rules have DCs.
func (d *drafter) againstAll(ctx context.Context, checks grid.Spec, targets []grid.Target) ([]entry, error) {
	plain, err := d.probePlain(ctx)
	if err != nil {
		return nil, err
	}
	if len(checks.Vs)+len(checks.DC) == 0 && plain.Needs == "dc" {
		dcs := d.ladder()
		dcs = dcs[max(0, len(dcs)-cardDCs)/2:]
		checks.DC = dcs[:min(len(dcs), cardDCs)]
	}
	return d.add(ctx, checks, targets)
}

// skillTable sets skills down, or levels, and the DCs or opponents across.
func (d *drafter) skillTable(all []entry, ofLevels bool) *Table {
	across := "dc"
	if len(d.checks.Vs) > 0 {
		across = "vs"
	}
	b := newTable("", grid.NewAxis("skill", "Skill"), along(across))
	if ofLevels {
		b.down = along("level")
	}
	for _, e := range all {
		down := grid.Point{Label: e.name()}
		if ofLevels {
			down = e.point("level")
		}
		b.put(down.Label, down, e.point(across), e.cell)
	}
	return d.finish(b)
}

// groupProcedure is the procedure in which each of a party rolls.
const groupProcedure = "group"

// needSetting is that of the group procedure for how many must pass.
const needSetting = "need"

// sheet sets tasks down, and across them each of the party, then anyone and everyone.
func (d *drafter) sheet(ctx context.Context, targets []grid.Target) error {
	alone, err := d.rolls(ctx, d.checks, targets)
	if err != nil || len(alone) == 0 {
		return err
	}
	sheet := &Panel{Title: d.checks.Party.Name, About: alone[0].circumstances(), Assumptions: assumptionsOf(alone)}
	all, column := slices.Clone(alone), map[*grid.Draft]string{}
	if d.canGroup() {
		for _, same := range ordered.Groups(alone, func(e entry) *grid.Draft { return e.draft }) {
			together, err := d.together(ctx, same, column)
			if err != nil {
				return err
			}
			all = append(all, together...)
		}
	}
	sheet.HasGroups = len(column) > 0
	t := d.taskTable(all, "", grid.NewAxis("character", ""), func(e entry) grid.Point {
		if name, together := column[e.draft]; together {
			return grid.Point{Label: name, Number: 1} // apart from a character of that name
		}
		return grid.Point{Label: e.who(), Detail: d.describe(e, "")}
	})
	sheet.Tables, d.part.Panels = []*Table{t}, []*Panel{sheet}
	return nil
}

// canGroup reports whether the sheet can have the party roll together. A ruleset may have removed that
// procedure, or have a setting of the name that the sheet must set.
func (d *drafter) canGroup() bool {
	setsNeed := slices.ContainsFunc(d.checks.Settings, func(s study.Setting) bool { return s.Name == needSetting })
	if setsNeed && !slices.Contains(d.ruleset.SettingNames(), needSetting) {
		d.work.unused = append(d.work.unused, study.PartHasNoEffect(words.Key("set").With(needSetting), words.Plain("the sheet shows whether anyone and whether everyone passes")))
	}
	return !setsNeed && d.ruleset.Procedures.Get(groupProcedure) != nil
}

// together drafts the checks of one draft again for the whole party, and names the column of each new draft.
func (d *drafter) together(ctx context.Context, alone []entry, column map[*grid.Draft]string) (all []entry, err error) {
	// A task of many rolls cannot be a group check, and one that nobody may try has no odds.
	var single ordered.Set[grid.Target]
	for _, e := range alone {
		if e.row.Subject.Procedure == "" && e.cell.WhyNot.IsZero() {
			single.Add(*e.row.Target)
		}
	}
	if single.List == nil {
		return nil, nil
	}
	for i, need := range []int{1, len(d.checks.Party.Characters)} {
		group := alone[0].draft.Spec
		group.Procedure = groupProcedure
		group.Settings = append(slices.Clip(group.Settings), study.Setting{Name: needSetting, Numbers: study.Numbers{need}})
		together, err := d.add(ctx, group, single.List)
		if err != nil {
			return nil, err
		}
		column[together[0].draft], all = [...]string{"Anyone", "Everyone"}[i], append(all, together...)
	}
	return all, nil
}
