package layout

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Assumed is the label of a caveat that is an assumption.
const Assumed = "Assumed"

// Engines counts the answers of a result by what gave them.
type Engines struct {
	Simulated, Exact int
	Confirmed        int // of the exact ones, by trials
}

// Add counts an answer, given how many trials confirmed it.
func (e *Engines) Add(method odds.Method, confirming int64) {
	if method == odds.Sim {
		e.Simulated++
		return
	}
	e.Exact++
	if confirming > 0 {
		e.Confirmed++
	}
}

// Caveats says how a result was reached, and then what it assumes.
func Caveats(c grid.Caveats, by Engines, door words.Door) []doc.Caveat {
	caveats := Method(c, by)
	for _, a := range c.Assumptions {
		caveats = append(caveats, doc.Caveat{Label: Assumed, Text: facts.Assumption(a, door), Brief: a.Note})
	}
	return caveats
}

// Method says how a result was reached. It says nothing if the result has no answers.
func Method(c grid.Caveats, by Engines) []doc.Caveat {
	var method doc.Caveat
	trials := fmt.Sprintf("%s trials, seed %d", words.Grouped(c.Trials), c.Seed)
	switch {
	case by.Simulated == 0 && by.Confirmed > 0 && by.Confirmed < by.Exact:
		method.Text = fmt.Sprintf("Calculated exactly, and confirmed by %s; %s of the %s had no simulation.", trials, words.Grouped(by.Exact-by.Confirmed), words.Count(by.Exact, "result"))
	case by.Simulated == 0 && by.Confirmed > 0:
		method.Text = "Calculated exactly, and confirmed by " + trials + "."
	case by.Simulated == 1 && by.Exact == 0:
		method = doc.Caveat{Label: "Simulated", Text: trials + "."}
	case by.Simulated > 0 && by.Exact == 0:
		method = doc.Caveat{Label: "Simulated", Text: "each figure rests on " + trials + "."}
	case by.Simulated > 0:
		method.Text = fmt.Sprintf("%s simulated (%s) and %s calculated exactly.", words.Count(by.Simulated, "result"), trials, words.Grouped(by.Exact))
	case by.Exact > 0:
		method.Text = "Calculated exactly."
	default:
		return nil
	}
	method.OfMethod = true
	return []doc.Caveat{method}
}

// PrintedAssumptions words assumptions for paper.
func PrintedAssumptions(assumptions []plan.Assumption) (caveats []doc.Caveat) {
	for _, a := range assumptions {
		caveats = append(caveats, doc.Caveat{Label: Assumed, Text: a.Note})
	}
	return caveats
}

// ForPrint words caveats for a reader at the table, who has no use for the keys that change them.
func ForPrint(caveats []doc.Caveat) (brief []doc.Caveat) {
	for _, c := range caveats {
		brief = append(brief, doc.Caveat{Label: c.Label, Text: cmp.Or(c.Brief, c.Text)})
	}
	return brief
}

// Warnings is the list of a result's warnings, if it has any.
func Warnings(c grid.Caveats, door words.Door) []doc.Block {
	if len(c.Warnings) == 0 {
		return nil
	}
	return []doc.Block{doc.List{Items: words.Spell(c.Warnings, door), Tone: doc.Warning}}
}

// About is the subtitle of checks that have a ruleset, or some other facts, in common.
func About(ruleset string, shared []string) string {
	return words.Join(", ", ruleset, strings.Join(shared, ", "))
}
