package data

import (
	"io"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/verify"
)

type verification struct {
	*verify.Result
	door words.Door
}

type deviation struct {
	Example string `json:"example,omitzero"`
	Covers  int    `json:"covers"`
	Gap     number `json:"gap"`
	Sigmas  number `json:"sigmas"`
	PValue  number `json:"p_value"`
	Agrees  bool   `json:"agrees"`
}

func deviationOf(d verify.Deviation) deviation {
	return deviation{d.Example, d.Covers, number(d.Gap), number(d.Sigmas), number(d.PValue), d.Agrees}
}

func (v verification) json(w io.Writer) error {
	return writeJSON(w, struct {
		caveats
		Rulesets  []string    `json:"rulesets"`
		Agrees    bool        `json:"agrees"`
		Questions int         `json:"questions"`
		Skipped   int         `json:"skipped"`
		Tests     []deviation `json:"tests"`
	}{caveatsOf(v.Caveats, v.door), v.Rulesets, v.Passed(), v.Questions, v.Skipped, each(v.Tests, deviationOf)}, anyDepth)
}

func (v verification) table() *Table { return tableOf(each(v.Tests, deviationOf)) }
