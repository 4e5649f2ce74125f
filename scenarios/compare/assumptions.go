package compare

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// Assumption is something that a comparison rests on, and how far it reaches.
type Assumption struct {
	plan.Assumption
	Rulesets []string // the names of those that make it, unless all do
	rows     int      // how many rest on it
}

var carriedOver = plan.Assumption{Note: "Under other rules a character keeps the same training in the skills that cover the same activities, as far as the cap allows."}

// assumptionsOf says once for all what a grid says of each character.
func assumptionsOf(d *grid.Draft) (all []Assumption) {
	var known ordered.Set[plan.Assumption]
	type grounds struct {
		basis     *plan.Basis
		untrained bool
	}
	brief := map[grounds][]plan.Assumption{} // most rows share theirs
	for _, r := range ordered.Filter(d.Rows, (*grid.Row).HasChecks) {
		on := grounds{r.Basis, r.Untrained}
		if _, ok := brief[on]; !ok {
			brief[on] = grid.BriefAssumptions([]*grid.Row{r})
		}
		made := slices.Concat(brief[on], r.SettableNotes(), d.Spec.Assumptions)
		if c := r.Cast.Character; c != nil && c.Under(r.Ruleset).From != nil {
			made = append(made, carriedOver)
		}
		for _, a := range made {
			at := known.Add(a)
			if at == len(all) {
				all = append(all, Assumption{Assumption: a})
			}
			all[at].rows++
			if !slices.Contains(all[at].Rulesets, r.Ruleset.Name) {
				all[at].Rulesets = append(all[at].Rulesets, r.Ruleset.Name)
			}
		}
	}
	for i, a := range all {
		if len(a.Rulesets) == len(d.Spec.Rulesets) || a.Assumption == carriedOver {
			all[i].Rulesets = nil
		}
	}
	slices.SortStableFunc(all, func(a, b Assumption) int { return cmp.Compare(b.rows, a.rows) })
	return all
}
