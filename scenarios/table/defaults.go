package table

import (
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Defaults are a DC and an opponent's bonus for the tasks that lack one. Either may be absent.
type Defaults struct{ DC, Vs plan.Number }

func readDefaults(s study.Study) (d Defaults, err error) {
	if len(s.DefaultDC) > 1 || len(s.DefaultVs) > 1 {
		return d, words.Errorf("%s and %s take one number each; for several, name the tasks and give %s or %s",
			words.Key("default-dc"), words.Key("default-vs"), words.Key("dc"), words.Key("vs"))
	}
	only := func(numbers study.Numbers) plan.Number {
		if len(numbers) == 0 {
			return plan.Number{}
		}
		return plan.Number{N: numbers[0], Known: true}
	}
	return Defaults{only(s.DefaultDC), only(s.DefaultVs)}, nil
}

// supply returns the targets with the defaults that they lack. A default that none lacks is unused.
func (d Defaults) supply(ctx context.Context, checks grid.Spec, targets []grid.Target) (supplied []grid.Target, unused []study.Unused, err error) {
	if d == (Defaults{}) {
		return targets, nil, nil
	}
	probes, err := checks.Probe(ctx, targets)
	if err != nil {
		return nil, nil, err
	}
	supplied = slices.Clone(targets)
	needed := map[string]bool{}
	for i, probe := range probes {
		needed[probe.Needs] = true
		switch probe.Needs {
		case "dc":
			supplied[i].Rung.DC = d.DC
		case "vs":
			supplied[i].Opponent = d.Vs
		}
	}
	if d.DC.Known && !needed["dc"] {
		unused = append(unused, study.NoEffect("default-dc", "no task here lacks a DC"))
	}
	if d.Vs.Known && !needed["vs"] {
		unused = append(unused, study.NoEffect("default-vs", "no task here lacks an opponent"))
	}
	return supplied, unused, nil
}

func (d Defaults) about() (about []string) {
	if d.DC.Known {
		about = append(about, fmt.Sprintf("DC %d where a task has none", d.DC.N))
	}
	if d.Vs.Known {
		about = append(about, fmt.Sprintf("contests against %+d", d.Vs.N))
	}
	return about
}
