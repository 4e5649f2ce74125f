package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/spelling"
)

// Explain tells how the latest check adds up.
func (p *Plan) Explain() Explanation {
	s := p.situation
	e := Explanation{Contest: p.contest, Dice: p.actorsDice()}
	if s.Task != nil {
		view := p.ruleset.viewTask(s.Skill, s.Task)
		e.Task = &view
	}
	if s.Procedure != nil {
		e.Procedure = &s.Procedure.Label
	}
	if p.Uses("bonus") && len(s.Members) == 0 {
		e.Bonus = p.explainSum(p.bonusTerms())
	}
	if p.Uses("dc") {
		e.Against = p.explainDC()
	}
	notes := []string{p.explainDice(), p.explainHelp(), p.explainTies(), p.explainNaturals(), p.explainCost()}
	notes = slices.Insert(notes, 0, p.rollNeeded()) // last, as it may look at rules that the check does not use
	e.Notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" })
	return e
}

// actorsDice names what the actor rolls, with the character's numbers filled in.
func (p *Plan) actorsDice() string {
	s := p.newStep()
	formula, _ := s.dice("roll")
	if name, _ := formula.Name(); name == "new_roll" {
		formula, _ = s.dice(name)
	}
	if len(formula.Names()) == 0 {
		return formula.String()
	}
	s.aid = nil // before any help, which may change the dice
	return s.binder.Throw([]dice.Expr{s.bind(rollName)}).String()
}

func (p *Plan) explainSum(terms []term) (parts []Term) {
	for i, t := range terms {
		if t.name != "" {
			parts = append(parts, Term{t.name, p.eval(new(p.sum([]term{t}))), t.standing})
			continue
		}
		if t.formula == nil {
			continue
		}
		for _, addend := range t.formula.addends() {
			if p.rollsDice(addend) {
				continue
			}
			part := Term{strings.TrimPrefix(addend.Prose(), "-"), p.now(addend), t.standing}
			if names := addend.Names(); len(names) == 0 {
				part.Name = "modifier"
			} else if source := p.ruleset.SourceOf(names[0]); len(names) == 1 && !builtinNames[names[0]] {
				part.Standing = cmp.Or(source.Standing, part.Standing)
			}
			if alwaysShown := i == 0 && (part.Name == "ranks" || part.Name == "ability"); part.N != 0 || alwaysShown {
				parts = append(parts, part)
			}
		}
	}
	if parts == nil {
		parts = []Term{{Name: "bonus"}}
	}
	return parts
}

func (p *Plan) explainDC() []Term {
	terms := p.dcTerms()
	parts := p.explainSum(terms)
	if base := terms[0].formula; base != nil && len(base.Names()) > 0 {
		parts[0].Name += " (" + base.Prose() + ")"
	}
	total := p.eval(new(p.sum(terms)))
	for _, c := range p.situation.Conditions {
		if c.DCTimes != nil {
			times := p.now(c.DCTimes)
			parts = append(parts, Term{fmt.Sprintf("%s (× %d)", c.Name, times), total * (times - 1), c.Standing})
			total *= times
		}
	}
	return parts
}

// rollNeeded says what the dice must show, where nothing else is left to chance.
func (p *Plan) rollNeeded() string {
	if p.situation.Take != Rolled {
		return ""
	}
	thrown, supposed := p.newStep(), p.newStep()
	supposed.known["roll"] = dice.Var(0)
	succeeds := supposed.bind(own("success"))
	reach := thrown.binder.Throw([]dice.Expr{thrown.bind(rollName)}).Bounds()[0]
	const widest = 2000
	procedure := p.situation.Procedure
	ownStages := procedure != nil && (len(procedure.Steps) > 0 || !procedure.ownCheck() || procedure.Harder != nil || procedure.HasMembers())
	if failed := p.err != nil; failed || ownStages || reach.Low == dice.NoLow || mentionsVar(succeeds, func(i int) bool { return i != 0 }) {
		p.err = nil
		return ""
	}
	var runs []dice.Span
	last := min(reach.High, reach.Low+widest)
	for roll := reach.Low; roll <= last; roll++ {
		if wins, _ := succeeds.Eval([]int{roll}); wins == 0 {
			continue
		}
		if len(runs) == 0 || runs[len(runs)-1].High != roll-1 {
			runs = append(runs, dice.Span{Low: roll})
		}
		runs[len(runs)-1].High = roll
	}
	switch {
	case last < reach.High && (len(runs) != 1 || runs[0].High != last):
		return ""
	case len(runs) == 0:
		return "No roll succeeds."
	case len(runs) > 1:
		return ""
	case runs[0] == dice.Span{Low: reach.Low, High: last}:
		return "Every roll succeeds."
	case runs[0].High == last && runs[0].Low < last:
		runs[0].High = dice.NoHigh
	case runs[0].Low == reach.Low && runs[0].High > reach.Low:
		runs[0].Low = dice.NoLow
	}
	return fmt.Sprintf("Needs a roll of %s on %s.", spanText(runs[0]), p.actorsDice())
}

