package scenarios

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/spelling"
)

// checkEffects refuses a key that no cell depends on.
func (d *draft) checkEffects() error {
	const noCharacter = "nothing in this check depends on it"
	effects := []struct{ key, name, why string }{
		{"level", "level", noCharacter},
		{"ranks", "ranks", noCharacter},
		{"ability", "ability", noCharacter},
		{"misc", "misc", noCharacter},
		{"build", "build", "nothing in this check depends on the character"},
		{"cross-class", "class_skill", "these rules do not tell class skills from others here"},
		{"class", "class_skill", "these rules do not tell class skills from others here"},
		{"bonus", "bonus", "this roll adds no bonus"},
		{"dc", "dc", "this roll is not compared with a DC"},
		{"tasks", "dc", "these rules compare no roll with a DC"},
		{"vs", "vs", "this roll is not compared with an opponent's"},
		{"helper", "helpers", "this roll takes no help"},
		{"member", "members", "it needs --procedure group"},
		{"stress", "stress", "it only bars taking 10 or 20, which these rules do not allow anyway"},
		{"dice", "new_roll", "this check rolls dice of its own"},
	}
	for _, effect := range effects {
		if effect.key == "dice" && d.take() != rules.Rolled {
			continue // what is taken stays as it is, whatever the dice
		}
		if effect.key == "tasks" && d.uses("vs") {
			continue // an opponent stands in for their DCs
		}
		if effect.key == "level" && d.Has("bonus") {
			effect.why = "--bonus is the whole bonus, at any level"
		}
		if d.Has(effect.key) && !d.uses(effect.name) {
			return idle(effect.key, "%s", effect.why)
		}
	}
	if d.Take == takeBest && !slices.ContainsFunc(d.rows, func(r *row) bool { return r.take10 != nil }) {
		return idle("take", "these rules do not know taking 10")
	}
	for _, setting := range d.Settings {
		if !slices.ContainsFunc(d.rows, func(r *row) bool {
			return slices.ContainsFunc(r.plans(), func(p *rules.Plan) bool { return p.UsesSetting(setting.Name) })
		}) {
			return d.idleSetting(setting.Name)
		}
	}
	return nil
}

func (d *draft) uses(name string) bool {
	return slices.ContainsFunc(d.rows, func(r *row) bool {
		if name == "class_skill" && r.group != nil {
			return slices.ContainsFunc(r.plans(), func(p *rules.Plan) bool { return p.Uses(name) })
		}
		return r.plan != nil && r.plan.Uses(name) || name == "stress" && r.take10 != nil
	})
}

func (d *draft) idleSetting(name string) error {
	var known []string
	for _, r := range d.rows {
		if r.plan != nil {
			for _, setting := range r.plan.Settings() {
				known = append(known, setting.ID)
			}
		}
	}
	known = distinct(known)
	text := fmt.Sprintf("--set %s would have no effect: nothing in this check depends on it; leave it out", name)
	if !slices.Contains(known, name) {
		text = fmt.Sprintf("there is no setting %q here; %s", name, spelling.Advice(name, known, "see a task's settings with oddsmith rules show"))
		if owners := d.proceduresWith(name); owners != nil {
			text = fmt.Sprintf("%s is a setting of a procedure; add --procedure %s", name, spelling.List(owners, "or"))
		}
	}
	return &IdleError{[]string{"set " + name}, text}
}

func (d *draft) proceduresWith(setting string) (ids []string) {
	for _, procedure := range d.rulesets[0].GeneralProcedures() {
		if procedure.Settings.Get(setting) != nil && d.Procedure == "" {
			ids = append(ids, procedure.ID)
		}
	}
	return ids[:min(len(ids), 3)]
}
