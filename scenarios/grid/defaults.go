package grid

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// LevelRange spans the levels that the spec's rulesets name. Where none names any, it is the usual ones.
func (s Spec) LevelRange() ruleset.Levels {
	named := ordered.Filter(s.Rulesets, func(r *ruleset.Ruleset) bool { return r.Levels != nil })
	if len(named) == 0 {
		return ruleset.UsualLevels
	}
	span := *named[0].Levels
	for _, r := range named {
		span.First, span.Last = min(span.First, r.Levels.First), max(span.Last, r.Levels.Last)
	}
	return span
}

// AllLevels lists the levels that are shown or tried, unless a study lists others.
func (s Spec) AllLevels() study.Numbers {
	levels := s.LevelRange()
	return study.Range(levels.First, levels.Last)
}

// Probe is what the first check of a target shows.
type Probe struct {
	WhyNone words.Text  // why the target has no checks, if it has none
	Needs   string      // the input that it misses, if any: "dc", "vs" or a setting
	Basis   *plan.Basis // with stand-ins for what it misses
}

// HasChecks reports whether the ruleset has the target, and all else that the spec names.
func (p Probe) HasChecks() bool { return p.WhyNone.IsZero() }

// Probe tries the first check of each target.
func (s Spec) Probe(ctx context.Context, targets []Target) ([]Probe, error) {
	probes, cast := make([]Probe, len(targets)), s.FirstCast()
	return probes, s.Engine.Each(ctx, len(targets), func(i int) error {
		r, err := s.Row(targets[i], cast)
		if err == nil {
			probes[i], err = r.probe()
		}
		return err
	})
}

func (r *Row) probe() (Probe, error) {
	if !r.HasChecks() {
		return Probe{WhyNone: r.WhyNone}, nil
	}
	check, err := r.Plan().Check(r.FirstInputs()...)
	missing, isMissing := errors.AsType[*plan.MissingError](err)
	if !isMissing {
		return Probe{Basis: check.Basis}, err
	}
	sample, inputs, err := r.Cache.Sample(r.Ruleset, r.Situation, r.FirstInputs()...)
	if err != nil {
		return Probe{}, err
	}
	check, err = sample.Check(inputs...)
	return Probe{Needs: missing.Name, Basis: check.Basis}, err
}

// CommonNeed is the input that all targets miss, if there is one.
func CommonNeed(probes []Probe) (need string) {
	for _, p := range probes {
		switch {
		case !p.HasChecks():
		case p.Needs == "" || need != "" && need != p.Needs:
			return ""
		default:
			need = p.Needs
		}
	}
	return need
}

// Tabulate drafts a grid of the targets, against levels and the ladder unless the spec says otherwise.
func (s Spec) Tabulate(ctx context.Context, targets []Target) (*Draft, error) {
	if err := s.refuseEarly(ctx, targets); err != nil {
		return nil, err
	}
	s, targets, err := s.withDefaults(ctx, targets)
	if err != nil {
		return nil, err
	}
	return s.Draft(ctx, targets)
}

// withDefaults returns the spec with the axes that it leaves open filled in, and the targets that are then rolled.
func (s Spec) withDefaults(ctx context.Context, targets []Target) (Spec, []Target, error) {
	hasAxis := s.HasNumberAxis()
	all, err := s.probeEach(ctx, targets...)
	if err != nil {
		return s, nil, err
	}
	if s, all, err = s.withEveryTask(ctx, all); err != nil {
		return s, nil, err
	}
	var probes []Probe
	if kept := keepRollable(all); kept.hasChecks() || kept.dropped == nil {
		s, targets, probes = s.Warning(kept.warnings()...), kept.targets, kept.probes
	} else { // a skill with no known DC is shown against the ladder
		targets = skillsOf(targets)
		if probes, err = s.Probe(ctx, targets); err != nil {
			return s, nil, err
		}
	}
	switch CommonNeed(probes) {
	case "dc":
		s = s.WithLadder(s.Rulesets...)
	case "vs":
		s.Vs = study.Numbers{0, 5, 10, 15, 20, 25}
	}
	if !hasAxis && s.Party == nil {
		s = s.withProgression(probes)
	}
	return s, targets, nil
}

func skillsOf(tasks []Target) (skills []Target) {
	for _, t := range tasks {
		skills = append(skills, Target{Ruleset: t.Ruleset, Skill: t.Skill, Missing: t.Missing})
	}
	return slices.Compact(skills)
}

// WithLadder returns the spec with the named DCs of some rulesets as its DCs.
func (s Spec) WithLadder(rulesets ...*ruleset.Ruleset) Spec {
	s.DC, s.DCNames, s.Assumptions = nil, map[int]string{}, slices.Clip(s.Assumptions)
	for _, r := range slices.Backward(rulesets) {
		s.DC = append(s.DC, plan.UsualDCs(r)...)
		for _, rung := range r.Ladder {
			s.DCNames[rung.Value] = strings.ToLower(words.Title(rung.Key))
		}
		s.Assumptions = append(s.Assumptions, ladderAssumptions(r)...)
	}
	s.DC = slices.Compact(slices.Sorted(slices.Values(s.DC)))
	return s
}

// withProgression adds the levels or, in a game without levels, what a character grows by there,
// unless a build has settled that.
func (s Spec) withProgression(probes []Probe) Spec {
	if len(s.Bonus)+len(s.Members) > 0 {
		return s
	}
	for _, way := range []struct {
		name   string
		axis   *study.Numbers
		values study.Numbers
	}{{"level", &s.Level, s.AllLevels()}, {"ranks", &s.Ranks, study.Range(0, 5)}, {"ability", &s.Ability, study.Range(-2, 4)}} {
		if len(*way.axis) > 0 || s.Actors()[0].Build != "" && way.name != "level" {
			break
		}
		if slices.ContainsFunc(probes, func(p Probe) bool { return p.Basis.Uses(way.name) }) {
			*way.axis = way.values
			break
		}
	}
	return s
}
