package spend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// review gives the result its caveats, and returns the keys that have no effect on any check or price.
func (s Spec) review(buyers []*buyer, caveats *grid.Caveats) []study.Unused {
	var rows []*grid.Row
	checks := s.Checks.Warning(s.partyWarnings()...)
	for _, b := range buyers {
		for _, t := range b.tasks {
			rows = append(rows, b.rowToReview(t))
		}
		checks.Given = ordered.Filter(checks.Given, func(part study.Part) bool { return !s.changesPrices(b, part) })
	}
	unused := checks.Review(rows, caveats)
	caveats.Assumptions = s.assumptions(buyers, caveats.Assumptions)
	return unused
}

// rowToReview returns the row of a task. Where settings are given it has a check for each number of
// ranks, since a setting may count at only some.
func (b *buyer) rowToReview(t *task) *grid.Row {
	if len(b.checks.Settings) == 0 {
		return t.row
	}
	checks, most := b.checks, 0
	for _, tab := range t.tables {
		most = max(most, tab.standings[0].cap)
	}
	checks.Ranks = study.Range(0, most)
	row, _ := checks.Row(*t.row.Target, b.cast) // making the task has tried that
	row.Basis = t.row.Basis
	return row
}

// changesPrices reports whether a part of the study bears on a buyer's budget, costs or caps.
func (s Spec) changesPrices(b *buyer, part study.Part) bool {
	switch part.Key {
	case "class":
		return s.showsBudget() || s.pricesRead(b, "class_skill")
	case "cross-class":
		return s.pricesRead(b, "class_skill")
	case "level", "ability", "misc":
		return s.pricesRead(b, string(part.Key))
	case "set":
		return s.pricesRead(b, part.Value)
	}
	return false
}

// showsBudget reports whether the result tells how many points the rules grant, to the character or to each class.
func (s Spec) showsBudget() bool {
	if s.namesWho() {
		return len(s.Points) == 0
	}
	return s.Aim() != ForTarget
}

// pricesRead reports whether the prices, or any budget that is shown, depend on a name.
func (s Spec) pricesRead(b *buyer, name string) bool {
	return slices.ContainsFunc(b.prices, func(row *grid.Row) bool {
		layers := b.rules.Layers(row.Situation.Selection())
		return slices.ContainsFunc(b.priceFormulas(layers), func(f *ruleset.Formula) bool {
			return (f != b.rules.Budget.Points || s.showsBudget()) && layers.Reads(f, name)
		})
	})
}

// assumptionsOf lists what a buyer's prices and budget rest on.
func (s Spec) assumptionsOf(b *buyer) (all []plan.Assumption) {
	row := b.prices[0]
	note := func(source ruleset.Label, otherwise string, change words.Given) {
		if source.Standing == ruleset.Assumed {
			all = append(all, plan.Assumption{Note: cmp.Or(source.Note, otherwise), Change: change})
		}
	}
	note(b.rules.SourceOf("budget"), "The skill points are assumed.", words.Given{})
	if row.Situation.Class != nil || b.classes != nil {
		note(b.rules.SourceOf("classes"), "The classes are assumed.", words.Given{})
	}
	for _, setting := range b.rules.Layers(row.Situation.Selection()).Settings() {
		if row.Place(setting.ID) < 0 && s.pricesRead(b, setting.ID) {
			note(setting.Label, "The "+words.Spoken(setting.ID)+" is assumed.", words.Key("set").With(setting.ID+"=N"))
		}
	}
	return all
}

// assumptions puts those about prices first, each with its ruleset, and sums up those about single tasks if they are many.
func (s Spec) assumptions(buyers []*buyer, ofChecks []plan.Assumption) []plan.Assumption {
	const mostTasks = 3
	var classless, ofPrices, ofTasks, told []plan.Assumption
	for _, b := range buyers {
		if b.prices[0].Situation.Class == nil && len(b.rules.Classes) > 0 && b.markets[0].skills[0].classSkill {
			classless = []plan.Assumption{{Note: "With no class, every skill counts as a class skill.", Change: words.Key("class").With("ID")}}
		}
		if c := b.cast.Character; c != nil && b.prices[0].Situation.Class == nil && len(b.rules.Classes) > 0 && s.showsBudget() {
			ofPrices = append(ofPrices, plan.Assumption{Note: c.Name + " has the points that the rules give where no class is named."})
		}
		for _, a := range s.assumptionsOf(b) {
			told = append(told, a)
			if len(s.Checks.Rulesets) > 1 && !strings.Contains(a.Note, b.rules.Name) {
				a.Note = b.rules.Name + ": " + a.Note
			}
			ofPrices = append(ofPrices, a)
		}
		var ids []string
		var ofOwn []plan.Assumption
		for i, t := range b.tasks {
			if own := ordered.Filter(t.row.Basis.Assumptions(), t.row.Basis.IsAboutTask); own != nil {
				ids, ofOwn = append(ids, s.Lines[i].ID), append(ofOwn, own...)
			}
		}
		if len(ids) > mostTasks {
			told = append(told, ofOwn...)
			note := fmt.Sprintf("%s: the numbers of %d tasks: %s.", b.rules.Name, len(ids), words.List(words.FirstFew(ids), "and"))
			ofTasks = append(ofTasks, plan.Assumption{Note: note})
		}
	}
	ofChecks = ordered.Filter(ofChecks, func(a plan.Assumption) bool { return !slices.Contains(told, a) })
	return ordered.Distinct(slices.Concat(classless, ofPrices, ofChecks, ofTasks))
}

// partyWarnings says what of a party's sheets cannot be kept when ranks are chosen anew.
func (s Spec) partyWarnings() (warnings []words.Text) {
	for _, who := range s.Checks.Actors() {
		if c := who.Character; c != nil && slices.ContainsFunc(c.Skills, func(e yamldoc.Entry[*party.Training]) bool { return e.Value.Bonus != nil }) {
			warnings = append(warnings, words.Say("The whole bonuses of %s are left out, as they do not tell ranks from the rest; give abilities instead.", c.Name))
		}
	}
	return warnings
}
