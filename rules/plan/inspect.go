package plan

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Inspection is one check, opened up for those who explain it or look for faults in it. Its methods
// give facts and no words. A number that cannot be computed counts as 0 in them, as the check itself
// has told the fault, or is forbidden anyway. It is for the goroutine of its plan.
type Inspection struct {
	Check
	Err        error // of the check
	NoQuestion error // why the rules cannot ask its question, even where a gate makes that no error

	frame *compose.Frame
	used  slots.FactSet
}

// Inspect works out a check as Check does, and keeps it to be looked into.
func (p *Plan) Inspect(inputs ...int) *Inspection {
	in := &Inspection{frame: compose.NewFrame(&p.own().check, inputs)}
	in.NoQuestion, in.Err = p.own().work(in.frame, &in.used, &in.Check, true)
	return in
}

func (in *Inspection) builder() *compose.Builder { return compose.NewBuilder(in.frame, in.used) }

func (in *Inspection) probe() compose.Probe { return in.builder().Probe() }

// Applies reports whether the rule under a key of the ruleset plays a part in the check.
func (in *Inspection) Applies(key string) bool {
	return in.frame.Check.Holds(in.used, slots.Applied, key)
}

// Try returns the fault that a formula would have within the check, if any. It may roll dice.
func (in *Inspection) Try(f *ruleset.Formula) error {
	s := in.probe()
	s.Bind(f)
	return s.Err()
}

// Value returns what a formula without dice comes to in the check.
func (in *Inspection) Value(f *ruleset.Formula) int { return in.builder().Value(f) }

// Sum is how the bonus or the DC adds up.
type Sum struct {
	Terms []slots.Term       // the formulas of the rules are split into their addends
	Dice  []*ruleset.Formula // the addends that are rolled, which Terms leave out
}

// BonusSum returns the parts of the bonus.
func (in *Inspection) BonusSum() Sum { return in.sum(in.builder().BonusTerms()) }

// DCSum returns the parts of the DC or, in a contest, of the opponent's bonus.
func (in *Inspection) DCSum() Sum {
	sum := in.sum(in.builder().DcTerms())
	base, total := sum.Terms[0].N, 0
	for _, t := range sum.Terms {
		total += t.N
	}
	conditions := in.frame.Check.Situation.Conditions
	var ofBase []slots.Term
	for _, c := range conditions {
		if c.DCTimes != nil && c.BaseOnly {
			gain := in.multiplier(c, base)
			ofBase = append(ofBase, gain)
			base += gain.N
			total += gain.N
		}
	}
	sum.Terms = slices.Insert(sum.Terms, 1, ofBase...) // right after what they multiply
	for _, c := range conditions {
		if c.DCTimes != nil && !c.BaseOnly {
			gain := in.multiplier(c, total)
			sum.Terms = append(sum.Terms, gain)
			total += gain.N
		}
	}
	return sum
}

func (in *Inspection) sum(terms []slots.PendingTerm) Sum {
	check := in.frame.Check
	sum := Sum{Dice: check.RolledParts(terms)}
	for _, t := range terms {
		switch {
		case t.Kind != slots.CharacterBonus && t.Kind != slots.RuleModifier:
			b := in.builder()
			t.N = b.Eval(b.Sum([]slots.PendingTerm{t}))
			sum.Terms = append(sum.Terms, t.Term)
		case t.Formula != nil:
			for _, addend := range slices.DeleteFunc(t.Formula.Terms(), check.RollsDice) {
				sum.Terms = append(sum.Terms, slots.Term{Kind: t.Kind, Formula: addend, Standing: t.Standing, N: in.Value(addend)})
			}
		}
	}
	return sum
}

// multiplier is what a condition adds by multiplying an amount.
func (in *Inspection) multiplier(c *ruleset.Condition, amount int) slots.Term {
	times := in.Value(c.DCTimes)
	return slots.Term{Kind: slots.Multiplier, Owner: &c.Label, Formula: c.DCTimes, Standing: c.Standing, N: amount * (times - 1), Times: times}
}

// Help is what the helpers of a check must roll, and what the actor gains if none of them pass and if
// all do. What depends on dice is unknown.
type Help struct{ DC, Least, Most Number }

// Help returns that of a check whose rules allow helpers.
func (in *Inspection) Help() Help {
	s := in.probe()
	number := func(f *ruleset.Formula, helped int) Number {
		s.Suppose("helped", dice.Const(helped))
		value := s.Bind(f)
		return Number{value.N, value.Op == dice.OpConst}
	}
	aid := in.frame.Check.Layers.Aid()
	return Help{number(aid.DC, 0), number(aid.Bonus, 0), number(aid.Bonus, len(in.frame.Check.Situation.Helpers))}
}

// Contest is how a check is rolled against an opponent.
type Contest struct {
	Tie       string // one of the ruleset.TieWords
	FixedRoll Number // what the opponent's dice count as, where they are not rolled
}

// Contest returns the rules of the check's contest, if it is one that a tie could decide.
func (in *Inspection) Contest() (contest Contest, ok bool) {
	if !in.frame.Check.Contest || !in.Applies("ties") {
		return contest, false
	}
	tie, theirs := in.probe().Contest()
	if contest.Tie = tie; theirs.Op == dice.OpConst {
		contest.FixedRoll = Number{theirs.N, true}
	}
	return contest, true
}

// FailureSetsBack reports whether a failure in the check's procedure does more than call for another
// try, which rules out taking 20.
func (in *Inspection) FailureSetsBack() bool {
	return in.builder().FailureSetsBack()
}
