package scenarios

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules"
)

// levelled returns the study's levels, or else the usual ones if the ruleset's characters grow by level.
func (c *charter) levelled(ctx context.Context, ruleset *rules.Ruleset, usual Numbers) (Numbers, error) {
	probes, err := c.needs(ctx, bare([]*rules.Ruleset{ruleset}), c.stock)
	if err != nil || !probes[0].plan.Uses("level") {
		return c.Level, err
	}
	return orElse(c.Level, usual), nil
}

// stock makes a study that of a build's plain check.
func (c *charter) stock(s *Study) {
	*s = Study{Command: s.Command, Build: c.builds}
}

// booklet gives each skill a panel.
func (c *charter) booklet(ctx context.Context, part *Charted, ruleset *rules.Ruleset, targets []target) error {
	usual := Numbers{1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20}
	if c.Paper == "a5" {
		usual = Numbers{1, 2, 4, 6, 8, 10, 15, 20}
	}
	levels, err := c.levelled(ctx, ruleset, usual)
	if err != nil {
		return err
	}
	builds := c.builds
	if len(ruleset.Skills) == 0 {
		builds = Names{"all"}
	}
	if len(targets) == 0 {
		targets = bare([]*rules.Ruleset{ruleset})
	}
	all, err := c.rolls(ctx, targets, func(s *Study) { s.Level, s.Build = levels, orElse(s.Build, builds) })
	if err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(e entry) bool { return e.subject.Skill == "" && e.skill != nil })
	for _, own := range groupBy(all, func(e entry) *rules.Skill { return e.skill }) {
		panel := &Panel{Title: "Any skill", About: circumstances(own[0]), Assumptions: assumptionsOf(rowsOf(own)), Plates: byLevel(own)}
		if i := slices.IndexFunc(part.Skills, func(v rules.SkillView) bool { return v.ID == own[0].subject.Skill }); i >= 0 {
			skill := part.Skills[i]
			skill.Tasks = slices.DeleteFunc(slices.Clone(skill.Tasks), func(v rules.TaskView) bool {
				return !slices.ContainsFunc(targets, func(t target) bool { return t.skill == own[0].skill && t.task != nil && t.task.ID == v.ID })
			})
			panel.Title, panel.Skill = skill.Name, &skill
		}
		part.Panels = append(part.Panels, panel)
	}
	return nil
}

// cardDCs is how many rungs of the ladder a card has room for.
const cardDCs = 6

// cards gives each character a panel, or each build at each level.
func (c *charter) cards(ctx context.Context, part *Charted, ruleset *rules.Ruleset, targets []target) error {
	skillless := len(targets) == 0 || targets[0].skill == nil
	usual := Numbers{1}
	if skillless {
		targets, usual = bare([]*rules.Ruleset{ruleset}), Range(1, lastLevel)
	}
	if targets = slices.DeleteFunc(targets, func(t target) bool { return t.lacks != "" }); len(targets) == 0 {
		return nil
	}
	levels, err := c.levelled(ctx, ruleset, usual)
	if err != nil {
		return err
	}
	who := func(s *Study) {
		if c.party == nil {
			s.Level, s.Build = levels, orElse(s.Build, Names{"all"})
		}
	}
	ofTasks := targets[0].task != nil
	var all []entry
	var across string
	if ofTasks {
		all, err = c.rolls(ctx, targets, who)
	} else {
		all, across, err = c.againstAll(ctx, targets, who)
	}
	if err != nil {
		return err
	}
	if c.party != nil && !c.namesTargets() {
		all = slices.DeleteFunc(all, func(e entry) bool { return len(e.notes) > 0 || e.lacks != "" }) // skills that are others'
	}
	owner := func(e entry) [2]string {
		if skillless {
			return [2]string{e.who()}
		}
		return [2]string{e.who(), e.point("level").Label}
	}
	for _, own := range groupBy(all, owner) {
		card := &Panel{Title: own[0].who(), Assumptions: assumptionsOf(rowsOf(own))}
		var level string
		if n := own[0].cell.Level; n.Known && !skillless {
			level = fmt.Sprint("level ", n.N)
		}
		card.About = joinFacts(c.describe(own[0], level), ruleset.Name, circumstances(own[0]))
		if ofTasks {
			card.Plates = []*Plate{taskPlate(own, "", along("dc"), func(entry) Point { return Point{} })}
		} else {
			card.Plates = []*Plate{skillPlate(own, across, skillless && len(levels) > 0)}
		}
		part.Panels = append(part.Panels, card)
	}
	return nil
}

