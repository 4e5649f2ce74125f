package api

import (
	"github.com/oddsmith/oddsmith/scenarios/spend"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// bestRanks is a choice of spend, which the page can give to a member of a party.
type bestRanks struct {
	Character string         `json:"character,omitempty"` // the member for whom it was made
	Ranks     map[string]int `json:"ranks"`               // by skill
}

// ranksOf lists the choices under a result's first ruleset. A curve has no one choice.
func ranksOf(result study.Result) (all []bestRanks) {
	spent, ok := result.(*spend.Result)
	if !ok || spent.Aim == spend.ForCurve {
		return nil
	}
	for _, c := range spent.Cases {
		best := bestRanks{c.Character, map[string]int{}}
		for _, bought := range c.Systems[0].Choices[0].Ranks {
			best.Ranks[bought.Skill.ID] = bought.N
		}
		all = append(all, best)
	}
	return all
}
