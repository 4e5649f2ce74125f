package data

import (
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/balance"
)

// solution is what a cell of a balance adds to that of a grid.
type solution struct {
	Target        maybeNumber `json:"target,omitzero"`
	Solved        string      `json:"solved,omitzero"`
	WithModifiers *int        `json:"with_modifiers,omitzero" csv:",optional"`
	Was           *int        `json:"was,omitzero" csv:",optional"`
	WasSuccess    maybeNumber `json:"was_success,omitzero" csv:",optional"`
	Rung          string      `json:"rung,omitzero" csv:",optional"`
	WasLevel      *int        `json:"was_level,omitzero" csv:",optional"`
	MinRanks      *int        `json:"min_ranks,omitzero" csv:",optional"`
	WasMinRanks   *int        `json:"was_min_ranks,omitzero" csv:",optional"`
	Unreachable   bool        `json:"unreachable,omitzero" csv:",optional"`
	Unbounded     bool        `json:"unbounded,omitzero" csv:",optional"`
	Lapses        *int        `json:"lapses,omitzero" csv:",optional"`
	Take20        bool        `json:"take20,omitzero" csv:",optional"`
}

func balanceGrid(b *balance.Result, door words.Door) extendedGrid {
	return gridWith(b.Grid, door, func(cell int) solution {
		s := &b.Solutions[cell]
		out := solution{
			Solved: string(s.For), WithModifiers: known(&s.Total), Was: known(&s.Was),
			Unreachable: s.Missed, Unbounded: s.Unbounded, Lapses: known(&s.Lapses), Take20: s.Take20Wins,
		}
		if b.Fit != nil {
			t := &b.Fit.Tasks[cell]
			out.Rung, out.WasLevel, out.Unreachable = t.Rung, known(&t.Was.Level), t.Now.Rolled && !t.Now.Level.Known
			out.MinRanks, out.WasMinRanks = known(&t.Now.Ranks), known(&t.Was.Ranks)
		}
		if s.Target != nil {
			out.Target = some(s.Target.Value)
		}
		if s.WasChance != nil {
			out.WasSuccess = chanceValue(s.WasChance.Success)
		}
		return out
	})
}
