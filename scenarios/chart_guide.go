package scenarios

import (
	"context"
	"fmt"

	"github.com/oddsmith/oddsmith/rules"
)

// Guide is the hardest DC at which a build has at least some chances, level by level.
type Guide struct {
	About           string // the build
	Levels, Targets Axis
	DCs             [][]rules.Number // for each level, for each target; unknown where no DC will do
	Open            bool             // the study left the levels to the chart, which may drop some
}

func (s *screener) addGuides(ctx context.Context) error {
	targets := orElse(s.Target, Percents{90, 65, 35})
	d, err := s.sketch(ctx, s.check, func(study *Study) { s.forBuilds(study); study.Level, study.DC = s.levels, Range(-20, 120) })
	if err != nil {
		return err
	}
	s.guides = append(s.guides, func(ctx context.Context) (Result, error) {
		answers, err := engine{opts: s.opts}.decide(ctx, d.questions)
		if err != nil {
			return nil, err
		}
		for i := range answers {
			d.grid.Cells[i].Answer = answers[i]
		}
		for _, own := range groupBy(entries(d), entry.who) {
			g := &Guide{About: own[0].who(), Levels: along("level").Axis, Targets: Axis{Title: "Chance"}, Open: len(s.Level) == 0}
			for _, t := range targets {
				g.Targets.Points = append(g.Targets.Points, Point{Label: fmt.Sprint(t, "%")})
			}
			for _, level := range groupBy(own, func(e entry) Point { return e.point("level") }) {
				dcs := make([]rules.Number, len(targets))
				for _, e := range level {
					for i, t := range targets {
						if e.cell.Answer != nil && e.cell.Answer.Success.Value >= float64(t)/100-tolerance {
							dcs[i] = e.cell.DC
						}
					}
				}
				g.Levels.Points, g.DCs = append(g.Levels.Points, level[0].point("level")), append(g.DCs, dcs)
			}
			s.Guides = append(s.Guides, g)
		}
		return nil, nil
	})
	return nil
}
