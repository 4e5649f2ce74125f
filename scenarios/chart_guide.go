package scenarios

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
)

// Guide is the hardest DC at which a build has at least some chances, level by level.
type Guide struct {
	About           string // the build
	Levels, Targets Axis
	DCs             [][]rules.Number // for each level, for each target; unknown where no DC will do
	Open            bool             // the study left the levels to the chart, which may drop some
}

// addGuides balances the plain check for each build.
func (s *screener) addGuides(ctx context.Context) error {
	varied, err := s.vary(s.ruleset, func(study *Study) {
		s.forBuilds(study)
		study.Level, study.Target = s.levels, orElse(s.Target, Percents{90, 65, 35})
	})
	if err != nil {
		return err
	}
	b := &balancer{solve: ForDC}
	if err := b.layOut(ctx, varied, s.check); err != nil {
		return err
	}
	if err := s.count(len(b.grid.Cells) * len(b.Target)); err != nil {
		return err
	}
	s.guides = append(s.guides, func(ctx context.Context) error {
		result, err := b.run(ctx)
		if err == nil {
			s.Guides = b.guides(result.(*Balance), len(s.Level) == 0)
		}
		return err
	})
	return nil
}

// guides reads a balance whose cells run by build, then level, then target.
func (b *balancer) guides(balance *Balance, open bool) (guides []*Guide) {
	levels, targets := numberAxis(input{name: "level", values: b.Level}), Axis{Title: "Chance", Points: targetAxis(b.Target).Points}
	if len(b.Level) == 0 {
		levels.Points = []Point{{Label: "any"}}
	}
	dcs := make([]rules.Number, len(balance.Solutions))
	for i, solution := range balance.Solutions {
		dcs[i] = solution.Value
	}
	byLevel := slices.Collect(slices.Chunk(dcs, len(b.Target)))
	for own := range slices.Chunk(byLevel, len(levels.Points)) {
		guides = append(guides, &Guide{b.rows[len(guides)].situation.Build.Name, levels, targets, own, open})
	}
	return guides
}
