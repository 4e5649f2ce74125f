package data

import (
	"io"

	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/balance"
	"github.com/oddsmith/oddsmith/scenarios/scene"
)

// scenePlays is the chance of each play, which both formats give.
type scenePlays struct {
	Best   number `json:"best_play"`
	Simple number `json:"simple_play"`
}

// sceneFacts is what a cell of a scene adds to that of a grid, in JSON.
type sceneFacts struct {
	scenePlays
	Obstacles []obstacle           `json:"obstacles,omitempty"`
	Spotlight members[maybeNumber] `json:"spotlight,omitzero"`
	Resources []resource           `json:"resources,omitempty"`
	Play      []advice             `json:"play,omitempty"`
	Trace     []sceneTurn          `json:"trace,omitempty"`
}

type obstacle struct {
	ID       string `json:"id"`
	Reached  number `json:"reached"`
	EndsHere number `json:"ends_here"`
	PerDC    number `json:"per_dc"`
	Stuck    number `json:"stuck,omitzero"`
	Ways     []way  `json:"ways,omitempty"`
}

type way struct {
	ID     string `json:"id"`
	Tries  number `json:"tries"`
	Closed bool   `json:"closed,omitzero"`
}

type resource struct {
	ID      string   `json:"id"`
	Chances []number `json:"chances"`
	Spent   number   `json:"spent"`
}

type action struct {
	Obstacle string   `json:"obstacle"`
	Way      string   `json:"way,omitzero"`
	Members  []string `json:"members,omitempty"`
	Take     string   `json:"take,omitzero"`
	Helpers  int      `json:"helpers,omitzero"`
	Use      string   `json:"use,omitzero"`
	Resource string   `json:"resource,omitzero"`
	On       string   `json:"on,omitzero"`
}

type advice struct {
	action
	When  [][]limit `json:"when,omitempty"`
	Times number    `json:"times"`
	Text  string    `json:"text"`
}

type sceneTurn struct {
	action
	Rolled  []int  `json:"rolled,omitempty"`
	Bonus   *int   `json:"bonus,omitzero"`
	DC      *int   `json:"dc,omitzero"`
	Vs      *int   `json:"vs,omitzero"`
	Result  string `json:"result,omitzero"`
	Changes string `json:"changes,omitzero"`
}

// sceneColumns is the same in CSV.
type sceneColumns struct {
	scenePlays
	Reached   members[maybeNumber] `csv:"reached."`
	EndsHere  members[maybeNumber] `csv:"ends_here."`
	PerDC     members[maybeNumber] `csv:"per_dc."`
	Spotlight members[maybeNumber] `csv:"spotlight."`
}

type playedScene struct {
	*scene.Result
	door words.Door
}

func (s playedScene) json(w io.Writer) error {
	return gridWith(s.Grid, s.door, s.facts).json(w)
}

func (s playedScene) table() *Table {
	return gridWith(s.Grid, s.door, s.columns).table()
}

func (s playedScene) columns(cell int) (out sceneColumns) {
	d := s.Details[cell]
	out.scenePlays = scenePlays{number(d.Best), number(d.Simple)}
	out.Spotlight = each(d.Spotlight, func(s scene.Share) member[maybeNumber] { return member[maybeNumber]{s.Member, some(s.Share)} })
	for _, o := range d.Obstacles {
		out.Reached = append(out.Reached, member[maybeNumber]{o.ID, some(o.Reached)})
		out.EndsHere = append(out.EndsHere, member[maybeNumber]{o.ID, some(o.EndsHere)})
		out.PerDC = append(out.PerDC, member[maybeNumber]{o.ID, some(o.PerDC)})
	}
	return out
}

func (s playedScene) facts(cell int) sceneFacts {
	d, shared := s.Details[cell], s.columns(cell)
	actionOf := func(a scene.Action) action {
		o := d.Obstacles[a.Obstacle]
		return action{o.ID, o.Ways[a.Way].ID, a.Members, string(a.Take), a.Helpers, string(a.Use), a.Resource, a.On}
	}
	return sceneFacts{
		scenePlays: shared.scenePlays, Spotlight: shared.Spotlight, Obstacles: each(d.Obstacles, obstacleOf),
		Resources: each(d.Resources, func(r scene.Worth) resource {
			return resource{r.ID, each(r.Chances, func(chance float64) number { return number(chance) }), number(r.Spent)}
		}),
		Play: each(d.Play, func(a scene.Advice) advice {
			return advice{actionOf(a.Action), each(a.When, limitsOf), number(a.Times), facts.Advice(s.Scene, a, len(d.Spotlight))}
		}),
		Trace: each(d.Trace, func(t scene.Turn) sceneTurn {
			return sceneTurn{actionOf(t.Action), t.Rolled, known(&t.Bonus), known(&t.DC), known(&t.Vs), t.Result, facts.Changes(t)}
		}),
	}
}

func obstacleOf(o scene.ObstacleOdds) obstacle {
	out := obstacle{ID: o.ID, Reached: number(o.Reached), EndsHere: number(o.EndsHere), PerDC: number(o.PerDC), Stuck: number(o.Stuck)}
	if o.Ways[0].ID != "" {
		out.Ways = each(o.Ways, func(w scene.WayOdds) way { return way{w.ID, number(w.Tries), w.Closed} })
	}
	return out
}

func limitsOf(limits []scene.Limit) []limit {
	return each(limits, func(l scene.Limit) limit { return limit{l.Name, known(&l.Low), known(&l.High)} })
}

// shift is what a cell of a balanced scene adds to that of a grid.
type shift struct {
	Target     number `json:"target"`
	Shift      *int   `json:"shift"`
	WasSuccess number `json:"was_success"`
}

func shiftGrid(r *balance.SceneResult, door words.Door) extendedGrid {
	return gridWith(r.Grid, door, func(cell int) shift {
		s := &r.Shifts[cell]
		return shift{number(s.Target), known(&s.By), number(s.Was)}
	})
}
