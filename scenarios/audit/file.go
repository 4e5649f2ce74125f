package audit

import (
	"slices"
	"strconv"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/tables"
)

// Ruleset writes the suggested DCs as a file that extends the ruleset audited, and holds only what changes.
// relative turns the path of that ruleset into the one by which the new file reaches it.
func (r *Result) Ruleset(relative func(string) string) ([]byte, error) {
	switch {
	case len(r.checks.Rulesets) > 1:
		return nil, words.Errorf("the file can extend only one ruleset; give just one to %s", words.Key("rules"))
	case len(r.checks.Vs) > 0:
		return nil, words.Errorf("a ruleset holds DCs, and no opponent's bonus; leave %s out, or write another format", words.Key("vs"))
	}
	return r.file(r.Rulesets[0].Suggestions, relative).Bytes()
}

// file is a ruleset that extends the one audited, and holds some of its suggestions.
func (r *Result) file(suggestions []Suggestion, relative func(string) string) *yamldoc.Node {
	audited, dice := r.Rulesets[0], ""
	if len(r.checks.Dice) > 0 {
		dice = r.checks.Dice[0].String()
	}
	if audited.StandIn == Ladder && len(suggestions) > 0 {
		return tables.File(audited.ruleset, dice, nil, relative).With("ladder", audited.newLadder(suggestions))
	}
	suggested := map[*ruleset.Task]tables.Change{}
	for _, s := range suggestions {
		suggested[s.change.Task] = s.change
	}
	var changes []tables.Change
	for _, t := range grid.TasksOf(audited.ruleset) {
		change := suggested[t.Task]
		change.Skill, change.Task, change.FromSheet = t.Skill, t.Task, r.checks.Sheet.Has(t.Task)
		changes = append(changes, change)
	}
	return tables.File(audited.ruleset, dice, changes, relative)
}

// Warned returns what to tell one who gets the file, and not the report.
func (r *Result) Warned() []words.Text {
	warnings, audited := slices.Clone(r.Warnings), r.Rulesets[0]
	if len(audited.Suggestions) == 0 {
		warnings = append(warnings, words.Plain("The audit suggests no DC, so the file changes none."))
	}
	isUnmended := func(f Finding) bool {
		return len(f.Tasks) == 0 || slices.ContainsFunc(f.Tasks, func(task Flagged) bool { return !task.Suggested.Known })
	}
	if left := len(ordered.Filter(audited.Findings, isUnmended)); left > 0 {
		warnings = append(warnings, words.Say("That leaves %s which no DC mends; audit the file to read on.", words.Count(left, "finding")))
	}
	return warnings
}

// newLadder is the whole ladder with the suggested DCs.
func (a *Audited) newLadder(suggestions []Suggestion) (ladder *yamldoc.Node) {
	for _, rung := range a.ruleset.Ladder {
		ladder = ladder.With(rung.Key, yamldoc.Text(strconv.Itoa(rung.Value)))
	}
	for _, s := range suggestions {
		ladder = ladder.With(s.Task.ID, yamldoc.Text(strconv.Itoa(s.DC)))
	}
	return ladder
}
