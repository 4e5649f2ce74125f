package api

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/look"
	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/browse"
	"github.com/oddsmith/oddsmith/scenarios/diff"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// browsingCommands are the commands that are not studies.
var browsingCommands = study.Commands{
	{Name: "rules list", Result: (*browse.Catalog)(nil)},
	{Name: "rules show", Result: (*browse.Listing)(nil), Keys: []words.Key{"rules", "skill", "task"}},
	{Name: "rules diff", Result: (*diff.Result)(nil), Keys: append([]words.Key{"rules"}, diff.Keys...)},
	{Name: "rules search", Result: (*browse.Listing)(nil), Keys: []words.Key{"rules"}},
}

func findCommand(name string) (study.Command, error) {
	var paths []string
	for _, command := range slices.Concat(scenarios.Commands(), browsingCommands) {
		if command.Name == name {
			return command, nil
		}
		paths = append(paths, strings.ReplaceAll(command.Name, " ", "/"))
	}
	return study.Command{}, notFound("there is no command %q; %s", name, words.Advice(name, paths, ""))
}

// print answers with what the command line would print.
func (s *Service) print(ctx context.Context, q *parsedRequest) (Reply, error) {
	return s.write(ctx, q, false)
}

// download answers with the file that the command line would save.
func (s *Service) download(ctx context.Context, q *parsedRequest) (Reply, error) {
	return s.write(ctx, q, true)
}

func (s *Service) write(ctx context.Context, q *parsedRequest, toFile bool) (Reply, error) {
	command, err := findCommand(q.command)
	if err != nil {
		return Reply{}, err
	}
	typed, err := q.take("format")
	if err != nil {
		return Reply{}, err
	}
	if _, findsDCs := command.Result.(study.NewDCs); findsDCs && strings.EqualFold(typed, "yaml") {
		return s.writeRuleset(ctx, q)
	}
	format, err := formatOf(command, typed)
	if err != nil {
		return Reply{}, err
	}
	var word string
	if command.Name == "rules search" {
		word, err = q.take("word")
	}
	asked, errStudy := q.study()
	if err = cmp.Or(err, errStudy, report.CheckLook(asked, format)); err != nil {
		return Reply{}, err
	}
	opts, err := look.Of(asked, q.files)
	if err != nil {
		return Reply{}, err
	}
	opts.ByteOrderMark = toFile
	result, err := run(ctx, s.rulesets.runner(q.files), command, asked, word, format)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Reply{}, err
	}
	var body bytes.Buffer
	err = report.WriteContext(ctx, &body, result, format, opts)
	return Reply{MediaType: mediaTypeOf(format), Body: body.Bytes()}, err
}

func mediaTypeOf(format report.Format) string {
	if format == report.HTML {
		return "application/octet-stream" // to be saved: the page's security policy would bar its styles
	}
	return format.MediaType()
}

// formatOf is JSON, unless the request or its command says otherwise.
func formatOf(command study.Command, typed string) (report.Format, error) {
	formats := report.FormatsFor(command.Result)
	usual := formats[0]
	if slices.Contains(formats, report.JSON) {
		usual = report.JSON
	}
	format, err := report.ParseFormat(cmp.Or(typed, string(usual)))
	if err == nil && !slices.Contains(formats, format) {
		err = fmt.Errorf("%s cannot write %s; leave the format out for %s", command.Name, format, usual)
	}
	return format, err
}

// run answers a study, or browses the rules; word is what "rules search" looks for.
func run(ctx context.Context, runner *scenarios.Runner, command study.Command, s study.Study, word string, format report.Format) (study.Result, error) {
	if !slices.Contains(browsingCommands.Names(), command.Name) {
		runner.Brief = format.IsBrief()
		runner.CheckOutline = format.CheckOutline
		job, err := runner.Prepare(ctx, s, nil)
		if err != nil {
			return nil, err
		}
		return job.Run(ctx)
	}
	for _, part := range s.Parts() {
		if !command.Takes(part.Key) {
			return nil, words.Errorf("%s does not take %s; leave it out", command.Name, part.Key)
		}
	}
	switch {
	case command.Name == "rules list":
		return browse.List(runner.Source(), nil)
	case command.Name == "rules search":
		return browse.Search(runner.Source(), word, s.Rules)
	case command.Name == "rules diff":
		return diff.Ask(ctx, runner.Source(), s)
	case len(s.Rules) != 1:
		return nil, words.Errorf("rules show takes one ruleset: give its id as %s", words.Key("rules"))
	}
	return browse.Show(runner.Source(), s.Rules[0], s.Skill, s.Task)
}
