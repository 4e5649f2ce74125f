package api

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// writeRuleset answers with the DCs found, as a file that belongs beside the ruleset that it extends.
func (s *Service) writeRuleset(ctx context.Context, q *parsedRequest) (Reply, error) {
	text, _, err := s.findDCs(ctx, q)
	return Reply{MediaType: "application/yaml", Body: text}, err
}

// fitted is a ruleset that balance has made, and what the command line would print beside its file.
type fitted struct {
	Text     string   `json:"text"`
	Warnings []string `json:"warnings"`
}

// fit answers the page, which takes up the new ruleset and shows no report of it.
func (s *Service) fit(ctx context.Context, q *parsedRequest) (Reply, error) {
	q.command = "balance"
	text, warnings, err := s.findDCs(ctx, q)
	found := fitted{string(text), []string{}}
	for _, warning := range warnings {
		found.Warnings = append(found.Warnings, warning.In(s.pageDoor(q)))
	}
	return jsonReply(found), err
}

func (s *Service) findDCs(ctx context.Context, q *parsedRequest) (file []byte, warnings []words.Text, err error) {
	asked, err := q.study()
	if err = cmp.Or(err, report.CheckLook(asked, report.JSON)); err != nil { // as plain as any data
		return nil, nil, err
	}
	if asked.Scene != "" {
		return nil, nil, errors.New("the shift of a scene is not a ruleset, so it cannot be written as yaml; leave the format out for json")
	}
	runner := s.rulesets.runner(q.files)
	runner.Brief = true
	result, err := runner.Run(ctx, asked)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, nil, err
	}
	found := result.(study.NewDCs)
	if file, err = found.Ruleset(filepath.Base); err != nil {
		return nil, nil, err
	}
	return file, found.Warned(), nil
}
