// Package question holds what the engines answer: dice to roll, and where each result leads.
// It knows no rules, and is all that the engines need besides package dice.
package question

import (
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Question is what both engines answer: the dice to roll, and how they lead to a next state or an
// ending. It is a plain value with no display names. A trial starts at step 0 with the state Start.
// A single check has one step, no state, and only cases that end.
type Question struct {
	Start   []int
	Steps   []Step
	Wins    []bool // one for each ending: whether it counts as success
	Tallies int    // how many sums a trial keeps; in a procedure the first counts its checks
	Hidden  []int  // the places in the state of what the players cannot see when they choose
	Aim     Aim    // what they choose for
	// Variants is how many of the last steps are each another step as some states take it, with their own dice.
	Variants int
}

// Aim is what makes one play better than another. Its zero value is the highest chance of success.
type Aim struct {
	Tally, Sign int // with a Sign of 1 the highest mean of that tally, and with -1 the lowest
	// Thrifty takes, of equally good plays, the one that spends least and ends soonest. Otherwise the
	// earlier option is kept. To spend is to change a tally, or to lower one of the first Counters.
	Thrifty  bool
	Counters int
	Place    string // where the choices are written, for an error to name
}

// Step throws dice, and takes the first case that holds. The last case always holds.
//
// The throw never sees the state, and its values carry no bonus or DC: those stand in the cases.
// So questions that differ only in bonus or DC have equal throws, and can share one tally of rolls.
type Step struct {
	Throw dice.Throw
	Cases []Case
	// Chooses marks a step at which the players pick any case that holds; one always does. Such a step
	// has no dice, and its cases only lead to other steps.
	Chooses bool
	Option  bool // the step carries out what was chosen, so what it changes is spent
}

// Case is one way on from a step. The variables of its expressions are the state before the step,
// followed by the values of the throw.
type Case struct {
	When dice.Expr
	Set  []dice.Expr // the whole next state; empty where the case ends the trial
	Add  []dice.Expr // one for each tally; tallies are never read, so they may grow without bound
	Next Target
}

// Target is a step or an ending, by its index.
type Target struct {
	Ends  bool
	Index int
}

// Goto returns a case that changes nothing, and leads to a step.
func Goto(when dice.Expr, step, counters, tallies int) Case {
	unchanged := make([]dice.Expr, counters)
	for i := range unchanged {
		unchanged[i] = dice.Var(i)
	}
	return Case{When: when, Set: unchanged, Add: make([]dice.Expr, tallies), Next: Target{Index: step}}
}

// Single reports whether q is a single check, which always ends after its first throw.
func (q *Question) Single() bool {
	for _, c := range q.Steps[0].Cases {
		if !c.Next.Ends {
			return false
		}
	}
	return true
}

// Key is the same for equal questions only.
func (q *Question) Key() string {
	buffer := keyBuffers.Get().(*[]byte)
	defer keyBuffers.Put(buffer)
	key := dice.AppendInts((*buffer)[:0], len(q.Start), len(q.Steps), len(q.Wins), q.Tallies, len(q.Hidden))
	key = dice.AppendInts(key, q.Hidden...)
	key = dice.AppendInts(key, q.Start...)
	key = dice.AppendInts(key, q.Variants, q.Aim.Tally, q.Aim.Sign, dice.Bool(q.Aim.Thrifty).N, q.Aim.Counters, len(q.Aim.Place))
	key = append(key, q.Aim.Place...)
	for _, wins := range q.Wins {
		key = dice.Bool(wins).AppendKey(key)
	}
	for _, step := range q.Steps {
		key = dice.AppendInts(step.Throw.AppendKey(key), len(step.Cases), dice.Bool(step.Chooses).N, dice.Bool(step.Option).N)
		for _, c := range step.Cases {
			key = dice.AppendInts(dice.Bool(c.Next.Ends).AppendKey(key), c.Next.Index, len(c.Set))
			key = c.When.AppendKey(key)
			for _, e := range c.Set {
				key = e.AppendKey(key)
			}
			for _, e := range c.Add {
				key = e.AppendKey(key)
			}
		}
	}
	*buffer = key
	return string(key)
}

var keyBuffers = sync.Pool{New: func() any { return new([]byte) }}
