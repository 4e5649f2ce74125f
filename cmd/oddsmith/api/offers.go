package api

import (
	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// offers are an audit's suggestions, as changes to lay over its ruleset.
type offers struct {
	All  value   `json:"all"`
	Size int     `json:"size"` // how many DCs that moves
	Each []offer `json:"each"` // in the order of the suggestions
}

type offer struct {
	Skill   string `json:"skill"`
	Task    string `json:"task"`
	Name    string `json:"name"`
	DC      int    `json:"dc"`
	Finding int    `json:"finding"` // its number, or 0
	Moves   int    `json:"moves"`   // how many DCs, with its own
	Changes value  `json:"changes"`
}

func offersOf(result study.Result) *offers {
	audited, ok := result.(*audit.Result)
	if !ok {
		return nil
	}
	all, each := audited.Offers()
	if all == nil {
		return nil
	}
	found := &offers{All: value{all}, Size: len(audited.Rulesets[0].Suggestions), Each: []offer{}}
	for _, o := range each {
		found.Each = append(found.Each, offer{o.Skill.ID, o.Task.ID, o.Task.Name, o.DC, o.Finding + 1, o.Moves, value{o.Changes}})
	}
	return found
}
