package describe

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Reference is a ruleset as a referee looks it up at the table. It shows no formula: each is in words,
// or is said to be left out.
type Reference struct {
	Name, About string
	Core        []CoreRule
	Ladder      []Rung
	Builds      []Described
	Modifiers   []Modifier // those that hold for every skill
}

// Modifier is a condition, and what it does.
type Modifier struct{ Name, Effect string }

// SkillReference is some tasks of a skill, and their modifiers.
type SkillReference struct {
	Ability   string
	Tasks     []TaskReference // table by table, and then those that are in none
	Modifiers []ModifierSet
}

// ModifierSet is the modifiers that apply to the same tasks.
type ModifierSet struct {
	Modifiers []Modifier
	Tasks     []string // their ids
}

// TaskReference is what a referee needs to know of a task, beside its odds.
type TaskReference struct {
	ID, Name string
	Table    string // the name of the first table that lists it, if any does
	DC       string // how that is worked out, where it is neither a number nor simply given
	Gates    []string
}

// Refer describes what holds for every check of a ruleset.
func Refer(r *ruleset.Ruleset) Reference {
	w := prose.InWords(r)
	ref := Reference{Name: r.Name, About: r.About, Core: coreRules(w, r), Ladder: ladderOf(r), Builds: viewBuilds(w, r)}
	for _, entry := range r.Conditions {
		ref.Modifiers = append(ref.Modifiers, modifierOf(r, entry.Value))
	}
	return ref
}

// DiceInWords words some dice, or leaves them as they were typed where it has no words for them.
func DiceInWords(r *ruleset.Ruleset, dice *ruleset.Formula) string {
	if text, ok := prose.InWords(r).Words(dice); ok {
		return text
	}
	return dice.Text()
}

// ReferToSkill describes some tasks of a skill or, with none, the skill alone.
func ReferToSkill(r *ruleset.Ruleset, skill *ruleset.Skill, tasks []*ruleset.Task) SkillReference {
	ref, left := SkillReference{Ability: skill.Ability}, slices.Clone(tasks)
	for _, table := range skill.Tables {
		for _, name := range table.Value {
			task, _ := ruleset.Find(skill.Tasks, name.Text)
			if at := slices.Index(left, task); at >= 0 {
				left = slices.Delete(left, at, at+1)
				listed := ReferToTask(r, skill, task)
				listed.Table = words.Title(table.Key)
				ref.Tasks = append(ref.Tasks, listed)
			}
		}
	}
	for _, task := range left {
		ref.Tasks = append(ref.Tasks, ReferToTask(r, skill, task))
	}
	ref.Modifiers = modifierSets(r, skill, tasks)
	return ref
}

// ReferToTask describes one task, apart from any table.
func ReferToTask(r *ruleset.Ruleset, skill *ruleset.Skill, task *ruleset.Task) TaskReference {
	layers := r.Layers(ruleset.Selection{Skill: skill, Task: task})
	w := prose.InWords(r).Naming(layers)
	ref := TaskReference{ID: task.ID, Name: task.Name, Gates: gateTexts(w, layers.Gates()[0])}
	if dc := r.DCOf(skill, task); dc != nil && task.Opposed == "" && len(task.Tiers) == 0 {
		_, constant := dc.Constant()
		if name, isName := dc.Name(); !constant && (!isName || w.Counted(name, 1) != "") {
			ref.DC = w.Formula(dc)
		}
	}
	return ref
}

func modifierSets(r *ruleset.Ruleset, skill *ruleset.Skill, tasks []*ruleset.Task) (sets []ModifierSet) {
	var all ordered.Set[Modifier]
	worded, holders := map[*ruleset.Condition]Modifier{}, map[Modifier][]string{}
	hold := func(id string, conditions yamldoc.Map[*ruleset.Condition]) {
		for _, entry := range conditions {
			m, known := worded[entry.Value]
			if !known {
				m = modifierOf(r, entry.Value)
				worded[entry.Value] = m
			}
			all.Add(m)
			holders[m] = append(holders[m], id)
		}
	}
	for _, task := range tasks {
		hold(task.ID, particularConditions(r, skill, task))
	}
	if len(tasks) == 0 {
		hold("", particularConditions(r, skill, nil))
	}
	for _, alike := range ordered.Groups(all.List, func(m Modifier) string { return strings.Join(holders[m], " ") }) {
		sets = append(sets, ModifierSet{alike, holders[alike[0]]})
	}
	return sets
}

// modifierOf words a condition. Its note stands in where a formula has no words, and where it only adds to
// the ruleset's own values, whose names say little to a referee.
func modifierOf(r *ruleset.Ruleset, c *ruleset.Condition) Modifier {
	var parts []string
	note := prose.MidSentence(strings.TrimSuffix(c.Note, "."))
	w := prose.InWords(r).Naming(ruleset.Layers{c.Layer()})
	change := func(f *ruleset.Formula, label, noun string) {
		if f == nil {
			return
		}
		text, ok := w.Change(f, label, noun)
		if !ok {
			text = cmp.Or(note, noun+" changes by "+prose.LeftOut)
		}
		parts = append(parts, text)
	}
	change(c.Check, "on the check", "the check")
	change(c.DC, "DC", "the DC")
	if c.DCTimes != nil {
		parts = append(parts, multiplierText(w, c))
	}
	limits := limitTexts(w, c)
	counts := ordered.Filter(c.Add, func(add yamldoc.Entry[*ruleset.Formula]) bool {
		_, constant := add.Value.Constant()
		return constant && r.Settings.Get(add.Key) != nil
	})
	switch {
	case parts != nil:
	case counts != nil: // what every check of the ruleset counts, such as its penalties
		for _, add := range counts {
			n, _ := add.Value.Constant()
			parts = append(parts, fmt.Sprintf("%+d %s", n, cmp.Or(w.Counted(add.Key, max(n, -n)), w.Name(add.Key))))
		}
	case note != "" && (c.Add != nil || limits == nil):
		parts = []string{note}
	default:
		for _, add := range c.Add {
			change(add.Value, w.Name(add.Key), "the "+w.Name(add.Key))
		}
	}
	return Modifier{c.Name, strings.Join(slices.Compact(append(parts, limits...)), "; ")}
}

func multiplierText(w prose.Writer, c *ruleset.Condition) string {
	dc := "the DC"
	if c.BaseOnly {
		dc = "the base DC"
	}
	if n, _ := c.DCTimes.Constant(); n == 2 {
		return "double " + dc
	}
	return fmt.Sprintf("multiply %s by %s", dc, w.Formula(c.DCTimes))
}
