package table

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// The procedure by which a party rolls together, and its settings. Every ruleset inherits them.
const (
	groupProcedure  = "group"
	needSetting     = "need"
	opponentSetting = "vs_rolls"
)

// The largest parties whose group checks come with their members' own. The work grows fast with the size,
// and in a contest it is done for each roll of the opponent.
const mostTogether, mostInContest = 20, 6

// together finds how a party fares as a group, at the check that a draft has for each member alone. It
// is nil where the rules have no such group check, as for a task that is a procedure already.
func together(ctx context.Context, alone *grid.Draft) (*grid.Together, error) {
	spec, axes := alone.Spec, alone.Grid.Axes
	if spec.Party == nil || spec.Procedure != "" || len(axes) != 1 || axes[0].Key != "character" {
		return nil, nil
	}
	spec.Procedure, spec.NoTake10, spec.Expect = groupProcedure, !spec.TakeBest, nil
	spec.Engine.Method, spec.Engine.Progress = odds.Exact, nil
	if !spec.PartyIsGroup() || spec.Misfits(spec.Targets) != nil {
		return nil, nil
	}
	found, contest := &grid.Together{Size: len(spec.Party.Characters)}, alone.Grid.Cells[0].Vs.Known
	if found.Size > mostTogether || contest && found.Size > mostInContest {
		return found, nil
	}
	ruled, err := groupCell(ctx, spec)
	if ruled == nil {
		return nil, err
	}
	found.Ruled = settingOf(ruled, needSetting).N
	found.OpponentRollsOnce = contest && settingOf(ruled, opponentSetting).Word == "once"
	for _, need := range slices.Compact(slices.Sorted(slices.Values([]int{1, (found.Size + 1) / 2, found.Size, found.Ruled}))) {
		cell := ruled
		if need != found.Ruled {
			asked := spec
			asked.Settings = append(slices.Clip(spec.Settings), study.Setting{Name: needSetting, Numbers: study.Numbers{need}})
			if cell, err = groupCell(ctx, asked); cell == nil {
				return nil, err
			}
		}
		found.AtLeast = append(found.AtLeast, grid.AtLeast{Need: need, Answer: cell.Answer})
	}
	return found, nil
}

// groupCell answers the one check of a spec. It is nil if the rules do not allow that check, or do not ask how many must pass.
func groupCell(ctx context.Context, spec grid.Spec) (*grid.Cell, error) {
	d, err := spec.Draft(ctx, spec.Targets)
	if err != nil || d.Review() != nil {
		return nil, ctx.Err()
	}
	cell := &d.Grid.Cells[0]
	if spec.TakeBest {
		_, err = d.Answer(ctx)
	} else { // the chance alone is less work
		var answers []*odds.Answer
		answers, err = spec.Engine.Decide(ctx, d.Questions)
		cell.Answer = cmp.Or(answers...)
	}
	if err != nil || cell.Answer == nil || settingOf(cell, needSetting).Name == "" {
		return nil, err
	}
	return cell, nil
}

func settingOf(cell *grid.Cell, name string) plan.Value {
	if i := slices.IndexFunc(cell.Settings, func(v plan.Value) bool { return v.Name == name }); i >= 0 {
		return cell.Settings[i]
	}
	return plan.Value{}
}
