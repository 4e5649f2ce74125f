package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/browse"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/sheet"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// description is what the page builds its controls from.
type description struct {
	Listing   json.RawMessage `json:"listing"`           // as rules show prints it
	Extends   string          `json:"extends,omitempty"` // of a draft: the id or the file of its original
	Lasting   []string        `json:"lasting"`           // the settings that go along from one task to the next
	Wins      []string        `json:"wins"`              // the outcomes of a plain check that count as success
	Plain     plainCheck      `json:"plain"`
	HasBudget bool            `json:"has_budget"` // it says what ranks cost
}

// describe describes the ruleset that a request names.
func (s *Service) describe(_ context.Context, q *parsedRequest) (Reply, error) {
	name, err := q.take("rules")
	if err != nil {
		return Reply{}, err
	}
	src := s.rulesets.runner(q.files).Source()
	listing, err := browse.Show(src, name, nil, nil)
	if err != nil {
		return Reply{}, err
	}
	rulesets, err := src.Rulesets(study.Names{name})
	if err != nil {
		return Reply{}, err
	}
	var body bytes.Buffer
	if err := report.Write(&body, listing, report.JSON, report.Options{}); err != nil {
		return Reply{}, err
	}
	r := rulesets[0]
	out := description{Listing: body.Bytes(), Lasting: lastingSettings(r), Wins: winsOf(r), Plain: plainCheckOf(r), HasBudget: r.Budget != nil}
	if draft := q.files[name]; draft != nil {
		if extends := topOf(name, draft.Data).Get("extends"); extends != nil {
			out.Extends = s.rulesets.idOf(extends.Text)
			if carried := yamldoc.Beside(".", extends.Text); q.files[carried] != nil && carried != name {
				out.Extends = carried
			}
		}
	}
	return jsonReply(out), nil
}

// lastingSettings lists the settings that belong to no single task.
func lastingSettings(r *ruleset.Ruleset) []string {
	names := append([]string{}, r.Settings.Keys()...)
	for _, condition := range r.Conditions {
		names = append(names, condition.Value.Settings.Keys()...)
	}
	for _, kind := range r.Kinds {
		names = append(names, kind.Value.Settings.Keys()...)
	}
	for _, skill := range r.Skills {
		names = append(names, skill.Value.Settings.Keys()...)
	}
	return names
}

// kind says which key of a study takes the file that a request carries: rules, tasks, party or scene.
func (*Service) kind(_ context.Context, q *parsedRequest) (Reply, error) {
	for name, file := range q.files {
		switch ending := strings.ToLower(path.Ext(name)); {
		case sheet.Accepts(name) && party.IsSheet(name, file.Data):
			return jsonReply("party"), nil
		case sheet.Accepts(name):
			return jsonReply("tasks"), nil
		case ending != ".yaml" && ending != ".yml":
			return Reply{}, fmt.Errorf("%s is not a ruleset, a party, a scene or a table of tasks; those are YAML, CSV, TSV, xlsx or Markdown", name)
		}
		switch top := topOf(name, file.Data); {
		case top.Get("studies") != nil:
			return Reply{}, fmt.Errorf("%s is a scenario, which the page cannot open; give it to oddsmith run", name)
		case top.Get("obstacles") != nil:
			return jsonReply("scene"), nil
		case top.Get("characters") != nil:
			return jsonReply("party"), nil
		}
		return jsonReply("rules"), nil
	}
	return Reply{}, words.Errorf("the request carries no file; send one with %s", filesKey)
}

// topOf returns the outermost keys of a YAML file, or nil. A file with a slip in its syntax is still
// of its kind, so the lines above the slip are read.
func topOf(name string, data []byte) *yamldoc.Node {
	top, err := yamldoc.Read(name, data)
	if faults, ok := errors.AsType[yamldoc.Faults](err); ok && top == nil {
		lines := bytes.SplitAfter(data, []byte("\n"))
		sound := min(max(faults[0].Line-1, 0), len(lines))
		top, _ = yamldoc.Read(name, bytes.Join(lines[:sound], nil)) // the faults are told when the file is used
	}
	return top
}
