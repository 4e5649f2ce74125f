package api

import (
	"context"

	"github.com/oddsmith/oddsmith/rules/describe"
)

// sheetTask is a row of a spreadsheet, as the page's search lists it.
type sheetTask struct {
	Skill     string        `json:"skill"`
	SkillName string        `json:"skill_name"`
	ID        string        `json:"id"`
	Name      string        `json:"name"`
	Form      describe.Form `json:"form"`
	Against   string        `json:"against"`
}

// sheet lists the tasks of a request's spreadsheet, as they stand in its ruleset.
func (s *Service) sheet(_ context.Context, q *parsedRequest) (Reply, error) {
	asked, err := q.study()
	if err != nil {
		return Reply{}, err
	}
	checks, _, err := s.rulesets.runner(q.files).Source().Read(asked)
	tasks := []sheetTask{}
	for _, t := range checks.Targets {
		if t.Task != nil {
			form, against, _ := describe.Against(t.Ruleset, t.Skill, t.Task)
			tasks = append(tasks, sheetTask{t.Skill.ID, t.Skill.Name, t.Task.ID, t.Task.Name, form, against})
		}
	}
	return jsonReply(tasks), err
}
