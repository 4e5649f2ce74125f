package chart

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// drafter drafts one ruleset's part of a chart.
type drafter struct {
	spec    Spec
	ruleset *ruleset.Ruleset
	checks  grid.Spec   // those of the spec, under this ruleset alone
	builds  study.Names // whom the part is for, where it is not for every build
	part    *Charted
	work    *work
}

// add drafts a grid that is to be answered and printed, and returns its cells.
func (d *drafter) add(ctx context.Context, checks grid.Spec, targets []grid.Target) ([]entry, error) {
	size := checks.SizeOf(len(targets))
	if err := cmp.Or(size.Within(checks.Limit(), study.ThisGrid), d.work.room(size)); err != nil {
		return nil, err
	}
	if d.work.onlyCounts {
		return nil, d.work.count(size)
	}
	draft, err := checks.Draft(ctx, targets)
	if err != nil {
		return nil, err
	}
	return entriesOf(draft), d.work.keep(draft)
}

// bare is the ruleset's plain check.
func (d *drafter) bare() []grid.Target { return grid.Bare(d.ruleset) }

// impersonal returns checks with no character and nothing to beat.
func impersonal(checks grid.Spec) grid.Spec {
	checks.Level, checks.Builds, checks.Bonus, checks.DC, checks.Vs, checks.Party = nil, nil, nil, nil, nil, nil
	return checks
}

// probePlain tries a build's plain check, with nothing of the study's but its dice.
func (d *drafter) probePlain(ctx context.Context) (grid.Probe, error) {
	plain := grid.Spec{Rulesets: d.checks.Rulesets, Dice: d.checks.Dice, Builds: d.builds, Engine: d.checks.Engine, Cache: d.checks.Cache}
	probes, err := plain.Probe(ctx, d.bare())
	return probes[0], err
}

// levels returns the study's levels, or else the usual ones if the ruleset's characters grow by level.
func (d *drafter) levels(ctx context.Context, usual study.Numbers) (study.Numbers, error) {
	plain, err := d.probePlain(ctx)
	if !plain.Basis.Uses("level") {
		return d.checks.Level, err
	}
	return ordered.Or(d.checks.Level, usual), err
}

// ladder lists the ruleset's named DCs.
func (d *drafter) ladder() study.Numbers { return grid.Spec{}.WithLadder(d.ruleset).DC }

// usualOpponents are the bonuses that contests are shown against, unless the study gives some.
// A skill with many contests has room for only one.
func usualOpponents(contests int) study.Numbers {
	if contests > 2 {
		return study.Numbers{10}
	}
	return study.Numbers{0, 10, 20}
}

// batch is targets that are rolled against the same DCs or opponents, or each against its own DC.
type batch struct {
	targets        []grid.Target
	dcs, opponents study.Numbers
}

// rolls drafts targets, each against what it needs: its own DC or tiers, opponents, or the ladder.
// The entries are in the order of the targets.
func (d *drafter) rolls(ctx context.Context, checks grid.Spec, targets []grid.Target) ([]entry, error) {
	unopposed := checks
	unopposed.Vs = nil
	probes, err := unopposed.Probe(ctx, targets)
	if err != nil {
		return nil, err
	}
	batches, order := d.batchesOf(targets, probes, checks.DC)
	var all []entry
	for _, b := range batches {
		if !slices.ContainsFunc(b.targets, func(t grid.Target) bool { return t.Missing == "" }) {
			continue
		}
		checks.DC, checks.Vs = b.dcs, b.opponents
		added, err := d.add(ctx, checks, b.targets)
		if err != nil {
			return nil, err
		}
		all = append(all, added...)
	}
	slices.SortStableFunc(all, func(a, b entry) int { return order[*a.row.Target] - order[*b.row.Target] })
	return all, nil
}

// batchesOf sorts targets by what they are rolled against, and returns the place of each. A task that was not asked
// for by name and has no DC is left out, unless its skill would then be; the skill then stands for it.
func (d *drafter) batchesOf(targets []grid.Target, probes []grid.Probe, givenDCs study.Numbers) (batches []*batch, order map[grid.Target]int) {
	contests, shown := map[*ruleset.Skill]int{}, map[*ruleset.Skill]bool{}
	for i, t := range targets {
		if probes[i].Needs == "vs" {
			contests[t.Skill]++
		}
		shown[t.Skill] = shown[t.Skill] || !t.Optional || probes[i].Needs == "" || probes[i].Needs == "vs"
	}
	ladder, order := d.ladder(), map[grid.Target]int{}
	for i, t := range targets {
		dcs, opponents := givenDCs, study.Numbers(nil)
		switch need := probes[i].Needs; {
		case need == "vs", t.Task == nil && len(d.checks.Vs) > 0:
			opponents = ordered.Or(d.checks.Vs, usualOpponents(contests[t.Skill]))
		case !shown[t.Skill]:
			t, dcs, shown[t.Skill] = grid.Target{Ruleset: t.Ruleset, Skill: t.Skill}, ladder, true
		case need != "" && t.Optional:
			continue
		case need == "dc":
			dcs = ladder
		case t.Task != nil && t.Missing == "" && len(dcs) == 0:
			for _, tier := range t.Task.Tiers {
				dcs = append(dcs, tier.Value)
			}
		}
		at := slices.IndexFunc(batches, func(b *batch) bool { return slices.Equal(b.dcs, dcs) && slices.Equal(b.opponents, opponents) })
		if at < 0 {
			at, batches = len(batches), append(batches, &batch{dcs: dcs, opponents: opponents})
		}
		batches[at].targets, order[t] = append(batches[at].targets, t), i
	}
	return batches, order
}
