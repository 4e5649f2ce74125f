package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Circumstances words the settings that tell one case of a task from another: "15 ft", "spell level 3".
// Those of its DC come first. Of the others it leaves out what the whole ruleset has, what only opens
// a gate, and what is 0.
func Circumstances(r *ruleset.Ruleset, skill *ruleset.Skill, task *ruleset.Task, values []plan.Value) []string {
	layers := r.Layers(ruleset.Selection{Skill: skill, Task: task, Procedure: r.ProcedureOf(task)})
	var ofDC, ofGates []string
	if dc := layers.DC(); dc != nil {
		ofDC = layers.NamesBehind(dc.Names())
	}
	for _, gate := range layers.Gates()[0].Requires {
		ofGates = append(ofGates, gate.Value.Names()...)
	}
	var first, rest []string
	w := prose.InWords(r).Naming(layers)
	for _, v := range values {
		switch _, setting := layers.LookUp(v.Name); {
		case setting == nil:
		case slices.Contains(ofDC, v.Name):
			first = append(first, settingText(w, v, setting.Unit))
		case r.Settings.Get(v.Name) == nil && !slices.Contains(ofGates, v.Name) && (v.N != 0 || v.Word != ""):
			rest = append(rest, settingText(w, v, setting.Unit))
		}
	}
	return append(first, rest...)
}

func settingText(w prose.Writer, v plan.Value, unit string) string {
	name, counted := w.Name(v.Name), w.Counted(v.Name, v.N)
	switch {
	case v.Word != "":
		return name + ": " + words.Spoken(v.Word)
	case counted != "" && unit != "" && name == v.Name && name != unit: // the name only spells its unit out
		return fmt.Sprint(v.N, " ", unit)
	case counted != "":
		return fmt.Sprint(v.N, " ", counted)
	case strings.HasSuffix(v.Name, "_bonus"):
		return fmt.Sprintf("%s %+d", name, v.N)
	case slices.Contains(strings.Split(v.Name, "_"), unit):
		unit = ""
	}
	return words.Join(" ", name, words.Grouped(v.N), unit)
}
