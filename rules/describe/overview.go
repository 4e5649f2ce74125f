package describe

import (
	"cmp"
	"strings"

	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Ruleset describes a whole ruleset to a reader.
func Ruleset(r *ruleset.Ruleset) Overview {
	o := Overview{
		ID: r.ID, Name: r.Name, About: r.About, Example: r.Example, Core: CoreRules(r), Levels: r.Levels,
		Settings: viewSettings(r, r.Layers(ruleset.Selection{})), Conditions: viewConditions(r, r.Conditions),
		Ladder: ladderOf(r), Builds: viewBuilds(prose.For(r), r),
	}
	for i := range o.Settings {
		o.Settings[i].ForBudget = onlyInBudget(r, o.Settings[i].ID)
	}
	for _, class := range r.Classes {
		o.Classes = append(o.Classes, Described{class.Value.Label, strings.Join(class.Value.Skills.Texts(), ", ")})
	}
	for _, entry := range r.Procedures {
		o.Procedures = append(o.Procedures, ProcedureView{entry.Value.Label, viewSettings(r, ruleset.Layers{entry.Value.Layer()})})
	}
	for _, skill := range r.Skills {
		o.Skills = append(o.Skills, viewSkill(r, skill.Value))
	}
	return o
}

// Title turns a name in formulas into a heading, with the ruleset's abbreviations in capitals:
// "spell_level" becomes "Spell level", and "save_dc" becomes "Save DC".
func Title(r *ruleset.Ruleset, name string) string {
	return words.Capital(words.Spoken(prose.For(r).Name(name)))
}

// onlyInBudget reports whether the budget names a setting that a plain check does not use.
func onlyInBudget(r *ruleset.Ruleset, setting string) bool {
	if r.Budget == nil || !r.Budget.Points.Mentions(setting) && !r.Budget.Reserved.Mentions(setting) {
		return false
	}
	in := sample(r, plan.Situation{})
	return in.Err == nil && !in.Basis.UsesSetting(setting)
}

func ladderOf(r *ruleset.Ruleset) (ladder []Rung) {
	for _, rung := range r.Ladder {
		ladder = append(ladder, Rung{words.Spoken(rung.Key), rung.Value})
	}
	return ladder
}

func viewBuilds(w prose.Writer, r *ruleset.Ruleset) (builds []Described) {
	for _, build := range r.Builds {
		described := Described{build.Value.Label, buildText(w, build.Value, &r.Character)}
		described.Standing = cmp.Or(r.SourceOf("builds").Standing, described.Standing)
		builds = append(builds, described)
	}
	return builds
}

func buildText(w prose.Writer, b, defaults *ruleset.Build) string {
	var parts []string
	if f := cmp.Or(b.Ranks, defaults.Ranks); f != nil {
		parts = append(parts, w.Ranks(f))
	}
	if f := cmp.Or(b.Ability, defaults.Ability); f != nil {
		parts = append(parts, "ability "+w.Formula(f))
	}
	if f := cmp.Or(b.Misc, defaults.Misc); f.MayHold() {
		name := "misc "
		if w.WordsOnly {
			name = "other bonuses "
		}
		parts = append(parts, name+w.Formula(f))
	}
	if f := cmp.Or(b.ClassSkill, defaults.ClassSkill); f.MayHold() {
		parts = append(parts, w.Qualify("class skill", f))
	}
	return strings.Join(parts, "; ")
}

func viewSkill(r *ruleset.Ruleset, skill *ruleset.Skill) SkillView {
	view := SkillView{Label: skill.Label, Ability: skill.Ability}
	for _, task := range skill.Tasks {
		view.Tasks = append(view.Tasks, viewTask(r, skill, task.Value))
	}
	view.Conditions = skillConditions(r, skill)
	return view
}

func viewSettings(r *ruleset.Ruleset, layers ruleset.Layers) (views []SettingView) {
	for _, s := range layers.Settings() {
		view := SettingView{Label: s.Label, Unit: s.Unit, Choices: s.Choices.Texts(), Meanings: meaningsOf(s)}
		view.Name, view.Standing = cmp.Or(s.Name, Title(r, s.ID)), cmp.Or(s.Standing, ruleset.Stated)
		if s.Default != nil {
			view.Default = s.Default.Text()
		}
		views = append(views, view)
	}
	return views
}
