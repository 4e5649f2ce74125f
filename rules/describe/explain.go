package describe

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Explanation is how a check adds up.
type Explanation struct {
	Task      *TaskView      // nil for a bare check
	Procedure *ruleset.Label // nil for a single check
	Dice      string         // what the actor rolls, in canonical form
	Bonus     []Term         // empty where no bonus plays a part
	Against   []Term         // the terms of the DC or, in a contest, of the opponent's bonus
	Contest   bool
	Settings  []SettingInForce // of its procedure
	// Notes are sentences on the rest: the roll needed, helpers, ties, natural rolls, what the ranks cost.
	Notes []string
}

// Term is one part of a sum.
type Term struct {
	Name     string
	N        int
	Standing ruleset.Standing // empty for what the user gave
}

// Explain tells how one check of a plan adds up.
func Explain(p *plan.Plan, inputs ...int) Explanation {
	r, s, in := p.Ruleset(), p.Situation(), p.Inspect(inputs...)
	e := Explanation{Contest: p.IsContest(), Settings: procedureSettings(p, in.Settings)}
	byMember := s.Party != nil || len(s.Members) > 0 && p.Layers().Reads(cmp.Or(s.Dice, p.Layers().Dice()), "bonus")
	if !byMember { // else each has dice of their own
		e.Dice = actorsDice(in)
	}
	if s.Task != nil {
		e.Task = new(viewTask(r, s.Skill, s.Task))
	}
	if s.Procedure != nil {
		e.Procedure = &s.Procedure.Label
	}
	bonus := in.BonusSum()
	if in.Basis.Uses("bonus") && len(s.Members) == 0 {
		e.Bonus = nameTerms(r, bonus.Terms)
	}
	var against plan.Sum
	if in.Basis.Uses("dc") {
		against = in.DCSum()
		e.Against = nameTerms(r, against.Terms)
	} else if e.Contest && in.Vs.Known {
		e.Against = nameTerms(r, []slots.Term{{Kind: slots.OpponentBonus, N: in.Vs.N}})
	}
	notes := []string{
		rollNote(in),
		words.Join(" ", slices.Concat(diceNotes("bonus", bonus), diceNotes("DC", against))...),
		helpNote(p, in), contestNote(in), naturalsNote(p, in), costNote(r, in),
	}
	e.Notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" })
	return e
}

func actorsDice(in *plan.Inspection) string {
	if !in.Basis.Uses("roll") {
		if named := in.NamedRolls(); named != nil {
			return words.List(named, "and")
		}
	}
	return in.Roll()
}

// nameTerms names the terms of a sum, and leaves out the addends that add nothing.
func nameTerms(r *ruleset.Ruleset, terms []slots.Term) (named []Term) {
	for _, t := range terms {
		isAddend := t.Kind == slots.CharacterBonus || t.Kind == slots.RuleModifier
		if isAddend && t.N == 0 && !isAlwaysShown(t) {
			continue
		}
		term := Term{termName(prose.For(r), t), t.N, t.Standing}
		// An addend that is one of the ruleset's own names may have a source of its own.
		if isAddend && len(t.Formula.Names()) == 1 && !ruleset.IsStandardName(t.Formula.Names()[0]) {
			term.Standing = cmp.Or(r.SourceOf(t.Formula.Names()[0]).Standing, t.Standing)
		}
		named = append(named, term)
	}
	if named == nil {
		return []Term{{Name: "bonus"}}
	}
	return named
}

// isAlwaysShown reports whether a term is the ranks or the ability, whose 0 is worth seeing.
func isAlwaysShown(t slots.Term) bool {
	addend := t.Formula.Syntax()
	if negated := addend.Match("-", 1); negated != nil {
		addend = negated[0]
	}
	return t.Kind == slots.CharacterBonus && (addend.Name() == "ranks" || addend.Name() == "ability")
}

func termName(w prose.Writer, t slots.Term) string {
	hasNames := t.Formula != nil && len(t.Formula.Names()) > 0
	switch t.Kind {
	case slots.WholeBonus:
		return "bonus"
	case slots.OpponentBonus:
		return "opponent's bonus"
	case slots.ConditionModifier:
		return t.Owner.Name
	case slots.Multiplier:
		return fmt.Sprintf("%s (× %d)", t.Owner.Name, t.Times)
	case slots.BaseDC:
		name := "DC"
		if t.Owner != nil {
			name = t.Owner.Name
		}
		if hasNames {
			name += " (" + w.Formula(t.Formula) + ")"
		}
		return name
	}
	if !hasNames {
		return "modifier"
	}
	return w.Unsigned(t.Formula)
}

func rollNote(in *plan.Inspection) string {
	switch rolls, known := in.WinningRolls(); {
	case !known:
		return ""
	case rolls.None:
		return "No roll succeeds."
	case rolls.All:
		return "Every roll succeeds."
	default:
		return fmt.Sprintf("Needs a roll of %s on %s.", ruleset.SpanText(rolls.Span), in.Roll())
	}
}

func diceNotes(of string, sum plan.Sum) (notes []string) {
	for _, f := range sum.Dice {
		notes = append(notes, fmt.Sprintf("The %s also gains %s.", of, f))
	}
	return notes
}

func helpNote(p *plan.Plan, in *plan.Inspection) string {
	helpers, aid := p.Situation().Helpers, p.Layers().Aid()
	if len(helpers) == 0 || aid == nil {
		return ""
	}
	bonuses := make([]string, len(helpers))
	for i, bonus := range helpers {
		bonuses[i] = fmt.Sprintf("%+d", bonus)
	}
	note, help := "Helpers roll at "+words.List(bonuses, "and"), in.Help()
	if help.DC.Known {
		note += fmt.Sprint(" against DC ", help.DC.N)
	}
	switch {
	case !help.Least.Known || !help.Most.Known:
		note += ", and add " + prose.For(p.Ruleset()).Formula(aid.Bonus)
	case help.Least.N == 0 && help.Most.N != 0:
		note += fmt.Sprintf(", and add up to %+d", help.Most.N)
	case help.Least != help.Most:
		note += fmt.Sprintf(", and are worth %+d to %+d in all", help.Least.N, help.Most.N)
	}
	return note + "."
}

func contestNote(in *plan.Inspection) string {
	contest, mayTie := in.Contest()
	if !mayTie {
		return ""
	}
	return words.Capital(opponentText(contest)) + ". " + words.Capital(tieText(contest)) + "."
}

func opponentText(contest plan.Contest) string {
	if contest.FixedRoll.Known {
		return fmt.Sprint("the opponent does not roll: their dice count as ", contest.FixedRoll.N)
	}
	return "the opponent rolls too"
}

func tieText(contest plan.Contest) string {
	switch contest.Tie {
	case ruleset.WinsTie:
		return "the actor wins a tie"
	case ruleset.CoinToss:
		return "a coin decides a tie"
	}
	return "the actor loses a tie"
}

func naturalsNote(p *plan.Plan, in *plan.Inspection) string {
	if !in.Applies("natural") {
		return ""
	}
	return naturalsText(p.Grading().Natural) + "."
}

func costNote(r *ruleset.Ruleset, in *plan.Inspection) string {
	if r.Budget == nil || r.Budget.Cost == nil || !in.Ranks.Known {
		return ""
	}
	return fmt.Sprintf("The ranks cost %s.", words.Count(in.Value(r.Budget.Cost), "point"))
}
