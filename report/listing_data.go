package report

import (
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/scenarios"
)

func (v catalogView) json(w *jsonWriter) {
	w.objects("rulesets", len(v.Rulesets), func(i int) {
		o := v.Rulesets[i]
		w.ruleset(o)
		w.integer("skills", len(o.Skills))
		w.integer("tasks", taskCount(o))
	})
}

func (v catalogView) csv(w *csvWriter) {
	w.line("id", "name", "about", "example", "skills", "tasks")
	for _, o := range v.Rulesets {
		w.text(o.ID, o.Name, o.About, strconv.FormatBool(o.Example))
		w.integer(len(o.Skills))
		w.integer(taskCount(o))
		w.end()
	}
}

func (v listingView) json(w *jsonWriter) {
	if v.Focus == scenarios.OnSearch {
		w.text("word", v.Word)
		w.objects("rulesets", len(v.Rulesets), func(i int) {
			w.ruleset(v.Rulesets[i])
			w.skills(v.Rulesets[i].Skills)
		})
		return
	}
	o := v.Rulesets[0]
	w.ruleset(o)
	w.objects("core", len(o.Core), func(i int) {
		w.text("topic", o.Core[i].Topic)
		w.text("text", o.Core[i].Text)
		w.text("standing", string(o.Core[i].Source.Standing))
		w.source(o.Core[i].Source)
	})
	w.objects("ladder", len(o.Ladder), func(i int) {
		w.text("name", o.Ladder[i].Name)
		w.integer("dc", o.Ladder[i].DC)
	})
	w.described("builds", o.Builds)
	w.described("classes", o.Classes)
	w.objects("procedures", len(o.Procedures), func(i int) {
		w.label(o.Procedures[i].Label)
		w.settings(o.Procedures[i].Settings)
	})
	w.settings(o.Settings)
	w.conditions(o.Conditions)
	w.skills(o.Skills)
}

func (w *jsonWriter) ruleset(o rules.Overview) {
	w.text("id", o.ID)
	w.text("name", o.Name)
	w.text("about", o.About)
	w.flag("example", o.Example)
}

func (w *jsonWriter) label(label rules.Label) {
	w.text("id", label.ID)
	w.text("name", label.Name)
	w.text("standing", string(label.Standing))
	w.source(label)
}

func (w *jsonWriter) described(key string, things []rules.Described) {
	w.objects(key, len(things), func(i int) {
		w.label(things[i].Label)
		w.text("text", things[i].Text)
	})
}

func (w *jsonWriter) skills(skills []rules.SkillView) {
	w.objects("skills", len(skills), func(i int) {
		skill := skills[i]
		w.label(skill.Label)
		w.text("ability", skill.Ability)
		w.objects("tasks", len(skill.Tasks), func(j int) { w.task(skill.Tasks[j]) })
		w.conditions(skill.Conditions)
	})
}

func taskDC(task rules.TaskView) fact {
	if task.Formula != "" {
		return fact{text: task.Formula}
	}
	return numberFact(task.DC)
}

func (w *jsonWriter) task(task rules.TaskView) {
	w.label(task.Label)
	w.fact("dc", taskDC(task))
	w.text("form", string(task.Form))
	w.text("against", task.Against)
	w.flag("shared", task.Shared)
	w.text("procedure", task.Procedure)
	w.fact("gates", fact{texts: task.Gates})
	w.fact("takes", fact{texts: task.Takes})
	w.fact("tallies", fact{texts: task.Tallies})
	w.fact("conditions", fact{texts: task.Conditions})
	w.settings(task.Settings)
	w.objects("outcomes", len(task.Outcomes), func(i int) {
		w.text("id", task.Outcomes[i].ID)
		w.boolean("wins", task.Outcomes[i].Wins)
		w.text("when", task.Outcomes[i].When)
		w.text("meaning", task.Outcomes[i].Meaning)
	})
}

func (w *jsonWriter) conditions(conditions []rules.ConditionView) {
	w.objects("conditions", len(conditions), func(i int) {
		w.label(conditions[i].Label)
		w.text("effect", conditions[i].Effect)
		w.text("group", conditions[i].Group)
		w.settings(conditions[i].Settings)
	})
}

func (w *jsonWriter) settings(settings []rules.SettingView) {
	if len(settings) == 0 {
		return
	}
	w.objects("settings", len(settings), func(i int) {
		w.label(settings[i].Label)
		w.text("default", settings[i].Default)
		w.text("unit", settings[i].Unit)
		w.fact("choices", fact{texts: settings[i].Choices})
		w.flag("for_budget", settings[i].ForBudget)
	})
}

func (v listingView) csv(w *csvWriter) {
	w.line("ruleset", "skill", "task", "name", "dc", "form", "needs", "standing", "line", "note")
	for _, o := range v.Rulesets {
		for _, skill := range o.Skills {
			for _, task := range skill.Tasks {
				w.text(o.ID, skill.ID, task.ID, task.Name)
				w.fact(taskDC(task))
				w.text(string(task.Form), strings.Join(task.Gates, ", "), string(task.Standing))
				w.fact(numberFact(rules.Number{N: task.Line, Known: task.Line > 0}))
				w.line(task.Note)
			}
		}
	}
}
