package plan

import "github.com/oddsmith/oddsmith/rules/compose"

// Package compose has more on each of these.
type (
	// Situation is what stays the same across the checks of one Plan.
	Situation = compose.Situation
	// Member is a character of a group.
	Member = compose.Member
	// Take is how the actor's dice are read.
	Take = compose.Take
	// NoTake says where or when the rules forbid a way of taking.
	NoTake = compose.NoTake
	// Story is a question from which one trial can be told.
	Story = compose.Story
)

// The ways to make a check.
const (
	Rolled  = compose.Rolled
	Take10  = compose.Take10
	Take20  = compose.Take20
	Passive = compose.Passive
)

// MayNotTry stands among the Members for one whom the rules forbid the check.
const MayNotTry = compose.MayNotTry
