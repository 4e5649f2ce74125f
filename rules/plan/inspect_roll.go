package plan

import (
	"fmt"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file finds what a check rolls, and what it needs, by trying every roll or margin in its formulas.

// Roll returns the actor's roll in dice notation, with the character's numbers filled in.
func (in *Inspection) Roll() string {
	s := in.probe()
	formula := s.Roll()
	if len(formula.Names()) == 0 {
		return formula.String()
	}
	return shown(s.ThrowOf(rollName), formula)
}

// shown writes the dice that a formula came to, or the formula itself where they would be a list of cases.
func shown(throw dice.Throw, formula *ruleset.Formula) string {
	if throw.PicksDice() {
		return formula.String()
	}
	return throw.String()
}

// NamedRolls returns the named rolls that the check mentions, as Roll does the actor's, and its symbol dice.
func (in *Inspection) NamedRolls() (rolls []string) {
	s := in.probe()
	for _, roll := range ruleset.Merged(in.frame.Check.Layers, func(r *ruleset.Rules) yamldoc.Map[*ruleset.Formula] { return r.Rolls }) {
		if !in.Basis.Uses(roll.Key) {
			continue
		}
		throw := s.ThrowOf(roll.Value)
		if span := throw.Bounds()[0]; span.Low != span.High { // a pool of no dice is not worth naming
			rolls = append(rolls, shown(throw, roll.Value))
		}
	}
	return append(rolls, in.symbolDice()...)
}

// rollBounds is what the actor's dice can show.
func (in *Inspection) rollBounds() dice.Span { return in.probe().ThrowOf(rollName).Bounds()[0] }

// WinningRolls are the rolls of the actor with which a check succeeds.
type WinningRolls struct {
	None, All bool
	Span      dice.Span // otherwise; an end is open where it is the dice's own
}

var rollName, successName = ruleset.MustFormula("roll"), ruleset.MustFormula("success")

// WinningRolls returns them where nothing else is left to chance, and they lie side by side.
func (in *Inspection) WinningRolls() (rolls WinningRolls, ok bool) {
	situation := &in.frame.Check.Situation
	procedure := situation.Procedure
	changesCheck := procedure != nil && (len(procedure.Steps) > 0 || !procedure.MakesOwnCheck() || procedure.Harder != nil || procedure.HasMembers())
	if situation.Take != Rolled || changesCheck || procedure.HasChoices() {
		return rolls, false
	}
	supposed := in.probe()
	supposed.Suppose("roll", dice.Var(0))
	succeeds := supposed.Bind(successName)
	if supposed.Err() != nil || !onlyVariable0(succeeds) || in.Try(rollName) != nil {
		return rolls, false
	}
	reach := in.rollBounds()
	if reach.Low == dice.NoLow {
		return rolls, false
	}
	const widest = 2000
	last := min(reach.High, reach.Low+widest)
	runs := runsWhere(succeeds, reach.Low, last)
	switch {
	case len(runs) > 1, last < reach.High && (len(runs) == 0 || runs[0].High != last):
		return rolls, false
	case len(runs) == 0:
		return WinningRolls{None: true}, true
	}
	span := runs[0]
	switch {
	case span.Low == reach.Low && span.High == last:
		return WinningRolls{All: true}, true
	case span.High == last && span.Low < last:
		span.High = dice.NoHigh
	case span.Low == reach.Low && span.High > reach.Low:
		span.Low = dice.NoLow
	}
	return WinningRolls{Span: span}, true
}

func onlyVariable0(e dice.Expr) bool { return !e.Mentions(func(i int) bool { return i != 0 }) }

// runsWhere lists the runs of values, from low to high, for which a test of variable 0 holds.
func runsWhere(test dice.Expr, low, high int) (runs []dice.Span) {
	for n := low; n <= high; n++ {
		if holds, _ := test.Eval([]int{n}); holds == 0 {
			continue
		}
		if len(runs) == 0 || runs[len(runs)-1].High != n-1 {
			runs = append(runs, dice.Span{Low: n})
		}
		runs[len(runs)-1].High = n
	}
	return runs
}

// Margins returns the range of margins of some outcomes, by their index, where the rules give those
// outcomes in another way that comes down to such ranges in this check.
func (in *Inspection) Margins() map[int]dice.Span {
	g := in.frame.Check.Grading
	switch {
	case in.NoQuestion != nil:
		return nil
	case g.By != nil && in.isMargin(g.By):
		spans := map[int]dice.Span{}
		for _, i := range g.Ranged() {
			spans[i] = *g.List[i].Range
		}
		return spans
	case g.ByFormula():
		return in.marginsOfFormulas()
	}
	return nil
}

func (in *Inspection) isMargin(f *ruleset.Formula) bool {
	s := in.probe()
	s.Suppose("margin", dice.Var(0))
	value := s.Bind(f)
	return value.Op == dice.OpVar && value.N == 0
}

func (in *Inspection) marginsOfFormulas() map[int]dice.Span {
	outcome, ok := in.probe().OutcomeByMargin()
	if !ok || !onlyVariable0(outcome) {
		return nil
	}
	const widest = 200
	spans, last := map[int]dice.Span{}, -1
	for margin := -widest; margin <= widest; margin++ {
		i, _ := outcome.Eval([]int{margin})
		switch _, seen := spans[i]; {
		case i == last:
		case seen:
			return nil
		case last < 0:
			spans[i] = dice.Span{Low: dice.NoLow, High: dice.NoHigh}
		default:
			spans[last] = dice.Span{Low: spans[last].Low, High: margin - 1}
			spans[i] = dice.Span{Low: margin, High: dice.NoHigh}
		}
		last = i
	}
	return spans
}

// symbolDice returns the symbol dice that the check rolls: "3 green".
func (in *Inspection) symbolDice() (rolled []string) {
	if !in.Applies("symbol_dice") {
		return nil
	}
	s := in.probe()
	for _, die := range in.frame.Check.Layers.SymbolDice() {
		switch count := s.Bind(die.Value.Number()); {
		case count.Op != dice.OpConst:
			rolled = append(rolled, die.Value.Number().Text()+" "+words.Spoken(die.Key))
		case count.N > 0:
			rolled = append(rolled, fmt.Sprint(count.N, " ", words.Spoken(die.Key)))
		}
	}
	return rolled
}
