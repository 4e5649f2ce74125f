package api

import (
	"context"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// traits say what the characters and the checks of a ruleset consist of, so that forms ask for nothing else.
type traits struct {
	Uses      []string  `json:"uses"`                // of level, ranks, ability, misc, dc, vs, helpers and take20
	Abilities []string  `json:"abilities,omitempty"` // the key abilities of its skills
	Ability   int       `json:"ability"`             // of a character who gives none; unless it is 0, abilities are no modifiers
	Settings  []string  `json:"settings,omitempty"`  // those that a character may give
	Outcomes  []outcome `json:"outcomes,omitempty"`  // of a plain check
	Level     int       `json:"level"`               // at which examples are set
	DC        *int      `json:"dc,omitempty"`        // a middling one at that level, where a check needs one
}

type outcome struct {
	ID   string `json:"id"`
	Wins bool   `json:"wins"`
}

// traits answers with those of the ruleset that a request names.
func (s *Service) traits(ctx context.Context, q *parsedRequest) (Reply, error) {
	_, _, found, err := s.readTraits(ctx, q)
	return jsonReply(found), err
}

func (s *Service) readTraits(ctx context.Context, q *parsedRequest) (name string, r *ruleset.Ruleset, t traits, err error) {
	if name, err = q.take("rules"); err != nil {
		return name, nil, t, err
	}
	runner := s.rulesets.runner(q.files)
	rulesets, err := runner.Source().Rulesets(study.Names{name})
	if err != nil {
		return name, nil, t, err
	}
	r, t = rulesets[0], traitsOf(rulesets[0])
	if slices.Contains(t.Uses, "dc") && r.DCOf(nil, nil) == nil {
		plain := study.Study{Rules: study.Names{name}, Level: study.Numbers{t.Level}, DC: plan.UsualDCs(r)}
		if typical := rules.Builtin().Builds.Typical; r.Builds.Get(typical) != nil {
			plain.Build = study.Names{typical}
		}
		t.DC, err = middlingDC(ctx, runner, plain)
	}
	return name, r, t, err
}

func traitsOf(r *ruleset.Ruleset) traits {
	levels := r.LevelRange()
	t := traits{Uses: []string{}, Abilities: party.Abilities([]*ruleset.Ruleset{r}), Level: min(max(levels.First, startingLevel), levels.Last)}
	for _, setting := range r.Settings {
		if setting.Value.From == nil {
			t.Settings = append(t.Settings, setting.Key)
		}
	}
	numbers := []string{"level", "ranks", "ability", "misc"}
	p, inputs, err := plan.Sample(r, plan.Situation{Inputs: numbers}, t.Level, 0, 1, 0)
	if err != nil { // its rules are all in its skills, so the forms offer everything
		t.Uses = slices.Concat(numbers, []string{"dc", "vs"})
		return t
	}
	check, _ := p.Check(inputs...) // as the sample has
	for _, name := range append(numbers, "dc") {
		if check.Basis.Uses(name) && (name != "ranks" || p.RankCap(inputs...) != plan.Number{Known: true}) {
			t.Uses = append(t.Uses, name)
		}
	}
	if p, inputs, err := plan.Sample(r, plan.Situation{}); err == nil {
		usual, _ := p.Check(inputs...) // as the sample has
		t.Ability = usual.Ability.N
	}
	allows := func(name string, s plan.Situation, inputs ...int) {
		if p, inputs, err := plan.Sample(r, s, inputs...); err == nil {
			if check, _ := p.Check(inputs...); check.Question != nil && (s.Take != plan.Rolled || check.Basis.Uses(name)) {
				t.Uses = append(t.Uses, name)
			}
		}
	}
	allows("vs", plan.Situation{Inputs: []string{"vs"}}, 0)
	allows("helpers", plan.Situation{Helpers: []int{0}})
	allows("take20", plan.Situation{Take: plan.Take20})
	for _, o := range describe.Outcomes(p) {
		t.Outcomes = append(t.Outcomes, outcome{o.ID, o.Wins})
	}
	return t
}

// middlingDC picks, of a study's DCs, the one that is passed a little more often than not.
func middlingDC(ctx context.Context, runner *scenarios.Runner, s study.Study) (*int, error) {
	const wanted = 0.55
	s.Command, s.Method = "table", "exact"
	job, err := runner.Prepare(ctx, s, []study.Part{{Key: "level"}, {Key: "build"}})
	if err != nil {
		return new(startingDC), ctx.Err() // a plain check cannot be rolled, so there is nothing to go by
	}
	result, err := job.Run(ctx)
	if err != nil {
		return nil, err
	}
	best, least := startingDC, math.Inf(1)
	for _, cell := range result.(*scenarios.Grid).Cells {
		if cell.Answer != nil && math.Abs(cell.Answer.Success.Value-wanted) < least {
			best, least = cell.DC.N, math.Abs(cell.Answer.Success.Value-wanted)
		}
	}
	return &best, nil
}
