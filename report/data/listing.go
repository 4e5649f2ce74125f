package data

import (
	"io"
	"strings"

	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/browse"
)

type catalog struct{ *browse.Catalog }

// rulesetID says which ruleset is meant.
type rulesetID struct {
	ID      string `json:"id,omitzero"`
	Name    string `json:"name,omitzero"`
	About   string `json:"about,omitzero"`
	Example bool   `json:"example,omitzero"`
}

func rulesetIDOf(o describe.Overview) rulesetID { return rulesetID{o.ID, o.Name, o.About, o.Example} }

type catalogEntry struct {
	rulesetID
	Skills int `json:"skills"`
	Tasks  int `json:"tasks"`
}

func catalogEntryOf(o describe.Overview) catalogEntry {
	return catalogEntry{rulesetIDOf(o), len(o.Skills), facts.TaskCount(o)}
}

func (c catalog) json(w io.Writer) error {
	return writeJSON(w, struct {
		Rulesets []catalogEntry `json:"rulesets"`
	}{each(c.Rulesets, catalogEntryOf)}, anyDepth)
}

func (c catalog) table() *Table { return tableOf(each(c.Rulesets, catalogEntryOf)) }

type listing struct{ *browse.Listing }

func (l listing) json(w io.Writer) error {
	if l.Focus != browse.OnSearch {
		return writeJSON(w, overviewOf(l.Rulesets[0]), anyDepth)
	}
	type found struct {
		rulesetID
		Skills []skill `json:"skills"`
	}
	return writeJSON(w, struct {
		Word     string  `json:"word,omitzero"`
		Rulesets []found `json:"rulesets"`
	}{l.Word, each(l.Rulesets, func(o describe.Overview) found { return found{rulesetIDOf(o), each(o.Skills, skillOf)} })}, anyDepth)
}

// table has a row for each task.
func (l listing) table() *Table {
	type row struct {
		Ruleset  string       `csv:"ruleset"`
		Skill    string       `csv:"skill"`
		Task     string       `csv:"task"`
		Name     string       `csv:"name"`
		DC       wordOrNumber `csv:"dc"`
		Form     string       `csv:"form"`
		Needs    string       `csv:"needs"`
		Standing string       `csv:"standing"`
		Line     *int         `csv:"line"`
		Note     string       `csv:"note"`
	}
	var all []row
	for _, o := range l.Rulesets {
		for _, s := range o.Skills {
			for _, t := range s.Tasks {
				all = append(all, row{
					Ruleset: o.ID, Skill: s.ID, Task: t.ID, Name: t.Name, DC: taskDC(t), Form: string(t.Form),
					Needs: strings.Join(t.Gates, ", "), Standing: string(t.Standing),
					Line: known(&plan.Number{N: t.Line, Known: t.Line > 0}), Note: t.Note,
				})
			}
		}
	}
	return tableOf(all)
}