// marginsOfOutcomes finds the range of each outcome in the latest check, where outcomes are formulas
// that come down to ranges of the margin.
func (p *Plan) marginsOfOutcomes() map[int]dice.Span {
	byFormula := slices.ContainsFunc(p.ending.List, func(rule OutcomeRule) bool { return rule.When != nil })
	if !byFormula || p.questions == nil {
		return nil
	}
	s := p.newStep()
	s.known["margin"], s.rolled = dice.Var(0), false
	outcome := s.outcome()
	if p.err != nil || s.threw || mentionsVar(outcome, func(i int) bool { return i != 0 }) {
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
			spans[last], spans[i] = dice.Span{Low: spans[last].Low, High: margin - 1}, dice.Span{Low: margin, High: dice.NoHigh}
		}
		last = i
	}
	return spans
}

func (p *Plan) explainDice() string {
	var notes []string
	for _, f := range p.rolledParts(p.bonusTerms()) {
		notes = append(notes, fmt.Sprintf("The bonus also gains %s.", f))
	}
	if p.Uses("dc") {
		for _, f := range p.rolledParts(p.dcTerms()) {
			notes = append(notes, fmt.Sprintf("The DC also gains %s.", f))
		}
	}
	return strings.Join(notes, " ")
}

func (p *Plan) explainHelp() string {
	helpers := p.situation.Helpers
	if len(helpers) == 0 || p.layers.aid() == nil {
		return ""
	}
	bonuses := make([]string, len(helpers))
	for i, bonus := range helpers {
		bonuses[i] = fmt.Sprintf("%+d", bonus)
	}
	note := "Helpers roll at " + spelling.List(bonuses, "and")
	dc, least, most := p.helpWorth()
	if dc.Known {
		note += fmt.Sprint(" against DC ", dc.N)
	}
	switch {
	case !least.Known || !most.Known:
		note += ", and add " + p.layers.aid().Bonus.Prose()
	case least.N == 0 && most.N != 0:
		note += fmt.Sprintf(", and add up to %+d", most.N)
	case least != most:
		note += fmt.Sprintf(", and are worth %+d to %+d in all", least.N, most.N)
	}
	return note + "."
}

// helpWorth returns the helpers' DC, and what the actor gains if none of them pass and if all do.
// Those that depend on dice are unknown.
func (p *Plan) helpWorth() (dc, least, most Number) {
	s, aid := p.newStep(), p.layers.aid()
	number := func(f *Formula, helped int) Number {
		s.known["helped"] = dice.Const(helped)
		value := s.bind(f)
		return Number{value.N, value.Op == dice.OpConst}
	}
	return number(aid.DC, 0), number(aid.Bonus, 0), number(aid.Bonus, len(p.situation.Helpers))
}

// newStep returns a builder for looking into the latest check.
// The counters of a procedure stand at their start.
func (p *Plan) newStep() *stepBuilder {
	s := (&questionBuilder{plan: p}).step(&Stage{})
	if procedure := p.situation.Procedure; procedure != nil {
		for _, counter := range procedure.Counters {
			s.known[counter.Key] = s.bind(counter.Value)
		}
	}
	return s
}

func (p *Plan) explainTies() string {
	if !p.contest || !p.applied["ties"] {
		return ""
	}
	s := p.newStep()
	note := tieText(s.tieWinner())
	if theirs := s.bind(vsRollName); theirs.Op == dice.OpConst {
		return fmt.Sprintf("The opponent does not roll: their dice count as %d. %s.", theirs.N, note)
	}
	return "The opponent rolls too. " + note + "."
}

func tieText(winner int) string {
	switch winner {
	case Word("win"):
		return "The actor wins a tie"
	case Word("coin"):
		return "A coin decides a tie"
	}
	return "The actor loses a tie"
}

func (p *Plan) explainNaturals() string {
	if !p.applied["natural"] {
		return ""
	}
	return p.ending.natural.text() + "."
}

func (p *Plan) explainCost() string {
	if budget := p.ruleset.Budget; budget == nil || budget.Cost == nil || !p.numbers().Ranks.Known {
		return ""
	}
	return fmt.Sprintf("The ranks cost %s.", count(p.cost(), "point"))
}

func sentence(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
