package api

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/cmdline"
	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/scenarios/table"
)

// pageAnswer is a result as the page shows it.
type pageAnswer struct {
	HTML     string                 `json:"html"`
	Command  string                 `json:"command"`            // gives the same answer in a shell
	Keys     map[words.Key][]string `json:"keys"`               // and these give it through the API
	Unused   []string               `json:"unused"`             // what was left out, as it has no effect: "level", "set moves"
	Against  against                `json:"against"`            // where the request has the key fill
	Listed   [][2]string            `json:"listed,omitempty"`   // the skill and task of each row of a spreadsheet
	Ranks    []bestRanks            `json:"ranks,omitempty"`    // what spend chose under the first ruleset
	Chances  map[string]string      `json:"chances,omitempty"`  // of each member of a party, in percent
	Offers   *offers                `json:"offers,omitempty"`   // of an audit
	Settings map[string]int         `json:"settings,omitempty"` // of a single check: the numbers in force
}

// view answers the page. A page keeps its controls from one task to the next, so a key with no
// effect is left out and named, where the API would refuse it.
func (s *Service) view(ctx context.Context, q *parsedRequest) (Reply, error) {
	if q.command == diffCommand {
		return s.viewDiff(ctx, q)
	}
	fill, errFill := q.take("fill")
	asked, err := q.study()
	if err = cmp.Or(errFill, err); err != nil {
		return Reply{}, err
	}
	runner := s.rulesets.runner(q.files)
	job, against, err := prepareView(ctx, runner, asked, filling(fill), nil)
	if err != nil {
		return Reply{}, cmp.Or(whyNoDice(job), err)
	}
	result, err := job.Run(ctx)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return Reply{}, err
	}
	var html strings.Builder
	if err := report.Fragment(ctx, &html, result, report.Options{Door: s.pageDoor(q)}); err != nil {
		return Reply{}, err
	}
	answer := pageAnswer{
		HTML: html.String(), Command: cmdline.Of(s.rulesets.withPaths(job.Study)), Keys: keysOf(job.Study),
		Unused: namesOf(job.Dropped), Against: against, Ranks: ranksOf(result), Chances: chancesOfMembers(result),
		Offers: offersOf(result), Settings: settingsOf(result),
	}
	if job.Study.Tasks != "" {
		answer.Listed = tasksOf(result)
	}
	return jsonReply(answer), nil
}

// whyNoDice says why a comparison's dice were left out, if they were: that is why it has nothing to compare.
func whyNoDice(job study.Fitted) error {
	i := slices.IndexFunc(job.Dropped, func(d study.Dropped) bool { return d.Part.Key == "dice" })
	if i < 0 || job.Study.Command != "compare" || len(job.Study.Rules) > 1 {
		return nil
	}
	return words.Error(job.Dropped[i].Why)
}

// prepareView fills in what a study is rolled against, and prepares it without the parts that have no
// effect. If one of those bears on what was filled in, it starts over without that part. The obstacles
// are found only once: a setting that has no effect beside a given DC still decides the rules' own.
func prepareView(ctx context.Context, runner *scenarios.Runner, asked study.Study, fill filling, obstacles []table.Obstacle) (study.Fitted, against, error) {
	if fill != "" && obstacles == nil {
		obstacles = findObstacles(ctx, runner, asked)
	}
	filled := asked
	shown := fillIn(&filled, obstacles, fill)
	job, err := runner.Prepare(ctx, filled, optionalParts(asked))
	i := slices.IndexFunc(job.Dropped, func(d study.Dropped) bool {
		return obstacles == nil || slices.Contains(againstKeys, d.Part.Key)
	})
	if fill == "" || i < 0 {
		return job, shown, err
	}
	dropped := job.Dropped[i]
	asked.Drop(dropped.Part)
	job, shown, err = prepareView(ctx, runner, asked, fill, obstacles)
	job.Dropped = slices.Insert(job.Dropped, 0, dropped)
	return job, shown, err
}

// optionalParts lists all the parts of a study. Of two that clash the earlier gives way, so a
// spreadsheet comes last: it is kept, and a DC beside it is not.
func optionalParts(s study.Study) []study.Part {
	sheet := study.Part{Key: "tasks"}
	return append(slices.DeleteFunc(s.Parts(), func(part study.Part) bool { return part == sheet }), sheet)
}

func namesOf(dropped []study.Dropped) []string {
	names := []string{}
	for _, d := range dropped {
		names = append(names, words.Join(" ", string(d.Part.Key), d.Part.Value))
	}
	return names
}

func keysOf(s study.Study) map[words.Key][]string {
	keys := map[words.Key][]string{}
	for _, key := range study.Keys {
		if texts := key.Texts(&s); len(texts) > 0 {
			keys[key.Name] = texts
		}
	}
	return keys
}

func settingsOf(result study.Result) map[string]int {
	numbers := map[string]int{}
	if grid, ok := result.(*scenarios.Grid); ok && len(grid.Cells) == 1 {
		for _, setting := range grid.Cells[0].Settings {
			if setting.Word == "" {
				numbers[setting.Name] = setting.N
			}
		}
	}
	return numbers
}

func tasksOf(result study.Result) (tasks [][2]string) {
	if grid, ok := result.(*scenarios.Grid); ok {
		for _, cell := range grid.Cells {
			tasks = append(tasks, [2]string{cell.Skill, cell.Task})
		}
	}
	return slices.Compact(tasks)
}