// describe gives a character's level and class as their file does, or else the level of a build.
func (c *charter) describe(e entry, level string) string {
	if c.party == nil {
		return level
	}
	who := c.party.Characters[slices.IndexFunc(c.party.Characters, func(who *Character) bool { return who.Name == e.who() })]
	if who.Level != nil && len(c.Level) == 0 {
		level = fmt.Sprint("level ", *who.Level)
	}
	if c.Class != "" {
		return level
	}
	return strings.TrimSpace(level + " " + who.Class)
}

// againstAll drafts skills against opponents, or against DCs if the ruleset has any, and says which.
func (c *charter) againstAll(ctx context.Context, targets []target, change func(*Study)) (all []entry, across string, err error) {
	probes, err := c.needs(ctx, bare([]*rules.Ruleset{targets[0].ruleset}), c.stock)
	if err != nil {
		return nil, "", err
	}
	across, dcs := "dc", c.DC
	if len(c.Vs) > 0 {
		across = "vs"
	} else if len(dcs) == 0 && probes[0].needs == "dc" {
		dcs, _ = ladderOf(targets[0].ruleset)
		dcs = dcs[max(0, len(dcs)-cardDCs)/2:]
		dcs = dcs[:min(len(dcs), cardDCs)]
	}
	d, err := c.add(ctx, targets, func(s *Study) { s.DC = dcs; change(s) })
	if err != nil {
		return nil, "", err
	}
	return entries(d), across, nil
}

// skillPlate sets skills down, or levels.
func skillPlate(all []entry, across string, ofLevels bool) *Plate {
	plate := newPlate("", newAxis("skill", "Skill"), along(across))
	if ofLevels {
		plate.down = along("level")
	}
	for _, e := range all {
		down := Point{Label: e.name()}
		if ofLevels {
			down = e.point("level")
		}
		plate.put(down.Label, down, e.point(across), e.cell)
	}
	return plate.done()
}

// groupProcedure is the procedure in which each of a party rolls. Every ruleset has it.
const groupProcedure = "group"

// sheet sets tasks down, and across them each of the party, then anyone and everyone.
func (c *charter) sheet(ctx context.Context, part *Charted, _ *rules.Ruleset, targets []target) error {
	if len(targets) == 0 {
		return fmt.Errorf("%s lists no skills; say what is rolled, with --skill or --task", c.Party)
	}
	alone, err := c.rolls(ctx, targets, func(*Study) {})
	if err != nil || len(alone) == 0 {
		return err
	}
	all := slices.Clone(alone)
	column := map[*draft]string{}
	for _, same := range groupBy(alone, func(e entry) *draft { return e.draft }) {
		// A task of many rolls cannot be a group check, and one that nobody may try has no odds.
		var single []target
		for _, e := range same {
			if e.subject.Procedure == "" && e.cell.WhyNot == "" {
				single = append(single, e.target)
			}
		}
		if single = slices.Compact(single); len(single) == 0 {
			continue
		}
		for i, need := range []int{1, len(c.party.Characters)} {
			d, err := c.add(ctx, single, func(s *Study) {
				*s = same[0].draft.Study
				s.Procedure, s.Settings = groupProcedure, append(slices.Clip(s.Settings), Setting{Name: "need", Numbers: Numbers{need}})
			})
			if err != nil {
				return err
			}
			column[d], all = [...]string{"Anyone", "Everyone"}[i], append(all, entries(d)...)
		}
	}
	across := newAxis("character", "")
	plate := taskPlate(all, "", across, func(e entry) Point {
		if name, together := column[e.draft]; together {
			return Point{Label: name, Number: 1} // apart from a character of that name
		}
		return Point{Label: e.who(), Detail: c.describe(e, "")}
	})
	part.Panels = []*Panel{{Title: c.party.Name, About: circumstances(alone[0]), Assumptions: assumptionsOf(rowsOf(alone)), Plates: []*Plate{plate}}}
	return nil
}
