package api

import (
	"context"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// original answers with what a ruleset gives to a file that extends it, as far as the page's forms show
// that: its own rules, and the name and the DC of each task.
func (s *Service) original(_ context.Context, q *parsedRequest) (Reply, error) {
	name, err := q.take("rules")
	if err != nil {
		return Reply{}, err
	}
	rulesets, err := s.rulesets.runner(q.files).Source().Rulesets(study.Names{name})
	if err != nil {
		return Reply{}, err
	}
	r, skills := rulesets[0], &yamldoc.Node{Kind: yamldoc.Mapping}
	for key, written := range r.Tree().Get("skills").Pairs() {
		if skill, found := ruleset.Find(r.Skills, key.Text); found {
			skills.Append(key, skillInBrief(r, skill, written))
		}
	}
	tree := r.Tree().Without("name", "about", "kinds", "classes", "procedures", "conditions", "sources")
	return jsonReply(value{tree.With("skills", skills)}), nil
}

func skillInBrief(r *ruleset.Ruleset, skill *ruleset.Skill, written *yamldoc.Node) *yamldoc.Node {
	tasks := &yamldoc.Node{Kind: yamldoc.Mapping}
	for key, written := range written.Get("tasks").Pairs() {
		task, found := ruleset.Find(skill.Tasks, key.Text)
		if !found {
			continue
		}
		brief := inBrief(task.Label, written, "dc", "tiers", "opposed", "procedure")
		if dc := r.DCOf(skill, task); dc != nil && task.DC == nil && task.Opposed == "" && len(task.Tiers) == 0 {
			brief = brief.With("inherited_dc", yamldoc.Text(dc.String())) // of its kind, its skill or the file
		}
		tasks.Append(key, brief)
	}
	return inBrief(skill.Label, written, "ability").With("tasks", tasks)
}

// inBrief is the name of a skill or a task, and some of the keys that are written for it.
func inBrief(label ruleset.Label, written *yamldoc.Node, keys ...string) *yamldoc.Node {
	brief := (*yamldoc.Node)(nil).With("name", yamldoc.Text(label.Name))
	for _, key := range keys {
		if value := written.Get(key); value != nil {
			brief.Append(yamldoc.Text(key), value)
		}
	}
	return brief
}

// winsOf lists the outcomes of a plain check that count as success.
func winsOf(r *ruleset.Ruleset) []string {
	wins, grading := []string{}, r.Layers(ruleset.Selection{}).Grading(nil)
	for i, outcome := range grading.List {
		if grading.Wins[i] {
			wins = append(wins, outcome.ID)
		}
	}
	return wins
}
