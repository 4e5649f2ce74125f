package grid

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Rung is one of the usual DCs, at which a task that has none of its own is rolled.
type Rung struct {
	DC   plan.Number
	Name string // "tough"; empty where the ruleset has no ladder
}

// id tells the rows of one task apart. It is empty where there is no rung.
func (r Rung) id() string {
	if !r.DC.Known {
		return ""
	}
	return fmt.Sprint("/", r.DC.N)
}

// rungsOf lists a ruleset's ladder or, with none, round DCs across what its dice reach.
func rungsOf(r *ruleset.Ruleset) (rungs []Rung) {
	for i, dc := range plan.UsualDCs(r) {
		rung := Rung{DC: plan.Number{N: dc, Known: true}}
		if len(r.Ladder) > 0 {
			rung.Name = strings.ToLower(words.Title(r.Ladder[i].Key))
		}
		rungs = append(rungs, rung)
	}
	return ordered.DistinctBy(rungs, Rung.id)
}

// probed is a target, and what its first check shows.
type probed struct {
	Target
	Probe
}

// withEveryTask gives the tasks of whole rulesets something to be rolled against: a contest gets a
// stock opponent, and a task with no DC, or a skill with no tasks, a target for each rung. It changes
// nothing where the study tests its chances, which were not meant for these, or would pass its limit.
func (s Spec) withEveryTask(ctx context.Context, given []probed) (Spec, []probed, error) {
	isTask := func(p probed) bool { return p.Optional }
	if !s.Skills.IsAll() || s.NamesTasks() || s.Expect != nil || !slices.ContainsFunc(given, isTask) {
		return s, given, nil
	}
	var all []probed
	var assumed []plan.Assumption
	rungs := map[*ruleset.Ruleset][]Rung{}
	tasks, err := s.withBareSkills(ctx, given)
	if err != nil {
		return s, nil, err
	}
	for _, p := range tasks {
		if p.Rung.DC.Known { // the study has one DC for all such tasks
			all = append(all, p)
			continue
		}
		if p.Needs == "dc" && rungs[p.Ruleset] == nil {
			rungs[p.Ruleset] = rungsOf(p.Ruleset)
			assumed = append(assumed, ladderAssumptions(p.Ruleset)...)
		}
		posed, err := s.pose(ctx, p, rungs[p.Ruleset])
		if err != nil {
			return s, nil, err
		}
		all = append(all, posed...)
	}
	if s.SizeOf(len(all)).Cells > float64(s.Limit()) {
		return s, given, nil
	}
	s.Assumptions = slices.Concat(s.Assumptions, assumed)
	return s, all, nil
}

// withBareSkills adds, each in its place among some tasks, the skills that have none.
func (s Spec) withBareSkills(ctx context.Context, tasks []probed) (all []probed, err error) {
	for _, skill := range s.Targets {
		n := len(skill.Skill.Tasks)
		own := tasks[:n]
		if tasks = tasks[n:]; n == 0 {
			skill.Optional = true
			if own, err = s.probeEach(ctx, skill); err != nil {
				return nil, err
			}
		}
		all = append(all, own...)
	}
	return all, nil
}

// pose gives a target the DC or the opponent that it lacks. One that lacks a setting comes back as it is.
func (s Spec) pose(ctx context.Context, p probed, rungs []Rung) ([]probed, error) {
	t := p.Target
	switch {
	case p.Needs == "vs" && !t.StockOpponent:
		t.StockOpponent = true
	case p.Needs == "dc" && !t.Rung.DC.Known && len(rungs) > 0:
		t.Rung = rungs[0]
	case p.Needs != "" || !t.Rung.DC.Known:
		return []probed{p}, nil
	default:
		posed := slices.Repeat([]probed{p}, len(rungs))
		for i, rung := range rungs {
			posed[i].Rung = rung
		}
		return posed, nil
	}
	again, err := s.probeEach(ctx, t)
	if err != nil {
		return nil, err
	}
	if again[0].Needs == "dc" && rungs == nil {
		rungs = rungsOf(t.Ruleset)
	}
	return s.pose(ctx, again[0], rungs)
}

func (s Spec) probeEach(ctx context.Context, targets ...Target) ([]probed, error) {
	probes, err := s.Probe(ctx, targets)
	all := make([]probed, len(targets))
	for i, t := range targets {
		all[i] = probed{t, probes[i]}
	}
	return all, err
}

func ladderAssumptions(r *ruleset.Ruleset) []plan.Assumption {
	if source := r.SourceOf("ladder"); source.Standing == ruleset.Assumed && source.Note != "" {
		return []plan.Assumption{{Note: source.Note}}
	}
	return nil
}

// rollable is some targets, less the optional ones that cannot be rolled as they stand.
type rollable struct {
	targets []Target
	probes  []Probe
	dropped []probed
}

func keepRollable(all []probed) (r rollable) {
	for _, p := range all {
		if !p.Optional || p.Needs == "" && p.HasChecks() {
			r.targets, r.probes = append(r.targets, p.Target), append(r.probes, p.Probe)
		} else {
			r.dropped = append(r.dropped, p)
		}
	}
	return r
}

func (r rollable) hasChecks() bool { return slices.ContainsFunc(r.probes, Probe.HasChecks) }

// warnings name what is dropped, by what it needs.
func (r rollable) warnings() (warnings []words.Text) {
	for _, alike := range ordered.Groups(r.dropped, func(p probed) string { return p.needed().String() }) {
		var ids []string
		for _, p := range alike {
			if p.Task != nil {
				ids = append(ids, p.Task.ID)
			} else {
				ids = append(ids, p.Skill.ID)
			}
		}
		names := words.List(ordered.Distinct(ids), "and")
		if first := alike[0]; first.Needs != "" {
			warnings = append(warnings, words.Say("Left out, as they need %s: %s.", first.needed(), names))
		} else {
			warnings = append(warnings, words.Say("Left out: %s. For the first, %s.", names, first.WhyNone))
		}
	}
	return warnings
}

// needed names the keys that would give a target the input that it misses, if it misses any.
func (p Probe) needed() words.Text {
	switch p.Needs {
	case "":
		return words.Text{}
	case "dc", "vs":
		return words.Say("%s or %s", words.Key("vs"), words.Key("dc"))
	}
	return words.Say("%s", words.Key("set").With(p.Needs+"=N"))
}
