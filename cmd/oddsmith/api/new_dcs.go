package api

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// writeRuleset answers with the DCs found, as a file that belongs beside the ruleset that it extends.
func (s *Service) writeRuleset(ctx context.Context, q *parsedRequest) (Reply, error) {
	asked, err := q.study()
	if err = cmp.Or(err, report.CheckLook(asked, report.JSON)); err != nil { // as plain as any data
		return Reply{}, err
	}
	if asked.Scene != "" {
		return Reply{}, errors.New("the shift of a scene is not a ruleset, so it cannot be written as yaml; leave the format out for json")
	}
	runner := s.rulesets.runner(q.files)
	runner.Brief = true
	result, err := runner.Run(ctx, asked)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Reply{}, err
	}
	text, err := result.(study.NewDCs).Ruleset(filepath.Base)
	return Reply{MediaType: "application/yaml", Body: text}, err
}
