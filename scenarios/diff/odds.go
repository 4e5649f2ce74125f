package diff

import (
	"context"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// HelperBonus is the bonus of the helper in a check that shows the rules for helping.
const HelperBonus = 5

// trial is an example at one level, under the old ruleset and the new.
type trial struct {
	example
	level int
	sides [2]side
}

// side is a check under one ruleset. It has no row where the ruleset has no such check.
type side struct {
	row      *grid.Row
	basis    *plan.Basis
	question *question.Question
	answer   *odds.Answer
}

func (s side) chance() Chance { return Chance{s.row != nil, s.answer} }

// gap is how well a trial shows its entry: 0 if not at all.
func (t *trial) gap(e *Entry) float64 {
	was, now := t.sides[0], t.sides[1]
	switch {
	case was.row != nil && now.row != nil:
		const barred = 0.01 // a check that is newly allowed or forbidden has changed, even at no chance
		gap := math.Abs(max(0, was.answer.Chance()) - max(0, now.answer.Chance()))
		if (was.answer == nil) != (now.answer == nil) {
			return max(gap, barred)
		}
		return math.Round(gap/odds.Rounding) * odds.Rounding // so that equal gaps tie, and the first is taken
	case e.isCheck() && (was.row != nil || now.row != nil):
		return 1
	}
	return 0
}

// isCheck reports whether an entry's part can be rolled by itself, and so always has odds to show.
func (e *Entry) isCheck() bool { return e.Part == Task || e.Part == Rung }

// addOdds gives each entry the check in which it shows most, of the first round that has any.
func (s Spec) addOdds(ctx context.Context, result *Result) error {
	c, cache := s.newChooser(result.Entries), &plan.Cache{}
	shown, rounds := make([]*trial, len(result.Entries)), make([][]round, len(result.Entries))
	for i, e := range result.Entries {
		rounds[i] = c.rounds(e)
	}
	for slices.ContainsFunc(rounds, func(left []round) bool { return len(left) > 0 }) {
		tried := make([][]*trial, len(rounds))
		err := s.Engine.Each(ctx, len(rounds), func(i int) error {
			if len(rounds[i]) > 0 {
				tried[i], rounds[i] = s.draft(result.Entries[i], rounds[i][0], cache), rounds[i][1:]
			}
			return nil
		})
		if err == nil {
			err = s.answer(ctx, slices.Concat(tried...), &result.Caveats)
		}
		if err != nil {
			return err
		}
		for i, e := range result.Entries {
			best := 0.0
			for _, t := range tried[i] {
				if gap := t.gap(e); gap > best {
					best, shown[i], rounds[i] = gap, t, nil
				} else if shown[i] == nil && e.isCheck() && t.sides[0].answer != nil {
					shown[i] = t // to say that the chance stays
				}
			}
		}
	}
	for i, t := range shown {
		if t != nil {
			result.Entries[i].Odds = t.odds(result.Entries[i])
			result.Assumptions = append(result.Assumptions, t.assumptions()...)
		}
	}
	result.Assumptions = ordered.Distinct(result.Assumptions)
	return nil
}

// draft works out the checks of a round.
func (s Spec) draft(e *Entry, r round, cache *plan.Cache) (trials []*trial) {
	if len(r.levels) == 0 {
		return nil
	}
	for _, x := range r.examples {
		before, after, old, now := x, x, s.was, s.now
		switch {
		case e.Part == Condition && e.Fate == Added:
			before.condition, old = "", now
		case e.Part == Condition && e.Fate == Removed:
			after.condition, now = "", old
		}
		was, is := before.under(old, r.levels, cache), after.under(now, r.levels, cache)
		for i, level := range r.levels {
			trials = append(trials, &trial{x, level, [2]side{was[i], is[i]}})
		}
	}
	return trials
}

// under makes an example's check at each level.
// A check that cannot be worked out is no example, and so no error.
func (x example) under(r edition, levels []int, cache *plan.Cache) []side {
	sides := make([]side, len(levels))
	t, found := r.find(x.skill, x.task)
	if !found || x.rung != "" && !slices.Contains(r.Ladder.Keys(), x.rung) {
		return sides
	}
	t.StockOpponent = t.Task != nil && t.Task.Opposed != ""
	checks := x.checks(r.Ruleset, levels)
	checks.Cache = cache
	row, err := checks.Row(t, checks.FirstCast())
	if err != nil || !row.HasChecks() || len(row.Subject.With) < len(checks.Conditions) {
		return sides
	}
	p, i := row.Plan(), 0
	for inputs := range row.EachInputs() {
		check, err := p.Check(inputs...)
		if err == nil && (!x.dc.Known || check.Basis.Uses("dc")) {
			sides[i] = side{row: row, basis: check.Basis, question: check.Question}
		}
		i++
	}
	return sides
}

func (x example) checks(r *ruleset.Ruleset, levels []int) grid.Spec {
	checks := grid.Spec{Rulesets: []*ruleset.Ruleset{r}, Level: levels, Class: x.class, Procedure: x.procedure}
	if x.build != "" {
		checks.Builds = study.Names{x.build}
	}
	if x.dc.Known {
		checks.DC = study.Numbers{x.dc.N}
	}
	if x.rung != "" {
		checks.DC = study.Numbers{r.Ladder.Get(x.rung)}
	}
	if x.condition != "" {
		checks.Conditions = []grid.Condition{{Name: x.condition}}
	}
	switch x.with {
	case "helper":
		checks.Helpers = study.NumberLists{{HelperBonus}}
	case "take":
		checks.Take = plan.Take20
	case "passive":
		checks.Take = plan.Passive
	}
	return checks
}

func (s Spec) answer(ctx context.Context, trials []*trial, caveats *grid.Caveats) error {
	var questions []*question.Question
	for _, t := range trials {
		questions = append(questions, t.sides[0].question, t.sides[1].question)
	}
	answers, err := s.Engine.Answer(ctx, questions, caveats)
	for i, answer := range answers {
		trials[i/2].sides[i%2].answer = answer
	}
	return err
}

// present lists the sides that have a check, the new first.
func (t *trial) present() []side {
	return ordered.Filter([]side{t.sides[1], t.sides[0]}, func(s side) bool { return s.row != nil })
}

func (t *trial) odds(e *Entry) *Odds {
	present := t.present()
	row := present[0].row
	o := &Odds{Task: t.task, DC: t.dc, Contest: row.StockOpponent, With: t.with, Was: t.sides[0].chance(), Now: t.sides[1].chance()}
	if build := row.Situation.Build; build != nil {
		o.Build = Named{build.ID, build.Name}
	}
	if slices.ContainsFunc(present, func(s side) bool { return s.basis.Uses("level") }) {
		o.Level = plan.Number{N: t.level, Known: true}
	}
	if row.Task != nil && e.Task.ID == "" {
		o.Check = row.Task.Name
	}
	return o
}

func (t *trial) assumptions() (all []plan.Assumption) {
	for _, s := range t.present() {
		all = append(all, s.basis.Assumptions()...)
	}
	return all
}
