package scene

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/exact"
)

// maxCells bounds a study of a scene, each of whose cells is much work.
const maxCells = 2_000

// Run plays a scene.
func Run(ctx context.Context, spec Spec) (*Result, error) { return study.Run(ctx, spec, Prepare) }

// Prepare makes each cell's checks, and finds the keys that have no effect on them.
func Prepare(ctx context.Context, spec Spec) (job study.Job[*Result], err error) {
	d, err := spec.draft(ctx)
	if err != nil {
		return job, err
	}
	g := &grid.Grid{Caveats: spec.Checks.Engine.Caveats(), Title: cmp.Or(spec.Checks.Title, spec.Scene.Name), Axes: d.axes, Expect: spec.Checks.Expect}
	if len(spec.Checks.Rulesets) == 1 {
		g.Ruleset = spec.Checks.Rulesets[0].Name
	}
	g.About = spec.about()
	if job.Unused, err = d.review(&g.Caveats); err != nil {
		return job, err
	}
	job.Size = spec.Size()
	job.Run = func(ctx context.Context) (*Result, error) { return d.answer(ctx, g) }
	return job, nil
}

// Chances finds just the exact chance of success in each cell, in the order of a result's.
func Chances(ctx context.Context, spec Spec) ([]float64, error) {
	d, err := spec.draft(ctx)
	if err != nil {
		return nil, err
	}
	chances := make([]float64, len(d.troupes))
	return chances, spec.Checks.Engine.Each(ctx, len(chances), func(i int) error {
		n, err := newNetwork(ctx, d.troupes[i])
		if err == nil {
			chances[i], err = n.chance(ctx, n.asPlayed(spec.Simple))
		}
		return spec.Scene.explain(err)
	})
}

// draft is a study whose cells have their troupes, but no answers yet.
type draft struct {
	Spec
	cells     []cell
	axes      []grid.Axis
	troupes   []*troupe
	obstacles [][]ObstacleOdds // for each cell, with no odds but those of the members' checks
	doubts    yamldoc.Faults   // the parts of ways that these rules have no use for
}

func (s Spec) draft(ctx context.Context) (*draft, error) {
	if err := s.Size().Within(s.Checks.Limit(), study.ThisGrid); err != nil {
		return nil, err
	}
	if cells := s.Size().Cells; cells > maxCells {
		return nil, fmt.Errorf("this would play the scene %.0f times, over the limit of %d; narrow a range, or give it a step, as in 1..20:5", cells, maxCells)
	}
	s.Checks.Engine.Solver = cmp.Or(s.Checks.Engine.Solver, new(exact.Solver))
	d := &draft{Spec: s}
	d.cells, d.axes = s.cells()
	d.troupes, d.obstacles = make([]*troupe, len(d.cells)), make([][]ObstacleOdds, len(d.cells))
	return d, s.Checks.Engine.Each(ctx, len(d.cells), func(i int) (err error) {
		if d.troupes[i], err = newTroupe(s, d.cells[i].checks); err == nil {
			d.obstacles[i], err = d.troupes[i].obstacles(ctx)
		}
		return err
	})
}

// about lists what all the cells have in common.
func (s Spec) about() (about []string) {
	checks := s.Checks
	if actors := checks.Actors(); checks.Party == nil && len(actors) == 1 {
		about = append(about, "four characters: "+checks.NameOf(actors[0]))
	}
	if len(checks.Level) == 1 {
		about = append(about, fmt.Sprint("level ", checks.Level[0]))
	}
	if checks.Stress || s.Scene.Stress {
		about = append(about, "under stress")
	}
	return about
}

func (d *draft) answer(ctx context.Context, g *grid.Grid) (*Result, error) {
	engine := d.Checks.Engine
	places := make([][]int, len(d.cells))
	for i, c := range d.cells {
		places[i] = c.at
	}
	g.Cells, g.At = make([]grid.Cell, len(d.cells)), grid.ListedPlaces(places)
	result := &Result{Grid: g, Scene: d.Scene, Simple: d.Simple, Shift: d.Shift, Details: make([]*Detail, len(d.cells))}
	questions := make([]*question.Question, len(d.cells))
	err := engine.Each(ctx, len(d.cells), func(i int) error {
		n, err := newNetwork(ctx, d.troupes[i])
		if err != nil {
			return err
		}
		p, detail, err := n.study(ctx)
		if err != nil {
			return err
		}
		g.Cells[i], result.Details[i] = n.cell(), detail
		questions[i], g.Cells[i].Tallies = p.question()
		if d.Trace {
			detail.Trace, err = p.trace(engine.Seed)
		}
		return err
	})
	if err != nil {
		return nil, d.Scene.explain(err)
	}
	for _, t := range d.troupes {
		for _, note := range t.notes {
			if assumed := (plan.Assumption{Note: note}); !slices.Contains(g.Assumptions, assumed) {
				g.Assumptions = append(g.Assumptions, assumed)
			}
		}
	}
	answers, err := engine.Answer(ctx, questions, &g.Caveats)
	if err != nil {
		return nil, d.Scene.explain(err)
	}
	for i, detail := range result.Details {
		chance := detail.Best
		if d.Simple {
			chance = detail.Simple
		}
		g.Cells[i].Answer, g.Cells[i].Unexpected = answers[i], g.Expect != nil && !g.Expect.Holds(chance)
	}
	return result, nil
}

// explain says what to do about a scene that is too much work.
func (s *Scene) explain(err error) error {
	if errors.Is(err, exact.ErrTooCostly) {
		return s.Place.Fault("the scene's loops are too much work; let fewer failures lead back, or shrink its counters and resources")
	}
	return err
}

// cell names what is played, and with which numbers.
func (n *network) cell() grid.Cell {
	c := grid.Cell{Subject: &grid.Subject{Ruleset: n.rules.ID, Build: n.members[0].Build}, Terms: new(grid.Terms)}
	if len(n.checks.Dice) > 0 {
		c.Dice = n.checks.Dice[0].String()
	}
	for _, e := range n.endings {
		outcome := describe.Outcome{ID: e.ID, Wins: e.Wins}
		for _, end := range n.scene.Ends {
			if words.ID(end.Key) == e.ID {
				outcome.When = end.Value.Text()
			}
		}
		c.Outcomes = append(c.Outcomes, outcome)
	}
	if len(n.checks.Level) > 0 || n.checks.Party == nil {
		c.Level = plan.Number{N: n.fixed["level"], Known: true}
	}
	for _, setting := range n.scene.Settings {
		value := n.fixed[setting.Key]
		c.Settings = append(c.Settings, plan.Value{Name: setting.Key, N: value, Word: setting.Value.Choice(value)})
	}
	for _, in := range n.checks.Inputs() {
		if in.IsSetting() && n.scene.Settings.Get(in.Name) == nil {
			c.Settings = append(c.Settings, plan.Value{Name: in.Name, N: in.Values[0], Word: cmp.Or(in.Words...)})
		}
	}
	return c
}
