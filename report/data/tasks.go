package data

import (
	"io"
	"strconv"

	"github.com/oddsmith/oddsmith/scenarios/sheet"
)

type taskSheet struct{ *sheet.Listing }

// sheetRow is headed for people, who edit it.
type sheetRow struct {
	Skill  string       `json:"skill" csv:"Skill"`
	Name   string       `json:"name" csv:"Task"`
	DC     wordOrNumber `json:"dc" csv:"DC"`
	Level  *int         `json:"level,omitzero" csv:"Level,optional"`
	Build  string       `json:"build,omitzero" csv:"Build,optional"`
	Target string       `json:"target,omitzero" csv:"Target,optional"`
	ID     string       `json:"id" csv:"ID"`
	Note   string       `json:"note,omitzero" csv:"Notes"`
}

func sheetRowOf(t sheet.Task) sheetRow {
	row := sheetRow{Skill: t.Skill, Name: t.Name, DC: wordOrNumber{word: t.DCText}, Build: t.Build, Target: t.Target, ID: t.ID, Note: t.Note}
	if dc, err := strconv.Atoi(t.DC); err == nil {
		row.DC = wordOrNumber{number: &dc}
	}
	if level, err := strconv.Atoi(t.Level); err == nil {
		row.Level = &level
	}
	return row
}

func (s taskSheet) json(w io.Writer) error {
	return writeJSON(w, struct {
		Ruleset string     `json:"ruleset"`
		Tasks   []sheetRow `json:"tasks"`
	}{s.Ruleset.ID, each(s.Tasks, sheetRowOf)}, anyDepth)
}

func (s taskSheet) table() *Table { return tableOf(each(s.Tasks, sheetRowOf)) }
