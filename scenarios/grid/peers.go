package grid

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// TaskIndex holds the tasks of skills by their ids. Where it is nil, they are searched for. It is for one goroutine.
type TaskIndex map[*ruleset.Skill]map[string]*ruleset.Task

// Task returns the task of a skill that has an id, or nil.
func (x TaskIndex) Task(skill *ruleset.Skill, id string) *ruleset.Task {
	if x == nil {
		return skill.Tasks.Get(id)
	}
	if x[skill] == nil {
		byID := make(map[string]*ruleset.Task, len(skill.Tasks))
		for _, task := range slices.Backward(skill.Tasks) {
			byID[task.Key] = task.Value
		}
		x[skill] = byID
	}
	return x[skill][id]
}

// PeerFinder lines up many tasks across the rulesets of a spec. It is for one goroutine.
type PeerFinder struct {
	spec  Spec
	index TaskIndex
}

// PeerFinder returns a finder for the spec's rulesets.
func (s Spec) PeerFinder() *PeerFinder { return &PeerFinder{s, TaskIndex{}} }

// Peers finds what stands for a task in each of the rulesets. Tasks that the user named line up by
// that name, shared or not. A contest gets a stock opponent, where the spec names none.
func (f *PeerFinder) Peers(t Target) []Target {
	s := &f.spec
	peers := make([]Target, len(s.Rulesets))
	for i, r := range s.Rulesets {
		peer := t.in(r, f.index)
		if peer.Missing != "" && len(s.Tasks) > 0 {
			if named := slices.IndexFunc(s.Targets, func(o Target) bool { return o.Ruleset == r && o.Task.ID == t.Task.ID }); named >= 0 {
				peer = s.Targets[named]
			}
		}
		peer.StockOpponent = peer.Task.Opposed != "" && len(s.DC)+len(s.Vs) == 0
		peers[i] = peer
	}
	return peers
}

// EachActivity repeats each task for each shared id that it stands for. One that stands for none comes once.
func EachActivity(tasks []Target) (all []Target) {
	for _, t := range tasks {
		for _, t.Activity = range ordered.Or(t.Task.SharedIDs(), []string{""}) {
			all = append(all, t)
		}
	}
	return all
}
