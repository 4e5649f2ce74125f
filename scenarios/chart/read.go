package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// maxPoints bounds a chart along any one number.
const maxPoints = 250

// layoutsOf lists, for each key that only some layouts take, those that do.
var layoutsOf = map[words.Key][]Layout{
	"bonus":     {ScreenLayout},
	"target":    {ScreenLayout},
	"party":     {CardLayout, PartyLayout},
	"class":     {BookletLayout, CardLayout},
	"procedure": {BookletLayout, CardLayout},
	"helper":    {BookletLayout, CardLayout, PartyLayout},
	"dc":        {ScreenLayout, CardLayout, PartyLayout},
	"level":     {ScreenLayout, BookletLayout, CardLayout},
	"build":     {ScreenLayout, BookletLayout, CardLayout},
}

// Read makes the spec of a study.
func Read(src grid.Source, s study.Study) (spec Spec, unused []study.Unused, err error) {
	spec = Spec{Layout: Layout(cmp.Or(s.Layout, study.Word(ScreenLayout))), Chances: s.Target}
	if unused = misplaced(s, spec.Layout); unused != nil {
		return spec, unused, nil
	}
	paper, errPaper := s.PaperAmong(src.Papers)
	if err := cmp.Or(errPaper, checkRoom(s, spec.Layout)); err != nil {
		return spec, nil, err
	}
	spec.SmallPaper = paper.Small
	if spec.Layout == ScreenLayout || spec.Layout == BookletLayout { // each ruleset has a grid of all the tasks
		src.MaxCells = min(maxCells, cmp.Or(src.MaxCells, maxCells))
		src.SheetSize = func(checks grid.Spec, targets int) study.Size {
			return study.Size{Rows: float64(targets / len(checks.Rulesets)), Cells: float64(targets)}
		}
	}
	spec.Checks, unused, err = src.Read(s)
	if !s.AsksForTrials() {
		spec.Checks.Engine.Method = odds.Exact // a chart has no room to tell of trials
	}
	return spec, unused, err
}

func misplaced(s study.Study, layout Layout) (unused []study.Unused) {
	for _, key := range study.Keys {
		takers := layoutsOf[key.Name]
		if takers == nil || !s.Has(key.Name) || slices.Contains(takers, layout) {
			continue
		}
		names := make([]string, len(takers))
		for i, taker := range takers {
			names[i] = string(taker)
		}
		unused = append(unused, study.NoEffect(key.Name, "it is for %s, not for %s", words.Key("layout").With(words.List(names, "or")), layout))
	}
	return unused
}

// checkRoom refuses what a chart cannot show.
func checkRoom(s study.Study, layout Layout) error {
	several := func(key words.Key) error {
		return words.Errorf("a chart has no room for several values of %s; give one, or use the table command", key)
	}
	switch {
	case layout == PartyLayout && s.Party == "":
		return words.Errorf("%s needs the characters: add %s", words.Key("layout").With(string(layout)), words.Key("party").With("FILE"))
	case max(len(s.Level), len(s.Bonus), len(s.DC), len(s.Vs), len(s.Target)) > maxPoints:
		return fmt.Errorf("a chart takes at most %d levels, bonuses, DCs, opponents or targets; narrow the range, or give it a step, as in 10..40:5", maxPoints)
	case len(s.Dice) > 1:
		return several("dice")
	case slices.ContainsFunc(s.Helper, func(bonuses study.Numbers) bool { return len(bonuses) > 1 }):
		return several("helper")
	case slices.ContainsFunc(s.Settings, func(s study.Setting) bool { return len(s.Numbers)+len(s.Words) > 1 }):
		return several("set")
	case slices.ContainsFunc(s.With, func(with string) bool { return strings.Contains(with, ",") || strings.Contains(with, "..") }):
		return several("with")
	}
	return nil
}
