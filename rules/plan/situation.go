package plan

import "github.com/oddsmith/oddsmith/rules/compose"

// What a plan is given, and what it can tell of a trial. Package compose documents each.
type (
	Situation = compose.Situation
	Member    = compose.Member
	Take      = compose.Take
	NoTake    = compose.NoTake
	Story     = compose.Story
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
