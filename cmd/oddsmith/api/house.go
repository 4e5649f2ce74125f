package api

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/cmdline"
	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/diff"
	"github.com/oddsmith/oddsmith/scenarios/tables"
)

// This file answers what the page needs to make house rules, and to show what they do.

const diffCommand = "rules diff"

// viewDiff answers the page with a changelog.
func (s *Service) viewDiff(ctx context.Context, q *parsedRequest) (Reply, error) {
	asked, err := q.study()
	if err != nil {
		return Reply{}, err
	}
	result, err := diff.Ask(ctx, s.rulesets.runner(q.files).Source(), asked)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Reply{}, err
	}
	var html strings.Builder
	err = report.Fragment(ctx, &html, result, report.Options{Door: s.pageDoor(q)})
	return jsonReply(pageAnswer{HTML: html.String(), Command: cmdline.Of(s.rulesets.withPaths(asked)), Keys: keysOf(asked), Unused: []string{}}), err
}

// chances answers with the chance of each task of a table, by its id. A party has one for each member.
func (s *Service) chances(ctx context.Context, q *parsedRequest) (Reply, error) {
	q.command = "table"
	asked, err := q.study()
	if err != nil {
		return Reply{}, err
	}
	job, err := s.rulesets.runner(q.files).Prepare(ctx, asked, optionalParts(asked))
	if err != nil {
		return Reply{}, err
	}
	result, err := job.Run(ctx)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Reply{}, err
	}
	chances := map[string][]string{}
	if grid, ok := result.(*scenarios.Grid); ok {
		for _, cell := range grid.Cells {
			text := "barred"
			if cell.Answer != nil {
				text = words.Percent(cell.Answer.Chance())
			}
			chances[cell.Task] = append(chances[cell.Task], text)
		}
	}
	return jsonReply(chances), nil
}

// keep answers with the changes that make a check's DC the rules' own. A formula stays that formula, and
// tiers move together, unless the rules give no one number for this check.
func (s *Service) keep(ctx context.Context, q *parsedRequest) (Reply, error) {
	q.command = "check"
	asked, err := q.study()
	if err != nil {
		return Reply{}, err
	}
	if len(asked.DC) != 1 {
		return Reply{}, words.Errorf("give one %s to keep", words.Key("dc"))
	}
	dc, runner := asked.DC[0], s.rulesets.runner(q.files)
	asked.DC = nil
	job, against, err := prepareView(ctx, runner, asked, fillOne, nil)
	if err != nil {
		return Reply{}, err
	}
	checks, _, err := runner.Source().Read(job.Study)
	if err != nil {
		return Reply{}, err
	} else if len(checks.Targets) != 1 {
		return Reply{}, errors.New("a DC is kept for one task of one ruleset")
	}
	t := checks.Targets[0]
	changes := (*yamldoc.Node)(nil).With("dc", yamldoc.Text(strconv.Itoa(dc)))
	if against.Own != nil {
		changes = tables.Moved(t.Ruleset, t.Skill, cmp.Or(t.Task, &ruleset.Task{}), dc-*against.Own)
	}
	switch {
	case t.Task != nil:
		changes = tables.WithTask(nil, t.Skill, t.Task, changes)
	case t.Skill != nil:
		changes = (*yamldoc.Node)(nil).With("skills", (*yamldoc.Node)(nil).With(t.Skill.ID, changes))
	}
	return jsonReply(value{changes}), nil
}
