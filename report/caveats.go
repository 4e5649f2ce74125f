package report

import (
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/sim/odds"
)

const assumedLabel = "Assumed: "

// method is the engine asked for, by the name that users know.
func method(c scenarios.Caveats) odds.Method {
	if c.Method == odds.Auto {
		return odds.Sim
	}
	return c.Method
}

// caveats puts into sentences how a result was reached, given how many of its answers each engine gave.
func caveats(c scenarios.Caveats, simulated, exact int) []string {
	var sentences []string
	trials := fmt.Sprintf("%s trials, seed %d", spelling.Grouped(c.Trials), c.Seed)
	switch {
	case simulated == 1 && exact == 0:
		sentences = []string{"Simulated: " + trials + "."}
	case simulated > 0 && exact == 0:
		sentences = []string{"Simulated: each figure rests on " + trials + "."}
	case simulated > 0:
		sentences = []string{fmt.Sprintf("%s simulated (%s) and %s calculated exactly.", count(simulated, "result"), trials, spelling.Grouped(exact))}
	case exact > 0:
		sentences = []string{"Calculated exactly."}
	}
	for _, assumption := range c.Assumptions {
		sentences = append(sentences, assumedLabel+assumption)
	}
	return sentences
}

func warnings(c scenarios.Caveats) []doc.Block {
	if len(c.Warnings) == 0 {
		return nil
	}
	return []doc.Block{doc.List{Items: c.Warnings, Tone: doc.Warning}}
}

// assumed words assumptions for print.
func assumed(assumptions []string) []string {
	return flagless(caveats(scenarios.Caveats{Assumptions: assumptions}, 0, 0))
}

// flagless words caveats for a reader at the table, who has no use for the flags that change them.
func flagless(caveats []string) []string {
	brief := make([]string, len(caveats))
	for i, caveat := range caveats {
		brief[i], _, _ = strings.Cut(caveat, " (--")
	}
	return brief
}
