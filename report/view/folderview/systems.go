package folderview

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/scene"
	"github.com/oddsmith/oddsmith/scenarios/spend"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Systems names the rule systems that any plot of a folder may set side by side, as they first appear.
func Systems(parts []*Part) (names []string) {
	for _, part := range parts {
		names = append(names, part.systems...)
	}
	return ordered.Distinct(names)
}

func systemsOf(result study.Result) (names []string) {
	switch result := result.(type) {
	case *compare.Result:
		return result.Systems
	case *grid.Grid:
		return rulesetsOn(result.Axes)
	case *scene.Result:
		return rulesetsOn(result.Axes)
	case *spend.Result:
		for _, c := range result.Cases {
			for _, system := range c.Systems {
				names = append(names, system.Name)
			}
		}
	}
	return names
}

func rulesetsOn(axes []grid.Axis) (names []string) {
	if at := slices.IndexFunc(axes, func(a grid.Axis) bool { return a.Key == "ruleset" }); at >= 0 {
		for _, point := range axes[at].Points {
			names = append(names, point.Label)
		}
	}
	return names
}
