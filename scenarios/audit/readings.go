package audit

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// readings lists where the rulebook had to be interpreted for the tasks of a ruleset: first its
// contradictions, then the rest. It also counts those that are marked as intended.
func (a *auditor) readings(r *ruleset.Ruleset) (findings []Finding, intended int) {
	if a.checks.Party != nil || len(a.checks.Vs) > 0 { // those ask about some characters, and not about the book
		return nil, 0
	}
	targets := ordered.Filter(slices.Concat(a.chosen.targets, a.chosen.skipped), func(t grid.Target) bool { return t.Ruleset == r })
	conflicts := Finding{Kind: ruleset.Contradiction, Headline: "The rulebook contradicts itself", Advice: "Settle it in the text, or each referee will rule their own way."}
	others := Finding{Kind: ruleset.Unclear, Headline: "The rulebook can be read in two ways", Advice: "Say in the text which is meant.", Doubt: Harmless}
	seen, seenText := map[*ruleset.Label]bool{}, map[string]bool{}
	for _, t := range targets {
		layers := layersOf(t)
		for _, label := range a.labelsOf(t.Ruleset, layers) {
			// What a rulebook takes from another book is not its author's to mend.
			if label.Reading == "" && !label.Conflict || label.Standing == ruleset.Inherited || seen[label] || seenText[label.Reading] && !label.Conflict {
				continue
			}
			seen[label], seenText[label.Reading] = true, true
			f := &others
			if label.Conflict {
				f = &conflicts
			}
			if layers.Intends(f.Kind) {
				intended++
			} else {
				f.Readings = append(f.Readings, Reading{label.Name, max(0, label.Line), cmp.Or(label.Reading, "No reading is given.")})
			}
		}
	}
	for _, f := range []Finding{conflicts, others} {
		if f.Readings != nil {
			slices.SortStableFunc(f.Readings, func(x, y Reading) int { return x.Line - y.Line })
			f.Facts = "The ruleset records how it reads " + words.Count(len(f.Readings), "place") + "."
			findings = append(findings, f)
		}
	}
	return findings, intended
}

// labelsOf lists the labels within some layers. Those of the whole file count only in an audit of it all.
func (a *auditor) labelsOf(r *ruleset.Ruleset, layers ruleset.Layers) (labels []*ruleset.Label) {
	if isChosen(a.checks) {
		layers = layers[1:]
	} else {
		for _, source := range r.Sources {
			labels = append(labels, &source.Value.Label)
		}
	}
	for _, l := range layers {
		if l.Owner != nil {
			labels = append(labels, l.Owner)
		}
		for _, condition := range l.Conditions {
			labels = append(labels, &condition.Value.Label)
		}
		for _, setting := range l.Settings {
			labels = append(labels, &setting.Value.Label)
		}
	}
	return labels
}
