package slots

import (
	"cmp"
	"iter"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Term is a part of the bonus or of the DC.
type Term struct {
	Kind     TermKind
	Owner    *ruleset.Label   // the task of a BaseDC, or the condition of a term
	Formula  *ruleset.Formula // nil for a number that was given
	Standing ruleset.Standing // empty for what the user gave, and where no source says
	N        int              // what it adds, but for dice
	Times    int              // of a Multiplier
}

// TermKind is where a Term comes from.
type TermKind uint8

// The kinds of term.
const (
	WholeBonus     TermKind = iota // the bonus, given as one number
	CharacterBonus                 // from the rule for the bonus
	BaseDC                         // the DC before its modifiers
	OpponentBonus
	RuleModifier      // from a modifier or a harder of the rules
	ConditionModifier // all that a condition adds
	Multiplier        // what a condition adds by multiplying the DC
)

// PendingTerm is a Term whose number is still to be computed: its value, and its formula if it has one.
type PendingTerm struct {
	Term
	value dice.Expr
}

// BonusTerms are the character's bonus and its modifiers.
func (b *Binding) BonusTerms() []PendingTerm {
	base := PendingTerm{Term: Term{Kind: WholeBonus}}
	if value, given := b.Input("bonus"); given {
		base.value = value
	} else if b.HasCharacter() {
		base.Kind, base.Standing = CharacterBonus, b.Ruleset.SourceOf("bonus").Standing
		base.Formula = b.Rule("bonus", func(r *ruleset.Rules) *ruleset.Formula { return r.Bonus })
	}
	return b.withModifiers(base, "modifier", func(r *ruleset.Rules) *ruleset.Formula { return r.Modifier })
}

// DcTerms are the DC, or the opponent's bonus, and its modifiers.
func (b *Binding) DcTerms() []PendingTerm {
	return b.withModifiers(b.baseDC(), "harder", func(r *ruleset.Rules) *ruleset.Formula { return r.Harder })
}

func (b *Binding) baseDC() PendingTerm {
	if b.setup.Contest {
		return PendingTerm{Term{Kind: OpponentBonus}, b.Number("vs")}
	}
	if value, given := b.Input("dc"); given {
		return PendingTerm{Term{Kind: BaseDC}, value}
	}
	task := b.setup.Task
	var harder dice.Expr
	if value, given := b.Input(HarderBy); given {
		harder = value
	}
	base := Term{Kind: BaseDC, Standing: b.Ruleset.SourceOf("dc").Standing}
	if task != nil {
		base.Owner, base.Standing = &task.Label, task.Standing
		if len(task.Tiers) > 0 {
			return PendingTerm{base, dice.Add(harder, dice.Const(task.Tiers[0].Value))}
		}
	}
	base.Formula = b.Rule("dc", func(r *ruleset.Rules) *ruleset.Formula { return r.DC })
	if base.Formula == nil {
		b.Fail(Missing("dc", task))
	}
	return PendingTerm{base, harder}
}

func (b *Binding) withModifiers(base PendingTerm, key string, modifier func(*ruleset.Rules) *ruleset.Formula) []PendingTerm {
	terms := append(make([]PendingTerm, 0, 2), base)
	for _, l := range b.Layers {
		t := Term{Kind: RuleModifier, Formula: modifier(l.Rules)}
		switch {
		case t.Formula == nil:
			continue
		case l.Condition != nil:
			t.Kind, t.Owner, t.Standing = ConditionModifier, l.Owner, l.Owner.Standing
		case l.Owner == nil: // only the file's own rules have sources
			b.Note(Applied, key)
			t.Standing = b.Ruleset.SourceOf(key).Standing
		}
		terms = append(terms, PendingTerm{Term: t})
	}
	return terms
}

// Sum adds up terms, but for the addends that roll dice: those are part of the roll.
func (b *Binding) Sum(terms []PendingTerm) (total Slot) {
	for _, t := range terms {
		total.Expr = dice.Add(total.Expr, t.value)
		total.Formula = cmp.Or(total.Formula, t.Formula)
		for part, rolls := range b.addends(t.Formula) {
			if rolls {
				continue
			}
			addend := b.Fixed(part)
			if addend.Op != dice.OpConst { // a slot of its own, so that a fault is laid at the right formula
				addend = b.Add(Slot{Expr: addend, Formula: part})
			}
			total.Expr = dice.Add(total.Expr, addend)
		}
	}
	return total
}

// addends yields the parts of a formula, which may be absent, and whether each rolls dice. One with no dice is one part.
func (s *Scope) addends(f *ruleset.Formula) iter.Seq2[*ruleset.Formula, bool] {
	return func(yield func(*ruleset.Formula, bool) bool) {
		switch {
		case f == nil:
		case !s.RollsDice(f):
			yield(f, false)
		default:
			for _, addend := range f.Terms() {
				if !yield(addend, s.RollsDice(addend)) {
					return
				}
			}
		}
	}
}

// RolledParts are the dice among terms, such as the d4 of a blessing.
func (s *Scope) RolledParts(terms []PendingTerm) (all []*ruleset.Formula) {
	for _, t := range terms {
		for part, rolls := range s.addends(t.Formula) {
			if rolls {
				all = append(all, part)
			}
		}
	}
	return all
}

// wholeDC is the DC with all that adds to it and multiplies it, but for dice.
func (b *Binding) wholeDC() Slot {
	terms := b.DcTerms()
	base, modifiers := b.Sum(terms[:1]), b.Sum(terms[1:])
	dc := b.MultiplyDC(base.Expr, modifiers.Expr, func(times *ruleset.Formula) dice.Expr { return b.Add(b.SlotFor(times)) })
	return Slot{Expr: dc, Formula: cmp.Or(base.Formula, modifiers.Formula)}
}

// MultiplyDC adds a DC and its modifiers, and applies the conditions that multiply the one or both.
func (s *Scope) MultiplyDC(base, modifiers dice.Expr, factor func(*ruleset.Formula) dice.Expr) dice.Expr {
	whole := dice.Const(1)
	for _, c := range s.setup.Conditions {
		switch {
		case c.DCTimes == nil:
		case c.BaseOnly:
			base = dice.Mul(base, factor(c.DCTimes))
		default:
			whole = dice.Mul(whole, factor(c.DCTimes))
		}
	}
	return dice.Mul(dice.Add(base, modifiers), whole)
}
