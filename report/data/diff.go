package data

import (
	"io"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/diff"
)

type changelog struct {
	*diff.Result
	door words.Door
}

// change is one key that differs between two rulesets, with the check that shows its part of the rules.
type change struct {
	Skill  wordOrNumber `json:"skill"`
	Task   wordOrNumber `json:"task"`
	Key    string       `json:"key"`
	Was    wordOrNumber `json:"was"`
	Now    wordOrNumber `json:"now"`
	Change string       `json:"change"`

	Example    string      `json:"example,omitzero" csv:",optional"`
	DC         *int        `json:"dc,omitzero" csv:",optional"`
	With       string      `json:"with,omitzero" csv:",optional"`
	Build      string      `json:"build,omitzero"`
	Level      *int        `json:"level,omitzero"`
	WasSuccess maybeNumber `json:"was_success,omitzero"`
	NowSuccess maybeNumber `json:"now_success,omitzero"`
}

func (c changelog) changes() []change {
	all := []change{}
	for _, e := range c.Entries {
		row := change{Skill: wordOrNumber{word: e.Skill.ID}, Task: wordOrNumber{word: e.Task.ID}, Change: string(e.Fate)}
		if o := e.Odds; o != nil {
			row.DC, row.With, row.Build, row.Level = known(&o.DC), string(o.With), o.Build.ID, known(&o.Level)
			row.WasSuccess, row.NowSuccess = chanceIfAllowed(o.Was), chanceIfAllowed(o.Now)
			if o.Task != e.Task.ID {
				row.Example = o.Task
			}
		}
		for _, edit := range e.Changes {
			row.Key, row.Was, row.Now = strings.Join(edit.Path, "."), valueOf(edit.Was), valueOf(edit.Now)
			all = append(all, row)
		}
	}
	return all
}

func valueOf(v diff.Value) wordOrNumber {
	if v.Number.Known {
		return wordOrNumber{number: &v.Number.N}
	}
	return wordOrNumber{word: v.Text}
}

func chanceIfAllowed(c diff.Chance) maybeNumber {
	if c.Answer == nil {
		return maybeNumber{}
	}
	return chanceValue(c.Answer.Success)
}

func (c changelog) json(w io.Writer) error {
	return writeJSON(w, struct {
		Old string `json:"old"`
		New string `json:"new"`
		caveats
		Changes []change `json:"changes"`
	}{c.Old, c.New, caveatsOf(c.Caveats, c.door), c.changes()}, anyDepth)
}

func (c changelog) table() *Table { return tableOf(c.changes()) }
