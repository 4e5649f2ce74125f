package audit

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"sync"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// taskRows is a task under audit, with the odds of all its checks.
type taskRows struct {
	grid.Target
	result *Task
	rows   []*grid.Row // one for each actor
}

// survey answers every cell of a draft exactly.
func (a *auditor) survey(ctx context.Context, d *grid.Draft) (tasks []*taskRows, err error) {
	answers, err := d.Spec.Engine.Decide(ctx, d.Questions)
	if err != nil {
		return nil, err
	}
	a.simulated = a.simulated || slices.ContainsFunc(answers, func(a *odds.Answer) bool { return a != nil && a.Method == odds.Sim })
	for first := 0; first < len(d.Rows); first += len(a.who) {
		t := &taskRows{Target: *d.Rows[first].Target, rows: d.Rows[first:][:len(a.who)], result: &Task{Outcomes: d.Rows[first].Subject.Outcomes}}
		for who, r := range t.rows {
			from, to := (first+who)*d.RowCells, (first+who+1)*d.RowCells
			t.result.Careers = append(t.result.Careers, a.career(r, d.Grid.Cells[from].Vs.Known, answers[from:to]))
		}
		t.result.Skill, t.result.Task = namesOf(t.Target)
		start := d.Grid.Cells[first*d.RowCells]
		t.result.DC, t.result.Vs, t.result.Varies = start.DC, start.Vs, a.reasonToLeaveOut(t)
		tasks = append(tasks, t)
	}
	return tasks, nil
}

func (a *auditor) career(r *grid.Row, isContest bool, answers []*odds.Answer) Career {
	career := Career{Levels: a.checks.Level, Answers: answers, Reliabilities: make([]Reliability, len(answers))}
	if c := r.Cast.Character; len(career.Levels) == 0 && c != nil && c.Level != nil {
		career.Levels = []int{*c.Level}
	}
	career.Levels = ordered.Or(career.Levels, []int{1})
	for step, answer := range answers {
		career.Reliabilities[step] = reliabilityOf(answer)
	}
	if isContest {
		for inputs := range r.EachInputs() {
			career.Vs = append(career.Vs, number(inputs[r.Place("vs")]))
		}
	}
	return career
}

// findTakes gives each career the levels from which taking 10 and taking 20 cannot fail.
func (a *auditor) findTakes(ctx context.Context, tasks []*taskRows) error {
	var mu sync.Mutex
	isSure := func(q *question.Question) bool {
		mu.Lock()
		defer mu.Unlock()
		return q != nil && a.odds.Answer(q).Sure()
	}
	return a.checks.Engine.Each(ctx, len(tasks), func(i int) error {
		t := tasks[i]
		if t.result.Varies == ManyRolls || !a.lists(t) {
			return nil
		}
		for who, r := range t.rows {
			career := &t.result.Careers[who]
			if career.reaches(Hopeless) < 0 {
				continue
			}
			layers := r.Layers()
			firstSure := func(take plan.Take) plan.Number {
				if !take.Rule(layers).MayHold() {
					return plan.Number{}
				}
				taking, _ := r.Cache.Plan(r.Ruleset, way{take: take}.enter(r.Situation)) // making the row has tried its conditions
				return career.firstWhere(func(step int) bool { return isSure(taking.Question(r.InputsAt(step)...)) })
			}
			career.Take10, career.Take20 = firstSure(plan.Take10), firstSure(plan.Take20)
		}
		return nil
	})
}

// firstWhere returns the first level at which a way of passing works. While the roll never gets worse,
// a way that works goes on working, so few levels need be tried.
func (c Career) firstWhere(works func(step int) bool) plan.Number {
	step, steps := c.reaches(Hopeless), len(c.Levels)
	switch {
	case !slices.IsSortedFunc(c.Answers, func(x, y *odds.Answer) int { return cmp.Compare(x.Chance(), y.Chance()) }):
		for step < steps && !works(step) {
			step++
		}
	case works(step):
	case works(steps - 1):
		step += 1 + sort.Search(steps-step-2, func(i int) bool { return works(step + 1 + i) })
	default:
		step = steps
	}
	if step == steps {
		return plan.Number{}
	}
	return number(c.Levels[step])
}

// dropLevels leaves each career its first step, if nothing depends on the level, and reports whether it did.
func dropLevels(tasks []*taskRows) bool {
	for _, t := range tasks {
		if slices.ContainsFunc(t.rows, func(r *grid.Row) bool { return r.Basis.Uses("level") }) {
			return false
		}
	}
	for _, t := range tasks {
		for who := range t.result.Careers {
			c := &t.result.Careers[who]
			c.Levels, c.Reliabilities, c.Answers = c.Levels[:1], c.Reliabilities[:1], c.Answers[:1]
		}
	}
	return true
}
