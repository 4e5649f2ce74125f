package api

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// startingLevel is where the page's slider starts.
const startingLevel = 5

// plainCheck is what the page must know of a ruleset's check to offer controls that suit it.
type plainCheck struct {
	// Unknowns are those of dc, bonus, ranks and level that bear on it, the most natural to find first.
	Unknowns []string   `json:"unknowns"`
	Bonus    bonusScale `json:"bonus"`
}

// bonusScale is the bonuses that are worth showing.
type bonusScale struct {
	Start int `json:"start"`
	Least int `json:"least"`
	Most  int `json:"most"`
	// MapMost and MapStep are for a map, which has room for fewer of them than a slider.
	MapMost int `json:"map_most"`
	MapStep int `json:"map_step"`
}

// usualScale suits the games in which a bonus is added to a d20. Bookmarks rely on its start.
var usualScale = bonusScale{Start: 5, Least: -5, Most: 35, MapMost: 20, MapStep: 1}

func plainCheckOf(r *ruleset.Ruleset) plainCheck {
	plain, builds := plainCheck{Unknowns: []string{"dc", "bonus", "ranks", "level"}, Bonus: usualScale}, rules.Builtin().Builds
	var checks []plan.Check
	for _, id := range []string{builds.Weakest, builds.Typical, builds.Strongest} {
		p, inputs, err := plan.Sample(r, plan.Situation{Build: r.Builds.Get(id), Inputs: []string{"level"}}, startingLevel)
		if err != nil {
			return plain // the answers tell of the fault
		}
		check, _ := p.Check(inputs...) // Sample has tried it
		checks = append(checks, check)
	}
	typical := checks[1]
	if !typical.Basis.Uses("bonus") && !typical.Basis.Uses("ranks") {
		return plain // only its skills or tasks say how a character counts
	}
	plain.Unknowns = slices.DeleteFunc(plain.Unknowns, func(name string) bool { return !typical.Basis.Uses(name) })
	if own := r.DCOf(nil, nil); own != nil && typical.DC.N == 0 && plain.Unknowns[0] == "dc" {
		plain.Unknowns = append(plain.Unknowns[1:], "dc") // a DC of 0 by the rules is only a penalty, as in percentile games
	}
	plain.Bonus = scaleFor(checks[0].Bonus.N, typical.Bonus.N, checks[2].Bonus.N)
	return plain
}

// scaleFor is the usual scale if its start lies well among the stock characters' bonuses, and else one around those.
func scaleFor(weakest, typical, strongest int) bonusScale {
	const leastRoom, mostColumns, wideStep = 2, 25, 5
	if weakest+leastRoom < usualScale.Start && usualScale.Start < strongest && strongest <= usualScale.Most {
		return usualScale
	}
	scale := bonusScale{Start: typical, Least: min(0, weakest-leastRoom), Most: strongest + max(leastRoom, (strongest-weakest)/3), MapStep: 1}
	if spread := scale.Most - scale.Least; spread > mostColumns {
		scale.MapStep = wideStep * (1 + spread/(wideStep*mostColumns))
	}
	scale.MapMost = scale.Most
	return scale
}
