package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/internal/tabular"
)

// ownSkill holds the tasks for which nothing names a skill.
const ownSkill = "Tasks"

// Changes are the tasks of a sheet, as a part of a ruleset file.
type Changes struct {
	Skills   *yamldoc.Node
	Placed   []Placed // one for each task of the sheet
	Warnings []words.Text
}

// Placed says which task of the changed ruleset a row is.
type Placed struct {
	Skill, Task string // ids
	// NoDC marks a row whose DC is a dash, a choice or words, and is none of the ruleset's own either.
	NoDC bool
}

// ChangesOf fits tasks to a ruleset. One that it has already keeps its rules, and takes what the row changes.
func ChangesOf(r *ruleset.Ruleset, tasks []Task) Changes {
	c := Changes{Skills: &yamldoc.Node{Kind: yamldoc.Mapping}}
	bySkill, taken, withID := map[string]*yamldoc.Node{}, map[Placed]bool{}, map[[2]string]int{}
	for _, task := range tasks {
		withID[[2]string{task.Skill, task.ID}]++
	}
	named := map[string]*ruleset.Skill{}
	for i, task := range tasks {
		name := cmp.Or(task.Skill, ownSkill)
		if named[name] == nil {
			skill, known := ruleset.Find(r.Skills, name)
			if !known {
				skill = &ruleset.Skill{Label: ruleset.Label{ID: cmp.Or(words.ID(name), "skill"), Name: name}}
			}
			if bySkill[skill.ID] == nil {
				bySkill[skill.ID] = c.addSkill(r, skill, known)
			}
			named[name] = skill
		}
		skill := named[name]
		old := existing(skill, task, withID[[2]string{task.Skill, task.ID}] > 1)
		at := Placed{Skill: skill.ID, Task: cmp.Or(words.ID(task.Name), "task")}
		if old != nil {
			at.Task = old.ID
		}
		// A second row for one task is a task of its own. Rows of HTML may all stand in one line.
		for suffix := task.Row.Line; taken[at]; suffix = i {
			at.Task, old = fmt.Sprint(at.Task, "-", suffix), nil
		}
		taken[at] = true
		e := edit{row: task, node: &yamldoc.Node{Kind: yamldoc.Mapping, Inline: true, Place: task.Row}}
		if old != nil {
			e.old, e.was, e.layers = old, rowOf(r, skill, old), r.Layers(ruleset.Selection{Skill: skill, Task: old})
		}
		e.setLabels()
		at.NoDC = !e.setDC()
		c.Placed = append(c.Placed, at)
		bySkill[skill.ID].Append(e.scalar(at.Task), e.node)
	}
	return c
}

// addSkill returns the mapping that is to hold a skill's tasks.
func (c *Changes) addSkill(r *ruleset.Ruleset, skill *ruleset.Skill, known bool) *yamldoc.Node {
	tasks := &yamldoc.Node{Kind: yamldoc.Mapping}
	c.Skills.Append(yamldoc.Text(skill.ID), (*yamldoc.Node)(nil).With("name", yamldoc.Text(skill.Name)).With("tasks", tasks))
	if !known && skill.Name != ownSkill && len(r.Skills) > 0 {
		c.Warnings = append(c.Warnings, words.Say("%s has no skill %q, so its tasks follow the general rules; %s",
			r.Name, skill.Name, words.AdviceOr(skill.Name, r.Skills.Keys(), words.Say("%s lists the skills.", words.Command{Words: "rules show"}))))
	}
	return tasks
}

// existing finds the task that a row stands for, or nil. Of rows that were copied with their id, the
// one that has kept its name is that task.
func existing(skill *ruleset.Skill, row Task, copied bool) *ruleset.Task {
	if task := skill.Tasks.Get(row.ID); task != nil && (!copied || says(row.Name, task.Name)) {
		return task
	}
	task, _ := ruleset.Find(skill.Tasks, row.Name)
	return task
}

// says reports whether a cell holds a text, perhaps behind the apostrophe that keeps it from being run as a formula.
func says(cell, text string) bool {
	text = tabular.Tidy(text)
	return cell == text || cell == "'"+text
}

// edit is what a row changes.
type edit struct {
	row    Task
	old    *ruleset.Task // nil for a new task
	was    Task          // the old task, as Export lists it
	layers ruleset.Layers
	node   *yamldoc.Node
}

func (e *edit) scalar(text string) *yamldoc.Node {
	return &yamldoc.Node{Kind: yamldoc.Scalar, Text: text, Place: e.row.Row}
}

func (e *edit) set(key, text string) { e.node.Append(yamldoc.Text(key), e.scalar(text)) }

func (e *edit) setLabels() {
	if e.row.Name != e.was.ID && !says(e.row.Name, e.was.Name) {
		e.set("name", e.row.Name)
	}
	for _, cell := range [][3]string{
		{"note", e.row.Note, e.was.Note}, {"level", e.row.Level, e.was.Level}, {"build", e.row.Build, e.was.Build}, {"target", e.row.Target, e.was.Target},
	} {
		if key, now, was := cell[0], cell[1], cell[2]; now != "" && !says(now, was) {
			e.set(key, now)
		}
	}
}

// setDC gives the task the row's DC, and reports whether the row says how it is rolled or balanced.
func (e *edit) setDC() bool {
	exported := e.old != nil && e.row.ID == e.old.ID
	switch {
	case e.old != nil && (exported || e.row.DC == "") && says(e.row.DCText, e.was.DCText):
	case exported && e.setRule():
	case e.row.DC != "":
		e.set("dc", e.row.DC)
	case e.row.DCText == "" && (e.row.Target != "" || e.old != nil && !exported):
	default:
		e.removeDC()
		return e.row.Target != ""
	}
	return true
}

// setRule reads a contest, tiers or a formula, as Export writes them.
func (e *edit) setRule() bool {
	text := strings.TrimPrefix(e.row.DCText, "'")
	if opponent, ok := strings.CutPrefix(text, contest); ok {
		e.set("opposed", opponent)
		return true
	}
	if len(e.old.Tiers) > 0 && strings.Contains(text, ":") {
		tiers := &yamldoc.Node{Kind: yamldoc.Mapping, Inline: true, Place: e.row.Row}
		for tier := range strings.SplitSeq(text, ",") {
			name, dc, _ := strings.Cut(tier, ":")
			tiers.Append(e.scalar(strings.TrimSpace(name)), e.scalar(strings.TrimSpace(dc)))
		}
		e.node.Append(yamldoc.Text("tiers"), tiers)
		return true
	}
	// A formula names something: 15-20 is a range, and no sum.
	formula, err := dice.Parse(text)
	if err != nil || len(formula.Names()) == 0 || slices.ContainsFunc(formula.Names(), e.isUnknown) {
		return false
	}
	e.set("dc", text)
	return true
}

func (e *edit) isUnknown(name string) bool {
	defines := func(l ruleset.Layer) bool { return l.Settings.Get(name) != nil || l.Values.Get(name) != nil }
	return name != "level" && !e.layers.DC().Mentions(name) && !slices.ContainsFunc(e.layers, defines)
}

func (e *edit) removeDC() {
	if e.old == nil {
		return
	}
	tiered := len(e.old.Tiers) > 0
	remove := func(key string, given bool) {
		if given {
			e.node.Append(yamldoc.Text(key), &yamldoc.Node{Kind: yamldoc.Null, Place: e.row.Row})
		}
	}
	remove("dc", e.old.DC != nil)
	remove("tiers", tiered)
	remove("wins", tiered && e.old.Wins != nil)
	remove("meanings", tiered && e.old.Meanings != nil)
}
